"""Bringing a finished game back from its result, to play again or to review."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...families.deal_tables import LEVELS
from ...records.saved import JOINED, TOUCHED, Saved

if TYPE_CHECKING:
    from ...records.results import Result
    from ..attempt import Attempt
    from ..library import Library


def unplayed(result: Result) -> Saved | None:
    """A finished game's deal, unplayed."""
    if result.deal is None:
        return None
    saved = Saved(result.game_id, result.game, result.deal)
    saved.daily, saved.level = result.daily, "".join([level for level in LEVELS if level[0] == result.level])
    return saved


def revisited(library: Library, result: Result, moves: str) -> Attempt | None:
    """A finished game's deal as a new game or, with its `moves`, as it ended."""
    saved = unplayed(result)
    if not saved:
        return None
    kept = [each for each in library.games.all() if each.result_id == result.id and moves]
    if ended := [each for each in kept if each.line == moves.split(".")]:
        saved = ended[0]
    elif moves:
        saved.slot = library.new_id()
        saved.moves, saved.cursor, saved.milliseconds = moves, moves.count(".") + 1, (result.seconds or 0) * 1000
        saved.flags.update((TOUCHED, JOINED) if result.seconds is None else (TOUCHED,))
        saved.updated = result.ended
    else:
        saved.id = saved.slot = library.new_id()
    attempt = library.opened(saved)
    if attempt and moves and not ended:
        # It was added to any running total when it was played.
        saved.banked = attempt.session.position.score
    return attempt
