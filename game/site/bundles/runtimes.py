"""The pinned runtimes, each in a folder that is named for its content."""

from __future__ import annotations

import hashlib
import json
import re
from pathlib import Path

from .. import Files, SiteError, node
from . import minify

PYSCRIPT = node.MODULES / "@pyscript/core"
MICROPYTHON = node.MODULES / "@micropython/micropython-webassembly-pyscript"
PYODIDE = node.MODULES / "pyodide"
_STRING = r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'"""
# Texts in PyScript's core that we never run, and what takes their place: its Python helpers, which boot.js skips;
# the source of its own workers; and its plug-ins, which it would fetch even when they are switched off.
UNUSED = {
    rf'\{{pyscript:\{{(?:"\w+\.py":(?:{_STRING}),?)+\}}\}}': "{}",
    rf'(?<="/\*@\*/"\+)(?:{_STRING})': '""',
    r'\{codemirror:\(\)=>.{0,400}?import\("\./py-terminal-\w+\.js"\)\}': "{}",
}
# MicroPython's loader is built with Emscripten's assertions. This one takes a fifth of Python's time.
SLOW_ASSERTION = {r',assert\(wasmTable\.get\(funcPtr\)==func,"[^"]+"\)': ""}
# The rest of that debugging build: checks of the browser's version, traps for names that are not exported or not
# ready yet, and settings that would be ignored. The names that lose their declarations are given to esbuild instead.
DEBUGGING = {
    r"(?s)!function\(\)\{function humanReadableVersionToPacked.*?\}\(\);(?=var )": "",
    r"\[[^\[\]]+\]\.forEach\(function\(sym\)\{unexportedRuntimeSymbol\(sym\)\}\);": "",
    r"\[[^\[\]]+\]\.forEach\(unexportedRuntimeSymbol\);": "",
    r"function assert\(condition,text\)\{[^}]+\}": "",
    r"function makeInvalidEarlyAccess\(name\)\{.*?`\)\}": "function makeInvalidEarlyAccess(){}",
    r"function ignoredModuleProp\(prop\)\{.*?`\)\}": "",
    r",ENVIRONMENT_IS_NODE=[^,]+,ENVIRONMENT_IS_SHELL=[^;]+(?=;)": "",
}
IN_A_BROWSER = {"ENVIRONMENT_IS_NODE": "false", "ENVIRONMENT_IS_SHELL": "false", "process": "undefined"}
# What Pyodide imports only when it unpacks an archive or reports an error.
IMPORTED_LATE = ("zipfile", "tempfile", "encodings.cp437", "encodings.ascii", "traceback", "pyodide._package_loader")


def digest(*contents: bytes) -> str:
    return hashlib.sha256(b"".join(contents)).hexdigest()[:10]


def in_folder(name: str, files: Files) -> tuple[str, Files]:
    folder = f"runtime/{name}-{digest(*(files[file] for file in sorted(files)))}/"
    return folder, {folder + file: content for file, content in files.items()}


def _patched(path: Path, patches: dict[str, str]) -> str:
    text = path.read_text("utf-8")
    for pattern, stand_in in patches.items():
        text, count = re.subn(pattern, stand_in, text)
        if count != 1:
            raise SiteError(f"{path.name} is not the release that site/bundles/runtimes.py patches")
    return text


def pyscript() -> tuple[str, Files]:
    """`page.js` adds boot.js's hook in the same task that starts PyScript, so that it cannot come too late."""
    files = {path.name: _patched(path, UNUSED).encode() for path in PYSCRIPT.glob("dist/core-*.js")}
    entry = b'import{hooks}from"./core.js";hooks.main.onReady.add(paciencia.pyscriptReady)'
    return in_folder("pyscript", files | {"core.js": (PYSCRIPT / "dist/core.js").read_bytes(), "page.js": entry})


def micropython() -> tuple[str, Files]:
    # Its check of versions would refuse Chrome for iPad, whose user agent names Safari 11. boot.js tests features.
    source = _patched(MICROPYTHON / "micropython.mjs", SLOW_ASSERTION | DEBUGGING)
    loader = minify.module(source, IN_A_BROWSER, dropped=["assert", "ignoredModuleProp"])
    wasm = (MICROPYTHON / "micropython.wasm").read_bytes()
    return in_folder("micropython", {"micropython.mjs": loader.encode(), "micropython.wasm": wasm})


def pyodide(imports: list[str] | None) -> tuple[str, Files]:
    """With a library that serves only `imports`, or the whole of it for None."""
    names = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
    files = {name: (PYODIDE / name).read_bytes() for name in names}
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    files["pyodide-lock.json"] = json.dumps(lock | {"packages": {}}).encode()
    if imports is not None:
        files |= node.made_by("bundles/stdlib.mjs", {"imports": sorted({*imports, *IMPORTED_LATE})})
    return in_folder("pyodide", files)
