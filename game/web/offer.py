"""What this site and this page offer. The build writes that into the page, from the owner's `site.toml`."""

from __future__ import annotations

import json

from .. import families, words
from .browser import boot

_facts = json.loads(boot.offer)
LEVEL: str = _facts["level"]
COLOUR: str = _facts["colour"]
HOME: str = _facts["home"]
# What the page is about: "" at the root.
PAGE_GAME: str = _facts["game"]
PAGE_LANGUAGE: str = _facts["language"]
# From the page to the site's root, such as "../".
UP: str = _facts["up"]
# Those that the site leaves out.
OTHER_LANGUAGES = [language for language in words.LANGUAGES if language not in _facts["languages"]]
# Those that the player may choose now. An embed's host may allow fewer than the site has.
games: list[str] = _facts["games"]


def narrow() -> None:
    """Leaves out what the site does not ship. It must run before any other module has imported these names.

    `KIND_OF` stays whole, so that a saved game which is left out is still known to be sound.
    """
    families.GAME_IDS, families.DEFAULT_GAME = tuple(games), games[0]
    kinds = [families.KIND_OF[game] for game in games]
    families.KINDS = tuple([kind for place, kind in enumerate(kinds) if kind not in kinds[:place]])
    words.LANGUAGES = tuple(_facts["languages"])
