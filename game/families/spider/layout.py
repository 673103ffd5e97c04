"""Spider's table: ten columns, with the stock and the finished runs above, below or beside them."""

from __future__ import annotations

from ...table.scene import Box, Pile, Room, Scene, Spot
from ...words import Phrase
from ..stock import DRAW, STOCK
from .column import RANK_OF
from .fan import lay_column
from .moves import written
from .rules import RUNS, WIDTH, Spider

FINISHED = "foundation"
PILES = tuple(["column-" + str(index + 1) for index in range(WIDTH)])
DRAWS = 5
# In card widths.
LEAST_GAP = 0.04
WIDEST_PITCH = 1.22
ROW_GAP = 0.2
SIDE_GAP = 0.25
DRAW_STEP_ACROSS, DRAW_STEP_DOWN = 0.34, 0.2
RUN_STEP = 0.5
# The least height of a table whose stock is above its columns, or beside them; and one with some to spare.
HEIGHT_UNDER, HEIGHT_BESIDE, ROOMY = 8.6, 6.6, 11.5


def arrange(position: Spider, room: Room) -> Scene:
    across = WIDTH + (WIDTH - 1) * LEAST_GAP
    under = min(room.across / across, room.down / HEIGHT_UNDER)
    beside = min(room.across / (across + 1 + SIDE_GAP), room.down / HEIGHT_BESIDE)
    width = max(under, beside)
    scene = room.scene(width, room.aspect(width, ROOMY))
    scene.home = STOCK
    (_arrange_beside if beside > under else _arrange_upright)(scene, position, room)
    _offer_moves(scene, position)
    return scene


def _arrange_upright(scene: Scene, position: Spider, room: Room) -> None:
    pitch = min((room.across - scene.width) / (WIDTH - 1), scene.width * WIDEST_PITCH)
    left = (room.width - scene.width - (WIDTH - 1) * pitch) / 2
    first, last = int(left), int(left + (WIDTH - 1) * pitch)
    margin = int(min(max(0, room.down - scene.width * ROOMY) / 12, scene.width / 4))
    top, bottom = int(room.edge) + margin, int(room.height - room.edge)
    shelf = scene.height + int(scene.width * ROW_GAP) + margin

    # At the bottom the stock lies under the thumb of the hand that holds the phone; at the top, clear of it.
    is_low = room.within_thumb and room.height > room.width
    on_right = room.left_handed != is_low
    y = bottom - scene.height if is_low else top
    draw_step, run_step = int(scene.width * DRAW_STEP_ACROSS), int(scene.width * RUN_STEP)
    scene.add(STOCK, _lay_stock, position.stock, last if on_right else first, y, draw_step * (-1) ** on_right, 0)
    runs_x = first if on_right else last - (RUNS - 1) * run_step
    scene.add(FINISHED, _lay_finished, position.finished, runs_x, y, run_step, 0)
    columns = _add_columns(scene, position, left, pitch, top if is_low else top + shelf, bottom - top - shelf)
    others = [[FINISHED], [STOCK]] if on_right else [[STOCK], [FINISHED]]
    scene.rows = [columns, others] if is_low else [others, columns]


def _arrange_beside(scene: Scene, position: Spider, room: Room) -> None:
    """A low table needs all its height for the columns."""
    gap = scene.width * SIDE_GAP
    pitch = min((room.across - scene.width - gap) / WIDTH, scene.width * WIDEST_PITCH)
    left = (room.width - scene.width - gap - WIDTH * pitch) / 2
    top, bottom = int(room.edge), int(room.height - room.edge)
    x = int(left + WIDTH * pitch + gap if room.left_handed else left)
    draw_step = int(scene.width * DRAW_STEP_DOWN)
    runs_y = top + scene.height + (DRAWS - 1) * draw_step + int(scene.width * ROW_GAP)
    run_step = int(min(scene.width * RUN_STEP, (bottom - runs_y - scene.height) / (RUNS - 1)))
    scene.add(STOCK, _lay_stock, position.stock, x, top, 0, draw_step)
    scene.add(FINISHED, _lay_finished, position.finished, x, runs_y, 0, run_step)
    columns = _add_columns(scene, position, left if room.left_handed else left + pitch + gap, pitch, top, bottom - top)
    others = [[FINISHED, STOCK]]
    scene.rows = [columns + others if room.left_handed else others + columns]


def _add_columns(scene: Scene, position: Spider, left: float, pitch: float, y: int, height: int) -> list[list[str]]:
    stops = []
    for index, column in enumerate(position.columns):
        stops += scene.add(PILES[index], lay_column, index + 1, column, int(left + index * pitch), y, height).rows[0]
    return stops


def _lay_packet(part: Scene, name: str, cards: tuple[str, ...], x: int, y: int, place: int, look: str) -> None:
    """Squared up, with the first card on top."""
    up = name == FINISHED
    for card in cards[1:]:
        part.spots[card] = Spot(name, x, y, 2 * place + 1, up, "buried " + look, part.index)
    part.spots[cards[0]] = Spot(name, x, y, 2 * place + 2, up, look, part.index)


def _lay_stock(part: Scene, name: str, stock: tuple[str, ...], x: int, y: int, across: int, down: int) -> None:
    """A packet for each draw. The pile keeps its size as they go, so that taps in one place go on drawing."""
    draws = len(stock) // WIDTH
    for place in range(draws):
        start = len(stock) - (place + 1) * WIDTH
        _lay_packet(part, name, stock[start : start + WIDTH], x + place * across, y + place * down, place, "")
    if draws:
        steps = DRAWS - 1
        box = Box(min(x, x + steps * across), y, part.width + steps * abs(across), part.height + steps * down)
        pile = Pile(box, Phrase("pile.draws_left", count=draws))
    else:
        pile = Pile(part.card_box(x, y), Phrase("pile.spent"), "slot spent")
    pile.move, pile.receivers = DRAW, PILES
    part.piles[name] = pile


def _lay_finished(
    part: Scene, name: str, runs: tuple[tuple[str, ...], ...], x: int, y: int, across: int, down: int
) -> None:
    for place, run in enumerate(runs):
        look = "" if place == len(runs) - 1 else "strip-left" if across else "strip-top"
        _lay_packet(part, name, run, x + place * across, y + place * down, place, look)
    box = Box(x, y, part.width + (RUNS - 1) * across, part.height + (RUNS - 1) * down)
    part.piles[name] = Pile(box, Phrase("pile.finished_runs", number=len(runs), total=RUNS), "slot")


def _offer_moves(scene: Scene, position: Spider) -> None:
    """The card's own suit comes first, the longest run of it first; then other suits; then empty columns."""
    columns, by_rank = position.columns, position.by_rank()
    for source, column in enumerate(columns):
        spaces = sorted(by_rank[0], key=lambda target: (target - source) % WIDTH) if by_rank[0] else []
        for card in column.run:
            targets = by_rank[RANK_OF[card[0]] + 1]
            if len(targets) > 1:
                ranked = [(-columns[each].joined_length(card, 0), (each - source) % WIDTH, each) for each in targets]
                targets = [target for _, _, target in sorted(ranked)]
            for target in targets + spaces:
                scene.offer(card, written(card, source, target), PILES[target])
