"""The way along the solver's line, and each legal move with its mark."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards.position import UNKNOWN, UNWINNABLE, WINNABLE
from ...families.help import assumed_rules
from ...table.gestures import Intent
from ...words import capitalised
from .. import chips
from ..browser import refill
from ..markup import ICONS, button, escape, tag, text

if TYPE_CHECKING:
    from typing import Any

    from ...play.modes.analysis import Analysis
    from ...words import Words
    from ..page import Page

MARKS = {WINNABLE: "✓", UNWINNABLE: "✗", UNKNOWN: "?", "": "…"}
FIRST, PLAY = "M6 5v14m12-13-6 6 6 6", "M8 5v14l11-7z"


class Extra:
    def __init__(self, page: Page) -> None:
        page.actions.on_value("study_try", lambda move: page.table.mode.act(Intent("", move)))

    def show(self, mode: Analysis, words: Words, above: Any, below: Any) -> None:
        if not below.firstChild:
            tries = tag("div", look="tries", role="group", aria_label=words("study.tries"))
            below.innerHTML = tag("div", look="stepper") + tries + tag("small")
        below.toggleAttribute("data-lost", mode.verdict == UNWINNABLE)
        has_no_steps = mode.verdict == UNWINNABLE and not (mode.has_line or mode.session.history)
        refill(below.firstChild, "" if has_no_steps else _stepper(mode, words))
        refill(below.children.item(1), _tries(mode, words))
        refill(below.lastChild, escape(assumed_rules(mode.game.id, words)))


def _stepper(mode: Analysis, words: Words) -> str:
    def control(action: str, key: str, picture: str, is_usable: object, look: str = "") -> str:
        return button(action, words(key), "", "bare " + look, picture, aria_disabled=str(not is_usable).lower())

    made, line = mode.session.cursor, mode.line
    place = words("study.of", number=made, total=made + len(line)) if mode.has_line else ""
    key, picture = ("do.pause", ICONS["break"]) if mode.to_play else ("do.play", PLAY)
    return (
        control("study_restart", "do.restart", FIRST, made)
        + control("study_play", key, picture, mode.has_line and line)
        + text("b", place or words("unfinished.moves", count=made))
        + control("study_back", "review.earlier", ICONS["earlier"], made, "wide")
        + control("study_forward", "review.later", ICONS["later"], line or mode.can_redo, "wide primary")
    )


def _tries(mode: Analysis, words: Words) -> str:
    html = []
    for move, verdict in mode.marks():
        phrase = mode.game.describe(mode.position, move).under("move")
        label, mark = capitalised(words.say(phrase)), ""
        if not mode.naming.unknown:
            label, mark = label + ". " + words("study.mark." + (verdict or "pending")), text("i", MARKS[verdict])
        shown = chips.sentences(words, [phrase])
        html.append(button("study_try", "", move, html=mark + shown, data_verdict=verdict, aria_label=label))
    return "".join(html)
