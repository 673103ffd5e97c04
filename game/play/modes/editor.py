"""Entering a board, card by card."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...boards.board import SHAPE, STOCK
from ...boards.writing import place_name
from ...families.session import Session
from ...words import Phrase
from ..coach.answers import Answers
from ..events import SHOWN, Event
from ..study.draft import Draft
from ..study.mock_up import MockUp
from .board import BoardMode
from .mode import Button

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...table.gestures import Intent
    from ...table.scene import Room, Scene


class Editor(BoardMode):
    extra = "keypad"
    is_editor = True
    status = "playing"
    answers = Answers()

    def uncover(self) -> None:
        self.desk.history.lift_moves()
        self.is_covered = False
        self._lay_out()

    def _lay_out(self) -> None:
        draft = self.desk.draft
        self.mock_up = mock_up = MockUp(draft)
        self.session = Session(draft.game, mock_up.position, is_mock_up=True)
        self.faces, self.chosen, self.remark = mock_up.faces, mock_up.stop_for(draft.place), []
        self.tell(Event(SHOWN))

    def link(self) -> str:
        return "game=" + self.desk.draft.game + "&solver=1"

    def arrange(self, room: Room) -> Scene:
        return self.mock_up.scene(room)

    def phrases(self) -> list[Phrase]:
        draft = self.desk.draft
        pile, index = draft.place
        place, shape = place_name(draft.form, draft.place).under("study"), draft.form.shape
        if shape and pile == SHAPE:
            index = shape.row[index] if draft.form.order else index - shape.row.index(shape.row[index])
        told = place if draft.is_built_up(pile) else Phrase("study.place", place=place, number=index + 1)
        return self.remark or self._about_picture() or [Phrase("format.sentence", text=told), draft.summary()]

    def _about_picture(self) -> list[Phrase]:
        """Until the player has changed the board and checked every marked card."""
        seen, draft, count = self.desk.seen, self.desk.draft, len(self.desk.doubts())
        if not seen or ((seen.age or not seen.has_picture) and not count):
            return []
        said = [Phrase("study.picture_gone")] * (not seen.has_picture)
        said += [Phrase("study.check", count=count)] * bool(count)
        said += [Phrase("study.unplaced", count=seen.unplaced)] * bool(seen.unplaced)
        if trouble := draft.trouble():
            is_plain = draft.summary().key in ("study.doubled", "study.short")
            said += [Phrase("study.impossible"), draft.summary() if is_plain else trouble]
        said = said or [Phrase("study.compare")]
        if seen.age or seen.needs_keys or not seen.has_picture:
            return said
        return [Phrase("study.read_as", game=Phrase("game." + draft.game))] + said + self._counts_to_check()

    def _counts_to_check(self) -> list[Phrase]:
        """These are never marked, and a picture cannot show them all."""
        draft = self.desk.draft
        counts = ["stock"] * (STOCK in draft.form.piles) + ["backs"] * any(draft.board.hidden.values())
        return [Phrase("study.count_" + "_".join(counts))] if counts else []

    def doubtful(self) -> list[str]:
        doubts = self.desk.doubts()
        return [name for name, place in self.mock_up.places.items() if place in doubts]

    def choose_reading(self, card: str) -> None:
        """For the chosen place, where it confirms or corrects what was read. The next doubtful card is chosen then."""
        draft, seen = self.desk.draft.copy(), self.desk.seen
        sighting, place, is_swapped = seen and seen.at(draft), draft.place, False
        if not (seen and sighting):
            return
        if card == seen.standing(draft):
            sighting.is_doubtful = False
        elif draft.is_built_up(place[0]):
            draft.put(card)
        elif not (is_swapped := card not in draft.form.tally(draft.board)[0] and draft.swap_for(place, card)):
            draft.name(place, card)
        for following in seen.doubts(draft)[:1]:
            draft.select(following)
        self.desk.change_to(draft)
        self._lay_out()
        if is_swapped:
            self.say([Phrase("study.swapped")] + self._about_picture())

    def buttons(self) -> list[Button]:
        has_room = self.desk.draft.room_in_stock()
        main = Button("study_fill", "study.fill") if has_room else Button("study_solve", "study.solve", True)
        seen = self.desk.seen
        if seen and seen.needs_keys:
            return [Button("study_no_keys", "study.to_picture" if seen.has_picture else "study.done"), main]
        return [Button("study_keys", "study.edit")] * bool(seen) + [main]

    def _show_keys(self, are_needed: bool = True) -> None:
        if self.desk.seen:
            self.desk.seen.needs_keys = are_needed
            self.say(self.remark)

    def actions(self) -> dict[str, Callable[[], object]]:
        own = dict(super().actions(), study_keys=self._show_keys, study_no_keys=lambda: self._show_keys(False))
        return dict(own, study_solve=self.solve, study_fill=lambda: self.change(Draft.fill_stock))

    def change(self, edit: Callable[[Draft], object]) -> None:
        draft = self.desk.draft.copy()
        edit(draft)
        self.desk.change_to(draft)
        self._lay_out()

    def put(self, card: str) -> None:
        draft, seen = self.desk.draft, self.desk.seen
        if seen and draft.place in self.desk.doubts() and card == seen.standing(draft):
            self.choose_reading(card)
        else:
            self.change(lambda draft: draft.put(card))

    def act(self, intent: Intent) -> None:
        place = self.mock_up.places.get(intent.name)
        if place or intent.name in self.desk.draft.form.piles:
            self.change(lambda draft: draft.select(place) if place else draft.open_pile(intent.name))
            if self.desk.seen and not self.desk.seen.at(self.desk.draft):
                self._show_keys()

    @property
    def can_undo(self) -> bool:
        return self.desk.history.can_go(-1)

    @property
    def can_redo(self) -> bool:
        return self.desk.history.can_go(1)

    def undo(self) -> None:
        self._step_by(-1)

    def redo(self) -> None:
        self._step_by(1)
