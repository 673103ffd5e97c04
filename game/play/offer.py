"""What a site offers: its games, languages and defaults. The build writes that into each page, from `site.toml`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards.errors import InputError
from ..families import GAME_IDS, KIND_OF, kind_of, parent_of
from ..families.deal_tables import LEVELS
from ..families.house_rules import read_changes
from ..words import LANGUAGES, language_of

if TYPE_CHECKING:
    from typing import Any

    from ..families import Kind

__all__ = ["EVERYTHING", "Offer", "is_known", "kind_of"]


def is_known(game: str) -> bool:
    """To this release, whether or not the site has it. House rules must be written as we write them."""
    try:
        return parent_of(game) in KIND_OF and read_changes(parent_of(game), game.split(".")[1:]) == game
    except InputError:
        return False


def _is_among(game: str, games: tuple[str, ...]) -> bool:
    """A game that is listed brings its house rules with it."""
    return game in games or (parent_of(game) in games and is_known(game))


class Offer:
    """Whatever `facts` leaves out is offered whole."""

    def __init__(self, facts: dict[str, Any]) -> None:
        self.shipped: tuple[str, ...] = tuple(facts.get("games", GAME_IDS))
        # Those that the player may choose now.
        self.games = self.shipped
        self.languages: tuple[str, ...] = tuple(facts.get("languages", LANGUAGES))
        self.level: str = facts.get("level", LEVELS[0])
        self.colour: str = facts.get("colour", "")
        self.home: str = facts.get("home", "")
        # What the page is about: "" at the root.
        self.page_game: str = facts.get("game", "")
        self.page_is_solver: bool = facts.get("solver", False)
        self.page_language: str = facts.get("language", "")

    def ships(self, game: str) -> bool:
        """Whether the site has its rules."""
        return _is_among(game, self.shipped)

    def has(self, game: str) -> bool:
        """Whether the player may choose it."""
        return _is_among(game, self.games)

    @property
    def default(self) -> str:
        return self.games[0]

    def kinds(self) -> list[Kind]:
        """Those that the site ships, in its order."""
        kinds = [kind_of(game) for game in self.shipped]
        return [kind for place, kind in enumerate(kinds) if kind not in kinds[:place]]

    def allow(self, games: list[str]) -> None:
        """An embed's host may allow fewer games than the site ships."""
        self.games = tuple(games)

    def language_for(self, tags: list[str]) -> str:
        """The first that is on offer, or else English, or else the site's first."""
        asked = [language_of(tag) for tag in tags] + ["en", self.languages[0]]
        return next(language for language in asked if language in self.languages)


# For the commands, and for programs.
EVERYTHING = Offer({})
# On the page, the families whose code has not been fetched, and so must not be imported. The loader keeps this.
UNFETCHED: set[str] = set()
