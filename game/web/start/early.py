"""Takes over from the table that `static/early.js` drew while Python was starting."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..browser import boot, find

if TYPE_CHECKING:
    from ...families.session import Session
    from ..table.view import TableView


class EarlyTable:
    def __init__(self) -> None:
        self._drawn = getattr(boot, "early", None)

    def new_deals(self) -> dict[str, tuple[int, str]]:
        """The deal on show and its level, by its game, unless it is a saved game's."""
        drawn = self._drawn
        return {drawn.game: (int(drawn.deal), drawn.level)} if drawn and drawn.deal else {}

    def lesson(self, session: Session) -> list[str]:
        """The moves to coach a first visit through, if the deal on show is still waiting for its first."""
        drawn = self._drawn
        is_waiting = drawn and (drawn.game, drawn.deal) == (session.game.id, session.deal) and not session.history
        return str(drawn.lesson).split(".") if drawn and is_waiting and drawn.lesson else []

    def keep(self) -> None:
        """The board has been emptied for the real cards, whose rules may still be on their way."""
        if self._drawn:
            find("#board").append(self._drawn.layer)

    def give_way(self) -> None:
        if self._drawn:
            self._drawn.layer.remove()
            self._drawn.glide()

    def play_taps(self, view: TableView) -> None:
        """They were all aimed at one picture: each on the stock is a draw, but a card is meant only once."""
        scene, played = view.board.scene, set()
        for name in self._drawn.taps.join(" ").split() if self._drawn else []:
            if name in scene.spots or name in scene.piles:
                pile = scene.piles.get(scene.pile_of(name))
                if pile and pile.move:
                    view.carry_out(view.gestures.activate(scene.pile_of(name)))
                elif name not in played:
                    played.add(name)
                    view.carry_out(view.gestures.activate(name))
