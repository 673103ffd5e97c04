"""Hands a text and a link to the system's share sheet, or else to the clipboard."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ...families import KIND_OF
from ..browser import boot, callback, js_value, when

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...play.offer import Offer
    from ...words import Words


def page_address(offer: Offer, game: str) -> str:
    """For a link to `game`. From a game's page it is that game's, and otherwise the root, which speaks any language."""
    has_page = offer.page_game and game in offer.shipped and game in KIND_OF
    path = boot.up + (offer.page_language + "/" + game + "/" if has_page else "")
    return str(js.URL.new(path, js.location.href).href).partition("#")[0].partition("?")[0]


def copy(text: str, done: Callable[[], object], failed: Callable[[], object]) -> None:
    if hasattr(js.navigator, "clipboard") and js.navigator.clipboard:
        when(js.navigator.clipboard.writeText(text), lambda _: done(), failed)
    else:
        failed()


def share(words: Words, text: str, link: str, tell: Callable[[str], None]) -> None:
    """Where the browser will do neither, `tell` gets the whole message, for the player to copy."""
    message = text + "\n" + link

    def to_clipboard() -> None:
        copy(message, lambda: tell(words("share.copied")), lambda: tell(message))

    if getattr(js.navigator, "share", None):
        # AbortError: the player closed the sheet.
        sheet = js.navigator.share(js_value({"text": text, "url": link}))
        sheet.catch(callback(lambda error: None if error.name == "AbortError" else to_clipboard()))
    else:
        to_clipboard()
