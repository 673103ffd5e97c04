"""What the benchmarks of the running page share."""

from __future__ import annotations

from functools import cache

from playwright.sync_api import BrowserContext, Page

from game.site import Files, assemble, publish

from .start import opened

STORE = "(items) => void Object.assign(localStorage, items)"


@cache
def site() -> Files:
    return publish.finished(assemble.assemble())


def settled(context: BrowserContext, address: str, throttled: bool = False) -> Page:
    """A page that has fetched everything that it fetches unasked."""
    page, _ = opened(context, address, throttled)
    page.wait_for_selector("#effects", state="attached")
    page.wait_for_load_state("networkidle")
    return page


def frames(gaps: list[float]) -> str:
    return f"{sum(gap > 25 for gap in gaps)} of {len(gaps)}"
