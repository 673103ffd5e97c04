"""Verdicts and lines, against the reference data and against brute force."""

import random
from statistics import median

import pytest

from game.catalog import GAME_IDS
from game.rules.klondike import Klondike
from game.session import Session
from game.solver import budget, general, search, solve
from game.solver.budget import finish, within
from game.solver.klondike.tidy import steps_back
from game.solver.rescue import last_winnable

from .reference import WINS, session_of, table


def bounded(position, states=20_000):
    return finish(within(search(position), 0, lambda: 0, states))


def wandered(game, deal, moves):
    session, chance = Session(game, deal), random.Random(deal)
    while session.cursor < moves and session.position.legal():
        session.play(chance.choice(session.position.legal()))
    return session


@pytest.mark.parametrize("game", ["escalator", "escalator-wrap"])
def test_escalator_is_exact_with_the_fewest_draws(game):
    for row in table(game):
        solution = solve(Session(game, int(row["deal"])).position)
        draws = str(solution.moves.count("d")) if solution.moves else "-"
        assert (solution.verdict, draws) == (row["verdict"], row["fewest_draws"]), row


@pytest.mark.parametrize(
    "row", [row for row in table("wins") if "escalator" in row["game"]], ids=lambda row: row["deal"]
)
def test_escalator_mid_game_matches_brute_force(row):
    for count in range(20, 45, 3):
        start = session_of(row, count).position
        for position in [start, *map(start.play, start.legal())]:
            swept, brute = solve(position), finish(general.search(position))
            assert (swept.verdict, len(swept.moves)) == (brute.verdict, len(brute.moves))


@pytest.mark.parametrize(("game", "longest_median"), [("klondike-3", 160), ("klondike-1", 200)])
def test_klondike_verdicts_and_lines(game, longest_median):
    rows, lines, unknown, untidy = table(game)[:200], [], 0, 0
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
    assert unknown <= 16
    assert median(map(len, lines)) <= longest_median
    assert untidy <= len(lines) // 40


@pytest.mark.parametrize(
    ("line", "count"),
    [("5H2.ACf", 0), ("ACf.d.KH6.KH7", 1), ("5H2.ACf.5H1", 1), ("5H2.5H1", 2), ("5H2.4Sf.ACf.4S2", 1)],
)
def test_what_counts_as_a_step_back(line, count):
    columns = (("6C", "5H"), ("6S",), ("9D",), ("AC",), ("4S",), (), ())
    assert steps_back(Klondike(1, columns, (1, 0, 0, 0, 0, 0, 0), (0, 0, 0, 3), ("KH",)), line.split(".")) == count


def test_a_budget_that_ends_while_a_line_is_tidied_keeps_the_win():
    position = Session("klondike-1", 414).position
    half = max(search(position)) // 2
    assert max(within(search(position), 0, lambda: 0, half)) < half
    assert bounded(position, half).verdict == "winnable"


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_position_on_a_winning_line_is_winnable(game):
    for position in session_of(WINS[game]).positions[::-7]:
        assert bounded(position, 300_000).verdict == "winnable"


def test_the_memory_bound_gives_unknown(monkeypatch):
    monkeypatch.setattr(budget, "MOST_STATES", 2000)
    assert solve(Session("klondike-1", 611).position, 1000).verdict == "unknown"


@pytest.mark.parametrize("game", ["escalator", "escalator-wrap"])
def test_rescue_finds_the_last_winnable_position(game):
    positions = wandered(game, int(WINS[game]["deal"]), 99).positions
    cursor, solution, certain = finish(last_winnable(positions, search))
    verdicts = [solve(position).verdict for position in positions]
    assert (cursor, solution.verdict, certain) == (verdicts.index("unwinnable") - 1, "winnable", True)


def test_rescue_says_when_the_deal_was_never_winnable():
    cursor, solution, certain = finish(last_winnable(wandered("escalator", 1, 9).positions, search))
    assert (cursor, solution.verdict, certain) == (-1, "unwinnable", True)
