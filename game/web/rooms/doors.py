"""The buttons that lead to the rooms: in a rail beside a wide table, and at the head of the menu and of each room."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...families import FLAGSHIPS, parent_of
from ..browser import boot, find, refill
from ..markup import button, tag, text

if TYPE_CHECKING:
    from ..page import Page

PICTURES = {
    "play": "M10 4h8a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2h-8a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM5 7.5V17M14 9l2 3-2 3-2-3z",
    "learn": "M2 9l10-5 10 5-10 5zM6 11.5V16c3 3 9 3 12 0v-4.5M22 9v6",
    "puzzles": "M5 8h4V7a2.5 2.5 0 0 1 5 0v1h4v4h.5a2.5 2.5 0 0 1 0 5H18v4H5v-4.5h1a2 2 0 0 0 0-4H5z",
    "solver": "M10 4a6 6 0 1 0 0 12 6 6 0 0 0 0-12zm4.5 10.5L20 20M7.5 10l2 2 3-4",
}
# The room that each of these dialogs belongs to. A mode's is that of its menu.
ROOM_OF = {"menu": "", "games": "play", "learn": "learn", "puzzles": "puzzles", "board": "solver"}


def doors(page: Page, current: str) -> str:
    offer, words = page.library.offer, page.look.words
    # A site with no collection of puzzles still has those from the player's own mistakes.
    rooms = ["play"] + ["learn"] * any(map(offer.has, FLAGSHIPS)) + ["puzzles"]
    rooms += ["solver"] * bool(page.dealer.game.form())
    return "".join(
        [
            button(room, words("room." + room), picture=PICTURES[room], aria_current=room == current and "page")
            for room in rooms
        ]
    )


def link(label: str, address: str, look: str = "", is_new_tab: bool = True) -> str:
    return text(
        "a", label, look, href=address, target=is_new_tab and "_blank", rel=is_new_tab and "noopener noreferrer"
    )


def small_print(page: Page) -> str:
    words, game = page.look.words, parent_of(page.dealer.game.id)
    has_rules = page.library.offer.ships(game) and not page.look.link.embed
    addresses = [("rules", words.language + "/" + game + "/#rules")] * has_rules
    addresses += [("embed", "embed.html#lang=" + words.language), ("notices", "notices.txt")]
    return "".join([link(words("menu." + name), boot.up + address, name) for name, address in addresses])


class Rail:
    def __init__(self, page: Page) -> None:
        self._page, self._element = page, find("#rooms")
        self._shown: object = None
        page.table.listen(self._show)
        page.look.listen(self._show)
        page.actions.on("play", lambda: page.table.back_to_game() if page.table.depth else page.actions.do("games"))
        self._show()

    def _show(self, _: object = None) -> None:
        page = self._page
        room = ROOM_OF[page.table.modes[:2][-1].menu] or "play"
        shown = (room, page.look.words, page.dealer.game)
        if shown != self._shown:
            self._shown = shown
            self._element.setAttribute("aria-label", page.look.words("room.all"))
            refill(self._element, doors(page, room) + tag("footer", small_print(page)))
