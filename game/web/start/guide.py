"""Gets along with the rules that a language's or a game's page has below the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ...play.events import DEALT, SHOWN
from ..browser import callback, document, find, root
from ..outsiders import is_for_owner

if TYPE_CHECKING:
    from typing import Any

    from ...play.modes.game import Dealer
    from ..look import Look


def wire(dealer: Dealer, look: Look) -> None:
    title, offer = find('meta[property="og:title"]').content, dealer.library.offer

    def keep_true() -> None:
        """The page's title is what bookmarks should get, and its rules would mislead below another game's table."""
        is_its_game = dealer.has_game and offer.page_game in ("", dealer.game.id)
        if is_its_game and look.words.language == offer.page_language:
            document.title = title
        if dealer.has_game and not look.link.embed:
            root.toggleAttribute("data-guide", is_its_game)

    def pressed(event: Any) -> None:
        """Once the table is scrolled away, the arrows and the space bar scroll, and no key plays."""
        if js.window.scrollY > js.window.innerHeight / 2 and not find("#dialog").open and not is_for_owner(event):
            event.stopPropagation()

    dealer.listen(lambda event: keep_true() if event.kind in (DEALT, SHOWN) else None)
    look.listen(keep_true)
    js.window.addEventListener("keydown", callback(pressed), True)
