"""From presses, drags and keys to moves, by consulting the scene. Mouse, touch and pen are alike here."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .taps import AT_ONCE, BOUNCE, NEVER, Target

if TYPE_CHECKING:
    from collections.abc import Callable

    from .scene import Scene

# A pressed card starts to follow the pointer after this many pixels.
SLOP = 7
# A press that ends this near its start is a tap, even if it has slipped off its card.
WOBBLE = 14


class Intent:
    """The card or pile acted on, and the move meant, legal or not. With no move, it has nowhere to go."""

    def __init__(self, name: str, move: str) -> None:
        self.name = name
        self.move = move


class Press:
    def __init__(self, scene: Scene, x: float, y: float) -> None:
        self.on = scene.at(x, y)
        self.x = x
        self.y = y
        self.dx = self.dy = self.furthest = 0.0
        self.picked_up = False
        self.spent = False


class Gestures:
    """`held` is a card waiting to be told where to go; `hinted` is a move that a tap on its card prefers."""

    scene: Scene

    def __init__(self) -> None:
        self.held = ""
        self.hinted = ""
        self.drag: Press | None = None
        self.presses: dict[int, Press] = {}
        # The card that is being tapped from pile to pile, and the piles that it has been in.
        self._touring = ""
        self._toured: list[str] = []

    def set_scene(self, scene: Scene, move_to: Callable[[str, str], str]) -> None:
        """The cards have moved, so a drag ends. Other fingers that are down still get their taps."""
        self.scene = scene
        self._meaning = move_to
        self.held = ""
        if self.drag:
            self.drag.spent = True
            self.drag = None

    def press(self, pointer: int, x: float, y: float) -> None:
        self.cancel(pointer)
        if not self.drag:
            self.presses[pointer] = Press(self.scene, x, y)

    def is_down(self, pointer: int) -> bool:
        return pointer in self.presses

    def move(self, pointer: int, x: float, y: float) -> bool:
        """Whether this pointer is now dragging."""
        press = self.presses.get(pointer)
        if not press or press.spent:
            return False
        press.dx, press.dy = x - press.x, y - press.y
        press.furthest = max(press.furthest, abs(press.dx), abs(press.dy))
        if not self.drag and press.on in self.scene.runs and press.furthest > SLOP:
            self.drag = press
        return self.drag is press

    def linger(self) -> None:
        """A long press on a card with a choice of places picks it up; on any other it stays a tap."""
        for press in self.presses.values():
            has_choice = len(self.scene.choices.get(press.on, ())) > 1 and not self.scene.drops_on_cards
            if has_choice and not self.drag:
                self.held, press.picked_up = press.on, True

    def cancel(self, pointer: int) -> None:
        if self.presses.pop(pointer, None) is self.drag:
            self.drag = None

    def cancel_all(self) -> None:
        self.presses, self.drag, self.held = {}, None, ""

    def release(self, pointer: int, x: float, y: float) -> Intent | None:
        dragged = self.move(pointer, x, y)
        press = self.presses.get(pointer)
        self.cancel(pointer)
        if not press or press.spent or (press.on and not self._is_on_table(press.on)):
            return None
        if not self._is_tap(press, x, y):
            self.held = ""
            return self._drop(press) if dragged else self._slide(press, x, y)
        return None if press.picked_up else self.activate(press.on)

    def _is_on_table(self, name: str) -> bool:
        return name in self.scene.spots or name in self.scene.piles

    def _mover(self, name: str) -> str:
        """The pile whose own move a tap on `name` makes, if there is one."""
        pile = self.scene.piles.get(self.scene.pile_of(name)) if name else None
        is_inert = name in self.scene.spots and self.scene.spots[name].is_inert
        return self.scene.pile_of(name) if pile and pile.move and not is_inert else ""

    def target_at(self, x: float, y: float) -> Target:
        """A stock is there to be tapped again and again, though a bounce must not spend a card for good."""
        name = self.scene.at(x, y)
        if mover := self._mover(name):
            return Target(mover, True, AT_ONCE if self.scene.piles[mover].repeats else BOUNCE)
        return Target(name, True, NEVER)

    def _is_tap(self, press: Press, x: float, y: float) -> bool:
        """A press that ends on the card where it began, unless that was carried away and brought back."""
        if press.furthest > self.scene.height * 1.2:
            return False
        if max(abs(press.dx), abs(press.dy)) <= WOBBLE:
            return True
        if press.on not in self.scene.runs:
            return self.scene.at(x, y) == press.on
        return self.scene.box(press.on).holds(x, y) and not self._aim(press)

    def _slide(self, press: Press, x: float, y: float) -> Intent | None:
        """Sliding the top card off a pile that deals it, to where it would go, is as good as a tap."""
        name, end = self._mover(press.on), self.scene.at(x, y)
        pile = self.scene.piles.get(name)
        if pile and end and pile.box.holds(press.x, press.y) and self.scene.pile_of(end) in pile.receivers:
            return self.activate(name)
        return None

    def activate(self, name: str) -> Intent | None:
        """A tap, or Enter, on a card, a pile or (with no name) the bare table."""
        scene, held, self.held = self.scene, self.held, ""
        if not self._is_on_table(name):
            return None
        if mover := self._mover(name):
            self._touring = ""
            return Intent(mover, scene.piles[mover].move)
        if name in scene.piles:
            name = scene.piles[name].card or name
        if held and scene.drops_on_cards and name in scene.runs and not self._goes_alone(name):
            return self.toward(held, name) if name != held else None
        if held and not scene.drops_on_cards:
            return self.toward(held, scene.pile_of(name)) if scene.pile_of(name) != scene.pile_of(held) else None
        if name in scene.piles:
            return None
        if scene.drops_on_cards and name in scene.choices and not self._goes_alone(name):
            self.held = name
            return None
        return self._intent(name, self._tapped_move(name))

    def _goes_alone(self, card: str) -> bool:
        return any(choice.target in self.scene.piles for choice in self.scene.choices.get(card, ()))

    def _tapped_move(self, card: str) -> str:
        """The hinted move, else the best. Tapping one card again and again takes it to each of its places."""
        choices = self.scene.choices.get(card, [])
        if card != self._touring or all(choice.target in self._toured for choice in choices):
            self._touring, self._toured = card, []
        self._toured.append(self.scene.pile_of(card))
        hinted = [choice for choice in choices if choice.move == self.hinted]
        ranked = hinted + [choice for choice in choices if choice.target not in self._toured] + choices
        return ranked[0].move if ranked else ""

    def pick_up(self, name: str) -> Intent | None:
        """Space, or a right click: like a tap, but a card with a choice of places waits to be told which."""
        if not self.held and len(self.scene.choices.get(name, ())) > 1 and not self.scene.drops_on_cards:
            self.held = name
            return None
        return self.activate(name)

    def _move_to(self, card: str, target: str) -> str:
        offered = [choice.move for choice in self.scene.choices.get(card, ()) if choice.target == target]
        return offered[0] if offered else self._meaning(card, target)

    def toward(self, card: str, target: str) -> Intent | None:
        self._touring = ""
        move = self._move_to(card, target)
        return self._intent(card, move, target) if move else None

    def _landings(self, card: str, move: str, aimed: str) -> list[str]:
        """Where a move puts its card, if it is legal. Any empty seat will do for another."""
        targets = [choice.target for choice in self.scene.choices.get(card, ()) if choice.move == move]
        return [aimed] if targets and aimed in self.scene.seats.empty else targets

    def _intent(self, card: str, move: str, aimed: str = "") -> Intent:
        for pile in self._landings(card, move, aimed):
            self.scene.seats.choose(pile)
        return Intent(card, move)

    def _aim(self, press: Press) -> str:
        """The pile or card that a drop would go to. Those that accept the card have a longer reach."""
        scene, card = self.scene, press.on
        home, area = scene.box(card), scene.width * scene.height
        box = scene.card_box(home.x + press.dx, home.y + press.dy)
        if box.overlap(home) > area * 0.5:
            return ""
        reaches = {name: pile.reach for name, pile in scene.piles.items() if name != scene.spots[card].pile}
        if scene.drops_on_cards:
            reaches.update({other: scene.box(other) for other in scene.runs if other != card})
        legal = [choice.move for choice in scene.choices.get(card, ())]
        ranked = []
        for name, reach in reaches.items():
            overlap = box.overlap(reach) if reach else 0
            if overlap > box.overlap(home):
                accepts = self._move_to(card, name) in legal and overlap > area * 0.08
                ranked.append((accepts, overlap, name))
        return max(ranked)[2] if ranked else ""

    def _drop(self, press: Press) -> Intent | None:
        target = self._aim(press)
        return self.toward(press.on, target) if target else None

    def targets(self) -> list[str]:
        """What to light up: where the dragged card would land, or wherever the held one may go."""
        if not self.drag:
            return [choice.target for choice in self.scene.choices.get(self.held, ())]
        card = self.drag.on
        target = self._aim(self.drag) if card in self.scene.choices else ""
        return self._landings(card, self._move_to(card, target), target) if target else []
