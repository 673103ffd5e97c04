"""The worker judges moves while the player thinks, and a graph is sketched before it is measured."""

import json

import pytest

import game
from game.advice import reviews
from game.advice.tips import FAIR, Tip
from game.families import load
from game.families.session import Session
from game.search import weighing
from game.search.budget import drain
from game.solving import analysis, costs
from game.solving.analysis import Analysis, Memory
from game.solving.graph import Graph, think_ahead
from game.solving.review import review
from game.web.modes.graph import drawn

from .test_coach import coached  # noqa: F401

MOVES = ["AHf", "ACf", *"ddddddddd"]


def graph_of(session, memory=None, seconds=1000):
    ticks = iter(range(10**9))
    looking = Analysis(session, 0, lambda: next(ticks) / 1000, memory)
    graph, parts = Graph(looking, drain(review(looking, lambda _: None))), []
    drain(graph.fill(seconds, lambda: parts.append(graph.answer())))
    return graph.answer()


def test_a_graph_is_the_same_after_thinking_ahead_and_needs_no_more_advice(monkeypatch):
    session, memory = Session("klondike-3", 13, MOVES), Memory()
    fresh = graph_of(session)
    for cursor in (1, 4, len(MOVES)):
        drain(think_ahead(Analysis(session.copy(cursor), 6, lambda: 0, memory), False))
    monkeypatch.setattr(analysis, "advise", None)
    monkeypatch.setattr(costs, "advise", None)
    assert graph_of(session, memory) == fresh and None not in fresh["chances"]


def test_what_is_remembered_of_one_line_is_not_taken_for_another():
    memory, other = Memory(), Session("klondike-3", 13, ["d", "d", "AHf"])
    drain(think_ahead(Analysis(Session("klondike-3", 13, ["d", "AHf", "d"]), 0, lambda: 0, memory), False))
    assert graph_of(other, memory) == graph_of(other)


def asked(worker):
    return [json.loads(text)["question"]["task"] if text else "" for text in worker.inbox]


def test_it_runs_with_the_clock_outlasts_moves_and_gives_way_to_any_question(coached, world):  # noqa: F811
    player = coached("game=klondike-3&deal=13")
    player.coach.solver.warm_up(player.dealer.session)
    world.think()
    (worker,) = world.workers
    player.play("AHf")
    world.wait(1100)
    player.play("d")
    world.wait(1100)
    assert asked(worker) == ["ahead"] and not player.coach.solver.line.activity
    player.dealer.hold_clock("hidden", True)
    world.wait(5000)
    assert asked(worker) == ["ahead", ""]
    player.dealer.hold_clock("hidden", False)
    player.coach.hint()
    assert asked(worker) == ["ahead", "", "ahead", "hint"]
    world.think()
    world.wait(1100)
    world.think()
    world.wait(3000)
    assert player.dealer.highlight and not asked(worker)


def test_no_worker_is_started_for_it(coached, world):  # noqa: F811
    coached("game=klondike-3&deal=13").play("AHf")
    world.wait(3000)
    assert not world.workers


def test_a_graph_with_little_time_has_a_guess_everywhere_and_no_accuracy(monkeypatch):
    monkeypatch.setattr(weighing, "MOST_SHUFFLES", 2)
    session = Session("spiderette", 5, [*"dddd"])
    rough = graph_of(session, seconds=0.011)
    assert None not in rough["chances"] and rough["accuracy"] is None and len(rough["rough"]) > 2
    assert 'class="rough"' in drawn(rough) and len(reviews.place_phrases(session, rough, rough["rough"][-1])) == 1


@pytest.mark.parametrize(
    ("id", "key"),
    [
        ("klondike-3", "hint.chance"),
        ("golf", "hint.chance"),
        ("yukon", "trials.often"),
        ("klondike-3.draw-2", "trials.often"),
    ],
)
def test_a_chance_is_a_number_only_where_it_has_been_checked(id, key):
    position = game.deal(id, 5)
    assert Tip(FAIR, position.legal()[:1], chance=0.5).phrases(load(id), position)[-1].key == key


def test_a_worker_that_dies_while_thinking_ahead_is_not_started_again(coached, world):  # noqa: F811
    player = coached("game=klondike-3&deal=13")
    player.coach.solver.warm_up(player.dealer.session)
    world.think()
    player.play("AHf")
    world.wait(1100)
    world.workers[0].fail()
    world.wait(3000)
    assert len(world.workers) == 1 and not player.coach.solver.line.is_broken
