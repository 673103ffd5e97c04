"""Lights the cards that the card which the player is asking about could follow."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .attention import CARRIED, PRESSED

if TYPE_CHECKING:
    from typing import Any

    from ..page import Page
    from .attention import Attention


class Partners:
    def __init__(self, page: Page, attention: Attention) -> None:
        self._table, self._board, self._attention = page.table, page.view.board, attention
        self._lit: list[Any] = []
        self._follow()
        page.table.listen(self._follow)
        attention.listen(self._show)

    def _follow(self, _: object = None) -> None:
        mode = self._table.mode
        # Where cards are being entered, those that the rules see are only stand-ins.
        if mode.game.lights_partners and not (mode.faces or mode.extra == "keypad"):
            self._attention.askers["partners"] = self._has_partners
        else:
            self._attention.askers.pop("partners", None)

    def _partners(self, card: str) -> dict[str, bool] | None:
        return self._table.mode.game.partners(self._table.mode.position, card)

    def _has_partners(self, card: str) -> bool:
        return self._partners(card) is not None

    def _show(self) -> None:
        attention, board, card = self._attention, self._board, self._attention.card
        while self._lit:
            self._lit.pop().removeAttribute("data-partner")
        partners = self._partners(card) if card and attention.how != CARRIED else None
        board.element.toggleAttribute("data-asking", partners is not None and attention.how == PRESSED)
        if partners is None:
            return
        for other, look in [(card, "of")] + [(other, "yes" if can else "blocked") for other, can in partners.items()]:
            self._lit.append(board.elements[other])
            self._lit[-1].setAttribute("data-partner", look)
        usable = tuple(sorted([other for other in partners if partners[other]]))
        attention.say(board.words("strip.follows" if usable else "strip.follows_none", cards=usable))
