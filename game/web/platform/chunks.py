"""Long work, a slice at a time. Between slices the page answers, and MicroPython collects its garbage."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ...cards.errors import InputError
from ..browser import Timer

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

SLICE_MS = 25


def run(
    work: Iterator[float],
    done: Callable[[], object],
    progress: Callable[[float], object] = lambda share: None,
    failed: Callable[[InputError], object] = lambda error: None,
    is_wanted: Callable[[], bool] = lambda: True,
) -> None:
    """`work` yields the share that is done. Short work is over before this returns, and unwanted work is dropped."""

    def go_on() -> None:
        deadline = js.performance.now() + SLICE_MS
        try:
            for share in work:
                if js.performance.now() > deadline:
                    progress(share)
                    timer.start(0)
                    return
        except InputError as error:
            failed(error)
            return
        done()

    timer = Timer(lambda: go_on() if is_wanted() else None)
    go_on()
