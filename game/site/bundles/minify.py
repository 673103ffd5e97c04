"""Styles and scripts, made small by esbuild and rewritten for the oldest browsers that run the game."""

from __future__ import annotations

from .. import node

# boot.js tests for these browsers by their features; docs/hosting.md says what sets each one.
OLDEST_BROWSERS = ["chrome104", "firefox98", "safari15.4", "ios15.4"]


def _minified(text: str, **options: object) -> str:
    return node.made_by("bundles/minify.mjs", {"text": text, "options": options})["minified"].decode()


def styles(text: str) -> str:
    """Also adds prefixes: without `-webkit-mask`, Chrome before 120 draws cards as solid blocks."""
    return _minified(text, loader="css", target=OLDEST_BROWSERS)


def module(text: str, constants: dict[str, str], dropped: list[str]) -> str:
    """`constants` gives JavaScript to put in place of global names. Calls to the `dropped` functions go."""
    return _minified(text, format="esm", define=constants, pure=dropped)


def boot_script(text: str) -> str:
    """In older syntax than the rest, because it has to tell an older browser that it is too old."""
    return _minified(text, format="iife", target="es2017", supported={"dynamic-import": True})
