"""Compiles modules for the page with mpy-cross, the compiler of the page's own MicroPython release."""

from __future__ import annotations

import subprocess
import sys
import tempfile
from contextlib import suppress
from functools import cache
from importlib import metadata
from pathlib import Path

from .. import SiteError, node

VERSION = "1.29.0.post2"
FETCHED = node.MODULES / ".cache" / f"mpy-cross-{VERSION}"


def _installed() -> Path | None:
    for package in metadata.distributions(name="mpy-cross", path=[*sys.path, str(FETCHED)]):
        program = Path(str(package.locate_file("mpy_cross/mpy-cross" + ".exe" * (sys.platform == "win32"))))
        if package.version == VERSION and program.is_file():
            return program
    return None


def _fetch() -> None:
    """Beside the Node packages, so that the user's Python is left as it was."""
    FETCHED.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=FETCHED.parent) as scratch:
        target = Path(scratch, "package")
        options = ["--only-binary=:all:", "--no-deps", "--retries=1", f"--target={target}"]
        subprocess.run([sys.executable, "-m", "pip", "install", *options, f"mpy-cross=={VERSION}"], capture_output=True)
        # pip failed, or another build got there first.
        with suppress(OSError):
            target.rename(FETCHED)


@cache
def compiler() -> Path | None:
    """None where it cannot be had, as on a Python with no pip. The page then gets source."""
    if not _installed():
        _fetch()
    if not (program := _installed()):
        print(
            f"paciencia: pip could not fetch mpy-cross {VERSION}, so this site will start a little more slowly",
            file=sys.stderr,
        )
    return program


def compiled(program: Path, name: str, source: str) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "module.py")
        path.write_bytes(source.encode())
        # -O3 leaves out line numbers, which mean nothing once the source is shrunk.
        done = subprocess.run([program, "-O3", "-s", Path(name).stem, path], capture_output=True, encoding="utf-8")
        if done.returncode:
            raise SiteError(
                f"MicroPython cannot compile {name}: {' '.join(done.stderr.replace(str(path), name).split())}"
            )
        return path.with_suffix(".mpy").read_bytes()


def names_end(module: bytes) -> int:
    """Where the table of names ends that a compiled module starts with."""
    at = 4

    def number() -> int:
        nonlocal at
        value, at = module[at], at + 1
        while module[at - 1] & 0x80:
            value, at = (value & ~0x80) << 7 | module[at], at + 1
        return value

    names, _ = number(), number()
    for _ in range(names):
        # An odd number stands for a built-in name. An even one is twice the length of a name, which a zero ends.
        size = number()
        at += 0 if size & 1 else size // 2 + 1
    return at
