"""House rules: a game's id followed by changes, with dots, as in `klondike-3.draw-2.passes-3`.

This is in the page's core, because a link is read before its game's family has been fetched.
"""

from __future__ import annotations

from ..cards.errors import NotationError, quote
from . import STANDARD, parent_of

# In alphabetical order, which is that of an id.
NAMES = ("back", "build", "cells", "draw", "lowest", "passes", "row", "space")
# The order in which players are shown them.
SHOWN = ("draw", "passes", "row", "cells", "build", "lowest", "space", "back")
VALUES = {
    "back": "yes no",
    "build": "colours suit other-suit any",
    "cells": "0 1 2 3 4 5 6 7 8",
    "draw": "1 2 3 4 5 6 7",
    "lowest": "open closed",
    "passes": "1 2 3 4 5 6 7 8 9 any",
    "row": "any full",
    "space": "any king",
}


def squashed(typed: str) -> str:
    """Case, spaces and hyphens do not matter."""
    return "".join(typed.lower().replace("_", " ").replace("-", " ").split())


def standard(game: str) -> dict[str, str]:
    """The changes that a game takes, each with its value under the standard rules."""
    return {name: value for name, value in zip(NAMES, STANDARD.get(parent_of(game), "").split()) if value != "-"}


def values(game: str, name: str) -> list[str]:
    """A game keeps the cells that its deal fills."""
    return VALUES[name].split()[int(STANDARD[parent_of(game)].split()[-1]) if name == "cells" else 0 :]


def changes_of(game: str) -> dict[str, str]:
    return dict(change.split("-", 1) for change in game.split(".")[1:])


def rules_of(game: str) -> dict[str, str]:
    """Each house rule that the game takes, with the value that it has."""
    return dict(standard(game), **changes_of(game))


def with_changes(game: str, changes: dict[str, str]) -> str:
    """The id of the game's parent with these changes. Those that change nothing are left out."""
    usual = standard(game)
    return ".".join(
        [parent_of(game)] + [name + "-" + changes[name] for name in sorted(changes) if changes[name] != usual[name]]
    )


def read_changes(parent: str, typed: list[str]) -> str:
    """The id for changes as people type them, in any order."""
    taken, changes = sorted(standard(parent)), {}
    for item in typed:
        change = squashed(item)
        name = "".join([name for name in taken if change.startswith(name)])
        if not name:
            raise NotationError(
                "change" if taken else "no_changes", game=parent, item=quote(item), choices=", ".join(taken)
            )
        if name in changes:
            raise NotationError("repeated_change", item=name)
        choices = values(parent, name)
        changes[name] = "".join([value for value in choices if name + squashed(value) == change])
        if not changes[name]:
            raise NotationError("choice", name=name, item=quote(change[len(name) :]), choices=", ".join(choices))
    return with_changes(parent, changes)
