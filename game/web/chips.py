"""Phrases as HTML, in which each card is a small chip.

The text is still the whole sentence, which is what a screen reader reads. The styles hide a card's name, and draw its
corner from an attribute.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..words import Words
from .markup import escape, short_name, tag, text

if TYPE_CHECKING:
    from typing import Any

    from ..words import Phrase

# A note stands between two of these, after the words that it is about, so that a name can still be capitalised.
NOTE = "\x1f"


def _noted(words: str, face: str = "") -> str:
    return words + NOTE + str(len(words)) + " " + face + NOTE


class _Noting(Words):
    """Says what `plain` does, with a note after each card and each comma in a row of them."""

    def __init__(self, plain: Words) -> None:
        super().__init__(plain.language)
        self._plain, self._texts = plain, plain._texts

    def texts(self) -> dict[str, str]:
        self._texts = self._plain.texts()
        return self._texts

    def __call__(self, key: str, **details: Any) -> str:
        return self._plain(key, **details) if key.startswith("format.") else Words.__call__(self, key, **details)

    def plural_form(self, count: int) -> str:
        return self._plain.plural_form(count)

    def number(self, value: int) -> str:
        return self._plain.number(value)

    def _detail(self, value: object) -> object:
        # What a user typed cannot pass for a note.
        return value.replace(NOTE, "") if isinstance(value, str) else Words._detail(self, value)

    def card(self, card: str) -> str:
        name, face = self._plain.card(card), self._plain._faces.get(card, card)[:2]
        # An empty place is no card.
        return name if face[0] == "-" else _noted(name, face)

    def cards(self, cards: tuple[str, ...]) -> str:
        return _noted(", ").join([self.card(card) for card in cards]) or self("no_cards")


def _html(noted: str) -> str:
    parts, html = noted.split(NOTE), ""
    for at in range(1, len(parts) - 1, 2):
        before, (length, face) = parts[at - 1], parts[at].split(" ")
        start = len(before) - int(length)
        shown = text("span", before[start:], "unshown")
        if face:
            corner = tag("span", aria_hidden="true", data_corner=short_name(face))
            shown = tag("span", shown + corner, "chip", data_of=face[1])
        html += escape(before[:start]) + shown
    # One element, since a flex or grid box would lay each chip out by itself.
    return tag("span", html + escape(parts[-1])) if html else escape(noted)


def said(words: Words, phrase: Phrase) -> str:
    """As `words.say`."""
    return _html(_Noting(words).say(phrase))


def sentences(words: Words, phrases: list[Phrase]) -> str:
    """As `words.sentences`."""
    return _html(_Noting(words).sentences(phrases))
