"""The page's one script: unpack the core bundle, then start the app."""

import io
import os
import sys

import js

ON_MICROPYTHON = sys.implementation.name == "micropython"
FOLDER, FILE, NO_SUCH_FILE = 0x4000, 0x8000, 2


class Bytecode:
    """A file system for MicroPython to import bytecode from. The browser's emulated one is much slower."""

    def __init__(self) -> None:
        self.files: dict[str, str] = {}

    def mount(self, *_: object) -> None:
        sys.path.insert(0, "/bundles")

    def stat(self, path: str) -> tuple[int, ...]:
        if path not in self.files and path + "/__init__.mpy" not in self.files:
            raise OSError(NO_SUCH_FILE)
        return (FILE if path in self.files else FOLDER,) + (0,) * 9

    def open(self, path: str, _: str) -> io.BytesIO:
        # Plain `binascii` is a slow rewrite in Python.
        return io.BytesIO(__import__("ubinascii").a2b_base64(self.files[path]))


def unpack(text: str) -> None:
    """Puts a bundle's files where `import` will find them."""
    mark, *files = text.split("\f")
    if mark != "paciencia":
        raise ValueError("not a bundle")
    for entry in files:
        path, _, source = entry.partition("\n")
        if ON_MICROPYTHON:
            bytecode.files["/" + path] = source
        else:
            os.makedirs(os.path.dirname(path), exist_ok=True)
            with open(path, "w") as file:
                file.write(source)
    if not ON_MICROPYTHON:
        __import__("importlib").invalidate_caches()


try:
    bytecode = Bytecode()
    if ON_MICROPYTHON:
        __import__("vfs").mount(bytecode, "/bundles")
        # By default it collects garbage after nearly every event, which is a quarter of a move's cost.
        __import__("gc").threshold(500_000)
    with open("core.txt", "rb") as core:
        # Given no size, MicroPython reads a few bytes at a time.
        unpack(str(core.read(os.stat("core.txt")[6]), "utf-8"))
    from game.web.app import App

    app = App(unpack)
except Exception:
    js.paciencia.fail()
    raise
