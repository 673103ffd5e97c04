"""How soon cards are on the screen, against the time until input works and a static page of the same picture.

It is the first part of `make bench ONLY=start`. Alone: `python -m tools.bench.first_cards [RUNS]`.
"""

from __future__ import annotations

import sys
import time
from collections import defaultdict
from statistics import median

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

from game.site import Files, publish

from ..rig import Host, gzipped, launch
from . import print_table

RUNS = 7
# No run starts after this.
SECONDS = 120
MEGABITS = (10, 1.6)
SETTLE_MS = 700
# Cards are on the screen once the frame that follows their coming has been painted.
STOPWATCH = """const first = (selector) => new Promise((done) => {
  const watcher = new MutationObserver(() => document.querySelector(selector) && (watcher.disconnect(), done()));
  watcher.observe(document, { subtree: true, childList: true, attributeFilter: ["data-status"] });
});
const painted = () => new Promise((done) => requestAnimationFrame(() => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = done;
  port2.postMessage(0);
}));
window.cards = first("#board [data-card]").then(painted).then(() => performance.now());
window.playable = first("#board[data-status]").then(() => performance.now());
window.shift = 0;
new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shift += value)))
  .observe({ type: "layout-shift", buffered: true });"""
WITHOUT_SCRIPTS = """() => {
  document.querySelectorAll("script, link, meta[http-equiv]").forEach((element) => element.remove());
  return "<!doctype html>" + document.documentElement.outerHTML;
}"""


def _profile(browser: Browser) -> BrowserContext:
    """With no service worker, whose downloads the throttle would not slow."""
    context = browser.new_context(viewport={"width": 360, "height": 640}, service_workers="block", locale="es")
    context.add_init_script(STOPWATCH)
    return context


def _opened(context: BrowserContext, address: str, megabits: float) -> Page:
    page = context.new_page()
    page.wait_for_timeout(SETTLE_MS)
    devtools, rate = context.new_cdp_session(page), megabits * 1e6 / 8
    devtools.send("Network.enable")
    network = {"offline": False, "latency": 40, "downloadThroughput": rate, "uploadThroughput": rate}
    devtools.send("Network.emulateNetworkConditions", network)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.goto(address, wait_until="commit")
    return page


def _static_page(browser: Browser, address: str) -> bytes:
    """The page as it is before Python starts, with no script left in it."""
    with _profile(browser) as context:
        page = context.new_page()
        page.route("**/*.wasm", lambda route: None)
        page.goto(address)
        page.evaluate("cards")
        html = str(page.evaluate(WITHOUT_SCRIPTS)).encode()
        page.unroute_all(behavior="ignoreErrors")
        return html


def _visit(context: BrowserContext, host: Host, megabits: float) -> dict[str, float]:
    with _opened(context, host.address + "static.html", megabits) as page:
        figures = {"static": page.evaluate("cards")}
    with _opened(context, host.address, megabits) as page:
        page.wait_for_selector("#effects", state="attached", timeout=120_000)
        page.wait_for_timeout(SETTLE_MS)
        return figures | {name: page.evaluate(name) for name in ("cards", "playable", "shift")}


def run(browser: Browser, site: Files, runs: int = RUNS) -> None:
    deadline, host = time.monotonic() + SECONDS, Host(dict(site), like_pages=True)
    host.files["static.html"] = _static_page(browser, host.address)
    for content in host.files.values():
        gzipped(content)
    visits: dict[str, list[dict[str, float]]] = defaultdict(list)
    done = 0
    while done < runs and (not done or time.monotonic() < deadline):
        for megabits in MEGABITS:
            with _profile(browser) as context:
                for visitor in ("new", "returning"):
                    visits[f"{megabits} Mbit/s, {visitor}"].append(_visit(context, host, megabits))
        done += 1
    host.stop()
    rows = [["", "cards", "input works", "share", "static page", "cards ÷ static", "layout shift"]]
    for case, found in visits.items():
        cards, playable, static = (median(each[name] for each in found) for name in ("cards", "playable", "static"))
        times = [f"{cards:.0f} ms", f"{playable:.0f} ms", f"{cards / playable:.0%}", f"{static:.0f} ms"]
        rows.append([case, *times, f"{cards / static:.2f}", f"{max(each['shift'] for each in found):.3f}"])
    print_table(f"Cards on screen with a 4x slower CPU, median of {done} (layout shift: the worst)", rows)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        run(launch(playwright), publish.finished(publish.unfinished_site()), *map(int, sys.argv[1:]))
