"""How long the page takes to read a phone's screenshot."""

from __future__ import annotations

import time
from statistics import median

from playwright.sync_api import Browser

from game.families.session import Session

from ..rig import Host
from . import pages, print_table
from .start import STOPWATCH, new_profile

DEALS = range(1, 9)


def _screenshot(browser: Browser, address: str) -> bytes:
    with browser.new_context(viewport={"width": 390, "height": 844}, device_scale_factor=3) as phone:
        phone.add_init_script(STOPWATCH)
        return pages.settled(phone, address).screenshot(animations="disabled")


def run(browser: Browser) -> None:
    """From the choice of the file until its cards are on the table. The first picture also loads the reader."""
    host, times = Host(pages.site()), []
    shots = [_screenshot(browser, f"{host.address}#game=freecell&deal={deal}") for deal in DEALS]
    with new_profile(browser) as profile:
        page = pages.settled(profile, host.address + "#solver=1")
        for deal, shot in zip(DEALS, shots):
            column = Session("freecell", deal).position.columns[0]  # type: ignore[attr-defined]
            began = time.perf_counter()
            page.set_input_files("[data-picture]", {"name": "shot.png", "mimeType": "image/png", "buffer": shot})
            for card in column[-3:]:
                page.wait_for_selector(f'[data-card="{card}"][data-in="column-1"]', state="attached")
            times.append(time.perf_counter() - began)
    figures = [f"{each:.2f} s" for each in (times[0], median(times[1:]), max(times[1:]))]
    print_table("FreeCell at 1170x2532, on the page", [["first picture", "median of the rest", "slowest"], figures])
    host.stop()
