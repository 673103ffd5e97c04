"""The player's games and settings, as this page offers them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards.errors import InputError
from ..play.attempt import Attempt, check_known
from ..play.library import Library
from ..play.picking import start_at
from ..play.results.counting import Counting
from ..play.session import Session
from ..play.settings import Settings
from ..records.games import SavedGames
from . import offer

if TYPE_CHECKING:
    from typing import Any

    from ..play.links.fragment import Link
    from ..play.world import World
    from ..records.saved import Saved
    from ..records.store import Records

# Before a setting's name: the host's value that the player has chosen against.
OVERRULED = "instead_of_"


class OfferedSettings(Settings):
    """What the page or its host has `given` stands until the player chooses otherwise, and is never stored."""

    def __init__(self, records: Records) -> None:
        super().__init__(records)
        self.given: dict[str, str] = {"language": offer.PAGE_LANGUAGE}
        self._asked: dict[str, str] = {}

    def is_overruled(self, name: str, value: str) -> bool:
        """Hears what a host asks for. The player's own choice stands, in later visits too, until that changes."""
        self._asked[name] = value
        overruled = self._stored.get(OVERRULED + name)
        if overruled and overruled != value:
            Settings.__setitem__(self, OVERRULED + name, "")
        return overruled == value

    def __getitem__(self, name: str) -> Any:
        if name == "level" and not self.given.get(name) and name not in self._stored:
            return offer.LEVEL
        return self.given.get(name) or Settings.__getitem__(self, name)

    def __setitem__(self, name: str, value: object) -> None:
        self.given.pop(name, None)
        if self._asked.get(name):
            Settings.__setitem__(self, OVERRULED + name, self._asked[name])
        Settings.__setitem__(self, name, value)


class OfferedGames(SavedGames):
    """The saves of other games stay in the store, unseen."""

    def load(self, slot: str) -> Saved | None:
        saved = super().load(slot)
        return saved if saved and saved.game in offer.games else None


class OfferedLibrary(Library):
    settings: OfferedSettings

    def __init__(self, records: Records, world: World, on_show: dict[str, tuple[int, str]]) -> None:
        """`on_show` is the new deal that the player is already looking at, with its level, by its game."""
        super().__init__(records, world)
        self.settings = OfferedSettings(records)
        self.games = OfferedGames(records, check_known, self.new_id)
        self.counting = Counting(records, self.games, world)
        self._on_show = on_show

    def latest_game(self) -> str:
        game: str = self.games.latest_record()["game"]
        return game if game in offer.games else offer.games[0]

    def fresh(self, game: str, using_up: bool = True) -> Attempt:
        if game not in self._on_show:
            return super().fresh(game, using_up)
        deal, level = self._on_show.pop(game)
        if level and using_up:
            start_at(self.records, game, level, deal)
        return Attempt.of(Session(game, deal), self.new_id(), level)

    def linked(self, link: Link, game: str) -> Attempt:
        if link.game and link.game not in offer.games:
            raise InputError("not_offered", item=link.game, games=", ".join(offer.games))
        return super().linked(link, game)
