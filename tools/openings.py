"""Finds each game's first deals and their lessons, for the default level: `python -m tools.openings`."""

from __future__ import annotations

import json
from pathlib import Path

from game.families import GAME_IDS
from game.play.picking import level_on_offer
from game.site.config import Config
from game.site.pages.openings import found_openings, openings_path


def main() -> None:
    files: dict[Path, dict[str, dict[int, str]]] = {}
    for game in GAME_IDS:
        level = level_on_offer(game, Config().level)
        files.setdefault(openings_path(game), {})[game + " " + level] = found_openings(game, level)
    for path, games in files.items():
        path.write_text(json.dumps(games, indent=2) + "\n")


if __name__ == "__main__":
    main()
