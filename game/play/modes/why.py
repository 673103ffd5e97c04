"""Why a move loses, or does not: shown on the cards, said, and then played out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...advice.why import is_about_a_loss, told, unpacked
from ...cards.faces import face_of
from ...families.session import Session, deal_of
from ...words import Phrase
from ..coach.answers import Answers
from ..coach.explaining import calls_for_counting, marks_of
from ..events import ADVISED, Event
from .mode import Button
from .open_table import OpenTable

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...advice import protocol
    from ...records.store import Record
    from ...table.gestures import Intent
    from .context import Context

# A long line is played faster, so as to take about this long.
WHOLE_LINE_MS, QUICKEST_MS, SLOWEST_MS = 14_000, 260, 700


def resume(context: Context, record: Record) -> None:
    session = Session(record["game"], deal_of(record["game"], record["deal"]), record["moves"])
    Why(context, session, record["link"]).open()


class Why(OpenTable):
    """Of the last move of `played`. It opens on the position before that, and has the address of the mode below."""

    title = "why.ask"
    can_lift_cards = False

    def __init__(self, context: Context, played: Session, link: str = "") -> None:
        super().__init__(context)
        self._played, self.session, self.answers = played.copy(), played.copy(), Answers()
        self._link = link or context.table.mode.link()
        self.found: protocol.Why | None = None
        self._has_failed = self._has_watched = False
        # The position that the move was made from.
        self._before = self.session.cursor = self._first_shown()

    def _first_shown(self) -> int:
        return self._played.cursor - 1

    def open(self) -> None:
        self._context.table.enter(self, over=self._context.table.depth)

    def link(self) -> str:
        return self._link

    def record(self) -> Record:
        played = self._played
        return {"mode": "why", "game": self.game.id, "deal": played.stored, "moves": played.moves, "link": self._link}

    # Asking

    def uncover(self) -> None:
        super().uncover()
        self._rewind()
        self._ask()

    def _ask(self) -> None:
        if not self.found:
            self._has_failed = False
            self._solver.ask({"task": "why"}, self._played, self._heard)
            self.tell(Event(ADVISED))

    def _heard(self, found: protocol.Why | None) -> None:
        self.found, self._has_failed = found, not found
        self._rewind()

    # Showing

    @property
    def _move(self) -> str:
        return "".join(self._played.history[self._before :][:1])

    def _rewind(self) -> None:
        self.go_to(self._before)

    def _arrive(self, event: Event) -> None:
        if self.found:
            self.highlight = marks_of(self.found, self._move if self.session.cursor == self._before else "")

    def _heading(self) -> Phrase:
        move = self.game.describe(self._played.positions[self._before], self._move).under("move")
        return Phrase("why.move", number=self._before + 1, move=move)

    def _waiting(self) -> list[Phrase]:
        return [Phrase("verdict.unloaded" if self._has_failed else "review.pending")]

    def phrases(self) -> list[Phrase]:
        if not self.found:
            return self._waiting()
        if self.session.cursor == self._before:
            return [self._heading()] + told(self.found)
        if not is_about_a_loss(self.found):
            return [Phrase("study.won" if self.position.won else "why.winning")]
        if self.to_play:
            return [Phrase("why.watching")]
        cleared, total = self.game.cleared(self.position) or (0, 0)
        left = tuple([card for card in self.found["cards"] if face_of(card) not in ".".join(self.found["line"])])
        count = total - cleared
        return [Phrase("why.ends", count=count)] + [Phrase("why.never_played", cards=left)] * (0 < len(left) < count)

    def caption(self) -> list[Phrase]:
        return unpacked(self.found["notes"]) if self.found and self.session.cursor == self._before else []

    def buttons(self) -> list[Button]:
        found, is_at_start = self.found, self.session.cursor == self._before
        names = ["again"] * self._has_failed + ["rewind"] * (not is_at_start)
        names += ["watch"] * bool(is_at_start and found and (found["line"] or is_about_a_loss(found)))
        own = [Button("why_" + name, "why." + name, name == "watch" and not self._has_watched) for name in names]
        counting = [Button("count_on", "why.keep_strip")] * calls_for_counting(found, self._context.library.settings)
        return own + counting + self._ways_on(not any(each.is_main for each in own))

    def _ways_on(self, is_main: bool) -> list[Button]:
        return [Button("leave", "puzzle.back", is_main)]

    def actions(self) -> dict[str, Callable[[], object]]:
        return {"why_watch": self._watch, "why_rewind": self._rewind, "why_again": self._ask, "undo": self._rewind}

    def act(self, intent: Intent) -> None:
        """The cards are only to be looked at."""

    def _watch(self) -> None:
        if self.found and self.session.cursor == self._before:
            line, self._has_watched = [self._move] + self.found["line"], True
            pace = max(QUICKEST_MS, min(SLOWEST_MS, WHOLE_LINE_MS // len(line)))
            self.play_out(line, lambda _: pace)
