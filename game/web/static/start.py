"""The page's one script: unpack the core bundle, then start the app."""

import json
import os
import sys

import js


def unpack(text: str) -> None:
    """Writes a bundle's files where `import` will find them."""
    bundle = json.loads(text)
    for folder in bundle["folders"]:
        try:
            os.mkdir(folder)
        except OSError:
            pass
    for path, source in bundle["files"].items():
        with open(path, "w") as file:
            file.write(source)
    if "importlib" in sys.modules:
        sys.modules["importlib"].invalidate_caches()


try:
    with open("core.json") as core:
        unpack(core.read())
    from game.web.app import App

    app = App(unpack)
except Exception:
    js.paciencia.fail()
    raise
