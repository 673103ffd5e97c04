"""`python -m tools.reader FONTS KEPT [SCENES]`: FONTS has `package.json`'s packages; KEPT keeps the examples."""

from __future__ import annotations

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from game.screenshots.network import WEIGHTS

from .examples import examples
from .shapes import courts

SCENES = 16_000
ORIGIN = (
    "Trained by `make reader` on {scenes} generated scenes, and on no real screenshot. They were drawn with the"
    " project's own shapes, Adrian Kennard's court pictures (CC0), and these fonts (OFL-1.1 or Apache-2.0): {fonts}."
)


def fonts_in(folder: Path) -> list[Path]:
    names = [f"*-latin-{weight}-normal.woff" for weight in (400, 500, 600, 700, 800)]
    return sorted(path for name in names for path in folder.glob("node_modules/@fontsource/*/files/" + name))


def made(fonts: list[Path], scenes: int) -> dict[str, Any]:
    courts()
    with ProcessPoolExecutor() as pool:
        batches = list(pool.map(partial(examples, fonts), range(scenes), chunksize=50))
    return {name: np.concatenate([part for batch in batches for part in batch[name]]) for name in batches[0]}


def main(folder: str, kept: str, scenes: str = str(SCENES)) -> None:
    fonts = fonts_in(Path(folder))
    if not Path(kept).exists():
        np.savez(kept, **made(fonts, int(scenes)))
    from .training import trained

    families = ", ".join(sorted({font.parts[-3] for font in fonts}))
    weights: dict[str, Any] = trained(dict(np.load(kept)))
    np.savez_compressed(WEIGHTS, origin=ORIGIN.format(scenes=scenes, fonts=families), **weights)


if __name__ == "__main__":
    main(*sys.argv[1:])
