"""Saving, counting and the moves made for the player."""

import json

import pytest

from game.advice.klondike import certain_finish
from game.deal_formats import read_deal
from game.errors import InputError
from game.links import Link
from game.notation import read_moves
from game.records.play import ASSISTED, UNCOUNTED
from game.records.statistics import Statistics
from game.records.transfer import export, import_into
from game.rules.klondike import Klondike

from .fakes import Store, World, open_tab
from .reference import DATA, POSITIONS, WINS, link_to

LINE = read_moves(WINS["escalator"]["moves"])


@pytest.fixture
def store():
    return Store()


@pytest.fixture
def world():
    return World()


@pytest.fixture
def tab(store, world):
    """Opens a tab at a link, and makes some moves."""

    def opened(fragment="", moves=(), on=store):
        dealer = open_tab(on, world)
        dealer.sit(dealer.linked(Link(fragment)))
        for move in moves:
            world.time += 1000
            dealer.move(move)
        return dealer

    return opened


def counted(dealer, game="escalator"):
    stats = Statistics(dealer.results.rows(), game)
    return stats.played, stats.won, stats.assisted


def test_a_game_resumes_with_its_redo_and_clock(tab):
    tab("deal=10", LINE[:5]).undo()
    play = tab().play
    assert (play.session.moves, play.session.history, play.milliseconds) == (LINE[:4], LINE[:5], 4000)


def test_the_clock_starts_at_the_first_move_and_stops_while_hidden(tab, world):
    dealer = tab("deal=10")
    for action in (lambda: dealer.move("QH"), lambda: dealer.set_visible(False), lambda: dealer.set_visible(True)):
        world.time += 5000
        action()
    assert dealer.seconds() == tab().seconds() == 5


def test_displaced_games_stay_reachable_and_untouched_ones_do_not_pile_up(tab, store):
    tab("deal=10", ["QH"])
    tab("game=klondike-1&deal=1", ["d"])
    for deal in range(20):
        dealer = tab(f"game=escalator&deal={deal + 1}")
    assert [play.session.moves for play in dealer.shelf.unfinished()] == [["d"], ["QH"]]
    assert (len(store.items), counted(dealer)) == (4, (0, 0, 0))


def test_a_win_counts_once(tab):
    dealer = tab("deal=10", LINE)
    dealer.undo()
    dealer.move(LINE[-1])
    again = tab()
    again.undo()
    again.sit(again.fresh("escalator"), abandoning=True)
    assert counted(again) == (1, 1, 0)


def test_what_does_not_count(tab):
    untouched = tab("deal=10")
    untouched.sit(untouched.fresh("escalator"), abandoning=True)
    arrived_won = tab(link_to(WINS["escalator"]))
    arrived_won.undo()
    arrived_won.move(LINE[-1])
    watched = tab(link_to(WINS["escalator"], -1))
    watched.mark(UNCOUNTED)
    watched.move(LINE[-1])
    assert counted(watched) == (0, 0, 0)


def test_an_abandoned_game_is_a_loss_until_it_is_won(tab):
    dealer = tab("deal=10", LINE[:-1])
    dealer.mark(ASSISTED)
    old = dealer.sit(dealer.fresh("escalator"), abandoning=True)
    assert counted(dealer) == (1, 0, 0)
    dealer.sit(dealer.shelf.load(old.slot))
    dealer.move(LINE[-1])
    assert counted(dealer) == (1, 1, 1)


def test_streaks_and_bests(tab):
    tab("deal=10", LINE)
    tab(link_to(WINS["escalator"], -1), LINE[-1:])
    dealer = tab("deal=10", ["QH"])
    dealer.sit(dealer.restarted(), abandoning=True)
    stats = Statistics(tab("deal=10", LINE).results.rows(), "escalator")
    assert (stats.played, stats.streak, stats.best_streak) == (4, 1, 2)
    assert (stats.best_time, stats.fewest_moves, stats.best_feat) == (len(LINE) - 1, len(LINE), 6)


def test_two_tabs_on_one_game_both_keep_theirs(tab):
    first, second = tab("deal=10", ["QH"]), tab()
    first.move("d")
    first.move("3C")
    second.shelf.unfinished()
    for visible in (False, True, False):
        second.set_visible(visible)
    assert tab().play.session.moves == ["QH", "d", "3C"]
    second.move("d")
    first.move("d")
    assert sorted(play.session.moves for play in tab().shelf.unfinished()) == [["QH", "d"], ["QH", "d", "3C", "d"]]


def test_two_tabs_keep_each_others_results_and_settings(tab):
    first, second = tab("deal=10", LINE[:-1]), tab("deal=10", LINE[:-1])
    for dealer, setting in ((first, "sound"), (second, "marks")):
        dealer.move(LINE[-1])
        dealer.settings[setting] = True
    assert (counted(tab()), tab().settings["sound"], tab().settings["marks"]) == ((2, 2, 0), True, True)


@pytest.mark.parametrize("damage", ["", "{", "[]", "null", '{"v":1}', '{"v":"1"}', "[" * 9999])
@pytest.mark.parametrize("kind", ["play:", "latest", "results:"])
def test_damage_is_set_aside_and_the_rest_opens(tab, store, kind, damage):
    tab("deal=10", LINE)
    tab("game=klondike-1&deal=1", ["d"])
    slot = tab("game=escalator&deal=52", ["d"]).play.slot
    name = kind + slot if kind == "play:" else next(name for name in store.items if name.startswith(kind))
    store.items[name] = damage
    dealer = tab()
    dealer.results.rows()
    assert (dealer.news, store.items[f"damaged:{name}:1"]) == (["damaged"], damage)
    assert "klondike-1" in [play.session.game.id for play in dealer.shelf.unfinished()]


def test_any_field_of_a_save_may_be_wrong(tab, store):
    name = "play:" + tab("deal=10", LINE[:3]).play.slot
    sound = dict(store.items)
    for field in json.loads(sound[name]):
        for wrong in (None, -1, 1.5, "?", [[]], {"a": 1}, 10**30):
            store.items = sound | {name: json.dumps(json.loads(sound[name]) | {field: wrong})}
            kept = store.items[name]
            assert tab().news
            assert kept in store.items.values()


def test_one_bad_result_does_not_take_its_neighbours(tab, store):
    name = "results:" + tab("deal=10", LINE).play.id[-2:]
    store.items[name] = store.items[name].replace('"rows":{', '"rows":{"x":[1],')
    assert (counted(tab()), f"damaged:{name}:1" in store.items) == ((1, 1, 0), True)


def test_newer_data_is_never_overwritten(tab, store):
    running = tab("deal=10", LINE[:-1])
    names = ["settings", "latest", "play:" + running.play.slot, "results:" + running.play.id[-2:]]
    newer = dict.fromkeys(names, '{"v":2,"anything":1}')
    store.items |= newer
    running.move(LINE[-1])
    dealer = tab("", ["d"])
    dealer.settings["sound"] = True
    assert newer.items() <= store.items.items()
    assert ("newer" in dealer.news, dealer.settings["sound"]) == (True, True)


def test_a_full_store_plays_on_and_catches_up(tab, store):
    store.room = 0
    dealer = tab("deal=10", LINE)
    assert (set(dealer.news), counted(dealer), store.items) == ({"unsaved"}, (1, 1, 0), {})
    store.room = 10**6
    dealer.undo()
    assert (dealer.news[-1], counted(tab()), tab().play.session.moves) == ("saved", (1, 1, 0), LINE[:-1])


def test_start_up_and_moves_never_read_the_results(tab, store):
    def reads():
        store.reads = 0
        tab("", ["d"])
        return store.reads

    tab()
    few = reads()
    store.items |= {f"results:{index:02x}": "{}" for index in range(256)}
    assert reads() == few


def test_format_1_still_opens_whole(tab):
    dealer = open_tab(Store(), World())
    for name, record in json.loads((DATA / "saves-v1.json").read_text())["records"].items():
        dealer.vault.write_text(name, json.dumps(record))
    dealer.settings.reload()
    session = dealer.resumed().session
    assert (session.game.id, session.deal, session.cursor, session.can_redo) == ("klondike-3", 13, 4, True)
    assert (session.automatic, dealer.resumed().milliseconds) == ({1, 2}, 2000)
    assert [play.session.deal for play in dealer.shelf.unfinished()] == [13, None, 52]
    assert (counted(dealer), dealer.settings["language"], dealer.news) == ((3, 2, 1), "pt", [])


def test_export_and_import_merge_and_can_be_repeated(tab):
    tab("deal=10", LINE)
    text = export(tab("deal=52", ["d"]).vault)
    elsewhere = Store()
    dealer = tab("deal=10", LINE, on=elsewhere)
    assert [import_into(dealer.vault, "\ufeff" + text, dealer.new_id) for _ in range(2)] == [2, 0]
    assert (counted(dealer), tab(on=elsewhere).play.session.moves) == ((2, 2, 0), ["d"])


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: "hello", "not a whole Paciencia export"),
        (lambda text: text[:-20], "not a whole Paciencia export"),
        (lambda text: text.replace('"v":1', '"v":2'), "newer version"),
        (lambda text: text.replace("QH", "5S"), "record “play:"),
        (lambda text: text, "blocked or full"),
    ],
)
def test_a_failed_import_changes_nothing(tab, spoil, cause):
    text = export(tab("deal=10", LINE).vault)
    elsewhere = Store()
    dealer = tab("deal=52", ["d"], on=elsewhere)
    before, elsewhere.room = dict(elsewhere.items), sum(map(len, elsewhere.items.values())) + 150
    with pytest.raises(InputError, match=cause):
        import_into(dealer.vault, spoil(text), dealer.new_id)
    assert elsewhere.items == before


def test_safe_moves_undo_with_their_cause_and_spare_a_card_brought_down(tab):
    dealer = tab("game=klondike-3&deal=13")
    dealer.settings["safe_moves"] = True
    assert dealer.move("AHf") == ["ACf", "ADf"]
    dealer.undo()
    assert dealer.play.session.moves == []
    dealer.redo()
    assert dealer.play.session.cursor == 3
    row = POSITIONS["won_with_a_return"]
    dealer.sit(dealer.dealt("klondike-1", read_deal(row["deal"]), ["ACf", "2Cf", "3Cf"]))
    dealer.move("3C4")
    dealer.move("d")
    assert dealer.play.session.moves.count("3Cf") == 1


def test_open_columns_finish_draw_1_but_not_always_draw_3():
    def open_table(draw):
        return Klondike(draw, ((),) * 7, (0,) * 7, (13, 13, 13, 10), ("JS", "QS", "KS"))

    assert (certain_finish(open_table(1)), certain_finish(open_table(3))) == (["d", "JSf", "d", "QSf", "d", "KSf"], [])
