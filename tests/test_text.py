import re
from string import Formatter

import pytest

from game.catalog import GAME_IDS, GAMES
from game.records.settings import CHOICES
from game.text import LANGUAGES, Words, duration
from game.web.dialogs import DIALOGS

from .reference import ROOT

ENGLISH = Words("en").texts
SOURCE = "".join(
    path.read_text()
    for path in (ROOT / "game").rglob("*.py")
    if path.parent.name != "text" and path.relative_to(ROOT).parts[1] not in ("words", "cards", "table", "families")
)


def placeholders(text):
    forms = [text] if isinstance(text, str) else text
    return [{name for _, name, _, _ in Formatter().parse(form) if name} for form in forms]


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_every_text_is_translated_with_its_placeholders(language):
    texts = Words(language).texts
    assert {key: placeholders(text) for key, text in texts.items()} == {
        key: placeholders(text) for key, text in ENGLISH.items()
    }
    assert [key for key, text in texts.items() if text == ENGLISH[key] and len(text) > 10] == []


def test_every_key_that_the_code_names_exists():
    groups = "|".join({key.partition(".")[0] for key in ENGLISH} - {"game", "site", "example"})
    keys = set(re.findall(rf'"((?:{groups})\.[a-z_]*[a-z])"', SOURCE)) - {
        "solver.zip",
        "solver.js",
        "share.png",
        "boot.js",
    }
    keys |= {"error." + key for key in re.findall(r'(?:Notation|Input|IllegalMove)Error\(\s*"(\w+)"', SOURCE)}
    keys |= {"do." + name for name in DIALOGS} | {"setting." + name for name in CHOICES}
    keys |= {pattern % game for game in GAME_IDS for pattern in ("game.%s", "tab.%s", "help.%s.variant")}
    keys |= {pattern % game.family for game in GAMES.values() for pattern in ("gist.%s", "feat.%s", "stats.best_%s")}
    assert len(keys) > 130
    assert keys - set(ENGLISH) == set()


def test_numbers_plurals_and_names():
    en, es, pt = map(Words, LANGUAGES)
    assert [words.number(n) for words in (en, es, pt) for n in (1234, 12345)] == [
        "1,234",
        "12,345",
        "1234",
        "12.345",
        "1.234",
        "12.345",
    ]
    assert [es("unfinished.moves", count=count) for count in (0, 1, 2)] == ["0 jugadas", "1 jugada", "2 jugadas"]
    assert (es.card("QC"), pt.card("JD"), duration(3725)) == ("Reina de tréboles", "Valete de ouros", "1:02:05")
