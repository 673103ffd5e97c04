"""The third-party notices that the site carries."""

from __future__ import annotations

import json

from . import CHECKOUT, node
from .bundles import reader

SHIPPED = (
    (
        "@pyscript/core",
        "PyScript, without its Python helpers, its workers and most plug-ins",
        "https://github.com/pyscript/pyscript",
    ),
    (
        "@micropython/micropython-webassembly-pyscript",
        "MicroPython, copyright Damien P. George and others",
        "https://github.com/micropython/micropython",
    ),
    (
        "pyodide",
        "Pyodide, with CPython (PSF-2.0, https://docs.python.org/3/license.html) and a trimmed, compiled library",
        "https://github.com/pyodide/pyodide",
    ),
    ("@letele/playing-cards", "Court pictures by Adrian Kennard, cropped and recoloured", "https://www.me.uk/cards/"),
)
FONT = (
    "The share pictures are lettered in Roboto, copyright Google: Apache-2.0 (https://spdx.org/licenses/Apache-2.0)\n"
    "Source: https://github.com/googlefonts/roboto"
)
NUMPY = (
    f"NumPy {reader.NUMPY_VERSION}, trimmed and compiled: BSD-3-Clause, and the licences below\n"
    "Source: https://github.com/numpy/numpy"
)


def _bundled_with(name: str, found: set[str]) -> set[str]:
    if name not in found and (node.MODULES / name).is_dir():
        found.add(name)
        for dependency in json.loads((node.MODULES / name / "package.json").read_bytes()).get("dependencies", {}):
            _bundled_with(dependency, found)
    return found


def _credit(name: str) -> str:
    package = json.loads((node.MODULES / name / "package.json").read_bytes())
    licence = package.get("license", "")
    return f"{name} {package['version']}: {licence} (https://spdx.org/licenses/{licence.replace('APACHE', 'Apache')})"


def text() -> str:
    parts = [
        "Paciencia\n\n" + (CHECKOUT / "LICENSE").read_text("utf-8"),
        "This site includes the following work by others.",
    ]
    parts += [f"{about}\n{_credit(name)}\nSource: {source}" for name, about, source in SHIPPED]
    parts += [FONT]
    licences: dict[str, list[str]] = {}
    for name in sorted(_bundled_with("@pyscript/core", {"@letele/playing-cards"})):
        files = sorted(path for path in (node.MODULES / name).iterdir() if path.name.upper().startswith("LICENSE"))
        licences.setdefault(files[0].read_text("utf-8").strip() if files else "", []).append(_credit(name))
    parts += ["\n".join(credits) + "\n\n" + licence for licence, credits in licences.items()]
    parts += [f"{NUMPY}\n\n{reader.numpy_licences()}"]
    return ("\n\n" + "-" * 72 + "\n\n").join(part.strip() for part in parts) + "\n"
