"""A record is checked when it is made, and goes only to a solver that is sound for it."""

from itertools import product

import pytest

from game.api import hint_for
from game.cards.faces import FACES, cards_of
from game.families.building import layout, parameter_for
from game.families.building.games import FREECELL, RULES, SPIDER
from game.families.building.rules import Building
from game.families.building.solver import fast_search, freecell, klondike, search
from game.families.building.solver.spider import sweeps
from game.families.house_rules import standard, values
from game.families.session import Session
from game.search.budget import UNWINNABLE, WINNABLE, drain, within_states
from game.search.detours import next_of_same_card, without_detours
from game.table.scene import Room

from .test_building import table
from .test_spider import KING_TO_TWO, table_of

CHANGES = [
    *({"build": build} for build in ("colours", "suit", "other-suit", "any")),
    *({"group": group} for group in ("built", "suited", "any", "card-by-card")),
    *({"space": space} for space in ("any", "king")),
    *({name: count} for name, count in product(("cells", "cells_dealt", "reserve", "draw", "passes"), (0, 2))),
    *(
        {name: value}
        for name in ("deals_to_spaces", "runs_leave", "comes_back", "starts_up", "builds_on_lowest")
        for value in (False, True)
    ),
]


def one_change_from(rules):
    for change in CHANGES:
        try:
            other = rules.but(**change)
        except ValueError:
            continue
        if not other.is_like(rules):
            yield next(iter(change)), other


@pytest.mark.parametrize(
    ("game", "changes", "named"),
    [
        ("freecell", {"cels": 2}, "no parameter cels"),
        ("freecell", {"build": "color"}, "known build"),
        ("freecell", {"space": "queen"}, "known build"),
        ("freecell", {"group": "all"}, "known build"),
        ("canfield", {"pack": FACES[:-1]}, "whole packs"),
        ("canfield", {"pack": (*FACES[:-1], "XX")}, "whole packs"),
        ("forty-thieves", {"pack": FACES * 3}, "whole packs"),
        ("forty-thieves", {"pack": RULES["spider-1"].pack}, "whole packs"),
        ("spiderette", {"pack": RULES["spider-1"].pack[:52]}, "whole packs"),
        ("spider-4", {"pack": (*SPIDER.pack[:-1], "AS")}, "whole packs"),
        ("canfield", {"rows": ()}, "1 to 10 columns"),
        ("canfield", {"rows": ((0, 2),)}, "1 to 10 columns"),
        ("canfield", {"rows": (tuple(range(11)),)}, "1 to 10 columns"),
        ("easthaven", {"face_down": (2,) * 6}, "face-up card"),
        ("easthaven", {"face_down": (3,) * 7}, "face-up card"),
        ("freecell", {"cells": 9}, "8 cells"),
        ("eight-off", {"cells": 3}, "8 cells"),
        ("freecell", {"reserve": 1}, "enough cards"),
        ("freecell", {"draw": 1}, "a stock to draw"),
        ("klondike-3", {"draw": -1}, "a stock to draw"),
        ("klondike-3", {"deals_to_spaces": False}, "a stock to draw"),
        ("klondike-3", {"passes": 0}, "one pass"),
        ("easthaven", {"passes": 2}, "a waste"),
        ("spider-4", {"cells": 1}, "one pack"),
        ("spider-4", {"group": "any"}, "one pack"),
        ("forty-thieves", {"reserve": 13}, "one pack"),
        ("forty-thieves", {"starts_up": True}, "one pack"),
        ("spider-4", {"build": "colours"}, "built in suit"),
        ("spider-4", {"comes_back": True}, "leave for good"),
        ("canfield", {"space": "king"}, "take any card"),
        ("freecell", {"builds_on_lowest": True}, "lowest rank"),
    ],
)
def test_a_record_that_cannot_be_played_is_refused(game, changes, named):
    with pytest.raises(ValueError, match=named):
        RULES[game].but(**changes)


def test_no_house_rules_are_refused():
    for game in RULES:
        choices = {name: values(game, name) for name in standard(game)}
        for each in product(*choices.values()):
            changes = dict(map(parameter_for, choices, each))
            assert changes.items() <= vars(RULES[game].but(**changes)).items()


@pytest.mark.parametrize("game", ["klondike-3", "freecell", "spider-4", "spiderette", "canfield", "forty-thieves"])
def test_a_record_that_is_accepted_can_be_laid_out_played_and_searched(game):
    for _, rules in one_change_from(RULES[game]):
        position = Building.deal(cards_of(rules.pack)[::-1], rules)
        assert layout.arrange(position, Room(390, 600)).piles
        assert [move for move in position.legal() if position.refusal(move)] == []
        for move in drain(within_states(search(position), 1)).moves:
            position = position.play(move)


@pytest.mark.parametrize(
    ("game", "solver", "may_differ"),
    [
        ("klondike-3", klondike, {"draw", "passes"}),
        ("freecell", freecell, {"cells"}),
        ("spider-4", sweeps, {"deals_to_spaces"}),
        ("spiderette", sweeps, {"deals_to_spaces"}),
    ],
)
def test_a_fast_solver_gets_only_the_changes_that_it_knows(game, solver, may_differ):
    assert fast_search(RULES[game]) is solver.search
    for name, rules in one_change_from(RULES[game]):
        is_known = name in may_differ and (rules.draw > 0) == (RULES[game].draw > 0)
        assert fast_search(rules) is (solver.search if is_known else None), name


def test_freecells_solver_does_not_fill_a_space_in_a_game_of_kings_only():
    games = "freecell.cells-0", "freecell.cells-0.space-king"
    tables = [table("KS JS QS", game, (13, 13, 13, 10)) for game in games]
    assert [drain(search(each)).verdict for each in tables] == [WINNABLE, UNWINNABLE]


def test_spiders_solver_does_not_decide_a_game_that_is_only_like_spider():
    """The ace is bared only by putting the 2 in a space."""
    position = table_of(KING_TO_TWO[:-2] + "AS 2S" + " |" * 9, finished=7)
    verdicts = [drain(search(position.under(SPIDER.but(space=space)))).verdict for space in ("any", "king")]
    assert verdicts == [WINNABLE, UNWINNABLE]


@pytest.mark.parametrize(
    ("rules", "free_cells", "spaces", "longest"),
    [
        (FREECELL, 4, 0, (5, 5)),
        (FREECELL, 2, 1, (6, 3)),
        (FREECELL, 0, 3, (8, 4)),
        (RULES["seahaven"], 2, 3, (3, 3)),
        (SPIDER, 0, 0, (104, 104)),
    ],
)
def test_the_limit_on_a_run(rules, free_cells, spaces, longest):
    assert rules.longest_runs(free_cells, spaces) == longest


@pytest.mark.parametrize(
    ("line", "shorter"),
    [
        ("a2 a0", ""),
        ("a2 b3 a1", "b3 a1"),
        ("a2 b0 a3", "a3 b0"),
        ("a2 b3 b1 a0", ""),
        ("a2 b0 a1", "a2 b0 a1"),
    ],
)
def test_a_line_loses_its_detours_and_ends_where_it_did(line, shorter):
    """Two cards start in places 0 and 1, and a place holds one."""

    def after(places, step):
        return None if step[1] in places.values() else places | {step[0]: step[1]}

    def detour(steps):
        return next_of_same_card([step[0] for step in steps], steps)

    assert without_detours({"a": "0", "b": "1"}, line.split(), after, detour, dict.__eq__) == shorter.split()


@pytest.mark.parametrize(
    ("game", "key"), [("freecell", "never_needed"), ("freecell.cells-3", "never_needed"), ("bakers-game", "safe")]
)
def test_programs_get_the_keys_that_they_know(game, key):
    assert hint_for(Session(game, table("KS JS|QS", game, (13, 13, 13, 10))), False, 10).reason == key
