"""What stored rows and games must look like to be believed, and the figures that come of them."""

import pytest

from game.cards.shuffle import LAST_DEAL
from game.records import results
from game.records.copies import branches
from game.records.games import ABANDONED_KEPT, SavedGames
from game.records.results import LOST, WON_ASSISTED, WON_UNAIDED, Result, results_ledger
from game.records.saved import ABANDONED, Saved, saved_from
from game.records.statistics import Statistics
from game.records.store import Records
from game.records.totals import Totals

ROW = ["golf", 1000, WON_UNAIDED, 60, 50, 7, "", 5, "e", 0, None]


@pytest.fixture
def records(store):
    return Records(store, lambda _: None)


def id_of(number):
    return f"{number:012x}"


def row(**changes):
    changed = list(ROW)
    for name, value in changes.items():
        changed[getattr(results, name.upper())] = value
    return changed


def statistics_of(records, *rows):
    ledger, statistics = results_ledger(records), Statistics()
    for number, each in enumerate(rows):
        ledger.add(id_of(number), each)
    list(statistics.read(ledger, "golf"))
    return statistics


def game(number=1, moves="", **fields):
    saved = Saved(id_of(number), "golf", 5)
    vars(saved).update({"moves": moves, "cursor": len(moves.split(".")) if moves else 0} | fields)
    return saved


BAD_FIELDS = {"game": 1, "ended": -1, "outcome": 3, "seconds": "1", "moves": -1, "achievement": 0.5, "daily": "May"}
BAD_FIELDS |= {"deal": None, "level": 1}


@pytest.mark.parametrize(
    "bad", [*(row(**{name: value}) for name, value in BAD_FIELDS.items()), row(outcome=-1), ROW[:6], "a text row"]
)
def test_a_result_with_a_bad_field_is_not_believed(records, bad):
    records.write("results:01", {"rows": {id_of(1): bad, id_of(257): ROW}})
    assert [list(rows) for _, rows, _ in results_ledger(records).parts()] == [[id_of(257)]]


def test_a_row_may_end_early_and_its_extras_count_only_when_they_make_sense(records):
    assert statistics_of(records, *(ROW[:size] for size in range(7, 12))).won == 5
    assert [Result("", row(outcome=outcome, late=1)).late for outcome in (LOST, WON_ASSISTED)] == [False, True]
    assert [Result("", row(timed_score=score)).timed_score for score in ("9", 9)] == [None, 9]


@pytest.mark.parametrize(
    "change",
    [
        {"id": "1"}, {"slot": "1"}, {"deal": 0}, {"deal": LAST_DEAL + 1}, {"deal": 1.5}, {"moves": 1}, {"flags": [1]},
        {"cursor": -1}, {"automatic": ["1"]}, {"to_beat": [1]}, {"banked": "1"}, {"dealt_at": -1}, {"daily": "May"},
    ],
    ids=str,
)  # fmt: skip
def test_a_saved_game_with_a_bad_field_is_not_believed(change):
    assert saved_from(game().record() | {"deal": LAST_DEAL}).deal == LAST_DEAL
    with pytest.raises(ValueError):
        saved_from(game().record() | change)


@pytest.mark.parametrize(
    ("other", "beaten"),
    [
        ({}, []),
        ({"seconds": 61}, ["time"]),
        ({"moves": 51}, ["moves"]),
        ({"achievement": 6}, ["achievement"]),
        ({"timed_score": 8}, ["timed_score"]),
        ({"timed_score": 9}, []),
        ({"outcome": WON_ASSISTED, "seconds": 61}, []),
    ],
    ids=str,
)
def test_a_record_needs_an_unaided_rival_and_more_than_a_tie(records, other, beaten):
    own = row(timed_score=9)
    assert statistics_of(records, own, row(**other)).records_set_by(Result(id_of(0), own)) == beaten


def test_only_dailies_won_on_their_day_make_a_streak(records):
    days = [row(daily="2027-01-12"), row(daily="2027-01-13", late=1), row(daily="2027-01-14"), ROW]
    statistics = statistics_of(records, *days, row(daily="2027-01-15"), row(daily="2027-01-16", outcome=LOST))
    assert [statistics.day_streak(f"2027-01-{day}") for day in (14, 15, 16, 17)] == [1, 2, 2, 0]


def test_a_copy_stands_unless_another_has_gone_on_from_it():
    short, long, other, same = (game(moves=moves) for moves in ("a", "a.b.c", "a.c", "a.b.c"))
    assert branches([short, long, other, same]) == [[long, same, short], [other]]


def test_the_oldest_abandoned_games_go_but_not_one_that_was_taken_up_again(records):
    games = SavedGames(records, lambda _: None, bool, str)
    for number in range(ABANDONED_KEPT + 2):
        games.abandon(saved := game(number))
        if number == 0:
            saved.flags.discard(ABANDONED)
            games.save(saved)
    assert games.slots() == [id_of(number) for number in range(ABANDONED_KEPT + 2) if number != 1]


def test_a_total_counts_a_game_once_and_after_a_reset_even_if_the_clock_went_back(records):
    totals, recounted = Totals(records), {}

    def bank(score, outcome, ended):
        totals.bank(game(), Result(game().id, ["golf", ended, outcome, 60, 50, score, ""]))
        return totals.of("golf")

    assert [bank(-52, LOST, 100), bank(208, WON_UNAIDED, 101)] == [-52, 208]
    totals.take_back(game())
    assert bank(-47, LOST, 102) == -47
    totals.restart("golf", 200, 0, now=200)
    bank(208, WON_UNAIDED, 150)
    list(totals.recount({"games": {}, "earlier": {}}, recounted))
    assert totals.of("golf") == recounted["games"]["golf"] == 208
