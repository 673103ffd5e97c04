"""The answer to "why?", as it crosses from the solver and as it is told."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..words import Phrase

if TYPE_CHECKING:
    from typing import Any

    from .protocol import Packed, Why

# The reasons that make no claim about a card. Each ends a text `why.*`.
KEEPS_WIN, LOST_BEFORE, UNDECIDED, NO_WIN = "keeps_win", "lost_before", "undecided", "no_win"
# The one that counting the stock guards against.
OUT_OF_REACH = "out_of_reach"


def packed(phrases: list[Phrase]) -> list[Packed]:
    def plain(value: object) -> object:
        return packed([value])[0] if isinstance(value, Phrase) else value

    return [
        {"key": each.key, "details": {name: plain(value) for name, value in each.details.items()}} for each in phrases
    ]


def unpacked(phrases: list[Packed]) -> list[Phrase]:
    """JSON has made a list of each tuple of cards."""

    def detail(value: Any) -> object:
        return unpacked([value])[0] if isinstance(value, dict) else tuple(value) if isinstance(value, list) else value  # type: ignore[list-item]

    return [Phrase(each["key"], **{name: detail(value) for name, value in each["details"].items()}) for each in phrases]


def told(why: Why) -> list[Phrase]:
    return unpacked(why["told"])


def is_about_a_loss(why: Why) -> bool:
    return why["reason"] not in (KEEPS_WIN, UNDECIDED)
