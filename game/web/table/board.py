"""Draws a scene with an element for each card, changing only what differs from the last one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards.faces import face_of
from ...table.captions import caption_shifts, caption_size
from .. import markup
from ..browser import Timer, document, find, js_value, prefers_stillness, set_attribute

if TYPE_CHECKING:
    from typing import Any

    from ...table.scene import Box, Pile, Scene, Spot
    from ...words import Words

# How cards get to their places: within one game, and when another comes to the table.
GLIDE, JUMP = "glide", "jump"
DEAL, RESUME = "deal", "resume"
GLIDE_MS = 260
DEAL_STEP_MS = 9
FLIGHT_STEP_MS = 45
IN_FLIGHT = 100
IN_HAND = 400
# From this width, number cards show all their pips.
LARGE_CARD = 76
SHAKE = js_value({"transform": [f"translateX({shift}px)" for shift in (0, -7, 6, -4, 2, 0)]})
# A dropped card sheds the drag's offset just as its glide in table.css goes.
SETTLE = js_value({"duration": 220, "easing": "cubic-bezier(.2, .7, .3, 1)"})


def _box_style(box: Box) -> str:
    return f"left:{int(box.x)}px;top:{int(box.y)}px;width:{int(box.width)}px;height:{int(box.height)}px"


class Drawn:
    """What an element was last given, so that only what differs is set again."""

    place: object = None
    look: object = None
    label: object = None
    up: object = None
    pile: object = None
    face = ""


class Board:
    scene: Scene
    words: Words

    def __init__(self) -> None:
        self.element = find("#board")
        # Measured before the page is filled, while that needs no layout.
        self.room = self.measure()
        self.element.innerHTML = "".join([markup.tag("div", id=name) for name in ("piles", "cards", "targets")])
        self.elements: dict[str, Any] = {}
        self.cards: list[str] = []
        # The cards that are shown with another face than their own.
        self.faces: dict[str, str] = {}
        self._targets: list[Any] = []
        self._lit: list[str] = []
        self._pile_names: list[str] = []
        self._drawn: dict[str, Drawn] = {}
        self._spots: dict[str, Spot] = {}
        self._piles: dict[str, Pile] = {}
        self._carried: list[tuple[Any, Any]] = []
        self._offset: Any = None
        self._accents: dict[str, str] = {}
        self._marks = False
        self._raised: list[str] = []
        self._landing = Timer(self._land)
        self._dealing = Timer(lambda: self._set_motion(GLIDE))
        self._motion = ""
        self._deals = 0
        self._size = (0, 0)
        self._pen: Any = None
        self._has_new_captions = False

    def measure(self) -> tuple[int, int]:
        return self.element.clientWidth, self.element.clientHeight

    def set_words(self, words: Words) -> None:
        self.words = words
        for drawn in self._drawn.values():
            drawn.label = drawn.look = None
        find("#board-help").textContent = words("board.help")

    def _set_motion(self, motion: str) -> None:
        if motion == DEAL:
            # Two names for one animation, so that a second deal starts it afresh.
            self._deals += 1
            motion += str(self._deals % 2)
            self._dealing.start(len(self.cards) * DEAL_STEP_MS + 2 * GLIDE_MS)
        if motion != self._motion:
            self._motion = motion
            self.element.setAttribute("data-motion", motion)

    def draw(self, scene: Scene, motion: str, marks: bool, flights: list[str]) -> int:
        """The cards in `flights` leave one after another. Returns how long they take, in milliseconds."""
        remarked = set(scene.choices) | set(self.scene.choices) if marks and self._spots else set()
        self.scene, self._marks = scene, marks
        if motion != GLIDE:
            self._make_cards(scene)
            self._make_piles(scene)
        self._set_motion(motion)
        for name, pile in scene.piles.items():
            if motion != GLIDE or pile is not self._piles[name]:
                self._draw_pile(name, pile)
        self._piles = scene.piles
        if motion != GLIDE or self._has_new_captions:
            self._place_captions()
        if (scene.width, scene.height) != self._size or motion == DEAL:
            self._size, home = (scene.width, scene.height), scene.box(scene.home)
            self.element.className = "large" if scene.width >= LARGE_CARD else ""
            self.element.style.cssText = (
                f"--w:{scene.width}px;--h:{scene.height}px;--dealt-from:{int(home.x)}px {int(home.y)}px;"
                + f"--caption:{caption_size(scene)}px"
            )
        waits = {card: order * FLIGHT_STEP_MS for order, card in enumerate(flights)}
        if motion == DEAL:
            order = sorted([(spot.y, spot.x, card) for card, spot in scene.spots.items() if spot.pile != scene.home])
            waits = {entry[2]: index * DEAL_STEP_MS for index, entry in enumerate(order)}
        landed, self._raised, before, self._spots = self._raised, [], self._spots, scene.spots
        stale = remarked | set(landed) if motion == GLIDE else scene.spots
        for card, spot in scene.spots.items():
            old = before.get(card, spot)
            if spot is old and card not in stale:
                continue
            if motion == GLIDE and old.pile != spot.pile:
                self._raised.append(card)
                self._draw_card(card, IN_FLIGHT, waits.get(card, 0))
            elif card in stale or not spot.is_like(old):
                self._draw_card(card, 0, waits.get(card, 0))
        duration = len(flights) * FLIGHT_STEP_MS + GLIDE_MS
        self._landing.start(duration)
        return duration

    def _land(self) -> None:
        for card in self._raised:
            if self._accents.get(card) != "dragged":
                self._draw_card(card)
        self._raised = []

    def _draw_card(self, card: str, lift: int = 0, wait: int = 0) -> None:
        spot, element, drawn = self.scene.spots[card], self.elements[card], self._drawn[card]
        marked = self._marks and self.scene.invites(card)
        place = (spot.x, spot.y, spot.z + lift, spot.index)
        if place != drawn.place or wait:
            element.style.cssText = (
                f"translate:{spot.x}px {spot.y}px;z-index:{spot.z + lift};--i:{spot.index}px;--wait:{wait}ms"
            )
            drawn.place = place
        look = (spot.look, self._accents.get(card, ""), "movable" * (card in self.scene.runs), "playable" * marked)
        if look != drawn.look:
            element.className, drawn.look = "card " + " ".join(look), look
        if spot.up != drawn.up:
            element.setAttribute("data-face", "up" if spot.up else "down")
            drawn.up = spot.up
        if (self.faces or drawn.face) and self.faces.get(card, "") != drawn.face:
            drawn.face = self.faces.get(card, "")
            face = drawn.face or face_of(card)
            for name, value in (("data-card", face), ("data-rank", face[0]), ("data-suit", face[1])):
                element.setAttribute(name, value)
        if spot.pile != drawn.pile:
            element.setAttribute("data-in", spot.pile)
            drawn.pile = spot.pile
        label = (spot.label, spot.number, marked)
        if label != drawn.label:
            set_attribute(element, "aria-hidden", None if spot.label else "true")
            set_attribute(element, "aria-label", self._card_label(card, spot, marked))
            drawn.label = label

    def _card_label(self, card: str, spot: Spot, marked: bool) -> str | None:
        if not spot.label:
            return None
        label = self.words("spot." + spot.label, card=self.words.card(card), number=spot.number)
        return self.words("spot.playable", card=label) if marked else label

    def _fill(self, holder: str, names: list[str], old: list[str], html: list[str]) -> None:
        for name in old:
            del self.elements[name], self._drawn[name]
        parent = find(holder)
        parent.innerHTML = "".join(html)
        children = parent.children
        for index, name in enumerate(names):
            self.elements[name], self._drawn[name] = children.item(index), Drawn()

    def _make_cards(self, scene: Scene) -> None:
        """In an order that says nothing of where they lie."""
        cards = sorted(scene.spots)
        if cards != self.cards:
            html = [markup.card(card, f'id="card-{card}" data-card="{face_of(card)}" role="button"') for card in cards]
            self._fill("#cards", cards, self.cards, html)
            self.cards, self._spots, self._accents, self._raised = cards, {}, {}, []

    def _make_piles(self, scene: Scene) -> None:
        names = [name for _, _, name in sorted([(pile.box.y, pile.box.x, name) for name, pile in scene.piles.items()])]
        if set(names) != set(self._pile_names):
            html = [markup.tag("div", data_pile=name, role="button") for name in names]
            self._fill("#piles", names, self._pile_names, html)
            self._pile_names = names

    def _draw_pile(self, name: str, pile: Pile) -> None:
        element, box, drawn = self.elements[name], pile.box, self._drawn[name]
        place = (box.x, box.y, box.width, box.height)
        if place != drawn.place:
            element.style.cssText, drawn.place = _box_style(box), place
        look = (pile.look, pile.caption, pile.action, pile.rank)
        if look != drawn.look:
            element.className, drawn.look = pile.look + " deals" * bool(pile.move), look
            set_attribute(element, "data-caption", self.words("caption." + pile.caption) if pile.caption else None)
            self._has_new_captions = self._has_new_captions or bool(pile.caption)
            set_attribute(element, "data-rank", pile.rank or None)
            set_attribute(element, markup.PUBLIC, pile.action or None)
        label = (pile.label.key, pile.label.details)
        if label != drawn.label:
            element.setAttribute("aria-label", self.words.say(pile.label))
            drawn.label = label

    def _place_captions(self) -> None:
        """They are measured on a canvas, which needs no layout."""
        scene, self._has_new_captions = self.scene, False
        texts = {name: self.words("caption." + pile.caption) for name, pile in scene.piles.items() if pile.caption}
        if texts:
            pen = self._pen = self._pen or document.createElement("canvas").getContext("2d")
            pen.font = f"600 {caption_size(scene)}px system-ui, sans-serif"
            widths = {name: pen.measureText(text).width for name, text in texts.items()}
            for name, shift in caption_shifts(scene, widths, self.room[0]).items():
                self.elements[name].style.setProperty("--shift", f"{shift}px")

    def name_of(self, element: Any) -> str:
        """The card or pile that an element is part of, or ""."""
        found = element.closest("[data-card], [data-pile]")
        return str(found.getAttribute("data-pile") or found.id[len("card-") :]) if found else ""

    def accent(self, cards: tuple[str, ...], look: str, targets: list[str]) -> None:
        """Singles out some cards and lights up some piles or cards, in place of whichever were before."""
        before, self._accents = self._accents, dict.fromkeys(cards, look)
        for card, was in before.items():
            if was == "dragged":
                # Its z-index was set behind the record's back.
                self._drawn[card].place = None
                self._raised.append(card)
                self._landing.start(GLIDE_MS)
                if self._offset and not prefers_stillness():
                    self.elements[card].animate(self._offset, SETTLE)
            self._draw_card(card, IN_FLIGHT if card in self._raised else 0)
        while self._carried:
            self._carried.pop()[0].cancel()
        for order, card in enumerate(cards):
            self._draw_card(card)
            if look == "dragged":
                self._set_motion(GLIDE)
                self.elements[card].style.zIndex = IN_HAND + order
                hold = self.elements[card].animate(None, GLIDE_MS)
                hold.pause()
                self._carried.append((hold, hold.effect))
        self.light(targets, look)

    def light(self, targets: list[str], look: str) -> None:
        styles = [_box_style(self.scene.landing(target)) for target in targets]
        while len(self._targets) < len(styles):
            self._targets.append(document.createElement("div"))
            find("#targets").append(self._targets[-1])
        for index in range(max(len(styles), len(self._lit))):
            target = self._targets[index]
            target.hidden = index >= len(styles)
            if index < len(styles):
                target.className = "target " + look
                target.style.cssText = styles[index]
        self._lit = styles

    def carry(self, dx: float, dy: float) -> None:
        """Through animations, which the browser restyles several times faster than inline styles."""
        self._offset = js_value({"transform": [f"translate({int(dx)}px,{int(dy)}px)", "none"]})
        for _, effect in self._carried:
            effect.setKeyframes(self._offset)

    def shake(self, name: str) -> None:
        if not prefers_stillness():
            for each in self.scene.runs.get(name, (name,)):
                self.elements[each].animate(SHAKE, 320)
