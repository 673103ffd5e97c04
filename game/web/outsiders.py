"""Tells the game's elements from those of a site's owner, whose forms and banners share the page."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any


def is_for_owner(event: Any) -> bool:
    """A listener on the document or the window leaves such an event alone."""
    target = event.target
    return bool(target.isConnected and not target.matches("html, body") and not target.closest("[data-ours]"))
