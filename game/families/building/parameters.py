"""What one building game may differ in from another."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards.faces import FACES, RANKS, cards_of, is_red
from .scoring import CARDS_UP

if TYPE_CHECKING:
    from typing import Any

# How columns build down, and what a space takes. House rules use the same words.
COLOURS, SUIT, OTHER_SUIT, ANY, KING_ONLY = "colours", "suit", "other-suit", "any", "king"
# What moves as one.
BUILT_RUN, SUITED_RUN, ANY_CARDS, CARD_BY_CARD = "built", "suited", "any", "card-by-card"
COLUMN_NAMES = "1234567890"
MOST_CELLS = 8


class Rules:
    """A game's record. The deck goes in turn to the columns, the cells, the reserve, a foundation and the stock.

    One that cannot be played raises ValueError.
    """

    # The id, which the game fills in.
    game = ""
    pack = FACES
    # The column, from 0, that each card goes to, row by row; and how many cards of each column lie face down.
    rows: tuple[tuple[int, ...], ...] = ()
    face_down: tuple[int, ...] = ()
    build = COLOURS
    group = BUILT_RUN
    # Whether any face-up card may move with those on it, in a game where only a board can put them out of order.
    lifts_disorder = False
    space = ANY
    cells = cells_dealt = reserve = 0
    # The cards that a draw turns onto the waste. With 0, it deals one to each column.
    draw = 0
    # How often the stock may be gone through; None is no limit.
    passes: int | None = None
    deals_to_spaces = True
    # Whether whole runs leave by themselves, in place of cards that go up one by one.
    runs_leave = False
    comes_back = False
    # Whether the deal starts a foundation, whose card then has the lowest rank.
    starts_up = False
    # Whether the highest rank may be built on that one.
    builds_on_lowest = False
    scoring = CARDS_UP
    # The room that a column wants: in card widths, and in cards that must stay readable on the smallest table.
    column_room = (4.6, 15.0)

    def __init__(self, **given: Any) -> None:
        self._given = given
        for name, value in given.items():
            setattr(self, name, value)
        self.order = [column for row in self.rows for column in row]
        self.width = max(self.order + [-1]) + 1
        self.names = COLUMN_NAMES[: self.width]
        self.stock = len(self.pack) - len(self.order) - self.cells_dealt - self.reserve - self.starts_up
        # Where a pack repeats a face, a move names the pile that it starts from.
        self.packs = len(self.pack) // len(FACES) or 1
        self._rankings: dict[str, Ranking] = {}
        if __debug__:
            _check(self, given)

    def but(self, **changes: Any) -> Rules:
        return Rules(**dict(self._given, **changes))

    def is_like(self, other: Rules, *apart_from: str) -> bool:
        """Whether the two allow the same moves."""
        ignored = ("scoring", "column_room", "lifts_disorder") + apart_from
        names = [name for name in list(self._given) + list(other._given) if name not in ignored]
        return all(getattr(self, name) == getattr(other, name) for name in names)

    def longest_runs(self, free_cells: int, spaces: int) -> tuple[int, int]:
        """How many cards there is room to move as one: onto a card, and into one of the spaces."""
        if self.group != CARD_BY_CARD:
            return len(self.pack), len(self.pack)
        if spaces and self.space == ANY:
            return (free_cells + 1) << spaces, (free_cells + 1) << (spaces - 1)
        return free_cells + 1, free_cells + 1

    def ranking(self, lowest: str = RANKS[0]) -> Ranking:
        if lowest not in self._rankings:
            self._rankings[lowest] = Ranking(self, lowest, self.pack)
        return self._rankings[lowest]


def _builds(build: str, card: str, under: str) -> bool:
    if build == COLOURS:
        return is_red(card) != is_red(under)
    return build == ANY or (card[1] == under[1]) == (build == SUIT)


class Ranking:
    """For each card: its `height` on a foundation, from 1; the `parents` that it may be put on; and of those, the
    `bearers` that carry it with them in a run."""

    def __init__(self, rules: Rules, lowest: str, pack: tuple[str, ...]) -> None:
        self.ranks = RANKS[RANKS.index(lowest) :] + RANKS[: RANKS.index(lowest)]
        self.height: dict[str, int] = {}
        self.parents: dict[str, tuple[str, ...]] = {}
        self.bearers: dict[str, tuple[str, ...]] = {}
        by_height: list[list[str]] = [[] for _ in range(len(RANKS) + 2)]
        for card in cards_of(pack):
            self.height[card] = self.ranks.index(card[0]) + 1
            by_height[self.height[card]].append(card)
        if rules.builds_on_lowest:
            by_height[-1] = by_height[1]
        for card, height in self.height.items():
            parents = self.parents[card] = tuple([up for up in by_height[height + 1] if _builds(rules.build, card, up)])
            is_suited = rules.group == SUITED_RUN
            self.bearers[card] = tuple([up for up in parents if up[1] == card[1]]) if is_suited else parents


# The page makes only records that the tests have made, so its compiler may leave this out of the first download.
if __debug__:

    def _check(rules: Rules, given: dict[str, Any]) -> None:
        for name in given:
            if not hasattr(Rules, name):
                raise ValueError("no parameter " + name)
        for holds, need in _needs(rules):
            if not holds:
                raise ValueError("these rules need " + need)

    def _needs(rules: Rules) -> list[tuple[object, str]]:
        """What the layout, the notation and the searches rely on."""
        is_known = rules.build in (COLOURS, SUIT, OTHER_SUIT, ANY) and rules.space in (ANY, KING_ONLY)
        shown = [rules.order.count(column) - hidden for column, hidden in enumerate(rules.face_down) if hidden >= 0]
        is_dealt = set(rules.order) == set(range(rules.width))
        # A move names a face and where it starts: a column, the waste or a foundation.
        is_ambiguous = (
            rules.cells or rules.reserve or rules.starts_up or rules.group == ANY_CARDS or rules.lifts_disorder
        )
        builds_runs = rules.build in (SUIT, ANY) and not (rules.comes_back or rules.starts_up or rules.reserve)
        return [
            (
                is_known and rules.group in (BUILT_RUN, SUITED_RUN, ANY_CARDS, CARD_BY_CARD),
                "a known build, space and group",
            ),
            (_is_whole(rules.pack, rules.runs_leave), "one or two whole packs"),
            (is_dealt and 0 < rules.width <= len(COLUMN_NAMES), "1 to 10 columns, each dealt a card"),
            (not rules.face_down or (len(shown) == rules.width and min(shown) > 0), "a face-up card in each column"),
            (0 <= rules.cells_dealt <= rules.cells <= MOST_CELLS, "up to 8 cells, and one for each card dealt there"),
            (rules.stock >= 0 and rules.reserve >= 0, "enough cards for the deal"),
            (
                rules.draw == 0 or (rules.draw > 0 and rules.stock and rules.deals_to_spaces),
                "a stock to draw, at any time",
            ),
            (rules.passes is None or (rules.passes > 0 and rules.draw), "a waste and at least one pass"),
            (rules.packs == 1 or not is_ambiguous, "one pack"),
            (builds_runs or not rules.runs_leave, "runs that are built in suit and leave for good"),
            (rules.space == ANY or not (rules.reserve or rules.builds_on_lowest), "spaces that take any card"),
            (rules.starts_up or not rules.builds_on_lowest, "a dealt lowest rank"),
        ]

    def _is_whole(pack: tuple[str, ...], runs_leave: bool) -> bool:
        """Two packs whose runs leave may have any suits, each from ace to king."""
        if pack is FACES:
            return True
        counts = dict.fromkeys(FACES, 0)
        for face in pack:
            counts[face] = counts.get(face, 0) + 1
        if len(counts) > len(FACES) or len(pack) not in (len(FACES), 2 * len(FACES)):
            return False
        may_differ = runs_leave and len(pack) > len(FACES)
        return all(counts[face] == counts["A" + face[1] if may_differ else "AS"] for face in FACES)
