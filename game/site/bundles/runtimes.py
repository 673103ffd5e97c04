"""The pinned runtimes, each in a folder that is named for its content."""

from __future__ import annotations

import hashlib
import json
import re

from .. import Files, SiteError, node
from . import minify

PYSCRIPT = node.MODULES / "@pyscript/core"
MICROPYTHON = node.MODULES / "@micropython/micropython-webassembly-pyscript"
PYODIDE = node.MODULES / "pyodide"
# PyScript calls its error plug-in to switch it off.
NEEDED = ("core.js", "core-*.js", "error-*.js")
PLUGINS = ("deprecations-manager", "donkey", "py-editor", "py-game", "py-terminal")
_STRING = r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'"""
# Two texts in PyScript's core that we never run, and what takes their place: its Python helpers, which boot.js
# skips, and the source of its own workers. They are nearly half of its size.
UNUSED = {
    rf'\{{pyscript:\{{(?:"\w+\.py":(?:{_STRING}),?)+\}}\}}': "{}",
    rf'(?<="/\*@\*/"\+)(?:{_STRING})': '""',
}
# What Pyodide imports only when it unpacks an archive or reports an error.
IMPORTED_LATE = ("zipfile", "tempfile", "encodings.cp437", "encodings.ascii", "traceback", "pyodide._package_loader")


def digest(*contents: bytes) -> str:
    return hashlib.sha256(b"".join(contents)).hexdigest()[:10]


def _in_folder(name: str, files: Files) -> tuple[str, Files]:
    folder = f"runtime/{name}-{digest(*(files[file] for file in sorted(files)))}/"
    return folder, {folder + file: content for file, content in files.items()}


def _without_unused(core: bytes) -> bytes:
    text = core.decode()
    for pattern, stand_in in UNUSED.items():
        text, count = re.subn(pattern, stand_in, text)
        if count != 1:
            raise SiteError("this release of PyScript is not the one that UNUSED in site/bundles/runtimes.py describes")
    return text.encode()


def pyscript() -> tuple[str, Files]:
    """PyScript fetches and runs its plug-ins even when they are switched off, so they are shipped empty."""
    files = {path.name: path.read_bytes() for name in NEEDED for path in PYSCRIPT.glob("dist/" + name)}
    files |= {name: _without_unused(content) for name, content in files.items() if name.startswith("core-")}
    files |= {path.name: b"" for plugin in PLUGINS for path in PYSCRIPT.glob(f"dist/{plugin}-*.js")}
    return _in_folder("pyscript", files)


def micropython() -> tuple[str, Files]:
    # The loader refuses Chrome for iPad, whose user agent names Safari 11. boot.js tests features instead.
    loader = minify.module((MICROPYTHON / "micropython.mjs").read_text("utf-8"), {"navigator.userAgent": '""'})
    wasm = (MICROPYTHON / "micropython.wasm").read_bytes()
    return _in_folder("micropython", {"micropython.mjs": loader.encode(), "micropython.wasm": wasm})


def pyodide(imports: list[str] | None) -> tuple[str, Files]:
    """With a library that serves only `imports`, or the whole of it for None."""
    names = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
    files = {name: (PYODIDE / name).read_bytes() for name in names}
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    files["pyodide-lock.json"] = json.dumps(lock | {"packages": {}}).encode()
    if imports is not None:
        files |= node.made_by("bundles/stdlib.mjs", sorted({*imports, *IMPORTED_LATE}))
    return _in_folder("pyodide", files)
