"""Hints, verdicts, rescue and review, with the real solver and no browser."""

import pytest

import game
from game.cards.position import View
from game.families import GAME_IDS, deal_tables
from game.families.session import Session
from game.play.coach.solver import SILENCE_MS, Solver
from game.play.coach.welcome import Welcome
from game.play.events import BLUNDER, GUIDE, HINT
from game.search import weighing
from game.search.budget import UNKNOWN, UNWINNABLE, WINNABLE, Solution, drain
from game.search.review import Timeline
from game.site.pages.first_table import first_table
from game.solving import analysis
from game.solving.analysis import after_all
from game.table.gestures import Intent

from .modes import reviewing, with_modes
from .reference import WINS, link_to, session_of
from .slow import slow_for

LOST = "game=escalator&deal=10&moves=QH.d.3C.d.d.d.d.d.d"


@pytest.fixture
def coached(tab, world):
    return lambda fragment: with_modes(tab(fragment))


WITH_HARD_DEALS = [id for id in GAME_IDS if deal_tables.count(id, "hard")]


@pytest.mark.parametrize(
    "id", slow_for(WITH_HARD_DEALS, "spider-2", "spider-4", "forty-thieves", "yukon", "spiderette", "easthaven")
)
def test_hints_alone_win_a_hard_deal(coached, world, monkeypatch, id):
    player = coached(f"game={id}&deal={deal_tables.deal_at(id, 'hard', 0)}")
    player.dealer.settings["safe_moves"] = True
    monkeypatch.setattr(weighing, "MOST_SHUFFLES", 1)
    presses = 0
    while not player.dealer.position.won:
        if not player.dealer.highlight:
            presses += 1
            player.coach.hint()
            world.think()
            assert (player.notice.startswith("Hint: ") or player.buttons == ("show_move",)) and presses < 400
        player.dealer.act(Intent("", player.dealer.highlight.moves[0]))
    # Going round the stock to look at it brings the same table back, with more of it seen.
    tables = [(position.key(), len(position.unseen())) for position in player.dealer.session.positions]
    assert (player.counted(id), len(set(tables))) == ((1, 1, 1), len(tables))


def test_a_hint_is_a_step_that_guides_to_its_end(coached, world):
    player = coached("game=klondike-3&deal=29&moves=" + "d." * 9)
    player.coach.hint()
    world.think()
    player.coach.hint()
    step = player.dealer.highlight.moves
    assert (player.dealer.highlight.why, step[0], step[-1] != "d", player.buttons) == (HINT, "d", True, ("follow",))
    player.play("d")
    assert (player.dealer.highlight.why, player.dealer.highlight.moves) == (GUIDE, step[1:])
    assert player.notice.startswith("Hint: ")
    player.coach.follow()
    world.wait(10_000)
    assert (player.moves[9:], player.dealer.highlight) == (step, None)


def test_a_move_that_a_good_player_would_make_comes_first():
    passed_over = offered = 0
    for deal in deal_tables.deals("freecell", "easy")[:16]:
        position = game.deal("freecell", deal)
        if good := game.families.load("freecell").good_moves(View(position)):
            offered += 1
            passed_over += game.hint("freecell", deal).moves[0] not in good
    assert (offered > 3, passed_over) == (True, 0)


def test_a_hint_says_when_only_hidden_cards_justify_it():
    hints = [game.hint("golf", deal) for deal in range(100, 112)]
    assert {hint.peeks for hint in hints} == {True, False}
    assert all(hint.text.endswith("Only the hidden cards justify this choice.") == hint.peeks for hint in hints)
    assert not game.hint("escalator", 10).peeks


def test_a_safe_card_is_never_put_down_to_the_hidden_ones(monkeypatch):
    monkeypatch.setattr("game.solving.hinting._after", lambda *_: (yield from ()) or Solution(UNWINNABLE))
    found = game.hint("klondike-3", 13)
    assert (found.moves, found.peeks) == (["AHf"], False)


def test_a_hint_to_look_through_the_stock_says_that_a_move_in_view_can_wait():
    assert "the table can wait" in game.hint("klondike-3", 7, fair=True).text
    assert "can wait" not in game.hint("vegas-1", 7, "d", fair=True).text


def test_a_tap_at_a_dead_end_leaves_the_news_in_view(coached):
    player = coached("game=golf&deal=3&moves=" + "d." * 16 + "6C")
    told = player.notice
    player.dealer.act(Intent("TD", "TD"))
    assert player.notice == told and "No card can move" in told


@pytest.mark.parametrize("id", ["klondike-3", "golf"])
def test_a_hint_is_the_fair_move_or_a_plain_one_unless_that_loses_and_then_says_so(id):
    session, kinds = Session(id, deal_tables.deal_at(id, "hard", 1)), set()
    while len(kinds) < 2 and session.position.unseen():
        fair, hint = (game.hint(session.position, fair=is_fair) for is_fair in (True, False))
        keeps_win = game.solve(after_all(session.position, fair.moves), 1).verdict == WINNABLE
        is_fair = fair.moves[: len(hint.moves)] == hint.moves
        is_plain = hint.moves[0] in session.game.fitting_moves(View(session.position))
        may_save_draws = id == "klondike-3" and fair.moves[0] == "d"
        if is_fair or not (is_plain or may_save_draws) or hint.peeks:
            assert hint.peeks == (not keeps_win) and (is_fair or not keeps_win)
            kinds.add(keeps_win)
        for move in hint.moves:
            session.play(move)
    assert kinds == {True, False}


def test_a_fair_hint_gives_a_chance_and_no_verdict(coached, world):
    player = coached("game=golf&deal=1")
    player.dealer.settings["fair_hints"] = True
    player.coach.hint()
    world.think()
    assert (player.notice.startswith("From what you have seen"), "Chance of winning" in player.notice) == (True, True)
    assert (player.dealer.verdict, player.dealer.highlight.moves) == ("", game.hint("golf", 1, fair=True).moves)


def test_a_hint_that_peeked_is_not_repeated_once_fair_hints_are_on(coached, world):
    player = coached("game=golf&deal=2")
    for is_fair in (False, True):
        player.dealer.settings["fair_hints"] = is_fair
        player.coach.hint()
        world.think()
        assert player.notice.startswith("From what you have seen") == is_fair


def test_without_a_solver_a_hint_is_a_labelled_guess_with_a_reason(coached, world):
    world.has_solver = False
    player = coached("game=klondike-3&deal=13")
    player.coach.hint()
    assert player.notice == "Only a guess, without the solver: Ace of hearts to its foundation. It turns a card up."


def test_an_answer_about_a_position_that_was_left_is_dropped(coached, world):
    player = coached("deal=10")
    player.coach.hint()
    player.play("d")
    world.think()
    assert (player.dealer.highlight, player.dealer.verdict, player.solver.line.activity) == (None, "", "")


@pytest.mark.parametrize(("can_restart", "opening"), [(True, "Hint"), (False, "Only a guess")])
def test_a_worker_that_dies_in_silence_is_replaced(coached, world, can_restart, opening):
    player = coached("deal=10")
    player.solver.warm_up(player.dealer.session)
    world.think()
    world.workers[0].is_alive, world.has_solver = False, can_restart
    player.coach.hint()
    world.wait(SILENCE_MS)
    world.think()
    assert (player.notice.startswith(opening), player.solver.line.activity) == (True, "")


def test_escalator_asks_the_page_until_the_worker_is_ready(world):
    solver, session = Solver(world, world.start_worker), Session("escalator", 10)
    solver.warm_up(session)
    solver.ask({"task": "solve"}, session, lambda _: None)
    worker, page = world.workers
    assert (len(worker.inbox), len(page.inbox)) == (1, 1)
    world.think()
    solver.ask({"task": "solve"}, session, lambda _: None)
    assert (len(worker.inbox), len(page.inbox)) == (1, 0)


def test_a_lost_position_is_called_lost_and_rescued(coached, world):
    player = coached(LOST)
    moves = player.moves
    player.coach.hint()
    world.think()
    assert (player.notice, player.dealer.highlight, player.buttons[0]) == ("This position is lost.", None, "why")
    player.coach.rescue()
    world.think()
    kept = len(player.moves)
    assert (player.dealer.verdict, player.dealer.highlight.why) == (WINNABLE, BLUNDER)
    player.dealer.redo()
    assert (player.moves, player.dealer.verdict) == (moves[: kept + 1], UNWINNABLE)


def test_rescue_is_not_offered_once_a_deal_is_known_never_to_have_been_winnable(coached, world):
    assert coached("game=klondike-3&deal=35").buttons == ("new", "options")
    player = coached("game=escalator&deal=1&moves=d")
    player.coach.can_i_win()
    world.think()
    player.coach.rescue()
    world.think()
    player.dealer.restart()
    player.play(*["d"] * 23)
    assert ("could never be won" in player.notice, "rescue" in player.buttons) == (True, False)


def test_a_loss_that_the_solver_cannot_trace_is_still_a_loss_and_is_not_rescued_twice(coached, world, monkeypatch):
    def knows_only_the_end(self, position, share=1):
        yield 0
        return Solution(UNWINNABLE if position is self.session.position else UNKNOWN)

    monkeypatch.setattr(analysis.Analysis, "solve", knows_only_the_end)
    player = coached(LOST)
    for ask in (player.coach.can_i_win, player.coach.rescue):
        ask()
        world.think()
    assert player.buttons == ("restart", "new")
    review = reviewing(player)
    assert [phrase.key for phrase in review.phrases()] == ["review.lost_somewhere"]


def test_a_review_fills_in_marks_the_losing_move_and_plays_on(coached, world):
    player, seen = coached(LOST), []
    moves = player.moves
    player.table.listen(lambda _: player.table.depth and seen.append(list(player.top.found["verdicts"])))
    review = reviewing(player)
    truth = [game.solve(position).verdict for position in player.dealer.session.positions]
    assert (set(seen[0]), len({tuple(verdicts) for verdicts in seen}) > 2, seen[-1]) == ({""}, True, truth)
    lost = truth.index(UNWINNABLE)
    assert (review.found["losing_move"], review.moves, player.moves) == (lost, moves[: lost - 1], moves)
    assert player.top.said().startswith(f"A blunder at move {lost}: draw from the stock.")
    review.go_to(0)
    review.act(Intent("stock", "d"))
    assert (player.moves, [phrase.key for phrase in review.phrases()]) == (moves, ["error.reviewing"])
    review.go_to(lost - 1)
    review.act(Intent("stock", "d"))
    assert (player.moves, review.highlight.why) == (moves, BLUNDER)
    player.top.press("review_better")
    assert (review.highlight.why, "Better: " in player.top.said()) == (GUIDE, True)
    player.top.press("play_on")
    assert (player.table.depth, player.moves, player.dealer.verdict) == (0, moves[: lost - 1], WINNABLE)
    assert (player.notice.startswith("Hint: "), player.dealer.highlight.moves[0]) == (True, game.review(LOST).better)


def test_a_tap_on_the_move_that_a_review_shows_plays_it(coached, world):
    player = coached(LOST)
    review = reviewing(player)
    player.top.press("review_better")
    expected = review.moves + review.highlight.moves[:1]
    review.act(Intent("", expected[-1]))
    assert (player.table.depth, player.moves, player.dealer.verdict) == (0, expected, WINNABLE)


@pytest.mark.parametrize("last", [0, 2])
def test_a_review_that_cannot_name_the_move_leads_to_the_last_win_that_it_knows(coached, world, monkeypatch, last):
    solve = analysis.Analysis.solve

    def knows_only_the_start(self, position, share=1):
        is_early = self.session.positions.index(position) <= last
        return (yield from solve(self, position)) if is_early else Solution(UNKNOWN)

    monkeypatch.setattr(analysis.Analysis, "solve", knows_only_the_start)
    player = coached(link_to(WINS["escalator"], 40))
    review = reviewing(player)
    assert (review.session.cursor, review.found["losing_move"], review.highlight.why) == (last, None, GUIDE)
    assert review.phrases()[-1].key == "review.wins"


def test_a_review_that_is_stopped_leads_to_the_last_win_found_so_far(coached, world):
    player = coached(LOST)
    review = reviewing(player, thinks=False)
    review.listen(
        lambda _: (
            WINNABLE in review.found["verdicts"] and review.state == "searching" and player.top.press("review_stop")
        )
    )
    world.think()
    assert review.session.cursor == review.found["verdicts"].count(WINNABLE) - 1
    assert player.top.said().startswith("You stopped the review. ")


def test_a_question_that_interrupts_a_hint_drops_it(coached, world):
    player = coached("deal=10")
    for ask in (player.coach.can_i_win, world.think, player.coach.hint, player.coach.can_i_win, world.think):
        ask()
    assert (player.notice, player.dealer.highlight) == ("You can still win.", None)


def test_a_line_that_is_known_gives_hints_when_the_solver_is_gone(coached, world):
    player = coached("deal=100")
    player.coach.can_i_win()
    world.think()
    world.workers[0].is_alive, world.has_solver = False, False
    player.coach.hint()
    world.wait(SILENCE_MS)
    assert player.notice.startswith("Hint: ")


def test_a_worker_killed_during_its_first_question_is_replaced(coached, world):
    player = coached("deal=10")
    player.coach.hint()
    first = world.workers[0]
    first.heard(first.outbox.pop())
    first.is_alive = False
    world.wait(SILENCE_MS)
    world.think()
    assert player.notice.startswith("Hint: ")


def test_when_nothing_in_view_helps_a_hint_has_no_move_and_offers_the_ways_on(coached, world):
    moves = "ACf." + "d." * 8 + "2S6.8S7.7H7.4D1.d.d.d.3S1.KD2." + "d." * 10 + "TC5." + "d." * 6
    player = coached(f"game=klondike-3&deal=9&moves={moves}5H4.9D5.QC2.6S5.2H1.JD2")
    player.dealer.settings["fair_hints"] = True
    player.coach.hint()
    world.think()
    assert (player.notice, player.buttons) == ("Nothing in view helps you win.", ("verdict", "new", "options"))


def test_a_cancelled_review_shows_what_is_undecided(coached, world):
    player = coached(LOST)
    review = reviewing(player, thinks=False)
    player.top.press("review_stop")
    world.think()
    assert (set(review.found["verdicts"]), player.table.depth) == ({UNKNOWN}, 1)
    assert player.top.said() == "You stopped the review before it was done."
    review.go_to(1)
    assert review.phrases()[-1].key == "review.stopped"


def test_a_review_of_a_win_compares_it_with_the_best_known():
    found = game.review(link_to(WINS["escalator"]))
    assert (set(found.verdicts), found.losing_move, "fewest possible" in found.text) == ({WINNABLE}, None, True)


@pytest.mark.parametrize(
    ("truth", "expected", "losing_move"),
    [
        ("wwww?www?llll", "wwwwwwww?llll", None),
        ("w?wwll?l", "wwwwllll", 4),
        ("?" * 30, "?" * 30, None),
        ("lll", "lll", None),
    ],
)
def test_a_timeline_works_round_undecided_positions(truth, expected, losing_move):
    positions = session_of(WINS["klondike-1"]).positions[: len(truth)]
    names = {"w": WINNABLE, "l": UNWINNABLE, "?": UNKNOWN}

    def search(position):
        yield 1
        return Solution(names[truth[positions.index(position)]])

    timeline = Timeline(positions)
    drain(timeline.fill(search, lambda: None))
    assert (timeline.verdicts, timeline.losing_move) == ([names[each] for each in expected], losing_move)


@pytest.mark.parametrize("id", ["escalator", "klondike-3"])
def test_a_first_visit_is_shown_a_card_and_the_stock_and_can_still_win(tab, id):
    deals = first_table(id, "easy")["deals"]
    for deal, _, lesson in deals:
        player = tab(f"game={id}&deal={deal}")
        Welcome(player.dealer, player.notices).start(lesson.split("."))
        while player.dealer.highlight:
            move = player.dealer.highlight.moves[0]
            assert player.buttons == ("skip",) and not (move == "d" and "clears" in player.notice)
            player.dealer.act(Intent("", move))
        assert 0 < player.moves.count("d") < len(player.moves) and player.moves[0] != "d"
        assert game.solve(player.dealer.position).verdict == WINNABLE
        assert not player.library.counting.was_helped(player.dealer.attempt)
    assert len(deals) == 16


def test_coaching_ends_after_a_few_moves_of_the_players_own(tab):
    player = tab("deal=10")
    Welcome(player.dealer, player.notices).start(["QH", "d", "3C"])
    assert (player.play(*"ddd").dealer.highlight, player.notice) == (None, "Press Hint whenever you want help.")


@pytest.mark.parametrize(
    ("link", "action", "said"),
    [
        ("game=klondike-3&deal=13", "AHf", "Ace of hearts to its foundation. Uncovered: Ace of clubs."),
        ("game=klondike-3&deal=13&moves=AHf", "undo", "Move undone: Ace of hearts to its foundation."),
        ("game=escalator&deal=10&moves=QH", "d", "4 of hearts from the stock."),
        ("game=escalator&deal=10&moves=QH.d.3C.d.TS", "9H", "9 of hearts to the foundation."),
    ],
)
def test_what_screen_readers_are_told(tab, link, action, said):
    player = tab(link)
    player.dealer.undo() if action == "undo" else player.play(action)
    assert player.spoken[-1].startswith(said)


def test_safe_moves_are_named_with_the_cards_that_they_turn_up_and_undo_with_their_cause(tab):
    player = tab("game=klondike-3&deal=13")
    player.dealer.settings["safe_moves"] = True
    assert player.play("AHf").moves == ["AHf", "ACf", "ADf"]
    moved, _, uncovered = player.spoken[-1].partition("Uncovered: ")
    assert (moved.count("to its foundation"), "Ace" in uncovered, uncovered.count(" of ")) == (3, False, 1)
    player.dealer.undo()
    assert player.moves == []
