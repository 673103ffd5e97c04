"""The table of games."""

from __future__ import annotations

from ...cards.faces import RANKS
from .parameters import ANY, ANY_CARDS, CARD_BY_CARD, KING_ONLY, SUITED_RUN, Rules
from .scoring import VEGAS, Scoring


def _rows(count: int, width: int, first: int = 0) -> tuple[tuple[int, ...], ...]:
    return (tuple(range(first, width)),) * count


def _suits(suits: str) -> tuple[str, ...]:
    return tuple([rank + suit for suit in suits for rank in RANKS])


TRIANGLE = tuple([tuple(range(row, 7)) for row in range(7)])
KLONDIKE_POINTS = Scoring(waste_to_column=5, turned_up=5, to_foundation=10, off_foundation=-15, is_timed=True)

KLONDIKE = Rules(
    rows=TRIANGLE,
    face_down=tuple(range(7)),
    group=ANY_CARDS,
    space=KING_ONLY,
    draw=3,
    comes_back=True,
    scoring=KLONDIKE_POINTS.but(turnover=-20, free_turnovers=2),
    column_room=(4.0, 13.5),
    reason_keys={
        "uncovers": "rearranges",
        "frees": "rearranges",
        "bares_for": "rearranges",
        "changes_column": "empties",
    },
)
FREECELL = Rules(
    rows=_rows(6, 8) + _rows(1, 4),
    group=CARD_BY_CARD,
    cells=4,
    column_room=(4.6, 18.0),
    reason_keys={
        "safe": "never_needed",
        "frees_to_rise": "lets_up",
        "uncovers": "frees",
        "empties": "leaves_column",
        "changes_column": "leaves_column",
    },
)
SPIDER = Rules(
    pack=_suits("CSHDCSHD"),
    rows=_rows(4, 10) + ((0, 3, 6, 9),) + _rows(1, 10),
    face_down=(5, 4, 4, 5, 4, 4, 5, 4, 4, 5),
    build=ANY,
    group=SUITED_RUN,
    deals_to_spaces=False,
    runs_leave=True,
    scoring=Scoring(start=500, floor=None, move=-1, run=100),
    column_room=(6.8, 14.0),
    reason_keys={
        "turns_up": "turns_card_up",
        "empties": "makes_space",
        "empties_for": "makes_space",
        "makes_place": "opens_place",
        "bares_for": "opens_place",
    },
)

RULES = {
    "klondike-3": KLONDIKE,
    "klondike-1": KLONDIKE.but(draw=1, scoring=KLONDIKE_POINTS.but(turnover=-100)),
    "vegas-3": KLONDIKE.but(passes=3, scoring=VEGAS),
    "vegas-1": KLONDIKE.but(draw=1, passes=1, scoring=VEGAS),
    "freecell": FREECELL,
    "spider-1": SPIDER.but(pack=_suits("SSSSSSSS")),
    "spider-2": SPIDER.but(pack=_suits("SSHHSSHH")),
    "spider-4": SPIDER,
}
