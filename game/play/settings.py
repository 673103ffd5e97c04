"""The player's preferences."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..families.deal_tables import LEVELS
from ..words import LANGUAGES
from .links.fragment import THEMES

if TYPE_CHECKING:
    from typing import Any

    from ..records.store import Records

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
    "marks": OFF_ON,
    "sound": OFF_ON,
    "safe_moves": OFF_ON,
    "fair_hints": OFF_ON,
    "timed": OFF_ON,
    "running_total": OFF_ON,
    "verdicts": OFF_ON,
    "counters": ON_OFF,
    "shortcuts": ON_OFF,
}
# Things that are offered once. They are kept with the settings.
ONCE = ("welcomed", "offered_install", "advised_backup")


class Settings:
    def __init__(self, records: Records) -> None:
        self._records = records
        self.reload()

    def reload(self) -> None:
        self._stored: dict[str, Any] = self._records.read(SETTINGS, dict) or {}

    def __getitem__(self, name: str) -> Any:
        value, choices = self._stored.get(name), OFF_ON if name in ONCE else CHOICES[name]
        return value if value in choices else choices[0]

    def __setitem__(self, name: str, value: object) -> None:
        # Another tab may have changed other settings.
        self.reload()
        self._stored[name] = value
        self._records.write(SETTINGS, self._stored)
