"""The chooser: a tile for each kind of game, with its variants inside."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...families.help import picture_of
from ...families.shelves import FEW, MOST_RECENT, Finder, shelves
from ...play.offer import kind_of
from ..browser import find, listen, set_attribute
from ..markup import escape
from .parts import STATUS, heading, paragraph, picture

if TYPE_CHECKING:
    from typing import Any

    from ...families import Kind
    from .frame import Frame


def show_games(frame: Frame) -> None:
    dealer = frame.dealer
    words, library, offer = frame.words, dealer.library, dealer.library.offer
    found = [library.games.latest(game) for game in library.games.latest_record()["slots"]]
    saves = sorted([saved for saved in found if saved], key=lambda saved: -max(saved.updated, saved.dealt_at))
    under_way = [saved.game for saved in saves if library.counting.is_unfinished(saved)]
    played = [dealer.game.id] + [saved.game for saved in saves if saved.game != dealer.game.id]
    games: dict[str, list[str]] = {}
    # The player's own house rules follow the site's games.
    for game in list(offer.games) + [game for game in played if game not in offer.games][:MOST_RECENT]:
        games.setdefault(kind_of(game).name, []).append(game)

    def game_button(game: str, label: str) -> str:
        mark = f'<i class="under-way" role="img" aria-label="{escape(words("games.under_way"))}"></i>'
        state = f'aria-current="{"true" if game == dealer.game.id else "false"}"'
        return (
            f'<button type="button" data-do="game" value="{game}" {state}>{label}{mark * (game in under_way)}</button>'
        )

    def variant(kind: Kind, game: str) -> str:
        if game not in kind.games:
            return escape(words.game(game))
        label = words("variant." + game) if len(kind.games) > 1 else words("games.play")
        return f'<span class="unseen">{escape(words("kind." + kind.name))}: </span>{escape(label)}'

    def tile(kind: Kind) -> str:
        name, about = escape(words("kind." + kind.name)), paragraph(words("about." + kind.name), "note")
        own = games[kind.name]
        if len(own) == 1 and tuple(own) == kind.games:
            look, text = "tile whole", f"<h4>{game_button(own[0], name)}</h4>{about}"
        else:
            buttons = "".join([game_button(game, variant(kind, game)) for game in own])
            look, text = "tile", f'<h4>{name}</h4>{about}<div class="buttons">{buttons}</div>'
        return f'<li class="{look}" id="tile-{kind.name}">{picture(picture_of(kind))}<div>{text}</div></li>'

    kinds = [kind for kind in offer.kinds() if kind.name in games]
    html = ""
    for title, shelf in shelves(kinds, [kind_of(game) for game in played]):
        html += f"<section>{heading(words.say(title)) if title else ''}<ul>{''.join(map(tile, shelf))}</ul></section>"
    if "under-way" in html:
        html += f'<p class="note legend"><i class="under-way"></i>{escape(words("games.under_way"))}</p>'
    label = escape(words("choose.search"))
    field = f'<input type="search" aria-label="{label}" placeholder="{label}" autocomplete="off" spellcheck="false">'
    frame.fill(words("do.games"), (field + STATUS) * (len(kinds) > FEW) + html)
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
        for section in find("#dialog-body").querySelectorAll("section"):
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
