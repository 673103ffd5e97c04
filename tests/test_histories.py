"""Random play in two tabs on each of two devices, against the rule of counting as a player would keep it on paper."""

import json

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, rule

from game.play.links.fragment import Link
from game.play.picking import daily_deal
from game.play.results.history import revisited
from game.play.results.victory import Victory
from game.records.results import recent_moves
from game.records.saved import ABANDONED, JOINED, PRACTICE, TOUCHED
from game.solving.searches import decide
from game.words import duration

from .fakes import Store, Tab, World

GAMES = ("escalator", "vegas-1")
HOUR = 3600_000
# Results, the worse first.
LOSS, LATE_WIN, WIN = range(3)
ACTIONS = ["move"] * 4 + ["win", "link", "daily", "new", "reload"] * 2
ACTIONS += ["stick", "hint", "restart", "undo", "visit", "resume", "midnight", "night", "import"]
ACTIONS += ["redo", "look_back", "follow"]


def name_of(saved):
    return saved.game, saved.daily or saved.id


class Device:
    def __init__(self, world):
        self.store = Store({"settings": '{"v":1,"running_total":true}'})
        self.tabs = [Tab(self.store, world, "game=escalator&deal=10"), Tab(self.store, world, "")]
        self.results, self.won_ids = {}, set()
        # The losses that Undo would take back, by the id of the game that was dealt instead.
        self.slips = {}

    def count(self, name, result):
        self.results[name] = max(result, self.results.get(name, LOSS))

    def games(self):
        return self.tabs[0].library.games.all()


class History(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.world = World()
        self.devices = [Device(self.world), Device(self.world)]

    @rule(action=st.sampled_from(ACTIONS), seat=st.sampled_from([0, 1, 0, 1, 2, 3]), pick=st.integers(0, 99))
    def step(self, action, seat, pick):
        self.device = device = self.devices[seat // 2]
        self.index, self.pick = seat % 2, pick
        before, written, self.played_slot = device.games(), results_of(device), None
        self.world.wait(1000)
        getattr(self, "do_" + action)(device.tabs[self.index])
        check_nothing_is_lost(device, [each for each in before if each.slot != self.played_slot])
        check_counts(device)
        if action != "import":
            check_written_once(written, results_of(device))
        for tab in device.tabs:
            check_agreement(tab)

    def one_of(self, choices):
        return choices[self.pick % len(choices)]

    def leave(self, saved, giving_up=False):
        """Returns whether that is its first result."""
        library = self.device.tabs[0].library
        is_over = giving_up or library.opened(saved).session.position.status == "stuck"
        is_new = name_of(saved) not in self.device.results
        if is_over and saved.is_under_way and saved.is_counted and not library.games.is_stale(saved):
            self.device.count(name_of(saved), LOSS)
            return is_new
        return False

    def go(self, tab, attempt):
        if attempt.saved.slot != tab.saved.slot:
            self.leave(tab.saved)
        tab.dealer.begin(attempt)

    def note_change(self, tab):
        """Only a tab that has the game as it is stored may change that record."""
        stored = tab.library.games.load(tab.saved.slot)
        if stored and stored.revision == tab.saved.saved_revision:
            self.played_slot = self.played_slot or stored.slot

    def play(self, tab, move):
        self.note_change(tab)
        saved = tab.play(move).saved
        if tab.dealer.position.won:
            self.device.won_ids.add(saved.id)
        if tab.dealer.position.won and PRACTICE not in saved.flags:
            attempts = [saved] + [each for each in self.device.games() if name_of(each) == name_of(saved)]
            was_begun = any(each.played_on_day for each in attempts)
            is_in_time = was_begun and self.world.date_at(self.world.now() - 2 * HOUR) <= saved.daily
            self.device.count(name_of(saved), WIN if saved.daily in ("", self.world.date) or is_in_time else LATE_WIN)

    def do_move(self, tab):
        if legal := tab.dealer.position.legal():
            self.play(tab, self.one_of(sorted(legal)))

    def do_stick(self, tab):
        while tab.saved.game == "escalator" and tab.dealer.position.status == "playing":
            self.play(tab, "d" if "d" in tab.dealer.position.legal() else tab.dealer.position.legal()[0])

    def do_win(self, tab):
        if tab.saved.game == "escalator":
            while tab.moves:
                self.do_undo(tab)
            for move in decide(tab.dealer.position).moves:
                self.play(tab, move)

    def do_hint(self, tab):
        tab.dealer.mark_helped()

    def do_undo(self, tab):
        previous, slip = tab.saved.previous, self.device.slips.get(tab.saved.id)
        if previous and slip and self.device.results.get(slip) == LOSS:
            result = tab.library.counting.result_of(previous)
            if result.game_id == previous.id:
                del self.device.results[slip]
        self.note_change(tab)
        tab.dealer.undo()

    def do_redo(self, tab):
        self.note_change(tab)
        tab.dealer.redo()

    def do_follow(self, tab):
        tab.dealer.follow_other_tabs()

    def do_look_back(self, tab):
        moves = recent_moves(tab.records)
        if past := [each for each in results_of(self.device).values() if each.id in moves]:
            result = self.one_of(past)
            self.go(tab, revisited(tab.library, result, moves[result.id]))

    def give_up(self, tab, how):
        left, slips = tab.saved, self.device.slips
        slip = slips.get(left.id) if left.previous else self.leave(left, giving_up=True) and name_of(left)
        how()
        slips[tab.saved.id] = slip

    def do_new(self, tab):
        self.give_up(tab, tab.dealer.new_game)

    def do_restart(self, tab):
        self.give_up(tab, tab.dealer.restart)

    def link(self, tab):
        friends = f"deal={daily_deal('escalator', self.world.date)[0]}&beat=60.50.6"
        links = ["deal=10", "deal=52", "deal=10&moves=QH", friends, "day=2027-01-15", "deal=daily"]
        link = Link(self.one_of(["game=escalator&" + each for each in links] + ["game=vegas-1"]))
        return tab.library.linked(link, link.game)

    def do_link(self, tab):
        self.go(tab, self.link(tab))

    def do_daily(self, tab):
        self.go(tab, tab.library.daily("escalator", self.world.date))

    def do_resume(self, tab):
        if unfinished := tab.library.unfinished():
            self.go(tab, tab.library.opened(self.one_of(unfinished)))

    def do_visit(self, old):
        """The tab is closed, and a link opens another."""
        old.close()
        tab = self.device.tabs[self.index] = Tab(self.device.store, self.world)
        attempt, latest = self.link(tab), tab.library.games.latest(tab.library.latest_game())
        if latest and not attempt.saved.dealt_at:
            self.leave(latest)
        tab.dealer.begin(attempt)
        list(tab.library.tidy())

    def do_reload(self, old):
        stored = old.library.games.load(old.saved.slot)
        tab = self.device.tabs[self.index] = old.reloaded()
        is_overtaken = stored and stored.revision > old.saved.revision
        assert tab.saved.id == old.saved.id and tab.moves == (stored.line if is_overtaken else old.moves)

    def do_midnight(self, tab):
        on_table = tab.saved
        self.world.go_to(f"2027-01-{min(int(self.world.date[8:]) + 1, 31)}")
        self.world.wait(30_000)
        assert tab.saved is on_table

    def do_night(self, _):
        self.world.system_time += 9 * HOUR

    def do_import(self, tab):
        (other,) = [each for each in self.devices if each is not self.device]
        theirs = other.games()
        check_imports(self.world, [each.store for each in self.devices])
        tab.imported(other.tabs[0].exported())
        for name, result in other.results.items():
            self.device.count(name, result)
        self.device.won_ids |= other.won_ids
        check_nothing_is_lost(self.device, theirs)


def check_nothing_is_lost(device, before):
    now = device.games()
    given_up = [each for each in now if ABANDONED in each.flags]
    for old in before:
        if TOUCHED in old.flags and old.id not in device.won_ids and not (ABANDONED in old.flags and given_up[9:]):
            assert any(each.id == old.id and each.line[: old.cursor] == old.line for each in now), old.record()


def check_counts(device):
    tab = device.tabs[0]
    counted = {
        (game, each.daily or each.id): LATE_WIN if each.late else WIN if each.is_won else LOSS
        for game in GAMES
        for each in tab.statistics(game).results
    }
    assert counted == device.results
    assert tab.library.totals.of("vegas-1") == sum(each.achievement for each in tab.statistics("vegas-1").results)


def results_of(device):
    return {each.id: each for game in GAMES for each in device.tabs[0].statistics(game).results}


def check_written_once(before, after):
    for id, result in after.items():
        assert id not in before or result.row == before[id].row or (result.is_won and result.merit > before[id].merit)


def check_agreement(tab):
    """Between the bar, the win panel, the calendar, the history and the statistics."""
    statistics, saved = tab.statistics(tab.saved.game), tab.saved
    today, moves = statistics.days.get(tab.world.date), recent_moves(tab.records)
    assert tab.daily.is_done == bool(today and today.is_won)
    assert all(len(moves[each.id].split(".")) == max(each.moves, 1) for each in statistics.results if each.id in moves)
    if tab.dealer.position.won and PRACTICE not in saved.flags:
        victory = Victory(tab.dealer)
        panel, seconds = dict(victory.figures(tab.words)), saved.milliseconds // 1000
        assert (panel["figure.time"], panel["figure.moves"]) == (duration(seconds), str(len(tab.moves)))
        (result,) = [each for each in statistics.results if each.id == saved.result_id]
        assert result.is_won
        if not {phrase.key for phrase in victory.heading()} & {"win.repeated", "win.uncounted"}:
            assert (result.moves, result.seconds) == (len(tab.moves), None if JOINED in saved.flags else seconds)


def seen_in(tab):
    """What a player can see of a store, whatever slots its games have. A spare copy of a won game may come or go."""
    return (
        [[each.row for each in tab.statistics(game).results] for game in GAMES],
        sorted((each.id, each.line) for each in tab.library.unfinished() if not tab.library.counting.is_won(each)),
        tab.library.totals.of("vegas-1"),
        recent_moves(tab.records),
        json.loads(tab.store.items.get("dealt", "{}")).get("turns"),
    )


def check_imports(world, stores):
    tabs = [Tab(Store(store.items), world) for store in stores + [Store(), Store()]]
    first, second = (tab.exported() for tab in tabs[:2])
    for tab, files in zip(tabs, ([second], [first], [first, second], [second, first]), strict=True):
        for text in files:
            tab.imported(text)
        once = seen_in(tab)
        assert [tab.imported(text) for text in files] == [0] * len(files)
        assert seen_in(tab) == once == seen_in(tabs[0])
    for tab in tabs:
        tab.close()


TestNoGameIsLostAndEveryCountAgrees = History.TestCase
TestNoGameIsLostAndEveryCountAgrees.settings = settings(
    max_examples=30, stateful_step_count=60, derandomize=True, deadline=None, phases=[Phase.generate]
)
