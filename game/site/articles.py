"""An owner's pages, read from Markdown."""

from __future__ import annotations

import posixpath
import re
import unicodedata
from dataclasses import dataclass, field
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
# YAML between dashes or TOML between pluses, as other site builders have it. A rule is followed by prose, not by a key.
FRONT_MATTER = re.compile(r"\s*(---|\+\+\+)[ \t]*\n((?:\s*[\w-]+ *[:=].*?\n)?)\1[ \t]*(\n|$)", re.DOTALL)
FIELD = re.compile(r"""^(title|description) *[:=] *(["']?)([^>|\s].*?)\2 *$""", re.MULTILINE)
# Those of the page around an article.
TAKEN_IDS = ("", "owner", "brand", "logo", "foot")


@dataclass
class Article:
    language: str
    name: str
    title: str = ""
    title_id: str = ""
    description: str = ""
    html: str = ""
    # The pictures and other files that it links to, by their place in the site.
    attached: Files = field(default_factory=dict)
    # Its other links within the host, as written, with the place in the site or the path from `/` that each leads to.
    linked: dict[str, str] = field(default_factory=dict)

    @property
    def folder(self) -> str:
        return f"{self.language}/{self.name}/"


def _name_of(stem: str) -> str:
    return "-".join(re.findall(r"\w+", unicodedata.normalize("NFC", stem).lower()))


def _plain(inline: Token) -> str:
    parts = [" " if each.type.endswith("break") else each.content for each in inline.children or ()]
    return " ".join("".join(parts).split())


def _relink(token: Token, path: Path, article: Article) -> None:
    """A link is written from the Markdown file, and the page is published one folder deeper."""
    attribute = "src" if token.type == "image" else "href"
    link = urlsplit(str(token.attrGet(attribute)))
    written = unquote(link.path)
    if link.scheme or link.netloc or not written:
        return
    if written.startswith("/"):
        article.linked[written] = written
        return
    target, pages = (path.parent / written).resolve(), path.parent.parent.resolve()
    if target.suffix.lower() == ".md":
        article.linked[written] = f"{language_of(target.parent.name)}/{_name_of(target.stem)}/"
        moved = "../../" + quote(article.linked[written])
    elif target.is_file() and target.is_relative_to(pages):
        name = target.relative_to(pages).as_posix().removeprefix(path.parent.name + "/")
        moved, article.attached[article.folder + name] = quote(name), target.read_bytes()
    else:
        moved, place = "../" + link.path, posixpath.normpath(f"{article.language}/{written}")
        article.linked[written] = "" if place == "." else place
    token.attrSet(attribute, link._replace(path=moved).geturl())


def _name_headings(tokens: list[Token]) -> None:
    """As GitHub does, so that a table of contents written there works here."""
    taken = set(TAKEN_IDS)
    for token, inline in zip(tokens, tokens[1:]):
        if token.type == "heading_open":
            slug = re.sub(r"[^\w -]", "", unicodedata.normalize("NFC", _plain(inline)).lower()).replace(" ", "-")
            name = next(each for each in (slug, *(f"{slug}-{n + 1}" for n in range(len(taken)))) if each not in taken)
            taken.add(name)
            token.attrSet("id", name)


def read_article(path: Path) -> Article:
    """Unless its front matter gives them, its title is its first heading, and its description its first paragraph."""
    article = Article(language_of(path.parent.name), _name_of(path.stem))
    if not article.name:
        raise ValueError(f"{path} needs a letter or a digit in its name")
    text, given = read_text(path), {}
    if front := FRONT_MATTER.match(text):
        text, given = text[front.end() :], {key: value for key, _, value in FIELD.findall(front[2])}
    tokens = MARKDOWN.parse(HARD_SPACE.sub(r"\1 ", text))
    _name_headings(tokens)
    for token in [child for block in tokens for child in block.children or ()]:
        if token.type in ("link_open", "image"):
            _relink(token, path, article)

    def first(kind: str) -> str:
        return next((_plain(inline) for token, inline in zip(tokens, tokens[1:]) if token.type == kind), "")

    opens_with_heading = bool(tokens) and tokens[0].type == "heading_open" and bool(_plain(tokens[1]))
    if opens_with_heading and (tokens[0].tag == "h1" or "title" not in given):
        article.title, article.title_id = first("heading_open"), str(tokens[0].attrGet("id"))
        tokens = tokens[3:]
    article.title = given.get("title") or article.title or re.sub("[-_]", " ", path.stem).capitalize()
    article.html = MARKDOWN.renderer.render(tokens, MARKDOWN.options, {})
    about = given.get("description") or first("paragraph_open") or article.title
    is_long = len(about) > LONGEST_DESCRIPTION
    article.description = about[:LONGEST_DESCRIPTION].rsplit(" ", 1)[0] + "…" if is_long else about
    return article
