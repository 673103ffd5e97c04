"""Entering cards: by a rank and a suit, on screen or from the keyboard."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ...boards.board import SHAPE, STOCK, UNKNOWN, WASTE
from ...boards.writing import place_name
from ...cards.faces import RANKS
from ...play.events import ADVISED
from ...play.study.draft import Draft
from ...play.study.entry import Entry, suit_letters
from ...play.study.mock_up import shown_face
from ...words import Phrase
from ..browser import callback, escape, find, js_value, listen
from ..markup import button
from ..outsiders import is_for_owner
from .parts import SYMBOLS, panel_as, refill, set_text, short_name

if TYPE_CHECKING:
    from typing import Any

    from ...play.study.study import Study
    from ..actions import Actions
    from ..look import Look
    from ..table.view import TableView

# Each with its picture and its keys.
EDITS = (
    ("add", "M12 5v14M5 12h14", ("+",)),
    ("insert", "M7 8v8M3 12h8M15 5h6v14h-6z", ("i", "insert")),
    ("remove", "M5 12h14", ("-", "delete")),
    (
        "flip",
        "M8 4h8a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM7 19 17 5M10 20l8-11M6 15l8-11",
        ("f",),
    ),
    ("next", "M4 12h12m-5-5 5 5-5 5M20 5v14", (",", ";", "/")),
)
CHANGES = {
    "add": Draft.select_end,
    "insert": Draft.insert,
    "remove": Draft.remove,
    "flip": Draft.flip,
    "next": Draft.next_pile,
}
# An endless stock has either been gone through or not.
ENDLESS_CHOICES = 2
CENTRED = {"inline": "center", "block": "nearest"}


class Keypad:
    def __init__(self, study: Study, look: Look, actions: Actions, view: TableView) -> None:
        self._study = study
        self._look = look
        self._view = view
        self._entry = entry = Entry(study.put, lambda: study.say(Phrase("study.rank_first")))
        study.listen(lambda event: None if event.kind == ADVISED and not study.remark else entry.forget())
        actions.on_value("study_key", self._press)
        actions.on_value("study_edit", lambda name: study.change(CHANGES[name]))
        actions.on_value(
            "study_card", lambda index: study.change(lambda draft: draft.select((draft.place[0], int(index))))
        )
        actions.on("study_fill", lambda: study.change(Draft.fill_stock))
        listen(find("#study"), "change", self._chose)
        # Before the game's own keys, some of which are these.
        js.window.addEventListener("keydown", callback(self._key), True)

    def _chose(self, event: Any) -> None:
        name, value = event.target.name, event.target.value
        self._study.change(lambda draft: draft.set_base(value) if name == "base" else draft.set_turnovers(int(value)))

    def _press(self, key: str) -> None:
        self._entry.press(self._study.draft.form, key)
        self._show_rank()

    def _show_rank(self) -> None:
        if self._entry.rank:
            self._study.say(None)

    def _key(self, event: Any) -> None:
        study = self._study
        if not (study.is_open and study.takes_cards) or not hasattr(event, "key") or is_for_owner(event):
            return
        if event.ctrlKey or event.metaKey or event.altKey or find("#dialog").open or event.target.tagName == "SELECT":
            return
        if self._type(event.key):
            event.preventDefault()
            event.stopPropagation()

    def _type(self, typed: str) -> bool:
        """Returns whether the key is the editor's."""
        study, key = self._study, typed.lower()
        edits = [name for name, _, keys in EDITS if key in keys and not study.exploring]
        if self._entry.type(study.draft.form, typed, suit_letters(self._look.words)):
            self._show_rank()
        elif key in ("backspace", "escape") and self._entry.rank:
            self._entry.forget()
            self.show()
        elif key == "backspace" and not study.exploring:
            study.undo()
        elif edits:
            study.change(CHANGES[edits[0]])
        else:
            return False
        return True

    def show(self) -> None:
        study, words = self._study, self._look.words
        panel = panel_as(
            "keypad " + words.language,
            '<div class="strip" role="group"></div><div class="status"><p role="status"></p><div></div></div>'
            + f'<div class="keys" role="group" aria-label="{escape(words("study.keys"))}"></div>',
        )
        set_text(panel.querySelector("p"), self._status())
        refill(panel.querySelector(".status div"), self._buttons())
        refill(panel.querySelector(".keys"), self._keys())
        strip = panel.querySelector(".strip")
        refill(strip, "" if study.exploring else self._strip())
        if chosen := strip.querySelector('[aria-pressed="true"]'):
            chosen.scrollIntoView(js_value(CENTRED))
        self._point_at(study.chosen)

    def _point_at(self, stop: str) -> None:
        view = self._view
        if stop in view.board.elements and stop != view.focus.stop:
            view.focus.point_at(stop)

    def _status(self) -> str:
        study, words = self._study, self._look.words
        if study.remark:
            return words.say(study.remark)
        if study.exploring:
            return words.sentences(study.exploring.notes + [study.naming.question(study.exploring)])
        draft = study.draft
        pile, index = draft.place
        place, shape = place_name(draft.form, draft.place).under("study"), draft.form.shape
        if shape and pile == SHAPE:
            index = shape.row[index] if draft.form.order else index - shape.row.index(shape.row[index])
        told = place if draft.is_built_up(pile) else Phrase("study.place", place=place, number=index + 1)
        return words.say(told) + ". " + words.say(draft.summary())

    def _buttons(self) -> str:
        study, words = self._study, self._look.words
        if study.exploring and study.naming.is_correcting:
            return button("study_revise", words("study.first_board")) + button(
                "study_solve", words("study.done"), look="primary"
            )
        if study.exploring:
            return button("study_key", words("study.skip"), UNKNOWN) + button("study_revise", words("study.edit"))
        filling = button("study_fill", words("study.fill")) if study.draft.room_in_stock() else ""
        return filling or button("study_solve", words("study.solve"), look="primary")

    def _keys(self) -> str:
        study, words = self._study, self._look.words
        draft, rank, letters = study.draft, self._entry.rank, suit_letters(words)
        left = draft.form.tally(draft.board)[0]

        def key(value: str, shown: str, label: str, is_left: bool, is_pressed: bool) -> str:
            name = label if is_left else words("study.used", card=label)
            looks = "used" * (not is_left) + " red" * (value in ("D", "H"))
            state = f'aria-label="{escape(name)}" aria-pressed="{"true" if is_pressed else "false"}"'
            return f'<button type="button" data-do="study_key" value="{value}" class="{looks}" {state}>{shown}</button>'

        html = [
            key(
                each,
                short_name(each),
                words("rank." + each),
                any(face[0] == each for face in left),
                each == rank,
            )
            for each in RANKS
        ]
        html.append(key(UNKNOWN, "?", words("rank.unknown"), True, False))
        for each in draft.form.suits if draft.form.needs_suits else []:
            is_left = any(face.endswith(rank + each) for face in left)
            shown = SYMBOLS[each] + f"<kbd>{escape(letters[each])}</kbd>"
            html.append(key(each, shown, words("suit." + each), is_left, False))
        usable = {
            "add": draft.can_add,
            "insert": draft.can_insert,
            "remove": bool(draft.board[draft.place[0]]),
            "flip": draft.can_flip,
            "next": True,
        }
        for name, picture, _ in [] if study.exploring else EDITS:
            if name != "flip" or draft.form.face_down:
                edit = button("study_edit", words("study." + name), name, "bare", picture)
                state = (
                    f' title="{escape(words("study." + name))}" aria-disabled="{"false" if usable[name] else "true"}"'
                )
                html.append(edit.replace(">", state + ">", 1))
        return "".join(html)

    def _strip(self) -> str:
        """The cards of a pile that does not show them all, and what else belongs with the chosen pile."""
        study, words = self._study, self._look.words
        draft, html = study.draft, []
        form, (pile, chosen) = draft.form, draft.place
        if pile in (STOCK, WASTE) and form.most_turnovers:
            counts = range(
                max(ENDLESS_CHOICES, draft.board.turnovers + 1) if form.has_endless_stock else form.most_turnovers + 1
            )
            html.append(
                self._select("turnovers", [(str(count), str(count)) for count in counts], str(draft.board.turnovers))
            )
        if form.has_base and draft.is_built_up(pile) and draft.board.base:
            html.append(self._select("base", [(rank, short_name(rank)) for rank in RANKS], draft.board.base))
        cards = draft.board[pile] + [""] * (chosen == len(draft.board[pile])) if study.is_in_stack else []
        for index, card in enumerate(cards):
            face = shown_face(card) if card else "--"
            label = words("study.place", place=words.card(face), number=index + 1)
            state = f'aria-label="{escape(label)}" aria-pressed="{"true" if index == chosen else "false"}"'
            look = "red" * (face[1] in "DH")
            html.append(
                f'<button type="button" data-do="study_card" value="{index}" class="{look}" {state}>'
                + f"{short_name(face) if card else '+'}</button>"
            )
        return "".join(html)

    def _select(self, name: str, options: list[tuple[str, str]], chosen: str) -> str:
        html = [f'<option value="{value}"{" selected" * (value == chosen)}>{text}</option>' for value, text in options]
        return (
            f'<label>{escape(self._look.words("study." + name))} <select name="{name}">{"".join(html)}</select></label>'
        )
