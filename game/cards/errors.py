"""Errors caused by input. Each carries a text key, so that it can be shown in any language."""

from __future__ import annotations

from ..words import Phrase, Words

LONGEST_QUOTE = 24
# Shared, because each `Words` reads its files again.
ENGLISH = Words("en")


class InputError(ValueError):
    """Something typed, linked or stored cannot be used. `str()` names the cause in English."""

    def __init__(self, key: str, **details: object) -> None:
        super().__init__(key)
        self.key = key
        self.details = details

    def phrase(self) -> Phrase:
        details = {
            name: value.phrase() if isinstance(value, InputError) else value for name, value in self.details.items()
        }
        return Phrase("error." + self.key, **details)

    def explain(self, words: Words) -> str:
        return words.say(self.phrase())

    def __str__(self) -> str:
        return self.explain(ENGLISH)


class NotationError(InputError):
    """The text does not spell a game, deal, card, move or link."""


class IllegalMoveError(InputError):
    """The move is well formed, but the rules refuse it here."""


def quote(typed: str) -> str:
    """Someone's text, made short enough and plain enough for a one-line message."""
    shown = "".join(" " if ord(char) < 32 or 0xD800 <= ord(char) < 0xE000 else char for char in typed[:LONGEST_QUOTE])
    return shown + "…" if len(typed) > LONGEST_QUOTE else shown
