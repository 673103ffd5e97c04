"""The page on which a site's owner tries an embed's options and copies the snippet."""

from __future__ import annotations

import html
import json

from ..families import GAME_IDS
from ..play.links import THEMES
from ..words import LANGUAGES, Words
from . import STATIC, filled

SHARED_TEXTS = ("example.", "game.", "theme.", "bar.games", "setting.language", "setting.theme", "share.copied")


def _options(prefix: str, values: tuple[str, ...]) -> str:
    words = Words("en")
    return "".join(
        f'<option value="{value}" data-text="{prefix}.{value}">{html.escape(words(f"{prefix}.{value}"))}</option>'
        for value in values
    )


def example_page(script: str) -> str:
    texts = {
        language: {key: text for key, text in Words(language).texts().items() if key.startswith(SHARED_TEXTS)}
        for language in LANGUAGES
    }
    return filled(
        (STATIC / "example.html").read_text("utf-8"),
        script=script,
        texts=json.dumps(texts, ensure_ascii=False).replace("<", "\\u003c"),
        games=_options("game", GAME_IDS),
        languages=_options("language", LANGUAGES),
        themes=_options("theme", THEMES),
    )
