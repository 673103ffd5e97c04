"""The page's one script: unpack the core bundle, then start the app."""

import os
import sys

import js

ON_MICROPYTHON = sys.implementation.name == "micropython"
folders = {""}


def make_folder(path: str) -> None:
    if path not in folders:
        make_folder(path.rpartition("/")[0])
        os.mkdir(path)
        folders.add(path)


def write(path: str, content: bytes) -> None:
    make_folder(path.rpartition("/")[0])
    with open(path, "wb") as file:
        file.write(content)


def unpack(bundle: str) -> None:
    """Puts the files in a bundle where `import` and `open` will find them."""
    with open(bundle, "rb") as file:
        # Given no size, MicroPython reads a few bytes at a time.
        data = file.read(os.stat(bundle)[6])
    data = data.replace(b"\xfdn", b"\n").replace(b"\xfdr", b"\r").replace(b"\xfd0", b"\xfd")
    if not data.startswith(b"paciencia"):
        raise ValueError("not a bundle")
    start = data.index(b"\n") + 1
    for entry in data[:start].decode().split()[1:]:
        path, size = entry.split(":")
        write(path, data[start : start + int(size)])
        start += int(size)
    if not ON_MICROPYTHON:
        __import__("importlib").invalidate_caches()


try:
    if ON_MICROPYTHON:
        # Each place that lacks a module costs an import three failed look-ups.
        sys.path[:] = [".frozen", ""]
        # By default it collects garbage after nearly every event, which is a quarter of a move's cost.
        __import__("gc").threshold(500_000)
    unpack("core.txt")
    from game.web.start.app import App

    app = App(unpack)
except Exception:
    js.paciencia.fail()
    raise
