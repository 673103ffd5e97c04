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
from ..markup import ICONS, button, tag, text
from .parts import choice, heading, paragraph, with_primary
from .settings import changer, switches

if TYPE_CHECKING:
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


def _link(label: str, address: str, look: str = "", is_new_tab: bool = False) -> str:
    return text(
        "a", label, look, href=address, target=is_new_tab and "_blank", rel=is_new_tab and "noopener noreferrer"
    )


def _links(frame: Frame) -> str:
    words, offer, is_embedded = frame.words, frame.page.library.offer, frame.page.look.link.embed
    game = parent_of(frame.dealer.game.id)
    links = [
        (boot.up + words.language + "/" + game + "/#rules" if offer.ships(game) and not is_embedded else "", "rules"),
        (meta("feedback"), "feedback"),
        (boot.up + "embed.html#lang=" + words.language, "embed"),
        (boot.up + "notices.txt", "notices"),
    ]
    html = _link("← " + words("menu.home"), offer.home, "home", is_embedded) if offer.home else ""
    html += "".join([_link(words("menu." + name), address, name, True) for address, name in links if address])
    # An installed app gives no sign that the page has a foot.
    for page in document.querySelectorAll(f'#foot > [data-language="{words.language}"] a') if not is_embedded else ():
        html += _link(page.textContent, page.href)
    return html


def _new_deal(frame: Frame) -> str:
    words, settings, game = frame.words, frame.dealer.settings, frame.dealer.game.id
    frame.actions["level"] = changer(frame, "level")
    coming = level_on_offer(game, settings["level"])
    levels = [(level, words("level." + level)) for level in CHOICES["level"] if level == ANY or count(game, level)]
    has_table = len(levels) > 1
    promise = "menu.winnable" if (coming if has_table else settings["find_winnable"]) else "menu.any_deal"
    by_level = choice("level", words("setting.level"), levels, coming or ANY)
    html = by_level if has_table else switches(frame, ("find_winnable",))
    return html + with_primary(paragraph(words(promise), "note"), "new", words("do.new_game"))


def show_menu(frame: Frame) -> None:
    words, game = frame.words, frame.dealer.game
    left_out = NEED_STORAGE * frame.page.look.link.embed + ("daily", "calendar") * (not has_daily(game.id))
    left_out += ("solver", "watch") * (not game.form())
    left_out += ("house",) * (not (standard(game.id) and frame.page.library.offer.has(parent_of(game.id))))

    def group(look: str, actions: tuple[str, ...]) -> str:
        offered = [name for name in actions if name not in left_out]
        return tag("div", [button(name, words("do." + name), picture=PICTURES.get(name, "")) for name in offered], look)

    stored = root.getAttribute("data-offline")
    offline = paragraph(words("offline." + stored), "note") if stored in ("game", "ready") else ""
    frame.fill(
        words.say(deal_name(frame.dealer.attempt.saved)),
        tag("section", group("entries", THIS_GAME) + group("entries everyday", EVERYDAY))
        + tag("section", heading(words("menu.other_deals")) + _new_deal(frame) + group("entries", OTHER_DEALS))
        + tag("footer", group("rare", RARE) + _links(frame) + offline),
    )
