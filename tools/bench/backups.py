"""Import, export and the statistics with long histories: how long each takes, and whether the page stays alive."""

from __future__ import annotations

from collections.abc import Callable

from playwright.sync_api import Browser, FilePayload, Page

from ..rig import Host
from . import histories, pages, print_table
from .start import new_profile

COUNTS = (4000, 40_000)
# From the next click or choice of a file until `selector` matches: the time, and the longest wait for a frame.
WATCH = """(selector) => void (window.watched = new Promise((done) => {
  const begin = () => {
    let started = performance.now(), last = started, longest = 0;
    const frame = () => {
      const now = performance.now();
      [longest, last] = [Math.max(longest, now - last), now];
      const found = document.querySelector(selector);
      found && !found.textContent.includes("%")
        ? done([now - started, longest]) : requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
    stop.abort();
  };
  const stop = new AbortController();
  for (const type of ["click", "change"]) addEventListener(type, begin, { capture: true, signal: stop.signal });
}))"""
FINISHED = "dialog [role=status].done"


def _timed(page: Page, selector: str, act: Callable[[], None]) -> str:
    page.evaluate(WATCH, selector)
    act()
    spent, longest = page.evaluate("watched")
    return f"{spent / 1000:.2f} s ({longest:.0f} ms)"


def _row(page: Page, count: int) -> list[str]:
    content = histories.backup(histories.results(count))
    file = FilePayload(name="backup.json", mimeType="application/json", buffer=content)
    page.click('[data-action="menu"]')
    page.click('dialog [data-do="backup"]')
    page.wait_for_selector("dialog.backup")
    row = [f"{count:,}", f"{len(content) / 1e6:.1f} MB"]
    row.append(_timed(page, FINISHED, lambda: page.set_input_files("#backup-file", file)))
    row.append(_timed(page, FINISHED, lambda: page.click('[data-do="export"]')))
    page.keyboard.press("Escape")
    page.click('[data-action="menu"]')
    return [*row, _timed(page, '[data-stat="played"]', lambda: page.click('dialog [data-do="statistics"]'))]


def run(browser: Browser) -> None:
    host, rows = Host(pages.site()), [["results", "file", "import", "export", "statistics"]]
    for count in COUNTS:
        with new_profile(browser) as profile:
            rows.append(_row(pages.settled(profile, host.address + "#game=klondike-3&deal=13"), count))
    print_table("Backups, with the longest wait for a frame in brackets", rows)
    host.stop()
