"""From presses, drags and keys to moves, by consulting the scene. Mouse, touch and pen are alike here."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .layout.scene import STOCK, Scene
from .rules.cards import DRAW

if TYPE_CHECKING:
    from collections.abc import Callable

    # The card or pile acted on, and the move meant, legal or not. No move: it has nowhere to go.
    Intent = tuple[str, str]

# A press becomes a drag after this many pixels.
SLOP = 7
# A drag this quick that stays within a third of a card was a wobbly tap.
WOBBLE_MS = 250
# A press on the same point this soon after a tap's release is the tail of a double tap, not a new move.
DOUBLE_TAP_MS = 200
DOUBLE_TAP_PIXELS = 10


class Press:
    def __init__(self, on: str, x: float, y: float, time: float) -> None:
        self.on = on
        self.x = x
        self.y = y
        self.time = time
        self.released = time
        self.dx = self.dy = 0.0
        self.spent = False


class Gestures:
    """`held` is a card waiting to be told where to go; `hinted` is a move that a tap on its card prefers."""

    scene: Scene

    def __init__(self) -> None:
        self.held = ""
        self.hinted = ""
        self.drag: Press | None = None
        self._presses: dict[int, Press] = {}
        self._last_tap: Press | None = None

    def set_scene(self, scene: Scene, move_to: Callable[[str, str], str]) -> None:
        """The cards have moved, so a drag ends. Other fingers that are down still get their taps."""
        self.scene = scene
        self._move_to = move_to
        self.held = ""
        if self.drag:
            self.drag.spent = True
            self.drag = None

    def press(self, pointer: int, x: float, y: float, time: float) -> None:
        self.cancel(pointer)
        if not self.drag:
            self._presses[pointer] = Press(self.scene.at(x, y), x, y, time)

    def is_down(self, pointer: int) -> bool:
        return pointer in self._presses

    def move(self, pointer: int, x: float, y: float) -> bool:
        """Whether this pointer is now dragging."""
        press = self._presses.get(pointer)
        if not press or press.spent:
            return False
        press.dx, press.dy = x - press.x, y - press.y
        if not self.drag and press.on in self.scene.runs and max(abs(press.dx), abs(press.dy)) > SLOP:
            self.drag, self.held = press, ""
        return self.drag is press

    def linger(self) -> None:
        """A long press on a card with a choice of places picks it up; on any other it stays a tap."""
        for press in self._presses.values():
            if not self.drag and len(self.scene.choices.get(press.on, ())) > 1:
                self.held = press.on

    def cancel(self, pointer: int) -> None:
        if self._presses.pop(pointer, None) is self.drag:
            self.drag = None

    def cancel_all(self) -> None:
        self._presses, self.drag, self.held = {}, None, ""

    def release(self, pointer: int, x: float, y: float, time: float, may_repeat: bool) -> Intent | None:
        """`may_repeat` is false when the system knows that this is no double click."""
        dragged = self.move(pointer, x, y)
        press = self._presses.get(pointer)
        self.cancel(pointer)
        if not press or press.spent:
            return None
        distance = max(abs(press.dx), abs(press.dy))
        if press.on == STOCK:
            ends_on = self.scene.at(x, y)
            near = distance < self.scene.width or (
                ends_on and self.scene.pile_of(ends_on) in (STOCK, self.scene.receiver)
            )
            return self.activate(STOCK) if near else None
        if distance >= self.scene.width / 3 or (dragged and time - press.time > WOBBLE_MS):
            return self._drop(press) if dragged else None
        if self.held == press.on and time - press.time > WOBBLE_MS:
            return None
        press.released = time
        last, self._last_tap = self._last_tap, press
        if may_repeat and last and _is_double_tap(last, press):
            self._last_tap = None
            return None
        return self.activate(press.on)

    def activate(self, name: str) -> Intent | None:
        """A tap, or Enter, on a card, a pile or (with no name) the bare table."""
        held, self.held = self.held, ""
        if name == STOCK:
            return STOCK, DRAW
        if name not in self.scene.spots and name not in self.scene.piles:
            return None
        if held:
            pile = self.scene.pile_of(name)
            return self.toward(held, pile) if pile != self.scene.pile_of(held) else None
        if name in self.scene.piles:
            return None
        moves = [move for move, _ in self.scene.choices.get(name, ())]
        return name, self.hinted if self.hinted in moves else moves[0] if moves else ""

    def pick_up(self, name: str) -> Intent | None:
        """Space, or a right click: like a tap, but a card with a choice of places waits to be told which."""
        if not self.held and len(self.scene.choices.get(name, ())) > 1:
            self.held = name
            return None
        return self.activate(name)

    def toward(self, card: str, pile: str) -> Intent | None:
        move = self._move_to(card, pile)
        return (card, move) if move else None

    def _aim(self, press: Press) -> tuple[bool, str]:
        """The pile that a drop would go to, and whether it accepts the card. Those that do have a longer reach."""
        scene, card = self.scene, press.on
        home = scene.box(card)
        box = scene.card_box(home.x + press.dx, home.y + press.dy)
        if box.overlap(home) > scene.width * scene.height * 0.6:
            return False, ""
        legal = [move for move, _ in scene.choices.get(card, ())]
        best: tuple[bool, float, str] = (False, 0, "")
        for name, pile in scene.piles.items():
            if pile.reach and name != scene.spots[card].pile:
                accepts = self._move_to(card, name) in legal
                overlap = box.overlap(pile.reach)
                if overlap > (scene.width * scene.height * 0.08 if accepts else 0):
                    best = max(best, (accepts, overlap, name))
        return best[0], best[2]

    def _drop(self, press: Press) -> Intent | None:
        _, pile = self._aim(press)
        return self.toward(press.on, pile) if pile else None

    def targets(self) -> list[str]:
        """The piles to light up: where the dragged card would land, or wherever the held one may go."""
        if not self.drag:
            return [pile for _, pile in self.scene.choices.get(self.held, ())]
        if self.drag.on not in self.scene.choices:
            return []
        aimed = self._move_to(self.drag.on, self._aim(self.drag)[1])
        return [pile for move, pile in self.scene.choices[self.drag.on] if move == aimed]


def _is_double_tap(first: Press, second: Press) -> bool:
    near = max(abs(second.x - first.x), abs(second.y - first.y)) <= DOUBLE_TAP_PIXELS
    return near and second.time - first.released < DOUBLE_TAP_MS
