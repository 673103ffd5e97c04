"""The chooser: a tile for each kind of game, with its variants inside."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.offer import kind_of
from ..browser import escape
from .parts import picture

if TYPE_CHECKING:
    from ...play.dealer import Dealer
    from .frame import Frame


def show(frame: Frame, dealer: Dealer) -> None:
    words, library, tiles = frame.words, dealer.library, []

    def game_button(game: str, label: str) -> str:
        saved = library.games.latest(game)
        is_under_way = saved and library.counting.is_unfinished(saved)
        mark = f'<i class="under-way" role="img" aria-label="{escape(words("games.under_way"))}"></i>'
        state = f'aria-current="{"true" if game == dealer.game.id else "false"}"'
        return (
            f'<button type="button" data-do="game" value="{game}" {state}>'
            + f'<span class="unseen">{escape(words("kind." + kind.name))}: </span>{escape(label)}'
            + (mark if is_under_way else "")
            + "</button>"
        )

    offer = dealer.library.offer
    for kind in offer.kinds():
        games = [game for game in offer.games if kind_of(game) is kind]
        if not games:
            continue
        labels = [words("variant." + game) if len(kind.games) > 1 else words("games.play") for game in games]
        tiles.append(
            f'<li class="tile">{picture(kind.games[0], 0)}<div><h3>{escape(words("kind." + kind.name))}</h3>'
            + f'<p class="note">{escape(words("about." + kind.name))}</p><div class="buttons">'
            + "".join([game_button(game, label) for game, label in zip(games, labels)])
            + "</div></div></li>"
        )
    key = f'<p class="note legend"><i class="under-way"></i>{escape(words("games.under_way"))}</p>'
    html = "".join(tiles)
    frame.fill(words("do.games"), f"<ul>{html}</ul>" + key * ("under-way" in html))
