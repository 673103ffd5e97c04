"""An owner's pages, read from Markdown."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from markdown_it import MarkdownIt
from markdown_it.token import Token

from ..words import language_of
from . import Files, read_text

MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
LONGEST_DESCRIPTION = 160
# On a Mac, the key that is held for # also makes the next space a hard one.
HARD_SPACE = re.compile(r"^(#+|[-*]|\d+\.)\u00a0", re.MULTILINE)


@dataclass(frozen=True)
class Article:
    language: str
    name: str
    title: str
    description: str
    html: str
    # The pictures and other files that it links to, by their place in the site.
    attached: Files
    # The folders of the other pages that it links to.
    linked: set[str]

    @property
    def folder(self) -> str:
        return f"{self.language}/{self.name}/"


def _name_of(stem: str) -> str:
    return "-".join(re.findall(r"\w+", unicodedata.normalize("NFC", stem).lower()))


def _plain(inline: Token) -> str:
    parts = [" " if each.type.endswith("break") else each.content for each in inline.children or ()]
    return " ".join("".join(parts).split())


def _relink(token: Token, path: Path, folder: str, attached: Files, linked: set[str]) -> None:
    """A link is written from the Markdown file, and the page is published one folder deeper."""
    attribute = "src" if token.type == "image" else "href"
    link = urlsplit(str(token.attrGet(attribute)))
    if link.scheme or link.netloc or not link.path or link.path.startswith("/"):
        return
    target, pages = (path.parent / unquote(link.path)).resolve(), path.parent.parent.resolve()
    if target.suffix.lower() == ".md":
        linked.add(other := f"{language_of(target.parent.name)}/{_name_of(target.stem)}/")
        moved = "../../" + quote(other)
    elif target.is_file() and target.is_relative_to(pages):
        name = target.relative_to(pages).as_posix().removeprefix(path.parent.name + "/")
        moved, attached[folder + name] = quote(name), target.read_bytes()
    else:
        moved = "../" + link.path
    token.attrSet(attribute, link._replace(path=moved).geturl())


def read_article(path: Path) -> Article:
    """Its title is its first heading, and its description its first paragraph."""
    language, name = language_of(path.parent.name), _name_of(path.stem)
    if not name:
        raise ValueError(f"{path} needs a letter or a digit in its name")
    tokens, attached, linked = MARKDOWN.parse(HARD_SPACE.sub(r"\1 ", read_text(path))), Files(), set[str]()
    for token in [child for block in tokens for child in block.children or ()]:
        if token.type in ("link_open", "image"):
            _relink(token, path, f"{language}/{name}/", attached, linked)

    def first(kind: str) -> str:
        return next((_plain(inline) for token, inline in zip(tokens, tokens[1:]) if token.type == kind), "")

    is_titled = bool(tokens) and tokens[0].type == "heading_open" and bool(_plain(tokens[1]))
    title = first("heading_open") if is_titled else path.stem.replace("-", " ").replace("_", " ").capitalize()
    html = MARKDOWN.renderer.render(tokens[3 * is_titled :], MARKDOWN.options, {})
    about = first("paragraph_open") or title
    if len(about) > LONGEST_DESCRIPTION:
        about = about[:LONGEST_DESCRIPTION].rsplit(" ", 1)[0] + "…"
    return Article(language, name, title, about, html, attached, linked)
