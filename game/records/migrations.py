"""What earlier releases stored differently. No other code knows it; `docs/storage.md` lists it.

Each is applied when its record is met, because start-up has no time to rewrite a whole store.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from .saved import ASSISTED, TIMED, TOUCHED, UNCOUNTED

if TYPE_CHECKING:
    from collections.abc import Callable

    from .results import Result
    from .saved import Saved
    from .store import Record, Store


def result_ids(saved: Saved) -> tuple[str, ...]:
    """A daily's result was kept under the id of its game, so one day may have several."""
    return (saved.result_id, saved.id) if saved.daily else (saved.id,)


def clock_agrees(saved: Saved, win: Result) -> bool:
    """The clock ran on for a moment after a win."""
    return win.seconds is None or saved.milliseconds // 1000 - win.seconds in (0, 1)


def upgrade_game(saved: Saved, win: Result | None, note_help: Callable[[], object]) -> None:
    """Help was kept only in the saved game, and timed scoring only in the result."""
    if ASSISTED in saved.flags or (UNCOUNTED in saved.flags and TOUCHED in saved.flags):
        note_help()
    if win and win.timed_score is not None:
        saved.flags.add(TIMED)


def totals_without_rows(record: Record) -> Record:
    """Running totals had no rows at all."""
    return dict(record["earlier" if "earlier" in record else "games"])


def hosts_store(shared: Store, own: Store) -> Store:
    """Embeds of one name had one store for all hosts. Each host starts from a copy, once there is room."""
    names = [] if own.names("") else shared.names("")
    if all(own.put(name, shared.get(name) or "") for name in names):
        return own
    for name in names:
        own.remove(name)
    return shared
