"""Statistics over long histories, whose rows come in no order."""

import random
from itertools import groupby

import pytest

from game.records.results import LOST, WON_ASSISTED, WON_UNAIDED
from game.records.statistics import STEP, Statistics


def history(tab, seed, count):
    chance, ledger, rows = random.Random(seed), tab().library.counting.results, {}
    for ended in chance.sample(range(count), count):
        id, daily = f"{chance.getrandbits(48):012x}", chance.choice(["", "", f"2027-01-{chance.randrange(10, 30)}"])
        seconds = chance.choice([None, 0, chance.randrange(900)])
        rows[id] = ["golf", ended, chance.randrange(3), seconds, chance.randrange(99)]
        rows[id] += [chance.randrange(-50, 5), daily, 1, chance.choice("emh")]
        ledger.add(id, rows[id])
    return ledger, rows


@pytest.mark.parametrize("seed", range(5))
def test_the_figures_agree_with_a_sorted_list(tab, seed):
    ledger, rows = history(tab, seed, 300)
    statistics = Statistics()
    list(statistics.read(ledger, "golf"))

    ids = sorted(rows, key=lambda id: (rows[id][1], id))
    # Of a day's results the first win stands, a whole game before one joined part-way; or else the first loss.
    worst_first = sorted(ids, key=lambda id: (rows[id][2] != LOST and 1 + (rows[id][3] is not None), -rows[id][1]))
    days = {rows[id][6]: id for id in worst_first if rows[id][6]}
    ids = [id for id in ids if not rows[id][6] or id in days.values()]
    assert [each.id for each in statistics.results] == ids
    assert {day: each.id for day, each in statistics.days.items()} == days

    easy = [rows[id][2] != LOST for id in ids if rows[id][8] == "e"]
    whole = [rows[id] for id in ids if rows[id][3] is not None and rows[id][2] != WON_ASSISTED]
    streaks = [len(list(run)) * is_won for is_won, run in groupby(row[2] != LOST for row in whole)]
    assert statistics.at_level("easy") == (len(easy), sum(easy))
    assert (statistics.streak, statistics.best_streak) == (streaks[-1], max(streaks))
    assert statistics.best_time == min(row[3] for row in whole if row[2] == WON_UNAIDED)
    assert statistics.fewest_moves == min(row[4] for row in whole if row[2] == WON_UNAIDED)
    assert statistics.best_achievement == max(row[5] for row in whole)


def test_a_long_history_is_counted_in_short_steps(tab):
    ledger, _ = history(tab, 1, 5 * STEP)
    statistics, shares, counted = Statistics(), [], 0
    for share in statistics.read(ledger, "golf"):
        assert statistics.played - counted <= STEP
        shares.append(share)
        counted = statistics.played
    assert (shares, shares[-1], counted > 3 * STEP) == (sorted(shares), 1, True)
