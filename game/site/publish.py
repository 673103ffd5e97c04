"""Finishes a site with its owner's choices, its pages and its offline list, and writes it out."""

from __future__ import annotations

import json
from pathlib import Path

from . import CHECKOUT, PACKAGE, PARTS, Files, SiteError, checksum, filled
from .assemble import add_versioned, assemble
from .bundles import packing
from .bundles.contents import is_wanted, worker_modules
from .bundles.runtimes import digest
from .config import Config
from .pages import game_pages
from .pages.example import example_page
from .pages.page_words import PageWords
from .pictures import art, drawn

# A wheel carries the assembled site here, so that its users need no Node.
CARRIED = PACKAGE / "site" / "assembled"
# In the output folder: the files that the last build wrote, with their checksums.
RECEIPT = ".paciencia-files.json"
NOT_NEEDED_OFFLINE = ("sw.js", "solver.json", "sitemap.xml", "icons/share")
BUILD_TAG = b'name="paciencia-build" content="%s"'


def unfinished_site() -> Files:
    if CARRIED.is_dir():
        return {
            path.relative_to(CARRIED).as_posix(): path.read_bytes() for path in CARRIED.rglob("*") if path.is_file()
        }
    if not (CHECKOUT / "package-lock.json").exists():
        raise SiteError("this copy of paciencia has neither a built site nor its sources: install it again")
    return assemble()


def _add_python(files: Files, site: Files, config: Config) -> str:
    """Returns the bundles' address, with `*` for a name. They share one digest, so the page needs no list of them."""
    folder = PARTS + "bundles/"
    every = {path.removeprefix(folder): site[path] for path in sorted(site) if path.startswith(folder)}
    packed = {
        name: packing.of_families(content, config.families) if name.startswith("catalog-") else content
        for name, content in every.items()
        if is_wanted(name, config)
    }
    address = f"app/*-{digest(*packed.values())}.txt"
    files |= {address.replace("*", name): content for name, content in packed.items()}
    return address


def _add_solver(files: Files, site: Files, config: Config) -> str:
    archive = add_versioned(files, "solver.zip", packing.for_worker(worker_modules(config.families)))
    return add_versioned(
        files, "solver.js", filled(site[PARTS + "worker.js"].decode(), bundle="../" + archive).encode()
    )


def _manifest(template: bytes, config: Config) -> bytes:
    icons = [
        {
            "src": "icons/" + name,
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "maskable" if full else "any",
        }
        for name, (size, full) in drawn.ICONS.items()
        if not name.startswith("apple")
    ]
    if config.logo and not config.logo.bitmap:
        icons.insert(0, {"src": "icons/icon.svg", "sizes": "any", "type": "image/svg+xml", "purpose": "any"})
    words = PageWords(config.languages[0])
    chosen = {
        "name": config.name,
        "short_name": config.name,
        "lang": words("format.locale"),
        "description": words.description(config.has_proved_deals),
        "background_color": config.colour or art.FELT,
        "theme_color": config.colour or game_pages.THEME_COLOUR,
        "icons": icons,
    }
    return json.dumps(json.loads(template) | chosen, ensure_ascii=False).encode()


def _pooled(pages: Files) -> bytes:
    """Pages differ in few of their lines, so the offline copy holds each line once. sw.js joins them again."""
    lines: dict[str, int] = {}
    numbered = {
        path: [lines.setdefault(line, len(lines)) for line in page.decode().split("\n")] for path, page in pages.items()
    }
    return json.dumps({"lines": list(lines), "pages": numbered}, ensure_ascii=False, separators=(",", ":")).encode()


def _with_service_worker(files: Files, config: Config) -> Files:
    build = digest(*(files[path] for path in sorted(files)))
    for path in files:
        if path.endswith(".html"):
            files[path] = files[path].replace(BUILD_TAG % b"", BUILD_TAG % build.encode(), 1)
    inner = {path: files[path] for path in sorted(files) if path.endswith("/index.html")}
    pool = add_versioned(files, "pages.json", _pooled(inner))
    stored = {
        path: checksum(files[path])
        for path in sorted(files)
        if path not in inner and not path.startswith(NOT_NEEDED_OFFLINE)
    }
    solver = {path: stored[path] for path in stored if path.startswith(("app/solver-", "runtime/pyodide-"))}
    script = filled(
        files["sw.js"].decode(),
        build=build,
        game_files=json.dumps({path: stored[path] for path in stored if path not in solver}),
        solver_files=json.dumps(solver),
        games=json.dumps(config.games),
        pool=pool,
        pooled=json.dumps(list(inner)),
    )
    return files | {"sw.js": script.encode()}


def finished(site: Files, config: Config | None = None) -> Files:
    config = config or Config()
    files = {path: content for path, content in site.items() if not path.startswith(PARTS)}
    logo = config.logo and add_versioned(files, "logo" + config.logo.suffix, config.logo.for_page)
    addresses = game_pages.Addresses(_add_python(files, site, config), _add_solver(files, site, config), logo or "")
    # For pages that were opened before this build was published.
    files["solver.json"] = json.dumps({"worker": addresses.worker, "bundles": addresses.bundles}).encode()
    files |= drawn.icons(site, config) | drawn.share_pictures(site, config)
    files |= game_pages.every_page(site, config, addresses)
    files["manifest.webmanifest"] = _manifest(site["manifest.webmanifest"], config)
    files["embed.html"] = example_page(site["embed.html"].decode(), config).encode()
    files["embed.js"] = filled(site["embed.js"].decode(), name=json.dumps(config.name)).encode()
    return _with_service_worker(files, config) | {".nojekyll": b""}


def _written_before(folder: Path) -> list[Path]:
    """Only files inside the folder that are still exactly as a build left them."""
    try:
        receipt = dict(json.loads((folder / RECEIPT).read_bytes()))
    except (OSError, ValueError, TypeError):
        return []
    return [
        folder / name
        for name, recorded in receipt.items()
        if (folder / name).resolve().is_relative_to(folder.resolve())
        and (folder / name).is_file()
        and checksum((folder / name).read_bytes()) == recorded
    ]


def write(files: Files, folder: Path) -> None:
    """Replaces an earlier build. It neither deletes nor overwrites a file that a build did not write."""
    try:
        ours = _written_before(folder)
        for name, content in files.items():
            path = folder / name
            if path.exists() and path not in ours and (path.is_dir() or path.read_bytes() != content):
                raise SiteError(f"{path} was not written by a build: move it away, or choose another folder")
        for path in ours:
            path.unlink()
            for parent in path.relative_to(folder).parents[:-1]:
                if not any((folder / parent).iterdir()):
                    (folder / parent).rmdir()
        folder.mkdir(parents=True, exist_ok=True)
        (folder / RECEIPT).write_text(json.dumps({name: checksum(content) for name, content in files.items()}))
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
    except OSError as error:
        raise SiteError(f"cannot write the site to {folder}: {error.strerror}") from None
