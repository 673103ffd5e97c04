"""The texts that players read. A language has one JSON file here, and one in each topic's and each family's folder.

A text has `{placeholders}`. One that depends on the detail `count` is two: `key_one` and `key_other`.
A language that a site adds may have any of CLDR's plural forms, and `key_1` for exactly one.
A card's placeholder may take its article, as `{the_card}` or `{The_card}`.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

LANGUAGES = ("en", "es", "pt")
PACKAGE = __file__.replace("\\", "/").rsplit("/", 2)[0]
# On the page, the texts that play needs come first, in files whose names start with this.
EARLY = "early-"
COMMON_FOLDERS = [PACKAGE + "/words" + topic for topic in ("", "/table", "/coach", "/boards", "/study")]
# The families add theirs.
TEXT_FOLDERS = list(COMMON_FOLDERS)


def read_data(path: str) -> Any:
    """A JSON file's content, or None if there is no such file. On the page, it may not have been fetched yet."""
    try:
        with open(path, "rb") as file:
            return json.loads(file.read())
    except OSError:
        return None


def capitalised(text: str) -> str:
    """MicroPython knows no cases beyond ASCII. In Latin-1 and in the Russian alphabet they are as far apart."""
    first = text[:1]
    return (chr(ord(first) - 32) if "à" <= first <= "ü" or "а" <= first <= "я" else first.upper()) + text[1:]


def language_of(tag: str) -> str:
    """The language that a tag such as `pt-BR` names."""
    return tag.strip().lower().replace("_", "-").split("-")[0]


class Phrase:
    """Something to say, in no language yet.

    A detail may be a string, a number, another Phrase, or a tuple of cards to name.
    """

    def __init__(self, key: str, **details: Any) -> None:
        self.key = key
        self.details = details

    def under(self, group: str) -> Phrase:
        """The same details, for the text `group.key`."""
        return Phrase(group + "." + self.key, **self.details)

    def __repr__(self) -> str:
        return "Phrase(" + repr(self.key) + ", " + repr(self.details) + ")"


class Words:
    """One language, with the formats that its texts give."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._texts: dict[str, str] = {}
        self._files_read: set[str] = set()
        self._card_names: dict[str, str] = {}
        self._faces: dict[str, str] = {}

    def texts(self) -> dict[str, str]:
        for folder in TEXT_FOLDERS:
            for path in (folder + "/" + EARLY + self.language + ".json", folder + "/" + self.language + ".json"):
                if path not in self._files_read and (texts := read_data(path)):
                    # What was read first stands, with any change made to it since.
                    texts.update(self._texts)
                    self._texts = texts
                    self._files_read.add(path)
        return self._texts

    def showing(self, faces: dict[str, str]) -> Words:
        """The same words, for a table whose cards are shown with other `faces`."""
        if not faces:
            return self
        other = type(self)(self.language)
        other._texts, other._files_read, other._faces = self.texts(), set(self._files_read), faces
        return other

    def has(self, key: str) -> bool:
        return key in self._texts or key in self.texts()

    def __call__(self, key: str, **details: object) -> str:
        text = self._find(self._texts, key, details) or self._find(self.texts(), key, details)
        if not text:
            return self._house_name(key)
        return self._filled(text, details) if "{" in text else text

    def _house_name(self, key: str) -> str:
        """Under house rules, the texts `game.<id>` and `variant.<id>` are put together from the changes."""
        group, parent, *changes = key.split(".") if "." in key else (key, "")
        if group not in ("game", "variant") or not changes:
            raise KeyError(key)
        parts = [self(group + "." + parent)] if self.has(group + "." + parent) else []
        for change in changes:
            name, value = change.split("-", 1)
            text = self.change(name, value)
            if self.has("change." + name + "." + parent):
                # It replaces what the parent's own name says, and leaves only the kind's.
                kind = [self("kind." + parent.partition("-")[0])] * (group == "game")
                parts = kind + [self("change." + name + "." + parent, change=text)] + parts[1:]
            else:
                parts.append(text)
        return ", ".join(parts)

    def change(self, name: str, value: str) -> str:
        """A house rule, in a few words."""
        return self("change." + name, count=int(value)) if value.isdigit() else self("change." + name + "-" + value)

    def _filled(self, text: str, details: dict[str, Any]) -> str:
        values = {name: self._detail(value) for name, value in details.items()}
        if "he_" in text:
            for name, value in details.items():
                if isinstance(value, tuple):
                    values["the_" + name] = named = ", ".join([self._with_article(card) for card in value])
                    values["The_" + name] = capitalised(named)
        return text.format(**values)

    def _with_article(self, card: str) -> str:
        key = "the." + card[0]
        return self(key if key in self._texts else "the.other", card=(card,))

    def _find(self, texts: dict[str, str], key: str, details: dict[str, object]) -> str | None:
        if key in texts:
            return texts[key]
        count = details.get("count")
        forms = ("1" if count == 1 else "", self.plural_form(count) if isinstance(count, int) else "", "other")
        found = [texts[key + "_" + form] for form in forms if key + "_" + form in texts]
        return found[0] if found else None

    def plural_form(self, count: int) -> str:
        """In our own languages. Subclasses know the others."""
        return "one" if count == 1 else "other"

    def _detail(self, value: object) -> object:
        if isinstance(value, tuple):
            return self.cards(value)
        if isinstance(value, int):
            return self.number(value)
        return self.say(value) if isinstance(value, Phrase) else value

    def say(self, phrase: Phrase) -> str:
        return self(phrase.key, **phrase.details)

    def sentences(self, phrases: list[Phrase]) -> str:
        return " ".join([capitalised(self.say(phrase)) for phrase in phrases])

    def number(self, value: int) -> str:
        if abs(value) < 1000 or abs(value) < int(self("format.grouped_from")):
            return str(value)
        return f"{value:,}".replace(",", self("format.thousands"))

    def card(self, card: str) -> str:
        if card not in self._card_names:
            face = self._faces.get(card, card)
            rank, suit = face[0], face[1]
            if suit in "CDHS":
                name = self("card", rank=self("rank." + rank), suit=self("suit." + suit))
            else:
                name = self({"?": "rank.unknown", "-": "rank.none"}.get(rank, "rank." + rank))
            self._card_names[card] = name
        return self._card_names[card]

    def cards(self, cards: tuple[str, ...]) -> str:
        return ", ".join([self.card(card) for card in cards]) or self("no_cards")

    def game(self, game: str) -> str:
        return self("game." + game)


def duration(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    if minutes < 60:
        return f"{minutes}:{seconds:02d}"
    return f"{minutes // 60}:{minutes % 60:02d}:{seconds:02d}"
