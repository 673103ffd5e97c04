"""Each kind of pile on the table. Every `add_` returns its keyboard stops, as groups from left to right."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....cards.faces import KING, SUITS
from ....table.column import IMPLIED, IN_RUN, NEEDED, lay_column
from ....table.piles import lay_stack
from ....table.scene import Box, Pile, Spot
from ....words import Phrase
from ...stock import DRAW, STOCK, lay_face_down_stock
from ..parameters import KING_ONLY, MOST_CELLS, SUITED_RUN

if TYPE_CHECKING:
    from ....table.scene import Room, Scene
    from ..parameters import Ranking, Rules
    from ..rules import Building, Cards

    Stops = list[list[str]]
    Places = list[tuple[int, int]]

WASTE, RESERVE, FINISHED = "waste", "reserve", "foundation"
COLUMNS = tuple(["column-" + str(index + 1) for index in range(10)])
CELLS = ["cell-" + str(index + 1) for index in range(MOST_CELLS)]
FOUNDATIONS = [pack + suit for pack in ("foundation-", "foundation-2-") for suit in SUITS]
# From one card to the next, in card widths: in the waste, a stock that is dealt, and the finished runs.
FAN_STEP, DRAW_STEP, RUN_STEP = 0.46, 0.34, 0.5


def draws(rules: Rules, cards: int) -> int:
    """How many rows a stock of this size deals."""
    return -(-cards // rules.width)


def add_columns(scene: Scene, position: Building, left: float, pitch: float, y: int, height: int) -> Stops:
    stops, rules = [], position.rules
    for index, cards in enumerate(position.columns):
        facts = (
            index + 1,
            cards,
            position.hidden[index],
            position.run_start(index),
            int(left + index * pitch),
            y,
            height,
        )
        stops += scene.add(COLUMNS[index], _lay_column, rules, position.ranking, *facts).rows[0]
    return stops


def _lay_column(
    part: Scene,
    name: str,
    rules: Rules,
    ranking: Ranking,
    number: int,
    cards: Cards,
    hidden: int,
    start: int,
    *place: int,
) -> None:
    """A run can be lifted even if it is too long to put down, so that the player is told how many can move."""
    follows = [False] * (hidden + 1) + [
        cards[depth - 1] in ranking.bearers[cards[depth]] for depth in range(hidden + 1, len(cards))
    ]
    strips = [
        NEEDED if not follows[depth] else IN_RUN if depth > start else IMPLIED if follows[depth + 1] else NEEDED
        for depth in range(hidden, len(cards) - 1)
    ]
    x, y, height = place
    lay_column(part, name, number, cards, hidden, x, y, height, strips, rules.column_room[0])
    if rules.space == KING_ONLY:
        part.piles[name].rank = ranking.ranks[-1]
        if not cards:
            part.piles[name].label = Phrase("pile.for_king", number=number)
    for card in cards[hidden:start]:
        del part.runs[card]
        if rules.group == SUITED_RUN:
            part.spots[card].look, part.spots[card].label = "covered", "column_covered"


def add_cells(scene: Scene, position: Building, room: Room, places: Places) -> Stops:
    shown = room.seats.shown(CELLS[: len(places)], position.cells) if places else []
    return [scene.add(CELLS[at], _lay_cell, at + 1, card, places[at]).rows[0][0] for at, card in enumerate(shown)]


def _lay_cell(part: Scene, name: str, number: int, card: str, place: tuple[int, int]) -> None:
    box = part.card_box(*place)
    part.piles[name] = Pile(box, Phrase("pile.cell", number=number, cards=(card,) if card else ()), "slot", box)
    if card:
        part.spots[card] = Spot(name, place[0], place[1], 1, True, "", part.index, "cell", number)
        part.runs[card] = (card,)
    part.rows = [[[card or name]]]


def add_foundations(scene: Scene, position: Building, places: Places) -> Stops:
    base = position.ranking.ranks[0] * position.rules.starts_up
    return [
        scene.add(name, _lay_foundation, cards, position.rules.comes_back, base, place).rows[0][0]
        for name, cards, place in zip(FOUNDATIONS, position.foundations, places)
    ]


def _lay_foundation(part: Scene, name: str, cards: Cards, comes_back: bool, base: str, place: tuple[int, int]) -> None:
    """`base` is the rank that it starts from, where the deal decides that."""
    lay_stack(part, name, cards, place[0], place[1], True)
    box = part.card_box(*place)
    suit = Phrase("suit." + name[-1])
    if base and not cards:
        label = Phrase("pile.foundation_from", suit=suit, card=(base + name[-1],))
    else:
        label = Phrase("pile.foundation_of", suit=suit, cards=cards[-1:])
    part.piles[name] = Pile(box, label, "slot suit", box)
    part.piles[name].rank = base
    for card in cards[-1:]:
        part.spots[card].label, part.spots[card].is_home = "foundation", True
        if comes_back:
            part.runs[card] = (card,)
    part.rows = [[[cards[-1] if cards else name]]]


def add_reserve(scene: Scene, position: Building, x: int, y: int) -> Stops:
    return scene.add(RESERVE, _lay_reserve, position.reserve, x, y).rows[0]


def _lay_reserve(part: Scene, name: str, cards: Cards, x: int, y: int) -> None:
    """Fanned thinly, so that the cards that are left can be counted."""
    step = max(2, part.width // 14)
    for depth, card in enumerate(cards):
        is_top = depth == len(cards) - 1
        part.spots[card] = Spot(name, x, y + depth * step, depth + 1, is_top, "", part.index, "reserve" * is_top)
        if is_top:
            part.runs[card] = (card,)
    part.piles[name] = Pile(
        part.card_box(x, y), Phrase("pile.reserve", number=len(cards), cards=cards[-1:]), "slot spent"
    )
    part.rows = [[[name] + list(cards[-1:])]]


def add_waste(scene: Scene, position: Building, x: int, y: int) -> Stops:
    return scene.add(WASTE, _lay_waste, position.waste, position.rules.draw, x, y).rows[0]


def _lay_waste(part: Scene, name: str, waste: Cards, draw: int, x: int, y: int) -> None:
    step, fan = int(part.width * FAN_STEP), waste[-draw:]
    lay_stack(part, name, waste[: len(waste) - len(fan) + 1], x, y, True, 31)
    for place, card in enumerate(fan):
        look, label = ("", "waste") if card == waste[-1] else ("strip-left", "waste_under")
        z = 31 + len(waste) - len(fan) + place
        part.spots[card] = Spot(name, x + place * step, y, z, True, look, part.index, label)
    box = Box(x, y, part.width + step * (draw - 1), part.height)
    part.piles[name] = Pile(box, Phrase("pile.waste", cards=tuple(reversed(fan))))
    if waste:
        part.runs[waste[-1]] = waste[-1:]
    part.rows = [[list(fan) or [name]]]


def add_stock(scene: Scene, position: Building, x: int, y: int, across: int, down: int) -> Stops:
    rules = position.rules
    if rules.draw:
        scene.add(STOCK, lay_face_down_stock, position.stock, position.can_turn_over, rules.passes is None, WASTE, x, y)
    else:
        scene.add(STOCK, _lay_dealt_stock, rules, position.stock, x, y, across, down)
    return [[STOCK]]


def _lay_packet(part: Scene, name: str, cards: Cards, x: int, y: int, place: int, look: str) -> None:
    """Squared up, with the first card on top."""
    up = name == FINISHED
    for card in cards[1:]:
        part.spots[card] = Spot(name, x, y, 2 * place + 1, up, "buried " + look, part.index)
    part.spots[cards[0]] = Spot(name, x, y, 2 * place + 2, up, look, part.index)


def _lay_dealt_stock(
    part: Scene, name: str, rules: Rules, stock: Cards, x: int, y: int, across: int, down: int
) -> None:
    """A packet for each draw. The pile keeps its size as they go, so that taps in one place go on drawing."""
    left, steps = draws(rules, len(stock)), draws(rules, rules.stock) - 1
    for place in range(left):
        start = (left - 1 - place) * rules.width
        _lay_packet(part, name, stock[start : start + rules.width], x + place * across, y + place * down, place, "")
    if left:
        box = Box(min(x, x + steps * across), y, part.width + steps * abs(across), part.height + steps * down)
        pile = Pile(box, Phrase("pile.draws_left", count=left))
    else:
        pile = Pile(part.card_box(x, y), Phrase("pile.spent"), "slot spent")
    pile.move, pile.receivers = DRAW, COLUMNS[: rules.width]
    part.piles[name] = pile


def add_finished(scene: Scene, position: Building, x: int, y: int, across: int, down: int) -> Stops:
    scene.add(FINISHED, _lay_finished, position.foundations, len(position.rules.pack) // KING, x, y, across, down)
    return [[FINISHED]]


def _lay_finished(
    part: Scene, name: str, runs: tuple[Cards, ...], total: int, x: int, y: int, across: int, down: int
) -> None:
    for place, run in enumerate(runs):
        look = "" if place == len(runs) - 1 else "strip-left" if across else "strip-top"
        _lay_packet(part, name, run, x + place * across, y + place * down, place, look)
    box = Box(x, y, part.width + (total - 1) * across, part.height + (total - 1) * down)
    part.piles[name] = Pile(box, Phrase("pile.finished_runs", number=len(runs), total=total), "slot")
