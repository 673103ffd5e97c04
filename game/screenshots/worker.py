"""The reader's side of its worker, which `web/static/reader.js` starts."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import numpy as np

from ..cards.errors import InputError
from .reader import read_pixels

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def answer(rgba: Any, width: int, request: str, tell: Callable[[str, str], None]) -> None:
    """`rgba` is a canvas's bytes, and `request` lists the games that the picture may show."""
    pixels = np.frombuffer(rgba.to_bytes(), np.uint8).reshape(-1, width, 4)[:, :, :3].copy()
    try:
        work = read_pixels(pixels, json.loads(request))
        while True:
            tell("reading", str(float(next(work))))
    except StopIteration as finished:
        tell("read", json.dumps(finished.value))
    except InputError:
        tell("unread", "no_table")
    except Exception as error:
        # The page must hear something, and the next picture may well succeed.
        print("The reader failed:", repr(error))
        tell("unread", "failed")
