"""Numbers, cards and decks as people type them: read generously, written one way."""

from __future__ import annotations

from .errors import NotationError, quote
from .faces import FACES
from .shuffle import LAST_DEAL

MOST_BYTES = 100_000
DIGITS = "0123456789"
# A byte-order mark, zero-width and direction marks, and the selectors that turn a suit into an emoji.
_INVISIBLE = "\ufeff\u200b\u200e\u200f\ufe0e\ufe0f"
_WIDE_SPACES = "\u00a0\u2009\u202f\u3000"
_SUIT_SYMBOLS = list(zip("♣♦♥♠♧♢♡♤", "CDHSCDHS"))


def cleaned(text: str) -> str:
    return as_laid_out(text).strip()


def as_laid_out(text: str) -> str:
    """Typed text without what pasting adds, but with its margins. Text past the size limit is refused."""
    if len(text) > MOST_BYTES or (len(text) > MOST_BYTES // 4 and len(text.encode("utf-8", "replace")) > MOST_BYTES):
        raise NotationError("too_long")
    for char in _INVISIBLE:
        text = text.replace(char, "")
    for char in _WIDE_SPACES:
        text = text.replace(char, " ")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def items(text: str) -> list[str]:
    for separator in '.,;"':
        text = text.replace(separator, " ")
    return text.split()


def dotted(items: list[str] | tuple[str, ...]) -> str:
    return ".".join(items)


def is_number(text: str) -> bool:
    """ASCII digits only: `isdigit` also passes characters that `int` refuses."""
    return bool(text) and not text.strip(DIGITS)


def respelled(item: str) -> str:
    """In capitals, with letters for suit symbols and `T` for a ten."""
    item = item.upper()
    for symbol, letter in _SUIT_SYMBOLS:
        item = item.replace(symbol, letter)
    if "10" in item:
        for suit in "CDHS":
            item = item.replace("10" + suit, "T" + suit)
    return item


def read_number(text: str, among_lists: bool = False) -> int:
    """A deal number such as `42`, `#42` or `1,000,000`. `among_lists` says that a list could stand in its place."""
    typed = cleaned(text).lstrip("#")
    groups = items(typed) or [""]
    digits = "".join(groups).lstrip("0")
    in_thousands = len(groups[0]) <= 3 and all(len(group) == 3 for group in groups[1:])
    # A line end, a semicolon or a comma and a space part numbers; they never group one's digits.
    is_one = len(groups) == 1 or (in_thousands and not any(mark in typed for mark in ("\n", "\t", ";", ", ")))
    if not (is_one and is_number(digits) and len(digits) <= len(str(LAST_DEAL)) and int(digits) <= LAST_DEAL):
        raise NotationError("number", item=quote(text), last=str(LAST_DEAL))
    # No list has an item such as 000, and `1 234 567` and `11,982` are how one number is commonly written.
    may_be_list = len(groups) > 1 and len(groups[0]) > 1 and not any(group[0] == "0" for group in groups)
    if may_be_list and (" " in typed.strip() or (among_lists and "," in typed and len(digits) > 5)):
        raise NotationError("number_or_list", item=quote(text), number=digits, list=";".join(groups))
    return int(digits)


def read_cards(typed: list[str], pack: tuple[str, ...] = FACES) -> tuple[str, ...]:
    """A whole deck, from one item for each card of the pack."""
    deck: list[str] = []
    left = list(pack)
    for place, item in enumerate(typed):
        face = respelled(item)
        if face not in pack:
            raise NotationError("card", item=quote(item), place=place + 1)
        if face not in left:
            raise NotationError("repeated_card", item=quote(item), place=place + 1, first=deck.index(face) + 1)
        left.remove(face)
        deck.append(face)
    if left:
        raise NotationError("short_deck", size=len(pack), count=len(deck), missing=quote(" ".join(left)))
    return tuple(deck)


def read_deck(text: str, pack: tuple[str, ...] = FACES) -> tuple[str, ...]:
    return read_cards(items(cleaned(text)), pack)
