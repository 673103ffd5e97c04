"""What people type, paste and link."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.deal_formats import read_deal
from game.errors import InputError
from game.links import Link
from game.notation import read_game, read_moves
from game.rules.cards import shuffled
from game.session import Session
from game.text import LANGUAGES, Words

from .reference import FOREIGN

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
        (read_game, "spider", "no game “spider”"),
        (
            lambda moves: Session("escalator", 10, read_moves(moves)),
            "QH 5S",
            "Move 2, “5S”, is not legal. That card is still",
        ),
        (lambda moves: Session("klondike-1", 1, read_moves(moves)), "JD", "not a move in this game"),
        (lambda text: Link(text).position(), "moves=d", "no deal or deck"),
        (lambda text: Link(text).position(), "deal=1&deck=AC", "both"),
        (lambda text: Link(text).position(), "deal=%E2", "broken % code"),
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
    assert Link("#utm=%&deal=Daily&moves=d").position() == ("", "daily", ["d"])


PIECES = [*'dAT7♥f1 .,#%&=:<>{}[]"\n\ud800²', "deal=", "deck=", "moves=", "Talon:", '"stock":', "%ff", "10"]
SPLICED = st.builds(
    lambda text, at, cut, piece: text[:at] + piece + text[at + cut :],
    st.sampled_from(list(FOREIGN.values())), st.integers(0, 330), st.integers(0, 9), st.sampled_from(PIECES),
)  # fmt: skip


@given(st.lists(st.text() | st.lists(st.sampled_from(PIECES)).map("".join) | SPLICED, min_size=10))
def test_readers_raise_only_our_error_with_a_one_line_message(texts):
    for text in texts:
        for read in (read_deal, read_moves, read_game, lambda text: Link(text).position()):
            try:
                read(text)
            except InputError as error:
                assert all("\n" not in error.explain(Words(language)) for language in LANGUAGES)
