"""Words whose numbers, dates and first day of the week are those of the reader's region, by the browser's Intl."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ..words import LANGUAGES, Words, language_of
from .browser import boot, js_value

if TYPE_CHECKING:
    from typing import Any

# Some regions count by another calendar, whose months are not those of the daily deals.
MONTH = {"month": "long", "timeZone": "UTC", "calendar": "gregory"}
DAY = dict(MONTH, day="numeric")
DATES = {
    "format.day": DAY,
    "format.dated": dict(DAY, year="numeric"),
    "format.month": dict(MONTH, year="numeric"),
}
_formatters: dict[tuple[str, str], Any] = {}


def _script(tag: str) -> str:
    return str(getattr(js.Intl.Locale.new(tag).maximize(), "script", ""))


class LocalWords(Words):
    """A formatter is made when it is first needed, since the first takes the browser a while."""

    # The languages that the reader asks for, as in `es-MX`.
    tags: list[str] = []  # noqa: RUF012

    def _locale(self) -> str:
        regional = [tag for tag in self.tags if "-" in tag and language_of(tag) == self.language]
        is_sound = regional and boot.attempt("Intl", "getCanonicalLocales", regional[0])
        # A reader in sr-RS would get Cyrillic dates amid texts in sr-Latn.
        own = self("format.locale")
        return regional[0] if is_sound and _script(regional[0]) == _script(own) else own

    def _formatter(self, name: str, maker: Any, options: dict[str, str]) -> Any:
        key = (self.language, name)
        if key not in _formatters:
            _formatters[key] = maker.new(self._locale(), js_value(options))
        return _formatters[key]

    def plural_form(self, count: int) -> str:
        if self.language in LANGUAGES:
            return Words.plural_form(self, count)
        return str(self._formatter("plural", js.Intl.PluralRules, {}).select(count))

    def number(self, value: int) -> str:
        return (
            str(value) if abs(value) < 1000 else str(self._formatter("number", js.Intl.NumberFormat, {}).format(value))
        )

    def __call__(self, key: str, **details: Any) -> str:
        if key in DATES:
            date = js.Date.new(details["date"])
            return str(self._formatter(key, js.Intl.DateTimeFormat, DATES[key]).format(date))
        if key == "format.percent":
            return str(self._formatter(key, js.Intl.NumberFormat, {"style": "percent"}).format(details["number"] / 100))
        if key == "format.week_start":
            locale = js.Intl.Locale.new(self._locale())
            # Firefox does not tell.
            if week := locale.getWeekInfo() if hasattr(locale, "getWeekInfo") else getattr(locale, "weekInfo", None):
                return str(week.firstDay % 7)
        return Words.__call__(self, key, **details)
