"""The command line's DEAL and DEALS: written out, in a file, or on standard input."""

from __future__ import annotations

import json
import os
import re
import sys
from collections.abc import Sequence

from ..cards.errors import InputError, NotationError, quote
from ..cards.typed import MOST_BYTES, cleaned, read_number
from ..families.game import Game
from ..play.links import pasted

Deal = int | tuple[str, ...] | str
RANGE = re.compile(r"(#?[0-9][0-9.,]*)[ \t]*(?:-|–|\.\.)[ \t]*(#?[0-9][0-9.,]*)")
LIST_WITH_A_RANGE = re.compile(r"(?=.*[ ,])[0-9 ,]+(-[0-9 ,]+)+")
LOOKS_LIKE_A_PATH = re.compile(r"(?:\w:)?[^\n{<:?]*(/[^\n:?]*|\.(txt|json|board))", re.IGNORECASE)


class UsageError(Exception):
    """Bad input that only the command line can get."""


def _decoded(raw: bytes) -> str:
    if len(raw) > MOST_BYTES:
        raise NotationError("too_long")
    # Notepad and PowerShell save UTF-16.
    return raw.decode(json.detect_encoding(raw), "replace")


def _file_text(path: str) -> str:
    if path == "-" and sys.stdin is None:
        raise UsageError("cannot read standard input: it is closed")
    try:
        if path == "-":
            return _decoded(sys.stdin.buffer.read(MOST_BYTES + 1))
        with open(path, "rb") as file:
            return _decoded(file.read(MOST_BYTES + 1))
    except OSError as error:
        raise UsageError(f"cannot read {'standard input' if path == '-' else repr(path)}: {error.strerror}") from None


def _parsed(game: Game, text: str) -> Sequence[Deal]:
    ends = RANGE.fullmatch(cleaned(text))
    if not ends:
        return pasted.read_deals(game, text)
    first, last = (read_number(end, among_lists=True) for end in ends.groups())
    if first > last:
        raise UsageError(f"the range “{quote(text)}” runs backwards")
    return range(first, last + 1)


def read_deals(game: Game, argument: str) -> Sequence[Deal]:
    """What reads as a deal is one, even if a file has that name."""
    try:
        return _parsed(game, argument)
    except InputError:
        if LIST_WITH_A_RANGE.fullmatch(argument):
            raise UsageError(f"“{quote(argument)}” mixes a range and a list; give one or the other") from None
        if argument != "-" and not os.path.exists(argument) and not LOOKS_LIKE_A_PATH.fullmatch(argument):
            raise
    return _parsed(game, _file_text(argument))
