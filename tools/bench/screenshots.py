"""`python -m tools.bench.screenshots FOLDER... [--show]` measures the reader on screenshots.

Beside each is a `.json` with its `game`, its `columns` or `rows`, and any `cells`, `foundations`, `waste` and
`stock_top`. `??` is a face-down card, and `7?` one whose suit is hidden. The reader is not told the game.
"""

from __future__ import annotations

import json
import sys
import time
from collections import Counter
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

from game.cards.errors import InputError
from game.families import IN_PICTURES, kind_of, load
from game.screenshots.files import pixels_of
from game.screenshots.reader import Reading, read_pixels
from game.search.budget import drain

from . import print_table

APART = ("cells", "foundations", "waste")


def _piles(reading: Reading) -> tuple[list[list[str]], list[tuple[str, str]]]:
    """The lines of the table, and each card that lies apart with its pile."""
    table = [
        line.lstrip(":").split() for line in reading["board"].split("\n") if not line[:1].isalpha() or ":" not in line
    ]
    form = load(reading["game"]).form()
    names = {"foundation": "waste" if form and form.discards else "foundations"}
    piles = [(card["pile"].partition("-")[0], card["readings"][0]) for card in reading["cards"]]
    apart = [(names.get(pile, pile), face) for pile, face in piles if pile not in ("column", "tableau")]
    return [[card for card in line if card != "--"] for line in table], apart


def compared(truth: dict[str, Any], reading: Reading | None) -> Counter[str]:
    """A correction changes, adds or takes away one card. Where a game has no use for suits, only ranks count."""
    form, (table, apart) = load(truth["game"]).form(), _piles(reading) if reading else ([], [])
    length, doubtful = 2 if form and form.needs_suits else 1, reading["doubtful"] if reading else []
    lines = [[card for card in line if card != "--"] for line in truth.get("columns") or truth["rows"]]
    wanted = [(pile, card) for pile in APART for card in truth.get(pile, [])]
    wanted += [("stock", truth["stock_top"])] if "stock_top" in truth else []
    lines += [[card for each, card in wanted if each == pile] for pile in (*APART, "stock")]
    table += [[]] * (len(lines) - len(table) - 4)
    table += [[card for each, card in apart if each == pile] for pile in (*APART, "stock")]
    tally = Counter(cards=sum(card != "??" for line in lines for card in line), marked=len(doubtful))
    for index, (line, read) in enumerate(zip(lines, table)):
        if index >= len(lines) - 4:
            line, read = sorted(line), sorted(read)
        ranks_only = {card[0] for card in line if card[1] == "?" and card != "??"}
        true, found = ([card[: 1 if card[0] in ranks_only else length] for card in each] for each in (line, read))
        for change, start, end, low, high in SequenceMatcher(None, true, found, autojunk=False).get_opcodes():
            if change == "equal":
                tally["right"] += sum(card != "??" for card in line[start:end])
            else:
                tally["corrections"] += max(end - start, high - low)
                tally["unmarked"] += sum(card != "??" and card not in doubtful for card in read[low:high])
    tally["game"] = bool(reading and kind_of(reading["game"]) is kind_of(truth["game"]))
    return tally


def main(folders: list[str], shows: bool) -> None:
    rows, tallies = [["picture", "game", "cards right", "corrections", "wrong and unmarked", "marked", "CPU"]], []
    for path in sorted(path for folder in folders for path in Path(folder).glob("*.[jp][pn]g")):
        pixels, began, truth = pixels_of(path), time.process_time(), json.loads(path.with_suffix(".json").read_text())
        try:
            reading = drain(read_pixels(pixels, IN_PICTURES))
        except InputError:
            reading = None
        tallies.append(tally := compared(truth, reading))
        figures = [str(tally[name]) for name in ("corrections", "unmarked", "marked")]
        game, seconds = reading["game"] if reading else "none", f"{time.process_time() - began:.2f} s"
        rows.append(
            [f"{path.parent.name}/{path.stem}", game, f"{tally['right']} of {tally['cards']}", *figures, seconds]
        )
        if shows and reading and tally["corrections"]:
            print(path, reading["board"], reading["doubtful"], truth, sep="\n")
    print_table("Screenshots", rows)
    total = sum(tallies, Counter[str]())
    print(f"Face-up cards right: {total['right']} of {total['cards']}. Marked doubtful: {total['marked']}.")
    print(f"Of {len(tallies)} boards: {total['game']} have the right game,", end=" ")
    print(f"{sum(tally['corrections'] <= 2 for tally in tallies)} are within two corrections,", end=" ")
    print(f"and {sum(tally['unmarked'] > 0 for tally in tallies)} have a wrong card that is not marked.")


if __name__ == "__main__":
    main([word for word in sys.argv[1:] if word != "--show"], "--show" in sys.argv)
