"""Completes the lessons' files: `python -m tools.lessons`.

A task's board, solution and trap are written by its author. This adds the cards that its texts name, and the coach's
reason for its trap, which the page could otherwise give only once it had the solver.
"""

from __future__ import annotations

import json
import re
import time
from pathlib import Path
from typing import Any

from game.cards.typed import dotted, items
from game.families import FLAGSHIPS
from game.families.session import Session
from game.play.lessons.course import Task, lessons_of, lessons_path
from game.search.budget import drain
from game.solving.analysis import Analysis
from game.solving.why import why
from game.words import Words

SECONDS = 60


def _derived(game: str, task: Task) -> dict[str, Any]:
    texts = Words("en").texts()
    named = re.findall(r"{[Tt]he_(\w\w)}", texts[task.key] + texts[task.key + ".done"])
    facts: dict[str, Any] = {"cards": dotted(sorted(set(named)))}
    if task.trap:
        found = drain(why(Analysis(Session(game, task.board, items(task.trap)), SECONDS, time.monotonic)))
        facts["why"] = dict(found, line=[], notes=[])
    return facts


def completed(game: str) -> str:
    lessons = json.loads(Path(lessons_path(game)).read_text())
    for facts, lesson in zip(lessons, lessons_of(game)):
        for written, task in zip(facts["tasks"], lesson.tasks):
            written.pop("why", None)
            written.update(_derived(game, task))
    # A reason is not for editing, so it takes one line.
    return re.sub(r'(?s)"why": \{.*?\n {8}\}', _on_one_line, json.dumps(lessons, indent=2)) + "\n"


def _on_one_line(match: re.Match[str]) -> str:
    return json.dumps(json.loads("{" + match[0] + "}"))[1:-1]


if __name__ == "__main__":
    for each in FLAGSHIPS:
        Path(lessons_path(each)).write_text(completed(each))
