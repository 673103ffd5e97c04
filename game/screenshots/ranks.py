"""Finds the ranks in the corners of a picture's cards."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from . import network
from .blobs import blobs
from .network import NO_RANK, RANK_SIZE, SIEVE_SIZE
from .pixels import Bytes, Floats, Pyramid, inks, levelled, rank_patches

# So many blobs go from the sieve to the slower network, if it gives them this chance.
MOST_BLOBS, LEAST_CHANCE = 420, 0.02
SURE, LIKELY = 0.9, 0.55
# One picture's ranks differ in height by no more than the first factor, or the second if there is no doubt of them.
SIZE_SPREADS = (1.4, 2.1)


@dataclass(eq=False)
class Rank:
    """Its centre and height, in pixels. `chance` is that of its being a rank at all, and `shares` that of each."""

    x: float
    y: float
    height: float
    chance: float
    shares: Floats
    # Which of the `inks` it is written in.
    ink: int


def _apart(ranks: list[Rank]) -> list[Rank]:
    """Of several in one place, the surest."""
    kept: list[Rank] = []
    for rank in sorted(ranks, key=lambda rank: -rank.chance):
        if not any(_is_near(other, rank.x, rank.y) for other in kept):
            kept.append(rank)
    return kept


def _is_near(rank: Rank, x: float, y: float) -> bool:
    return abs(rank.x - x) < 0.75 * rank.height and abs(rank.y - y) < 0.7 * rank.height


def _next_in_columns(ranks: list[Rank]) -> list[tuple[int, float, float, float]]:
    """Where a column's spacing expects another rank. One that touches other ink is no blob of its own."""
    steps = []
    for rank in ranks:
        below = [other.y - rank.y for other in ranks if other.y > rank.y and abs(other.x - rank.x) < 0.6 * rank.height]
        steps += [(rank, min(below))] if below and min(below) < 7 * rank.height else []
    usual = float(np.median([step for _, step in steps])) if steps else 0
    places = [(rank, rank.y + step) for rank in ranks for step in (usual, -usual)]
    places += [(rank, y) for rank, step in steps for y in (rank.y - step, rank.y + step / 2, rank.y + 2 * step)]
    wanted = {(rank.ink, round(rank.x / rank.height), round(3 * y / rank.height)): (rank, y) for rank, y in places}
    return [
        (rank.ink, rank.x, y, rank.height)
        for rank, y in wanted.values()
        if not any(_is_near(other, rank.x, y) for other in ranks)
    ]


class Finder:
    def __init__(self, picture: Bytes) -> None:
        self._inks = inks(picture)
        self.pyramids = [Pyramid(ink[..., None]) for ink in self._inks]

    def _patches(self, marks: Floats, size: int) -> Floats:
        """A mark is an ink, a centre and a height."""
        patches = np.zeros((len(marks), size, size, 1), np.float32)
        for ink, pyramid in enumerate(self.pyramids):
            patches[marks[:, 0] == ink] = rank_patches(pyramid, marks[marks[:, 0] == ink, 1:], size)
        return levelled(patches)

    def sieved(self) -> Floats:
        marks = np.concatenate([np.insert(blobs(picture), 0, ink, 1) for ink, picture in enumerate(self._inks)])
        chances = network.shares(network.run("sieve", self._patches(marks, SIEVE_SIZE)))[:, 1]
        best = np.argsort(-chances)[:MOST_BLOBS]
        kept: Floats = marks[best[chances[best] > LEAST_CHANCE]]
        return kept

    def _read(self, marks: Floats, least: float) -> list[Rank]:
        scores, ranks = network.run("rank", self._patches(marks.reshape(-1, 4), RANK_SIZE)), []
        for (ink, x, y, height), shares, (across, down, growth) in zip(
            marks.tolist(), network.shares(scores[:, : NO_RANK + 1]), scores[:, NO_RANK + 1 :].tolist()
        ):
            if (chance := float(1 - shares[NO_RANK])) > least:
                place = x + across * height, y + down * height, height * float(np.exp(growth))
                ranks.append(Rank(*place, chance, shares[:NO_RANK] / chance, int(ink)))
        return ranks

    def _centred(self, ranks: list[Rank]) -> list[Rank]:
        """Read again, now that it is known where they are."""
        return self._read(np.array([(each.ink, each.x, each.y, each.height) for each in ranks], np.float32), LIKELY)

    def ranks(self, marks: Floats) -> list[Rank]:
        found = _apart(self._centred(_apart(self._read(marks, 0.25))))
        sizes = np.log([rank.height for rank in found if rank.chance > SURE])
        if not len(sizes):
            return []
        usual = sizes[(np.abs(sizes[:, None] - sizes) < 0.15).sum(1).argmax()]
        found = [rank for rank in found if abs(np.log(rank.height) - usual) < np.log(SIZE_SPREADS[rank.chance > 0.97])]
        for _ in range(3):
            more = self._centred(self._read(np.array(_next_in_columns(found), np.float32), 0.1))
            count, found = len(found), _apart(found + [rank for rank in more if rank.chance > 0.75])
            if len(found) == count:
                break
        return sorted(found, key=lambda rank: (rank.y, rank.x))
