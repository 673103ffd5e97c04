"""Shorter lines, after the verdict."""

import json
from functools import reduce
from statistics import median

import pytest

import game
from game.cards.position import Position
from game.cli.commands import main
from game.families.session import Session
from game.search.budget import WINNABLE, drain, within_states
from game.solving import searches
from game.solving.analysis import Analysis, Memory
from game.solving.exploring import explore
from game.solving.hinting import find_tip
from game.solving.searches import decide, shorten


@pytest.mark.parametrize(
    ("id", "most"), [("klondike-3", 122), ("klondike-1", 125), ("freecell", 84), ("canfield", 170)]
)
def test_lines_win_and_are_short(id, most):
    lengths = []
    for deal in (2, 3, 4, 13, 17):
        position = Session(id, deal).position
        if first := drain(within_states(searches.search(position), 3000)).moves:
            line = drain(shorten(position, first)).moves
            assert reduce(Position.play, line, position).won and len(line) <= len(first)
            lengths.append(len(line))
    assert len(lengths) >= 3 and median(lengths) <= most


@pytest.mark.parametrize("id", ["vegas-1", "easthaven", "eight-off", "spider-1", "escalator", "canfield.lowest-open"])
def test_a_line_is_never_made_longer(id):
    dealt = (Session(id, deal).position for deal in range(2, 40))
    position, first = next((each, line) for each in dealt if (line := decide(each, 0.2).moves))
    assert 0 < len(drain(shorten(position, first, is_quick=True)).moves) <= len(first)


def test_with_no_time_left_the_first_line_stands():
    position = Session("klondike-3", 13).position
    first = decide(position).moves
    assert drain(within_states(shorten(position, first), 0)).moves == first


def test_a_verdict_does_not_wait_for_the_shorter_line(monkeypatch):
    position, calls = game.deal("klondike-3", 13), []
    monkeypatch.setattr(game.api, "shorten", lambda *given: calls.append(given) or shorten(*given))
    solution = game.solve(position)
    assert solution.verdict == WINNABLE and not calls
    assert len(solution.moves) < len(decide(position).moves) and solution.moves and len(calls) == 1


def test_the_command_shortens_unless_the_first_line_is_asked_for(capsys):
    for flags in ([], ["--first-line"]):
        main(["solve", "klondike-3", "13", "--json", *flags])
    short, first = (json.loads(line)["moves"].split(".") for line in capsys.readouterr().out.splitlines())
    assert len(short) < len(first) and first == decide(Session("klondike-3", 13).position).moves


def test_the_solvers_table_gets_its_verdict_first_and_then_a_shorter_line_with_the_same_first_move():
    told = []
    drain(explore(Analysis(Session("klondike-3", 13), 0, lambda: 0), [], told.append))
    first, short = (each["found"]["moves"] for each in told[:2])
    assert [each["after"] for each in told[:2]] == [[], []] and first[0] == short[0] and len(short) < len(first)


def test_hints_save_draws(monkeypatch):
    def followed():
        session, known = Session("klondike-3", 3008), []
        while not session.position.won:
            tip = drain(find_tip(Analysis(session, 0, lambda: 0), False, known))
            session.play_while_legal(tip.step)
            known = tip.later
        return session.moves.count("d")

    thrifty = followed()
    monkeypatch.setattr("game.solving.hinting.has_planner", lambda _: False)
    assert thrifty < 0.8 * followed()


def test_a_line_is_shortened_once_wherever_the_player_first_pauses(monkeypatch):
    session, memory, told = Session("freecell", 1), Memory(), []
    line = decide(session.position).moves
    session.play(line[0])
    drain(explore(Analysis(session, 0, lambda: 0, memory), line[1:], told.append))
    short = told[0]["found"]["moves"]
    assert told[0]["after"] == [] and len(short) < len(line) - 1
    session.play(short[0])
    monkeypatch.setattr("game.solving.exploring.shorten", None)
    drain(explore(Analysis(session, 0, lambda: 0, memory), short[1:], told.append))
