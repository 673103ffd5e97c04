"""Cuts patches out of a picture, as the networks take them."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Bytes = NDArray[np.uint8]

HALVINGS = 4
# A rank is seen with this many of its heights around it, which brings in the card's corner.
RANK_SURROUND = 2.0
# A card is seen this many pixels wide, with a margin. A covered one needs only the short height.
CARD_WIDTH, SHORT, TALL, CARD_MARGIN = 72, 32, 80, 0.04


class Pyramid:
    """A picture with its channels last, and copies of it at half the size, a quarter and so on."""

    def __init__(self, picture: Bytes) -> None:
        levels = [picture]
        while len(levels) <= HALVINGS and min(levels[-1].shape[:2]) >= 8:
            even = levels[-1][: len(levels[-1]) // 2 * 2, : levels[-1].shape[1] // 2 * 2]
            rows = even[::2].astype(np.uint16) + even[1::2]
            levels.append(((rows[:, ::2] + rows[:, 1::2]) >> 2).astype(np.uint8))
        self._sizes = np.array([level.shape[:2] for level in levels])
        self._starts = np.concatenate([[0], np.cumsum(self._sizes.prod(1))])
        self._flat = np.concatenate([level.reshape(-1, picture.shape[2]) for level in levels])

    def patches(self, boxes: Floats, rows: int, columns: int) -> Floats:
        """For each box (x, y, width, height), its pixels at this size, from the copy that is nearest to that."""
        step = np.minimum(boxes[:, 2] / columns, boxes[:, 3] / rows)
        level = np.clip(np.log2(step) + 0.35, 0, len(self._sizes) - 1).astype(int)

        def along(axis: int, count: int) -> tuple[NDArray[np.int32], Floats]:
            at = boxes[:, axis, None] + boxes[:, axis + 2, None] * (np.arange(count) + 0.5) / count
            at = np.clip(at / 2.0 ** level[:, None] - 0.5, 0, self._sizes[level, 1 - axis, None] - 1.001)
            return at.astype(np.int32), (at % 1).astype(np.float32)

        (x, right), (y, down) = along(0, columns), along(1, rows)
        stride = self._sizes[level, 1, None, None].astype(np.int32)
        index = self._starts[level, None, None].astype(np.int32) + y[:, :, None] * stride + x[:, None, :]
        right, down = right[:, None, :, None], down[:, :, None, None]
        upper, lower = (
            self._flat.take(at, 0) * (1 - right) + self._flat.take(at + 1, 0) * right for at in (index, index + stride)
        )
        return np.asarray(upper + (lower - upper) * down, np.float32)


def inks(picture: Bytes) -> tuple[Bytes, Bytes]:
    """Two grey pictures in which ink of any colour is dark: for light cards, and for dark ones."""
    red, green, blue = picture[..., 0], picture[..., 1], picture[..., 2]
    return np.minimum(np.minimum(red, green), blue), ~np.maximum(np.maximum(red, green), blue)


def rank_patches(ink: Pyramid, marks: Floats, size: int) -> Floats:
    """Of marks given as their centre and height."""
    side = marks[:, 2] * RANK_SURROUND
    return ink.patches(np.stack([marks[:, 0] - side / 2, marks[:, 1] - side / 2, side, side], 1), size, size)


def levelled(patches: Floats) -> Floats:
    """With the same brightness and contrast."""
    centred = patches - patches.mean((1, 2), keepdims=True)
    return np.asarray(centred / (centred.std((1, 2), keepdims=True) + 8), np.float32)


def card_patch(colours: Pyramid, left: float, top: float, width: float, covers: list[tuple[float, float]]) -> Floats:
    """From -1 to 1, with 0 wherever it is hidden by the cards whose corners are `covers`."""
    x, scale = left - CARD_MARGIN * width, CARD_WIDTH / (width * (1 + 2 * CARD_MARGIN))
    shown = np.ones((TALL, CARD_WIDTH), bool)
    for cover_left, cover_top in covers:
        start, end = [round((edge - x) * scale) for edge in (cover_left, cover_left + width)]
        # What would be left at either side is only the other card's border.
        start, end = start * (start > CARD_WIDTH / 8), end if end < CARD_WIDTH * 7 / 8 else CARD_WIDTH
        row = round((cover_top - top) * scale)
        shown[row * (row > 3) :, start : max(0, end)] = False
    rows = TALL if shown[SHORT:].any() else SHORT
    patch = colours.patches(np.array([[x, top, CARD_WIDTH / scale, rows / scale]], np.float32), rows, CARD_WIDTH)[0]
    return np.asarray((patch / 127.5 - 1) * shown[:rows, :, None], np.float32)
