"""What will not work on a site as its owner has set it up, though it can be built."""

from __future__ import annotations

import json
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import PurePosixPath
from urllib.parse import urlsplit

from ..families import parent_of
from .config import Config
from .own_html import ANYWHERE
from .pages.game_pages import pages_of
from .pictures.share import missing_letters

# Our styles would reach an owner's element with one of these ids.
OUR_IDS = {"app", "top", "games", "figures", "table", "board", "summary", "paused", "loading", "notice", "review"}
OUR_IDS |= {"study", "tools", "effects", "guide", "dialog", "owner", "brand", "logo", "foot", "fault"}


def _on_tags(config: Config) -> Iterator[str]:
    allowed = [*config.origins, "://".join(urlsplit(config.url)[:2])]
    needed = config.head.origins | config.foot.origins
    blocked = sorted(each for each in needed if not any(fnmatchcase(each, one) for one in allowed))
    if ANYWHERE in blocked:
        yield 'origins: advertisements by Google are blocked, as they may load from anywhere. Set origins = ["*"]'
    elif blocked:
        wanted = json.dumps([*config.origins, *blocked])
        yield f"origins: your HTML is blocked from reaching {', '.join(blocked)}. To allow that, set origins = {wanted}"
    for key, html in (("head", config.head), ("foot", config.foot)):
        yield from (
            f'{key}: the game has an element with id="{each}": rename yours' for each in sorted(html.ids & OUR_IDS)
        )


def _on_links(config: Config) -> Iterator[str]:
    top = urlsplit(config.url).path or "/"
    folders = [page.folder for page in pages_of(config)] + [page.folder for page in config.pages]
    there = {*config.files, "embed.html", "notices.txt"}
    there |= {form for folder in folders for form in (folder, folder.rstrip("/"), folder + "index.html")}
    example = f". A game's page is linked as in [text]({parent_of(config.games[0])}/)"
    for page in config.pages:
        for written, place in page.linked.items():
            if place.startswith(top):
                place = place.removeprefix(top)
                is_lost = place not in there and place.partition("/")[0] in config.languages
            elif place.startswith("/"):
                # It is another part of the owner's host, unless it is ours with the folder left out.
                is_lost = place != "/" and place[1:] in there
            else:
                is_lost = place not in there and (top == "/" or not place.startswith("../"))
            if is_lost:
                advice = "" if PurePosixPath(written).suffix else example
                yield f"pages: {page.folder} links to {written}, which is not in the site{advice}"


def remarks_on(config: Config) -> list[str]:
    remarks = [*config.remarks, *_on_tags(config), *_on_links(config)]
    if missing := missing_letters(config.name):
        remarks.append(f"name: the share pictures leave it out, as their font lacks {missing!r}")
    if "ads.txt" in config.files and urlsplit(config.url).path.strip("/"):
        remarks.append(f"files: ads.txt is read only at the top of a host, and this site is in a folder: {config.url}")
    return remarks
