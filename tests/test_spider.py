"""What is special to Spider."""

import random
from itertools import product

import pytest

from game.api import REASON_KEYS
from game.cards.faces import RANKS, cards_of
from game.families import load
from game.families.building.parameters import Ranking
from game.families.building.solver.spider import board, sweeps
from game.families.session import Session
from game.play.links.reading import read_moves
from game.search import best_first
from game.search.budget import drain, within_states
from game.solving.searches import search
from game.table.scene import Room

from .tables import building, refused

GAME = load("spider-2")
# These tables have more kings than the pack does.
MANY_COPIES = Ranking(GAME.rules, RANKS[0], GAME.pack * 6)
KING_TO_TWO = " ".join(rank + "S" for rank in RANKS[:0:-1])


def table_of(columns, stock="", finished=0):
    """A card in brackets is face down. Columns that are left out hold a king."""
    written = [column.split() for column in columns.split("|")]
    written += [["KH"]] * (10 - len(written))
    cards = iter(cards_of((*(face.strip("()") for column in written for face in column), *stock.split())))
    piles = [tuple(next(cards) for _ in column) for column in written]
    hidden = ["".join(column).count("(") for column in written]
    position = building("spider-2", piles, hidden, (13,) * finished, talon=tuple(cards), score=500)
    position.ranking = MANY_COPIES
    return position


def test_the_shuffle_and_the_notation():
    assert Session("spider-4", 1).deck[:6] == ("3D", "5H", "JC", "KH", "5S", "5H")
    assert read_moves(GAME, "10♥10, 7h20 D") == ["TH10", "7H20", "d"]


def test_a_run_from_king_to_ace_leaves_by_itself():
    after = table_of(f"(4H) {KING_TO_TWO} | AS").play("AS21")
    assert (after.columns[0], after.hidden[0], len(after.foundations), after.score) == (("4H",), 0, 1, 599)


def test_a_player_who_could_split_a_run_to_fill_a_column_is_not_stuck():
    position = table_of("9S 8S | ", "KS " * 10)
    assert (refused(position, "d"), position.status, position.dead_end) == ("fill_columns_first", "playing", False)
    assert "d" in position.play("8S12").legal()


def test_a_card_that_can_only_go_to_and_fro_is_a_dead_end():
    assert [table_of(columns).dead_end for columns in ("9S 8H | 9S", "(2S) 8H | 9S")] == [True, False]
    assert table_of("2S").status == "stuck"


def test_a_tap_prefers_the_same_suit_and_only_a_run_can_be_picked_up():
    scene = GAME.arrange(table_of("9H 8S | | 9H | 9S"), Room(360, 440))
    assert ([choice.move for choice in scene.choices["8S"]], "9H" in scene.runs) == (["8S14", "8S13", "8S12"], False)


@pytest.mark.parametrize(
    ("columns", "line", "key"),
    [
        (f"{KING_TO_TWO} | AS", "AS21", "finishes_run"),
        ("(2S) 8H | 9S", "8H12", "turns_card_up"),
        ("8H | 9S", "8H12", "makes_space"),
        ("8H | ", "8H12", "changes_column"),
        ("2H 8S | 9S", "8S12", "joins_suit"),
        ("2H 8H | 9S | 3S", "8H12 2H13", "frees"),
        ("2H 8H | 9S | AS", "8H12 AS31", "opens_place"),
        ("2H 8H | ", "8H12 d", "fills_for_draw"),
        ("2H 8H | 9S", "8H12", "uncovers"),
    ],
)
def test_each_kind_of_reason(columns, line, key):
    move, *later = line.split()
    reason = next(GAME.reasons(table_of(columns, "KS " * 10), [move], later)).key
    assert REASON_KEYS[GAME.kind].get(reason, reason) == key


def test_verdicts_match_an_unpruned_search_on_cramped_tables():
    """With a king under each column, few positions can be reached."""
    verdicts = []
    for seed in range(12):
        chance = random.Random(seed)
        tops = [chance.choice("2578") + chance.choice("SH") for _ in range(10)]
        position = table_of("|".join(f"(KS) ({chance.choice('46J')}S) {top}" for top in tops))
        verdicts.append(drain(within_states(best_first.search(position), 4000)).verdict)
        assert verdicts[-1] in ("unknown", drain(within_states(search(position), 5000)).verdict), seed
    assert verdicts.count("unwinnable") >= 5
    assert drain(search(table_of(f"{KING_TO_TWO} | AS" + " |" * 8, finished=7))).moves == ["AS21"]


@pytest.mark.parametrize(("cards", "may_draw"), [(9, True), (10, False)])
def test_an_empty_column_stops_a_draw_unless_there_are_too_few_cards_to_fill_them_all(cards, may_draw):
    position = table_of("2S " * cards + "|" * 9, "KS " * 10)
    assert refused(position, "d") == ("" if may_draw else "fill_columns_first")
    assert ("d" in position.legal(), board.can_draw(board.columns_of(position))) == (may_draw, may_draw)
    assert refused(table_of("2S " * cards + "|" * 9), "d") == "stock_empty"


def test_the_solvers_board_plays_by_the_rules():
    for deal in range(1, 4):
        position, chance = Session("spider-2", deal).position, random.Random(deal)
        for _ in range(60):
            columns = board.columns_of(position)
            moves = {board.spelled(columns, move, position.rules): move for move in board.card_moves(columns)}
            assert sorted(moves) == sorted(set(position.legal()) - {"d"})
            every = [board.Move(*each) for each in product(range(10), (1, 2), range(10))]
            assert all(board.is_legal(columns, move) == (move in moves.values()) for move in every)
            if not position.legal():
                break
            move = chance.choice(position.legal())
            after = (
                board.moved(columns, *moves[move])
                if move in moves
                else board.drawn(columns, board.rows_of(position)[0])
            )
            position = position.play(move)
            assert after == board.columns_of(position)


def test_beams_of_many_shapes_win_spiderette_deals_that_the_best_tables_alone_do_not(monkeypatch):
    def verdicts():
        return {
            drain(within_states(search(Session("spiderette", deal).position), 8000)).verdict for deal in (3, 14, 22)
        }

    assert verdicts() == {"winnable"}
    monkeypatch.setattr(sweeps, "VARIED", sweeps.VARIED._replace(is_varied=False))
    assert verdicts() == {"unknown"}
