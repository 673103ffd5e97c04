"""What the coach says is so: hints end, needs are proved, and blame is fair."""

import pytest

import game
from game.advice.steps import guessed_step, reason_phrases
from game.api import hint_for
from game.cards.position import View
from game.families import GAME_IDS, load
from game.families.session import Session
from game.search import weighing
from game.search.budget import UNWINNABLE, drain
from game.solving import fair_advice

from .reference import moves_of, table
from .slow import slow_for

FAULTS = {(row["kind"], row["game"]): row for row in table("coach-faults")}


def asked(ask, kind, id, **more):
    row = FAULTS[kind, id]
    return ask(id, int(row["deal"]), row["moves"], **more)


def followed(session, next_moves):
    """Until no move is given. Fails if a table comes twice, unless a pass through the stock has shown more of it."""
    met = {(session.position.key(), session.position.unseen())}
    while moves := next_moves(session):
        for move in moves:
            session.play(move)
            table = session.position.key(), session.position.unseen()
            assert table not in met, session.moves
            met.add(table)
    return session


@pytest.fixture
def little_work(monkeypatch):
    monkeypatch.setattr(weighing, "MOST_SHUFFLES", 1)


@pytest.mark.parametrize("id", slow_for(GAME_IDS, "klondike-3", "freecell", "spider-1", "spider-2", "eight-off"))
def test_fair_hints_and_guesses_never_meet_a_table_twice(little_work, id):
    for deal in (1, 54, 77)[: 3 if id in GAME_IDS[:14] else 1]:
        followed(Session(id, deal), lambda session: hint_for(session, fair=True, seconds=0).moves)
        followed(Session(id, deal), guessed_step)


@pytest.mark.parametrize(
    "id", slow_for([id for id in GAME_IDS if id not in ("spider-2", "spider-4")], "klondike-1", "forty-thieves")
)
def test_proved_hints_that_remember_no_line_win_and_never_meet_a_table_twice(little_work, id):
    """Spider's harder games take too long to search afresh at each move. The page's hints are followed in them."""
    session = Session(id, game.families.deal_tables.deal_at(id, "medium", 0))
    assert followed(session, lambda session: hint_for(session, fair=False, seconds=0).moves).position.won


def test_a_fair_hint_at_a_dead_end_says_so():
    assert asked(game.hint, "goes_round", "freecell", fair=True).reason == "dead_end"


def test_vegas_states_its_chance_from_many_shuffles():
    chances = [game.hint("vegas-1", 730003, moves, fair=True).chance for moves in ("ACf", "ACf.2Cf", "ACf.2Cf.d")]
    assert min(chances) > 0 and max(chances) < 0.3


def test_a_close_choice_that_lost_is_bad_luck():
    found = asked(game.review, "blame", "klondike-3")
    assert (found.losing_move, found.blame) == (12, "bad_luck")


@pytest.mark.parametrize(("id", "count"), [("klondike-3", 2), ("golf", 1)])
def test_bad_luck_names_the_unseen_cards_that_decided_it(id, count):
    found, row = asked(game.review, "blame", id), FAULTS["blame", id]
    *before, move = moves_of(row)[: found.losing_move]
    position, words = Session(id, int(row["deal"]), before).position, game.words.Words("en")
    (luck,) = [sentence for sentence in found.text.split(". ") if "unseen" in sentence]
    named = [card for card in position.unseen() if words.card(card) in luck]
    assert (found.blame, len(named)) == ("bad_luck", count)

    def swapped(first, second):
        return position.with_unseen(tuple({first: second, second: first}.get(card, card) for card in position.unseen()))

    if count == 2:
        assert game.solve(swapped(*named).play(move)).verdict == "winnable"
    else:
        assert any(game.solve(swapped(named[0], other)).verdict == UNWINNABLE for other in position.unseen())


def test_a_card_that_wins_in_as_few_draws_is_played():
    assert asked(game.hint, "untrue_reason", "golf-wrap").moves == ["2S"]


@pytest.mark.parametrize(
    ("kind", "id", "fair", "untrue"),
    [
        ("empty_reason", "vegas-3", False, "empties_for"),
        ("empty_reason", "klondike-3", True, "makes_place"),
    ],
)
def test_no_reason_is_given_that_was_so_before_or_is_not_proved(kind, id, fair, untrue):
    assert asked(game.hint, kind, id, fair=fair).reason != untrue


def test_what_is_as_true_of_the_players_move_is_no_reason():
    rules, position = load("golf"), game.deal("golf", 1)
    while len(cards := position.playable()) < 2:
        position = position.play("d")
    said = [phrase.key for phrase in reason_phrases(rules, position, cards[:1], [], rival=cards[1:2])]
    assert (said, reason_phrases(rules, position, cards[:1], [], rival=cards[:1])) == (["reason.frees"], [])


def test_luck_in_the_play_outs_does_not_set_two_equal_moves_apart():
    rules, view = load("golf"), View(game.deal("golf", 103))
    advice = drain(fair_advice.advise(rules, view))
    best, same = drain(fair_advice.compare(rules, view, advice, advice.moves[0]))
    assert best == same > 0
