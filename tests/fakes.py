"""Stand-ins for the browser. They also run on MicroPython."""

from game.dealer import Dealer
from game.records.vault import Vault


class Store:
    def __init__(self):
        self.items = {}
        self.room = 1 << 29
        self.reads = 0

    def get(self, name):
        self.reads += 1
        return self.items.get(name)

    def put(self, name, text):
        if len(text) + sum(len(other) for key, other in self.items.items() if key != name) > self.room:
            return False
        self.items[name] = text
        return True

    def remove(self, name):
        self.items.pop(name, None)

    def names(self):
        self.reads += len(self.items)
        return list(self.items)


class World:
    def __init__(self):
        self.time = 1_800_000_000_000
        self.state = 1

    def now(self):
        return self.time

    def today(self):
        return "2027-01-15"

    def random(self):
        self.state = self.state * 48271 % 2147483647
        return self.state / 2147483647


def open_tab(store, world):
    news = []
    dealer = Dealer(Vault(store, news.append), world)
    dealer.news = news
    return dealer
