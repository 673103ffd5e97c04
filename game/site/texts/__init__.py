"""The texts of a built site: ours, with the owner's over them. The JSON files here are those of the pages alone."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cache

from babel import Locale
from babel.dates import get_day_names

from ...families import KINDS
from ...words import LANGUAGES, Words, read_data
from .. import PACKAGE

Texts = dict[str, str]
# What an owner has written, by language.
OwnTexts = Mapping[str, Texts]
PLURAL = re.compile(r"_(zero|one|two|few|many|other|1)$")


def stem(key: str) -> str:
    """What a text's plural forms have in common."""
    return PLURAL.sub("", key)


def base_of(language: str) -> str:
    """Ours, from which a language takes what its owner leaves out."""
    return language if language in LANGUAGES else "en"


@cache
def ours(language: str) -> Texts:
    texts = dict(Words(language).texts())
    for folder in (f"{PACKAGE}/site/texts", *sorted({kind.folder + "/pages" for kind in KINDS})):
        texts |= read_data(f"{folder}/{language}.json") or {}
    return texts


def known_from_cldr(tag: str) -> Texts:
    """What no translator need write, for a language that we lack."""
    locale = Locale.parse(tag, sep="-")
    days = get_day_names("abbreviated", "stand-alone", locale)
    return {
        "format.locale": tag,
        "format.thousands": locale.number_symbols["latn"]["group"],
        "format.week_start": str((locale.first_week_day + 1) % 7),
        "format.weekdays": " ".join(days[day].replace(" ", "\u00a0") for day in (6, 0, 1, 2, 3, 4, 5)),
    }


def name_of(tag: str) -> str:
    return (Locale.parse(tag, sep="-").get_language_name() or tag).capitalize()


def texts_of(language: str, own: OwnTexts) -> Texts:
    texts, given = dict(ours(base_of(language))), own.get(language, {})
    if language not in LANGUAGES:
        # English's `_one` is for exactly 1, whereas French counts 0 as one, and Russian 21.
        replaced = {stem(key) for key in given}
        texts = {re.sub("_one$", "_1", key): text for key, text in texts.items() if stem(key) not in replaced}
        texts |= known_from_cldr(given.get("format.locale", language))
    for added in sorted(own.keys() - set(LANGUAGES)):
        texts["language." + added] = own[added].get("language." + added) or name_of(
            own[added].get("format.locale", added)
        )
    return texts | given
