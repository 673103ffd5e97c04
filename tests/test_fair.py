"""Fair advice: it cannot peek, it is the same everywhere, and following it comes to an end."""

import random

import pytest

from game.cards.position import View
from game.cards.shuffle import shuffled
from game.families import GAME_IDS, load
from game.families.fair_advice import advise
from game.search.budget import finish


def dealt(id, deal):
    return load(id).deal(shuffled(deal, load(id).pack))


def advice_on(id, position):
    return finish(advise(load(id), View(position)))


def wandered(id, deal, moves):
    position, chance = dealt(id, deal), random.Random(deal)
    for _ in range(moves):
        if position.legal():
            position = position.play(chance.choice(position.legal()))
    return position


HIDING = [id for id in GAME_IDS if dealt(id, 1).unseen()]


@pytest.mark.parametrize("id", HIDING)
def test_shuffling_the_unseen_cards_changes_nothing(id):
    position = wandered(id, 7, 12)
    unseen = position.unseen()
    other = position.with_unseen(tuple(random.Random(1).sample(unseen, len(unseen))))
    assert other.unseen() != unseen
    assert advice_on(id, position) == advice_on(id, other)


def test_with_nothing_unseen_the_advice_is_the_solvers():
    assert advice_on("escalator", dealt("escalator", 1)).moves == []
    position = dealt("escalator", 10)
    while not position.won:
        advice = advice_on("escalator", position)
        assert advice.chance == 1
        for move in advice.moves:
            position = position.play(move)
