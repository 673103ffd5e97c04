"""Bringing a finished game back from its result, to play again or to review."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...families.deal_tables import LEVELS
from ...records.results import recent_moves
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


def _as_it_ended(library: Library, result: Result, moves: str) -> Saved | None:
    for kept in library.games.all():
        if kept.result_id == result.id and kept.line == moves.split("."):
            return kept
    saved = unplayed(result)
    if saved:
        saved.slot = library.new_id()
        saved.moves, saved.cursor, saved.milliseconds = moves, moves.count(".") + 1, (result.seconds or 0) * 1000
        saved.flags.update((TOUCHED, JOINED) if result.seconds is None else (TOUCHED,))
        saved.updated = result.ended
    return saved


def revisited(library: Library, result: Result, moves: str) -> Attempt | None:
    """A finished game's deal as a new game or, with its `moves`, as it ended."""
    saved = _as_it_ended(library, result, moves) if moves else unplayed(result)
    if saved and not moves:
        saved.id = saved.slot = library.new_id()
    return library.opened(saved)


def latest_copy(library: Library, copy: Saved) -> Saved:
    """What has become of a game of which a tab or an entry in its history has this copy."""
    saved = library.games.freshest(copy)
    win = library.counting.later_win(saved)
    if not win or library.games.load(saved.slot):
        return saved
    moves = recent_moves(library.records).get(win.id, "")
    won = _as_it_ended(library, win, moves) if moves else None
    return won or saved.for_practice(library.new_id())
