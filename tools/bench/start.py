"""Bytes and time to a playable game, beside the last release and other ways to run the page."""

from __future__ import annotations

import json
from itertools import product
from statistics import median

from playwright.sync_api import Browser, BrowserContext, Page

from game.site import Files, assemble, publish

from ..rig import Host, gzipped
from . import first_cards, print_table, released

SETTLE_MS = 1000
RUNS = 15
# Each of its starts takes many seconds.
PYODIDE_RUNS = 3
SLOW_NETWORK = {"offline": False, "latency": 40, "downloadThroughput": 10e6 / 8, "uploadThroughput": 10e6 / 8}
STOPWATCH = """window.playable = new Promise((done) =>
  new MutationObserver(() => done(performance.now()))
    .observe(document, { subtree: true, attributeFilter: ["data-status"] }))"""
PLAYABLE = "Promise.race([playable, new Promise((_, failed) => setTimeout(failed, 120_000, 'it never started'))])"
ASKED_BEFORE = """(time) => performance.getEntriesByType("resource")
  .filter((each) => each.startTime < time).map((each) => each.name)"""


def new_profile(browser: Browser) -> BrowserContext:
    """With no service worker, whose downloads the throttle would not slow."""
    context = browser.new_context(viewport={"width": 360, "height": 640}, service_workers="block", locale="es")
    context.add_init_script(STOPWATCH)
    context.set_default_timeout(120_000)
    return context


def opened(context: BrowserContext, address: str, throttled: bool = False) -> tuple[Page, float]:
    page = context.new_page()
    # A new window keeps the browser busy for a while, and that is no part of any page's cost.
    page.wait_for_timeout(SETTLE_MS)
    if throttled:
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.goto(address, wait_until="commit")
    return page, page.evaluate(PLAYABLE)


def _empty_page(site: Files) -> Files:
    """PyScript and MicroPython from the same files, running one line."""
    core, interpreter = (next(name for name in site if name.endswith(end)) for end in ("/core.js", "/micropython.mjs"))
    config = json.dumps({"interpreter": "./" + interpreter})
    page = f"""<!doctype html><link rel="icon" href="data:,"><script type="module" src="{core}"></script>
<script type="mpy" config='{config}'>import js; js.document.body.setAttribute("data-status", "")</script><body>"""
    return site | {"index.html": page.encode()}


def _compare(browser: Browser, sites: dict[str, Files], runs: int) -> None:
    """The sites change places each turn. The first is set against each of the others."""
    hosts, names = {name: Host(files, like_pages=True) for name, files in sites.items()}, list(sites)
    for content in {content for files in sites.values() for content in files.values()}:
        gzipped(content)
    cases = [(throttled, visit) for throttled in (False, True) for visit in ("cold", "warm")]
    times: dict[tuple[str, bool, str], list[float]] = {(name, *case): [] for name in hosts for case in cases}
    sizes = {}
    for turn, throttled, place in product(range(runs), (False, True), range(len(names))):
        name = names[(turn + place) % len(names)]
        host = hosts[name]
        with new_profile(browser) as context:
            for visit in ("cold", "warm"):
                page, time = opened(context, host.address, throttled)
                times[name, throttled, visit].append(time)
                asked = {url.removeprefix(host.address) for url in page.evaluate(ASKED_BEFORE, time)}
                sizes[name] = sum(len(gzipped(host.files[path])) for path in asked | {"index.html"})
                page.close()
    medians = {name: [median(times[name, *case]) for case in cases] for name in hosts}
    rows = [["", "gzip before play", *(("throttled, " if throttled else "") + visit for throttled, visit in cases)]]
    rows += [[name, f"{sizes[name] / 1000:.0f} KB", *(f"{time:.0f} ms" for time in medians[name])] for name in hosts]
    for name in names[1:]:
        ratios = (ours / theirs for ours, theirs in zip(medians[names[0]], medians[name]))
        rows.append([f"{names[0]} ÷ {name}", "", *(f"{ratio:.2f}" for ratio in ratios)])
    print_table(f"Time to playable, median of {runs}", rows)
    for host in hosts.values():
        host.stop()


def run(browser: Browser) -> None:
    site = publish.finished(assemble.assemble())
    first_cards.run(browser, site)
    _compare(browser, {"Paciencia": site, released.COMMIT: released.site()}, RUNS)


def runtimes(browser: Browser) -> None:
    site = publish.finished(assemble.assemble())
    sites = {
        "Paciencia": site,
        "empty page": _empty_page(site),
        "from source": publish.finished(assemble.assemble(from_source=True)),
        "on Pyodide": publish.finished(assemble.assemble(True)),
    }
    _compare(browser, sites, PYODIDE_RUNS)
