"""Hands the player a file to keep."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ..browser import Timer, callback, document, js_value

if TYPE_CHECKING:
    from typing import Any

# The browser may read the address well after the click, once the player has chosen a folder.
ADDRESS_LIFE_MS = 60_000


def file_name(site: str, date: str) -> str:
    """Without what some system refuses in a name."""
    kept = "".join([char if char.isalpha() or char.isdigit() or char > "¿" else " " for char in site.lower()])
    return "-".join(kept.split() + [date]) + ".json"


def offer_file(name: str, text_parts: Any) -> None:
    """Saves a JavaScript array of strings as one JSON file. Browsers allow sharing only soon after a tap."""
    file = js.File.new(text_parts, name, js_value({"type": "application/json"}))
    shared = js_value({"files": []})
    shared.files.push(file)
    # An installed iOS app may ignore a download link. A Mac's is `standalone` too, but its share menu may not save.
    is_ios_app = getattr(js.navigator, "standalone", False) and js.navigator.maxTouchPoints
    if is_ios_app and hasattr(js.navigator, "canShare") and js.navigator.canShare(shared):
        js.navigator.share(shared).catch(callback(lambda error: _not_shared(file, error.name)))
    else:
        _download(file)


def _not_shared(file: Any, cause: str) -> None:
    # AbortError: the player closed the sheet.
    if cause != "AbortError":
        _download(file)


def _download(file: Any) -> None:
    anchor = document.createElement("a")
    anchor.href = address = js.URL.createObjectURL(file)
    anchor.download = file.name
    anchor.click()
    Timer(lambda: js.URL.revokeObjectURL(address)).start(ADDRESS_LIFE_MS)
