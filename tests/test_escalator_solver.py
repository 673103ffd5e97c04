"""The exact solver of Escalator, Golf and TriPeaks, against the reference data and brute force."""

import csv
import random
from pathlib import Path

import pytest

from game.cards.shuffle import shuffled
from game.families import load
from game.families.escalator.rules import Escalator
from game.families.stock import DRAW
from game.search.budget import PROOF_STATES, UNWINNABLE, WINNABLE, Solution, drain, within_states
from game.solving.searches import search

GAMES = ("escalator", "escalator-wrap", "golf", "golf-wrap", "tripeaks")


def reference(game: str) -> list[dict[str, str]]:
    with open(Path(__file__).parent / "data" / f"{game}.tsv", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def dealt(game: str, deal: int) -> Escalator:
    position = load(game).deal(shuffled(deal))
    assert isinstance(position, Escalator)
    return position


def solved(position: Escalator) -> Solution:
    return drain(within_states(search(position), PROOF_STATES))


def fewest_draws(start: Escalator) -> int | None:
    """Through the rules alone."""
    waiting, seen = [start], set()
    for draws in range(len(start.stock) + 1):
        drawn: list[Escalator] = []
        while waiting:
            position = waiting.pop()
            if position.won:
                return draws
            if position.key() not in seen:
                seen.add(position.key())
                for move in position.legal():
                    (drawn if move == DRAW else waiting).append(position.after(move))
        waiting = drawn
    return None


@pytest.mark.parametrize("game", GAMES)
def test_verdicts_match_the_reference(game: str) -> None:
    for row in reference(game)[: 150 if game.startswith("escalator") else 12]:
        solution = solved(dealt(game, int(row["deal"])))
        assert solution.verdict == row["verdict"], row
        if row.get("fewest_draws", "-") != "-":
            assert solution.moves.count(DRAW) == int(row["fewest_draws"]), row


@pytest.mark.parametrize("game", GAMES)
def test_late_positions_match_brute_force(game: str) -> None:
    chance, verdicts = random.Random(1), set()
    for row in [row for row in reference(game) if row["verdict"] == WINNABLE][:8]:
        position = dealt(game, int(row["deal"]))
        for move in solved(position).moves[:-18]:
            position = position.after(move)
        while position.legal():
            if position.remaining.bit_count() <= 13:
                solution = solved(position)
                draws = solution.moves.count(DRAW) if solution.verdict == WINNABLE else None
                assert draws == fewest_draws(position), (row, position.foundation)
                verdicts.add(solution.verdict)
            position = position.after(chance.choice(position.legal()))
    assert verdicts == {WINNABLE, UNWINNABLE}


def test_a_long_search_pauses() -> None:
    counts = list(search(dealt("golf-wrap", 1)))
    assert counts
    assert counts == sorted(set(counts))
