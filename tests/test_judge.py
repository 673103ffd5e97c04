"""Klondike's network: its files, its trainer, and that it knows a good table from a bad one."""

import io
import json
import random
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from game.cards.position import View
from game.families.building.solver.klondike.fair import judge
from game.families.building.solver.klondike.fair.plans import Blind, Planner
from game.families.session import Session
from game.site.bundles.contents import worker_modules
from game.site.bundles.packing import for_worker

from .reference import ROOT
from .tables import building

needs_compiler = pytest.mark.skipif(not shutil.which("cc"), reason="the trainer is in C")
each_draw = pytest.mark.parametrize("draw", [1, 3])


def shipped(draw):
    return Path(judge.__file__).with_name(f"weights-{draw}.json").read_text()


def shapes(weights):
    layers = json.loads(weights)["layers"]
    for layer in layers.values():
        assert [len(row) for row in layer["rows"]] == [layer["shape"][1]] * layer["shape"][0]
    return [(name, layer["shape"]) for name, layer in layers.items()]


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("judge")
    for name, source in (("train", "tools/train_judge.c"), ("probe", "tests/judge_probe.c")):
        subprocess.run(["cc", "-w", ROOT / source, "-o", folder / name, "-lm"], check=True)
    return folder


def untrained(programs, draw):
    """Random weights, so that every feature counts."""
    return subprocess.check_output([programs / "train", str(draw), "0"], text=True)


def states(draw):
    """From all stages of some games, with and without a card about to turn up."""
    for deal in range(1, 9):
        session, chance = Session(f"klondike-{draw}", deal), random.Random(deal)
        while session.cursor < 150 and (moves := session.game.sensible_moves(View(session.position))):
            if session.cursor % 4 == 0:
                model = Blind(session.position)
                yield model.start, model.depths, 0
                for move in model.moves(model.start):
                    plan = Planner(model).extended(None, move)
                    yield plan.state, model.depths, plan.turning
            session.play(chance.choice(sorted(moves))[1])


def for_probe(state, depths, turning):
    _, visible, anchored, up, stock, _ = state
    talon = [card.bit_length() - 1 for card in stock.bits]
    under = [depths.get(1 << place, 0) for place in range(judge.PLACES)]
    return [visible, visible & anchored, up, turning, stock.turned, len(talon), *talon, *under]


@needs_compiler
@each_draw
def test_the_trainer_sees_the_same_features_as_the_judge(programs, draw):
    cases = list(states(draw))
    assert len(cases) > 200 and any(turning for _, _, turning in cases)
    for weights in (untrained(programs, draw), shipped(draw)):
        numbers = [each for layer in json.loads(weights)["layers"].values() for row in layer["rows"] for each in row]
        given = " ".join(map(str, [draw, *numbers, *(each for case in cases for each in for_probe(*case))]))
        theirs = list(map(float, subprocess.check_output([programs / "probe"], input=given, text=True).split()))
        ours = judge.Judge(draw, weights)
        assert [ours.chance(*case) for case in cases] == pytest.approx(theirs, abs=2e-5)


@needs_compiler
@each_draw
def test_the_files_are_laid_out_as_the_trainer_writes_them(programs, draw):
    fresh, kept = untrained(programs, draw), json.loads(shipped(draw))
    assert shapes(shipped(draw)) == shapes(fresh)
    assert (kept["provenance"] | {"games": 0}, kept["unit"]) == (json.loads(fresh)["provenance"], judge.UNIT)


@each_draw
def test_a_game_that_is_nearly_won_is_judged_so(draw):
    model = Blind(building(f"klondike-{draw}", (("KS", "QS"), ("KH",)), (1,), (13, 13, 12, 11)))
    assert model.judge.chance(model.start, model.depths, 0) > 0.9


def test_the_workers_archive_has_the_weights(tmp_path):
    zipfile.ZipFile(io.BytesIO(for_worker(worker_modules(frozenset(["building"]))))).extractall(tmp_path)
    script = f"from {judge.__name__} import judge_of; judge_of(1); judge_of(3)"
    subprocess.run([sys.executable, "-ES", "-c", script], cwd=tmp_path, check=True)
