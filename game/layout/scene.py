"""Where everything lies on the table and what touching it means. It knows no rules and no DOM."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

ASPECT = 1.4
WIDEST_CARD = 180
NARROWEST_CARD = 24
STOCK = "stock"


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


class Spot:
    """One card's place.

    `look` is its style classes, and `index` the height of its rank in pixels. `label` is a text key
    and a number for screen readers; a card without one is hidden from them.
    """

    def __init__(
        self, pile: str, x: int, y: int, z: int, up: bool, look: str, index: int, label: tuple[str, int] | None
    ) -> None:
        self.pile = pile
        self.x = x
        self.y = y
        self.z = z
        self.up = up
        self.look = look
        self.index = index
        self.label = label

    def is_like(self, other: Spot) -> bool:
        return (
            self.x == other.x
            and self.y == other.y
            and self.z == other.z
            and self.up == other.up
            and self.look == other.look
            and self.index == other.index
            and self.label == other.label
        )


class Pile:
    """`label` is a text key, a number, a count and the cards to name. `reach` is where drops count.

    `caption` is the key of a word to show above the pile.
    """

    def __init__(
        self,
        box: Box,
        label: tuple[str, int, int, tuple[str, ...]],
        look: str = "",
        reach: Box | None = None,
        caption: str = "",
    ) -> None:
        self.box = box
        self.label = label
        self.look = look
        self.reach = reach
        self.caption = caption


class Scene:
    def __init__(self, card_width: float) -> None:
        self.width = int(max(NARROWEST_CARD, min(card_width, WIDEST_CARD)))
        self.height = int(self.width * ASPECT)
        # Small cards need a larger share for their index.
        self.index = int(min(self.width * 0.32, 8 + self.width * 0.15))
        self.spots: dict[str, Spot] = {}
        self.piles: dict[str, Pile] = {}
        # The cards that can be picked up, each with the cards that travel with it, itself first.
        self.runs: dict[str, tuple[str, ...]] = {}
        # The legal moves of each card that has any, best first, each with the pile that it goes to.
        self.choices: dict[str, list[tuple[str, str]]] = {}
        # Keyboard stops (cards and piles): rows, of groups from left to right, of stops from top to bottom.
        self.rows: list[list[list[str]]] = []
        # The pile that drawn cards go to.
        self.receiver = ""

    def add(self, name: str, lay: Callable[..., None], *facts: object) -> None:
        """Adds the spots, piles and runs that `lay(part, *facts)` puts in an empty part.

        A move changes few piles, so each name's last part is kept and reused while its facts hold.
        """
        key = (self.width, lay, facts)
        kept = _parts.get(name)
        if not kept or kept[0] != key:
            kept = _parts[name] = (key, Scene(self.width))
            lay(kept[1], *facts)
        part = kept[1]
        self.spots.update(part.spots)
        self.piles.update(part.piles)
        self.runs.update(part.runs)

    def card_box(self, x: float, y: float) -> Box:
        return Box(x, y, self.width, self.height)

    def box(self, name: str) -> Box:
        """The box of a card or a pile."""
        if name in self.piles:
            return self.piles[name].box
        return self.card_box(self.spots[name].x, self.spots[name].y)

    def pile_of(self, name: str) -> str:
        return name if name in self.piles else self.spots[name].pile

    def landing(self, pile: str) -> Box:
        """The top card of a pile, or its empty place."""
        cards = [(spot.z, card) for card, spot in self.spots.items() if spot.pile == pile]
        return self.box(max(cards)[1] if cards else pile)

    def ends_of(self, move: str) -> tuple[str, str]:
        """The card that a legal move takes and the pile that it goes to. A draw is the stock's at both ends."""
        for card, choices in self.choices.items():
            for choice, pile in choices:
                if choice == move:
                    return card, pile
        return STOCK, STOCK

    def at(self, x: float, y: float) -> str:
        """The stock, else the topmost card, else the pile at this point; "" for bare table."""
        if self.piles[STOCK].box.holds(x, y):
            return STOCK
        under = [
            (spot.z, card)
            for card, spot in self.spots.items()
            if 0 <= x - spot.x <= self.width and 0 <= y - spot.y <= self.height
        ]
        if under:
            return max(under)[1]
        for name, pile in self.piles.items():
            if (pile.reach or pile.box).holds(x, y):
                return name
        return ""


_parts: dict[str, tuple[object, Scene]] = {}


def margin(width: float, height: float) -> float:
    return max(4, min(min(width, height) * 0.018, 20))
