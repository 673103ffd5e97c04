"""Which deal a player gets, and which a date gets."""

import datetime

import pytest

from game.cards.dates import day_number, is_date, week_and_weekday
from game.cards.shuffle import LAST_DEAL, shuffled
from game.families import GAME_IDS, deal_tables
from game.play.picking import daily_deal, next_deal, start_at
from game.records.store import Records

from .fakes import Store

DAYS = [datetime.date(2096, 1, 2) + datetime.timedelta(count) for count in range(1500)]


def test_deal_one_is_microsofts():
    assert shuffled(1)[:8] == ("JD", "2D", "9H", "JC", "5D", "7H", "7C", "5H")


def test_dates_follow_the_calendar():
    assert len({day_number(str(day)) - day.toordinal() for day in DAYS}) == 1
    assert all(week_and_weekday(str(day))[1] == day.weekday() and is_date(str(day)) for day in DAYS)
    assert not any(map(is_date, ["2100-02-29", "2027-13-01", "2027-1-1", "2027-04-31", "２０２７-01-01", None]))


def test_no_deal_comes_again_until_the_level_has_run_out(world):
    store, deals = Store(), deal_tables.deals("escalator", "medium")
    dealt = [next_deal(Records(store, print), world.random, "escalator", "medium", True)[0] for _ in deals]
    assert sorted(dealt) == deals
    assert next_deal(Records(store, print), lambda: 1 - 2**-53, "escalator", "any", True) == (LAST_DEAL, "")


def test_a_first_deal_that_the_page_showed_comes_again_last(world):
    records, deals = Records(Store(), print), deal_tables.deals("escalator", "easy")
    start_at(records, "escalator", "easy", deals[7])
    assert [next_deal(records, world.random, "escalator", "easy", True)[0] for _ in deals][-1] == deals[7]


@pytest.mark.parametrize("game", [game for game in GAME_IDS if deal_tables.count(game, "hard")])
def test_the_week_climbs_from_easy_to_hard_and_a_year_repeats_no_deal(game):
    dailies = [daily_deal(game, str(day)) for day in DAYS[: 210 if game == "spiderette" else 349]]
    weeks = {"spider-4": ["hard"] * 7, "spiderette": ["medium"] * 5 + ["hard"] * 2}
    week = weeks.get(game, ["easy"] * 2 + ["medium"] * 3 + ["hard"] * 2)
    assert [level for _, level in dailies[:7]] == week
    assert len(set(dailies)) == len(dailies)
