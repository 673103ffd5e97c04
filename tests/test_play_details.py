"""The clock, the offer of settings, links to embeds, totals, imports, and the search for a dead end."""

import pytest

from game.play import dead_ends
from game.play.clock import Clock
from game.play.coach.welcome import MOVES_BEFORE_OFFER, Welcome
from game.play.links.fragment import Link
from game.play.offer import EVERYTHING
from game.play.picking import DEALT, daily_deal, stored_turns
from game.play.results.counting import is_in_total
from game.play.results.history import revisited
from game.play.results.transfer import Import
from game.play.results.victory import Victory, next_step
from game.records.saved import JOINED
from game.records.statistics import Statistics

from .fakes import Backup, Store, win
from .modes import with_modes


@pytest.mark.parametrize(("milliseconds", "seconds"), [(999, 0), (1000, 1), (3_599_999, 3599)])
def test_the_clock_reads_whole_seconds(tab, world, milliseconds, seconds):
    clock, saved = Clock(world), tab("deal=10").saved
    saved.milliseconds = milliseconds
    clock.time(saved)
    assert clock.read() == seconds


@pytest.mark.parametrize("has_sound", [False, True])
def test_settings_are_offered_once_in_a_later_game_to_a_player_who_has_none(tab, has_sound):
    player, offers = tab("game=klondike-3&deal=13"), []
    player.dealer.settings["sound"] = has_sound
    Welcome(player.dealer, player.notices)
    for deal, draws in ((0, MOVES_BEFORE_OFFER), (1, 0), (0, 3), (2, 3)):
        if deal:
            player.open(f"game=golf&deal={deal}")
        player.play(*["d"] * draws).notices.clear("flash")
        offers.append("comfort" in player.buttons)
    assert offers == [False, False, not has_sound, False]


def test_only_an_embed_minds_a_slip_in_an_embeds_key():
    faults = [Link(start + "deal=1&colur=red", EVERYTHING)._key_faults() for start in ("", "embed=1&")]
    assert [len(each) for each in faults] == [0, 1]


def test_a_game_with_no_running_total_adds_to_none(tab):
    saved = tab("deal=10").play("QH").saved
    assert saved.is_counted and not is_in_total(saved)


def test_an_import_reports_progress_that_only_rises(tab):
    backup = Backup(tab("deal=10").play("QH").exported())
    shares = list(Import(tab("deal=1", on=Store()).library, backup).steps())
    assert shares == sorted(shares) and 0 <= shares[0] < shares[-1] <= 1


def test_a_friends_claim_is_compared_only_where_there_is_one(tab, world):
    player = tab("deal=10")
    win(player)
    player.open("deal=10")
    world.wait(100)
    assert player.notices.shown()[0] != "offer"


class Search:
    """Takes two steps to reach its answer."""

    answer, reached = None, 0

    def __init__(self, outcome, tables):
        self.outcomes, self.tables = [None, outcome], tables

    def advance(self, _):
        self.answer, self.reached = self.outcomes.pop(0), self.tables
        return self.answer

    def dead_end_search(self):
        return self


@pytest.mark.parametrize("is_dead_end", [False, True])
def test_the_watch_tells_only_of_a_dead_end(world, is_dead_end):
    found = []
    dead_ends.DeadEndWatch(world, lambda: found.append(True)).look_at(Search(is_dead_end, 1))
    world.wait(1000)
    assert found == [True] * is_dead_end


def test_a_search_that_outgrows_the_page_is_finished_by_the_worker(tab, world):
    player = with_modes(tab("deal=10"))
    watch = player.dealer.dead_ends
    watch.look_at(Search(False, dead_ends.MOST_ON_PAGE + 1))
    world.wait(dead_ends.FIRST_WAIT_MS)
    assert watch.is_beyond_page
    world.think()
    assert not (watch.is_beyond_page or player.dealer.is_at_dead_end)


def test_a_finished_game_that_was_timed_comes_back_as_the_players_own(tab):
    player = tab("deal=10").play("QH", "d")
    player.dealer.new_game()
    (result,) = player.statistics().results
    later = tab("deal=1", on=Store())
    assert JOINED not in revisited(later.library, result, "QH.d").saved.flags


@pytest.mark.parametrize(("theirs", "kept"), [(8, 110), (12, 12)])
def test_an_import_keeps_the_place_of_the_device_that_has_had_more_deals(tab, theirs, kept):
    player, other, key = tab("deal=10"), tab("deal=10", on=Store()), "escalator easy"
    player.records.write(DEALT, {"turns": {key: 110}, "starts": {key: 100}})
    other.records.write(DEALT, {"turns": {key: theirs}, "starts": {key: 0}})
    player.imported(other.exported())
    assert stored_turns(player.records)["turns"][key] == kept


def test_with_the_counters_off_only_the_fewest_moves_is_honoured(tab):
    player = win(tab("deal=10"))
    player.dealer.settings["counters"] = False
    victory = Victory(player.dealer)
    victory._records = ["moves", "time"]
    assert [phrase.details["name"].key for phrase in victory.honours()] == ["best.moves"]


def test_a_win_leads_to_todays_deal_until_that_is_won(tab):
    def step_after(player):
        return next_step(player.library, player.saved, Statistics())[:2]

    assert step_after(tab("deal=10")) == ("daily_of", "escalator")
    action, other = step_after(win(tab("deal=daily")))
    assert action == "daily_of" and other not in ("", "escalator")


@pytest.mark.parametrize("played", ["escalator", "golf"])
def test_only_an_attempt_at_the_same_deal_shows_that_it_was_begun_on_its_day(tab, world, played):
    player = tab("deal=10")
    deal, _ = daily_deal("escalator", world.date)
    tab(f"game={played}&deal=daily").play("d")
    world.go_to("2027-01-16")
    after_midnight = player.library.dealt("escalator", deal, [], daily="2027-01-15")
    assert player.library.counting._is_late(after_midnight.saved) == (played != "escalator")
