"""The page's one script: unpack the core bundle, then start the app."""

import os
import sys

import js


def unpack(text: str) -> None:
    """Writes a bundle's files where `import` will find them."""
    mark, folders, *files = text.split("\f")
    if mark != "paciencia":
        raise ValueError("not a bundle")
    for folder in folders.split():
        try:
            os.mkdir(folder)
        except OSError:
            pass
    for entry in files:
        path, _, source = entry.partition("\n")
        with open(path, "w") as file:
            file.write(source)
    if "importlib" in sys.modules:
        sys.modules["importlib"].invalidate_caches()


try:
    with open("core.txt", "rb") as core:
        # Given no size, MicroPython reads a few bytes at a time.
        unpack(str(core.read(os.stat("core.txt")[6]), "utf-8"))
    from game.web.app import App

    app = App(unpack)
except Exception:
    js.paciencia.fail()
    raise
