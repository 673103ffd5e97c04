"""A review's slider, over its verdicts and its graph."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import chips
from ..browser import document, find, focus, listen, refill
from ..markup import ICONS, button, tag, text
from .graph import drawn, key

if TYPE_CHECKING:
    from typing import Any

    from ...advice.protocol import Graph
    from ...play.modes.review import Review
    from ...words import Words
    from ..page import Page

MOST_OTHERS = 4


def _verdicts(verdicts: list[str]) -> str:
    starts = [at for at, verdict in enumerate(verdicts) if not at or verdict != verdicts[at - 1]]
    ends = starts[1:] + [len(verdicts)]
    return "".join(
        [tag("i", look=verdicts[at] or "pending", style=f"flex:{end - at}") for at, end in zip(starts, ends)]
    )


class Extra:
    def __init__(self, page: Page) -> None:
        self._drawn: Graph | None = None
        self._table: Any = page.table
        page.actions.on_value("review_other", lambda move: self._table.mode.ask_about(move))
        listen(find("#panel"), "input", self._slid)

    def _slid(self, event: Any) -> None:
        if event.target.type == "range":
            self._table.mode.go_to(int(event.target.value))

    def show(self, mode: Review, words: Words, above: Any, below: Any) -> None:
        """The slider is made once, so that a drag of it goes on."""
        if not above.firstChild:
            slider = tag("input", type="range", min=0, aria_label=words("review.timeline"))
            self._drawn, above.innerHTML = (
                None,
                (
                    button("undo", words("review.earlier"), "", "bare", ICONS["earlier"])
                    + tag("div", tag("span", aria_hidden="true") + tag("div") + slider, "track")
                    + button("redo", words("review.later"), "", "bare", ICONS["later"])
                    + tag("div", look="signs", aria_hidden="true")
                ),
            )
            if document.hasFocus():
                focus(above.querySelector("input"))
        field, cursor, last = above.querySelector("input"), mode.session.cursor, len(mode.session.history)
        field.max, field.value = last, cursor
        field.setAttribute("aria-valuetext", words("review.place", number=cursor, count=last))
        refill(above.querySelector(".track div"), _verdicts(mode.found["verdicts"]))
        if self._drawn is not mode.graph:
            self._drawn, above.querySelector(".track span").innerHTML = mode.graph, drawn(mode.graph)
        refill(above.lastChild, key(words, mode.graph, mode.found["verdicts"]))
        below.className = "below others"
        refill(below, _others(mode, words))


def _others(mode: Review, words: Words) -> str:
    moves = mode.other_moves()[:MOST_OTHERS]
    told = [chips.sentences(words, [mode.game.describe(mode.position, move).under("move")]) for move in moves]
    buttons = [button("review_other", "", move, html=html) for move, html in zip(moves, told)]
    return text("small", words("review.others" if moves else "review.no_others")) + "".join(buttons)
