"""Finds the blobs of ink that have about the shape of a letter."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from .pixels import Bytes, Floats

# Thin ink is pale, and thick ink runs together, so there are several ideas of what is ink.
THRESHOLDS = (105, 165, 205)
LOWEST, HIGHEST = 6, 110
# A card's edge is at least this long, in pixels, and no thicker than this.
EDGE_LENGTH, EDGE_THICKNESS = 16, 3
SIDE_LENGTH = 64

Mask = NDArray[np.bool_]


def _boxes(mask: Mask) -> NDArray[np.int64]:
    """The left, top, right and bottom of each blob. Runs of pixels are joined to those that they touch below."""
    stride = mask.shape[1] + 2
    changes = np.flatnonzero(np.diff(np.pad(mask, ((0, 0), (1, 1))).ravel()))
    starts, ends = changes[::2], changes[1::2]
    first = np.searchsorted(ends, starts + stride)
    counts = np.maximum(np.searchsorted(starts, ends + stride, "right") - first, 0)
    upper = np.repeat(np.arange(len(starts)), counts)
    lower = np.arange(len(upper)) + np.repeat(first - np.cumsum(counts) + counts, counts)
    root = np.arange(len(starts))
    while len(upper):
        np.minimum.at(root, np.maximum(upper, lower), np.minimum(upper, lower))
        while not np.array_equal(further := root[root], root):
            root = further
        upper, lower = root[upper], root[lower]
        apart = upper != lower
        upper, lower = upper[apart], lower[apart]
    rows = starts // stride
    left, right, bottom = starts % stride, ends % stride, rows + 1
    np.minimum.at(left, root, left.copy())
    np.maximum.at(right, root, right.copy())
    np.maximum.at(bottom, root, bottom.copy())
    return np.compress(root == np.arange(len(root)), np.stack([left, rows, right, bottom], 1), 0)


def _long_runs(mask: Mask, length: int) -> Mask:
    """The pixels of runs, across, that are at least as long as a power of two."""
    long, reach = mask.copy(), 1
    while reach < length:
        long[:, :-reach] &= long[:, reach:]
        reach *= 2
    while reach > 1:
        reach //= 2
        long[:, reach:] |= long[:, :-reach]
    return long


def _without_edges(mask: Mask) -> Mask:
    """A rank may touch its own card's side, or the edge of the card that covers it."""
    long = _long_runs(mask, EDGE_LENGTH)
    thick = long.copy()
    thick[EDGE_THICKNESS:-EDGE_THICKNESS] &= long[: -2 * EDGE_THICKNESS] | long[2 * EDGE_THICKNESS :]
    return mask & (thick | ~long) & ~_long_runs(mask.T, SIDE_LENGTH).T


def blobs(ink: Bytes) -> Floats:
    """The centre and the height of each."""
    masks = [ink < threshold for threshold in THRESHOLDS]
    left, top, right, bottom = np.concatenate([_boxes(mask) for mask in masks + list(map(_without_edges, masks[:2]))]).T
    width, height = right - left, bottom - top
    marks = np.stack([(left + right) / 2, (top + bottom) / 2, height], 1).astype(np.float32)
    marks = marks[(height >= LOWEST) & (height <= HIGHEST) & (width < 2 * height) & (width * 14 > height)]
    size = np.round(np.log(marks[:, 2]) * 4)
    cells = np.round(marks[:, :2] * 4 / np.exp(size / 4)[:, None]).astype(np.int64)
    kept: Floats = marks[np.unique(cells[:, 0] << 32 | cells[:, 1] << 8 | size.astype(np.int64), return_index=True)[1]]
    return kept
