"""Gets along with the rules that a language's or a game's page has below the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ...play.events import DEALT
from ..browser import callback, document, find, root
from ..outsiders import is_for_owner

if TYPE_CHECKING:
    from typing import Any

    from ...play.dealer import Dealer
    from ...play.events import Event
    from ..look import Look


def keep_title(dealer: Dealer, look: Look) -> None:
    """The page's own title is what search engines and bookmarks should get, for as long as it is true."""
    title = find('meta[property="og:title"]').content
    offer = dealer.library.offer

    def restore() -> None:
        if dealer.has_game and offer.page_game in ("", dealer.game.id) and look.words.language == offer.page_language:
            document.title = title

    dealer.listen(lambda event: restore() if event.kind == DEALT else None)
    look.listen(restore)


def show_only_with_its_game(dealer: Dealer) -> None:
    """One game's rules below another's table would mislead."""

    def heard(event: Event) -> None:
        if event.kind == DEALT:
            root.toggleAttribute("data-guide", dealer.library.offer.page_game in ("", dealer.game.id))

    dealer.listen(heard)


def leave_keys_to_readers() -> None:
    """Once the table is scrolled away, the arrows and the space bar scroll, and no key plays."""

    def pressed(event: Any) -> None:
        if js.window.scrollY > js.window.innerHeight / 2 and not find("#dialog").open and not is_for_owner(event):
            event.stopPropagation()

    js.window.addEventListener("keydown", callback(pressed), True)
