"""The search for any record, and the shortcuts of the page, against searches that take none."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from game.cards.faces import KING, SUITS, cards_of
from game.families.building.advice.safe import safe_move
from game.families.building.games import RULES
from game.families.building.rules import Building
from game.families.building.solver import general
from game.families.building.solver.general import deadlock
from game.families.session import Session
from game.search import best_first
from game.search.budget import UNKNOWN, UNWINNABLE, WINNABLE, drain, within_states
from game.solving.searches import search

from .reference import table

PARENTS = ["klondike-3", "freecell", *list(RULES)[list(RULES).index("yukon") :]]
SEEDS = 40


def house_rules(rules, chance):
    changes = {} if rules.runs_leave else {"build": chance.choice(["colours", "suit", "other-suit", "any"])}
    if not (rules.runs_leave or rules.reserve):
        changes["space"] = chance.choice(["any", "king"])
    if rules.draw:
        changes |= {"draw": chance.randint(1, 4), "passes": chance.choice([1, 2, None])}
    if rules.cells:
        changes |= {"cells": chance.randint(0, 1), "cells_dealt": 0}
    if not rules.runs_leave:
        changes["comes_back"] = not rules.comes_back
    if rules.stock and not rules.draw:
        changes["deals_to_spaces"] = not rules.deals_to_spaces
    if rules.starts_up:
        changes["builds_on_lowest"] = True
    return rules.but(**{name: value for name, value in changes.items() if chance.random() < 0.6 or "cells" in name})


def late(parent, seed):
    """A dozen cards or so on a narrow table, under random house rules."""
    chance = Random(seed)
    rules = house_rules(RULES[parent], chance)
    ranking = rules.ranking(chance.choice("A7K") if rules.starts_up else "A")
    if rules.runs_leave:
        heights, width = [KING] * 3, chance.randint(4, 6)
    else:
        heights = [
            KING - chance.randint(0, 3) if rules.packs > 1 else chance.randint(8, 11) for _ in SUITS * rules.packs
        ]
        width = chance.randint(2, 3)
    left, foundations = list(cards_of(rules.pack)), []
    for suit, height in zip(SUITS * 2, heights):
        foundations.append(
            tuple(next(card for card in left if card.startswith(rank + suit)) for rank in ranking.ranks[:height])
        )
        left = [card for card in left if card not in foundations[-1]]
    chance.shuffle(left)
    talon = tuple(left.pop() for _ in range(min(len(left) // 3, rules.stock)))
    reserve = tuple(left.pop() for _ in range(2 * bool(rules.reserve)))
    columns = tuple(tuple(left[start::width]) for start in range(width))
    hidden = tuple(chance.randrange(len(column) or 1) * bool(rules.face_down) for column in columns)
    if rules.face_down and rules.draw:
        hidden = tuple(max(0, len(column) - 1) for column in columns)
    narrow = rules.but(rows=(tuple(range(width)),), face_down=())
    return Building(narrow, ranking, columns, hidden, tuple(foundations), ("",) * rules.cells, reserve, talon)


def unpruned(position):
    return drain(within_states(best_first.search(position), 2500)).verdict


@cache
def decided(parent):
    positions = [late(parent, seed) for seed in range(SEEDS)]
    return [(each, verdict) for each in positions if not each.won and (verdict := unpruned(each)) != UNKNOWN]


@pytest.mark.parametrize("parent", PARENTS)
def test_verdicts_match_an_unpruned_search_under_random_house_rules(parent):
    for position, verdict in decided(parent):
        solution = drain(general.search(position))
        assert solution.verdict == verdict, position
        for move in solution.moves:
            position = position.play(move)
        assert position.won == (verdict == WINNABLE)
    assert min(Counter(verdict for _, verdict in decided(parent))[each] for each in (WINNABLE, UNWINNABLE)) >= 2


@pytest.mark.parametrize("parent", PARENTS)
def test_a_safe_move_keeps_the_win(parent):
    for position, verdict in decided(parent):
        if verdict == WINNABLE and (move := safe_move(position, [])):
            assert unpruned(position.play(move)) != UNWINNABLE, position


def by_suit(position):
    """It makes no difference which of a suit's two foundations is the higher."""
    return [height for suit in range(len(SUITS)) for height in sorted(position.heights[suit :: len(SUITS)])]


def makes_progress(start):
    """By the contract's words, through the rules; None if too many positions can be reached."""
    seen, waiting = {start.key()}, [start]
    for position in waiting:
        for after in map(position.play, position.legal()):
            rises = after.won or any(map(int.__gt__, by_suit(after), by_suit(start)))
            if rises or (after.hidden, len(after.talon), after.reserve) != (
                start.hidden,
                len(start.talon),
                start.reserve,
            ):
                return True
            if after.key() not in seen:
                seen.add(after.key())
                waiting.append(after)
        if len(seen) > 300:
            return None
    return False


@pytest.mark.parametrize("parent", PARENTS)
def test_dead_ends_match_the_rules(parent):
    answers = []
    for seed in range(SEEDS):
        chance, position = Random(seed), late(parent, seed)
        for count in range(25):
            if count % 6 == 0 and not position.won and (position.rules.draw or not position.talon):
                answers.append(makes_progress(position))
                assert answers[-1] in (None, not position.dead_end), position
            if position.legal():
                position = position.play(chance.choice(position.legal()))
    assert {True, False} <= set(answers)


def test_no_table_on_the_way_to_a_win_is_called_deadlocked(monkeypatch):
    starts = [Session("scorpion", deal).position for deal in range(1, 61)]
    pruned = [drain(within_states(general.search(start), 800)).verdict for start in starts]
    monkeypatch.setattr(deadlock, "applies_to", lambda rules: False)
    plain = [drain(within_states(general.search(start), 400)).verdict for start in starts]
    assert [pair for pair in zip(pruned, plain) if set(pair) == {WINNABLE, UNWINNABLE}] == []
    assert plain.count(WINNABLE) >= 2 and pruned.count(UNWINNABLE) > 40


@pytest.mark.parametrize("game", sorted({row["game"] for row in table("building")}))
def test_verdicts_match_the_reference(game):
    rows = [row for row in table("building") if row["game"] == game]
    rows = [row for row in rows if row["verdict"] == UNWINNABLE][:4] + [
        row for row in rows if row["verdict"] == WINNABLE
    ][:5]
    found = [drain(within_states(search(Session(game, int(row["deal"])).position), 2000)).verdict for row in rows]
    assert [row for row, verdict in zip(rows, found) if verdict not in (row["verdict"], UNKNOWN)] == []
    assert found.count(UNKNOWN) < len(rows) * 0.7


@pytest.mark.parametrize("game", ["bakers-game", "yukon"])
def test_a_line_never_moves_a_card_twice_in_a_row(game):
    for deal in (2, 3, 4):
        line = drain(within_states(search(Session(game, deal).position), 2000)).moves
        assert [pair for pair in zip(line, line[1:]) if pair[0][:2] == pair[1][:2]] == []
