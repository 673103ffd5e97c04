"""What a new player is shown: a few coached moves, and later the settings that make play easier."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...advice.steps import reason_phrases, said, step_phrase
from ...cards.position import View
from ...cards.typed import dotted, items
from ...families import FLAGSHIPS
from ...records.store import need
from ...words import Phrase
from ..events import DEALT, GUIDE, MOVED, NEW_POSITION, REFUSED, SHOWN, Highlight
from ..lessons.course import FIRST_LESSON, note_done

if TYPE_CHECKING:
    from ...records.store import Record
    from ..events import Event
    from ..modes.game import Dealer
    from ..notices import Notices


RECORD = "welcome"
# A player who makes more moves of their own than this has no use for the coaching.
MOST_ASTRAY = 2
FIRST_SETTINGS = ("large_print", "within_thumb", "sound")
OFFERED = "offered_comfort"
# By then the player knows how it feels without them.
MOVES_BEFORE_OFFER = 20
# A new game opens with its goal, which the offer must not hide.
MOVES_INTO_GAME = 3


def _coaching(record: Record) -> tuple[object, list[str]]:
    need(isinstance(record["moves"], str))
    return (record["game"], record["deal"]), items(record["moves"])


class Welcome:
    """The coached moves were proved when the site was built, and do not count as help."""

    def __init__(self, dealer: Dealer, notices: Notices, offers_settings: bool = True) -> None:
        self._dealer = dealer
        self._notices = notices
        self._records = dealer.library.records
        # The game and deal that are coached, and the moves from its start.
        self._deal: object = None
        self._line: list[str] = []
        self._moves = 0
        self._is_later_game = False
        dealer.listen(self._heard)
        if offers_settings:
            dealer.listen(self._offer_settings)

    def start(self, line: list[str]) -> None:
        """Without a line, it takes up any coaching that a reload cut short."""
        session = self._dealer.session
        if line:
            self._records.write(RECORD, {"game": session.game.id, "deal": session.deal, "moves": dotted(line)})
        self._deal, self._line = self._records.read(RECORD, _coaching) or (None, [])
        if self._line:
            self._go_on([])

    def skip(self) -> None:
        self._end()
        self._dealer.say([])
        self._notices.clear("flash")

    def go_back(self) -> None:
        if self._line:
            self._dealer.go_to(self._followed())

    def _end(self) -> None:
        self._line = []
        self._records.remove(RECORD)

    def _followed(self) -> int:
        pairs = list(zip(self._dealer.moves, self._line))
        return next((at for at, (made, coached) in enumerate(pairs) if made != coached), len(pairs))

    def _heard(self, event: Event) -> None:
        if self._line and event.kind == REFUSED:
            self._go_on([event.reason.under("error")])
        elif self._line and (event.kind in NEW_POSITION or (event.kind == SHOWN and not self._dealer.highlight)):
            self._go_on([])

    def _go_on(self, refusal: list[Phrase]) -> None:
        dealer, followed = self._dealer, self._followed()
        astray = dealer.session.cursor - followed
        if dealer.is_covered:
            return
        if self._deal != (dealer.game.id, dealer.session.deal) or dealer.is_at_dead_end:
            self._end()
        elif followed == len(self._line):
            self._finish()
        elif astray > MOST_ASTRAY:
            self._end()
            self._notices.flash([Phrase("welcome.own_way")], seconds=8)
        elif astray:
            self._notices.flash(refusal or [Phrase("welcome.astray")], ("coached_move", "skip"))
        elif dealer.position.refusal(self._line[followed]):
            self._end()
        else:
            goal = [Phrase("gist." + dealer.game.kind)] * (not followed)
            self._coach(refusal or goal, self._line[followed])

    def _coach(self, opening: list[Phrase], move: str) -> None:
        game, seen, step = self._dealer.game, View(self._dealer.position).position, [move]
        advice = Phrase("welcome.try", move=step_phrase(game, seen, step))
        self._dealer.say([], Highlight(step, GUIDE))
        # The line is short, so a message with an opening leaves out the reason.
        reasons = [] if opening else said(reason_phrases(game, seen, step, []))
        self._notices.flash(opening + [advice] + reasons, ("skip",))

    def _finish(self) -> None:
        """In a game with a course, that was the first task of its first lesson."""
        self._end()
        game = self._dealer.game.id
        if game in FLAGSHIPS:
            note_done(self._dealer.library, game + FIRST_LESSON, 0)
            self._notices.flash([Phrase("welcome.task_done")], ("lesson_more:" + game + FIRST_LESSON,))
        else:
            self._notices.flash([Phrase("welcome.done")], seconds=8)

    def _offer_settings(self, event: Event) -> None:
        """Once, a few moves into a later game."""
        settings = self._dealer.settings
        self._moves += event.kind == MOVED
        self._is_later_game = self._is_later_game or (event.kind == DEALT and self._moves >= MOVES_BEFORE_OFFER)
        is_due = self._is_later_game and event.kind == MOVED and self._dealer.session.cursor >= MOVES_INTO_GAME
        is_wanted = is_due and not any(settings[name] for name in FIRST_SETTINGS + (OFFERED,))
        if is_wanted and self._notices.shown()[0] == "idle":
            settings[OFFERED] = True
            self._notices.post("offer", [Phrase("offer.comfort")], ("comfort",))
