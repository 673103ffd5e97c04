"""Entering cards: by a rank and a suit, on screen or from the keyboard."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ...boards.board import STOCK, UNKNOWN, WASTE
from ...cards.faces import RANKS
from ...play.events import ADVISED
from ...play.study.draft import Draft
from ...play.study.entry import Entry, suit_letters
from ...play.study.mock_up import shown_face
from ...words import Phrase
from ..browser import callback, find, js_value, listen, refill
from ..markup import SYMBOLS, button, escape, short_name, tag, text
from ..outsiders import is_for_owner

if TYPE_CHECKING:
    from typing import Any

    from ...play.modes.board import BoardMode
    from ...play.modes.editor import Editor
    from ...words import Words
    from ..page import Page

# Each with what it does, its picture and its keys.
EDITS = {
    "add": (Draft.select_end, "M12 5v14M5 12h14", ("+",)),
    "insert": (Draft.insert, "M7 8v8M3 12h8M15 5h6v14h-6z", ("i", "insert")),
    "remove": (Draft.remove, "M5 12h14", ("-", "delete")),
    "flip": (Draft.flip, "M8 4h8l2 2v12l-2 2H8l-2-2V6zM7 19 17 5M10 20l8-11M6 15l8-11", ("f",)),
    "next": (Draft.next_pile, "M4 12h12m-5-5 5 5-5 5M20 5v14", (",", ";", "/")),
}
# An endless stock has either been gone through or not.
ENDLESS_CHOICES = 2
CENTRED = {"inline": "center", "block": "nearest"}


def _key(action: str, value: str, html: str, label: str, look: str, is_pressed: bool) -> str:
    return button(action, "", value, look, html=html, aria_label=label, aria_pressed=str(is_pressed).lower())


class Extra:
    _mode: Any

    def __init__(self, page: Page) -> None:
        self._page = page
        self._entry = Entry(lambda card: self._mode.put(card), lambda: self._mode.say([Phrase("study.rank_first")]))
        page.actions.on_value("study_key", self._press)
        page.actions.on_value("study_edit", lambda name: self._mode.change(EDITS[name][0]))
        page.actions.on_value(
            "study_card", lambda at: self._mode.change(lambda draft: draft.select((draft.place[0], int(at))))
        )
        page.table.listen(self._heard)
        listen(find("#panel"), "change", self._chose)
        # Before the game's own keys, some of which are these.
        js.window.addEventListener("keydown", callback(self._key), True)

    def _heard(self, event: Any) -> None:
        if event.kind != ADVISED and self._entry.rank:
            self._entry.forget()
            self._page.table.mode.say(self._page.table.mode.remark)

    def _chose(self, event: Any) -> None:
        name, value = event.target.name, event.target.value
        if event.target.tagName == "SELECT":
            self._mode.change(
                lambda draft: draft.set_base(value) if name == "base" else draft.set_turnovers(int(value))
            )

    def _press(self, key: str) -> None:
        self._entry.press(self._mode.desk.draft.form, key)
        self._show_rank()

    def _show_rank(self) -> None:
        if self._entry.rank:
            self._mode.say([])

    def _key(self, event: Any) -> None:
        if self._page.table.mode.extra != "keypad" or not hasattr(event, "key") or is_for_owner(event):
            return
        if event.ctrlKey or event.metaKey or event.altKey or find("#dialog").open or event.target.tagName == "SELECT":
            return
        if self._type(event.key):
            event.preventDefault()
            event.stopPropagation()

    def _type(self, typed: str) -> bool:
        """Returns whether the key is the editor's."""
        mode, key = self._mode, typed.lower()
        edits = [edit for edit, _, keys in EDITS.values() if key in keys and mode.is_editor]
        if self._entry.type(mode.desk.draft.form, typed, suit_letters(self._page.look.words)):
            self._show_rank()
        elif key in ("backspace", "escape") and self._entry.rank:
            self._entry.forget()
            mode.say([])
        elif key == "backspace" and mode.is_editor:
            mode.undo()
        elif edits:
            mode.change(edits[0])
        else:
            return False
        return True

    def show(self, mode: BoardMode, words: Words, above: Any, below: Any) -> None:
        self._mode, view = mode, self._page.view
        html = self._keys(mode.desk.draft, words) + (_edits(mode.desk.draft, words) if mode.is_editor else "")
        refill(below, tag("div", html, "keys", role="group", aria_label=words("study.keys")))
        refill(above, _strip(self._mode, words) if mode.is_editor else "")
        if chosen := above.querySelector('[aria-pressed="true"]'):
            chosen.scrollIntoView(js_value(CENTRED))
        if mode.chosen in view.board.elements and mode.chosen != view.focus.stop:
            view.focus.point_at(mode.chosen)

    def _keys(self, draft: Draft, words: Words) -> str:
        rank, letters, left = self._entry.rank, suit_letters(words), draft.form.tally(draft.board)[0]

        def key(value: str, shown: str, label: str, is_left: bool) -> str:
            looks = "used" * (not is_left) + " red" * (value in ("D", "H"))
            return _key(
                "study_key", value, shown, label if is_left else words("study.used", card=label), looks, value == rank
            )

        html = [
            key(each, short_name(each), words("rank." + each), any(face[0] == each for face in left)) for each in RANKS
        ]
        html.append(key(UNKNOWN, "?", words("rank.unknown"), True))
        for each in draft.form.suits if draft.form.needs_suits else []:
            is_left = any(face.endswith(rank + each) for face in left)
            html.append(key(each, SYMBOLS[each] + text("kbd", letters[each]), words("suit." + each), is_left))
        return "".join(html)


def _edits(draft: Draft, words: Words) -> str:
    usable = [("add", draft.can_add), ("insert", draft.can_insert), ("remove", bool(draft.board[draft.place[0]]))]
    html = []
    for name, is_usable in usable + [("flip", draft.can_flip)] * bool(draft.form.face_down) + [("next", True)]:
        label, state = words("study." + name), str(not is_usable).lower()
        html.append(button("study_edit", label, name, "bare", EDITS[name][1], title=label, aria_disabled=state))
    return "".join(html)


def _strip(mode: Editor, words: Words) -> str:
    """The cards of a pile that does not show them all, and what else belongs with the chosen pile."""
    draft, html = mode.desk.draft, []
    form, board, (pile, chosen) = draft.form, draft.board, draft.place

    def select(name: str, values: list[str], now: str) -> str:
        options = [
            text("option", short_name(value) if name == "base" else value, value=value, selected=value == now)
            for value in values
        ]
        return tag("label", escape(words("study." + name)) + " " + tag("select", "".join(options), name=name))

    if pile in (STOCK, WASTE) and form.most_turnovers:
        choices = max(ENDLESS_CHOICES, board.turnovers + 1) if form.has_endless_stock else form.most_turnovers + 1
        html.append(select("turnovers", [str(count) for count in range(choices)], str(board.turnovers)))
    if form.has_base and draft.is_built_up(pile) and board.base:
        html.append(select("base", list(RANKS), board.base))
    for index, card in enumerate(
        board[pile] + [""] * (chosen == len(board[pile])) if mode.mock_up.is_stack(pile) else []
    ):
        face = shown_face(card) if card else "--"
        label, shown = words("study.place", place=words.card(face), number=index + 1), short_name(face) if card else "+"
        html.append(_key("study_card", str(index), shown, label, "red" * (face[1] in "DH"), index == chosen))
    return "".join(html)
