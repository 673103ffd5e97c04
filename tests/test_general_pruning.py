"""Each of the general search's shortcuts, on a table that it decides."""

from random import Random

import pytest

from game.cards.faces import KING
from game.families.building.moves import FOUNDATION, WASTE
from game.families.building.solver import general
from game.families.building.solver.general import deadlock
from game.families.building.solver.general.blind_play import BlindPlay, play_out
from game.families.building.solver.general.columns import HEIGHT
from game.families.building.solver.general.line import real_moves
from game.families.building.solver.general.tables import DRAWING, Model
from game.families.building.solver.general.weights import weights_for
from game.families.session import Session
from game.search.budget import UNKNOWN, drain, within_states

from .test_building import table


def model_of(position):
    return Model(position, weights_for(position.rules))


def tried(position):
    """Each move of the search, as the real ones that it stands for."""
    model = model_of(position)
    moves = [move for _, _, move in model.card_moves(model.start)] + [DRAWING] * model.can_draw(model.start)
    return [list(real_moves(position, model, model.after(model.start, move))) for move in moves]


def with_reserve(position, cards):
    position.reserve = tuple(cards.split())
    return position


@pytest.mark.parametrize(
    ("position", "left_out"),
    [
        # One space is as good as another, and a whole column gains nothing there...
        (table("9S 5H|7C|2C|2D|2H", "easthaven"), "5H7 7C6 7C7 2C6 2C7 2D6 2D7 2H6 2H7"),
        # ...unless a row is still to be dealt.
        (table("9S 5H|7C|2C|2D|2H", "easthaven", talon="KS"), ""),
        (table("5H KS|KH", "yukon"), "KS4 KS5 KS6 KS7 KH3 KH4 KH5 KH6 KH7"),
        # A safe card stays up. One that is not safe comes down, as does any that may have to fill a column.
        (table("6S|KC|KD|KH|KS|9C|9D", "easthaven", (4, 4, 5, 4)), "5H1"),
        (table("6S|KC|KD|KH|KS|9C|9D", "easthaven", (4, 1, 5, 4)), ""),
        (table("6S|KC|KD|KH|KS|9C|9D", "easthaven", (3, 4, 5, 4)), ""),
        (table("6S|KC|KD|KH|KS|9C|9D", "easthaven.row-full", (4, 4, 5, 4), "QS"), ""),
        # A run may be too long for a space, but not for a card.
        (table("2C 9S 8S 7S|TS|2D|2H|2S|4C|4D", "bakers-game.cells-1"), "TS8 2D8 2H8 2S8 4C8 4D8"),
        (table("2C KS QS|2D|2H|2S|4C|4D|4H", "eight-off.cells-4", cells="6C 6D 6H"), ""),
    ],
)
def test_the_moves_that_are_left_out(position, left_out):
    firsts = {line[0] for line in tried(position)}
    assert firsts <= set(position.legal())
    assert set(position.legal()) - firsts == set(left_out.split())


@pytest.mark.parametrize(
    ("position", "line"),
    [
        (table("2C AC 9S|TS", "bakers-game"), "9S2 ACf 2Cf"),
        (table("AC 9S|TS", "bakers-game", cells="2C 5D"), "9S2 ACf 2Cf"),
        (with_reserve(table("5C AC 9S|TH|KC|KD", "canfield"), "7D 2C"), "9S2 ACf 2Cf"),
        # A red 2 may yet need the 3.
        (table("3C 9S|TH", "easthaven", (2, 1, 2, 0)), "9S2"),
        (table("3C 9S|TH", "easthaven", (2, 2, 2, 0)), "9S2 3Cf"),
        (table("AC 9S|TH", "easthaven", talon="KS"), "9S2 ACf"),
        (table("AC 9S|TH", "easthaven.row-full", talon="KS"), "9S2"),
    ],
)
def test_only_safe_cards_go_up_by_themselves(position, line):
    assert line.split() in tried(position)


@pytest.mark.parametrize(
    ("game", "lines"),
    [
        ("klondike-3.space-any", ["d d 8D1"]),
        ("klondike-1.space-any", ["d 8H1", "d d d d 8D1"]),
        ("vegas-3.space-any", ["d"]),
    ],
)
def test_draws_go_with_the_card_that_they_reach_only_in_an_endless_stock(game, lines):
    position = table("9S|KC|KD|KH|KS|3C|3S", game, talon="8H 5C 5D 8D", turnovers=0)
    assert [" ".join(line) for line in tried(position)] == lines


@pytest.mark.parametrize(("turnovers", "lines"), [(1, [["d"]]), (2, [])])
def test_the_last_pass_is_made_and_no_more(turnovers, lines):
    assert tried(table("9S", "vegas-3", talon="5C 5D", turned=2, turnovers=turnovers)) == lines


@pytest.mark.parametrize(
    ("game", "one", "other", "are_one"),
    [
        ("easthaven", {}, {"columns": "5H|9S"}, True),
        ("easthaven", {"talon": "KS"}, {"talon": "KS", "columns": "5H|9S"}, False),
        ("canfield", {"talon": "KS"}, {"talon": "KS", "columns": "5H|9S"}, True),
        ("easthaven", {"columns": "(9S) 5H"}, {"columns": "9S 5H"}, False),
        ("easthaven", {}, {"columns": "5H 9S"}, False),
        ("bakers-game", {"cells": "2C 3D"}, {"cells": "3D 2C"}, True),
        ("bakers-game", {"cells": "2C 3D"}, {"cells": "2C"}, False),
        ("klondike-1", {"talon": "2C 3D"}, {"talon": "2C"}, False),
        ("klondike-1", {"talon": "2C 3D"}, {"talon": "2C 3D", "turned": 1}, True),
        ("klondike-3.draw-2", {"talon": "2C 3D"}, {"talon": "2C 3D", "turned": 1}, False),
        ("vegas-1", {"talon": "2C 3D"}, {"talon": "2C 3D", "turned": 1}, False),
        ("klondike-3", {"talon": "2C"}, {"talon": "2C", "turnovers": 2}, True),
        ("vegas-3", {"talon": "2C"}, {"talon": "2C", "turnovers": 2}, False),
    ],
)
def test_the_tables_that_count_as_one(game, one, other, are_one):
    models = [model_of(table(**{"columns": "9S|5H", "game": game} | each)) for each in (one, other)]
    assert (len({model.key(model.start) for model in models}) == 1) == are_one


def test_a_card_from_the_reserve_makes_another_table():
    models = [model_of(with_reserve(table("9S", "canfield"), cards)) for cards in ("5H AC", "5H")]
    assert len({model.key(model.start) for model in models}) == 2


@pytest.mark.parametrize(
    ("columns", "is_deadlocked"),
    [
        ("5S 9H 6S", False),
        # Each covers the other's parent.
        ("6S 8H|9H 5S|7S|TH", True),
        ("6S 8H|9H|5S|7S|TH", False),
        # Its parent lies on it, and no card between them can move.
        ("6S 4S 5S", True),
        ("4S 9H 5S|6S|TH", False),
        # A face-down card waits for the one on it, which waits for it.
        ("(6S) (3H) 5S|4H", True),
        ("6S 3H 5S|4H", False),
    ],
)
def test_the_tables_that_are_deadlocked(columns, is_deadlocked):
    assert deadlock.is_deadlocked(model_of(table(columns, "scorpion", ())).start) == is_deadlocked


@pytest.mark.parametrize("game", ["bakers-game", "canfield", "easthaven", "forty-thieves", "scorpion", "yukon"])
def test_a_moves_change_in_cost_is_that_of_the_table_that_it_makes(game):
    """It is worked out without making the table. A card from the reserve is costed as any but a king."""
    position, chance, checked = Session(game, 2).position, Random(1), 0
    model = model_of(position)
    before = model.start
    for _ in range(40):
        moves = list(model.card_moves(before))
        for change, _, move in moves:
            after = model.after(before, move)
            is_plain = move[0] not in (WASTE, FOUNDATION) and not (
                before.reserve and before.reserve[-1] & HEIGHT == KING
            )
            if len(after.moves) == 1 and is_plain:
                assert model.cost(after) - model.cost(before) == change + model.weights.move
                checked += 1
        if not (choices := [move for _, _, move in moves] + [DRAWING] * model.can_draw(before)):
            break
        before = model.after(before, chance.choice(choices))
    assert checked >= 3


SEARCHED = [
    ("bakers-game", 2, "winnable", 334, 81),
    ("canfield", 2, "winnable", 689, 237),
    ("easthaven", 1, "winnable", 354, 90),
    ("scorpion", 5, "winnable", 243, 52),
    ("yukon", 1, "winnable", 265, 95),
    ("vegas-3.space-any", 1, "winnable", 580, 107),
]


@pytest.mark.parametrize(("game", "deal", "verdict", "tables", "length"), SEARCHED)
def test_the_work_that_a_deal_takes(game, deal, verdict, tables, length, monkeypatch):
    """The tables of deals are proved within a fixed amount of work, so a change here needs `make deals`."""
    assert searched(game, deal, monkeypatch) == (verdict, tables, length)


def searched(game, deal, monkeypatch):
    monkeypatch.setattr(general, "PAUSE_EVERY", 1)
    counts = [0]

    def counted():
        search = general.search(Session(game, deal).position)
        try:
            while True:
                counts.append(next(search))
                yield counts[-1]
        except StopIteration as end:
            return end.value

    solution = drain(within_states(counted(), 1500))
    return solution.verdict, counts[-1], len(solution.moves)


def test_the_search_gives_up_when_its_memory_is_full(monkeypatch):
    monkeypatch.setattr(general, "MOST_STORED", 3000)
    assert searched("forty-thieves", 1, monkeypatch) == (UNKNOWN, 825, 0)


PLAYED = [
    ("bakers-game", (139, 25), 12),
    ("canfield", (68, 16), 16),
    ("easthaven", (198, 97), 60),
    ("scorpion", (123, 46), 20),
    ("yukon", (247, 301), 161),
    ("forty-thieves", (222, 256), 99),
    ("easthaven.row-full", (201, 217), 111),
]


@pytest.mark.parametrize(("game", "result", "graders_work"), PLAYED)
def test_how_the_blind_player_fares(game, result, graders_work):
    """It decides each deal's level, so a change here needs new tables."""
    assert played(game) == (result, graders_work)


def played(game):
    position = Session(game, 1).position
    grader = BlindPlay(position, Random(1).random, foresight=6)
    list(grader.tables())
    return play_out(position, Random(1).random), grader.work


def test_the_blind_player_makes_way_for_a_draw_only_by_filling_a_space():
    """The 8 could go on the 9, but the space is what stops the draw."""
    play = BlindPlay(table("4C 8H|9S|2D|2H|2S|5C", "easthaven.row-full", talon="KS"), Random(0).random)
    drawn = play._drawn(play.table)
    assert (drawn.depth, [target for _, _, target, _ in drawn.before.moves]) == (2, [6])
