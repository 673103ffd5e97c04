"""Cards in sentences."""

import html
import re

import pytest

from game.web import chips
from game.words import LANGUAGES, Phrase, Words


def speaking(text, language="en"):
    words = Words(language)
    words.texts()["own"] = text
    return words


def read_out(markup):
    return html.unescape(re.sub("<[^>]*>", "", markup))


def on_screen(markup):
    markup = re.sub('<span class="unshown">[^<]*</span>', "", markup)
    return read_out(re.sub('<[^>]*data-corner="([^"]*)"[^>]*>', r"[\1]", markup)).replace("\ufe0e", "")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_text_with_a_card_reads_out_as_its_plain_sentence(language):
    words = Words(language)
    for key, text in words.texts().items():
        names = {re.sub("^[Tt]he_", "", name) for name in re.findall(r"{(\w+)}", text)}
        if "card" in names:
            phrases = [Phrase(key, **dict.fromkeys(names - {"key"}, ("QH", "AS")))] * 2
            assert read_out(chips.sentences(words, phrases)) == words.sentences(phrases), key


@pytest.mark.parametrize(
    ("text", "cards", "shown"),
    [
        ("{card}, luego", ("QH",), "[Q♥], luego"),
        ("juega {card}.", ("TS", "JD", "QC"), "Juega [10♠][J♦][Q♣]."),
        ("{The_card} y {the_card}", ("QH",), "La [Q♥] y la [Q♥]"),
        ("{the_card}", ("QH", "4S"), "La [Q♥], el [4♠]"),
        ("{card}", ("7H2", "7-", "??"), "[7♥][7][?]"),
        ("{card}", ("--",), "Lugar vacío"),
        ("{card}", (), "Sin cartas"),
        ("<b>{card}</b> & co", ("AS",), "<b>[A♠]</b> & co"),
    ],
)
def test_what_shows(text, cards, shown):
    words, phrases = speaking(text, "es"), [Phrase("own", card=cards)]
    markup = chips.sentences(words, phrases)
    assert (on_screen(markup), read_out(markup)) == (shown, words.sentences(phrases))


def test_a_nested_card_shows_the_face_that_the_table_gives_it():
    words, phrase = speaking("{move}").showing({"AS": "9D"}), Phrase("the.other", card=("AS",))
    markup = chips.said(words, Phrase("own", move=phrase))
    assert (on_screen(markup), read_out(markup)) == ("the [9♦]", "the 9 of diamonds")


def test_what_a_user_typed_stays_text():
    typed = f"<i>x{chips.NOTE}1 AS{chips.NOTE}"
    assert chips.said(speaking("{item}"), Phrase("own", item=typed)) == "&lt;i&gt;x1 AS"
