"""Reads an owner's texts. One that would break is reported, and ours stays in its place."""

from __future__ import annotations

import json
import re
from functools import cache
from pathlib import Path
from string import Formatter

from babel import Locale, UnknownLocaleError, localedata
from babel.core import get_global, parse_locale

from ...words import LANGUAGES, language_of
from . import PLURAL, Texts, base_of, known_from_cldr, ours, stem

# A rank may have an article of its own, as in Catalan's l'as.
ARTICLES = {"the." + rank for rank in "A23456789TJQK"}
# `format.locale` chooses these, through the browser's Intl.
REGIONAL: tuple[str, ...] = ("month.", "format.day", "format.dated", "format.month", "format.week_start")
REGIONAL += ("format.percent", "format.thousands", "format.grouped_from")
MOST_NAMED = 8


def language_in(path: Path) -> str:
    language = language_of(path.stem)
    if not re.fullmatch("[a-z]{2,3}", language) or not localedata.exists(language):
        raise ValueError(f"{path.name!r} is not named by the code of a language, as ca.json is")
    return language


def locale_in(path: Path) -> Texts:
    """The text that a name such as zh-TW.json stands for."""
    language, *parts = re.split("[-_]", path.stem.strip())
    tag = "-".join([language.lower(), *(part.title() if len(part) == 4 else part.upper() for part in parts)])
    return {"format.locale": tag} if parts else {}


def read_texts(path: Path) -> Texts:
    try:
        texts = json.loads(path.read_bytes())
    except ValueError as error:
        raise ValueError(f"{path} is not valid JSON in UTF-8: {error}") from None
    if not isinstance(texts, dict):
        raise ValueError(f'{path} must hold keys and their texts, as in {{"do.hint": "Pista"}}')
    if others := [key for key, text in texts.items() if not isinstance(text, str)]:
        raise ValueError(f"in {path}, {others[0]!r} takes text in quotes")
    return {key.strip(): text for key, text in texts.items() if text.strip()}


@cache
def _forms_by_count(language: str) -> list[str]:
    """For the counts that cards or games can have."""
    if language in LANGUAGES:
        return ["other", "one"]
    return list(map(Locale.parse(language).plural_form, range(200)))


def plural_forms(language: str) -> list[str]:
    return sorted({*_forms_by_count(language), "other"})


def _is_just_one(language: str, form: str) -> bool:
    return form == "one" and [count for count, each in enumerate(_forms_by_count(language)) if each == form] == [1]


def to_translate(language: str, source: str = "") -> Texts:
    """Every key that the language needs, with our text for it in `source`."""
    texts, wanted = ours(source or base_of(language)), {}
    for key in sorted(texts):
        if key.endswith("_other") and stem(key) + "_one" in texts:
            for form in plural_forms(language):
                wanted[f"{stem(key)}_{form}"] = texts[stem(key) + "_one" if _is_just_one(language, form) else key]
        elif not key.endswith("_one") and not key.startswith(("language.", *REGIONAL, *known_from_cldr("en"))):
            wanted[key] = texts[key]
    return wanted


def _placeholders(text: str) -> set[str]:
    """As they are written. Raises ValueError for a stray brace."""
    fields = [field for field in Formatter().parse(text) if field[1] is not None]
    return {f"{name}{':' + spec if spec else ''}{'!' + flag if flag else ''}" for _, name, spec, flag in fields}


def _bare(names: set[str]) -> set[str]:
    return {re.sub("^[Tt]he_", "", name) for name in names}


@cache
def _on_offer() -> dict[str, set[str]]:
    """By stem, the placeholders that any of our languages shows to be filled."""
    offered: dict[str, set[str]] = {}
    for key, text in [entry for language in LANGUAGES for entry in ours(language).items()]:
        names = _placeholders(text)
        articles = {article + name[4:] for name in names - _bare(names) for article in ("the_", "The_")}
        offered.setdefault(stem(key), set()).update(_bare(names) | articles, ["count"] * (key != stem(key)))
    return offered


def _fault(key: str, text: str, model: str, language: str) -> str:
    if key.startswith(REGIONAL):
        return "follows the region, which format.locale can name"
    try:
        names = _placeholders(text)
    except ValueError:
        return "has a brace without its pair"
    if extra := names - _on_offer().get(stem(key), _placeholders(model)):
        return "has the unknown placeholder {" + min(extra) + "}"
    if lacking := _bare(_placeholders(model)) - _bare(names):
        return "lacks the placeholder {" + min(lacking) + "}"
    if key == "format.locale" and not (language_of(text) == language and _is_locale(text)):
        return f"must be {language!r}, or that with its script or a region where it is spoken, as in 'es-MX'"
    return "" if key != "format.weekdays" or len(text.split()) == 7 else f"must be written like {model!r}"


def _is_locale(tag: str) -> bool:
    """Babel knows zh-TW only as zh-Hant-TW, and answers for a script or a region that it lacks with another."""
    found = re.fullmatch("[a-z]+(?:-([A-Z][a-z]{3}))?(?:-([A-Z]{2}|[0-9]{3}))?", tag)
    try:
        locale = Locale.parse(tag, sep="-")
    except (ValueError, UnknownLocaleError):
        return False
    script = locale.script or parse_locale(get_global("likely_subtags").get(locale.language, "und"))[2]
    return found is not None and found[1] in (None, script) and found[2] in (None, locale.territory)


def _named(keys: list[str]) -> str:
    return ", ".join(keys[:MOST_NAMED]) + (f" and {len(keys) - MOST_NAMED} more" if keys[MOST_NAMED:] else "")


def checked(language: str, given: Texts) -> tuple[Texts, list[str]]:
    """The texts that can be used, and a line about each kind of fault."""
    base, wanted = ours(base_of(language)), to_translate(language)
    models = {key: text for key, text in base.items() if not key.endswith("_one")} | wanted
    models |= dict.fromkeys(ARTICLES, base["the.other"]) | {"language." + language: ""}
    if language not in LANGUAGES:
        models |= known_from_cldr(language)
    faults = {key: _fault(key, text, models[key], language) for key, text in given.items() if key in models}
    report = [f"{key} {fault}, and is left out" for key, fault in faults.items() if fault]
    sound = {key: given[key] for key, fault in faults.items() if not fault}
    if unknown := [key for key in given if key not in models]:
        report.append("unknown, and left out: " + _named(unknown))
    if language not in LANGUAGES:
        # A text that lacks a plural form would be wrong for some counts.
        broken = {stem(key) for key in wanted if PLURAL.search(key) and key not in sound}
        sound = {key: text for key, text in sound.items() if stem(key) not in broken}
        copied = [to_translate(language, source) for source in LANGUAGES]
        lists = {
            "missing, and shown in English": [key for key in wanted if key not in given],
            "not yet translated": [
                key for key in sound if _is_prose(sound[key]) and any(sound[key] == each.get(key) for each in copied)
            ],
        }
        report += [f"{what} ({len(keys)}): {_named(keys)}" for what, keys in lists.items() if keys]
    return sound, report


def _is_prose(text: str) -> bool:
    """A name or a single word may well be the same in two languages."""
    return len(re.findall(r"(?<![{\w])[a-z]{2,}", text)) > 1


def write_for_translation(path: Path, source: str = "") -> int:
    """Keeps what the file has, and returns how many texts it adds."""
    given = read_texts(path) if path.exists() else {}
    texts = to_translate(language_in(path), source) | given
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(texts, ensure_ascii=False, indent=2) + "\n", "utf-8")
    return len(texts) - len(given)
