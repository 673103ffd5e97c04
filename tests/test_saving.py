"""What is stored, in a store that may be full, damaged, newer or shared."""

import json

import pytest

from game.cards.errors import InputError

from .fakes import Store, Tab, win
from .reference import DATA, WINS, moves_of

LINE = moves_of(WINS["escalator"])
FORMAT_1 = (DATA / "saves-v1.json").read_text()


def test_a_game_resumes_with_its_redo_and_clock(tab):
    tab("deal=10").play(*LINE[:5]).dealer.undo()
    later = tab()
    assert (later.moves, later.dealer.session.history, later.saved.milliseconds) == (LINE[:4], LINE[:5], 4000)


def test_displaced_games_stay_reachable_and_untouched_ones_do_not_pile_up(tab, store):
    tab("deal=10").play("QH")
    tab("game=klondike-1&deal=1").play("d")
    for deal in range(20):
        player = tab(f"game=escalator&deal={deal + 1}")
    assert (player.unfinished(), len(store.items), player.counted()) == (["d", "QH"], 4, (0, 0, 0))


def test_two_tabs_on_one_game_both_keep_theirs(tab):
    first, second = tab("deal=10").play("QH"), tab()
    first.play("d", "3C")
    second.dealer.hold_clock("hidden", True)
    assert tab().moves == ["QH", "d", "3C"]
    second.play("d")
    first.play("d")
    assert sorted(tab().unfinished()) == ["QH.d", "QH.d.3C.d"]


def test_two_tabs_keep_each_others_settings(tab):
    first, second = tab(), tab()
    first.dealer.settings["sound"] = second.dealer.settings["marks"] = True
    assert (tab().dealer.settings["sound"], tab().dealer.settings["marks"]) == (True, True)


@pytest.mark.parametrize("damage", ["", "{", "[]", "null", '{"v":1}', '{"v":"1"}', "[" * 9999], ids=len)
@pytest.mark.parametrize("kind", ["play:", "latest", "new-results:"])
def test_damage_is_set_aside_and_the_rest_opens(tab, store, kind, damage):
    tab("deal=10").play(*LINE)
    tab("game=klondike-1&deal=1").play("d", "d")
    slot = tab("game=escalator&deal=52").play("d").saved.slot
    name = kind + slot if kind == "play:" else store.names(kind)[0]
    store.items[name] = damage
    player = tab()
    player.counted()
    assert (player.news, store.items[f"damaged:{name}:1"], "d.d" in player.unfinished()) == (["damaged"], damage, True)


def test_any_field_of_a_save_may_be_wrong(tab, store):
    name = "play:" + tab("deal=10").play(*LINE[:3]).saved.slot
    sound = dict(store.items)
    for field in json.loads(sound[name]):
        for wrong in (None, 1.5, "?", [[]], {"a": 1}, 10**30):
            store.items = sound | {name: json.dumps(json.loads(sound[name]) | {field: wrong})}
            kept = store.items[name]
            assert tab().news, (field, wrong)
            assert kept in store.items.values()


def test_one_bad_result_does_not_take_its_neighbours_and_a_score_may_be_negative(tab, store):
    rows = {"x": ["escalator"], "0123456789ab": ["escalator", 1, 0, 9, 9, -52, ""]}
    store.items["results:ab"] = json.dumps({"v": 1, "rows": rows})
    assert (tab().statistics().best_achievement, "damaged:results:ab:1" in store.items) == (-52, True)


def test_newer_data_is_never_overwritten(tab, store):
    running = tab("deal=10").play(*LINE[:-1])
    names = ["settings", "latest", "dealt", "recent", "play:" + running.saved.slot, "results:" + running.saved.id[-2:]]
    newer = dict.fromkeys(names, '{"v":2,"anything":1}')
    store.items |= newer
    running.play(LINE[-1])
    player = tab().play("d")
    player.dealer.settings["sound"] = True
    list(player.library.counting.results.tidy())
    assert newer.items() <= store.items.items()
    assert ("newer" in player.news, player.dealer.settings["sound"], player.counted()) == (True, True, (1, 1, 0))


def test_a_full_store_plays_on_and_catches_up(tab, store):
    store.room = 0
    player = tab("deal=10").play(*LINE)
    assert (set(player.news), player.counted(), store.items) == ({"unsaved"}, (1, 1, 0), {})
    store.room = 10**6
    player.dealer.undo()
    assert (player.news[-1], tab().counted(), tab().moves) == ("saved", (1, 1, 0), LINE[:-1])


def test_a_game_that_could_not_be_saved_is_not_said_to_be_and_outlasts_a_reload(tab, store, world):
    player = tab("deal=10").play(LINE[0])
    store.room = store.used()
    player.play(*LINE[1:31]).dealer.new_game()
    assert player.notice.startswith("Your last game could not be saved")
    reloaded = Tab(store, world)
    reloaded.records.restore(json.loads(json.dumps(player.records.refused())))
    assert (reloaded.unfinished(), reloaded.counted()) == ([".".join(LINE[:31])], (1, 0, 0))


def test_a_win_takes_the_room_of_its_own_game_in_a_full_store(tab, store):
    player = tab("deal=10").play(LINE[0])
    store.room = store.used()
    player.play(*LINE[1:])
    assert tab().counted() == (1, 1, 0)


def many_results(count):
    buckets = {}
    for index in range(count):
        row = ["klondike-3", 1_800_000_000_000 + index, index % 3, 300, 120, 650, "", 1_000_000 + index, "m"]
        buckets.setdefault(f"results:{index % 256:02x}", {})[f"{index:012x}"] = row
    return {name: json.dumps({"v": 1, "rows": rows}, separators=(",", ":")) for name, rows in buckets.items()}


def test_40_000_results_fit_in_a_browser_and_start_up_reads_hardly_any(tab):
    store = Store(many_results(40_000))
    player = tab("deal=10", on=store).play("QH")
    # Browsers allow five million characters.
    assert (store.used() < 3_200_000, store.characters_read < store.used() / 50) == (True, True)
    store.characters_read = 0
    text = player.exported()
    assert store.characters_read < 1.1 * store.used()
    assert tab(on=Store()).imported(text) == 40_001


def test_format_1_still_opens_whole(tab):
    store = Store({name: json.dumps(record) for name, record in json.loads(FORMAT_1)["records"].items()})
    player = tab(on=store)
    session = player.dealer.session
    assert (session.game.id, session.deal, session.cursor, session.can_redo) == ("klondike-3", 13, 4, True)
    assert (session.automatic, player.saved.milliseconds) == ({1, 2}, 2000)
    assert [player.library.opened(saved).session.deal for saved in player.library.unfinished()] == [13, None, 52]
    assert (player.counted(), player.dealer.settings["language"], player.news) == ((3, 2, 1), "pt", [])


def test_format_1_with_its_optional_keys_still_opens_whole(tab):
    records = json.loads((DATA / "store-v1-all-keys.json").read_text())
    store = Store({name: json.dumps(record) for name, record in records.items()})
    player = tab(on=store)
    assert [player.counted(game) for game in ("golf", "klondike-1", "escalator")] == [(1, 1, 0), (1, 1, 1), (1, 0, 0)]
    assert player.statistics("golf").day_streak("2027-01-15") == 1
    assert player.statistics("klondike-1").results[0].timed_score > 0
    assert player.unfinished() == ["QH", "JH10.8H43.8H36", "9Sc.2Hc.5S5", "8D5H.7S6S.TD3S", "7S.6S.5H", "d.d"]
    player.dealer.undo()
    assert (player.moves, player.counted(), player.news) == (["QH"], (0, 0, 0), [])
    assert tab("game=freecell", on=store).saved.to_beat == [61, 40, 100]
    vegas = tab("game=vegas-1", on=store).dealer
    assert ("total", -52) in vegas.figures()
    # That release put a game in the total as it went, so its result must not add it again.
    for action in (vegas.new_game, vegas.undo, vegas.new_game):
        action()
        assert ("total", -52) in vegas.figures()


def test_an_import_counts_each_game_once_and_can_be_repeated(tab):
    player = tab()
    assert [player.imported(FORMAT_1) for _ in range(2)] == [5, 0]
    assert (player.counted(), len(player.unfinished()), tab().dealer.session.deal) == ((3, 2, 1), 3, 13)


def test_the_further_position_is_the_one_on_the_table_for_every_game(tab, store):
    tab("game=klondike-1&deal=1").play("d")
    tab("game=escalator&deal=10").play("QH")
    elsewhere = Store(store.items)
    tab("game=klondike-1", on=elsewhere).play("d", "d")
    text = tab("game=escalator", on=elsewhere).exported()
    assert tab("game=escalator").play("d").imported(text) == 0
    assert [tab("game=" + game).moves for game in ("klondike-1", "escalator")] == [["d"] * 3, ["QH", "d"]]
    assert len(tab().unfinished()) == 2


@pytest.mark.parametrize("won_here", [True, False])
def test_a_won_game_does_not_come_back_as_unfinished(tab, store, won_here):
    tab("deal=10").play("QH")
    stores = [store, Store(store.items)]
    tab(on=stores[not won_here]).play(*LINE[1:]).dealer.new_game()
    player = tab()
    assert (player.imported(tab(on=stores[1]).exported()), player.unfinished()) == (0, [])
    assert (player.counted(), tab().moves) == ((1, 1, 0), [])


def test_an_import_keeps_the_win_that_was_on_time_and_ticks_today(tab, world):
    on_time = win(tab("deal=daily", on=Store()))
    world.go_to("2027-01-16")
    world.system_time -= 3600_000
    late = win(tab("day=2027-01-15"))
    assert late.statistics().days["2027-01-15"].late
    late.imported(win(on_time.open("deal=daily")).exported())
    assert (late.statistics().day_streak(world.date), late.daily.is_done) == (2, True)


def test_an_import_adds_up_running_totals_and_keeps_the_place_in_the_deals(tab):
    here, there = tab("game=vegas-1&deal=13"), tab("game=vegas-1", on=Store())
    for player in (here, there):
        player.dealer.settings["running_total"] = True
    here.play("AHf")
    for _ in range(3):
        there.play("d").dealer.new_game()
    for _ in range(2):
        here.imported(there.exported())
        assert ("total", -47 - 3 * 52) in here.dealer.figures()
    assert here.library.fresh("vegas-1").saved.deal == there.library.fresh("vegas-1").saved.deal


def test_totals_that_were_reset_on_two_devices_stay_reset(tab):
    players = [tab("game=vegas-1", on=Store()) for _ in range(2)]
    for games, player in enumerate(players, 2):
        player.dealer.settings["running_total"] = True
        for _ in range(games):
            player.play("d").dealer.new_game()
        player.dealer.scores.reset_total(player.dealer.attempt)
    players[0].play("d").imported(players[1].exported())
    assert ("total", -52) in players[0].dealer.figures()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: '{"app": "other"}', "not a whole export"),
        (lambda text: text.replace('"records"', '"notes"'), "not a whole export"),
        (lambda text: text.replace('"v":1', '"v":2'), "newer version"),
        (lambda text: text.replace("QH", "5S"), "record “play:"),
        (lambda text: text, "blocked or full"),
    ],
)
def test_a_failed_import_changes_nothing(tab, spoil, cause):
    text = tab("deal=10").play(*LINE).exported()
    elsewhere = Store()
    player = tab("deal=52", on=elsewhere).play("d")
    before, elsewhere.room = dict(elsewhere.items), elsewhere.used() + 150
    with pytest.raises(InputError, match=cause):
        player.imported(spoil(text))
    assert (elsewhere.items, player.records.refused()) == (before, {})


def test_what_cannot_be_read_is_exported_as_text_and_spoils_nothing(tab, store):
    player = tab("deal=10").play("QH")
    store.items |= {"results:00": "{oops", "results:01": '{"v":2}', "play:0123456789ab": '{"v":1}'}
    text = player.exported()
    assert sorted(json.loads(text)["unreadable"].values()) == ['{"v":1}', '{"v":2}', "{oops"]
    assert tab(on=Store()).imported(text) == 1
