"""The solver's line as a list, to go along and to copy."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.study.listing import steps
from ...words import capitalised
from .. import chips
from ..dialogs.parts import STATUS, heading, paragraph, with_primary
from ..markup import button, tag, text
from .board_dialogs import _copy, _mode

if TYPE_CHECKING:
    from ..dialogs.frame import Frame

MOVES_A_ROW = 10


def show_moves(frame: Frame) -> None:
    mode = _mode(frame)
    session, words, line = mode.session, frame.words.showing(mode.faces), mode.moves + mode.line
    title = words("study.solution" if mode.is_solved else "study.furthest", count=len(line))
    how_far = [words.say(mode.furthest.how_far())] if mode.furthest else []
    html, lines = [paragraph(each) for each in how_far], [words.game(mode.game.id), title] + how_far
    for number, entries in enumerate(steps(mode.game, session.positions[0], line)):
        html.append(heading(words("study.step", number=number + 1)))
        lines += ["", words("study.step", number=number + 1)]
        for entry in entries:
            said = capitalised(words.say(entry.phrase))
            is_next = entry.first <= session.cursor < entry.first + entry.count
            shown = text("b", entry.number) + " " + chips.sentences(words, [entry.phrase])
            html.append(
                button("go_to", "", str(entry.first), html=shown, aria_current=is_next and "step", autofocus=is_next)
            )
            lines.append(entry.number + ". " + said)
    frame.closing(go_to=lambda cursor: mode.go_to(int(cursor)))
    frame.actions["copy"] = lambda _: _copy(frame, "\n".join(lines))
    ending = STATUS + tag("textarea", id="study-text", rows=3, readonly=True, hidden=True)
    if standard := mode.desk.draft.form.standard_notation(session.positions[0], line):
        rows = [" ".join(standard[at : at + MOVES_A_ROW]) for at in range(0, len(standard), MOVES_A_ROW)]
        frame.actions["copy_standard"] = lambda _: _copy(frame, "\n".join(rows))
        ending += button("copy_standard", words("study.copy_standard"))
    frame.fill(title, tag("div", html, "line") + with_primary(ending, "copy", words("study.copy_moves"), "ending"))
