"""The `solve` command: one deal, or a range or list on every core."""

from __future__ import annotations

import json
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import TypedDict

from ..api import Solution
from ..cards.errors import InputError
from ..cards.rates import is_worth_printing, percentage
from ..cards.typed import dotted
from ..families import load
from ..families.help import assumed_rules
from ..families.house_rules import rules_of
from ..families.session import Session
from ..search.budget import UNKNOWN, UNWINNABLE, WINNABLE
from ..solving.searches import need_every_card
from ..solving.shares import wilson
from ..words import Words
from .inputs import Deal, UsageError
from .pool import in_order


class Answer(TypedDict):
    deal: int | None
    verdict: str
    moves: str
    seconds: float
    game: str
    rules: dict[str, str]


def answer(game: str, deal: Deal, moves: list[str], seconds: float, shortens: bool) -> Answer | str:
    """An error comes back as its message, which any process can pass on."""
    try:
        session = Session(game, deal, moves)
        need_every_card(session.position)
    except InputError as error:
        return f"deal {deal}: {error}" if isinstance(deal, int) else str(error)
    solution = Solution(session.position, seconds)
    line, spent = dotted(solution.moves if shortens else solution.first.moves), round(solution.seconds, 4)
    return Answer(
        deal=session.deal, verdict=solution.verdict, moves=line, seconds=spent, game=game, rules=rules_of(game)
    )


def answers(game: str, deals: Sequence[Deal], moves: list[str], seconds: float, shortens: bool) -> Iterator[Answer]:
    for result in in_order(partial(answer, game, moves=moves, seconds=seconds, shortens=shortens), deals):
        if isinstance(result, str):
            raise UsageError(result)
        yield result


def summary(counts: Counter[str]) -> str:
    """Undecided deals widen the interval both ways: they could be either."""
    total, wins, unknown = counts.total(), counts[WINNABLE], counts[UNKNOWN]
    low, high = wilson(wins, total)[0], wilson(wins + unknown, total)[1]
    counted = f"{total} deals: {wins} winnable, {counts[UNWINNABLE]} unwinnable, {unknown} unknown.\n"
    if unknown and not is_worth_printing(low, high):
        return counted + "Too few are decided to give a share winnable."
    share = (wins + unknown / 2) / total
    return counted + (
        f"Share winnable: {percentage(share)}% ± {percentage(max(share - low, high - share))}% "
        f"(95% interval {percentage(low)}% to {percentage(min(1, round(high, 9)))}%"
        f"{', allowing for the unknown' if unknown else ''})"
    )


def _for_people(result: Answer, draw: str, with_line: bool) -> str:
    moves = result["moves"].split(".") if result["moves"] else []
    text = f"{'position' if result['deal'] is None else 'deal ' + str(result['deal'])}: {result['verdict']}"
    if moves:
        text += f" in {len(moves)} moves" + (f", {moves.count(draw)} of them draws" if draw else "")
    return text + f" ({result['seconds']:.2f} s)" + ("\n" + result["moves"] if moves and with_line else "")


def report(game: str, deals: Sequence[Deal], moves: list[str], seconds: float, as_json: bool, first_line: bool) -> None:
    counts: Counter[str] = Counter()
    many = len(deals) > 1
    erase = "\r\x1b[K" if many and sys.stderr.isatty() else ""
    try:
        # Only a line that is printed is worth shortening.
        for result in answers(game, deals, moves, seconds, (as_json or not many) and not first_line):
            counts[result["verdict"]] += 1
            print(erase, end="", file=sys.stderr, flush=True)
            print(json.dumps(result) if as_json else _for_people(result, load(game).draw, not many), flush=True)
            if erase:
                print(f"{counts.total()}/{len(deals)} solved", end="", file=sys.stderr, flush=True)
    finally:
        print(erase, end="", file=sys.stderr, flush=True)
    if not as_json:
        print(assumed_rules(game, Words("en")))
    if many and not as_json:
        print(summary(counts))
