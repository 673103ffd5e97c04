"""Draws the stock strip beside the board, and the button that switches it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...families.strip import UNSEEN, strip_of
from ...play.events import REFUSED
from ...words import Phrase
from .. import chips
from ..browser import Timer, document, find, listen, refill, set_attribute
from ..markup import button, escape, short_name, tag, text

if TYPE_CHECKING:
    from typing import Any

    from ...families.strip import Shift, Strip
    from ...play.events import Event
    from ...words import Words
    from ..page import Page
    from ..table.attention import Attention

SETTING = "count"
ICON = "M3 9v10M7.5 9v10M12 5h9v14h-9z"
# The most cards in a row under the board, and the most rows beside it.
ACROSS, DOWN = 18, 13
# A short stock's cards are no wider than in a row of so many.
LEAST_ACROSS = 12
CONFIRM_SECONDS = 4
NOWHERE = -1


def _grid(size: int, draw: int) -> str:
    """It has room for the most groups that a stock of this size can make, so that the board keeps its size."""
    groups = (size + 2 * draw - 2) // draw
    rows = max(1, -(-groups // (ACROSS // draw)))
    abreast = max(-(-groups // DOWN), 3 // draw, 1)
    across, down = max(-(-groups // rows), LEAST_ACROSS // draw), max(1, -(-groups // abreast))
    return f"--draw:{draw};--rows:{rows};--across:{across};--abreast:{abreast};--down:{down}"


class StockStrip:
    def __init__(self, page: Page, attention: Attention) -> None:
        self._page, self._attention, self._settings = page, attention, page.dealer.settings
        self._element = document.createElement("section")
        self._element.id, self._element.hidden = "strip", True
        page.view.board.element.after(self._element)
        holder = document.createElement("div")
        holder.innerHTML = button("count", "", picture=ICON, aria_controls="strip")
        self._button = holder.firstChild
        # What the strip was last set up for.
        self._subject: object = None
        self._is_on = self._is_laid_open = False
        self._strip: Strip | None = None
        # The cards that it has room for.
        self._size = 0
        # The place in the strip itself that is being pointed at.
        self._chosen = NOWHERE
        # Most cards look the same after a move, and writing them is most of the work.
        self._written: dict[tuple[object, ...], str] = {}
        self._confirmation, self._confirming = "", Timer(lambda: self._confirm(""))
        page.actions.on("count", self._switch)
        page.actions.on("count_on", self._switch_on)
        page.table.listen(self._heard)
        page.look.listen(self._set_up)
        attention.listen(self._draw)
        for name in ("pointerover", "pointerleave", "pointerup"):
            listen(self._element, name, self._pointed)
        self._set_up()

    def _switch(self) -> None:
        self._settings[SETTING] = not self._settings[SETTING]
        self._page.notices.withdraw("strip.on")
        self._set_up()

    def _switch_on(self) -> None:
        """A mode's panel hides the notices, so there the strip's own key confirms it."""
        page = self._page
        self._settings[SETTING] = True
        page.look.announce()
        if page.table.depth:
            self._confirm(page.look.words("strip.kept"))
            self._confirming.start(CONFIRM_SECONDS * 1000)
        else:
            page.notices.flash([Phrase("strip.on")], seconds=CONFIRM_SECONDS)

    def _confirm(self, words: str) -> None:
        self._confirmation = words
        self._draw()
        self._attention.say(words)

    def _now_subject(self) -> object:
        mode = self._page.table.mode
        return mode, mode.session, mode.extra, getattr(mode, "shows_hidden_cards", False)

    def _heard(self, event: Event) -> None:
        if self._now_subject() != self._subject:
            self._set_up()
        elif self._is_on and event.kind != REFUSED:
            self._show()

    def _set_up(self) -> None:
        mode, words, element = self._page.table.mode, self._page.look.words, self._element
        self._subject, self._written = self._now_subject(), {}
        # The keypad needs the room.
        whole = None if mode.extra == "keypad" else strip_of(mode.game, mode.session.positions[0].standing)
        self._is_laid_open = bool(whole and whole.cards and getattr(mode, "shows_hidden_cards", False))
        is_optional = bool(whole and whole.draw > 1 and not self._is_laid_open)
        self._is_on = self._is_laid_open or (is_optional and self._settings[SETTING])
        self._button.lastChild.textContent = words("strip.button")
        self._button.setAttribute("aria-pressed", "true" if self._is_on else "false")
        if not (is_optional and mode.tools):
            self._button.remove()
        elif not self._button.isConnected:
            find("#tools").firstChild.after(self._button)
        element.hidden = not self._is_on
        set_attribute(find("#table"), "data-strip", "" if self._is_on else None)
        self._attention.askers.pop("strip", None)
        if whole and self._is_on:
            element.className = "single" * (whole.draw == 1) + " high" * self._settings["within_thumb"]
            # A puzzle starts late in its game, and its panel needs the room.
            self._make_room(0 if self._is_laid_open else len(whole.cards), whole.draw)
            element.setAttribute("aria-label", words("strip.title"))
            if whole.draw > 1:
                self._attention.askers["strip"] = self._tops_waste
            self._show()
        else:
            self._strip = None
            refill(element, "")

    def _make_room(self, size: int, draw: int) -> None:
        self._size, self._element.style.cssText = size, _grid(size, draw)

    def _show(self) -> None:
        mode = self._page.table.mode
        self._strip, self._chosen = strip_of(mode.game, mode.position, self._is_laid_open), NOWHERE
        if self._strip and len(self._strip.cards) > self._size:
            self._make_room(len(self._strip.cards), self._strip.draw)
        self._draw()

    def _tops_waste(self, card: str) -> bool:
        strip = self._strip
        return bool(strip and strip.turned and strip.cards[strip.turned - 1] == card)

    def _pointed(self, event: Any) -> None:
        """A mouse chooses by pointing, and a finger by a tap, which a second one takes back."""
        is_touch = event.pointerType == "touch"
        if is_touch == (event.type == "pointerup"):
            card = event.target.closest('[data-reach="yes"]')
            place = int(card.getAttribute("data-place")) if card else NOWHERE
            place = NOWHERE if is_touch and place == self._chosen else place
            if place != self._chosen:
                self._chosen = place
                self._draw()

    def _shift(self, strip: Strip) -> Shift | None:
        """Of the card that the player asks about, or else that the mode's next move takes from the waste."""
        mode = self._page.table.mode
        if strip.draw == 1:
            return None
        if self._chosen != NOWHERE:
            return strip.taking(self._chosen)
        cards = [self._attention.card]
        if self._is_laid_open and mode.highlight and mode.highlight.moves:
            cards += mode.game.describe(mode.position, mode.highlight.moves[0]).details.get("card", ())
        if not any(map(self._tops_waste, cards)):
            return None
        shift = strip.taking(strip.turned - 1)
        if mode.highlight and mode.highlight.blamed and not self._attention.card:
            # Any other gain or loss would distract from the card that is being explained.
            shift.gained, shift.lost = [], [at for at in shift.lost if strip.cards[at] in mode.highlight.blamed]
            return shift if shift.lost else None
        return shift

    def _draw(self) -> None:
        strip, mode = self._strip, self._page.table.mode
        if not strip:
            return
        words, shift, html = self._page.look.words.showing(mode.faces), self._shift(strip), []
        marks = dict.fromkeys(mode.highlight.named if mode.highlight else (), " named")
        marks.update(dict.fromkeys(mode.highlight.blamed if mode.highlight else (), " blamed"))
        for group in strip.groups():
            cards = ""
            for place in group:
                card, state = strip.cards[place], _state(strip, shift, place, place == group[-1])
                key = (mode.faces.get(card, card)[:2], place, strip.reaches(place), state, marks.get(card, ""))
                if key not in self._written:
                    self._written[key] = _card(words, *key)
                cards += self._written[key]
            side = "waste" if group[0] < strip.turned else "stock"
            is_here = group[0] == strip.turned or group[-1] + 1 == strip.turned == len(strip.cards)
            html.append(tag("div", cards, side + " here" * is_here, role="group", aria_label=words("strip." + side)))
        caption = text("b", self._confirmation) if self._confirmation else _key(words, strip, shift)
        refill(self._element, tag("div", html) + tag("p", caption, aria_hidden="true"))
        if shift:
            self._attention.say(words.sentences(_told(strip, shift)))


def _state(strip: Strip, shift: Shift | None, place: int, ends_group: bool) -> str:
    """A card's class, which also ends the key of its label."""
    if shift:
        if place == shift.taken:
            return "taken"
        if place in shift.reached:
            return "gained" if place in shift.gained else "up"
        return "dropped" if place in shift.lost else "missed"
    if place == strip.turned - 1:
        return "top"
    return "missed" if not strip.reaches(place) else "up" if ends_group else "later"


def _card(words: Words, face: str, place: int, is_in_reach: bool, state: str, mark: str) -> str:
    return tag(
        "span",
        text("b", "?" if face == UNSEEN else short_name(face[0])),
        state + mark,
        role="img",
        aria_label=words("strip.card." + state, card=words("strip.unseen") if face == UNSEEN else words.card(face)),
        data_stock_card=face,
        data_reach="yes" if is_in_reach else "no",
        data_place=place,
        data_suit=face[1] if face[1] in "CDHS" else None,
    )


def _heading(strip: Strip, shift: Shift) -> Phrase:
    card = strip.cards[shift.taken]
    if not shift.has_next_pass:
        return Phrase("strip.last_pass")
    return Phrase("strip.taking_unseen") if card == UNSEEN else Phrase("strip.taking", card=(card,))


def _key(words: Words, strip: Strip, shift: Shift | None) -> str:
    """A line that says what is shown, and one that explains the marks."""
    if shift:
        heading = chips.sentences(words, [_heading(strip, shift)])
        marks = ["gained"] * bool(shift.gained) + ["dropped"] * bool(shift.lost)
        marks = marks or ["same"] * shift.has_next_pass
    elif strip.draw == 1:
        stock = tag("span", tag("i", look="here") + escape(words("strip.in_order")))
        return tag("small", text("span", words("strip.waste")) * bool(strip.turned) + stock)
    else:
        can_try = strip.turned and strip.turnovers_left
        heading = escape(words("strip.try" if can_try else "strip.groups" if strip.cards else "strip.empty"))
        has_later = any(place >= strip.turned and place not in strip.this_pass for place in strip.next_pass)
        marks = (["up", "missed"] + ["later"] * has_later + ["here"]) * bool(strip.cards)
    legend = [tag("span", tag("i", look=mark) + escape(words("strip.key." + mark))) for mark in marks]
    return tag("span", heading) + tag("small", legend)


def _told(strip: Strip, shift: Shift) -> list[Phrase]:
    changes = [("gained", shift.gained), ("dropped", shift.lost)]
    said = [
        Phrase("strip.told." + name, cards=tuple([strip.cards[place] for place in places]))
        for name, places in changes
        if places
    ]
    return [_heading(strip, shift)] + (said or [Phrase("strip.key.same")] * shift.has_next_pass)
