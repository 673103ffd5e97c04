"""Every text that players read, one module for each language.

A text is a string with `{placeholders}`, or a pair (one, many) chosen by the detail `count`.
"""

from __future__ import annotations

LANGUAGES = ("en", "es", "pt")


def language_of(tag: str) -> str:
    """The language that a tag such as `pt-BR` names, or "" if it is not on offer."""
    primary = tag.strip().lower().replace("_", "-").split("-")[0]
    return primary if primary in LANGUAGES else ""


class Words:
    def __init__(self, language: str) -> None:
        self.language = language
        self.texts: dict[str, str | tuple[str, str]] = __import__(__name__ + "." + language, None, None, ["TEXT"]).TEXT
        self._card_names: dict[str, str] = {}

    def __call__(self, key: str, **details: object) -> str:
        text = self.texts[key]
        if not isinstance(text, str):
            text = text[0] if details["count"] == 1 else text[1]
        if not details:
            return text
        return text.format(
            **{name: self.number(value) if isinstance(value, int) else value for name, value in details.items()}
        )

    def number(self, value: int) -> str:
        if value < 1000 or value < int(self("format.grouped_from")):
            return str(value)
        return f"{value:,}".replace(",", self("format.thousands"))

    def card(self, card: str) -> str:
        if card not in self._card_names:
            self._card_names[card] = self("card", rank=self("rank." + card[0]), suit=self("suit." + card[1]))
        return self._card_names[card]

    def cards(self, cards: tuple[str, ...]) -> str:
        return ", ".join([self.card(card) for card in cards]) or self("no_cards")

    def game(self, game: str) -> str:
        return self("game." + game)


def duration(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    if minutes < 60:
        return f"{minutes}:{seconds:02d}"
    return f"{minutes // 60}:{minutes % 60:02d}:{seconds:02d}"
