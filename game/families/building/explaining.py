"""Writes a game's rules from its record, so that the two cannot disagree."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards.faces import KING, SUITS
from ...words import Phrase
from ..help import Help
from .parameters import ANY, ANY_CARDS, BUILT_RUN, CARD_BY_CARD, COLOURS, COLUMN_NAMES, OTHER_SUIT, SUIT, SUITED_RUN
from .scoring import CARDS_UP

if TYPE_CHECKING:
    from .parameters import Rules

    Step = tuple[str, list[Phrase]]

# The pictures. For each way of building, three cards that show it.
RUNS = {COLOURS: ("9S", "8H", "7C"), SUIT: ("9H", "8H", "7H"), OTHER_SUIT: ("9S", "8C", "7H"), ANY: ("9S", "8S", "7H")}
RUN = "{} 4 0 strip-top, {} 4 4 strip-top, {} 4 8"
IN_ONE = "{} 4 4, {} 17 2 strip-top, {} 17 6"
FOUNDATION = "AS 0 3, 2S 10.5 3, 3S 21 3"
ROUND_THE_CORNER = "QD 0 3, KD 7 3, AD 14 3, 2D 21 3"
WHOLE_RUN = "KS 0 0 strip-top, QS 0 4 strip-top, JS 0 8, 3S 21 0 strip-top, 2S 21 4 strip-top, AS 21 8, 7S 10.5 4"
CARRIED = "{} 4 4, {} 17 0 strip-top, 2C 17 4 strip-top, QD 17 8"
SUITED = "TD 10.5 0 covered, 9S 10.5 4 strip-top, 8S 10.5 8"
CELLS = ("QH 0 3", "3C 10.5 3", "7D 21 3")
RESERVE = "2C 6 3 down, 3C 9 3 down, 4C 12 3 down, JH 15 3"
STOCK = "2C 0 3 down"
WASTE = ("4D 11 3 strip-left", "TC 16 3 strip-left", "6H 21 3")
DEALT = "2S 0 3 down, 3S 3 3 down, 4S 6 3 down, 5H 21 0 covered, JS 21 4"


def explain(rules: Rules) -> Help:
    told = Help()
    told.layout = [_pack(rules)] + _columns(rules) + _other_piles(rules)
    steps = [_goal(rules), _building(rules), _moving(rules), _cells(rules), _reserve(rules), _stock(rules)]
    told.steps = [step for step in steps if step]
    if any(rules.face_down):
        told.details.append(Phrase("help.turns_up"))
    if not rules.runs_leave:
        told.details.append(Phrase("help.comes_back" if rules.comes_back else "help.stays_up"))
    told.scoring = _scoring(rules)
    if rules.draw > 1 and rules.passes != 1:
        told.strategy = [Phrase("help.count_stock", number=rules.draw)]
    told.controls = [Phrase("help.tap_in_suit" if rules.group == SUITED_RUN else "help.tap")]
    told.keys = _keys(rules)
    return told


def _listed(key: str, numbers: list[int]) -> Phrase:
    return Phrase(key, width=len(numbers), first=", ".join(map(str, numbers[:-1])), last=numbers[-1])


def _pack(rules: Rules) -> Phrase:
    suits = len({card[1] for card in rules.pack})
    if suits < len(SUITS):
        return Phrase("help.pack.suits", count=suits, cards=len(rules.pack))
    return Phrase("help.pack.decks", count=rules.packs, cards=len(rules.pack))


def _columns(rules: Rules) -> list[Phrase]:
    sizes = [rules.order.count(column) for column in range(rules.width)]
    hidden, even = list(rules.face_down), Phrase("help.columns.even", width=rules.width, count=sizes[0])
    covering = [count for count in hidden if count]
    if not covering:
        faces = Phrase("help.faces.all")
    elif hidden == [size - 1 for size in sizes]:
        faces = Phrase("help.faces.last")
    elif len(set(hidden[: len(covering)])) == 1:
        faces = Phrase("help.faces.block", width=len(covering), cards=hidden[0])
    else:
        faces = _listed("help.faces.uneven", hidden)
    return [even if len(set(sizes)) == 1 else _listed("help.columns.uneven", sizes), faces]


def _other_piles(rules: Rules) -> list[Phrase]:
    counted = (
        ("help.piles.in_cells", rules.cells_dealt),
        ("help.piles.reserve", rules.reserve),
        ("help.piles.first_up", int(rules.starts_up)),
        ("help.piles.stock_and_waste" if rules.draw else "help.piles.stock", rules.stock),
    )
    said = [Phrase(key, cards=count) for key, count in counted if count]
    if rules.runs_leave:
        return said
    key = "help.piles.cells" if rules.cells else "help.piles.foundations"
    return said + [Phrase(key, count=rules.cells, foundations=len(rules.pack) // KING)]


def _goal(rules: Rules) -> Step:
    if rules.runs_leave:
        return WHOLE_RUN, [Phrase("help.goal.runs", runs=len(rules.pack) // KING)]
    if rules.starts_up:
        return ROUND_THE_CORNER, [Phrase("help.goal.round")]
    return FOUNDATION, [Phrase("help.goal.foundations", count=rules.packs)]


def _building(rules: Rules) -> Step:
    said = [Phrase("help.build." + rules.build)]
    if rules.starts_up:
        said.append(Phrase("help.build.round_open" if rules.builds_on_lowest else "help.build.round"))
    if rules.group == BUILT_RUN:
        said.append(Phrase("help.group.built"))
    if not rules.reserve:
        said.append(Phrase("help.space." + rules.space))
    return RUN.format(*RUNS[rules.build]) + (", 5D 17 0" if rules.space == ANY else ", KD 17 0"), said


def _moving(rules: Rules) -> Step | None:
    run = RUNS[rules.build]
    if rules.group == ANY_CARDS:
        return CARRIED.format(run[0], run[1]), [Phrase("help.group.any")]
    if rules.group == SUITED_RUN:
        return SUITED, [Phrase("help.group.suited")]
    if rules.group != CARD_BY_CARD:
        return None
    room = ["cells"] * bool(rules.cells) + ["spaces"] * (rules.space == ANY)
    if not room:
        return run[2] + " 10.5 3", [Phrase("help.group.single")]
    return IN_ONE.format(*run), [Phrase("help.room." + "_and_".join(room))]


def _cells(rules: Rules) -> Step | None:
    return (", ".join(CELLS[: rules.cells]), [Phrase("help.cells", count=rules.cells)]) if rules.cells else None


def _reserve(rules: Rules) -> Step | None:
    return (RESERVE, [Phrase("help.reserve")]) if rules.reserve else None


def _stock(rules: Rules) -> Step | None:
    if not rules.stock:
        return None
    if rules.draw:
        passes = Phrase("help.passes", count=rules.passes) if rules.passes else Phrase("help.any_passes")
        return ", ".join((STOCK,) + WASTE[-rules.draw :]), [Phrase("help.draw", count=rules.draw), passes]
    rows, left = divmod(rules.stock, rules.width)
    if rows:
        said = [Phrase("help.deal.short_last" if left else "help.deal.rows", draws=rows + bool(left), cards=left)]
    else:
        said = [Phrase("help.deal.once", cards=left)]
    return DEALT, said + [Phrase("help.deal.any_time" if rules.deals_to_spaces else "help.deal.no_spaces")]


def _scoring(rules: Rules) -> list[Phrase]:
    scoring = rules.scoring
    if scoring is CARDS_UP:
        return [Phrase("help.score.in_runs" if rules.runs_leave else "help.score.cards_up")]
    said = [Phrase("help.score.start", points=scoring.start)] if scoring.start else []
    for name in ("move", "waste_to_column", "turned_up", "to_foundation", "off_foundation", "run"):
        if points := getattr(scoring, name):
            said.append(Phrase("help.score." + name, points=abs(points)))
    free = scoring.free_turnovers
    if scoring.turnover and (rules.passes is None or rules.passes - 1 > free):
        key = "help.score.later_turnover" if free else "help.score.turnover"
        said.append(Phrase(key, points=-scoring.turnover, free=free))
    if scoring.floor is not None:
        said.append(Phrase("help.score.floor", points=scoring.floor))
    if scoring.has_total:
        ahead, won = (
            -scoring.start // scoring.to_foundation + 1,
            scoring.start + scoring.to_foundation * len(rules.pack),
        )
        said.append(Phrase("help.score.total", cards=ahead, points=won))
    return said + [Phrase("help.score.timed")] * scoring.is_timed


def _keys(rules: Rules) -> list[Phrase]:
    offered = (
        ("keys.draw", rules.stock),
        ("keys.ten_columns" if rules.names == COLUMN_NAMES else "keys.columns", True),
        ("keys.cell", rules.cells),
        ("keys.foundation", not rules.runs_leave),
    )
    return [Phrase(key, last=rules.width) for key, is_offered in offered if is_offered]
