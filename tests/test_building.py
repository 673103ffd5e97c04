"""The fine points of the building games' rules and advice, each on a small table."""

import pytest

from game.families.building.advice import sensible
from game.families.building.advice.finish import finish
from game.families.building.advice.reasons import laid_on, played_soon, reasons
from game.families.building.advice.safe import is_safe, safe_move
from game.families.building.moves import target_of
from game.families.building.refusals import why_no_move

from .tables import building, refused
from .test_spider import KING_TO_TWO
from .test_spider import table_of as spider

FULL = "|KC|KD|KH|KS"


def table(columns, game="klondike-1", up=(0, 0, 0, 0), talon="", turned=0, turnovers=1, cells="", score=500):
    """A card in brackets is face down. `up` is for clubs, diamonds, hearts and spades."""
    written = [column.split() for column in columns.split("|")]
    piles = [tuple(card.strip("()") for card in column) for column in written]
    hidden = ["".join(column).count("(") for column in written]
    return building(game, piles, hidden, up, cells.split(), tuple(talon.split()), turned, turnovers, score)


def short(value):
    return value if isinstance(value, str) else ""


def said(phrase):
    cards = [each[0] for each in phrase.details.values() if isinstance(each, tuple)] if phrase else []
    return " ".join([phrase.key, *cards]) if phrase else ""


@pytest.mark.parametrize(
    ("position", "move", "refusal"),
    [
        (table("(2C) 5H"), "2C2", "out_of_reach"),
        (table("5H"), "5H2", "kings_only"),
        (table("2H AS", up=(0, 0, 1, 0)), "2Hf", "covered"),
        (table("KH|5S"), "KH2", "order.colours"),
        (table("5H"), "d", "stock_empty"),
        (table("5H", "freecell"), "d", "other_game"),
        (table("5H", "freecell", cells="2C 3C 4C 5C"), "5Hc", "cells_full"),
        (spider("KS|5S"), "KS12", "king_needs_space"),
        (spider("9S|5S"), "9S12", "order.any"),
        (spider("9S|5S"), "4S12", "not_in_that_place"),
        (spider("9S 8H|TS"), "9S12", "not_a_run"),
    ],
    ids=short,
)
def test_refusals(position, move, refusal):
    assert (refused(position, move), move in position.legal()) == (refusal, False)


def test_why_a_tapped_card_has_no_move():
    taps = [(spider("KS"), "KS"), (spider("5S"), "5S"), (table("KH|2C|3C|4C|5C|6C|7C"), "KH")]
    assert [why_no_move(*tap).key for tap in taps] == ["king_needs_space", "no_place", "no_place"]
    # Four cards could go to the ten, and only two to the empty column.
    cramped = table("9S 8H 7C 6H 5C|TH|2C" + FULL, "freecell", cells="2D 3D 4D")
    assert why_no_move(cramped, "9S").details == {"count": 4}


def test_the_first_column_is_like_any_other():
    assert "5Hc" in table("5H", "freecell").legal()
    assert table("9S", talon="8H", turned=1).play("8H1").score == 505


def test_a_card_cannot_move_onto_its_own_pile():
    assert spider("5S").legal() == []
    assert table("(2C) 8H 9S").legal() == []


def test_only_a_whole_run_of_one_suit_leaves():
    assert spider(f"{KING_TO_TWO}|AH").play("AH21").foundations == ()


def test_a_draw_that_moves_nothing_is_no_way_out():
    assert spider("2S", "KS " * 10).is_stuck()
    assert not spider("2S", "KS " * 9 + "QS").is_stuck()
    assert not spider(KING_TO_TWO, "AS" + " KS" * 9).is_stuck()


def test_a_draw_deals_one_card_to_each_column():
    after = spider("KS", "AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS").play("d")
    assert ("".join(column[-1][0] for column in after.columns), after.stock) == ("A23456789T", ("JS",))


def test_the_copies_of_a_face_are_one_position():
    position = spider("8H|8H|9S|9S")
    assert position.play("8H13").play("8H24").key() == position.play("8H14").play("8H23").key()


@pytest.mark.parametrize(
    ("position", "move", "gain"),
    [
        (table("5C AH"), "AHf", 2),
        (table("(2C) 8H|9S"), "8H2", 4),
        (table("8H|9S"), "8H2", 3),
        (table("9S", talon="8H", turned=1), "8H1", 2),
        (table("2C 5H", "freecell"), "5Hc", -1),
    ],
    ids=short,
)
def test_what_the_general_search_counts_as_progress(position, move, gain):
    assert position.play(move).progress() - position.progress() == gain


@pytest.mark.parametrize(
    ("game", "up", "expected"),
    [
        ("klondike-1", (5, 3, 5, 5), True),
        ("klondike-1", (5, 2, 5, 5), False),
        ("klondike-1", (4, 5, 5, 5), False),
        ("klondike-1", (5, 5, 5, 4), False),
        ("klondike-1", (5, 5, 4, 5), False),
        ("freecell", (5, 0, 5, 5), True),
        ("freecell", (4, 5, 5, 5), False),
    ],
)
def test_when_the_six_of_hearts_is_safe(game, up, expected):
    assert is_safe(table("6H", game, up), "6H") == expected


def test_a_safe_move_is_safe_and_does_not_shift_a_stock_drawn_in_threes():
    assert safe_move(table("5C", up=(4, 0, 0, 0)), []) == ""
    wastes = [table("", game, talon="AH", turned=1) for game in ("klondike-1", "klondike-3")]
    assert [safe_move(position, []) for position in wastes] == ["AHf", ""]


@pytest.mark.parametrize(
    ("position", "moves", "cost"),
    [
        (table("KS|KH QS", up=(13, 13, 12, 11)), "QSf KHf KSf", 0),
        (table("KC|KS QS", up=(12, 13, 13, 11)), "QSf KCf KSf", 0),
        (table("(KS) QS", up=(13, 13, 13, 11)), "", 0),
        (table("QS KS", up=(13, 13, 13, 11)), "", 0),
        (table("", up=(13, 13, 13, 11), talon="KS QS", turned=1), "d QSf KSf", 0),
        (table("", up=(13, 13, 13, 11), talon="QS KS", turned=2), "d d QSf d KSf", 100),
        (table("", "vegas-3", (13, 13, 13, 9), "KS QS TS JS", 4, turnovers=1), "d d TSf d JSf QSf KSf", 0),
        (table("", "vegas-3", (13, 13, 13, 9), "KS QS TS JS", 4, turnovers=2), "", 0),
        (table("QS", "freecell", (13, 13, 13, 11), cells="KS"), "QSf KSf", 0),
        (spider("AS" + "|" * 9), "", 0),
    ],
    ids=short,
)
def test_the_finish_and_its_cost(position, moves, cost):
    found = finish(position)
    assert ((found.moves, found.cost) if found else ([], 0)) == (moves.split(), cost)


@pytest.mark.parametrize(
    ("position", "line", "expected"),
    [
        (table("8H|9S|(2C) 7C|2D 7S"), "8H2", "empties"),
        (table("(2D) 7C|9S|3D 7S", talon="8H", turned=1), "8H2", "makes_place 7C, into_play"),
        (table("7C|9S", talon="8H", turned=1), "8H2", "into_play"),
        (table("9S", talon="8H 7C", turned=1, turnovers=0), "8H1", "into_play"),
        (table("(2D) 7C|9S|8D", talon="8H", turned=1), "8H2", "into_play"),
        (table("5C|6H|4D", up=(4, 0, 0, 0)), "5C2 4D2", "empties"),
        (table("2C 8H|9S|AD", "freecell"), "8H2 ADf", "uncovers 2C"),
        (table("2C 9H 5S 8H", "freecell"), "8Hc 5Sc 9Hc 2C2", "digs_for 2C, frees 5S, uncovers 5S"),
        (table("2C 9H 5S 8H", "freecell"), "8Hc 5S2 9Hc", "frees 5S, uncovers 5S"),
        (spider("2H 8H|"), "8H12", "uncovers 2H"),
        (spider("2H 8H|9S|", "KS " * 10), "8H12", "uncovers 2H"),
        (spider("2H 8H" + "|" * 9, "KS " * 10), "8H12", "uncovers 2H"),
    ],
    ids=short,
)
def test_every_reason_for_a_move_and_no_other(position, line, expected):
    move, *later = line.split()
    assert ", ".join(map(said, reasons(position, [move], later))) == expected


def test_a_reason_names_the_card_that_the_line_plays_first():
    lines = ["d d d 7S1 7C2", "", "2Cf 3Cf 4Cf 7S1"]
    assert [played_soon(["7C", "7S"], line.split()) for line in lines] == [("7S",), ("7C",), ()]


def test_a_card_is_needed_only_until_it_goes_up():
    position = table("5C|4D|AH|6H", up=(4, 0, 0, 0))
    lines = "AHf 4D1", "5C4 4D4", "5Cf 5C4 4D4"
    assert [laid_on(position, "5C", line.split(), ()) for line in lines] == [("4D",), ("4D",), ()]


@pytest.mark.parametrize(
    ("position", "best_first", "good"),
    [
        (table("(2C) 8H|(3C) (4C) 5H|9S|6S|(5D) AD"), "ADf 5H4 8H3", "ADf 5H4 8H3"),
        (table("(2C) 5S|(3C) 8H|9S", up=(0, 0, 0, 4)), "8H3 5Sf", "8H3 5Sf"),
        (table("(2C) 8H|9S|6S", talon="5H", turned=1), "8H2 5H3 d", "8H2"),
        (table("(2C) KH"), "KH2", "KH2 KH3 KH4 KH5 KH6 KH7"),
        (table("(2C) 9H 8S|9D"), "", ""),
        (table("(2C) 8H|(3C) 9S 8D|(4C) 9C"), "8H3", "8H3"),
        (table("(2C) 7S|9S", up=(0, 0, 8, 0)), "8H2", ""),
        (table("9S", talon="2C 8H", turnovers=0), "d", ""),
        (table("9S", talon="2C 8H"), "d", ""),
        (table("9S", talon="2C 3C"), "", ""),
        (table("5S", up=(0, 0, 0, 4)), "5Sf", ""),
        (table("AC 5H|2D 9H|3D" + FULL, "freecell", cells="4D 5D 6D"), "5H8 9H8 5Hc 9Hc", ""),
        (spider("(2S) 8H|9S|9H"), "8H13 8H12", "8H13"),
        (spider("(2S) 8H|9S|(2S) 4H|5S"), "8H12 4H34", ""),
        (spider("(2S) 9S 8H|9H"), "8H12", ""),
        (spider("(2S) 9H 8H|9S"), "", ""),
        (spider(f"{KING_TO_TWO}|AS"), "AS21", "AS21"),
        (spider("9S 8H|", "KS " * 10), "8H12", ""),
        (spider("9S 8S 7H|", "KS " * 10), "7H12", ""),
        (spider("9S 8S|", "KS " * 10), "8S12", ""),
        (spider("9S 8S|9S", "KS " * 10), "d", ""),
        (spider("9H 8S|9S"), "8S12", ""),
        (spider("8H|9S", "KS " * 10), "d", ""),
        (spider("2H 8H|9S|(2S) 8S"), "8S32 8H12", "8S32"),
        (spider("2H 8H|9S|(2S) 8H"), "8H32 8H12", ""),
        (spider("2H AS|2S"), "AS12", ""),
        (spider(f"{KING_TO_TWO}|2H AS"), "AS21", "AS21"),
        (table("(2C) 9H 8S|9D|TC 4D|5S"), "4D4", ""),
        (table("(2C) 9H 8S|9D", up=(0, 0, 8, 0)), "8S2", ""),
        (table("(2C) 9H 8S|9D", up=(0, 0, 8, 0), talon="3C", turnovers=0), "d", ""),
        (table("9H 8S|9D", up=(0, 0, 8, 0)), "8S2", ""),
        (table("AH|(2C) 8H|9S"), "AHf 8H3", "AHf 8H3"),
        (table("5S|(2C) 4H", up=(0, 0, 0, 4)), "4H1", "4H1"),
        (table("5S|(2C) 8H|9S", up=(0, 0, 0, 4)), "8H3 5Sf", "8H3"),
        (table("5S|6H|9S", talon="8H 2C", turned=2), "5S2 d", ""),
        (table("|(2C) 8H|9S"), "8H3", "8H3"),
        (table("5S|2C|3C|4C" + FULL, "freecell", (0, 0, 0, 4), cells="7D 8D 9D TD"), "5Sf", ""),
    ],
    ids=short,
)
def test_the_rules_of_thumb(position, best_first, good):
    rated = sorted(sensible.sensible_moves(position), key=lambda each: -each[0])
    assert ([move for _, move in rated], sensible.good_moves(position)) == (best_first.split(), good.split())


@pytest.mark.parametrize(
    ("position", "better", "worse"),
    [
        (table("AC 5H|AS 9D 8D", "freecell"), "5Hc", "8Dc"),
        (table("AS 9D 8D|9C 5H", "freecell"), "8Dc", "5Hc"),
        (table("6S|6C|2D 5H", "freecell", (0, 0, 0, 5)), "5H2", "5H1"),
        (table("6S|2D 5H", "freecell", cells="5D"), "5D1", "5H1"),
    ],
    ids=short,
)
def test_merit_grows_with_what_a_move_frees(position, better, worse):
    merits = [sensible.merit(position, (*position.lifted(move), target_of(move))) for move in (better, worse)]
    assert merits[0] > merits[1]


def test_a_run_in_suit_ends_at_another_suit_a_gap_or_a_card_face_down():
    columns = "9S 8S 7S", "9H 8S 7S", "TS 8S 7S", "(9S) 8S 7S", "6S 7S"
    assert [sensible.run_in_suit(spider(column), 0) for column in columns] == [3, 2, 2, 2, 1]


def test_a_card_that_could_go_up_but_cannot_be_bared_is_no_way_out():
    assert [table(columns, up=(0, 0, 8, 0)).dead_end for columns in ("(2C) 9H 8S", "(2C) 9H 8S|9D")] == [True, False]


@pytest.mark.parametrize(
    ("position", "move", "kind"),
    [
        (table("(9D) 8S|9H"), "8S2", "gain"),
        (table("9D 8S|9H"), "8S2", ""),
        (table("8S|9H"), "8S2", "tidying"),
        (table("6H 5S", up=(0, 0, 0, 4)), "5Sf", "tidying"),
        (table("6H", up=(0, 0, 0, 5)), "5S1", ""),
        (table("6H 5S", "freecell", (0, 0, 0, 4)), "5Sf", "gain"),
        (table("5S|2C|3C|4C" + FULL, "freecell"), "5Sc", ""),
        (table("6H", "freecell", cells="5S"), "5S1", "tidying"),
        (table("6H", "freecell", cells="5S"), "5S2", ""),
        (spider(f"{KING_TO_TWO}|AS"), "AS21", "gain"),
    ],
    ids=short,
)
def test_a_gain_cannot_be_taken_back_and_no_tidying_undoes_another(position, move, kind):
    option = (*position.lifted(move), target_of(move))
    assert (
        "gain" if sensible._is_gain(position, option) else "tidying" * sensible._is_tidying(position, option)
    ) == kind


@pytest.mark.parametrize(
    ("position", "good"),
    [
        (table("(2C) 3C 8H|9S"), []),
        (table("9S", talon="8H", turned=1), []),
        (table("AC 3D 8H|9S", "freecell"), []),
        (table("(2C) 5H", up=(0, 0, 4, 0)), ["5Hf"]),
        (spider("(2S) 8S 7S|"), []),
    ],
    ids=short,
)
def test_a_good_move_turns_a_card_up_and_costs_no_space(position, good):
    assert sensible.good_moves(position) == good


def test_a_column_is_filled_for_a_draw_without_breaking_a_run_or_emptying_another():
    rated = sorted(sensible.sensible_moves(spider("9H 8S 7S|", "KS " * 10)), reverse=True)
    assert [move for _, move in rated] == ["8S12", "7S12"]


def test_a_column_is_said_to_be_gained_only_if_longer_runs_can_then_move():
    assert said(next(reasons(table("8H|9S|2C|3C" + FULL, "freecell"), ["8H2"], []))) == "gains_column"
    assert said(next(reasons(table("8H|9S"), ["8H2"], []))) == "empties"


def test_a_game_is_not_stuck_if_a_later_draw_gives_a_move():
    assert not spider("2S", "KS " * 19 + "QS").is_stuck()
