"""The fragment of an address, as in `#game=klondike-3&deal=42&moves=d.d&lang=es`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .catalog import GAMES
from .errors import NotationError, quote
from .notation import cleaned, dotted, read_deck, read_game, read_moves, read_number
from .text import language_of

if TYPE_CHECKING:
    from .session import Session

DAILY = "daily"
# These say how to show the page; every other key says what to play.
PRESENTATION_KEYS = ("embed", "host", "lang", "theme")
THEMES = ("system", "light", "dark")
_HEX = "0123456789abcdefABCDEF"


def _unescaped(text: str) -> str:
    first, *pieces = text.replace("+", " ").split("%")
    try:
        raw = [first.encode()]
        for piece in pieces:
            if len(piece) < 2 or piece[:2].strip(_HEX):
                raise ValueError
            raw.append(bytes([int(piece[:2], 16)]) + piece[2:].encode())
        return str(b"".join(raw), "utf-8")
    except ValueError:
        raise NotationError("escape", item=quote(text)) from None


class Link:
    """The game and how to show it are known even for a bad link; `position()` raises for the rest."""

    def __init__(self, fragment: str) -> None:
        self.fragment = fragment.lstrip("#")
        self._raw: dict[str, str] = {}
        for pair in self.fragment.split("&"):
            key, _, value = pair.partition("=")
            if value:
                self._raw[key.strip().lower()] = value
        self.embed = self._raw.get("embed", "").lower() in ("1", "true")
        game = self._raw.get("game", "").lower()
        self.game = game if game in GAMES else ""
        theme = self._raw.get("theme", "").lower()
        self.theme = theme if theme in THEMES else ""
        self.language = language_of(self._raw["lang"]) or "en" if "lang" in self._raw else ""

    def position(self) -> tuple[str, int | str | tuple[str, ...] | None, list[str]]:
        """The game ("" if none is named), the deal (a number, DAILY, a deck or None) and the moves."""
        cleaned(self.fragment)
        game, number, deck, moves = (_unescaped(self._raw.get(key, "")) for key in ("game", "deal", "deck", "moves"))
        deal: int | str | tuple[str, ...] | None = None
        game = read_game(game) if game else ""
        if number and deck:
            raise NotationError("deal_and_deck")
        if deck:
            deal = read_deck(deck)
        elif number:
            deal = DAILY if number.strip().lower() == DAILY else read_number(number)
        elif moves:
            raise NotationError("moves_alone")
        return game, deal, read_moves(moves)

    def presentation(self) -> str:
        """The fragment without its position, for when the player has gone on to another game."""
        return "&".join([key + "=" + self._raw[key] for key in PRESENTATION_KEYS if key in self._raw])

    def without(self, key: str) -> Link:
        return Link("&".join([pair for pair in self.fragment.split("&") if not pair.lower().startswith(key + "=")]))


def fragment_for(session: Session) -> str:
    deal = "deck=" + dotted(session.deck) if session.deal is None else "deal=" + str(session.deal)
    moves = "&moves=" + dotted(session.moves) if session.moves else ""
    return "game=" + session.game.id + "&" + deal + moves
