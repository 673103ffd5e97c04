"""However a position is laid out, it is read as that position or refused."""

import json
import re
from functools import cache
from random import Random

import pytest

import game
from game.boards.titles import is_title
from game.cards.errors import InputError
from game.cards.shuffle import shuffled
from game.families import GAME_IDS, load
from game.families.session import Session
from game.play.links import pasted
from game.words import LANGUAGES, Words

from .reference import DATA
from .test_boards import wandered

IN_COLUMNS = [id for id in GAME_IDS if load(id).form().order]


def sample(name):
    return (DATA / "boards" / f"{name}.board").read_text()


def read(id, text):
    """None if it is refused."""
    try:
        return game.deal(id, text).board
    except InputError as error:
        assert all(error.explain(Words(language)) for language in LANGUAGES)


def parts(board):
    """The headed lines, and the words of the others."""
    lines = board.split("\n")
    headed = [line for line in lines if line[0].isalpha() and ":" in line]
    return headed, [line.lstrip(":").split() for line in lines if line not in headed]


def across(columns, gap):
    return [[column[row] if row < len(column) else gap for column in columns] for row in range(max(map(len, columns)))]


def joined(rows, mark=" ", width=0, indent=""):
    return [indent + mark.join(card.ljust(width) for card in row).rstrip(" ") for row in rows]


COLUMN_WAYS = {
    "blank lines": joined,
    "numbered": lambda columns: [f"Column {n}: {line}" for n, line in enumerate(joined(columns), 1)],
    "aligned rows": lambda columns: joined(across(columns, ""), width=4),
    "indented rows": lambda columns: joined(across(columns, ""), width=5, indent="    "),
    "dashed rows": lambda columns: joined(across(columns, "--")),
    "numbered rows": lambda columns: [f"Row {n}: {line}" for n, line in enumerate(joined(across(columns, "--")), 1)],
    "tabs": lambda columns: joined(across(columns, ""), "\t"),
    "commas": lambda columns: joined(across(columns, ""), ","),
}
# These lose the places of the gaps, so they may always be refused.
LOSSY_WAYS = {
    "closed up": lambda columns: [" ".join(line.split()) for line in joined(across(columns, ""))],
    "drifting": lambda columns: [line.replace("T", "10") for line in joined(across(columns, ""), width=2)],
}
SHAPE_WAYS = {"top": joined, "bottom": lambda rows: joined(rows[::-1])}


@cache
def boards_of(id):
    positions = [game.deal(id, 3)] + [wandered(id, seed, most) for seed, most in ((1, 8), (2, 30), (3, 70))]
    return [position.board for position in positions] + [positions[2].view]


def texts_of(id, board, ways):
    headed, table = parts(board)
    ways = ways if id in IN_COLUMNS else SHAPE_WAYS
    return {name: "\n".join(headed + way(table)) + "\n" for name, way in ways.items()}


@pytest.mark.parametrize("id", GAME_IDS)
def test_a_position_written_in_any_way_reads_as_itself_or_is_refused(id):
    counts = []
    for board in boards_of(id):
        for name, text in texts_of(id, board, COLUMN_WAYS | LOSSY_WAYS).items():
            found = read(id, text)
            assert found in (board, None), f"{name}\n{text}"
            counts += [found == board] * (name not in LOSSY_WAYS)
    assert sum(counts) >= 0.8 * len(counts)


DAMAGE = [
    lambda word: "<" + word,
    lambda word: word + ">",
    lambda word: word.replace(">", "") + "x",
    lambda word: word[1:] if len(word) == 2 and word[1].isalpha() else "Z" + word,
    lambda word: word + ":",
    lambda word: word[:-1] + " pile:" if word.endswith(":") and len(word) > 1 else word + word + "!",
]
# Where no card is discarded, none can go missing or be repeated unnoticed.
LOSSES = [lambda word: word * (":" in word or word.isdigit()), lambda word: word + f" {word}" * ("-" not in word)]


@pytest.mark.parametrize("id", GAME_IDS)
def test_a_position_with_one_word_damaged_reads_as_itself_or_is_refused(id):
    chance = Random(id)
    for _ in range(60):
        board = chance.choice(boards_of(id))
        text = chance.choice(list(texts_of(id, board, COLUMN_WAYS).values()))
        # Headings and the first line are few among the words, and the likeliest to be passed over.
        words = list(re.finditer(r"[^\s,]+", text))
        word = chance.choice(words[: chance.choice((3, len(words), len(words)))])
        damage = chance.choice(DAMAGE + LOSSES * (not load(id).form().discards))
        text = text[: word.start()] + damage(word[0]) + text[word.end() :]
        assert read(id, text) in (board, None), text


def test_freecell_in_rows_as_on_screen():
    assert read("freecell", sample("screen-rows")) == game.deal("freecell", 11982, "2H4").board
    with pytest.raises(InputError, match="cannot lead to this table"):
        game.deal("freecell", re.sub(" +", " ", sample("screen-rows")))


def test_rows_that_do_not_show_their_gaps_are_refused():
    texts = texts_of("freecell", game.deal("freecell", 1, "6Sc.3Dc").board, LOSSY_WAYS)
    with pytest.raises(InputError, match="write -- for each gap"):
        game.deal("freecell", texts["closed up"])


def test_a_text_that_fits_two_ways_is_refused_naming_both():
    text = re.sub("[<>]|(?<=\n): ", "", game.deal("scorpion", 1).board)
    with pytest.raises(InputError, match="with a column on each line or in rows across the columns"):
        game.deal("scorpion", text)


def test_a_blank_line_is_an_empty_column():
    text = sample("blank-column")
    assert [len(column) for column in game.deal("freecell", text).columns] == [6, 8, 6, 6, 0, 3, 9, 3]
    with pytest.raises(InputError, match="colon alone for an empty column"):
        game.deal("freecell", text.replace("\n\n", "\n"))
    headed, columns = parts(game.deal("freecell", text).board)
    short = [column for column in columns if len(column) < 7 and column]
    with pytest.raises(InputError, match="first column is empty or the last"):
        game.deal("freecell", "\n".join([*headed, "", *joined([columns[1], columns[6], *short])]))


def test_tripeaks_from_the_bottom_with_its_stock_first():
    ranks = [re.sub("(?<=[A2-9TJQK])[CDHS]", "", board) for board in (
        read("tripeaks", sample("tripeaks-upside-down")), game.deal("tripeaks", 7).board)]  # fmt: skip
    assert ranks[0] == ranks[1]


@pytest.mark.parametrize("id", ["escalator", "pyramid", "tripeaks"])
def test_a_deal_may_start_with_its_stock_under_no_heading(id):
    board = game.deal(id, 5).board
    headed, rows = parts(board)
    piles = [line.partition(":")[2] for line in headed]
    for first in (piles, ["".join(piles)]):
        assert {read(id, "\n".join(first + joined(table))) for table in (rows, rows[::-1])} == {board}


def test_spider_with_its_first_four_columns_long():
    text = sample("spider-first-four")
    assert game.deal("spider-4", text).hidden == (5,) * 4 + (4,) * 6
    assert game.deal("spider-1", re.sub("(?<=[A2-9TJQK])[CDHS]", "", text)).hidden == (5,) * 4 + (4,) * 6
    position = game.deal("spider-1", sample("spider-1-ranks"))
    assert (position.stock, position.hidden) == ((), (5, 4, 4, 5, 4, 4, 5, 4, 4, 5))
    assert game.deal("spider-1", sample("spider-1-ranks").replace(": ", "")).board == position.board


def test_a_first_line_with_a_count_is_used():
    position = game.deal("pyramid", sample("pyramid-turn-overs"))
    assert (position.turnovers_left, game.solve(position).verdict) == (0, "unwinnable")
    for heading in ("Stock pile", "Mazo", "Monte"):
        text = sample("escalator-stock-pile").replace("Stock pile", heading)
        assert game.solve(game.deal("escalator", text)).verdict == "winnable"


@pytest.mark.parametrize(
    "first",
    [
        "Redeals: 2",
        "Redeals: two",
        "Deals left: 1",
        "Deck: 5",
        "Next K",
        "Pyramid, 2 redeals",
        "Deal 7, stock 5",
        "Stock",
    ],
)
def test_a_first_line_that_may_be_part_of_the_position_is_no_title(first):
    with pytest.raises(InputError, match=re.escape(first)):
        game.deal("pyramid", first + "\n" + game.deal("pyramid", 1, "d").board)


@pytest.mark.parametrize(
    "title", ["Help, please!", "Reparto 7", "Pyramid #12: a hard one", "Paciência Pirâmide 3", "FreeCell game 11982"]
)
def test_a_title_has_no_figure_or_names_the_game_or_the_deal(title):
    board = game.deal("pyramid", 1, "d").board
    assert read("pyramid", title + "\n" + board) == board


@pytest.mark.parametrize("damaged", ["<2D 5H", "2D> 5H", "<<2D>> 5H", ">2D< 5H"])
def test_a_bracket_needs_its_partner(damaged):
    with pytest.raises(InputError, match="each < needs its >"):
        game.deal("klondike-3", game.deal("klondike-3", 1).board.replace("<2D> 5H", damaged))


def solvitaire(position):
    def spelled(cards):
        return [card[:2].replace("T", "10") for card in cards]

    piles = {"stock": position.stock[::-1], "cells": position.cells, "reserve": position.reserve}
    piles["foundations"] = [card for pile in position.foundations for card in pile]
    piles = {key: spelled(cards) for key, cards in piles.items() if cards}
    return json.dumps({"tableau piles": [spelled(column) for column in position.columns]} | piles)


@pytest.mark.parametrize("id", [id for id in GAME_IDS if load(id).form().has_json])
def test_solvitaires_json_gives_any_building_games_deal(id):
    assert pasted.read_deal(load(id), solvitaire(game.deal(id, 4))) == shuffled(4, load(id).pack)


def test_solvitaire_deals_spiders_long_columns_first():
    position = game.deal("spider-4", sample("spider-first-four"))
    assert read("spider-4", solvitaire(position)) == position.board


def test_another_games_rules_are_not_imported_before_they_are_fetched(monkeypatch):
    text = game.deal("golf", 1).board
    with pytest.raises(InputError, match="a deal for Golf"):
        game.deal("freecell", text)
    monkeypatch.setattr(pasted, "UNFETCHED", {"escalator"})
    with pytest.raises(InputError, match="not part of a board for FreeCell"):
        game.deal("freecell", text)


def test_a_buried_run_leaves_when_it_is_bared():
    found = game.solve(game.deal("spiderette", sample("spiderette-buried-run")))
    assert (found.verdict, list(found.moves)) == ("winnable", ["AH2"])
    # Taking one run away bares another.
    run = " ".join("KQJT98765432A")
    found = game.solve(game.deal("spider-1", f": {run} {run[:-2]}\n: A" + "\n:" * 8))
    assert (found.verdict, list(found.moves)) == ("winnable", ["AS21"])


@pytest.mark.parametrize("first", ["Deal: 2 of 3", "Deal 5 second pass", "Game 5, last pass", "Partida 5, pasada 2"])
def test_a_line_that_gives_the_pass_is_no_title(first):
    assert not is_title(first, ("pyramid",))


def test_the_one_foundation_may_be_headed_as_the_spanish_table_labels_it():
    board = Session("escalator", 3).position.board
    assert read("escalator", board.replace("Foundations:", "Base:")) == board and "Foundations:" in board
