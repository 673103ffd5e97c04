"""The solver's line as a list, to go along and to copy."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.study.listing import steps
from ...words import capitalised
from .. import chips
from ..dialogs.parts import STATUS, heading, with_primary
from ..markup import button, tag, text
from .board_dialogs import _copy, _mode

if TYPE_CHECKING:
    from ..dialogs.frame import Frame


def show_moves(frame: Frame) -> None:
    mode = _mode(frame)
    session, words, line = mode.session, frame.words.showing(mode.faces), mode.moves + mode.line
    title = words("study.solution", count=len(line))
    html, lines = [], [words.game(mode.game.id), title]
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
    frame.fill(title, tag("div", html, "line") + with_primary(ending, "copy", words("study.copy_moves"), "ending"))
