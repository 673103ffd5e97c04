"""The page's one script: unpack the core bundle, then start the app."""

import io
import sys

import js

FOLDER, FILE = ((mode,) + (0,) * 9 for mode in (0x4000, 0x8000))
NO_SUCH_FILE = 2
# The file in which boot.js leaves a bundle.
HANDED_OVER = "/bundle"


class Memory:
    """A file system for MicroPython to mount. Its own goes through JavaScript, a few bytes at a time."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self.folders = {""}

    def write(self, path: str, content: bytes) -> None:
        self.files[path] = content
        while (path := path.rpartition("/")[0]) not in self.folders:
            self.folders.add(path)

    def mount(self, *_: object) -> None:
        pass

    chdir = mount

    def stat(self, path: str) -> tuple[int, ...]:
        """An import tries `name` as a folder, `name.py` as a file, then `name.mpy`.

        Raising is slow in WebAssembly, so the first two are turned down as being of the other kind.
        """
        if path in self.files or path + ".mpy" in self.files:
            return FILE
        if path in self.folders or path[:-2] + "mpy" in self.files:
            return FOLDER
        raise OSError(NO_SUCH_FILE)

    def open(self, path: str, _: str) -> io.BytesIO:
        if path not in self.files:
            raise OSError(NO_SUCH_FILE)
        return io.BytesIO(self.files[path])


def write_on_pyodide(path: str, content: bytes) -> None:
    file = __import__("pathlib").Path(path)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)
    __import__("importlib").invalidate_caches()


def unpack(bundle: str) -> bool:
    """Puts the files in a bundle where `import` and `open` will find them, if it has arrived."""
    size = js.paciencia.handOver(bundle, HANDED_OVER)
    if not size:
        return False
    with open(HANDED_OVER, "rb") as file:
        data = file.read(size)
    head = data.index(b"\n") + 1
    entries = [entry.split(":") for entry in data[:head].decode().split()[1:]]
    tail = head + sum([int(entry[1]) for entry in entries])
    for path, head_size, tail_size in entries:
        write(path, data[head : head + int(head_size)] + data[tail : tail + int(tail_size)])
        head, tail = head + int(head_size), tail + int(tail_size)
    return True


try:
    write = write_on_pyodide
    if sys.implementation.name == "micropython":
        memory = Memory()
        write = memory.write
        gc = __import__("gc")
        __import__("vfs").mount(memory, "/memory")
        # The built-in module, without the slow one that wraps it.
        __import__("uos").chdir("/memory")
        # Each place that lacks a module costs an import three failed look-ups.
        sys.path[:] = [".frozen", ""]
        # By default it collects garbage after nearly every event, which is a quarter of a move's cost.
        # The first collection is put off, so that start-up does not wait for it.
        gc.threshold(-1)
        js.setTimeout(lambda: gc.threshold(500_000), 100)
    if not unpack("core"):
        raise OSError("the core bundle did not arrive")
    from game.web.start.app import App

    app = App(unpack)
except Exception:
    js.paciencia.fail()
    raise
