"""What the build needs Node for: fetching the pinned packages, running our scripts, and keeping what they make."""

from __future__ import annotations

import hashlib
import json
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

from . import CHECKOUT, Files, SiteError

MODULES = CHECKOUT / "node_modules"
LOCK = CHECKOUT / "package-lock.json"
OLDEST_NODE = 20


def _run(tool: str, *arguments: str, given: str = "") -> str:
    path = shutil.which(tool)
    if not path:
        raise SiteError(f"building the site needs {tool}, which is not on PATH: install Node {OLDEST_NODE} or later")
    done = subprocess.run([path, *arguments], cwd=CHECKOUT, input=given, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise SiteError(f"`{tool} {arguments[0]}` failed: {' '.join(done.stderr.split())[-400:]}")
    return done.stdout


def install() -> None:
    stamp = MODULES / f".installed-{hashlib.sha256(LOCK.read_bytes()).hexdigest()}"
    if stamp.exists():
        return
    version = _run("node", "--version").strip()
    if int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
        raise SiteError(f"building the site needs Node {OLDEST_NODE} or later, not {version}")
    _run("npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund")
    stamp.touch()


def cache_of(key: bytes, make: Callable[[Path], object]) -> Path:
    """A folder of the files that `make` writes to the one that it is given. It runs only once for a key."""
    cache = MODULES / ".cache" / hashlib.sha256(key).hexdigest()
    if not cache.exists():
        cache.parent.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache.parent) as scratch:
            output = Path(scratch, "output")
            output.mkdir()
            make(output)
            try:
                output.rename(cache)
            except OSError:
                if not cache.exists():
                    raise
    return cache


def cached(key: bytes, make: Callable[[Path], object]) -> Files:
    return {file.name: file.read_bytes() for file in sorted(cache_of(key, make).iterdir())}


def made_by(script: str, given: object = None) -> Files:
    """The files that a script writes to the folder that it is given."""
    path, text = Path(__file__).parent / script, json.dumps(given)
    return cached(path.read_bytes() + text.encode(), lambda folder: _run("node", str(path), str(folder), given=text))
