import sys

from playwright.sync_api import sync_playwright

from ..rig import launch
from . import backups, coach, general, hard_games, lines, pictures, play, solver, start, why

BENCHMARKS = {
    "start": start.run,
    "runtimes": start.runtimes,
    "move": play.moves,
    "drag": play.drags,
    "backup": backups.run,
    "hint": coach.hints,
    "review": coach.reviews,
    "graph": coach.graphs,
    "why": why.run,
    "picture": pictures.run,
    "solver": solver.every_game,
    "lines": lines.run,
    "hinted": lines.by_hints,
    "escalator": solver.against_plain_search,
    "freecell": hard_games.freecell,
    "spider": hard_games.spider,
    "general": general.run,
    "memory": solver.memory,
}

if unknown := set(sys.argv[1:]) - set(BENCHMARKS):
    sys.exit(f"There is no benchmark {unknown.pop()!r}. They are: {', '.join(BENCHMARKS)}.")
with sync_playwright() as playwright:
    browser = launch(playwright)
    print("Chromium", browser.version, "and Python", sys.version.split()[0])
    for name in sys.argv[1:] or BENCHMARKS:
        BENCHMARKS[name](browser)
