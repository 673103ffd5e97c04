"""Runs the small networks that `tools/reader/` trains."""

from __future__ import annotations

from functools import cache
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from .pixels import Floats

WEIGHTS = Path(__file__).with_name("weights.npz")
# Each layer's kernel and stride. A kernel of 0 takes the whole of its input, and a stride of 0 first keeps only each
# channel's highest value, wherever that is.
LAYERS = {
    # Whether a blob may be a rank at all.
    "sieve": ((0, 1), (0, 1)),
    # Which rank it is, if any, and where exactly.
    "rank": ((5, 2), (3, 2), (3, 2), (0, 1), (0, 1)),
    "suit": ((5, 2), (3, 2), (3, 1), (3, 2), (0, 0), (0, 1)),
}
SIEVE_SIZE, RANK_SIZE = 14, 28
# After the 13 ranks come "none", and then the shifts across and down and the logarithm of the height.
NO_RANK = 13


@cache
def _weights() -> dict[str, Floats]:
    with np.load(WEIGHTS) as stored:
        return {name: stored[name].astype(np.float32) for name in stored.files if name != "origin"}


def run(name: str, patches: Floats) -> Floats:
    values, layers = patches, LAYERS[name]
    for index, (kernel, stride) in enumerate(layers):
        weights, biases = (_weights()[f"{name}.{index}.{part}"] for part in ("weights", "biases"))
        if kernel:
            padded = np.pad(values, ((0, 0), (kernel // 2,) * 2, (kernel // 2,) * 2, (0, 0)))
            windows = sliding_window_view(padded, (kernel, kernel), (1, 2))[:, ::stride, ::stride]
            values, shape = windows.transpose(0, 1, 2, 4, 5, 3), windows.shape[:3]
        else:
            values, shape = values if stride else values.max((1, 2)), (len(values),)
        # The browser's NumPy has no BLAS, and there this is quicker than `@`.
        sums = np.einsum("ik,jk->ij", values.reshape(-1, weights.shape[1]), weights)
        values = (sums + biases).reshape(*shape, len(biases))
        if index < len(layers) - 1:
            values = np.maximum(values, 0)
    return values


def shares(scores: Floats) -> Floats:
    """Probabilities, along the last axis."""
    powers = np.exp(scores - scores.max(-1, keepdims=True))
    return np.asarray(powers / powers.sum(-1, keepdims=True), np.float32)
