"""What people type, paste and link."""

import json
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.cards.errors import InputError
from game.cards.shuffle import shuffled
from game.families import GAME_IDS, load
from game.families.session import Session
from game.play.links import pasted, reading
from game.play.links.fragment import Link, link_in
from game.play.links.reading import read_game
from game.words import LANGUAGES, Words

from .reference import DATA, FOREIGN

KLONDIKE = load("klondike-3")
read_deal, read_deals, read_moves = (
    partial(read, KLONDIKE) for read in (pasted.read_deal, pasted.read_deals, reading.read_moves)
)
DECK = shuffled(1)
HABITS = {
    "as it is": lambda text: text,
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "old mac": lambda text: text.replace("\n", "\r"),
    "blank lines": lambda text: "\n\n" + text.replace("\n", "\n \n"),
    "fenced": lambda text: "```json\n" + text + "```\n",
    "titled": lambda text: "My deal no. 1: a hard one\n=====\n" + text,
    "upper": str.upper,
    "lower": str.lower,
    "indented": lambda text: "\t" + text.replace("\n", "\u00a0\n    "),
}


def wanted(fragment):
    return Link(fragment).wanted(KLONDIKE)


@pytest.mark.parametrize("typed", ["42", " #42\n", "# 42", "0042", "\ufeff42"])
def test_deal_numbers(typed):
    assert read_deal(typed) == 42


def test_thousands_are_grouped_in_any_language():
    assert {read_deal(typed) for typed in ("1,234,567", "1.234.567", "1 234 567")} == {1234567}
    assert (read_deal("781,948"), read_deals("11,982"), read_deals("100 000")) == (781948, [11982], [100000])


def test_moves_and_games_are_read_generously():
    assert read_moves("D, 10♥3;\r\na♠\ufe0fF  7h.") == ["d", "TH3", "ASf", "7H"]
    assert read_game(" Klondike 3 ") == "klondike-3"
    assert read_deal(", ".join(DECK).lower().replace("t", "10").replace("s", "♠")) == DECK


@pytest.mark.parametrize("habit", HABITS)
def test_foreign_formats(habit):
    typed = {name: HABITS[habit](text) for name, text in FOREIGN.items()}
    assert read_deal(typed["shootme"]) == read_deal(typed["solvitaire"]) == DECK
    position = Session("klondike-3", read_deal(typed["pysol"])).position
    assert (position.columns[0], position.columns[2], position.stock[:2]) == (("QH",), ("5D", "9S", "5C"), ("4H", "AC"))


def test_pysol_lines_may_start_with_a_colon():
    assert read_deal(FOREIGN["pysol"].replace("\n", "\n: ")) == read_deal(FOREIGN["pysol"])


@pytest.mark.parametrize(
    ("read", "typed", "cause"),
    [
        (read_deal, "0", "“0” is not a deal number"),
        (read_deal, "2147483648", "from 1 to 2147483647"),
        (read_deal, "4.5", "“4.5” is not a deal number"),
        (read_deal, "-3", "“-3”"),
        (read_deal, " ", "No deal"),
        (read_deal, "AC 2C 1C", "Item 3, “1C”"),
        (read_deal, "AC 2C ac", "Card 3 of the deck, “ac”, repeats card 1"),
        (read_deal, " ".join(DECK[1:]), "not 51. Missing: JD"),
        (read_deal, FOREIGN["shootme"][3:], "156 digits, not 153"),
        (read_deal, "145" + FOREIGN["shootme"][3:], "card 1, “145”"),
        (read_deal, FOREIGN["solvitaire"][:-9], "not valid JSON"),
        (read_deal, "[" * 50_000, "not valid JSON"),
        (read_deal, json.dumps(json.loads(FOREIGN["solvitaire"]) | {"waste": ["AC"]}), "under way"),
        (read_deal, FOREIGN["solvitaire"].replace('"stock"', '"pile"'), "under “stock”"),
        (read_deal, FOREIGN["pysol"].replace("<7H> ", ""), "perhaps in column 2"),
        (read_deal, FOREIGN["pysol"].partition("\n")[2], "Talon:"),
        (read_deal, FOREIGN["pysol"].replace("4H ", ""), "perhaps in the stock"),
        (read_deal, FOREIGN["pysol"].replace("AC", "AC etc"), "“etc”, in the line “Talon:"),
        (read_deal, FOREIGN["pysol"].replace("QH", "QX"), "“QX”, in the line"),
        (read_deal, FOREIGN["pysol"].replace("QH", "QS"), "Missing: QH"),
        (read_moves, "d d 7H9", "Move 3, “7H9”"),
        (read_moves, "d." * 10_001, "the limit is 10,000"),
        (read_moves, " " * 100_001, "100 KB"),
        (read_game, "snap", "no game “snap”"),
        (
            lambda moves: Session("escalator", 10, read_moves(moves)),
            "QH 5S",
            "Move 2, “5S”, is not legal. That card is still",
        ),
        (lambda moves: Session("klondike-1", 1, read_moves(moves)), "JD", "not a move in this game"),
        (wanted, "moves=d", "no deal number or deck"),
        (wanted, "deal=1&deck=AC", "both"),
        (wanted, "deal=%E2", "broken % code"),
        (wanted, "game=klondike-3&dael=42", "“dael” looks like a slip for “deal”"),
        (wanted, "deal=1&move=d", "“move” looks like a slip for “moves”"),
        (wanted, "gmae=golf", "slip for “game”"),
        (wanted, "game=golf&deal=", "“deal” has no value"),
        (wanted, "game=freecell&deal42", "“deal42” needs an = after “deal”"),
        (wanted, "game-golf&deal=10", "“game-golf” needs an = after “game”"),
        (wanted, "deal=1&moves.d.d", "needs an = after “moves”"),
        (wanted, "deal42moves=d", "needs an = after “deal”"),
        (wanted, "game=golf&seal=10", "“seal” looks like a slip for “deal”"),
        (wanted, "xgame=golf&deal=10", "slip for “game”"),
        (wanted, "lang=esdeal=10", "An & is missing in “lang=esdeal=10”"),
        (wanted, "deal=1&deal=2", "“deal” is given twice"),
        (wanted, "deal=101+102+103", "may be one deal or several"),
        (wanted, "board=AS", "“AS” is not a board for Klondike"),
        (wanted, "deck=" + "%0A".join(".".join(DECK[n::8]) for n in range(8)), "7 columns, not 8"),
        (wanted, "game", "“game” has no value"),
        (wanted, "day=2027-02-30", "not a date"),
        (wanted, "day=2027-01-01&deal=4", "both a day and another deal"),
        (read_deal, "101\n102\n103", "a list of 3 deals"),
        (read_deal, "101 102 103", "Write 101102103 for one, or 101;102;103 for a list"),
        (read_deals, "101,102,103", "may be one deal or several"),
        (read_deals, "99 100", "may be one deal or several"),
        (read_deals, "Deal 5\n6\n7", "“Deal”"),
        (read_deals, "101\nlol\n103", "Deal 2 of the list: “lol”"),
        (read_deals, FOREIGN["shootme"] + FOREIGN["shootme"][3:], "Deal 2 of the list: Too long"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_errors_name_their_cause(read, typed, cause):
    with pytest.raises(InputError) as raised:
        read(typed)
    assert cause in str(raised.value)


def test_the_limit_itself_is_allowed():
    assert len(read_moves("d." * 10_000)) == 10_000


def test_a_links_language_and_unknown_keys():
    assert [Link("lang=" + tag).language for tag in ("pt-BR", "ES", "fr", "")] == ["pt", "es", "en", ""]
    asked = wanted("#game=golf&utm=%&name=x&deal_id=7&fbclid&deal=Daily&moves=d")
    assert (asked.deal, asked.day, asked.moves) == (None, "daily", ["d"])


@pytest.mark.parametrize(
    "mangled",
    [
        "#game=klondike-3&amp;deal=42&amp;moves=d.d",
        "#game=klondike-3&amp;amp;deal=42&amp;amp;moves=d.d",
        "#game%3Dklondike-3%26deal%3D42%26moves%3Dd.d",
        "#game%253Dklondike-3%2526deal%253D42%2526moves%253Dd.d",
        "#%23game=klondike-3&deal=42&deal=42&moves=d.d",
        "?game=klondike-3&deal=42&moves=d.d",
        "?utm_source=mail#game=klondike-3&deal=42&moves=d.d",
        "#game=klondike-3&deal=42&moves=d.d?utm_source=chat",
        "#Game=Klondike%203&deal=%2342&moves=d+d.",
    ],
)
def test_links_survive_mail_and_chat(mangled):
    for link in (link_in(mangled), link_in("https://example.org/cards/index.html" + mangled)):
        asked = link.wanted(KLONDIKE)
        assert (link.game, asked.deal, asked.moves) == ("klondike-3", 42, ["d", "d"])


def test_a_link_to_a_games_page_names_that_game():
    ends = ("es/freecell/#deal=5", "pt/freecell/index.html?deal=5", "es/freecell/#game=golf", "freecell/#deal=5")
    assert [link_in("https://example.org/" + end).game for end in ends] == ["freecell", "freecell", "golf", ""]


def test_what_a_link_claims_is_three_numbers_or_nothing():
    claims = ("61.90.-5", "<b>.1.1", "1.2", "-1.2.3", "1.2.--3", "1.2.99999999999")
    assert [Link("beat=" + claim).to_beat() for claim in claims] == [[61, 90, -5], [], [], [], [], []]


def test_a_day_that_is_still_to_come_is_refused(tab):
    with pytest.raises(InputError, match="2027-01-16 is still to come"):
        tab("day=2027-01-16")


@pytest.mark.parametrize(
    "typed", ["101\n102\n103\n", "101, 102, 103", "#101\r\n#102\r\n#103", "# mine\n101;102;103", "Deals\n101\n102\n103"]
)
def test_lists_of_numbers(typed):
    assert read_deals(typed) == [101, 102, 103]


@pytest.mark.parametrize("name", FOREIGN)
@pytest.mark.parametrize("between", ["\n", "\n\n", "\n# 2\n"])
def test_lists_of_boards_with_comments(name, between):
    text = FOREIGN[name].strip()
    assert read_deals("# Sample deals, 2 of them\n" + text + between + text) == [read_deal(text)] * 2


def test_solvitaire_may_number_its_ranks():
    numbered = FOREIGN["solvitaire"].replace('"A', '"1').replace('"J', '"11').replace('"Q', '"12').replace('"K', '"13')
    assert read_deal(numbered) == DECK


def lines_of(rows):
    return "\n".join(" ".join(row) for row in rows)


def cut(deck, sizes):
    cards = iter(deck)
    return lines_of([[next(cards) for _ in range(size)] for size in sizes] + [cards])


def deck_of(game, deal=7):
    return shuffled(deal, load(game).pack)


SEVEN, SPIDER = deck_of("freecell"), deck_of("spider-4")
SPIDER_COLUMNS = lines_of(
    SPIDER[n:40:10] + SPIDER[40 + n // 3 :][: n % 3 == 0] + SPIDER[44 + n :][:1] for n in range(10)
)
GOLF_COLUMNS = lines_of(SEVEN[n:35:7] for n in range(7))
BOARDS = [
    ("freecell", "FreeCell", (DATA / "freecell-7.json").read_text(), SEVEN),
    ("freecell", "FreeCell", lines_of(SEVEN[n::8] for n in range(8)), SEVEN),
    ("freecell", "FreeCell", lines_of((f"Column {n + 1}:", *SEVEN[n::8]) for n in range(8)), SEVEN),
    ("spider-4", "Spider", f"Stock: {' '.join(SPIDER[54:])}\n{SPIDER_COLUMNS}", SPIDER),
    ("golf", "Golf", f"Talon: {' '.join(SEVEN[36:])}\nFoundations: {SEVEN[35]}\n{GOLF_COLUMNS}", SEVEN),
    ("vegas-1", "Klondike", FOREIGN["solvitaire"], DECK),
    ("klondike-1", "Klondike", FOREIGN["shootme"], DECK),
    ("klondike-3", "Klondike", FOREIGN["pysol"], read_deal(FOREIGN["pysol"])),
]
# The games that could have the same table, at the deal or later.
FITS = {
    "Klondike": ["klondike", "vegas", "spiderette"],
    "FreeCell": ["freecell", "bakers-game", "eight-off"],
    "Spider": ["spider", "forty-thieves"],
}


@pytest.mark.parametrize(("id", "name", "text", "deck"), BOARDS, ids=range(len(BOARDS)))
def test_a_board_is_read_by_its_own_game_and_named_by_every_other(id, name, text, deck):
    game = load(id)
    assert {pasted.read_deal(game, habit(text)) for habit in HABITS.values()} == {deck}
    assert pasted.read_deals(game, f"First deal\n{text.strip()}\n\nSecond deal\n{text}") == [deck] * 2
    for other in map(load, GAME_IDS):
        if other.kind not in FITS.get(name, [name.lower()]):
            with pytest.raises(InputError, match=f"a deal for {name}, not for {Words('en')('kind.' + other.kind)}"):
                pasted.read_deal(other, text)


def test_a_board_may_come_on_one_line():
    assert pasted.read_deal(load("freecell"), "; ".join(" ".join(SEVEN[n::8]) for n in range(8))) == SEVEN


@pytest.mark.parametrize(
    ("id", "text", "cause"),
    [
        ("freecell", (DATA / "seven-columns.board").read_text(), "FreeCell has 8 columns, not 7"),
        ("freecell", lines_of(SEVEN[n::7] for n in range(7)), "8 columns, not 7"),
        ("freecell", lines_of(SEVEN[n::9] for n in range(9)), "8 columns, not 9"),
        ("freecell", BOARDS[0][2].replace("{", '{"cells": ["", "AS"], '), "cards in “cells”"),
        ("freecell", BOARDS[0][2].replace('"3D", ', ""), "has 6 cards, where a deal for FreeCell has 7"),
        ("spider-4", SPIDER_COLUMNS + "\n" + " ".join(SPIDER[54:]), "10 columns, not 11"),
        ("spider-4", SPIDER_COLUMNS, "A board for Spider needs a line “Stock:”"),
        ("spider-2", BOARDS[3][2], "has 4 suits"),
        ("golf", GOLF_COLUMNS + "\n" + cut(SEVEN[35:], [5, 5, 5]), "7 columns, not 11"),
        ("klondike-3", cut(SEVEN, range(1, 8)), "7 columns, not 8"),
        ("tripeaks", cut(SEVEN, range(1, 8)), "4 rows, not 8"),
        ("pyramid", (DATA / "seven-columns.board").read_text(), "8 places, where Pyramid has 1"),
    ],
    ids=lambda value: value[:12],
)
def test_a_faulty_board_is_never_read_as_a_deck(id, text, cause):
    with pytest.raises(InputError, match=cause):
        pasted.read_deal(load(id), text)


@pytest.mark.parametrize(
    ("id", "rows"),
    [
        ("escalator", [1, 2, 3, 4, 5, 6, 7, 1]),
        ("pyramid", [1, 2, 3, 4, 5, 6, 7]),
        ("tripeaks", [3, 6, 9, 10, 1]),
        ("golf", [7, 7, 7, 7, 7, 1]),
        ("klondike-3", [7, 6, 5, 4, 3, 2, 1]),
        ("freecell", [8] * 6),
        ("spider-2", [10, 10, 10, 10, 4, 10]),
    ],
)
def test_a_deck_may_be_wrapped_or_written_in_the_rows_that_are_dealt(id, rows):
    deck = deck_of(id)
    for sizes in (rows, [28], *([width] * (len(deck) // width) for width in (1, 4, 10, 13))):
        assert pasted.read_deal(load(id), "A deck\n" + cut(deck, sizes)) == deck


WORDS = [Words(language) for language in LANGUAGES]
READERS = ("klondike-3", "freecell", "golf", "spider-4", "pyramid")
PIECES = [*'dAT7♥f1 .,#%&=:<>{}[]"\n\ud800²', "deal=", "deck=", "moves=", "Talon:", '"stock":', "%ff", "10"]
SPLICED = st.builds(
    lambda text, at, cut, piece: text[:at] + piece + text[at + cut :],
    st.sampled_from([board[2] for board in BOARDS]), st.integers(0, 330), st.integers(0, 9), st.sampled_from(PIECES),
)  # fmt: skip


@given(st.lists(st.text() | st.lists(st.sampled_from(PIECES)).map("".join) | SPLICED, min_size=10))
def test_readers_raise_only_our_error_with_a_one_line_message(texts):
    for text in texts:
        for read in (*(partial(pasted.read_deal, load(id)) for id in READERS), read_moves, read_game, wanted):
            try:
                read(text)
            except InputError as error:
                assert all("\n" not in error.explain(words) for words in WORDS)
