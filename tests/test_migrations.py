"""What earlier releases stored still counts as it did."""

import json

import pytest

from game.play.results.victory import Victory
from game.records.migrations import hosts_store
from game.records.saved import ASSISTED, TIMED, TOUCHED, UNCOUNTED

from .fakes import Store, win
from .reference import DATA


def rewrite(store, saved, **changes):
    name = "play:" + saved.slot
    store.items[name] = json.dumps(json.loads(store.items[name]) | changes)


def test_a_daily_won_in_the_first_release_is_known_to_be_done(tab, store):
    saved = win(tab("deal=daily")).saved
    record = store.items.pop("new-results:" + saved.result_id)
    store.items["results:" + saved.id[-2:]] = record.replace(saved.result_id, saved.id)
    player = tab()
    assert (player.daily.is_done, len(Victory(player.dealer).heading()), player.counted()) == (True, 1, (1, 1, 0))


def test_a_total_from_before_it_had_rows_goes_on_and_is_not_doubled(tab):
    records = json.loads((DATA / "store-v1-all-keys.json").read_text())
    player = tab("game=vegas-1", on=Store({name: json.dumps(record) for name, record in records.items()}))
    text = player.exported()
    player.play("d").dealer.new_game()
    player.play("d").imported(text)
    assert ("total", -104) in player.dealer.figures()


@pytest.mark.parametrize(
    ("flags", "was_helped"),
    [([ASSISTED], True), ([UNCOUNTED, TOUCHED], True), ([UNCOUNTED], False), ([TOUCHED], False)],
)
def test_help_that_was_kept_only_in_a_save_stays_with_its_deal(tab, store, flags, was_helped):
    rewrite(store, tab("deal=10").play("QH").saved, flags=flags)
    player = tab().open("deal=10")
    assert player.library.counting.was_helped(player.dealer.attempt) == was_helped


@pytest.mark.parametrize("is_timed", [True, False])
def test_a_win_takes_its_timed_scoring_from_its_result(tab, store, is_timed):
    player = tab("game=klondike-3&deal=13")
    player.dealer.settings["timed"] = is_timed
    rewrite(store, win(player).saved, flags=list(player.saved.flags - {TIMED}))
    assert (TIMED in tab().saved.flags) == is_timed


@pytest.mark.parametrize(("ran_on", "is_same_win"), [(1000, True), (2000, False), (-1000, False)])
def test_a_win_is_known_though_its_clock_ran_on_for_a_moment(tab, store, ran_on, is_same_win):
    saved = win(tab("deal=10")).saved
    rewrite(store, saved, ms=saved.milliseconds + ran_on)
    player = tab()
    assert (player.library.counting.counted_win(player.saved) is not None) == is_same_win


def test_a_host_starts_from_a_copy_of_the_shared_store_once_all_of_it_fits():
    shared, own = Store({"latest": "12345", "settings": "12345"}), Store()
    own.room = 7
    assert (hosts_store(shared, own), own.items) == (shared, {})
    own.room = 100
    assert (hosts_store(shared, own), own.items) == (own, shared.items)
    own.put("latest", "moved on")
    assert hosts_store(shared, own).get("latest") == "moved on"
