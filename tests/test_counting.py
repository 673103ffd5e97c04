"""When a game counts, and as what."""

import pytest

from game.play.links.fragment import Link
from game.play.modes.review import Review
from game.play.results.history import latest_copy, revisited
from game.play.results.victory import Victory
from game.records.results import recent_moves
from game.records.saved import saved_from
from game.solving.searches import decide

from .fakes import Store, Tab, win
from .modes import reloaded, with_modes
from .reference import WINS, link_to, moves_of

LINE = moves_of(WINS["escalator"])
# Escalator deal 10 is stuck after these.
TO_DEAD_END = ["d"] * 23


def test_three_dailies_won_lost_and_won(tab, world):
    player = win(tab("deal=daily"))
    world.go_to("2027-01-16")
    player.open("deal=daily").play("d").dealer.new_game()
    world.go_to("2027-01-17")
    win(tab("deal=daily"))
    statistics = player.statistics()
    assert (statistics.played, statistics.won, statistics.day_streak(world.date)) == (3, 2, 1)


def test_a_won_daily_is_shown_and_never_counted_again(tab):
    player = win(tab("deal=daily"))
    player.dealer.new_game()
    player.daily.play()
    assert (player.dealer.position.won, player.daily.is_done) == (True, True)
    player.dealer.restart()
    win(player)
    assert (player.counted(), Victory(player.dealer).heading()[1].key) == ((1, 1, 0), "win.repeated")


def test_the_daily_resumes_but_not_an_attempt_that_was_restarted(tab):
    tab("deal=daily").play("d", "d")
    player = tab("deal=daily")
    assert (player.moves, player.notice) == (["d", "d"], "Daily deal, 15 January · Medium")
    player.dealer.restart()
    player.open("deal=10")
    player.daily.play()
    assert player.moves == []


def test_catching_up_fills_the_calendar_but_mends_no_streak(tab, world):
    win(tab("deal=daily"))
    world.go_to("2027-01-17")
    win(tab("day=2027-01-16"))
    statistics = win(tab("deal=daily")).statistics()
    assert (sorted(statistics.days), statistics.day_streak(world.date)) == ([f"2027-01-{n}" for n in (15, 16, 17)], 1)
    world.go_to("2027-01-18")
    assert [statistics.day_streak(date) for date in ("2027-01-18", "2027-01-19")] == [1, 0]
    assert win(tab("deal=daily")).statistics().day_streak(world.date) == 2


def test_the_win_panel_tells_of_a_streak_only_for_the_deal_that_extends_it(tab, world):
    def streaks(player):
        victory = Victory(player.dealer)
        victory.compare_with(player.statistics())
        return [victory.daily_statistics.day_streak(world.date)] if victory.daily_statistics else []

    assert streaks(win(tab("deal=daily"))) == [1]
    world.go_to("2027-01-16")
    assert streaks(win(tab("deal=daily"))) == [2]
    assert streaks(win(tab("day=2027-01-14"))) == []


def test_a_new_day_replaces_yesterdays_win_and_is_offered_beside_a_game_under_way(tab, world):
    win(tab("deal=10"))
    world.go_to("2027-01-16")
    world.system_time += 9 * 3600_000
    player = tab()
    player.daily.greet()
    assert (player.saved.daily, player.moves) == ("2027-01-16", [])
    player.play("d")
    world.go_to("2027-01-17")
    world.wait(30_000)
    assert (player.moves, player.notice, player.buttons[0]) == (["d"], "There is a new deal today.", "daily")


def test_a_new_day_is_offered_beside_a_deal_that_was_left_unplayed(tab, world):
    win(tab("deal=10")).dealer.new_game()
    same_day = tab()
    same_day.daily.greet()
    assert "daily" not in same_day.buttons
    world.go_to("2027-01-16")
    player = tab()
    player.daily.greet()
    assert (player.saved.id, player.notice) == (same_day.saved.id, "There is a new deal today.")


def test_undo_after_new_brings_the_game_back_even_after_a_reload(tab):
    win(tab("deal=10"))
    player = tab("deal=10").play("QH", "d")
    player.dealer.new_game()
    player.dealer.new_game()
    assert player.statistics().streak == 0
    later = tab()
    later.dealer.undo()
    assert (later.moves, later.counted(), later.statistics().streak) == (["QH", "d"], (1, 1, 0), 1)


def test_a_dead_end_is_lost_when_a_link_opens_in_a_new_page(tab):
    assert tab("deal=10").play(*TO_DEAD_END).dealer.is_at_dead_end
    assert [tab(fragment).counted() for fragment in ("", "game=klondike-1")] == [(0, 0, 0), (1, 0, 0)]


def test_help_stays_with_its_deal_however_that_comes_again(tab):
    watched = tab("deal=10")
    watched.dealer.mark_helped()
    statistics = tab("deck=" + ".".join(watched.dealer.session.deck)).play(*LINE).statistics()
    assert (statistics.won, statistics.assisted, statistics.best_time) == (1, 1, None)


def test_a_hint_in_one_tab_is_help_in_another(tab):
    first, second = tab("deal=10").play("QH"), tab()
    first.dealer.mark_helped()
    assert second.play(*LINE[1:]).counted() == (1, 1, 1)


def test_new_in_a_stale_tab_loses_nothing(tab):
    playing, stale = tab("deal=10").play("QH"), tab()
    playing.play("d")
    stale.dealer.new_game()
    assert (stale.counted(), stale.unfinished()) == ((0, 0, 0), ["QH.d"])


def test_a_win_that_is_undone_stays_one_win(tab):
    player = tab("deal=10").play(*LINE)
    player.dealer.undo()
    player.dealer.mark_helped()
    player.dealer.redo()
    assert (len(Victory(player.dealer).heading()), player.counted()) == (1, (1, 1, 0))
    assert [event.is_first_win for event in player.events].count(True) == 1
    player.dealer.undo()
    player.dealer.new_game()
    assert (player.unfinished(), player.counted()) == ([], (1, 1, 0))


def test_a_joined_game_sets_no_records_and_one_that_arrives_won_does_not_count(tab):
    arrived = tab(link_to(WINS["escalator"]))
    arrived.dealer.undo()
    assert arrived.play(LINE[-1]).counted() == (0, 0, 0)
    statistics = tab(link_to(WINS["escalator"], -1)).play(LINE[-1]).statistics()
    records = (statistics.best_time, statistics.fewest_moves, statistics.best_achievement, statistics.best_streak)
    assert (statistics.won, records) == (1, (None, None, None, 0))


def test_tabs_that_cannot_yet_see_each_others_writes_lose_no_result(world):
    shared = Store()
    for _ in range(3):
        views = [Store(shared.items) for _ in range(40)]
        before = dict(shared.items)
        for view in views:
            player = Tab(view, world, "deal=10").play("QH")
            player.dealer.new_game()
            list(player.library.counting.results.tidy())
        for view in views:
            shared.items |= {name: text for name, text in view.items.items() if before.get(name) != text}
            for name in before.keys() - view.items.keys():
                shared.items.pop(name, None)
    later = Tab(shared, world, "")
    for _ in range(2):
        assert later.counted() == (120, 0, 0)
        list(later.library.counting.results.tidy())
    assert (later.counted(), shared.names("new-results:")) == ((120, 0, 0), [])


def test_bests_are_announced_and_a_friends_claim_is_compared(tab, world):
    slow = tab("deal=10").play(LINE[0])
    world.wait(9000)
    slow.play(*LINE[1:])
    link = Victory(slow.dealer).challenge()
    assert link == f"game=escalator&deal=10&beat={len(LINE) + 8}.{len(LINE)}.6"
    friend = tab(link)
    assert (friend.moves, friend.notice) == ([], f"To beat, says the link: {len(LINE)} moves in 0:{len(LINE) + 8}.")
    victory = Victory(friend.play(*LINE).dealer)
    victory.compare_with(friend.statistics())
    assert [phrase.key for phrase in victory.honours()] == ["win.best", "win.level"]


def test_a_finished_game_can_be_dealt_again_or_brought_back(tab):
    player = tab("deal=10").play("QH", "d")
    player.dealer.new_game()
    (result,) = player.statistics().results
    again, ended = (revisited(player.library, result, moves) for moves in ("", "QH.d"))
    assert (again.session.deal, again.session.moves, ended.session.moves) == (10, [], ["QH", "d"])
    player.dealer.begin(ended)
    assert player.play(*LINE[2:]).counted() == (1, 1, 0)


def test_the_clock_counts_playing_time_only(tab, world):
    player = tab("deal=10")
    world.wait(5000)
    player.play("QH")
    world.wait(3000)
    for reason in ("dialog", "solver", "hidden"):
        player.dealer.hold_clock(reason, True)
        world.wait(60_000)
        player.dealer.hold_clock(reason, False)
    world.system_time += 8 * 3600_000
    world.wait(2000)
    # The device sleeps.
    world.elapsed += 3600_000
    world.wait(0)
    player.dealer.hold_clock("hidden", True)
    assert tab().dealer.clock.read() in (4, 5)


def test_looking_at_another_days_daily_or_another_games_loses_nothing(tab, world):
    win(tab("deal=daily"))
    world.go_to("2027-01-16")
    player = tab("game=klondike-1&deal=daily").play("d")
    player.dealer.begin(player.library.resumed("escalator"))
    player.daily.play()
    (yesterday,) = player.play("d").statistics().results
    player.dealer.begin(revisited(player.library, yesterday, recent_moves(player.records)[yesterday.id]))
    assert (player.counted(), player.counted("klondike-1")) == ((1, 1, 0), (0, 0, 0))


def test_a_game_lost_in_another_tab_can_still_be_won(tab):
    player = tab("deal=10").play(LINE[0])
    tab().dealer.new_game()
    assert [player.play(*moves).counted() for moves in (LINE[1:2], LINE[2:])] == [(1, 0, 0), (1, 1, 0)]


def test_a_link_to_todays_deal_does_not_take_the_place_of_the_players_own(tab):
    player = tab("deal=daily").play("d", "d")
    line = ".".join(decide(player.dealer.session.positions[0]).moves)
    for link in (f"deal={player.saved.deal}&beat=60.50.6", "deal=daily&moves=" + line):
        player.open(link).daily.play()
        assert (player.moves, player.daily.is_done) == (["d", "d"], False)


def shown(player):
    """The win panel's figures, and what it says after the deal's name."""
    victory = Victory(player.dealer)
    return dict(victory.figures(player.words)), [phrase.key for phrase in victory.heading()[1:]]


def test_a_second_attempt_at_a_won_daily_is_kept(tab):
    player = win(tab("deal=daily"))
    player.open(Victory(player.dealer).challenge()).play(*["d"] * 10).open("deal=10")
    list(player.library.tidy())
    assert (player.unfinished(), player.counted()) == ([".".join("d" * 10)], (1, 1, 0))


def test_a_win_outlasts_a_link_in_another_tab_and_a_reload(tab):
    player = tab("deal=10").play(*LINE)
    tab("deal=52")
    later = player.reloaded()
    assert (later.moves, shown(later), later.counted()) == (LINE, shown(player), (1, 1, 0))


@pytest.mark.parametrize("restarts", [1, 12])
def test_a_daily_restarted_just_after_midnight_is_on_time(tab, world, restarts):
    player = tab("deal=daily").play("d")
    world.go_to("2027-01-16")
    world.wait(5 * 60_000)
    for _ in range(restarts):
        player.dealer.restart()
        player.play("d")
    assert (win(player).statistics().day_streak(world.date), player.counted()) == (1, (1, 1, 0))


def test_a_look_at_a_past_day_counts_nothing(tab):
    player = tab("deal=daily").play("d")
    player.daily.play("2027-01-03")
    player.daily.play()
    assert (player.moves, player.counted()) == (["d"], (0, 0, 0))


def test_midnight_leaves_a_win_on_the_table(tab, world):
    player = win(tab("deal=daily"))
    world.go_to("2027-01-16")
    world.wait(30_000)
    assert (player.dealer.position.won, player.daily.is_done, "daily" in player.buttons) == (True, False, True)
    later = player.reloaded()
    later.daily.greet()
    assert later.dealer.position.won


@pytest.mark.parametrize("timed", [True, False])
def test_a_win_has_one_score_for_good(tab, world, monkeypatch, timed):
    def ticks():
        world.elapsed += 700
        return world.elapsed

    monkeypatch.setattr(world, "ticks", ticks)
    player = tab(link_to(WINS["klondike-1"], 0))
    player.dealer.settings["timed"] = timed
    (result,) = player.play(*moves_of(WINS["klondike-1"])).statistics("klondike-1").results
    score = result.timed_score if timed else result.achievement
    player.dealer.settings["timed"] = not timed
    for each in (player, player.reloaded()):
        assert (dict(each.dealer.figures())["score"], each.dealer.clock.read()) == (score, result.seconds)
        assert (each.words.number(score) in shown(each)[0].values(), shown(each)[1]) == (True, [])


def test_a_loss_is_written_once(tab, world):
    player = tab("deal=10").play(LINE[0])
    player.dealer.new_game()
    (loss,) = player.statistics().results
    player.open("deal=10").play(*LINE)
    world.go_to("2027-01-16")
    player.dealer.begin(revisited(player.library, loss, LINE[0]))
    player.dealer.undo()
    player.dealer.redo()
    player.play(*LINE[1:5]).dealer.new_game()
    assert (player.statistics().results[0].row, recent_moves(player.records)[loss.id]) == (loss.row, LINE[0])
    assert player.statistics().streak == 1


def test_the_vegas_total_is_the_sum_of_the_results(tab):
    def total():
        return dict(player.dealer.figures())["total"]

    player = tab("game=vegas-3&deal=1")
    player.dealer.settings["running_total"] = True
    assert (total(), player.play("d") and total()) == (0, -52)
    player.dealer.new_game()
    player.dealer.undo()
    assert (player.library.totals.of("vegas-3"), total()) == (0, -52)
    player.dealer.begin(player.library.fresh("vegas-3"))
    win(player)
    player.dealer.undo()
    assert total() == 208
    player.dealer.go_to(0)
    player.play("d").dealer.new_game()
    assert (total(), player.counted("vegas-3")) == (208, (1, 1, 0))


@pytest.mark.parametrize(("minutes", "streak"), [(1, 1), (119, 1), (121, 0)])
def test_a_daily_begun_in_the_evening_has_until_two(tab, world, minutes, streak):
    player = tab("deal=daily").play("d")
    world.system_time += 150 * 60_000
    world.go_to("2027-01-16")
    world.system_time += minutes * 60_000 - 40_000
    assert win(player).statistics().day_streak(world.date) == streak
    world.system_time += 20 * 3600_000
    player.daily.check_date()
    later = player.reloaded()
    later.daily.greet()
    assert ("daily" in player.buttons, later.saved.daily) == (True, "2027-01-16")


def test_a_helped_win_sets_no_best(tab):
    player = tab(link_to(WINS["klondike-1"], 0))
    player.dealer.settings["timed"] = True
    player.dealer.mark_helped()
    counted = player.play(*moves_of(WINS["klondike-1"])).statistics("klondike-1")
    bests = counted.best_time, counted.fewest_moves, counted.best_achievement, counted.best_timed_score
    assert (counted.won, bests, counted.best_streak) == (1, (None, None, None, None), 0)


def test_going_on_from_a_win_is_practice_and_is_kept(tab):
    player = win(tab("deal=daily"))
    won = player.moves
    player.dealer.go_to(0)
    assert player.play("d", "d").notice.endswith("Practice")
    player.daily.play()
    list(player.library.tidy())
    assert (player.moves, shown(player)[1], player.unfinished()) == (won, [], ["d.d"])
    player.dealer.begin(player.library.opened(player.library.unfinished()[0]))
    player.dealer.new_game()
    assert player.counted() == (1, 1, 0)


def test_an_old_copy_of_a_game_that_was_won_comes_back_won(tab):
    player = tab("deal=10")
    unplayed = saved_from(player.saved.record())
    player.play(*LINE).dealer.new_game()
    assert (player.library.games.load(unplayed.slot), latest_copy(player.library, unplayed).line) == (None, LINE)


def test_a_second_tab_follows_the_game_or_says_that_it_has_parted(tab):
    first, second = tab("deal=10").play(LINE[0]), tab()
    first.play(LINE[1])
    second.dealer.follow_other_tabs()
    assert (second.moves, second.notice.startswith("You played on in another tab.")) == (LINE[:2], True)
    second.play(LINE[2])
    assert (first.play("d", "d").unfinished().count(".".join(LINE[:3])), len(first.unfinished())) == (1, 2)
    assert [event.is_shared for event in first.events[-2:]] == [True, False]


def test_a_link_to_a_deal_that_is_under_way_offers_that_game(tab):
    playing = tab("deal=10").play(LINE[0])
    second = Tab(playing.store, playing.world)
    second.dealer.begin(second.library.linked(Link("deal=10"), "escalator"), is_linked=True)
    assert (second.moves, second.buttons) == ([], ("resume:" + playing.saved.slot,))


def test_the_clock_stops_at_a_dead_end(tab, world):
    player = tab("deal=10").play(*TO_DEAD_END)
    seconds = player.dealer.clock.read()
    world.wait(60_000)
    assert player.dealer.clock.read() == seconds
    player.dealer.go_to(0)
    world.wait(5000)
    assert player.dealer.clock.read() == seconds + 5


def test_a_friends_claim_stays_with_the_deal(tab):
    player = tab("deal=daily").play("d")
    player.open(f"deal={player.saved.deal}&beat=60.50.6").daily.play()
    player.dealer.settings["verdicts"] = True
    player.dealer.learn(["d"], "unknown", [])
    assert (player.moves, player.notice.endswith("To beat, says the link: 50 moves in 1:00.")) == (["d"], True)
    player.dealer.new_game()
    player.dealer.begin(revisited(player.library, player.statistics().results[0], ""))
    assert player.saved.to_beat == [60, 50, 6]


def test_a_shared_daily_is_that_days_on_a_later_day_and_a_plain_deal_before_it(tab, world):
    link = Victory(win(tab("deal=daily")).dealer).challenge()
    days = []
    for date in ("2027-01-14", "2027-01-16"):
        world.go_to(date)
        days.append(Tab(Store(), world, link).saved.daily)
    assert days == ["", "2027-01-15"]


def test_a_second_win_after_undo_shows_its_own_figures_and_is_not_counted(tab):
    player = win(tab("deal=10"))
    (first,) = player.statistics().results
    player.dealer.go_to(0)
    player.play(*next(line for line in other_wins(player) if len(line) != first.moves))
    figures, remarks = shown(player)
    assert (figures["figure.moves"], remarks) == (str(len(player.moves)), ["win.uncounted"])
    assert [each.row for each in player.statistics().results] == [first.row]


def other_wins(player):
    line, position = decide(player.dealer.position).moves, player.dealer.position
    for index, best in enumerate(line):
        for move in position.legal():
            if rest := decide(position.play(move)).moves:
                yield line[:index] + [move] + rest
        position = position.play(best)


def test_a_friend_who_has_already_won_is_compared(tab, world):
    player = tab("deal=10").play(*LINE).open(f"deal=10&beat=99.{len(LINE) + 2}.6")
    world.wait(100)
    assert player.notice.startswith(f"You have won this deal already, in {len(LINE)} moves. You beat your friend's")


def test_looking_at_a_past_game_leaves_the_one_in_play(tab):
    player = tab("deal=10").play(*LINE).open("deal=52").play("d")
    past = revisited(player.library, player.statistics().results[0], ".".join(LINE))
    with_modes(player).table.enter(Review(player.context, past))
    player.top.go_to(3)
    player = reloaded(player)
    assert (tab().moves, player.top.moves, "new" in player.top.tools) == (["d"], LINE[:3], False)
    player.table.leave()
    assert (player.moves, player.counted()) == (["d"], (1, 1, 0))


def test_a_position_from_a_friends_daily_is_not_the_players_day(tab):
    deal = tab("deal=daily", on=Store()).saved.deal
    player = tab(f"deal={deal}&moves=d&daily=2027-01-15").play("d")
    player.daily.play()
    assert player.moves == []


def test_a_past_game_is_saved_only_once_it_is_played_on_and_that_leaves_the_other(tab):
    player = tab("deal=10").play(*LINE[:3])
    player.dealer.new_game()
    player.open("deal=10").play(*TO_DEAD_END)
    before = [each.record() for each in player.library.games.all()]
    past = revisited(player.library, player.statistics().results[0], ".".join(LINE[:3]))
    with_modes(player).table.enter(Review(player.context, past))
    player.dealer.mark_helped(past)
    assert [each.record() for each in player.library.games.all()] == before
    player.top.go_to(1)
    player.top.press("play_on")
    assert (player.counted(), tab().moves) == ((2, 0, 0), LINE[:1])


def test_a_daily_that_an_earlier_release_put_in_the_total_is_not_added_twice(tab):
    player = tab("game=vegas-3&deal=daily").play("d")
    totals = player.library.totals
    totals.ledger.add(player.saved.id, ["vegas-3", 5, -52, -52])
    totals.restart("vegas-3", 0, -52, 1)
    assert win(player) and totals.of("vegas-3") == 208


def test_a_tab_whose_clock_ran_on_adds_no_time_to_a_win_in_another(tab, world):
    winner = tab("deal=daily")
    winner.play(decide(winner.dealer.position).moves[0])
    idle = tab("deal=daily")
    won = win(winner).saved.milliseconds
    world.wait(90_000)
    idle.dealer.begin(idle.library.daily("escalator", world.date))
    assert idle.dealer.position.won and idle.saved.milliseconds == won
