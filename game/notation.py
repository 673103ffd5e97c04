"""Games, deals, decks and moves: read generously, written one way."""

from __future__ import annotations

from .catalog import GAME_IDS, GAMES
from .errors import NotationError, quote
from .rules.cards import CARDS, DRAW, LAST_DEAL, RANK

MOST_MOVES = 10_000
MOST_BYTES = 100_000
DIGITS = "0123456789"
# A byte-order mark, zero-width and direction marks, and the selectors that turn a suit into an emoji.
_INVISIBLE = "\ufeff\u200b\u200e\u200f\ufe0e\ufe0f"
_WIDE_SPACES = "\u00a0\u2009\u202f\u3000"
_SUIT_SYMBOLS = zip("♣♦♥♠♧♢♡♤", "CDHSCDHS")
_SPELLINGS = [("10", "T")] + list(_SUIT_SYMBOLS)


def cleaned(text: str) -> str:
    """Typed text without what pasting adds. Text past the size limit is refused."""
    if len(text) > MOST_BYTES or (len(text) > MOST_BYTES // 4 and len(text.encode("utf-8", "replace")) > MOST_BYTES):
        raise NotationError("too_long")
    for char in _INVISIBLE:
        text = text.replace(char, "")
    for char in _WIDE_SPACES:
        text = text.replace(char, " ")
    return text.strip()


def items(text: str) -> list[str]:
    for separator in '.,;"':
        text = text.replace(separator, " ")
    return text.split()


def is_number(text: str) -> bool:
    """ASCII digits only: `isdigit` also passes characters that `int` refuses."""
    return bool(text) and not text.strip(DIGITS)


def _respelled(item: str) -> str:
    item = item.upper()
    for typed, written in _SPELLINGS:
        item = item.replace(typed, written)
    return item


def read_game(text: str) -> str:
    game = "-".join(cleaned(text).lower().replace("_", " ").replace("-", " ").split())
    if game not in GAMES:
        raise NotationError("game", item=quote(text), games=", ".join(GAME_IDS))
    return game


def read_number(text: str) -> int:
    """A deal number such as `42`, `#42` or `1,000,000`."""
    groups = items(cleaned(text).lstrip("#")) or [""]
    digits = "".join(groups)
    if not is_number(digits) or (len(groups) > 1 and (len(groups[0]) > 3 or any(len(g) != 3 for g in groups[1:]))):
        raise NotationError("number", item=quote(text), last=str(LAST_DEAL))
    digits = digits.lstrip("0")
    if not digits or len(digits) > len(str(LAST_DEAL)) or int(digits) > LAST_DEAL:
        raise NotationError("number", item=quote(text), last=str(LAST_DEAL))
    return int(digits)


def read_cards(typed: list[str]) -> tuple[str, ...]:
    """A whole deck from its 52 items."""
    deck: list[str] = []
    for place, item in enumerate(typed):
        card = _respelled(item)
        if card not in RANK:
            raise NotationError("card", item=quote(item), place=place + 1)
        if card in deck:
            raise NotationError("repeated_card", item=quote(item), place=place + 1, first=deck.index(card) + 1)
        deck.append(card)
    if len(deck) < len(CARDS):
        missing = [card for card in CARDS if card not in deck]
        raise NotationError("short_deck", count=len(deck), missing=quote(" ".join(missing)))
    return tuple(deck)


def read_deck(text: str) -> tuple[str, ...]:
    return read_cards(items(cleaned(text)))


def read_moves(text: str) -> list[str]:
    typed = items(cleaned(text))
    if len(typed) > MOST_MOVES:
        raise NotationError("too_many_moves", count=len(typed), most=MOST_MOVES)
    moves = []
    for place, item in enumerate(typed):
        move = _respelled(item)
        if move == DRAW.upper():
            moves.append(DRAW)
        elif move[:2] in RANK and len(move) <= 3 and move[2:] in "1234567F":
            moves.append(move[:2] + move[2:].lower())
        else:
            raise NotationError("move", item=quote(item), place=place + 1)
    return moves


def dotted(items: list[str] | tuple[str, ...]) -> str:
    return ".".join(items)
