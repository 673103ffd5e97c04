"""The easier game and the dives through it, against searches that take no shortcut."""

from collections import Counter
from functools import reduce
from random import Random

import pytest

from game.cards.faces import SUITS
from game.families import deal_tables
from game.families.building.games import RULES
from game.families.building.rules import Building
from game.families.building.solver import general
from game.families.building.solver.general import easier
from game.families.building.solver.general.diving import Diver
from game.families.building.solver.general.line import tidied
from game.families.building.solver.klondike.stock import Stocks
from game.families.session import Session
from game.search import best_first
from game.search.budget import UNKNOWN, UNWINNABLE, WINNABLE, drain, within_states
from tools.deals.grading import is_proved

from .reference import table

KINDS = {
    "yukon": RULES["yukon"],
    "yukon, no way back": RULES["yukon"].but(comes_back=False),
    "yukon, any card to a space": RULES["yukon"].but(space="any"),
    "canfield": RULES["canfield"],
    "canfield, cards come back": RULES["canfield"].but(comes_back=True, draw=2),
    "canfield, draw 1": RULES["canfield"].but(draw=1),
    "klondike, any card to a space": RULES["klondike-3"].but(space="any"),
    "klondike, no way back": RULES["klondike-3"].but(comes_back=False),
}


def late(rules, seed):
    """Up to a score of cards on a narrow table."""
    chance = Random(seed)
    ranking, level = rules.ranking(chance.choice("A7K") if rules.starts_up else "A"), chance.randint(7, 9)
    foundations = tuple(tuple(rank + suit for rank in ranking.ranks[: level + chance.randint(0, 2)]) for suit in SUITS)
    left = [card for card in rules.pack if not any(card in pile for pile in foundations)]
    chance.shuffle(left)
    width = chance.randint(2, 4)
    talon = tuple(left.pop() for _ in range(len(left) // 3 * bool(rules.stock)))
    reserve = tuple(left.pop() for _ in range((len(left) - width) * bool(rules.reserve)))
    columns = tuple(tuple(left[start::width]) for start in range(width))
    hidden = tuple(len(column) - 1 if rules.stock else chance.randrange(len(column)) for column in columns)
    narrow = rules.but(rows=(tuple(range(width)),), face_down=())
    return Building(narrow, ranking, columns, hidden, foundations, (), reserve, talon, chance.randint(0, len(talon)))


def dived(position, work=20_000):
    diver = Diver(position)
    while not (diver.is_over or diver.steps or diver.work > work):
        diver.dive()
    if diver.steps:
        assert reduce(Building.play, tidied(position, diver.steps), position).won
        return WINNABLE
    return UNWINNABLE if diver.is_lost else UNKNOWN


def compare(kind, seeds):
    pairs = Counter()
    for seed in seeds:
        position = late(KINDS[kind], seed)
        assert easier.applies_to(position)
        plain, found = drain(within_states(best_first.search(position), 3000)).verdict, dived(position)
        assert {plain, found} != {WINNABLE, UNWINNABLE}, position
        pairs[plain, found] += 1
    return pairs


@pytest.mark.parametrize("kind", KINDS)
def test_verdicts_match_a_search_of_every_move(kind):
    pairs = compare(kind, range(50))
    assert pairs[WINNABLE, WINNABLE] >= 2 and pairs[UNWINNABLE, UNWINNABLE] >= 2, pairs


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_many_more_verdicts_match(kind):
    assert compare(kind, range(50, 450))[UNWINNABLE, UNWINNABLE] >= 10


@pytest.mark.parametrize("game", ["yukon", "canfield", "klondike-3.space-any"])
def test_no_position_on_a_winning_line_is_called_lost(game):
    checked = 0
    for row in [row for row in table("building") if (row["game"], row["verdict"]) == (game, WINNABLE)][:8]:
        position = Session(game, int(row["deal"])).position
        for move in drain(within_states(general.sweep(position), 1500)).moves:
            model = easier.Easier(position)
            assert not model.has_buried_card(model.start) and (checked % 20 or dived(position, 500) != UNWINNABLE)
            position, checked = position.after(move), checked + 1
    assert checked > 200


def test_a_pile_is_not_put_on_one_of_its_own_cards():
    """The easier game wins by putting the queen on the king that lies on it."""
    heights = dict(zip(SUITS, (13, 13, 10, 12)))
    foundations = tuple(tuple(rank + suit for rank in "A23456789TJQK"[: heights[suit]]) for suit in SUITS)
    rules = RULES["yukon"].but(rows=((0,),), face_down=(), comes_back=False)
    position = Building(rules, rules.ranking(), (("KH", "JH", "QH", "KS"),), (0,), foundations)
    assert dived(position) != WINNABLE and drain(general.search(position)).verdict == UNWINNABLE


@pytest.mark.parametrize(
    ("game", "deal", "verdict"),
    [("yukon", 3053, WINNABLE), ("yukon", 3074, UNWINNABLE), ("canfield", 3042, UNWINNABLE)],
)
def test_a_deal_that_sweeps_leave_open_is_decided(game, deal, verdict):
    position = Session(game, deal).position
    assert drain(within_states(general.sweep(position), 6000)).verdict == UNKNOWN
    assert drain(within_states(general.search(position), 6000)).verdict == verdict


def test_a_stock_of_34_cards_has_a_key_for_each_of_its_states():
    stocks = Stocks(Session("canfield", 1).position.talon, 0, 3)
    first = stocks.first
    assert len(stocks.without(first, first.bits[32]).bits) == 33
    assert reduce(stocks.without, first.bits[:32], first).bits == first.bits[32:]


@pytest.mark.slow
@pytest.mark.parametrize("game", ["yukon", "canfield", "spiderette"])
def test_every_deal_of_the_table_is_still_proved_within_a_hints_work(game):
    deals = [deal for level in deal_tables.LEVELS for deal in deal_tables.deals(game, level)]
    assert [deal for deal in deals if not is_proved(game, deal)] == []
