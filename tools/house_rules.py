"""Writes the table of standard rules from the games' records: `python -m tools.house_rules`.

The page reads a link's house rules before it has fetched the records, so it needs this much of them in its core.
"""

from __future__ import annotations

import re
from pathlib import Path

from game.families import GAME_IDS, house_rules
from game.families.building import parameter_for
from game.families.building.games import RULES
from game.families.building.parameters import Rules

PATH = Path(house_rules.__file__).with_name("__init__.py")


def _takes(rules: Rules) -> dict[str, object]:
    return {
        "back": not rules.runs_leave,
        "build": not rules.runs_leave,
        "cells": rules.cells,
        "draw": rules.draw,
        "lowest": rules.starts_up,
        "passes": rules.draw,
        "row": rules.stock and not rules.draw,
        "space": not (rules.runs_leave or rules.reserve),
    }


def _value(rules: Rules, name: str) -> str:
    settings = {value: parameter_for(name, value) for value in house_rules.VALUES[name].split()}
    (value,) = [value for value, (parameter, setting) in settings.items() if getattr(rules, parameter) == setting]
    return value


def _row(rules: Rules) -> str:
    values = " ".join(_value(rules, name) if _takes(rules)[name] else "-" for name in house_rules.NAMES)
    return f"{values} {rules.cells_dealt}" if rules.cells else values.rstrip("- ")


def rewritten() -> str:
    rows = "".join(f'    "{game}": "{_row(RULES[game])}",\n' for game in GAME_IDS if game in RULES)
    return re.sub(r"(?ms)^STANDARD = \{$.*?^\}$", "STANDARD = {\n" + rows + "}", PATH.read_text())


if __name__ == "__main__":
    PATH.write_text(rewritten())
