"""The page on which a site's owner tries an embed's options and copies the snippet."""

from __future__ import annotations

from html import escape

from ...play.settings import CHOICES
from ...table.palette import palette
from .. import filled, script_data
from ..config import Config
from ..pictures import art
from .page_words import PageWords

SHARED_TEXTS = ("embed.", "theme.", "level.", "table.", "back.", "bar.games", "share.copied")
SETTINGS = ("language", "theme", "table", "back", "level")


def _texts(language: str, config: Config) -> dict[str, str]:
    words = PageWords(language)
    keys = [key for key in words.texts() if key.startswith(SHARED_TEXTS)]
    keys += ["setting." + name for name in SETTINGS] + ["game." + game for game in config.games]
    return {key: words(key, name=config.name) for key in keys}


def example_page(template: str, config: Config) -> str:
    words = PageWords(config.languages[0])

    def label(key: str) -> str:
        return f'data-text="{key}">{escape(words(key))}'

    def options(prefix: str, values: tuple[str, ...]) -> str:
        return "".join(f'<option value="{value}" {label(f"{prefix}.{value}")}</option>' for value in values)

    return filled(
        template,
        title=escape(words("embed.title", name=config.name)),
        name=escape(config.name),
        accent=palette(config.colour or art.FELT)["--own-accent"],
        texts=script_data({language: _texts(language, config) for language in config.languages}),
        games=options("game", config.games),
        other_games="".join(
            f'<label><input type="checkbox" value="{game}"><span {label("game." + game)}</span></label>'
            for game in config.games
        ),
        languages=options("language", config.languages),
        themes=options("theme", CHOICES["theme"]),
        levels=options("level", CHOICES["level"]),
        # The first table is the site's own, whatever its colour.
        tables=options("table", CHOICES["table"][1:]),
        backs=options("back", CHOICES["back"][1:]),
    )
