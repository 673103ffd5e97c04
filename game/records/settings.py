"""The player's preferences."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..deals import ANY, LEVELS
from ..links import THEMES
from ..text import LANGUAGES

if TYPE_CHECKING:
    from typing import Any

    from .vault import Vault

NAME = "settings"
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
    "four_colours": OFF_ON,
    "marks": OFF_ON,
    "sound": OFF_ON,
    "safe_moves": OFF_ON,
    "verdicts": OFF_ON,
    "counters": ON_OFF,
    "shortcuts": ON_OFF,
}


class Settings:
    def __init__(self, vault: Vault) -> None:
        self._vault = vault
        self.reload()

    def reload(self) -> None:
        self._stored: dict[str, Any] = self._vault.read(NAME, dict) or {}

    def __getitem__(self, name: str) -> Any:
        value = self._stored.get(name)
        return value if value in CHOICES[name] else CHOICES[name][0]

    def __setitem__(self, name: str, value: object) -> None:
        # Another tab may have changed other settings.
        self.reload()
        self._stored[name] = value
        self._vault.write(NAME, self._stored)
