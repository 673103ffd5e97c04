"""The chance of winning a Klondike state with the face-down cards unknown, by a small neural network.

Each card has a status, such as "loose and covered". The first layer is the same for every card off
the foundations: it adds a row of weights for the card's own status and one for that of each card
that it depends on. The cards' results are summed, and a second layer takes that and a few facts
about the table. `make judge` learns the weights by playing, with the same features, and writes `weights-DRAW.json`.

A row is one long integer with a lane for each weight, so a single addition adds them all. Whole
numbers also give every machine the same answer.
"""

from __future__ import annotations

import json
from functools import cache
from operator import mul
from pathlib import Path
from struct import Struct

from ..bits import ACES, ALL, BOTH, HALF, KINGS, LANE, LOW_HALF, SPREAD, TO_CHILDREN, open_classes
from ..moves import State

# Answers kept for reuse: each step of a plan judges much the same states as the last.
MOST_KNOWN = 2000

PLACES = 2 * HALF
# By place, the lower cards of its suit.
LOWER = [(1 << place) - (1 << place - place % LANE) for place in range(PLACES)]
# The statuses. SPARE is that of the place above a king, and counts empty columns.
UP, UNSEEN, SPARE, LOOSE, ANCHORED, IN_STOCK = 0, 1, 2, 5, 7, 17
# What a stock card is good for, and when it tops the waste. Two lower values of the latter mean "never".
NO_USE, USE_SOON, FITS, GOES_UP = range(4)
EVERY_PASS, THIS_PASS = 2, 3
# Added to a "never" that playing other stock cards may mend.
AFTER_PLAYS = 4

WIDTH, HEAD = 64, 32
# A weight of 1.
UNIT = 256
POOL_DIVISOR = 8
# A lane's bits. Adding SIGN keeps it above zero, and that bit is then set if it was not negative.
BITS, SIGN = 32, 30


def _packed(weights: list[int]) -> int:
    return sum(weight << BITS * lane for lane, weight in enumerate(weights))


CARD_SIGNS, HEAD_SIGNS = (_packed([1 << SIGN] * lanes) for lanes in (WIDTH, HEAD))
CARD_LANES, HEAD_LANES = Struct(f"<{WIDTH}I"), Struct(f"<{HEAD}I")


def _rectified(row: int, signs: int) -> int:
    """With zero in each lane that was negative."""
    row += signs
    kept = row & signs
    return row & kept - (kept >> SIGN)


def _places(cards: int) -> list[int]:
    places = []
    while cards:
        places.append(place := cards.bit_length() - 1)
        cards ^= 1 << place
    return places


def _logistic(logit: float) -> float:
    """By arithmetic alone: the last digit of `exp` differs between machines."""
    odds = 1 + abs(logit) / 2**16
    for _ in range(16):
        odds *= odds
    return odds / (1 + odds) if logit > 0 else 1 / (1 + odds)


def key_of(state: State, depths: dict[int, int], turning: int) -> object:
    """All that a chance depends on."""
    _, visible, anchored, up, stock, _ = state
    piles = tuple([(card, depth) for card, depth in depths.items() if card & anchored])
    return visible, up, stock.bits, stock.turned, piles, turning


class Judge:
    def __init__(self, draw: int, weights: str) -> None:
        layers = json.loads(weights)["layers"]

        def rows(name: str, scale: int = 1) -> list[int]:
            return [_packed(row) * scale for row in layers[name]["rows"]]

        self.draw = draw
        # By the status of: itself, its twin, the cards below and above it in its suit, and the one below its twin.
        self.own = [rows(name) for name in ("own", "twin", "below", "above", "below_twin")]
        # What twins share.
        self.shared = [rows(name) for name in ("parent", "child", "grandparent")]
        self.rank, self.unseen, climb = rows("rank"), rows("unseen"), rows("climb")
        # By how many lower cards of its suit are not up, and how many are unseen.
        self.climb = [[climb[min(left, 6) * 4 + min(unseen, 3)] for unseen in range(LANE)] for left in range(LANE)]
        self.index, self.ahead = rows("index"), rows("ahead")
        self.neighbours = [rows(name) for name in ("cover", "second_cover", "under")]
        self.pooled = rows("pooled")
        self.turning, self.left, self.size, self.empty, self.depth = (
            rows(name, UNIT * POOL_DIVISOR) for name in ("turning", "left", "size", "empty", "depth")
        )
        self.out: list[int] = layers["out"]["rows"][0]
        self._known: dict[object, float] = {}

    def chance(self, state: State, depths: dict[int, int], turning: int) -> float:
        """`depths` counts the face-down cards under each anchored card.

        `turning` counts those of a column whose top card is about to turn up, if there is one.
        """
        key = key_of(state, depths, turning)
        if key not in self._known:
            if len(self._known) >= MOST_KNOWN:
                self._known.clear()
            self._known[key] = self._chance(state, depths, turning)
        return self._known[key]

    def _chance(self, state: State, depths: dict[int, int], turning: int) -> float:
        _, visible, anchored, up, stock, _ = state
        unseen = ALL ^ (visible | up | stock.cards)
        empty = 7 - (visible & (anchored | KINGS)).bit_count() - (turning > 0)
        status, extra = self._statuses(state, depths, unseen, empty)
        pool = self._pool(status, extra, up, unseen)
        head = self.turning[turning] + self.left[unseen.bit_count()] + self.size[len(stock.bits)] + self.empty[empty]
        for place in _places(visible & anchored):
            head += self.depth[depths[1 << place]]
        head += sum(map(mul, CARD_LANES.unpack(pool.to_bytes(CARD_LANES.size, "little")), self.pooled))
        lanes = HEAD_LANES.unpack(_rectified(head, HEAD_SIGNS).to_bytes(HEAD_LANES.size, "little"))
        return _logistic(sum(map(mul, lanes, self.out)) / (UNIT**3 * POOL_DIVISOR))

    def _statuses(self, state: State, depths: dict[int, int], unseen: int, empty: int) -> tuple[list[int], list[int]]:
        """For each place: its status, and the rows that say where it lies in a draw 3 stock."""
        _, visible, anchored, up, stock, _ = state
        classes = open_classes(visible, anchored)
        bare = classes * BOTH & visible
        status, extra = [UP] * PLACES, [0] * PLACES
        status[LANE - 1 :: LANE] = [SPARE + min(empty, 2)] * 4
        for place in _places(unseen):
            status[place] = UNSEEN
        for place in _places(visible):
            kind = ANCHORED + 2 * min(depths[1 << place], 4) if anchored >> place & 1 else LOOSE
            status[place] = kind + (bare >> place & 1)

        following = up + ACES
        fitting = classes * SPREAD >> TO_CHILDREN & ALL | (KINGS if empty else 0)
        soon = fitting & stock.cards
        while more := ((soon | soon >> HALF) & LOW_HALF) * SPREAD >> TO_CHILDREN & stock.cards & ~soon:
            soon |= more
        free = up | stock.cards | bare
        soon |= (free + ACES ^ free) & free
        places = [card.bit_length() - 1 for card in stock.bits]
        playable, last = 0, len(places) - 1
        uncovered = 0
        for index in range(last, 0, -1):
            if stock.bits[index] & (stock.reach | uncovered) & (following | fitting):
                uncovered |= stock.bits[index - 1]
        for index, (card, place) in enumerate(zip(stock.bits, places)):
            use = GOES_UP if card & following else FITS if card & fitting else USE_SOON if card & soon else NO_USE
            if self.draw == 1:
                status[place] = IN_STOCK + 4 * EVERY_PASS + use
                continue
            phase = index % 3
            access = EVERY_PASS if phase == 2 or index == last else THIS_PASS if card & stock.reach else phase
            if access < EVERY_PASS and (playable > phase or card & uncovered):
                access += AFTER_PLAYS
            status[place] = IN_STOCK + 4 * access + use
            extra[place] = self.index[index] + self.ahead[min(playable, 3) * 3 + phase]
            playable += access in (EVERY_PASS, THIS_PASS) and use >= FITS
        if self.draw > 1:
            cover, second_cover, under = self.neighbours
            at = [status[place] for place in places] + [UP, UP]
            for index, place in enumerate(places):
                extra[place] += cover[at[index + 1]] + second_cover[at[index + 2]] + under[at[index - 1]]
        return status, extra

    def _pool(self, status: list[int], extra: list[int], up: int, unseen: int) -> int:
        """The first layer, summed over the cards."""
        own, twin, below, above, below_twin = self.own
        parent, child, grandparent = self.shared
        everywhere, climb, down = self.unseen[unseen.bit_count()] + CARD_SIGNS, self.climb, ~up
        # Places wrap round, so that the same offsets serve every suit.
        at = status + status
        pool = 0
        for low in _places(LOW_HALF & ALL & ~(up & up >> HALF)):
            high, rank = low + HALF, low % LANE
            common = everywhere + self.rank[rank] + grandparent[at[low + 2]] + grandparent[at[high + 2]]
            common += parent[at[low + LANE + 1]] + parent[at[high + LANE + 1]]
            common += child[at[low + LANE - 1]] + child[at[high + LANE - 1]]
            for place in (low, high):
                if at[place] != UP:
                    lower = LOWER[place]
                    row = common + own[at[place]] + twin[at[place + HALF]] + extra[place]
                    row += below[at[place - 1]] + above[at[place + 1]] + below_twin[at[place + HALF - 1]]
                    row += climb[(lower & down).bit_count()][(lower & unseen).bit_count()]
                    # As `_rectified` does. This is where most of a hint's time goes.
                    kept = row & CARD_SIGNS
                    pool += row & kept - (kept >> SIGN)
        return pool


@cache
def judge_of(draw: int) -> Judge:
    return Judge(draw, Path(__file__).with_name(f"weights-{draw}.json").read_text("utf-8"))
