"""The wait while the solver looks for a deal that can be won. Closing it cancels that."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.coach.finding import LOOKING, UNLOADED
from ..browser import find
from ..markup import button
from .parts import STATUS, paragraph

if TYPE_CHECKING:
    from ...play.coach.finding import Finder
    from .frame import Frame


def show(frame: Frame, finder: Finder) -> None:
    words, shown = frame.words, ""

    def fill() -> None:
        nonlocal shown
        is_looking = finder.state == LOOKING
        if shown != finder.state:
            shown = finder.state
            main = ("close", "do.review_stop") if is_looking else ("look_again", "finding.again")
            frame.fill(
                words("do.finding"),
                STATUS
                + paragraph("", "note tried")
                + '<div class="beside">'
                + button("any_deal", words("finding.any"))
                + button(main[0], words(main[1]), look="primary")
                + "</div>",
            )
            frame.say(words("notice.not_loaded" if shown == UNLOADED else "finding." + shown), problem=not is_looking)
        # Apart from the status, which a screen reader would speak at every change.
        find("#dialog .tried").textContent = words("finding.tried", count=finder.tried)

    frame.actions.update({"any_deal": lambda _: finder.take_any(), "look_again": lambda _: finder.start()})
    finder.changed = fill
    fill()
