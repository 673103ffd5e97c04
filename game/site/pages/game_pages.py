"""The pages that hold the game: the root, each language's front page, and each game's page in each language."""

from __future__ import annotations

import json
from dataclasses import dataclass
from html import escape
from pathlib import PurePosixPath

from ...families import KIND_OF
from ...table.palette import declarations, palette
from .. import PARTS, Files, filled, script_data
from ..config import Config
from ..pictures.art import FELT
from ..pictures.drawn import SHARE_HEIGHT, SHARE_WIDTH, share_path
from . import guide
from .first_table import first_table
from .page_words import PageWords

THEME_COLOUR = "#0d3f29"
BOOT_TEXTS = ("loading", "failed", "retry", "sandbox", "old_browser")
# A front page's title names this many kinds of game.
KINDS_IN_TITLE = 3


@dataclass(frozen=True)
class Addresses:
    """Of the files whose names depend on the owner's choices."""

    bundles: str
    worker: str
    logo: str


@dataclass(frozen=True)
class Page:
    """The root has neither a language nor a game, and a front page has no game."""

    language: str = ""
    game: str = ""

    @property
    def folder(self) -> str:
        return "".join(part + "/" for part in (self.language, self.game) if part)

    @property
    def way_up(self) -> str:
        return "../" * self.folder.count("/")

    def translations(self, config: Config) -> dict[str, Page]:
        """By `hreflang`. The root follows the visitor's language."""
        default = Page(config.languages[0], self.game) if self.game else Page()
        return {language: Page(language, self.game) for language in config.languages} | {"x-default": default}


def pages_of(config: Config) -> list[Page]:
    return [Page(), *(Page(language, game) for language in config.languages for game in ("", *config.games))]


def _links(page: Page, config: Config) -> str:
    links = [f'<link rel="canonical" href="{escape(config.url + page.folder)}">'] if config.url else []
    links += [f'<meta property="og:url" content="{escape(config.url + page.folder)}">'] if config.url else []
    for language, other in page.translations(config).items():
        address = (config.url or page.way_up) + other.folder or "./"
        links.append(f'<link rel="alternate" hreflang="{language}" href="{escape(address)}">')
    return "\n".join(links)


def _sitemap(config: Config) -> bytes:
    entries = []
    for page in pages_of(config):
        links = "".join(
            f'<xhtml:link rel="alternate" hreflang="{language}" href="{escape(config.url + other.folder)}"/>'
            for language, other in page.translations(config).items()
        )
        entries.append(f"<url><loc>{escape(config.url + page.folder)}</loc>{links}</url>\n")
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" '
        f'xmlns:xhtml="http://www.w3.org/1999/xhtml">\n{"".join(entries)}</urlset>\n'
    ).encode()


def _title_and_description(page: Page, config: Config, words: PageWords) -> tuple[str, str]:
    if not page.game:
        kinds = [words("kind." + kind.name) for kind in config.kinds]
        named = kinds if len(kinds) <= KINDS_IN_TITLE else [*kinds[:KINDS_IN_TITLE], words("page.more")]
        return words("page.title", name=config.name, games=words.listed(named)), words.description(
            config.has_proved_deals
        )
    name, gist = words.game(page.game), words("gist." + KIND_OF[page.game].name)
    return words("page.game_title", game=name, name=config.name), words("page.game_description", game=name, gist=gist)


def _brand(page: Page, config: Config, logo: str) -> str:
    """On the other pages, the heading is the guide's."""
    tag = "p" if page.language else "h1"
    picture = f'<img id="logo" src="{page.way_up}{logo}" alt="">' if logo else ""
    return f'{picture}<{tag} id="brand">{escape(config.name)}</{tag}>'


def _own_styles(config: Config) -> str:
    styles = f":root{{{declarations(config.colour)}}}" if config.colour else ""
    felt = palette(config.colour or FELT)["--own-felt"]
    if config.logo and (ground := config.logo.ground(felt)) != felt:
        styles += f"#logo{{background:{ground};box-shadow:0 0 0 2px {ground};border-radius:2px}}"
    return styles


class Pages:
    def __init__(self, site: Files, config: Config, addresses: Addresses) -> None:
        self._site = site
        self._config = config
        self._addresses = addresses
        self._start = json.loads(site[PARTS + "start.json"])
        self._words = {language: PageWords(language) for language in config.languages}
        self._own_styles = _own_styles(config)

    def _facts(self, page: Page) -> str:
        """For boot.js and web/offer.py."""
        config, bundles = self._config, self._addresses.bundles
        facts = {
            "bundles": bundles,
            "fetchFirst": [*self._start["fetchFirst"], bundles.replace("*", "core")],
            "worker": self._addresses.worker,
            "texts": {each: {key: words("boot." + key) for key in BOOT_TEXTS} for each, words in self._words.items()},
            "onPyodide": self._start["onPyodide"],
            "families": {game: KIND_OF[game].family for game in config.games},
            "offer": {
                "games": config.games,
                "languages": config.languages,
                "level": config.level,
                "colour": config.colour,
                "home": config.home,
                "game": page.game,
                "language": page.language,
                "up": page.way_up,
            },
        }
        return script_data(facts)

    def _pyscript(self, page: Page) -> str:
        config, up = self._start["pyscript"], page.way_up or "./"
        files = {
            up + self._addresses.bundles.replace("*", PurePosixPath(source).stem): target
            for source, target in config["files"].items()
        }
        return json.dumps(config | {"interpreter": up + config["interpreter"].removeprefix("./"), "files": files})

    def _guide(self, page: Page, words: PageWords) -> str:
        if not page.language:
            return ""
        article = guide.Guide(self._config, words, page.way_up)
        return article.of_game(page.game) if page.game else article.front()

    def _without_script(self, page: Page) -> str:
        if page.language:
            return f"<p>{escape(self._words[page.language]('boot.no_script'))}</p>"
        return "".join(
            f'<p lang="{words("format.locale")}">{escape(words("boot.no_script"))} '
            f'<a href="{language}/">{escape(words("page.rules_of_games"))}</a></p>'
            for language, words in self._words.items()
        )

    def html(self, page: Page) -> bytes:
        config = self._config
        words = self._words[page.language or config.languages[0]]
        title, description = _title_and_description(page, config, words)
        picture = share_path(KIND_OF[page.game].name) if page.game else "icons/share.png"
        own = self._own_styles + (self._site[PARTS + "guide.css"].decode() if page.language else "")
        texts = {
            "title": title,
            "description": description,
            "name": config.name,
            "feedback": config.feedback,
            "picture": (config.url or page.way_up) + picture,
            "config": self._pyscript(page),
        }
        return filled(
            self._site["index.html"].decode(),
            **{name: escape(text) for name, text in texts.items()},
            locale=words("format.locale"),
            guided=" data-guide" if page.language else "",
            up=page.way_up,
            theme_colour=config.colour or THEME_COLOUR,
            picture_width=str(SHARE_WIDTH),
            picture_height=str(SHARE_HEIGHT),
            links=_links(page, config),
            site=self._facts(page),
            own_styles=own and f"<style>{own}</style>",
            brand=_brand(page, config, self._addresses.logo),
            no_script=self._without_script(page),
            first_table=script_data(first_table(page.game or config.games[0], config.level)),
            guide=self._guide(page, words),
        ).encode()


def every_page(site: Files, config: Config, addresses: Addresses) -> Files:
    pages = Pages(site, config, addresses)
    files = {page.folder + "index.html": pages.html(page) for page in pages_of(config)}
    return files | ({"sitemap.xml": _sitemap(config)} if config.url else {})
