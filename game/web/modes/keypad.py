"""Entering cards: by a tap on a grid of them, or from the keyboard."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ...boards.board import STOCK, UNKNOWN, WASTE
from ...cards.faces import RANKS
from ...play.events import ADVISED
from ...play.study.draft import Draft
from ...play.study.entry import Entry, likely_cards, suit_letters
from ...play.study.mock_up import shown_face
from ...words import Phrase
from ..browser import callback, find, focus, js_value, listen, refill
from ..markup import SYMBOLS, button, escape, short_name, tag, text
from ..outsiders import is_for_owner

if TYPE_CHECKING:
    from typing import Any

    from ...boards.form import Form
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
# The grid's rows, whose colours alternate so that a finger that strays is noticed.
ROWS = "SHCD"
MOST_LIKELY = 2
# How far each key goes in the grid, in rows and in columns.
STEPS = {"ArrowLeft": (0, -1), "ArrowRight": (0, 1), "ArrowUp": (-1, 0), "ArrowDown": (1, 0)}
STEPS.update(Home=(0, -len(RANKS)), End=(0, len(RANKS)))


def _rows(form: Form) -> list[list[str]]:
    """A key keeps its place whatever has been entered."""
    if form.needs_suits:
        return [[rank + suit for rank in RANKS] for suit in ROWS if suit in form.suits]
    keys = list(RANKS) + [UNKNOWN]
    return [keys[: len(keys) // 2], keys[len(keys) // 2 :]]


def _name(value: str, words: Words) -> str:
    return words("rank.unknown") if value == UNKNOWN else words.card(value) if value[1:] else words("rank." + value)


def _card_key(action: str, value: str, label: str, look: str = "", **attributes: Any) -> str:
    html = short_name(value[0]) + (tag("i", SYMBOLS[value[1]]) if value[1:] in SYMBOLS else "")
    look = "face " + look + " red" * (value[1:] in ("D", "H"))
    return button(action, "", value, look, html=html, aria_label=label, **attributes)


class Extra:
    _mode: Any

    def __init__(self, page: Page) -> None:
        self._page = page
        self._entry = Entry(lambda card: self._mode.put(card), lambda: self._mode.say([Phrase("study.rank_first")]))
        # The grid's one stop for the Tab key; and its cells' HTML, since few change from one card to the next.
        self._stop = ""
        self._cells: dict[tuple[str, str, str, bool], str] = {}
        page.actions.on_value("study_key", self._press_in_grid)
        page.actions.on_value("study_offer", self._press)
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

    def _press_in_grid(self, key: str) -> None:
        self._stop = key
        self._press(key)

    def _press(self, key: str) -> None:
        self._entry.press(self._mode.desk.draft.form, key)

    def _show_rank(self) -> None:
        if self._entry.rank:
            self._mode.say([])

    def _key(self, event: Any) -> None:
        if self._page.table.mode.extra != "keypad" or not hasattr(event, "key") or is_for_owner(event):
            return
        if event.ctrlKey or event.metaKey or event.altKey or find("#dialog").open or event.target.tagName == "SELECT":
            return
        if self._step(event) or self._type(event.key):
            event.preventDefault()
            event.stopPropagation()

    def _step(self, event: Any) -> bool:
        """Returns whether the key moves the focus within the grid."""
        if event.key not in STEPS or event.target.getAttribute("data-do") != "study_key":
            return False
        rows, value, (down, across) = _rows(self._mode.desk.draft.form), event.target.value, STEPS[event.key]
        at = [value in row for row in rows].index(True)
        row = rows[max(0, min(at + down, len(rows) - 1))]
        self._stop = row[max(0, min(rows[at].index(value) + across, len(row) - 1))]
        self._show_keys(self._page.look.words, find("#panel .below"))
        focus(find('#panel .pack [tabindex="0"]'))
        return True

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
        self._show_keys(words, below)
        refill(above, _strip(self._mode, words) if mode.is_editor else "")
        if chosen := above.querySelector('[aria-pressed="true"]'):
            chosen.scrollIntoView(js_value(CENTRED))
        if mode.chosen in view.board.elements and mode.chosen != view.focus.stop:
            view.focus.point_at(mode.chosen)

    def _show_keys(self, words: Words, below: Any) -> None:
        mode, draft = self._mode, self._mode.desk.draft
        form, left = draft.form, draft.form.tally(draft.board)[0]
        likely = likely_cards(draft, left) if mode.is_editor else []
        if not form.needs_suits:
            left, likely = [face[0] for face in left] + [UNKNOWN], [face[0] for face in likely]
        row = ""
        if mode.is_editor:
            offers = [_card_key("study_offer", each, _name(each, words)) for each in likely[:MOST_LIKELY]]
            row = tag("div", offers, "likely", role="group", aria_label=words("study.likely"))
        # A card that has turned up has a button for this already.
        if form.needs_suits and (mode.is_editor or mode.naming.is_correcting):
            row += _card_key("study_offer", UNKNOWN, _name(UNKNOWN, words))
        row += _edits(draft, words) if mode.is_editor else ""
        html = tag("div", row, "edits") + self._grid(form, left, likely, words) + _letters(form, words)
        refill(below, tag("div", html, "keys"))

    def _grid(self, form: Form, left: list[str], likely: list[str], words: Words) -> str:
        rows = _rows(form)
        stop = self._stop if any(self._stop in row for row in rows) else rows[0][0]

        def cell(value: str) -> str:
            look = "used" if value not in left else "fits" * (value in likely)
            look += " waiting" * (value[0] == self._entry.rank)
            state = (words.language, value, look, value == stop)
            if state not in self._cells:
                label = _name(value, words) if value in left else words("study.used", card=_name(value, words))
                key = _card_key("study_key", value, label, look, tabindex=0 if value == stop else -1)
                self._cells[state] = tag("div", key, role="gridcell")
            return self._cells[state]

        html = [tag("div", [cell(value) for value in row], role="row") for row in rows]
        look = "pack" + " ranks" * (not form.needs_suits)
        return tag("div", html, look, role="grid", aria_label=words("study.keys"))


def _letters(form: Form, words: Words) -> str:
    """What is typed for each suit."""
    letters = suit_letters(words)
    pairs = [
        tag("span", SYMBOLS[suit] + text("kbd", letters[suit]), title=words("suit." + suit)) for suit in form.suits
    ]
    return tag("div", pairs, "letters") * form.needs_suits


def _edits(draft: Draft, words: Words) -> str:
    usable = [("add", draft.can_add), ("insert", draft.can_insert), ("remove", bool(draft.board[draft.place[0]]))]
    html = []
    for name, is_usable in usable + [("flip", draft.can_flip)] * bool(draft.form.face_down) + [("next", True)]:
        label, title, state = words("study.key." + name), words("study." + name), str(not is_usable).lower()
        html.append(button("study_edit", label, name, "", EDITS[name][1], title=title, aria_disabled=state))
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
        look, state = "face" + " red" * (face[1] in "DH"), str(index == chosen).lower()
        html.append(button("study_card", "", str(index), look, html=shown, aria_label=label, aria_pressed=state))
    return "".join(html)
