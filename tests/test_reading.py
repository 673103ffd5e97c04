"""What people type, paste and link."""

import json
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.cards.errors import InputError
from game.cards.shuffle import shuffled
from game.families import load
from game.play import reading
from game.play.links import Link, link_in
from game.play.reading import read_game
from game.play.session import Session
from game.words import LANGUAGES, Words

from .reference import FOREIGN

KLONDIKE = load("klondike-3")
read_deal, read_deals, read_moves = (
    partial(read, KLONDIKE) for read in (reading.read_deal, reading.read_deals, reading.read_moves)
)
DECK = shuffled(1)
HABITS = {
    "as it is": lambda text: text,
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "old mac": lambda text: text.replace("\n", "\r"),
    "blank lines": lambda text: "\n\n" + text.replace("\n", "\n \n"),
    "fenced": lambda text: "```json\n" + text + "```\n",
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
        (read_deal, "AC 2C 1C", "Item 3 of the deck, “1C”"),
        (read_deal, "AC 2C ac", "Card 3 of the deck, “ac”, repeats card 1"),
        (read_deal, " ".join(DECK[1:]), "not 51. Missing: JD"),
        (read_deal, FOREIGN["shootme"][3:], "156 digits, not 153"),
        (read_deal, "145" + FOREIGN["shootme"][3:], "card 1, “145”"),
        (read_deal, FOREIGN["solvitaire"][:-9], "not valid JSON"),
        (read_deal, "[" * 50_000, "not valid JSON"),
        (read_deal, json.dumps(json.loads(FOREIGN["solvitaire"]) | {"waste": ["AC"]}), "under way"),
        (read_deal, FOREIGN["solvitaire"].replace('"stock"', '"pile"'), "under “stock”"),
        (read_deal, FOREIGN["pysol"].replace("<7H> ", ""), "Column 2 has the wrong number"),
        (read_deal, FOREIGN["pysol"].partition("\n")[2], "Talon:"),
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
        (wanted, "game", "“game” has no value"),
        (wanted, "day=2027-02-30", "not a date"),
        (wanted, "day=2027-01-01&deal=4", "both a day and another deal"),
        (read_deal, "101\n102\n103", "a list of 3 deals"),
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
    asked = wanted("#utm=%&name=x&fbclid&deal=Daily&moves=d")
    assert (asked.deal, asked.day, asked.moves) == (None, "daily", ["d"])


@pytest.mark.parametrize(
    "mangled",
    [
        "#game=klondike-3&amp;deal=42&amp;moves=d.d",
        "#game=klondike-3&amp;amp;deal=42&amp;amp;moves=d.d",
        "#game%3Dklondike-3%26deal%3D42%26moves%3Dd.d",
        "#game%253Dklondike-3%2526deal%253D42%2526moves%253Dd.d",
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


@pytest.mark.parametrize("typed", ["101\n102\n103\n", "101, 102, 103", "#101\r\n#102\r\n#103", "# mine\n101;102;103"])
def test_lists_of_numbers(typed):
    assert read_deals(typed) == [101, 102, 103]


@pytest.mark.parametrize("name", FOREIGN)
@pytest.mark.parametrize("between", ["\n", "\n\n", "\n# 2\n"])
def test_lists_of_boards_with_comments(name, between):
    text = FOREIGN[name].strip()
    assert read_deals("# Sample deals, 2 of them\n" + text + between + text) == [read_deal(text)] * 2


def test_solvitaire_may_number_its_ranks_and_any_game_takes_a_klondike_board():
    numbered = FOREIGN["solvitaire"].replace('"A', '"1').replace('"J', '"11').replace('"Q', '"12').replace('"K', '"13')
    assert read_deal(numbered) == reading.read_deal(load("escalator"), FOREIGN["shootme"]) == DECK


PIECES = [*'dAT7♥f1 .,#%&=:<>{}[]"\n\ud800²', "deal=", "deck=", "moves=", "Talon:", '"stock":', "%ff", "10"]
SPLICED = st.builds(
    lambda text, at, cut, piece: text[:at] + piece + text[at + cut :],
    st.sampled_from(list(FOREIGN.values())), st.integers(0, 330), st.integers(0, 9), st.sampled_from(PIECES),
)  # fmt: skip


@given(st.lists(st.text() | st.lists(st.sampled_from(PIECES)).map("".join) | SPLICED, min_size=10))
def test_readers_raise_only_our_error_with_a_one_line_message(texts):
    for text in texts:
        for read in (read_deal, read_moves, read_game, wanted):
            try:
                read(text)
            except InputError as error:
                assert all("\n" not in error.explain(Words(language)) for language in LANGUAGES)
