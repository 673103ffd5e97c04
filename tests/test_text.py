"""The texts, in every language and folder."""

import re
from collections import Counter
from string import Formatter

import pytest

from game.advice.steps import UNSAID
from game.families import KINDS
from game.families.deal_tables import LEVELS
from game.play.modes.mode import TOOLS
from game.play.settings import CHOICES
from game.site.bundles.contents import page_bundles
from game.site.bundles.packing import LATE_TEXTS
from game.words import COMMON_FOLDERS, LANGUAGES, TEXT_FOLDERS, Words, duration, read_data

from .reference import ROOT

ENGLISH = Words("en").texts()
CODE = [path for path in (ROOT / "game").rglob("*.py") if "site" not in path.parts[-2:]]
# Names and formats, which a language may share with English.
SHARED = ("format.", "language.", "kind.", "rank.")


def placeholders(text):
    return {re.sub("^[Tt]he_", "", name) for _, name, _, _ in Formatter().parse(text) if name}


def exists(key, texts=ENGLISH):
    return key in texts or (key + "_one" in texts and key + "_other" in texts)


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_every_text_is_translated_with_its_placeholders(language):
    for folder in TEXT_FOLDERS:
        english, texts = (read_data(f"{folder}/{each}.json") for each in ("en", language))
        assert {key: placeholders(text) for key, text in texts.items()} == {
            key: placeholders(text) for key, text in english.items()
        }
        same = [key for key, text in texts.items() if text == english[key] and not key.startswith(SHARED)]
        assert [key for key in same if re.search(r"\b[a-z]{3,}", re.sub(r"\{\w+\}", "", texts[key]))] == []


def test_a_key_is_in_one_folder_and_a_plural_has_both_forms():
    keys = Counter(key for folder in TEXT_FOLDERS for key in read_data(folder + "/en.json"))
    assert [key for key, count in keys.items() if count > 1] == []
    assert [key for key in keys if key.endswith(("_one", "_other")) and not exists(key.rpartition("_")[0])] == []


def test_every_key_that_the_code_names_is_among_the_texts_that_it_is_loaded_with():
    common = {key: text for folder in COMMON_FOLDERS for key, text in read_data(folder + "/en.json").items()}
    named = 0
    groups = "|".join({key.partition(".")[0] for key in ENGLISH})
    for path in CODE:
        source = path.read_text()
        family = next((kind for kind in KINDS if path.is_relative_to(kind.folder)), None)
        texts = common | (read_data(family.folder + "/texts/en.json") if family else {})
        keys = set(re.findall(rf'"((?:{groups})\.[a-z_]*[a-z])"', source)) - {"solver.py"}
        keys |= {"error." + key for key in re.findall(r'(?:Notation|Input|IllegalMove)Error\(\s*"(\w*[a-z])"', source)}
        keys |= {"error.board_" + key for key in re.findall(r'\.error\("(\w+)"', source)}
        for body in re.findall(r"(?s)def (?:refusal|why_no_move|_of_\w+)\(.*?(?=\n\s*def |\Z)", source):
            keys |= {"error." + key for key in re.findall(r'Phrase\("([a-z_]+[a-z])"', body)}
        if path.name == "reasons.py":
            bare = set(re.findall(r'Phrase\(\s*"(\w+)"', source)) - set(UNSAID)
            assert [key for key in bare if not exists("reason." + key, texts)] == []
        assert [key for key in keys if not exists(key, texts)] == [], path
        named += len(keys)
    assert named > 250


def test_nothing_before_play_names_a_text_that_comes_later():
    early = [paths for name, paths in page_bundles().items() if name in ("core", "embed") or name.startswith("family-")]
    code = "".join(path.read_text() for paths in early for path in paths)
    assert re.findall(rf'"(?:{"|".join(LATE_TEXTS)})\.\w*', code) == []


def test_keys_that_the_code_puts_together_exist():
    keys = ["do." + name for name in TOOLS]
    keys += ["setting." + name for name in CHOICES] + ["level." + level for level in LEVELS]
    keys += [
        f"{group}.{verdict}"
        for group in ("verdict", "verdict_peeking", "review")
        for verdict in ("winnable", "unwinnable", "unknown")
    ]
    keys += [f"month.{month:02d}" for month in range(1, 13)] + ["review.mistake", "review.bad_luck", "review.lost_by"]
    keys += ["error.reviewing", "help.strategy", "help.controls", "spoken.undo", "spoken.redo"]
    assert [key for key in keys if not exists(key)] == []


def test_numbers_plurals_and_names():
    en, es, pt = map(Words, LANGUAGES)
    assert [words.number(n) for words in (en, es, pt) for n in (1234, -12345)] == [
        "1,234", "-12,345", "1234", "-12.345", "1.234", "-12.345",
    ]  # fmt: skip
    assert [es("unfinished.moves", count=count) for count in (0, 1, 2)] == ["0 jugadas", "1 jugada", "2 jugadas"]
    assert (es.card("QC"), pt.card("JD"), duration(3725)) == ("reina de tréboles", "valete de ouros", "1:02:05")


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("es", "La jota de picas, el 4 de diamantes"),
        ("pt", "O valete de espadas, o 4 de ouros"),
    ],
)
def test_a_card_takes_its_own_article(language, said):
    words = Words(language)
    words.texts()
    assert words._filled("{The_card}, {the_other}", {"card": ("JS",), "other": ("4D",)}) == said
