"""Finishes a site with its owner's choices, its pages and its offline list."""

from __future__ import annotations

import json
from urllib.parse import quote

from . import CHECKOUT, PACKAGE, PARTS, Files, SiteError, checksum, filled
from .assemble import add_versioned, assemble
from .bundles import packing, reader
from .bundles.contents import is_wanted, worker_modules
from .bundles.runtimes import digest
from .config import Config
from .pages import game_pages
from .pages.page_words import PageWords
from .pictures import art, icons, share
from .scoping import scoped
from .texts.bundled import with_own_texts

# A wheel carries the assembled site here, so that its users need no Node.
CARRIED = PACKAGE / "site" / "assembled"
NOT_NEEDED_OFFLINE = ("sw.js", "solver.json", "sitemap.xml", "404.html", "icons/share")
BUILD_TAG = b'name="paciencia-build" content="%s"'


def unfinished_site() -> Files:
    if CARRIED.is_dir():
        return {
            path.relative_to(CARRIED).as_posix(): path.read_bytes() for path in CARRIED.rglob("*") if path.is_file()
        }
    if not (CHECKOUT / "package-lock.json").exists():
        raise SiteError("this copy of paciencia has neither a built site nor its sources: install it again")
    return assemble()


def _add_python(files: Files, site: Files, config: Config, reader_worker: str) -> str:
    """Returns the bundles' address, with `*` for a name. They share one digest, so the page needs no list of them."""
    folder = PARTS + "bundles/"
    every = {path.removeprefix(folder): site[path] for path in sorted(site) if path.startswith(folder)}
    modes = packing.unpacked(every["modes"])
    script = filled(modes["picture.js"].decode(), reader=reader_worker)
    every["modes"] = packing.packed(modes | {"picture.js": script.encode()})
    if config.has_tags:
        extras = packing.unpacked(every["extras"])
        every["extras"] = packing.packed(extras | {"extras.css": scoped(extras["extras.css"].decode()).encode()})
    packed = {
        name: packing.of_families(content, config.families) if name.startswith("catalog-") else content
        for name, content in with_own_texts(every, config.texts).items()
        if is_wanted(name, config)
    }
    address = f"app/*-{digest(*packed.values())}.txt"
    files |= {address.replace("*", name): content for name, content in packed.items()}
    return address


def _add_workers(files: Files, site: Files, config: Config) -> list[str]:
    """Returns the solver's address and the reader's."""
    archives = {
        "bundle": "../" + add_versioned(files, "solver.zip", packing.for_worker(worker_modules(config.families))),
        "reader": "../" + add_versioned(files, "reader.zip", reader.archive(config.families)),
    }
    return [
        add_versioned(files, name, filled(site[PARTS + part].decode(), **archives).encode())
        for name, part in (("solver.js", "worker.js"), ("reader.js", "reader.js"))
    ]


def _manifest(template: bytes, config: Config) -> bytes:
    words = PageWords(config.languages[0], config)
    chosen = {
        "name": config.name,
        "short_name": config.name,
        "lang": words("format.locale"),
        "description": words.description(),
        "background_color": config.colour or art.FELT,
        "theme_color": config.colour or game_pages.THEME_COLOUR,
        "icons": icons.in_manifest(),
    }
    return json.dumps(json.loads(template) | chosen, ensure_ascii=False).encode()


def _pooled(pages: Files) -> bytes:
    """Pages differ in few of their lines, so the offline copy holds each line once. sw.js joins them again."""
    lines: dict[str, int] = {}
    numbered = {
        quote(path): [lines.setdefault(line, len(lines)) for line in page.decode().split("\n")]
        for path, page in pages.items()
    }
    return json.dumps({"lines": list(lines), "pages": numbered}, ensure_ascii=False, separators=(",", ":")).encode()


def _with_service_worker(files: Files, config: Config) -> Files:
    build = digest(*(files[path] for path in sorted(files)))
    for path in files:
        if path.endswith(".html"):
            files[path] = files[path].replace(BUILD_TAG % b"", BUILD_TAG % build.encode(), 1)
    inner = {path: files[path] for path in sorted(files) if path.endswith("/index.html")}
    pool = add_versioned(files, "pages.json", _pooled(inner))
    articles = [article.folder + "index.html" for article in config.pages]
    attached = {path for article in config.pages for path in article.attached}
    stored = {
        path: checksum(files[path])
        for path in sorted(files)
        if path not in inner and path not in attached and not path.startswith(NOT_NEEDED_OFFLINE)
    }
    solver = {path: stored[path] for path in stored if path.startswith(("app/solver-", "runtime/pyodide-"))}
    reading = {path: stored[path] for path in stored if path.startswith(("app/reader-", "runtime/numpy-"))}
    script = filled(
        files["sw.js"].decode(),
        build=build,
        game_files=json.dumps({path: stored[path] for path in stored if path not in solver | reading}),
        reader_files=json.dumps(reading),
        solver_files=json.dumps(solver),
        games=json.dumps(config.games),
        pool=pool,
        pooled=json.dumps([quote(path) for path in inner if path not in articles]),
        articles=json.dumps(list(map(quote, articles))),
    )
    return files | {"sw.js": script.encode()}


def finished(site: Files, config: Config | None = None) -> Files:
    config = config or Config()
    files = {path: content for path, content in site.items() if not path.startswith(PARTS)}
    solver_worker, reader_worker = _add_workers(files, site, config)
    addresses = game_pages.Addresses(
        bundles=_add_python(files, site, config, reader_worker),
        worker=solver_worker,
        logo=add_versioned(files, *config.logo.for_page) if config.logo else "",
        example=add_versioned(files, "example.js", site[PARTS + "example.js"]),
    )
    # For pages that were opened before this build was published.
    files["solver.json"] = json.dumps({"worker": addresses.worker, "bundles": addresses.bundles}).encode()
    files |= icons.icons(config) | share.pictures(site, config)
    files |= game_pages.every_page(site, config, addresses)
    files["manifest.webmanifest"] = _manifest(site["manifest.webmanifest"], config)
    files["embed.js"] = filled(site["embed.js"].decode(), name=json.dumps(config.name)).encode()
    files = _with_service_worker(files, config) | {".nojekyll": b""}
    if taken := sorted(config.files.keys() & files.keys()):
        raise SiteError(f"files: {taken[0]} is the address of one of the site's own files: rename it")
    return files | config.files
