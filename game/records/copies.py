"""Which copies of one game stand, when tabs or devices have each taken it some way."""

from __future__ import annotations

from .saved import ABANDONED, EVER_WON, TOUCHED, Saved


def progress(saved: Saved) -> tuple[bool, bool, int, int, int, bool, int, str]:
    """Copies that differ hardly ever tie, so it makes no difference which of them was here first."""
    flags, moves = saved.flags, saved.moves
    is_won, is_played, is_wanted = EVER_WON in flags, TOUCHED in flags, ABANDONED not in flags
    return is_won, is_played, saved.cursor, len(moves), saved.updated, is_wanted, saved.milliseconds, moves


def branches(copies: list[Saved]) -> list[list[Saved]]:
    """Each is a copy that stands, and then those that it has gone on from. Of equal copies the first stands."""
    found: list[list[Saved]] = []
    for index in sorted(range(len(copies)), key=lambda index: (progress(copies[index]), -index), reverse=True):
        copy = copies[index]
        branch = next((each for each in found if each[0].line[: copy.cursor] == copy.line), None)
        if branch:
            branch.append(copy)
        else:
            found.append([copy])
    return found
