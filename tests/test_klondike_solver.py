"""Klondike's verdicts and lines, against the reference data."""

from statistics import median

import pytest

from game.families.building.solver.klondike.tidy import steps_back
from game.families.session import Session
from game.search import budget
from game.search.budget import drain, within, within_states
from game.solving.searches import decide, search

from .reference import WINS, session_of, table
from .tables import building


def bounded(position, states=8000):
    return drain(within_states(search(position), states))


@pytest.mark.parametrize(("game", "longest_median"), [("klondike-3", 160), ("klondike-1", 200)])
def test_klondike_verdicts_and_lines(game, longest_median):
    rows, lines, unknown, untidy = table(game)[:15], [], 0, 0
    for row in rows:
        session = Session(game, int(row["deal"]))
        solution = bounded(session.position)
        assert solution.verdict in (row["verdict"], "unknown"), row
        unknown += solution.verdict == "unknown"
        if solution.moves:
            played = Session(game, session.deal, solution.moves)
            assert played.position.won
            assert len({position.key() for position in played.positions}) == len(played.positions)
            lines.append(solution.moves)
            untidy += steps_back(session.position, solution.moves) > 0
    assert unknown <= 3
    assert median(map(len, lines)) <= longest_median
    assert untidy <= 1


@pytest.mark.parametrize(
    ("line", "count"),
    [("5H2.ACf", 0), ("ACf.d.KH6.KH7", 1), ("5H2.ACf.5H1", 1), ("5H2.5H1", 2), ("5H2.4Sf.ACf.4S2", 1)],
)
def test_what_counts_as_a_step_back(line, count):
    columns = (("6C", "5H"), ("6S",), ("9D",), ("AC",), ("4S",), (), ())
    assert steps_back(building("klondike-1", columns, (1,), (0, 0, 0, 3), talon=("KH",)), line.split(".")) == count


def test_a_budget_that_ends_while_a_line_is_tidied_keeps_the_win():
    position = Session("klondike-1", 414).position
    half = max(search(position)) // 2
    assert max(within(search(position), 0, lambda: 0, half)) < half
    assert bounded(position, half).verdict == "winnable"


@pytest.mark.parametrize("game", ["klondike-3", "klondike-1"])
def test_every_position_on_a_winning_line_is_winnable(game):
    for position in session_of(WINS[game]).positions[::-15]:
        assert bounded(position, 300_000).verdict == "winnable"


def test_the_memory_bound_gives_unknown(monkeypatch):
    monkeypatch.setattr(budget, "MOST_STATES", 2000)
    assert decide(Session("klondike-1", 611).position, 1000).verdict == "unknown"
