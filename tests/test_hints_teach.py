"""A hint says what it passes up, gives the idea before the move, and is one that a good player would give."""

import pytest

import game
from game.advice.tips import SURE, TO_FIND, TOLD, Tip
from game.api import hint_for, session_for, why_for
from game.cards.position import View
from game.families import load
from game.families.deal_tables import deal_at
from game.families.session import Session
from game.play.events import GUIDE, HINT, IDEA
from game.search import weighing
from game.search.budget import UNWINNABLE, WINNABLE, drain
from game.search.fair import Advice
from game.solving import hinting
from game.solving.analysis import Analysis
from game.solving.costs import Costs
from game.words import LANGUAGES, Words

from .modes import with_modes

# The 6 of hearts fits too, and loses.
FORK = "escalator", 52, 13


def hints(id, deal):
    """Each hint of a game that follows them, with the session before it."""
    session = Session(id, deal)
    while (found := hint_for(session, fair=False, seconds=1)).moves:
        yield session.copy(), found
        for move in found.moves:
            session.play(move)
    assert session.position.won


def reached(id, deal, cursor):
    return next(session for session, _ in hints(id, deal) if session.cursor == cursor)


def link(session):
    return f"game={session.game.id}&deal={session.deal}&moves={'.'.join(session.moves)}"


@pytest.mark.parametrize(("id", "deals"), [("escalator", 8), ("golf", 1), ("tripeaks", 1), ("pyramid", 1)])
def test_a_card_that_is_passed_up_and_loses_gets_the_reason_that_why_gives(monkeypatch, id, deals):
    monkeypatch.setattr(weighing, "MOST_SHUFFLES", 1)
    losing = 0
    for index in range(deals):
        for session, found in hints(id, deal_at(id, "hard", index)):
            if found.moves[0] == "d":
                assert bool(found.instead) == (session.position.legal() != ["d"])
            if found.instead:
                unseen = session.position.unseen()
                session.play(found.instead)
                why = why_for(session, 1)
                if why.verdict == UNWINNABLE:
                    losing += 1
                    assert (found.reason, found.cards, " would " in found.text) == (why.reason, why.cards, True)
                    assert not [card for card in unseen if card in why.cards and Words("en").card(card) in found.text]
                else:
                    assert not found.cards and "strand" not in found.text
    assert losing


def test_no_step_draws_past_a_card_that_it_does_not_speak_of():
    for index in range(30):
        for session, found in hints("escalator", deal_at("escalator", "hard", index)):
            for move, following in zip(found.moves, found.moves[1:]):
                session.play(move)
                assert following != "d" or not session.position.playable()


def test_a_card_that_wins_more_slowly_is_said_to():
    session = reached("escalator", 340, 23)
    found = hint_for(session, fair=False, seconds=1)
    draws = [game.solve(position).moves.count("d") for position in (session.position, session.position.play("3D"))]
    assert (found.instead, found.reason, found.cards, draws[0] < draws[1]) == ("3D", "costs_draws", [], True)


def test_a_fair_hint_passes_up_the_same_card_whatever_is_unseen():
    position = game.deal("klondike-3", 21, "ASf" + ".d" * 8)
    found = game.hint(position, fair=True)
    assert found == game.hint(position.with_unseen(position.unseen()[::-1]), fair=True)
    assert (found.instead in position.legal(), found.cards) == (True, [])


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reason_and_idea_has_words(language):
    rules, position, words = load("klondike-3"), game.deal("klondike-3", 21), Words(language)
    for reason in (*TOLD, "no_win"):
        tip = Tip(SURE, ["d"], instead="ASf", reason=reason, cards=["TC"])
        assert words.sentences(tip.phrases(rules, position) + [each for each in [tip.idea(rules, position)] if each])
    assert all(words.has("idea." + key) for key in TO_FIND)


def test_the_idea_comes_first_and_the_move_at_the_second_press(tab, world):
    player = with_modes(tab(link(reached(*FORK))))
    player.coach.hint()
    world.think()
    shown = player.dealer.highlight
    assert (player.notice, player.buttons) == ("Look at what the Ace of clubs will need.", ("show_move",))
    assert (shown.why, shown.moves[0], shown.named) == (IDEA, "6C", ("AC",))
    assert player.library.counting.was_helped(player.dealer.attempt)
    player.coach.hint()
    assert player.dealer.highlight.why == HINT
    assert player.notice.endswith("Playing the 6 of hearts would strand the Ace of clubs.")


def test_the_move_that_an_idea_leads_to_is_followed_like_any_hint(tab, world):
    player = with_modes(tab(link(reached("escalator", 1549, 6))))
    player.coach.hint()
    world.think()
    step = player.dealer.highlight.moves
    assert player.dealer.highlight.why == IDEA and player.dealer.is_lit(step[0])
    player.play(step[0])
    assert (player.dealer.highlight.why, player.dealer.highlight.moves) == (GUIDE, step[1:])
    assert "strand" not in player.notice


def test_a_routine_move_takes_one_press(tab, world):
    player = with_modes(tab("game=klondike-3&deal=13"))
    player.coach.hint()
    world.think()
    assert player.dealer.highlight.why == HINT


@pytest.mark.parametrize(("chance", "move"), [(0.49, "TC5"), (0.47, "d")])
def test_a_plain_move_comes_first_if_it_costs_under_two_points_and_is_then_free(monkeypatch, chance, move):
    def advise(*_):
        yield 0
        return Advice(["d"], 0.5, dict.fromkeys(session.position.legal(), 0.1) | {"d": 0.5, "TC5": chance})

    session = Session("klondike-3", 21, ["ASf"])
    monkeypatch.setattr("game.solving.analysis.advise", advise)
    assert "TC5" in session.game.fitting_moves(View(session.position))
    assert hint_for(session, fair=False, seconds=1).moves == [move]
    played = Session("klondike-3", 21, ["ASf", "TC5"])
    assert drain(Costs(Analysis(played, 1, lambda: 0), [WINNABLE] * 3)._is_excused(1)) == (move == "TC5")


@pytest.mark.parametrize(("id", "moves"), [("klondike-3", "AHf.d.d.d.d"), ("golf", "8C.7D.8H")])
def test_a_board_with_unknown_cards_gets_the_hint_that_its_player_would(id, moves):
    board = session_for(id, game.deal(id, 5, moves).view, "")
    assert hint_for(board, fair=True, seconds=1) == game.hint(id, 5, moves, fair=True)
    tip = drain(hinting.find_tip(Analysis(board, 0, lambda: 0), True, None))
    assert tip.idea(board.game, board.position) is None
