"""Makes the site from a checkout. `publish` then adds what its owner chooses."""

from __future__ import annotations

import html
import json
import tomllib
from pathlib import PurePosixPath

from ..families import DEFAULT_GAME, KIND_OF
from ..words import LANGUAGES, Words
from . import CHECKOUT, STATIC, Files, art, bundles, checksum, filled, minify, node, notices, runtimes
from .contents import page_bundles, worker_modules
from .example import example_page
from .shrink import shrunk

STYLES = ("theme", "page", "table", "effects", "review", "dialogs")
ICONS = {
    "icon-192.png": (192, False),
    "icon-512.png": (512, False),
    "maskable-512.png": (512, True),
    "apple-180.png": (180, True),
}


def _static(name: str) -> str:
    return (STATIC / name).read_text("utf-8")


def _add(files: Files, name: str, content: bytes) -> str:
    """Under a name that changes with its content."""
    path = PurePosixPath(name)
    address = f"app/{path.stem}-{runtimes.digest(content)}{path.suffix}"
    files[address] = content
    return address


def _add_python(files: Files, as_bytecode: bool) -> str:
    """Returns the bundles' address, with `*` for a name. They share one digest, so the page needs no list of them."""
    packed = {name: bundles.for_page(members, as_bytecode) for name, members in page_bundles().items()}
    address = f"app/*-{runtimes.digest(*packed.values())}.txt"
    files |= {address.replace("*", name): content for name, content in packed.items()}
    return address


def _add_solver(files: Files) -> str:
    modules = worker_modules()
    folder, runtime = runtimes.pyodide(bundles.outside_imports(modules))
    files |= runtime
    archive = _add(files, "solver.zip", bundles.for_worker(modules))
    script = filled(_static("worker.js"), pyodide="../" + folder, bundle="../" + archive)
    return _add(files, "solver.js", script.encode())


def _add_pictures(files: Files) -> dict[str, str]:
    courts = {name[:2]: content for name, content in node.made_by("courts.mjs").items()}
    drawings = {name: art.icon(*shape) for name, shape in ICONS.items()} | {"share.png": art.share_picture(courts)}
    files |= {"icons/" + name: content for name, content in node.made_by("raster.mjs", drawings).items()}
    files["icons/icon.svg"] = art.icon(64, False).encode()
    return {card: _add(files, f"court-{card}.svg", content) for card, content in courts.items()}


def _styles(courts: dict[str, str]) -> str:
    sheets = "".join((CHECKOUT / "styles" / f"{name}.css").read_text("utf-8") for name in STYLES)
    return minify.styles(sheets + art.card_styles() + art.court_styles(courts))


def _manifest(words: Words) -> bytes:
    icons = [
        {
            "src": "icons/" + name,
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "maskable" if full else "any",
        }
        for name, (size, full) in ICONS.items()
        if not name.startswith("apple")
    ]
    return json.dumps(
        json.loads(_static("manifest.json")) | {"description": words("site.description"), "icons": icons}
    ).encode()


def _preloads(paths: list[str]) -> str:
    """Every script that start-up needs is named in the page, so that no request waits for another."""
    return "\n".join(f'<link rel="modulepreload" href="{path}">' for path in paths if path.endswith("js"))


def assemble(on_pyodide: bool = False, from_source: bool = False) -> Files:
    """`on_pyodide` runs the page itself on Pyodide and `from_source` without bytecode, for tests and benchmarks."""
    node.install()
    pyscript, files = runtimes.pyscript()
    folder, interpreter = runtimes.pyodide(None) if on_pyodide else runtimes.micropython()
    needed_first = [*sorted(interpreter, reverse=True), *sorted(files)]
    files |= interpreter
    python = _add_python(files, as_bytecode=not (on_pyodide or from_source))

    config = tomllib.loads((CHECKOUT / "pyscript.toml").read_text("utf-8"))
    config["interpreter"] = f"./{folder}{'pyodide.mjs' if on_pyodide else PurePosixPath(config['interpreter']).name}"
    config["files"] = {
        "./" + python.replace("*", PurePosixPath(source).stem): target for source, target in config["files"].items()
    }
    languages = [Words(language) for language in LANGUAGES]
    loading = {
        words.language: {key: words("boot." + key) for key in ("loading", "failed", "retry", "sandbox", "old_browser")}
        for words in languages
    }
    boot = minify.boot_script(_static("boot.js"))
    fetch_first = [*(path for path in needed_first if not path.endswith("js")), python.replace("*", "core")]
    worker = _add_solver(files)
    english = languages[0]
    files["index.html"] = filled(
        (CHECKOUT / "index.html").read_text("utf-8"),
        title=html.escape(english("site.title")),
        description=html.escape(english("site.description")),
        no_script="</p><p>".join(html.escape(words("boot.no_script")) for words in languages),
        site=json.dumps(
            {
                "bundles": python,
                "fetchFirst": fetch_first,
                "worker": worker,
                "texts": loading,
                "onPyodide": on_pyodide,
                "game": DEFAULT_GAME,
                "families": {game: kind.family for game, kind in KIND_OF.items()},
            },
            ensure_ascii=False,
        ),
        boot=boot,
        boot_hash=f"'{checksum(boot.encode())}'",
        preloads=_preloads(needed_first),
        pyscript=pyscript + "core.js",
        styles=_styles(_add_pictures(files)),
        script_type="py" if on_pyodide else "mpy",
        config=html.escape(json.dumps(config)),
        start=shrunk(_static("start.py")).strip(),
    ).encode()
    # For pages that were opened before this build was published.
    files["solver.json"] = json.dumps({"worker": worker}).encode()
    files["manifest.webmanifest"] = _manifest(english)
    files["embed.js"] = _static("embed.js").encode()
    files["embed.html"] = example_page(_add(files, "example.js", _static("example.js").encode())).encode()
    files["notices.txt"] = ("\ufeff" + notices.text()).encode()
    files["sw.js"] = _static("sw.js").encode()
    return files
