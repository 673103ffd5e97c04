"""The choice of a deal, and of a game: a tile for each kind, with its variants inside."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...families import parent_of
from ...families.deal_tables import count
from ...families.help import picture_of
from ...families.house_rules import standard
from ...families.shelves import FEW, MOST_RECENT, Finder, shelves
from ...play.offer import kind_of
from ...play.picking import level_on_offer
from ...play.settings import ANY, CHOICES
from ..browser import find, listen, root, set_attribute
from ..dialogs.parts import STATUS, choice, entries, heading, paragraph, picture, with_primary
from ..dialogs.settings import changer, switches
from ..markup import escape, tag, text

if TYPE_CHECKING:
    from typing import Any

    from ...families import Kind
    from ..dialogs.frame import Frame


def _tile(frame: Frame, kind: Kind, games: list[str], under_way: list[str]) -> str:
    words = frame.words
    name, about = words("kind." + kind.name), paragraph(words("about." + kind.name), "note")

    def game_button(game: str, html: str) -> str:
        html += tag("i", "", "under-way", role="img", aria_label=words("games.under_way")) * (game in under_way)
        current = "true" if game == frame.dealer.game.id else "false"
        return tag("button", html, type="button", data_do="game", value=game, aria_current=current)

    def variant(game: str) -> str:
        if game not in kind.games:
            return escape(words.game(game))
        label = words("variant." + game) if len(kind.games) > 1 else words("games.play")
        return text("span", name + ": ", "unseen") + escape(label)

    if len(games) == 1 and tuple(games) == kind.games:
        look, html = "tile whole", tag("h4", game_button(games[0], escape(name))) + about
    else:
        buttons = [game_button(game, variant(game)) for game in games]
        look, html = "tile", text("h4", name) + about + tag("div", buttons, "buttons")
    return tag("li", picture(picture_of(kind)) + tag("div", html), look, id="tile-" + kind.name)


def _played(frame: Frame) -> tuple[list[str], list[str]]:
    """The games that have been played, the latest first, and those of them that are under way."""
    library, current = frame.page.library, frame.dealer.game.id
    found = [library.games.latest(game) for game in library.games.latest_record()["slots"]]
    saves = sorted([saved for saved in found if saved], key=lambda saved: -max(saved.updated, saved.dealt_at))
    played = [current] + [saved.game for saved in saves if saved.game != current]
    return played, [saved.game for saved in saves if library.counting.is_unfinished(saved)]


def _deals(frame: Frame) -> str:
    """Of the game on the table."""
    words, settings, game = frame.words, frame.dealer.settings, frame.dealer.game.id
    coming = level_on_offer(game, settings["level"])
    levels = [(level, words("level." + level)) for level in CHOICES["level"] if level == ANY or count(game, level)]
    has_table = len(levels) > 1
    promise = "menu.winnable" if (coming if has_table else settings["find_winnable"]) else "menu.any_deal"
    frame.actions["level"] = changer(frame, "level")
    by_level = choice("level", words("setting.level"), levels, coming or ANY)
    html = heading(words.game(game)) + (by_level if has_table else switches(frame, ("find_winnable",)))
    html += with_primary(paragraph(words(promise), "note"), "new", words("do.new_game"))
    has_house = bool(standard(game)) and frame.page.library.offer.has(parent_of(game))
    return tag("section", html + entries(words, ["choose", "unfinished"] + ["house"] * has_house), "deals-of")


def show_games(frame: Frame) -> None:
    words, offer = frame.words, frame.page.library.offer
    if frame.page.look.link.embed and not root.hasAttribute("data-several"):
        frame.fill(words("do.games"), _deals(frame))
        return
    played, under_way = _played(frame)
    games: dict[str, list[str]] = {}
    # The player's own house rules follow the site's games.
    for game in list(offer.games) + [game for game in played if game not in offer.games][:MOST_RECENT]:
        games.setdefault(kind_of(game).name, []).append(game)
    kinds = [kind for kind in offer.kinds() if kind.name in games]
    html = ""
    for title, shelf in shelves(kinds, [kind_of(game) for game in played]):
        tiles = [_tile(frame, kind, games[kind.name], under_way) for kind in shelf]
        html += tag("section", (heading(words.say(title)) if title else "") + tag("ul", tiles))
    if "under-way" in html:
        html += tag("p", tag("i", "", "under-way") + escape(words("games.under_way")), "note legend")
    label = words("choose.search")
    field = tag("input", type="search", aria_label=label, placeholder=label, autocomplete="off", spellcheck="false")
    frame.fill(words("do.games"), _deals(frame) + (field + STATUS) * (len(kinds) > FEW) + html)
    if len(kinds) > FEW:
        _search(frame, kinds)


def _search(frame: Frame, kinds: list[Kind]) -> None:
    """The field is never given the focus, which would raise a phone's keyboard."""
    field = find("dialog [type=search]")
    finders: list[Finder] = []

    def narrow(_: Any) -> None:
        # Only those who type wait for the names to be read.
        if not finders:
            finders.append(Finder(kinds, frame.words))
        found = finders[0].find(field.value)
        for kind in kinds:
            set_attribute(find("#tile-" + kind.name), "hidden", None if kind.name in found else "")
        for section in find("#dialog-body").querySelectorAll("section:not(.deals-of)"):
            set_attribute(section, "hidden", None if section.querySelector("li:not([hidden])") else "")
        frame.say("" if found else frame.words("choose.none_found"))

    def play_the_only_one(event: Any) -> None:
        if event.key == "Enter":
            buttons = find("#dialog-body").querySelectorAll("li:not([hidden]) button")
            if buttons.length == 1:
                event.preventDefault()
                buttons.item(0).click()

    listen(field, "input", narrow)
    listen(field, "keydown", play_the_only_one)
