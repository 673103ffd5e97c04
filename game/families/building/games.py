"""The table of games."""

from __future__ import annotations

from ...cards.faces import RANKS
from .parameters import ANY, ANY_CARDS, CARD_BY_CARD, KING_ONLY, SUIT, SUITED_RUN, Rules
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
    lifts_disorder=True,
    space=KING_ONLY,
    draw=3,
    comes_back=True,
    scoring=KLONDIKE_POINTS.but(turnover=-20, free_turnovers=2),
    column_room=(4.0, 13.5),
)
FREECELL = Rules(
    rows=_rows(6, 8) + _rows(1, 4),
    group=CARD_BY_CARD,
    cells=4,
    column_room=(4.6, 18.0),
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
)
YUKON = Rules(
    rows=TRIANGLE + _rows(4, 7, first=1),
    face_down=KLONDIKE.face_down,
    group=ANY_CARDS,
    space=KING_ONLY,
    comes_back=True,
    column_room=(6.2, 17.0),
)
BAKERS = Rules(rows=FREECELL.rows, build=SUIT, group=CARD_BY_CARD, cells=4, column_room=FREECELL.column_room)

RULES = {
    "klondike-3": KLONDIKE,
    "klondike-1": KLONDIKE.but(draw=1, scoring=KLONDIKE_POINTS.but(turnover=-100)),
    "vegas-3": KLONDIKE.but(passes=3, scoring=VEGAS),
    "vegas-1": KLONDIKE.but(draw=1, passes=1, scoring=VEGAS),
    "freecell": FREECELL,
    "spider-1": SPIDER.but(pack=_suits("SSSSSSSS")),
    "spider-2": SPIDER.but(pack=_suits("SSHHSSHH")),
    "spider-4": SPIDER,
    "yukon": YUKON,
    "russian": YUKON.but(build=SUIT),
    "scorpion": YUKON.but(
        rows=_rows(7, 7), face_down=(3, 3, 3, 3, 0, 0, 0), build=SUIT, comes_back=False, runs_leave=True
    ),
    "spiderette": Rules(
        rows=TRIANGLE,
        face_down=KLONDIKE.face_down,
        build=ANY,
        group=SUITED_RUN,
        runs_leave=True,
        column_room=(5.6, 14.0),
    ),
    "easthaven": Rules(rows=_rows(3, 7), face_down=(2,) * 7, comes_back=True),
    "bakers-game": BAKERS,
    "eight-off": BAKERS.but(rows=_rows(6, 8), space=KING_ONLY, cells=8, cells_dealt=4, column_room=(4.2, 14.0)),
    "seahaven": BAKERS.but(rows=_rows(5, 10), space=KING_ONLY, cells_dealt=2, column_room=(4.6, 15.0)),
    "canfield": Rules(rows=_rows(1, 4), reserve=13, starts_up=True, draw=3, column_room=(4.0, 12.0)),
    "forty-thieves": Rules(pack=SPIDER.pack, rows=_rows(4, 10), build=SUIT, group=CARD_BY_CARD, draw=1, passes=1),
}
