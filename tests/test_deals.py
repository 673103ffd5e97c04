import datetime
import hashlib
from collections import Counter

import pytest

from game import deals
from game.catalog import GAME_IDS
from game.deals.table import TABLE
from game.knowledge import Knowledge
from game.rules.cards import LAST_DEAL
from game.session import Session
from game.solver import search
from game.solver.budget import PROOF_STATES, finish, within
from tools.deal_table import ease

from .reference import table

# Daily deals are the same for ever, so these never change.
DAILY_CHECKSUM = "b55ef75ddc0fdb56"
NEW_YEAR_2027 = {"escalator": 87693, "escalator-wrap": 19358, "klondike-3": 3622, "klondike-1": 3208}


@pytest.mark.parametrize("game", GAME_IDS)
def test_the_table_holds_three_levels_of_deals_that_the_reference_can_win(game):
    proved = deals.proved(game)
    assert Counter(TABLE[game][1]) == dict.fromkeys("emh", len(proved) // 3)
    assert len(set(proved)) >= 3000
    assert {deal for deal in proved if deal <= 1000} <= {
        int(row["deal"]) for row in table(game) if row["verdict"] == "winnable"
    }


@pytest.mark.parametrize("game", GAME_IDS)
def test_following_hints_wins(game, every=30):
    """`make deals` proves the whole table again; this follows a sample through the page's own logic."""
    for deal in deals.proved(game)[::every]:
        session = Session(game, deal)
        knowledge = Knowledge(session)
        solution = finish(within(search(session.position), 0, lambda: 0, PROOF_STATES))
        knowledge.learn([], solution.verdict, solution.moves)
        while move := knowledge.next_move():
            session.play(move)
        assert session.position.won, deal


@pytest.mark.parametrize("game", GAME_IDS)
def test_levels_follow_the_sensible_players_results(game):
    eases = [[ease(game, deals.pick(game, level, chance)) for chance in (0, 0.5, 0.9999)] for level in deals.LEVELS]
    assert min(eases[0]) >= max(eases[1]) >= min(eases[1]) >= max(eases[2])


def test_picking_reaches_each_deal_of_a_level_and_no_other():
    marks = dict(zip(deals.proved("escalator"), TABLE["escalator"][1]))
    picked = {deals.pick("escalator", "medium", (step + 0.5) / 1000) for step in range(1000)}
    assert picked == {deal for deal, mark in marks.items() if mark == "m"}
    assert [deals.pick("escalator", "any", chance) for chance in (0, 1 - 2**-53)] == [1, LAST_DEAL]


def test_daily_deals_never_change():
    pools = [
        deals.proved(game)[: deals.DAILY_POOL] for game in ("escalator", "escalator-wrap", "klondike-3", "klondike-1")
    ]
    assert hashlib.sha256(repr(pools).encode()).hexdigest()[:16] == DAILY_CHECKSUM
    assert {game: deals.daily(game, "2027-01-01") for game in NEW_YEAR_2027} == NEW_YEAR_2027


def test_daily_deals_do_not_repeat_for_eight_years():
    days = [datetime.date(2096, 1, 1) + datetime.timedelta(count) for count in range(3000)]
    assert len({deals.day_number(str(day)) - day.toordinal() for day in days}) == 1
    assert len({deals.daily("klondike-1", str(day)) for day in days}) == len(days)


def test_what_is_known_applies_only_where_it_holds():
    session = Session("escalator", 10, ["QH"])
    knowledge = Knowledge(session)
    knowledge.learn(["QH"], "winnable", ["d", "3C"])
    knowledge.learn(["QH", "d", "d"], "unwinnable", [])
    verdicts = []
    for _ in range(4):
        verdicts.append(knowledge.verdict())
        session.play("d")
    session.cursor = 0
    assert [*verdicts, knowledge.verdict()] == ["winnable", "winnable", "unwinnable", "unwinnable", ""]
