"""What is claimed of a losing move in a building game, against a search that takes no shortcut."""

import json
from itertools import accumulate
from random import Random

import pytest

from game.advice.why import packed, unpacked
from game.api import session_for
from game.families.building import solver
from game.families.building.solver import why
from game.families.building.solver.why.survey import Survey
from game.families.building.solver.why.telling import never_rises, told
from game.search.budget import UNWINNABLE, drain, within_states
from game.words import LANGUAGES, Words
from tools.bench.causes import dealt, played_losses, traps

from .slow import slow_except

GAMES = [
    "klondike-3",
    "freecell",
    "canfield",
    "vegas-3",
    "klondike-1",
    "vegas-1",
    "yukon",
    "scorpion",
    "easthaven",
    "bakers-game",
    "seahaven",
    "forty-thieves",
    "spiderette",
    "klondike-3.back-no",
    "klondike-3.space-any",
    "freecell.cells-2",
]

# These take longer to come to a table that can be searched through.
LONG = ("klondike-1", "forty-thieves")


def all_that_happens(start, most):
    """The cards that ever top the waste, leave their places and go up; or None if there are too many tables."""
    topped, moved, risen = set(), set(), set()
    seen, waiting = set(), [start]
    while waiting:
        position = waiting.pop()
        topped.update(position.waste[-1:])
        risen.update(*position.foundations)
        moved.update(set(start.reserve) - set(position.reserve))
        for move in position.legal():
            if move != "d":
                moved.update(position.lifted(move)[1])
            after = position.after(move)
            key = after.key(), after.columns, after.talon
            if key not in seen:
                seen.add(key)
                waiting.append(after)
        if len(seen) > most:
            return None
    return topped, moved | risen, risen


def late_moves(game, deals):
    """From games of mostly sensible moves, many of which are lost."""
    for deal in range(1, deals + 1):
        chance, position, made = Random(deal), dealt(game, deal), []
        for _ in range(chance.randrange(10, 90) * (3 if game in LONG else 1)):
            if not (moves := position.legal()):
                break
            move = max(moves, key=lambda move: position.after(move).progress() + 5 * chance.random())
            made.append((position, move))
            position = position.after(move)
        yield from made[-1:]


def said(cause, language="en"):
    phrases = unpacked(json.loads(json.dumps(packed(cause.phrases + cause.notes))))
    return [Words(language).say(phrase) for phrase in phrases]


@pytest.mark.parametrize("game", slow_except(GAMES, *GAMES[:4]))
def test_every_limit_holds_and_can_be_told(game):
    checked = 0
    for before, move in late_moves(game, 12):
        after = before.after(move)
        if not (truth := all_that_happens(after, 1500 if game in LONG else 400)) or not (
            limits := drain(why._limits(after))
        ):
            continue
        checked += 1
        for claimed, happens in zip((limits.unreached, limits.unmoved, limits.unrisen), truth):
            assert not claimed & happens, (before.board, move)
        causes = [told(before, move, card, limits, False) for card in why._first_stuck(after, limits.unmoved)]
        for cause in causes + [never_rises(before, move, card, False) for card in sorted(limits.unrisen)[:1]]:
            assert len(cause.phrases) <= 2
            assert all(said(cause, LANGUAGES[checked % 3]))
    assert checked


@pytest.mark.parametrize("game", slow_except(["freecell", "klondike-3"], "freecell"))
def test_the_reason_for_a_real_loss_is_true(game):
    checked = 0
    for _, before, move in traps(game, 12):
        cause = drain(solver.cause(before, move))
        if cause and (truth := all_that_happens(before.after(move), 1500)):
            topped, moved, risen = truth
            happens = {"out_of_reach": topped, "never_played": moved, "never_moves": moved, "never_rises": risen}
            assert cause.cards[0] not in happens[cause.reason]
            checked += 1
    assert checked


@pytest.mark.parametrize("count", slow_except([8, 60], 8))
def test_klondikes_fast_states_prove_what_the_rules_own_moves_do(count):
    for _, before, move in traps("klondike-3", count):
        after = before.after(move)
        survey = Survey(after)
        drain(survey.run(3000))
        if plain := survey.limits():
            fast = drain(why._limits(after))
            assert (fast.unreached, fast.unrisen) == (plain.unreached, plain.unrisen)
            assert fast.unmoved <= plain.unmoved


def test_a_card_that_a_shift_puts_out_of_reach_is_named_and_shown():
    _, before, move = next(loss for loss in traps("klondike-3", 300) if loss[0] == 1110)
    cause = drain(solver.cause(before, move))
    assert (cause.reason, cause.cards, cause.needed) == ("out_of_reach", ["7D"], ["6C"])
    assert said(cause)[0] == "Taking the Ace of hearts shifts the stock."
    start = before.after(move)
    *_, end = accumulate(drain(solver.furthest(start, cause.cards)), type(start).play, initial=start)
    assert "7D" in end.waste[-3:-1]


def test_nothing_shifts_on_the_last_pass():
    moves = (
        "9H2.4D5.KS1.d.d.AHf.2Hf.4S7.d.d.TH4.d.KH3.8S2.7H2.d.d.d.QH1.6C2.5D2.JC1.3S5.ASf.3Hf.TS4"
        ".d.d.d.3D4.d.d.d.ADf.d.d.d.7D6.2Df.3Df.d"
    )
    cause = drain(solver.cause(session_for("vegas-3", 72, moves).position, "6D7"))
    assert said(cause)[0].startswith("The 6 of diamonds covers")


def test_it_names_what_the_move_did_and_the_card_that_pays():
    _, before, move = next(loss for loss in played_losses("freecell", 9) if loss[0] == 9)
    cause = drain(solver.cause(before, move))
    assert (cause.reason, cause.cards, cause.needed) == ("never_moves", ["7H"], ["8C", "8S"])
    deed, claim, note, _ = said(cause)
    assert deed == "The 6 of clubs covers the 7 of hearts."
    assert claim.startswith("Now the 7 of hearts can never") and claim.endswith("traps the Ace of hearts for good.")
    assert note == "8 of clubs: under the King of diamonds for good"


def test_nothing_is_claimed_when_the_work_runs_out(monkeypatch):
    monkeypatch.setattr(why, "PROOF_STEPS", 0)
    _, before, move = next(traps("freecell", 1))
    assert drain(solver.cause(before, move)) is None


@pytest.mark.parametrize("game", slow_except(GAMES, "freecell", "vegas-3"))
def test_the_furthest_line_is_legal_and_never_goes_round(game, monkeypatch):
    monkeypatch.setattr(why, "LINE_STEPS", 1000)
    for before, move in late_moves(game, 3):
        start = before.after(move)
        line = drain(solver.furthest(start, []))
        tables = list(accumulate(line, lambda position, move: position.play(move), initial=start))
        assert len({table.key() for table in tables}) == len(tables)
        assert sum(tables[-1].heights) >= sum(start.heights)


def test_the_furthest_line_sends_up_all_that_can_go():
    for _, before, move in traps("freecell", 4):
        start = before.after(move)
        assert drain(within_states(solver.search(start), 30_000)).verdict == UNWINNABLE
        tables, seen = [start], {start.key()}
        for table in tables:
            for after in map(table.after, table.legal()):
                if after.key() not in seen:
                    seen.add(after.key())
                    tables.append(after)
        *_, end = accumulate(drain(solver.furthest(start, [])), type(start).play, initial=start)
        assert sum(end.heights) == max(sum(table.heights) for table in tables)
