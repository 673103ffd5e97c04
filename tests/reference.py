"""The reference data, and the same deal in each foreign format."""

import csv
from pathlib import Path

from game.deal_formats import read_deal
from game.notation import read_moves
from game.session import Session

DATA = Path(__file__).parent / "data"
ROOT = DATA.parent.parent


def table(name):
    with open(DATA / f"{name}.tsv", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


POSITIONS = {row["name"]: row for row in table("positions")}
# The first winning line of each game.
WINS = {row["game"]: row for row in reversed(table("wins"))}
FOREIGN = {name: (DATA / f"deal-1.{name}").read_text() for name in ("shootme", "solvitaire", "pysol")}


def session_of(row, count=None):
    return Session(row["game"], read_deal(row["deal"]), read_moves(row["moves"])[:count])


def link_to(row, count=None):
    deal = ("deal=" if row["deal"].isdigit() else "deck=") + row["deal"]
    return f"game={row['game']}&{deal}&moves={'.'.join(read_moves(row['moves'])[:count])}"
