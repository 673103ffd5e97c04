"""What a site's owner chooses, and the reading of it from `site.toml`."""

from __future__ import annotations

import difflib
import re
import tomllib
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from ..cards.errors import InputError
from ..families import GAME_IDS, KIND_OF, Kind, deal_tables, kind_of
from ..play.links.reading import read_game
from ..play.settings import CHOICES
from ..table.palette import is_colour
from ..words import LANGUAGES, language_of
from . import Files, SiteError, read_text
from .articles import Article, read_article
from .own_html import ANYWHERE, OwnHtml
from .pictures.logo import Logo, read_logo
from .texts import OwnTexts, Texts, checking

DEFAULT_FILE = Path("site.toml")
LONGEST_NAME = 60
NO_HTML = OwnHtml()


@dataclass(frozen=True)
class Config:
    name: str = "Paciencia"
    logo: Logo | None = None
    # "" is our own green, whose shades are chosen by hand.
    colour: str = ""
    games: tuple[str, ...] = GAME_IDS
    languages: tuple[str, ...] = LANGUAGES
    level: str = CHOICES["level"][0]
    # With a slash at the end.
    url: str = ""
    feedback: str = ""
    home: str = ""
    pages: tuple[Article, ...] = ()
    texts: OwnTexts = field(default_factory=dict)
    head: OwnHtml = NO_HTML
    foot: OwnHtml = NO_HTML
    origins: tuple[str, ...] = ()
    # Published as they are, by their place in the site.
    files: Files = field(default_factory=dict)
    # What was left out in reading. remarks.py adds to it.
    remarks: tuple[str, ...] = ()

    @property
    def is_named(self) -> bool:
        """Whether it has a name or a logo of its own."""
        return self.name != Config.name or bool(self.logo)

    @property
    def has_tags(self) -> bool:
        return bool(self.head.text or self.foot.text)

    @property
    def runs_own_code(self) -> bool:
        return self.head.has_code or self.foot.has_code

    @property
    def may_track(self) -> bool:
        return bool(self.origins) or self.runs_own_code

    def pages_for(self, language: str) -> list[Article]:
        """A language with none gets another's, since a legal notice must be within everyone's reach."""
        by_language = [[page for page in self.pages if page.language == each] for each in (language, *self.languages)]
        return next(filter(None, by_language), [])

    @property
    def kinds(self) -> list[Kind]:
        """In the order of `games`."""
        return list(dict.fromkeys(map(kind_of, self.games)))

    @property
    def families(self) -> frozenset[str]:
        return frozenset(kind.family for kind in self.kinds)

    @property
    def has_proved_deals(self) -> bool:
        return any(map(deal_tables.is_proved, self.games))

    @property
    def games_with_pages(self) -> list[str]:
        """House rules have none."""
        return [game for game in self.games if game in KIND_OF]

    def of(self, kind: Kind) -> list[str]:
        """Those of its games that have pages."""
        return [game for game in self.games if game in kind.games]


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError(f"it takes text in quotes, not {value!r}")
    return value.strip()


def _name(value: object) -> str:
    name = unicodedata.normalize("NFC", _text(value))
    if not 0 < len(name) <= LONGEST_NAME:
        raise ValueError(f"it takes 1 to {LONGEST_NAME} characters, not {len(name)}")
    if any(unicodedata.category(char) in ("Cc", "Zl", "Zp") for char in name):
        raise ValueError(f"it takes one line of plain text, not {name!r}")
    if all(unicodedata.category(char) in ("Cf", "Zs") for char in name):
        raise ValueError(f"it takes text that can be seen, not {name!r}")
    return name


def _colour(value: object) -> str:
    if not is_colour(_text(value)):
        raise ValueError(f'it takes a colour written like "#1c7a4b", not {value!r}')
    return _text(value).lower()


def _level(value: object) -> str:
    if _text(value).lower() not in CHOICES["level"]:
        raise ValueError(f"there is no level {value!r}. The levels are {', '.join(CHOICES['level'])}")
    return _text(value).lower()


def _game(text: str) -> str:
    try:
        return read_game(text)
    except InputError as error:
        if error.key != "game":
            raise
        raise ValueError(f"there is no game {text!r}. The games are {', '.join(GAME_IDS)}") from None


def _list(value: object, read: Callable[[str], str], example: str) -> tuple[str, ...]:
    if not isinstance(value, list) or not value:
        raise ValueError(f'it takes a list of one or more, such as ["{example}"], not {value!r}')
    items = [read(_text(item)) for item in value]
    if repeated := [item for item in items if items.count(item) > 1]:
        raise ValueError(f"it names {repeated[0]!r} twice")
    return tuple(items)


def _address(value: object, schemes: tuple[str, ...] = ("https", "http")) -> str:
    address = _text(value)
    try:
        parts = urlsplit(address)
        has_host = bool(parts.hostname) and " " not in parts.netloc and parts.port != 0
        is_sound = parts.scheme in schemes and (bool(parts.path) if parts.scheme == "mailto" else has_host)
    except ValueError:
        is_sound = False
    if address and not (is_sound and address.isprintable()):
        starts = " or ".join(scheme + (":" if scheme == "mailto" else "://") for scheme in schemes)
        raise ValueError(f"it takes an address that starts with {starts}, not {address!r}")
    return address.replace(" ", "%20")


def _url(value: object) -> str:
    address = _address(value)
    if "?" in address or "#" in address:
        raise ValueError(f"it takes the address of a folder, with no ? or #, not {address!r}")
    return address and address.removesuffix("/index.html").rstrip("/") + "/"


def _home(value: object) -> str:
    """A site in a folder of a larger one may link to it by path."""
    return _text(value) if re.fullmatch(r"/(?![/\\])[!-~]*", _text(value)) else _address(value)


def _origin(text: str) -> str:
    if text == ANYWHERE:
        return text
    found = re.fullmatch(r"(https?://|wss?://)?((\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*(:\d{1,5})?)/?", text.lower())
    if not found or (not found[1] and "." not in found[2]):
        raise ValueError(f'it takes origins with no path, such as "https://example.org", or "*", not {text!r}')
    return (found[1] or "https://") + found[2]


def _files(folder: Path, pattern: str, example: str) -> list[Path]:
    if not folder.is_dir():
        raise ValueError(f"there is no folder {folder}")
    found = sorted(path for path in folder.glob(pattern) if not path.name.startswith("."))
    if not found:
        raise ValueError(f"{folder} has no file such as {example}")
    return found


def _pages(folder: Path) -> tuple[Article, ...]:
    paths = _files(folder, "**/*.[mM][dD]", "es/privacidad.md")
    if strays := [path for path in paths if path.parent.parent != folder and path.stem.lower() != "readme"]:
        raise ValueError(f"{strays[0]} must be in the folder of its language, such as {folder / 'es'}")
    return tuple(read_article(path) for path in paths if path.parent.parent == folder)


def _own_files(folder: Path, beside: Path) -> Files:
    """Hidden files are left out, but for those in `.well-known`."""
    if beside.resolve().is_relative_to(folder.resolve()):
        raise ValueError('it takes a folder that holds only what is to be published, such as "files"')
    names = {path.relative_to(folder).as_posix(): path for path in _files(folder, "**/*", "ads.txt") if path.is_file()}
    try:
        return {
            name: path.read_bytes() for name, path in names.items() if not re.search(r"(^|/)\.(?!well-known/)", name)
        }
    except OSError as error:
        raise ValueError(f"cannot read {error.filename}: {error.strerror}") from None


def _texts(folder: Path) -> dict[str, Texts]:
    texts: dict[str, Texts] = {}
    for path in _files(folder, "*.[jJ][sS][oO][nN]", "es.json"):
        if (language := checking.language_in(path)) in texts:
            raise ValueError(f"{folder} has two files for the language {language!r}")
        texts[language] = checking.locale_in(path) | checking.read_texts(path)
    return texts


def _readers(folder: Path) -> dict[str, Callable[[object], object]]:
    return {
        "name": _name,
        "logo": lambda value: read_logo(folder / _text(value)) if _text(value) else None,
        "colour": _colour,
        "games": lambda value: _list(value, _game, GAME_IDS[0]),
        "languages": lambda value: _list(value, language_of, LANGUAGES[0]),
        "level": _level,
        "url": _url,
        "feedback": lambda value: _address(value, ("https", "http", "mailto")),
        "home": _home,
        "pages": lambda value: _pages(folder / _text(value)) if _text(value) else (),
        "texts": lambda value: _texts(folder / _text(value)) if _text(value) else {},
        "head": lambda value: OwnHtml(_text(value) and read_text(folder / _text(value))),
        "foot": lambda value: OwnHtml(_text(value) and read_text(folder / _text(value))),
        "origins": lambda value: _list(value, _origin, "https://example.org") if value != [] else (),
        "files": lambda value: _own_files(folder / _text(value), folder) if _text(value) else {},
    }


def _checked(values: dict[str, Any], folder: Path, source: str) -> dict[str, Any]:
    """`source` goes before a key in a message."""
    readers, checked = _readers(folder), {}
    for key, value in values.items():
        if key not in readers:
            close = difflib.get_close_matches(key.lower(), readers, 1)
            advice = f"Did you mean {close[0]}?" if close else f"The keys are {', '.join(readers)}"
            raise SiteError(f"{source}{key}: there is no such key. {advice}")
        try:
            checked[key] = readers[key](value)
        except (ValueError, SiteError) as error:
            raise SiteError(f"{source}{key}: {error}") from None
    return checked


def _parsed(path: Path) -> dict[str, Any]:
    text = read_text(path)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        place = re.search(r"at line (\d+)", str(error))
        line = text.split("\n")[int(place[1]) - 1] if place else text.rstrip().rpartition("\n")[2]
        raise SiteError(f"{path} is not valid TOML: {error}, in {line.strip()[:80]!r}") from None


def _agreed(values: dict[str, Any], source: str) -> Config:
    """Checks the keys against one another."""
    config = Config(**values)
    known = tuple(dict.fromkeys([*LANGUAGES, *config.texts]))
    languages = values.get("languages", known)
    if unknown := [language for language in languages if language not in known]:
        advice = f"The languages are {', '.join(known)}, and `texts` can add one"
        raise SiteError(f"{source}languages: there is no language {unknown[0]!r}. {advice}")
    texts, remarks = {}, []
    for language in [language for language in config.texts if language in languages]:
        texts[language], faults = checking.checked(language, config.texts[language])
        remarks += [f"texts: {language}.json: {fault}" for fault in faults]
    for key, present in (("texts", set(config.texts)), ("pages", {page.language for page in config.pages})):
        unused = sorted(present - set(languages))
        remarks += [f"{key}: those in {each!r} are left out, as the site lacks that language" for each in unused]
    pages = tuple(page for page in config.pages if page.language in languages)
    return replace(config, languages=languages, texts=texts, pages=pages, remarks=tuple(remarks))


def read_config(path: Path | None = None, **flags: str) -> Config:
    """With no path, the working folder's file if there is one. A flag that is not empty outranks the file."""
    config = Config()
    if path or DEFAULT_FILE.exists():
        path = path or DEFAULT_FILE
        config = _agreed(_checked(_parsed(path), path.parent, f"{path}: "), f"{path}: ")
    return replace(config, **_checked({key: value for key, value in flags.items() if value}, Path(), "--"))
