"""A tab with its coach and its stack of modes, and no browser."""

import json

from game.play.coach.coach import Coach
from game.play.coach.solver import Solver
from game.play.modes.context import Context
from game.play.table import Table, mode_module


def with_modes(player):
    player.solver, player.table = Solver(player.world), Table(player.dealer)
    player.coach = Coach(player.dealer, player.notices, player.solver)
    player.context, player.top = Context(player.table, player.coach), Top(player)
    return player


def reloaded(player):
    """As the page comes back from `history.state`."""
    records, later = json.loads(json.dumps(player.table.records())), with_modes(player.reloaded())
    for record in records:
        mode_module(record["mode"]).resume(later.context, record)
    return later


def reviewing(player, thinks=True):
    mode_module("review").open_own(player.context, player.dealer.game.id)
    mode = player.table.mode
    if thinks:
        player.world.think()
    return mode


class Top:
    """Stands for whichever mode is on top."""

    def __init__(self, player):
        self.player = player

    def __getattr__(self, name):
        return getattr(self.player.table.mode, name)

    def said(self):
        return self.player.words.showing(self.faces).sentences(self.phrases())

    def offered(self):
        return [button.action for button in self.buttons()]

    def press(self, action):
        assert action in self.offered()
        self.actions()[action]()
