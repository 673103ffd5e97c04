"""The reference data, and the same deal in each foreign format."""

import csv
from pathlib import Path

from game.families import load
from game.families.session import Session
from game.play.links.pasted import read_deal
from game.play.links.reading import read_moves

DATA = Path(__file__).parent / "data"
ROOT = DATA.parent.parent


def table(name):
    with open(DATA / f"{name}.tsv", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


POSITIONS = {row["name"]: row for row in table("positions")}
# The first winning line of each game that has one.
WINS = {row["game"]: row for row in reversed(table("wins"))}
FOREIGN = {name: (DATA / f"deal-1.{name}").read_text() for name in ("shootme", "solvitaire", "pysol")}


def moves_of(row):
    return read_moves(load(row["game"]), row["moves"])


def session_of(row, count=None):
    return Session(row["game"], read_deal(load(row["game"]), row["deal"]), moves_of(row)[:count])


def link_to(row, count=None):
    deal = ("deal=" if row["deal"].isdigit() else "deck=") + row["deal"]
    moves = ".".join(moves_of(row)[:count])
    return f"game={row['game']}&{deal}" + (f"&moves={moves}" if moves else "")
