"""Every page: the root, each language's front page, each game's and solver's, the owner's own, and the 404 page."""

from __future__ import annotations

import json
from dataclasses import dataclass, replace
from urllib.parse import urlsplit

from ...families import IN_PICTURES, KIND_OF, kind_of, parent_of
from ...table.palette import declarations, palette
from .. import PARTS, Files, SiteError
from ..articles import Article
from ..config import Config
from ..pictures import share
from ..pictures.art import FELT
from ..scoping import scoped
from .example import example_page
from .first_table import first_table
from .guide import guide, solver_folder, solver_guide, solver_pages
from .page_words import PageWords
from .policy import policy
from .rendering import TEMPLATES, rendered

THEME_COLOUR = "#0d3f29"
BOOT_TEXTS = ("loading", "failed", "retry", "sandbox", "old_browser")
# A front page's title names this many kinds of game.
KINDS_IN_TITLE = 3


@dataclass(frozen=True)
class Addresses:
    """Of the files that are named for their content."""

    bundles: str
    worker: str
    logo: str
    example: str


@dataclass(frozen=True)
class Page:
    """The root has neither a language nor a game, and a front page has no game."""

    language: str = ""
    game: str = ""
    # A kind of game has one such page, which opens with the first of its games. One with no game is for them all.
    is_solver: bool = False

    @property
    def folder(self) -> str:
        name = solver_folder(self.game) if self.is_solver else self.game
        return "".join(part + "/" for part in (self.language, name) if part)

    @property
    def way_up(self) -> str:
        return "../" * self.folder.count("/")

    def translations(self, config: Config) -> dict[str, Page]:
        """By `hreflang`. The root follows the visitor's language."""
        default = replace(self, language=config.languages[0]) if self.game or self.is_solver else Page()
        return {language: replace(self, language=language) for language in config.languages} | {"x-default": default}


def pages_of(config: Config) -> list[Page]:
    pages = [Page()]
    for language in config.languages:
        pages += [Page(language, game) for game in ("", *config.games_with_pages)]
        pages += [Page(language, game, is_solver=True) for game in solver_pages(config)]
    return pages


def _title_and_description(page: Page, config: Config, words: PageWords) -> tuple[str, str]:
    if page.is_solver and not page.game:
        return words("solver_page.any_title", name=config.name), words("solver_page.any_lead")
    if not page.game:
        kinds = [words("kind." + kind.name) for kind in config.kinds]
        named = kinds if len(kinds) <= KINDS_IN_TITLE else [*kinds[:KINDS_IN_TITLE], words("page.more")]
        games = words.listed(named)
        if not page.language:
            return words("page.title", name=config.name, games=games), words.description()
        description = words("page.front_description", games=games)
        return words("page.front_title", name=config.name, games=games), description
    if page.is_solver:
        kind = words("kind." + kind_of(page.game).name)
        return words("solver_page.title", game=kind, name=config.name), words("solver_page.lead", game=kind)
    name, gist = words.game(page.game), words("gist." + KIND_OF[page.game].name)
    return words("page.game_title", game=name, name=config.name), words("page.game_description", game=name, gist=gist)


def _own_styles(config: Config) -> str:
    styles = f":root{{{declarations(config.colour)}}}" if config.colour else ""
    felt = palette(config.colour or FELT)["--own-felt"]
    if config.logo and (ground := config.logo.ground(felt)) != felt:
        styles += f"#logo{{background:{ground};box-shadow:0 0 0 2px {ground};border-radius:2px}}"
    return styles


class Pages:
    def __init__(self, site: Files, config: Config, addresses: Addresses) -> None:
        self._template = TEMPLATES.from_string(site[PARTS + "index.html"].decode())
        self._config = config
        self._addresses = addresses
        self._built = json.loads(site[PARTS + "built.json"])
        if config.has_tags:
            self._built |= {name: scoped(self._built[name]) for name in self._built if name.endswith("styles")}
        self._words = {language: PageWords(language, config) for language in config.languages}
        self._own_styles = _own_styles(config)
        self._own_script = self._built["scripts"]["own"] if config.has_tags else ""

    def _facts(self, page: Page) -> dict[str, object]:
        """For boot.js and play/offer.py."""
        config, bundles = self._config, self._addresses.bundles
        return {
            "bundles": bundles,
            "fetchFirst": self._built["fetch_first"],
            "worker": self._addresses.worker,
            "texts": {each: {key: words("boot." + key) for key in BOOT_TEXTS} for each, words in self._words.items()},
            "onPyodide": self._built["on_pyodide"],
            "families": {parent_of(game): kind_of(game).family for game in config.games},
            "offer": {
                "games": config.games,
                "languages": config.languages,
                "level": config.level,
                "colour": config.colour,
                "home": config.home,
                "game": page.game
                or next((game for game in IN_PICTURES if page.is_solver and game in config.games), ""),
                "solver": page.is_solver,
                "language": page.language,
                "up": page.way_up,
            },
        }

    def _pyscript(self, page: Page) -> dict[str, object]:
        config, up = self._built["pyscript"], page.way_up or "./"
        return {**config, "interpreter": up + config["interpreter"].removeprefix("./")}

    def _shared(self, language: str, up: str, scripts: list[str], runs_python: bool) -> dict[str, object]:
        """What both templates take."""
        config = self._config
        return {
            "config": config,
            "up": up,
            "words": self._words[language or config.languages[0]],
            "languages": self._words,
            "theme_colour": config.colour or THEME_COLOUR,
            "own_script": self._own_script,
            "policy": policy(config, list(filter(None, [*scripts, self._own_script])), runs_python),
        }

    def _styles(self, page: Page) -> str:
        config = self._config
        has_own_parts = config.is_named or config.pages or config.has_tags
        styles = self._built["guide_styles"] * bool(page.language) + self._built["owner_styles"] * bool(has_own_parts)
        for language in config.languages if config.pages and not page.language else ():
            styles += f"html:not(:lang({language})) #foot>[data-language={language}]{{display:none}}"
        return str(styles) + self._own_styles

    def html(self, page: Page) -> bytes:
        config, scripts = self._config, self._built["scripts"]
        words = self._words[page.language or config.languages[0]]
        title, description = _title_and_description(page, config, words)
        return self._template.render(
            self._shared(page.language, page.way_up, [scripts["boot"], scripts["early"]], runs_python=True),
            built=self._built,
            page=page,
            title=title,
            description=description,
            picture=share.path_of(KIND_OF[page.game].name) if page.game else "icons/share.png",
            picture_width=share.WIDTH,
            picture_height=share.HEIGHT,
            logo=self._addresses.logo,
            own_styles=self._styles(page),
            facts=self._facts(page),
            pyscript=self._pyscript(page),
            first_table={} if page.is_solver else first_table(page.game or config.games[0], config.level),
            guide=page.language and (solver_guide if page.is_solver else guide)(page.game, config, words, page.way_up),
        ).encode()

    def article(self, article: Article | None) -> bytes:
        """With none, the 404 page. That is served at any depth, so its links start from the host's top."""
        config = self._config
        language = article.language if article else config.languages[0]
        up = "../../" if article else urlsplit(config.url).path or "/"
        finder = "" if article or config.url else self._built["scripts"]["lost"]
        script = self._built["scripts"]["back"] if article else finder
        return rendered(
            "article.html",
            **self._shared(language, up, [script], runs_python=False),
            article=article,
            title=article.title if article else self._words[language]("page.not_found"),
            logo="" if finder else self._addresses.logo,
            styles=self._built["article_styles"] + self._own_styles,
            script=script,
        ).encode()


def every_page(site: Files, config: Config, addresses: Addresses) -> Files:
    pages = Pages(site, config, addresses)
    files = {page.folder + "index.html": pages.html(page) for page in pages_of(config)}
    for article in config.pages:
        if article.folder + "index.html" in files:
            raise SiteError(f"pages: {article.folder} is the address of another page: rename its file")
        files |= article.attached | {article.folder + "index.html": pages.article(article)}
    files["404.html"] = pages.article(None)
    files["embed.html"] = example_page(addresses.example, config).encode()
    if config.url:
        files["sitemap.xml"] = rendered("sitemap.xml", config=config, pages=pages_of(config)).encode()
    return files
