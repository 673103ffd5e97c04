"""The face-up cards of a picture: where each lies, and what it may be."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import compress

import numpy as np

from . import network
from .pixels import SHORT, TALL, Bytes, Floats, Pyramid, card_patch
from .ranks import Rank

# Colours that differ by less than this, in every channel, are one paper's.
SAME_PAPER = 20
# And hues that are about this far apart are one ink's.
SAME_INK = 45
# A card's width, in heights of its rank.
NARROWEST, WIDEST = 1.6, 10


@dataclass(eq=False)
class Card:
    """Its top left corner, in pixels. `shares` has a row for each rank and a column for each suit."""

    x: float
    y: float
    chance: float
    shares: Floats


def _paper(picture: Bytes, rank: Rank) -> list[float]:
    """How far the paper reaches to the left of a rank's centre and to its right, and then its colour."""
    x, y, height = int(rank.x), int(rank.y), int(rank.height)
    start = max(0, x - 2 * height)
    rows = picture[max(0, y - height // 2 - max(2, height // 5)) : y + height // 2 + 1, start : x + WIDEST * height]
    around = rows[:, max(0, x - start - height // 2) : x - start + height].reshape(-1, 3).astype(np.int16)
    if not len(around):
        return [0] * 5
    lightness = -around.max(1) if rank.ink else around.min(1)
    paper = around[np.argsort(lightness)[int(0.75 * len(around))]]
    gaps = np.flatnonzero(~(np.abs(rows - paper).max(2) < SAME_PAPER).any(0)) + start - x
    lefts, rights = -gaps[gaps < -0.3 * height], gaps[gaps > 0.7 * height]
    return [min([*lefts.tolist(), 2 * height]), min([*rights.tolist(), WIDEST * height]), *paper.tolist()]


def _are_on_cards(papers: Floats, ranks: list[Rank]) -> list[bool]:
    """A figure in a program's own controls has a size of its own, or neither the others' paper nor their width."""
    widths, sizes = np.log(papers[:, 0] + papers[:, 1] + 1), np.log([rank.height for rank in ranks])
    is_same_size = np.abs(sizes[:, None] - sizes) < 0.16
    is_same_paper = np.abs(papers[:, None, 2:] - papers[:, 2:]).max(2) < 1.5 * SAME_PAPER
    is_usual_width = np.abs(widths - np.median(widths)) < 0.2
    has_company = (is_same_paper & is_same_size).sum(1) > min(2, len(ranks) / 3)
    # The ranks of a fan may be smaller than the rest.
    places = np.array([(rank.x, rank.y) for rank in ranks])
    is_level = (np.abs(places[:, None] - places) < (np.exp(np.median(widths)), np.exp(np.median(sizes)) / 2)).all(2)
    is_in_fan = (is_level & is_same_paper & has_company).any(1)
    return list(has_company | is_in_fan | (is_usual_width & (is_same_size.mean(1) > 0.3)))


def _are_first_of_their_card(ranks: list[Rank], width: float) -> list[bool]:
    """Some decks write the rank in both top corners. The one of the usual size is kept, or else the left."""
    places = np.array([(rank.x, rank.y) for rank in ranks])
    read, sizes = np.array([rank.shares.argmax() for rank in ranks]), np.log([rank.height for rank in ranks])
    across, down = np.abs(places[:, None] - places).transpose(2, 0, 1) / width
    are_twins = (read[:, None] == read) & (across > 0.55) & (across < 0.9) & (down < 0.2)
    oddness = (np.abs(sizes - np.median(sizes)) > 0.2) * 2 * width + places[:, 0]
    return list(~(are_twins & (oddness[:, None] > oddness)).any(1))


def _indent_and_width(papers: Floats, ranks: list[Rank]) -> tuple[float, float]:
    height = float(np.median([rank.height for rank in ranks]))
    indent = float(np.clip(np.quantile(papers[:, 0], 0.3), 0.4 * height, 1.3 * height))
    width = indent + float(np.quantile(papers[:, 1], 0.45))
    # Cards that have no edge run into their neighbours.
    beside = [
        [abs(other.x - rank.x) for other in ranks if other is not rank and abs(other.y - rank.y) < height]
        for rank in ranks
    ]
    pitches = [min(each) for each in beside if each]
    if len(pitches) > max(4, len(ranks) / 2):
        width = min(width, 1.04 * float(np.median(pitches)))
    return indent, max(width, NARROWEST * height)


def _with_inks(suits: Floats, inks: Floats) -> Floats:
    """A suit has one ink throughout a picture, so the cards whose suit is plain tell of those whose suit is not."""
    weights = suits**4 * (suits > 0.8)
    usual = weights.T @ inks / (weights.sum(0)[:, None] + 1e-6)
    distances = np.linalg.norm(inks[:, None] - usual, axis=2)
    # A suit that is nowhere plain may have any ink.
    fits = np.where(weights.sum(0) > 1, np.exp(-((distances / SAME_INK) ** 2) / 2), 0.5) + 0.02
    return np.asarray(suits * fits / (suits * fits).sum(1, keepdims=True), np.float32)


class Sight:
    def __init__(self, picture: Bytes, ranks: list[Rank]) -> None:
        self.size = picture.shape[1], picture.shape[0]
        self.colours = Pyramid(picture)
        papers = np.array([_paper(picture, rank) for rank in ranks], np.float32)
        kept = _are_on_cards(papers, ranks)
        ranks = list(compress(ranks, kept)) or ranks
        indent, self.width = _indent_and_width(papers[kept] if any(kept) else papers, ranks)
        ranks = list(compress(ranks, _are_first_of_their_card(ranks, self.width)))
        corners = np.array([(rank.x - indent, rank.y - rank.height / 2) for rank in ranks], np.float32)
        corners[:, 1] -= self._margin(corners)
        suits = self._suits([(x, y) for x, y in corners.tolist()])
        suits = _with_inks(suits, self._inks(ranks))
        self.cards = [
            Card(x, y, rank.chance, np.outer(rank.shares, suit))
            for (x, y), rank, suit in zip(corners.tolist(), ranks, suits)
        ]

    def strips(self, corners: list[tuple[float, float]], height: float, rows: int, columns: int = 6) -> Floats:
        """The colours across the middle of a card, from each corner down."""
        boxes = [(x + 0.2 * self.width, y, 0.6 * self.width, height) for x, y in corners]
        return self.colours.patches(np.array(boxes, np.float32), rows, columns)

    def _margin(self, corners: Floats) -> float:
        """From the top of a rank up to its card's edge, which is where most cards show a line."""
        rows, reach = 14, 0.16 * self.width
        above = self.strips([(x, y - reach) for x, y in corners.tolist()], reach, rows)
        changes = np.median(np.abs(np.diff(above, axis=1)).max(3).min(2), 0)
        return float(reach * (1 - (np.flatnonzero(changes >= 0.6 * changes.max())[-1] + 0.5) / rows))

    def _inks(self, ranks: list[Rank]) -> Floats:
        """The hue of each rank, as the shares of red, green and blue in the pixels least like its paper."""
        boxes = np.array(
            [(r.x - r.height / 3, r.y - r.height / 2, r.height / 1.5, r.height) for r in ranks], np.float32
        )
        pixels = self.colours.patches(boxes, 12, 8).reshape(len(ranks), -1, 3)
        is_dark = np.array([not rank.ink for rank in ranks])[:, None]
        order = np.argsort(np.where(is_dark, pixels.min(2), -pixels.max(2)))[:, :12]
        inks = np.take_along_axis(pixels, order[..., None], 1).mean(1)
        return np.asarray(np.column_stack([inks - inks.mean(1, keepdims=True), 100 * is_dark]), np.float32)

    def _suits(self, corners: list[tuple[float, float]]) -> Floats:
        width, level, patches = self.width, 0.08 * self.width, []
        for x, y in corners:
            covers = [
                (left, top)
                for left, top in corners
                if abs(left - x) < 0.88 * width and (top > y + level or (top > y - level and left > x))
            ]
            # Ranks of unlike widths put one column's corners a little out of line.
            covers = [(x if abs(left - x) < 0.18 * width and top > y + level else left, top) for left, top in covers]
            patches.append(card_patch(self.colours, x, y, width, covers))
        suits = np.zeros((len(corners), 4), np.float32)
        for rows in (SHORT, TALL):
            if alike := [index for index, patch in enumerate(patches) if len(patch) == rows]:
                suits[alike] = network.shares(network.run("suit", np.stack([patches[index] for index in alike])))
        return suits
