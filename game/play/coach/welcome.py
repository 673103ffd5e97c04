"""What a new player is shown: a few coached moves, and later the settings that make play easier."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...advice.steps import reason_phrases, said, step_phrase
from ...cards.position import View
from ...words import Phrase
from ..events import DEALT, GUIDE, MOVED, NEW_POSITION, Highlight

if TYPE_CHECKING:
    from ..events import Event
    from ..modes.game import Dealer
    from ..notices import Notices


FIRST_SETTINGS = ("large_print", "within_thumb", "sound")
OFFERED = "offered_comfort"
# By then the player knows how it feels without them.
MOVES_BEFORE_OFFER = 20


class Welcome:
    """The coached moves were proved when the site was built, and do not count as help."""

    def __init__(self, dealer: Dealer, notices: Notices, offers_settings: bool = True) -> None:
        self._dealer = dealer
        self._notices = notices
        self._lesson: list[str] = []
        self._moves = 0
        dealer.listen(self._heard)
        if offers_settings:
            dealer.listen(self._offer_settings)

    def start(self, lesson: list[str]) -> None:
        self._lesson = lesson
        if lesson:
            self._coach([Phrase("gist." + self._dealer.game.kind)])

    def skip(self) -> None:
        self._lesson = []
        self._dealer.say([])
        self._notices.clear("flash")

    def _heard(self, event: Event) -> None:
        if self._lesson and event.kind in NEW_POSITION:
            is_followed = event.kind == MOVED and [move for _, move in event.steps] == self._lesson[:1]
            self._lesson = self._lesson[1:] if is_followed else []
            if self._lesson:
                self._coach([])
            elif event.kind == MOVED and not self._dealer.is_at_dead_end:
                self._notices.flash([Phrase("welcome.done" if is_followed else "welcome.own_way")], seconds=8)

    def _coach(self, opening: list[Phrase]) -> None:
        game, seen, step = self._dealer.game, View(self._dealer.position).position, self._lesson[:1]
        advice = Phrase("welcome.try", move=step_phrase(game, seen, step))
        self._dealer.say([], Highlight(step, GUIDE))
        # The line is short, so the first message leaves out the reason.
        reasons = [] if opening else said(reason_phrases(game, seen, step, []))
        self._notices.flash(opening + [advice] + reasons, ("skip",))

    def _offer_settings(self, event: Event) -> None:
        """Once, between two games."""
        settings = self._dealer.settings
        self._moves += event.kind == MOVED
        is_due = (
            event.kind == DEALT and self._moves >= MOVES_BEFORE_OFFER and self._notices.shown()[0] in ("idle", "flash")
        )
        if is_due and not any(settings[name] for name in FIRST_SETTINGS + (OFFERED,)):
            settings[OFFERED] = True
            self._notices.post("offer", [Phrase("offer.comfort")], ("comfort",))
