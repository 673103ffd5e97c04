"""Stand-ins for the browser, and a tab made of them. They also run on MicroPython."""

import json

from game.play.commentary import Commentary
from game.play.events import DEALT
from game.play.library import Library
from game.play.links.challenge import Challenge
from game.play.links.fragment import Link
from game.play.modes.game import Dealer
from game.play.notices import Notices
from game.play.offer import EVERYTHING
from game.play.results.daily import Daily
from game.play.results.transfer import Import, export
from game.records.statistics import Statistics
from game.records.store import Records
from game.words import Words


class Store:
    def __init__(self, items=None):
        self.items = dict(items or {})
        self.room = 1 << 29
        self.characters_read = 0

    def get(self, name):
        self.characters_read += len(self.items.get(name, ""))
        return self.items.get(name)

    def put(self, name, text):
        if self.room < 1 << 29 and self.used() - len(self.items.get(name, "")) + len(text) > self.room:
            return False
        self.items[name] = text
        return True

    def used(self):
        return sum(len(text) for text in self.items.values())

    def remove(self, name):
        self.items.pop(name, None)

    def names(self, prefix):
        return [name for name in self.items if name.startswith(prefix)]


class Timer:
    def __init__(self, world, action):
        self.world, self.action, self.due = world, action, None

    def start(self, milliseconds):
        self.due = self.world.elapsed + milliseconds

    def stop(self):
        self.due = None


class Worker:
    """The real worker, run by `World.think`."""

    def __init__(self, heard, failed):
        from game.solving.worker import Worker

        self.inbox, self.outbox, self.heard, self.fail, self.is_alive = [], [], heard, failed, True
        self.solver = Worker(self.outbox.append)
        self.postMessage = self.inbox.append

    def terminate(self):
        self.is_alive = False

    def step(self):
        while self.inbox:
            self.solver.accept(self.inbox.pop(0))
        is_busy = self.solver.step()
        while self.outbox:
            self.heard(self.outbox.pop(0))
        return is_busy or self.inbox


class World:
    def __init__(self):
        self.elapsed = 0
        self.system_time = 1_800_000_000_000
        self.date = "2027-01-15"
        self.state = 1
        self.timers, self.workers, self.dates = [], [], []
        self.has_solver = True

    def now(self):
        return self.system_time + self.elapsed

    def ticks(self):
        return self.elapsed

    def today(self):
        return self.date

    def go_to(self, date):
        self.elapsed += 1
        self.dates.append((self.now(), self.date))
        self.date = date

    def date_at(self, milliseconds):
        return ([date for until, date in self.dates if milliseconds < until] + [self.date])[0]

    def random(self):
        self.state = self.state * 48271 % 2147483647
        return self.state / 2147483647

    def timer(self, action):
        self.timers.append(Timer(self, action))
        return self.timers[-1]

    def wait(self, milliseconds):
        end = self.elapsed + milliseconds
        while due := [timer for timer in self.timers if timer.due is not None and timer.due <= end]:
            timer = min(due, key=lambda timer: timer.due)
            self.elapsed, timer.due = max(self.elapsed, timer.due), None
            timer.action()
        self.elapsed = end

    def start_worker(self, heard, failed):
        if self.has_solver:
            self.workers.append(Worker(heard, failed))
            return self.workers[-1]
        return None

    def think(self):
        while [worker for worker in self.workers if worker.is_alive and worker.step()]:
            pass


class Backup:
    def __init__(self, text):
        self.data = json.loads(text)

    def field(self, name):
        return json.dumps(self.data[name])[:100] if name in self.data else ""

    def names(self):
        return sorted(self.data["records"])

    def text(self, name):
        return json.dumps(self.data["records"][name])


def win(tab):
    from game.solving.searches import decide

    while tab.dealer.session.cursor:
        tab.dealer.undo()
    return tab.play(*decide(tab.dealer.position).moves)


class Tab:
    def __init__(self, store, world, fragment=None, offer=EVERYTHING):
        self.store, self.world, self.news, self.spoken, self.events = store, world, [], [], []
        self.words = Words("en")
        self.records = Records(store, self.news.append)
        self.library = Library(self.records, world, offer)
        self.dealer = Dealer(self.library)
        self.dealer.listen(self.events.append)
        self.notices = Notices(world)
        self.notices.spoken.listen(lambda phrases: self.spoken.append(self.words.sentences(phrases)))
        self.daily = Daily(self.dealer, self.notices)
        Commentary(self.dealer, self.notices)
        Challenge(self.dealer, self.notices)
        # What the page keeps in `history.state`.
        self.state = None
        self.dealer.listen(lambda event: self.keep(event.kind == DEALT))
        if fragment is not None:
            self.open(fragment)

    @property
    def moves(self):
        return self.dealer.session.moves

    @property
    def saved(self):
        return self.dealer.attempt.saved

    @property
    def notice(self):
        return self.words.sentences(self.notices.shown()[1].phrases)

    @property
    def buttons(self):
        return self.notices.shown()[1].buttons

    def keep(self, is_dealt=False):
        saved = self.saved
        if is_dealt or self.state["slot"] != saved.slot or not self.library.games.will_last(saved):
            self.state = json.loads(json.dumps(saved.record()))

    def open(self, fragment):
        link = Link(fragment, self.library.offer)
        self.dealer.begin(self.library.linked(link, self.library.game_for(link)))
        return self

    def close(self):
        self.dealer.hold_clock("hidden", True)

    def reloaded(self):
        self.close()
        tab = Tab(self.store, self.world)
        games = tab.library.games
        tab.dealer.begin(tab.library.opened(games.freshest(games.decode(self.state))))
        return tab

    def play(self, *moves):
        """Stops early if the game finishes itself."""
        for move in moves:
            if not self.dealer.position.won:
                self.world.elapsed += 1000
                self.dealer.move(move)
        return self

    def statistics(self, game="escalator"):
        statistics = Statistics()
        list(statistics.read(self.library.counting.results, game))
        return statistics

    def counted(self, game="escalator"):
        statistics = self.statistics(game)
        return statistics.played, statistics.won, statistics.assisted

    def unfinished(self):
        return [saved.moves for saved in self.library.unfinished()]

    def exported(self):
        parts = []
        list(export(self.library, parts.append))
        return "".join(parts)

    def imported(self, text):
        work = Import(self.library, Backup(text))
        list(work.steps())
        return len(work.new_games)
