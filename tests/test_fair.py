"""Fair advice: it cannot peek, it is the same everywhere, and following it comes to an end."""

import os
import random
import subprocess
import sys
from itertools import islice

import pytest

from game.api import hint_for
from game.cards.position import View
from game.families import GAME_IDS, load
from game.families.session import Session
from game.search import weighing
from game.search.budget import drain
from game.solving.fair_advice import advise

from .reference import ROOT
from .tables import building

FEW_SHUFFLES = 40


@pytest.fixture(autouse=True)
def little_work(monkeypatch):
    monkeypatch.setattr(weighing, "MOST_SHUFFLES", FEW_SHUFFLES)


def dealt(id, deal):
    return Session(id, deal).position


def advice_on(id, position):
    return drain(advise(load(id), View(position)))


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


def followed(id, position):
    """Each position on the way, with its advice."""
    seen = set()
    while not position.won:
        assert position.key() not in seen
        seen.add(position.key())
        advice = advice_on(id, position)
        yield position, advice
        if not advice.moves:
            return
        for move in advice.moves:
            position = position.play(move)


@pytest.mark.parametrize(("id", "deal"), [("klondike-3", 2), ("klondike-3", 4), ("klondike-1", 2)])
def test_klondike_advice_keeps_its_promises_through_a_game(id, deal):
    for index, (position, advice) in enumerate(followed(id, dealt(id, deal))):
        assert set(advice.moves[:-1]) <= {"d"}
        assert all(0 <= chance <= advice.chance <= 1 for chance in advice.chances.values())
        assert not advice.moves or advice.chances[advice.moves[-1]] == advice.chance
        if position.stock and not position.turnovers:
            assert len(advice.moves) == 1
        if index % 8 == 0:
            assert advice_on(id, position.with_unseen(position.unseen()[::-1])) == advice


def test_a_card_comes_down_when_nothing_else_turns_one_up():
    columns = (("KD", "QD", "QH", "JH", "TD", "KS", "JD"), ("KH",), (), (), (), (), ())
    position = building("klondike-3", columns, (6,), (13, 9, 10, 12), turnovers=1)
    assert [advice.moves for _, advice in followed("klondike-3", position)][:2] == [["QS2"], ["JD2"]]


def test_the_advice_is_the_same_whatever_the_hash_seed():
    asked = "[advice_on(id, wandered(id, 3, 30)) for id in ('golf', 'klondike-3', 'klondike-1')]"
    script = f"from tests.test_fair import *; weighing.MOST_SHUFFLES = FEW_SHUFFLES; print({asked})"
    run = subprocess.run(
        [sys.executable, "-c", script],
        cwd=ROOT,
        env=os.environ | {"PYTHONHASHSEED": "1"},
        capture_output=True,
        text=True,
    )
    assert run.stdout.strip() == str(eval(asked))


def test_a_fair_hint_does_not_know_of_a_dead_end_in_the_unseen_stock():
    session = Session("klondike-3", 35)
    assert session.position.dead_end
    assert hint_for(session, fair=True, seconds=1).moves == ["d"]


def test_vegas_advice_takes_a_roundabout_way_to_turn_a_card_up():
    columns = (("KD", "QD", "QH", "JH", "TD", "KS", "JD"), ("KH",), (), (), (), (), ())
    position = building("vegas-1", columns, (6,), (13, 9, 10, 12))
    assert [advice.moves for _, advice in islice(followed("vegas-1", position), 2)] == [["QS2"], ["JD2"]]
