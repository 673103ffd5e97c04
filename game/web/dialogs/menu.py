"""Everything that is not on the toolbar, in a few groups."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...families import parent_of
from ...families.deal_tables import count
from ...families.house_rules import standard
from ...play.commentary import deal_name
from ...play.picking import has_daily, level_on_offer
from ...play.settings import ANY, CHOICES
from ..browser import boot, document, meta, root
from ..markup import ICONS, button, escape
from .house import winnable_switch
from .parts import choice, heading, paragraph

if TYPE_CHECKING:
    from ...words import Words
    from .frame import Frame

RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z"
PICTURES = {
    "restart": "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
    "review": "M3 17l5-6 4 3 8-9M3 21h18",
    "verdict": RING + "m-4 9 3 3 5-6",
    "watch": "M7 4v16l13-8z",
    "house": "M3 11l9-8 9 8M5 10v10h14V10M10 20v-6h4v6",
    "daily": ICONS["daily"] + "M11 15h2",
    "calendar": ICONS["daily"] + "M9 14h.1M12 14h.1M15 14h.1M9 17h.1M12 17h.1",
    "choose": "M10 4 8 20M16 4l-2 16M5 9h15M4 15h15",
    "solver": "M10 4a6 6 0 1 0 0 12 6 6 0 0 0 0-12zm4.5 10.5L20 20M7.5 10l2 2 3-4",
    "puzzles": "M5 8h4V7a2.5 2.5 0 0 1 5 0v1h4v4h.5a2.5 2.5 0 0 1 0 5H18v4H5v-4.5h1a2 2 0 0 0 0-4H5z",
    "unfinished": RING + "M12 7v5l3 2",
    "statistics": "M5 20v-7M12 20V4M19 20V9",
    "settings": "M4 7h9m4 0h3M4 17h3m4 0h9M13 4h4v6h-4zM7 14h4v6H7z",
    "help": RING + "M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3c-.7.4-1 .9-1 1.7M12 17v.1",
}
THIS_GAME = ("restart", "review", "verdict", "watch", "house")
OTHER_DEALS = ("daily", "calendar", "choose", "unfinished", "solver", "puzzles")
EVERYDAY = ("statistics", "settings", "help")
RARE = ("share", "backup", "keys")
# An embedded game keeps its game at most.
NEED_STORAGE = ("statistics", "calendar", "backup")
NEW_TAB = 'target="_blank" rel="noopener noreferrer"'


def _links(words: Words, game: str, home: str, is_embedded: bool) -> str:
    rules = boot.up + words.language + "/" + game + "/#rules"
    links = [
        (rules if game and not is_embedded else "", "rules"),
        (meta("feedback"), "feedback"),
        (boot.up + "embed.html#lang=" + words.language, "embed"),
        (boot.up + "notices.txt", "notices"),
    ]
    html = [
        f'<a class="{name}" href="{escape(address)}" {NEW_TAB}>{escape(words("menu." + name))}</a>'
        for address, name in links
        if address
    ]
    # An installed app gives no sign that the page has a foot.
    for page in document.querySelectorAll(f'#foot > [data-language="{words.language}"] a') if not is_embedded else ():
        html.append(f'<a href="{escape(page.href)}">{escape(page.textContent)}</a>')
    if home:
        target = NEW_TAB if is_embedded else ""
        html.insert(0, f'<a class="home" href="{escape(home)}" {target}>← {escape(words("menu.home"))}</a>')
    return "".join(html)


def show_menu(frame: Frame) -> None:
    dealer = frame.dealer
    words, settings, game, offer = frame.words, dealer.settings, dealer.game.id, dealer.library.offer
    parent = parent_of(game)
    left_out = NEED_STORAGE * frame.is_embedded + ("daily", "calendar") * (not has_daily(game))
    left_out += ("solver", "watch") * (not dealer.game.form())
    left_out += ("house",) * (not (standard(game) and offer.has(parent)))

    def group(look: str, actions: tuple[str, ...]) -> str:
        offered = [action for action in actions if action not in left_out]
        buttons = [button(action, words("do." + action), picture=PICTURES.get(action, "")) for action in offered]
        return f'<div class="{look}">{"".join(buttons)}</div>'

    def set_level(level: str) -> None:
        settings["level"] = level
        frame.refresh()

    frame.actions["level"] = set_level
    coming = level_on_offer(game, settings["level"])
    levels = [(level, words("level." + level)) for level in CHOICES["level"] if level == ANY or count(game, level)]
    has_table = len(levels) > 1
    promise = "menu.winnable" if (coming if has_table else settings["find_winnable"]) else "menu.any_deal"
    stored = root.getAttribute("data-offline")
    frame.fill(
        words.say(deal_name(dealer.attempt.saved)),
        "<section>"
        + group("entries", THIS_GAME)
        + group("entries everyday", EVERYDAY)
        + "</section><section>"
        + heading(words("menu.other_deals"))
        + (choice("level", words("setting.level"), levels, coming or ANY) if has_table else winnable_switch(frame))
        + '<div class="beside">'
        + paragraph(words(promise), "note")
        + button("new", words("do.new_game"), look="primary")
        + "</div>"
        + group("entries", OTHER_DEALS)
        + "</section><footer>"
        + group("rare", RARE)
        + _links(words, parent * offer.ships(parent), offer.home, frame.is_embedded)
        + (paragraph(words("offline." + stored), "note") if stored in ("game", "ready") else "")
        + "</footer>",
    )
