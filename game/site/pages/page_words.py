"""The game's texts, with those that only the built pages use."""

from __future__ import annotations

from babel import Locale
from babel.numbers import format_decimal

from ...cards.rates import percentage
from ...play.offer import kind_of
from ...words import LANGUAGES, Words
from ..config import Config
from ..texts import texts_of


def _names(game: str) -> list[str]:
    """What is written about a kind need not hold under house rules."""
    kind = kind_of(game)
    return list(dict.fromkeys([kind.name, game])) if game in kind.games else []


class PageWords(Words):
    def __init__(self, language: str, config: Config | None = None) -> None:
        super().__init__(language)
        self._config = config or Config()
        self._texts = texts_of(language, self._config.texts)

    def texts(self) -> dict[str, str]:
        return self._texts

    def plural_form(self, count: int) -> str:
        is_ours = self.language in LANGUAGES
        return super().plural_form(count) if is_ours else str(Locale.parse(self.language).plural_form(count))

    def percent(self, share: float) -> str:
        number = format_decimal(percentage(share), "0.######", self("format.locale").replace("-", "_"))
        return self("format.percent", number=number)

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

    def description(self) -> str:
        """An owner who loads anything from elsewhere may be counting visitors."""
        gist = self("page.description" if self._config.has_proved_deals else "page.description_unproved")
        return gist + " " + self("page.terms" if self._config.may_track else "page.terms_untracked")

    def listed(self, items: list[str]) -> str:
        return self("page.and", first=", ".join(items[:-1]), last=items[-1]) if len(items) > 1 else items[0]
