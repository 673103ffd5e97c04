"""The page on which a site's owner tries an embed's options and copies the snippet."""

from __future__ import annotations

from ...play.settings import CHOICES
from ...table.palette import palette
from ..config import Config
from ..pictures import art
from .page_words import PageWords
from .rendering import rendered

SHARED_TEXTS = ("embed.", "theme.", "level.", "table.", "back.", "bar.games", "share.copied")
SETTINGS = ("language", "theme", "table", "back", "level")


def _texts(language: str, config: Config) -> dict[str, str]:
    words = PageWords(language, config)
    keys = [key for key in words.texts() if key.startswith(SHARED_TEXTS)]
    keys += ["setting." + name for name in SETTINGS] + ["game." + game for game in config.games]
    return {key: words(key, name=config.name) for key in keys}


def example_page(script: str, config: Config) -> str:
    return rendered(
        "embed.html",
        config=config,
        script=script,
        words=PageWords(config.languages[0], config),
        texts={language: _texts(language, config) for language in config.languages},
        accent=palette(config.colour or art.FELT)["--own-accent"],
        choices=CHOICES,
    )
