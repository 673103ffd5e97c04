"""Choosing a deal: from the table of proved wins by level, at random, or by date."""

from __future__ import annotations

from ..rules.cards import LAST_DEAL

LEVELS = ("easy", "medium", "hard")
ANY = "any"
# Daily deals never change, so neither may these two, nor the first DAILY_POOL deals of any game.
DAILY_POOL = 3000
DAILY_STRIDE = 1153


def _entry(game: str) -> tuple[str, str]:
    # Imported late, because a page that resumes a game has no use for it.
    from .table import TABLE

    return TABLE[game]


def proved(game: str) -> list[int]:
    """The table's deals, ascending."""
    deals, deal = [], 0
    for gap in _entry(game)[0].split():
        deal += int(gap)
        deals.append(deal)
    return deals


def _deal_at(game: str, index: int) -> int:
    return sum(map(int, _entry(game)[0].split(" ", index + 1)[: index + 1]))


def pick(game: str, level: str, chance: float) -> int:
    """A deal of that level. `chance` is a random number from 0 up to 1."""
    if level == ANY:
        return 1 + int(chance * LAST_DEAL)
    # Splitting at each of the level's marks leaves the stretches between its deals.
    stretches = _entry(game)[1].split(level[0])
    chosen = int(chance * (len(stretches) - 1))
    return _deal_at(game, chosen + len("".join(stretches[: chosen + 1])))


def day_number(date: str) -> int:
    """Days from 1 March of year 0 to a date written YYYY-MM-DD."""
    year, month, day = (int(part) for part in date.split("-"))
    if month < 3:
        year, month = year - 1, month + 12
    return 365 * year + year // 4 - year // 100 + year // 400 + (153 * (month - 3) + 2) // 5 + day - 1


def daily(game: str, date: str) -> int:
    return _deal_at(game, day_number(date) * DAILY_STRIDE % DAILY_POOL)
