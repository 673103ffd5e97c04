"""Makes from a checkout all that needs Node or a compiler. `publish` then adds what the site's owner chooses."""

from __future__ import annotations

import json
import tomllib
from pathlib import PurePosixPath

from . import CHECKOUT, PARTS, STATIC, Files, filled, node, notices
from .bundles import minify, packing, reader, runtimes
from .bundles.contents import page_bundles, worker_modules
from .bundles.shrink import shrunk
from .config import Config
from .pictures import art, share

STYLES = ("theme", "page", "table", "site")
# These come with the code that uses them, after play has begun.
LATE_STYLES = ("effects", "review", "dialogs", "study", "chips", "strip", "marks", "rooms", "side", "screenshot")


def _static(name: str) -> str:
    return (STATIC / name).read_text("utf-8")


def _sheets(*names: str) -> str:
    return "".join((CHECKOUT / "styles" / f"{name}.css").read_text("utf-8") for name in names)


def add_versioned(files: Files, name: str, content: bytes) -> str:
    """Under a name that changes with its content."""
    path = PurePosixPath(name)
    address = f"app/{path.stem}-{runtimes.digest(content)}{path.suffix}"
    files[address] = content
    return address


def _add_solver_runtime(files: Files) -> None:
    folder, runtime = runtimes.pyodide(packing.outside_imports(worker_modules(Config().families)))
    files |= runtime
    files[PARTS + "worker.js"] = filled(_static("worker.js"), pyodide="../" + folder).encode()
    numpy, runtime = reader.runtime(Config().families)
    files |= runtime
    files[PARTS + "reader.js"] = filled(_static("reader.js"), pyodide="../" + folder, numpy="../" + numpy).encode()


def _add_pictures(files: Files) -> dict[str, str]:
    courts = {name[:2]: content for name, content in node.made_by("pictures/courts.mjs").items()}
    files |= share.tables(courts)
    return {card: add_versioned(files, f"court-{card}.svg", content) for card, content in courts.items()}


def assemble(on_pyodide: bool = False, from_source: bool = False) -> Files:
    """`on_pyodide` runs the page itself on Pyodide and `from_source` without bytecode, for tests and benchmarks."""
    node.install()
    pyscript, files = runtimes.pyscript()
    folder, interpreter = runtimes.pyodide(None) if on_pyodide else runtimes.micropython()
    needed_first = [*sorted(interpreter, reverse=True), *sorted(files)]
    files |= interpreter
    as_bytecode = not (on_pyodide or from_source)
    bundles = {name: packing.for_page(members, as_bytecode) for name, members in page_bundles().items()}
    bundles["extras"]["extras.css"] = minify.styles(_sheets(*LATE_STYLES)).encode()
    bundles["modes"]["picture.js"] = _static("picture.js").encode()
    files |= {PARTS + "bundles/" + name: packing.packed(members) for name, members in bundles.items()}
    _add_solver_runtime(files)

    config = tomllib.loads((CHECKOUT / "pyscript.toml").read_text("utf-8"))
    config["interpreter"] = f"./{folder}{'pyodide.mjs' if on_pyodide else PurePosixPath(config['interpreter']).name}"
    scripts = {name: minify.boot_script(_static(name + ".js")) for name in ("boot", "early", "own", "lost", "back")}
    built = {
        "pyscript": config,
        "pyscript_core": pyscript + "page.js",
        "on_pyodide": on_pyodide,
        "preloads": [path for path in needed_first if path.endswith("js")],
        "fetch_first": [path for path in needed_first if not path.endswith("js")],
        "scripts": scripts,
        "start": shrunk(_static("start.py")).strip(),
        "styles": minify.styles(_sheets(*STYLES) + art.card_styles()),
        "guide_styles": minify.styles(_sheets("guide")),
        "owner_styles": minify.styles(_sheets("owner")),
        "article_styles": minify.styles(_sheets("theme", "owner", "article")),
        "courts": _add_pictures(files),
    }
    files[PARTS + "built.json"] = json.dumps(built).encode()
    files[PARTS + "index.html"] = (CHECKOUT / "index.html").read_text("utf-8").encode()
    files[PARTS + "example.js"] = _static("example.js").encode()
    files["manifest.webmanifest"] = _static("manifest.json").encode()
    files["embed.js"] = _static("embed.js").encode()
    files["notices.txt"] = ("\ufeff" + notices.text()).encode()
    files["sw.js"] = _static("sw.js").encode()
    return files
