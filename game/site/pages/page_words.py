"""The game's texts, with those that only the built pages use."""

from __future__ import annotations

from ...families import KINDS
from ...play.offer import kind_of
from ...words import Words, read_data
from .. import PACKAGE


def _names(game: str) -> list[str]:
    """What is written about a kind need not hold under house rules."""
    kind = kind_of(game)
    return list(dict.fromkeys([kind.name, game])) if game in kind.games else []


class PageWords(Words):
    def __init__(self, language: str) -> None:
        super().__init__(language)
        for folder in (f"{PACKAGE}/site/texts", *sorted({kind.folder + "/pages" for kind in KINDS})):
            self.texts().update(read_data(f"{folder}/{language}.json") or {})

    def optional(self, key: str) -> str:
        return self(key) if self.has(key) else ""

    def about(self, game: str, topic: str) -> str:
        """The text `topic.<game>`, or else `topic.<kind>`, or else ""."""
        return next(filter(None, [self.optional(f"{topic}.{name}") for name in reversed(_names(game))]), "")

    def series(self, prefix: str) -> list[str]:
        """The texts `prefix.1`, `prefix.2` and so on."""
        texts: list[str] = []
        while self.has(key := f"{prefix}.{len(texts) + 1}"):
            texts.append(self(key))
        return texts

    def series_about(self, game: str, topic: str) -> list[str]:
        """The kind's, then those of the game alone."""
        return [text for name in _names(game) for text in self.series(f"{topic}.{name}")]

    def description(self, has_proved_deals: bool) -> str:
        return self("page.description" if has_proved_deals else "page.description_unproved")

    def listed(self, items: list[str]) -> str:
        return self("page.and", first=", ".join(items[:-1]), last=items[-1]) if len(items) > 1 else items[0]
