"""Long histories of results, made up for the benchmarks and the browser tests."""

from __future__ import annotations

import json
import random
from typing import Any

# Early in 2025, so that every result lies in the past.
FIRST_ENDED = 1_740_000_000_000


def results(count: int, game: str = "klondike-3") -> dict[str, Any]:
    """Records by name. All are of one game, which is the most that its statistics can be asked to read."""
    chance = random.Random(1)
    records: dict[str, Any] = {}
    for number in range(count):
        id, ended, deal = f"{chance.getrandbits(48):012x}", FIRST_ENDED + number * 60_000, chance.randrange(1, 99_999)
        row = [game, ended, number % 3, chance.randrange(200, 900), 140, 600, "", deal, chance.choice("emh")]
        records.setdefault("results:" + id[-2:], {"v": 1, "rows": {}})["rows"][id] = row
    return records


def backup(records: dict[str, Any]) -> bytes:
    return json.dumps({"v": 1, "app": "paciencia", "records": records}, separators=(",", ":")).encode()


def stored(records: dict[str, Any], folder: str) -> dict[str, str]:
    """As localStorage has them, for a site served from `folder`."""
    return {f"paciencia:{folder}:{name}": json.dumps(record, separators=(",", ":")) for name, record in records.items()}
