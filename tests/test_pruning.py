"""Each of the Klondike solver's shortcuts, against a search that takes none.

There are two steps. Brute force through the real rules checks the bit-mask model of the table.
The model's whole graph, unpruned, then checks each pruning rule from every state in it.
"""

import random

import pytest

from game.cards.faces import FACES, RANK, SUITS
from game.cards.shuffle import shuffled
from game.families import load
from game.families.building.solver.klondike.bits import ALL, CARD, mask, open_classes
from game.families.building.solver.klondike.buried import has_buried_card
from game.families.building.solver.klondike.explore import Explorer
from game.families.building.solver.klondike.moves import ANCHORED, KEY, MOVES, UP, VISIBLE, Model
from game.solving.searches import decide

from .tables import building


def small(seed, draw):
    """A late position, with its cards heaped on few columns so that many are lost."""
    chance = random.Random(seed)
    level = chance.randint(6, 10)
    heights = tuple(level + chance.randint(-1, 2) for _ in SUITS)
    cards = [card for card in FACES if RANK[card] > heights[SUITS.index(card[1])]]
    chance.shuffle(cards)
    talon = tuple(cards.pop() for _ in range(chance.randint(2, min(8, len(cards)))))
    columns, used = [()] * 7, chance.randint(2, 7)
    for index, card in enumerate(cards):
        columns[index if index < used else chance.randrange(min(used, 3))] += (card,)
    hidden = tuple(max(0, len(column) - 1) for column in columns)
    return building(f"klondike-{draw}", columns, hidden, heights, (), talon, chance.randint(0, len(talon)))


def mid_game(seed, draw):
    chance, position = random.Random(seed), load(f"klondike-{draw}").deal(shuffled(seed + 1))
    for _ in range(chance.randint(60, 400)):
        position = position.play(chance.choice(position.legal())) if position.legal() else position
    return position


def brute_force(start, most):
    """Whether it can be won, or None past `most` positions. Only the columns' order is ignored."""
    seen, waiting = set(), [start]
    while waiting and len(seen) < most:
        position = waiting.pop()
        if position.won:
            return True
        for move in sorted(position.legal(), key=lambda move: move.endswith("f")):
            after = position.after(move)
            key = (tuple(sorted(zip(after.columns, after.hidden))), after.talon, after.turned)
            if key not in seen:
                seen.add(key)
                waiting.append(after)
    return None if waiting else False


def winners(model, starts, moves_from, most):
    """The states reached from `starts`, and those of them that can win; None past `most` states."""
    parents, waiting = {start: [] for start in starts}, list(starts)
    while waiting:
        state = waiting.pop()
        for move in moves_from(state):
            after = model.play(state, move)
            after = after if moves_from == model.moves else (*after[:5], None)
            if after not in parents:
                parents[after] = []
                waiting.append(after)
            parents[after].append(state)
        if len(parents) > most:
            return None
    won = {state for state in parents if state[UP] == ALL}
    waiting = list(won)
    while waiting:
        news = set(parents[waiting.pop()]) - won
        won |= news
        waiting += news
    return list(parents), won


def unpruned(model, most):
    def every_move(state):
        masks = model.possible(state, open_classes(state[VISIBLE], state[ANCHORED]))
        masks = (*masks[:4], masks[4] & model.may_come_down)
        return [MOVES[kind][card] for kind, cards in enumerate(masks) if cards for card in CARD if card & cards]

    return winners(model, [model.start], every_move, most)


@pytest.mark.parametrize("draw", [1, 3])
@pytest.mark.parametrize("make", [small, mid_game])
def test_verdicts_match_brute_force(make, draw, seeds=range(40)):
    verdicts = []
    for seed in seeds:
        position = make(seed, draw)
        if (can_win := brute_force(position, 600)) is not None:
            verdicts.append(can_win)
            assert decide(position, 60).verdict == ("winnable" if can_win else "unwinnable"), seed
    assert verdicts.count(False) >= 3
    assert make is mid_game or verdicts.count(True) >= 3


@pytest.mark.parametrize("draw", [1, 3])
@pytest.mark.parametrize("make", [small, mid_game])
def test_no_rule_loses_a_win_from_any_state(make, draw, seeds=(*range(8), 17, 53)):
    """Few winnable graphs are small enough. The last two seeds give some."""
    wins = buried = 0
    for seed in seeds:
        position = make(seed, draw)
        model = Model(position, draw)
        # Both searches leave the lowest ranks on the foundations, or no winnable graph would be small.
        model.may_come_down = mask([card for card in FACES if RANK[card] > min(position.heights) - seed % 2])
        if graph := unpruned(model, 3500):
            states, can_win = graph
            assert len({state[KEY] for state in states}) == len(states), "keys must tell states apart"
            _, pruned_can_win = winners(model, states, model.moves, 10**6)
            assert can_win <= pruned_can_win, f"safe cards or preparing, seed {seed}"
            dead = {state for state in states if has_buried_card(model, state)}
            assert not dead & can_win, f"buried cards, seed {seed}"
            wins, buried = wins + len(can_win), buried + len(dead)
    assert buried >= 5
    assert make is mid_game or wins >= 1000


def test_a_win_in_draw_3_is_a_win_in_draw_1():
    pairs = [(brute_force(small(seed, 3), 600), brute_force(small(seed, 1), 600)) for seed in range(12)]
    assert (True, True) in pairs
    assert (True, False) not in pairs


def test_skipping_worse_stocks_changes_no_verdict():
    def explored(position, skips):
        explorer = Explorer(Model(position, 3))
        explorer.skips_worse_stocks = skips
        while explorer.plan is None and not explorer.exhausted and explorer.visited < 1000:
            explorer.attempt()
        return explorer

    dealt = [load("klondike-3").deal(shuffled(deal)) for deal in range(1, 15)]
    saved = 0
    for position in dealt + [small(seed, 3) for seed in range(80)]:
        plain, skipping = explored(position, False), explored(position, True)
        assert not (skipping.exhausted and plain.plan)
        if plain.exhausted:
            assert skipping.exhausted
            saved += plain.visited - skipping.visited
    assert saved > 0
