"""One cost for each move, with which everything that a review says agrees."""

import time
from functools import cache

import pytest

import game
from game.api import hint_for
from game.families import load
from game.families.session import Session
from game.search.budget import drain
from game.search.fair import Advice
from game.solving import costs
from game.solving.analysis import Analysis
from game.solving.graph import accuracy
from game.solving.second_try import second_try
from game.table.gestures import Intent

from .modes import reviewing
from .reference import link_to, moves_of, session_of, table
from .slow import slow_except
from .test_coach import coached  # noqa: F401

FAULTS = {f"{row['game']} {row['deal']}": row for row in table("review-faults")}
NO_HURRY = 600


@cache
def reviewed(name):
    return game.review(link_to(FAULTS[name]), seconds=10 if name.startswith("yukon") else NO_HURRY)


def assert_agrees(found, session):
    marks, chances = {mark["move"]: mark for mark in found.marks}, found.chances
    hidden = [len(position.unseen()) for position in session.positions]
    for move, (before, after) in enumerate(zip(chances, chances[1:]), 1):
        mark = marks.get(move)
        if mark:
            assert mark["grade"] == costs.grade(before, mark["cost"]) and mark["cost"] <= before
        if hidden[move] == hidden[move - 1] and None not in (before, after):
            fall = round(before - after, 3)
            is_unlucky = (move, found.blame) == (found.losing_move, "bad_luck")
            assert fall == mark["cost"] if mark else fall >= 0 and (is_unlucky or not costs.grade(before, fall))
    if found.losing_move:
        grade = marks.get(found.losing_move, {}).get("grade")
        assert grade in (("mistake", "blunder") if found.blame == "mistake" else (None,))
        assert found.text.startswith(f"{f'A {grade}' if grade else 'Bad luck'} at move {found.losing_move}:")
    if found.decisions is None:
        assert found.accuracy in (None, accuracy([mark["cost"] for mark in found.marks]))
    else:
        assert [each["move"] for each in found.decisions if not each["right"]] == list(marks)


@pytest.mark.parametrize("name", slow_except(FAULTS, "escalator 10", "scorpion 303", "klondike-3 13"))
def test_the_line_the_marks_the_words_the_blame_and_the_accuracy_agree(name):
    assert_agrees(reviewed(name), session_of(FAULTS[name]))


@pytest.mark.slow
def test_harmless_moves_have_no_mark():
    assert not {mark["move"] for mark in reviewed("klondike-3 27").marks} & {62, *range(49, 57)}


def test_a_blunder_is_called_a_blunder():
    found = reviewed("klondike-3 13")
    assert (found.marks[-1]["move"], found.marks[-1]["grade"], found.blame) == (45, "blunder", "mistake")


@pytest.mark.slow
def test_a_fair_try_has_no_grade():
    found = reviewed("klondike-3 2")
    assert (found.losing_move, found.blame) == (14, "bad_luck") and 14 not in [mark["move"] for mark in found.marks]


def test_no_cost_is_invented_for_a_move_that_had_no_chance_to_lose():
    assert (reviewed("scorpion 303").marks, reviewed("scorpion 303").blame) == ([], "bad_luck")


@pytest.mark.slow
@pytest.mark.parametrize("name", ["golf 305", "canfield 2"])
def test_hints_cost_nothing(name):
    assert (reviewed(name).marks, reviewed(name).accuracy) == ([], 100)


@pytest.mark.slow
@pytest.mark.parametrize(("id", "deal"), [("golf", 103), ("tripeaks", 8), ("pyramid", 2), ("klondike-3", 13)])
@pytest.mark.parametrize("fair", [False, True])
def test_a_game_played_by_hints_has_no_mark(id, deal, fair):
    session = Session(id, deal)
    while moves := hint_for(session, fair, seconds=1).moves:
        for move in moves:
            session.play(move)
    found = game.review(id, deal, ".".join(session.moves), NO_HURRY)
    assert (found.marks, found.accuracy, session.cursor > 10) == ([], 100, True)
    assert_agrees(found, session)


def test_what_there_was_no_time_for_is_null():
    found = game.review("yukon", 303, ".".join(moves_of(FAULTS["yukon 303"])[:12]), seconds=0)
    assert (found.chances[-1], found.accuracy) == (None, None)


@pytest.mark.parametrize(("own", "blame", "grades"), [(0.42, "bad_luck", []), (0.35, "mistake", ["mistake"])])
def test_blame_follows_the_cost_and_the_better_move_is_the_fair_one(monkeypatch, own, blame, grades):
    monkeypatch.setattr(Analysis, "advice", lambda *_, **__: (yield from ()) or Advice(["4D"], 0.5))
    monkeypatch.setattr(costs, "compare", lambda *_: (yield from ()) or (0.5, own))
    found = game.review("golf", 103, "d")
    assert (found.losing_move, found.better, found.blame) == (1, "4D", blame)
    assert [mark["grade"] for mark in found.marks] == grades


# Second tries


@pytest.mark.parametrize(
    ("tried", "outcome"),
    [("8S4", "no_better"), ("AD3", "put_off"), ("d", "put_off"), ("d.d.8C4", "better"), ("AD3.8S4", "no_better")],
)
def test_a_move_that_only_puts_the_choice_off_neither_passes_nor_fails(tried, outcome):
    session = Session("klondike-3", 13, moves_of(FAULTS["klondike-3 13"])[:44] + tried.split("."))
    assert drain(second_try(Analysis(session, 1, time.process_time), 44, "8S4", ["d", "d", "8C4"])) == outcome


@pytest.fixture
def retrying(coached, world):  # noqa: F811
    player = coached(link_to(FAULTS["escalator 10"]))
    reviewing(player)
    player.top.press("review_retry")
    trial = player.top
    return player, trial


def test_a_second_try_gives_the_reason_of_the_players_move_and_can_be_played_on_from(retrying, world):
    player, trial = retrying
    assert "puzzle_play_on" not in trial.offered()
    trial.act(Intent("", "d"))
    world.think()
    assert (trial.puzzle_state, [phrase.key for phrase in trial.phrases()]) == (
        "solved",
        ["puzzle.better", "reason.passes_up"],
    )
    trial.show_trap()
    world.think()
    player.table.leave()
    trial.press("puzzle_play_on")
    assert player.table.depth == 0
    assert player.moves == moves_of(FAULTS["escalator 10"])[:8] + ["d"]


def test_the_same_mistake_fails_again_and_cannot_be_played_on_from(retrying, world):
    _, trial = retrying
    trial.act(Intent("", "QC"))
    world.think()
    assert (trial.puzzle_state, trial.phrases()[0].key, "puzzle_play_on" in trial.offered()) == (
        "failed",
        "puzzle.loses",
        False,
    )


@pytest.mark.parametrize("states_chance, chance", [(True, None), (False, 0)])
def test_a_win_that_play_outs_miss_is_unmeasured_and_no_blunder(monkeypatch, states_chance, chance):
    monkeypatch.setattr(load("pyramid"), "states_chance", states_chance)
    moves = "7S6S.KS.9D4S.8C5D.9C4H.7C6C.d.d.d.d.d.d.d.TS3S.d.d.d.QHAD.d.TD3D.d.d.KH.7D6D.d.d.8S5S.JS2D.d.d"
    found = game.review("pyramid", 2, moves, seconds=NO_HURRY)
    assert (found.verdicts[-1], found.chances[22], 22 in found.rough) == ("winnable", chance, not states_chance)
    assert 22 not in [mark["move"] for mark in found.marks]
