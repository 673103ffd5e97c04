"""Everything that is not on the toolbar."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...records.settings import CHOICES
from ..browser import escape, meta
from ..markup import button
from ..view import deal_name
from .parts import choice, paragraph

if TYPE_CHECKING:
    from ..app import App
    from .frame import Frame

RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z"
ENTRIES = (
    ("restart", "M4 4v5h5M4.5 9A8 8 0 1 1 4 13"),
    ("daily", "M5 5h14v15H5zM5 10h14M9 3v4M15 3v4M11 15h2"),
    ("choose", "M10 4 8 20M16 4l-2 16M5 9h15M4 15h15"),
    ("unfinished", RING + "M12 7v5l3 2"),
    ("verdict", RING + "m-4 9 3 3 5-6"),
    ("watch", "M7 4v16l13-8z"),
    ("share", "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1"),
    ("statistics", "M5 20v-7M12 20V4M19 20V9"),
    ("settings", "M4 7h9m4 0h3M4 17h3m4 0h9M13 4h4v6h-4zM7 14h4v6H7z"),
    ("help", RING + "M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3c-.7.4-1 .9-1 1.7M12 17v.1"),
    ("keys", "M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14h8"),
    ("backup", "M12 4v11m-4-4 4 4 4-4M5 19h14"),
)
# An embedded game stores nothing.
NEED_STORAGE = ("statistics", "backup")


def show(app: App, frame: Frame) -> None:
    words, settings = app.words, app.dealer.settings
    entries = [
        button(action, words("do." + action), picture=picture)
        for action, picture in ENTRIES
        if not (app.embedded and action in NEED_STORAGE)
    ]
    levels = [(level, words("level." + level)) for level in CHOICES["level"]]
    links = [(meta("feedback"), "menu.feedback"), ("embed.html", "menu.embed"), ("notices.txt", "menu.notices")]
    anchors = [
        f'<a href="{escape(address)}" target="_blank" rel="noopener noreferrer">{escape(words(key))}</a>'
        for address, key in links
        if address
    ]

    def set_level(level: str) -> None:
        settings["level"] = level
        frame.refresh()

    frame.actions["level"] = set_level
    frame.fill(
        deal_name(words, app.dealer.play),
        choice("level", words("setting.level"), levels, settings["level"])
        + '<div class="beside">'
        + paragraph(words("menu.any_deal" if settings["level"] == "any" else "menu.winnable"), "note")
        + button("new", words("do.new_game"), look="primary")
        + f'</div><div class="entries">{"".join(entries)}</div><footer>{"".join(anchors)}</footer>',
    )
