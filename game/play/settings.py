"""The player's preferences."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..families.deal_tables import LEVELS
from ..words import LANGUAGES
from .links.fragment import THEMES

if TYPE_CHECKING:
    from typing import Any

    from ..records.store import Records
    from .offer import Offer

SETTINGS = "settings"
ANY = "any"
OFF_ON = (False, True)
ON_OFF = (True, False)
# Each setting's values, the default first. No language means the browser's.
CHOICES: dict[str, tuple[Any, ...]] = {
    "language": ("",) + LANGUAGES,
    "level": LEVELS + (ANY,),
    "theme": THEMES,
    "table": ("green", "blue", "wine", "slate"),
    "back": ("red", "navy", "plum"),
    "left_handed": OFF_ON,
    "within_thumb": OFF_ON,
    "large_print": OFF_ON,
    "four_colours": OFF_ON,
    "two_tone": OFF_ON,
    "dark_cards": ON_OFF,
    "count": OFF_ON,
    "marks": OFF_ON,
    "sound": OFF_ON,
    "safe_moves": OFF_ON,
    "fair_hints": OFF_ON,
    "find_winnable": OFF_ON,
    "timed": OFF_ON,
    "running_total": OFF_ON,
    "verdicts": OFF_ON,
    "counters": ON_OFF,
    "shortcuts": ON_OFF,
}
# Things that are offered once. They are kept with the settings.
ONCE = ("welcomed", "offered_install", "advised_backup", "offered_comfort")

# Before a setting's name: the host's value that the player has chosen against.
OVERRULED = "instead_of_"


class Settings:
    """What the page or its host has `given` stands until the player chooses otherwise, and is never stored."""

    def __init__(self, records: Records, offer: Offer) -> None:
        self._records = records
        self._offer = offer
        self.given = {"language": offer.page_language}
        self._asked: dict[str, str] = {}
        self.reload()

    def reload(self) -> None:
        self._stored: dict[str, Any] = self._records.read(SETTINGS, dict) or {}

    def choices(self, name: str) -> tuple[Any, ...]:
        return ("",) + self._offer.languages if name == "language" else OFF_ON if name in ONCE else CHOICES[name]

    def players_own(self, name: str) -> Any:
        value, choices = self._stored.get(name, self._offer.level if name == "level" else None), self.choices(name)
        return value if value in choices else choices[0]

    def __getitem__(self, name: str) -> Any:
        return self.given.get(name) or self.players_own(name)

    def __setitem__(self, name: str, value: object) -> None:
        self.given.pop(name, None)
        if self._asked.get(name):
            self._store(OVERRULED + name, self._asked[name])
        self._store(name, value)

    def is_overruled(self, name: str, value: str) -> bool:
        """Hears what a host asks for. The player's own choice stands, in later visits too, until that changes."""
        self._asked[name] = value
        overruled = self._stored.get(OVERRULED + name)
        if overruled and overruled != value:
            self._store(OVERRULED + name, "")
        return overruled == value

    def _store(self, name: str, value: object) -> None:
        # Another tab may have changed other settings.
        self.reload()
        self._stored[name] = value
        self._records.write(SETTINGS, self._stored)
