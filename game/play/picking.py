"""Which deal a player gets next, and which a date gets."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards.dates import day_number, week_and_weekday
from ..cards.errors import InputError
from ..cards.shuffle import LAST_DEAL
from ..families import KIND_OF, deal_tables
from ..families.deal_tables import LEVELS
from ..records.store import is_count, need
from .settings import ANY

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..records.store import Record, Records

DEALT = "dealt"
# Daily deals depend on these. Steps of a prime visit every deal of a level before any comes again.
STRIDE = 104729
WEEK = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")


def level_on_offer(game: str, level: str) -> str:
    """The level itself if the game has deals of it, else the easiest that it has; "" for deals that are not proved."""
    offered = [each for each in (level,) + LEVELS if level != ANY and deal_tables.count(game, each)]
    return offered[0] if offered else ""


def _deal_in_turn(game: str, level: str, turn: int) -> int:
    return deal_tables.deal_at(game, level, turn * STRIDE % deal_tables.count(game, level))


def has_daily(game: str) -> bool:
    """House rules have none."""
    return game in KIND_OF


def daily_deal(game: str, date: str) -> tuple[int, str]:
    """With its level, which climbs from Monday to Sunday."""
    if not has_daily(game):
        raise InputError("no_daily")
    week, weekday = week_and_weekday(date)
    levels = [level_on_offer(game, wanted) for wanted in WEEK]
    level = levels[weekday]
    if not level:
        return 1 + day_number(date) * STRIDE % LAST_DEAL, ""
    turn = week * levels.count(level) + levels[:weekday].count(level)
    return _deal_in_turn(game, level, turn), level


def turns_from_record(record: Record) -> Record:
    """By game and level, the turn of the last deal and that of the first. A missing start is 0."""
    dealt = {"turns": record["turns"], "starts": record.get("starts", {})}
    need(all(is_count(turn) for turns in dealt.values() for turn in turns.values()))
    return dealt


def stored_turns(records: Records) -> Record:
    return records.read(DEALT, turns_from_record) or {"turns": {}, "starts": {}}


def start_at(records: Records, game: str, level: str, deal: int) -> None:
    """For a first deal that was not picked here: the player's turns go on from it, so that it comes again last."""
    dealt, key, deals = stored_turns(records), game + " " + level, deal_tables.deals(game, level)
    if key not in dealt["turns"] and deal in deals:
        place = deals.index(deal)
        first = next(turn for turn in range(len(deals)) if turn * STRIDE % len(deals) == place)
        dealt["turns"][key] = dealt["starts"][key] = first
        records.write(DEALT, dealt)


def next_deal(records: Records, chance: Callable[[], float], game: str, level: str, using_up: bool) -> tuple[int, str]:
    """With its level. Each player starts somewhere in a level's deals, and goes through them all in turn."""
    level = level_on_offer(game, level)
    if not level:
        return 1 + int(chance() * LAST_DEAL), ""
    dealt, key = stored_turns(records), game + " " + level
    turn = dealt["turns"].get(key, int(chance() * deal_tables.count(game, level))) + 1
    if key not in dealt["turns"]:
        dealt["starts"][key] = turn
    dealt["turns"][key] = turn
    if using_up:
        records.write(DEALT, dealt)
    return _deal_in_turn(game, level, turn), level
