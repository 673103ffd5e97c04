"""Where everything lies on the table, and the moves that are on offer there."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .seats import Seats

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..words import Phrase

# A card's height, in widths.
ASPECT = 1.4
TALLEST_ASPECT = 1.62
# Cards this narrow, in pixels, need what area they can get, and may be taller still.
NARROW_CARD = 40
NARROW_ASPECT = 2
# The rank and the suit side by side then fill the card's width.
LARGEST_INDEX = 0.46
WIDEST_CARD = 180
NARROWEST_CARD = 20


class Box:
    def __init__(self, x: float, y: float, width: float, height: float) -> None:
        self.x = x
        self.y = y
        self.width = width
        self.height = height

    def holds(self, x: float, y: float) -> bool:
        return 0 <= x - self.x <= self.width and 0 <= y - self.y <= self.height

    def overlap(self, other: Box) -> float:
        across = min(self.x + self.width, other.x + other.width) - max(self.x, other.x)
        down = min(self.y + self.height, other.y + other.height) - max(self.y, other.y)
        return across * down if across > 0 and down > 0 else 0

    def grown(self, margin: float) -> Box:
        return Box(self.x - margin, self.y - margin, self.width + 2 * margin, self.height + 2 * margin)


class Room:
    """The size of the table in pixels, and the player's wishes for it."""

    def __init__(
        self,
        width: float,
        height: float,
        left_handed: bool = False,
        within_thumb: bool = False,
        large_print: bool = False,
        seats: Seats | None = None,
    ) -> None:
        self.width = width
        self.height = height
        self.left_handed = left_handed
        # Whether what is tapped most should lie at the bottom of the table.
        self.within_thumb = within_thumb
        self.large_print = large_print
        # A view hands in its own, which outlast each scene.
        self.seats = seats or Seats()
        self.edge = max(4, min(min(width, height) * 0.04 - 12, 20))
        self.across = width - 2 * self.edge
        self.down = height - 2 * self.edge

    def aspect(self, card_width: float, widths_needed: float) -> float:
        """Cards grow taller where a table that is `widths_needed` card widths high leaves height to spare."""
        tallest = NARROW_ASPECT if card_width < NARROW_CARD else TALLEST_ASPECT
        return max(ASPECT, min(tallest, ASPECT * self.down / (max(card_width, 1) * widths_needed)))

    def scene(self, card_width: float, aspect: float = ASPECT) -> Scene:
        """An empty one, with cards of this size."""
        scene = Scene(card_width, aspect)
        scene.seats = self.seats
        if self.large_print:
            scene.index = int(scene.width * LARGEST_INDEX)
        return scene


class Spot:
    """One card's place.

    `look` is its style classes, and `index` the height of its rank in pixels. Screen readers get the
    text `spot.<label>`, with `number`; a card with no label is hidden from them.
    """

    # Whether a tap on it is not one on its pile.
    is_inert = False
    # Whether it is where a win wants it, so that moving it is a step back.
    is_home = False

    def __init__(
        self, pile: str, x: int, y: int, z: int, up: bool, look: str, index: int, label: str = "", number: int = 0
    ) -> None:
        self.pile = pile
        self.x = x
        self.y = y
        self.z = z
        self.up = up
        self.look = look
        self.index = index
        self.label = label
        self.number = number

    def is_like(self, other: Spot) -> bool:
        return (
            self.x == other.x
            and self.y == other.y
            and self.z == other.z
            and self.up == other.up
            and self.look == other.look
            and self.index == other.index
            and self.label == other.label
            and self.pile == other.pile
        )


class Pile:
    """A named place. `reach` is where drops on it count."""

    # The key of a word to show above it.
    caption = ""
    # The one rank that it takes while it is empty, to be shown on it.
    rank = ""
    # The move that a tap on it makes, and the piles that a slide from it may end on to make it too.
    move = ""
    receivers: tuple[str, ...] = ()
    # Whether each tap of a double tap makes that move. Where one too many does harm, they make it once.
    repeats = False
    # The name that it has as a public button, if it is one.
    action = ""
    # The card that a tap on it stands for.
    card = ""

    def __init__(self, box: Box, label: Phrase, look: str = "", reach: Box | None = None) -> None:
        self.box = box
        self.label = label
        self.look = look
        self.reach = reach


class Choice:
    """A legal move, and the pile or card that it takes its card to."""

    def __init__(self, move: str, target: str) -> None:
        self.move = move
        self.target = target


class Scene:
    # Where the keyboard starts, and cards are dealt from.
    home = ""
    # Whether cards are played onto other cards, and not onto piles.
    drops_on_cards = False

    def __init__(self, card_width: float, aspect: float = ASPECT) -> None:
        self.width = int(max(NARROWEST_CARD, min(card_width, WIDEST_CARD)))
        self.aspect = aspect
        self.height = int(self.width * aspect)
        # Small cards need a larger share for their index, and tall ones have room for it.
        self.index = int(min(self.width * min(0.32 + (aspect - ASPECT) * 0.36, 0.42), 8 + self.width * aspect * 0.15))
        self.seats = Seats()
        self.spots: dict[str, Spot] = {}
        self.piles: dict[str, Pile] = {}
        # The cards that can be picked up, each with the cards that travel with it, itself first.
        self.runs: dict[str, tuple[str, ...]] = {}
        # The legal moves of each card that has any, best first.
        self.choices: dict[str, list[Choice]] = {}
        # Keyboard stops (cards and piles): rows, of groups from left to right, of stops from top to bottom.
        self.rows: list[list[list[str]]] = []

    def add(self, name: str, lay: Callable[..., None], *facts: object) -> Scene:
        """Adds the spots, piles and runs that `lay(part, name, *facts)` puts in an empty part, and returns that.

        A move changes few piles, so each name's last part is kept and reused while its facts hold.
        """
        key = (self.width, self.height, self.index, lay, facts)
        if _part_keys.get(name) != key:
            _parts[name] = Scene(self.width, self.aspect)
            _parts[name].index = self.index
            lay(_parts[name], name, *facts)
            _part_keys[name] = key
        part = _parts[name]
        self.spots.update(part.spots)
        self.piles.update(part.piles)
        self.runs.update(part.runs)
        return part

    def offer(self, card: str, move: str, target: str) -> None:
        self.choices.setdefault(card, []).append(Choice(move, target))

    def invites(self, card: str) -> bool:
        """Whether it is marked as playable."""
        return card in self.choices and not self.spots[card].is_home

    def card_box(self, x: float, y: float) -> Box:
        return Box(x, y, self.width, self.height)

    def box(self, name: str) -> Box:
        """The box of a card or a pile."""
        if name in self.piles:
            return self.piles[name].box
        return self.card_box(self.spots[name].x, self.spots[name].y)

    def pile_of(self, name: str) -> str:
        return name if name in self.piles else self.spots[name].pile

    def landing(self, target: str) -> Box:
        """Where a card played on `target` comes down: on a card, a pile's top card, or its empty place."""
        cards = [(spot.z, card) for card, spot in self.spots.items() if spot.pile == target]
        return self.box(max(cards)[1] if cards and not self.piles[target].move else target)

    def ends_of(self, move: str) -> tuple[str, str]:
        """What a legal move takes, and where to. A move made by tapping a pile has that pile at both ends."""
        for card in sorted(self.choices):
            for choice in self.choices[card]:
                if choice.move == move:
                    return card, choice.target
        pile = next(name for name, pile in self.piles.items() if pile.move == move)
        return pile, pile

    def at(self, x: float, y: float) -> str:
        """The topmost card at this point, else the pile; "" for bare table."""
        under = [
            (spot.z, card)
            for card, spot in self.spots.items()
            if 0 <= x - spot.x <= self.width and 0 <= y - spot.y <= self.height
        ]
        if under:
            return max(under)[1]
        boxed = [name for name, pile in self.piles.items() if pile.box.holds(x, y)]
        reached = [name for name, pile in self.piles.items() if pile.reach and pile.reach.holds(x, y)]
        return min(boxed or reached or [""])


_parts: dict[str, Scene] = {}
_part_keys: dict[str, object] = {}
