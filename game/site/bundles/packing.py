"""Packs the Python that the browser runs, following imports so that it gets only what it uses."""

from __future__ import annotations

import ast
import io
import json
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from ...words import EARLY
from .. import PACKAGE
from . import bytecode
from .shrink import is_type_checking, shrunk

# The package's own __init__ imports the solver, which the page has no use for.
ROOT_INIT = PACKAGE / "__init__.py"
# The groups of texts that only the coach and the dialogs use. They come with those, after play has begun.
LATE_TEXTS = {"about", "backup", "best", "choose", "help", "hint", "keys", "menu", "outcome", "reason"}
LATE_TEXTS |= {"room", "learn", "today", "mark", "sign"}
LATE_TEXTS |= {"review", "setting", "share", "stats", "step", "unfinished", "welcome", "finding", "house"}
LATE_TEXTS |= {"achievement", "back", "boot", "games", "language", "offer", "offline", "praise", "settings", "tab"}
LATE_TEXTS |= {"course", "lesson", "starter", "place", "puzzle", "study", "theme", "win", "why", "idea", "strip"}
# And so do the single texts whose keys start with these.
LATE_KEYS = (
    "error.board_",
    "error.import_",
    "error.solvitaire_",
    "error.not_a_",
    "error.no_table",
    "error.picture_",
    "error.needs_every_card",
    "error.no_move_to_judge",
    "error.unknown_card",
    "error.for_the_solver",
    "error.position_and_deal",
    "error.shootme_",
    "daily.about",
    "daily.streak",
    "error.reviewing",
    "notice.won_before",
    "notice.update",
    *("do." + action for action in ("backup", "calendar", "export", "history", "import", "reset_", "restore_")),
    *("do." + action for action in ("review_", "settings", "share", "solver", "statistics", "unfinished", "watch")),
    "rescue.found",
    "do.show_move",
    "do.lesson",
    "do.coached_move",
    "error.lesson",
    "rescue.none_found",
    "rescue.probably",
)


def imports_of(path: Path) -> Iterator[Path | str]:
    """What a module imports as it loads: our own modules as files, and others by name."""
    for statement in ast.parse(path.read_bytes()).body:
        for found in [] if is_type_checking(statement) else [statement]:
            if isinstance(found, ast.Import):
                yield from (alias.name for alias in found.names)
            elif isinstance(found, ast.ImportFrom) and not found.level:
                yield found.module or ""
            elif isinstance(found, ast.ImportFrom):
                base = path.parents[found.level - 1].joinpath(*(found.module or "").split("."))
                for target in (base, *(base / alias.name for alias in found.names)):
                    yield from (file for file in (target / "__init__.py", target.with_suffix(".py")) if file.is_file())


def closure(entries: Iterable[Path]) -> set[Path]:
    found = {ROOT_INIT}
    waiting = list(entries)
    while waiting:
        path = waiting.pop()
        if path not in found:
            found.add(path)
            waiting += [folder / "__init__.py" for folder in path.parents if folder.is_relative_to(PACKAGE)]
            waiting += [each for each in imports_of(path) if isinstance(each, Path)]
    return found


def outside_imports(modules: set[Path]) -> list[str]:
    code = [path for path in modules - {ROOT_INIT} if path.suffix == ".py"]
    return sorted({each for path in code for each in imports_of(path) if isinstance(each, str)})


def is_late(key: str) -> bool:
    return key.partition(".")[0] in LATE_TEXTS or key.startswith(LATE_KEYS)


def early_texts(path: Path) -> dict[str, str]:
    return {key: text for key, text in json.loads(path.read_bytes()).items() if not is_late(key)}


def _source(path: Path) -> str:
    if not path.name.startswith(EARLY):
        return "" if path == ROOT_INIT else path.read_text("utf-8")
    return json.dumps(early_texts(path.with_name(path.name.removeprefix(EARLY))))


def _sources(modules: set[Path]) -> dict[str, str]:
    return {
        "game/" + path.relative_to(PACKAGE).as_posix(): _source(path) for path in sorted(modules, key=Path.as_posix)
    }


def _part(name: str, text: str, as_bytecode: bool) -> tuple[str, bytes]:
    if name.endswith(".json"):
        text = json.dumps(json.loads(text), ensure_ascii=False, separators=(",", ":"))
    elif name.endswith(".py"):
        text = shrunk(text)
        if as_bytecode and (program := bytecode.compiler()):
            return name.removesuffix(".py") + ".mpy", bytecode.compiled(program, name, text)
    return name, text.encode()


def prepared(files: dict[str, str], as_bytecode: bool) -> dict[str, bytes]:
    return dict(_part(name, text, as_bytecode) for name, text in files.items())


def packed(files: dict[str, bytes]) -> bytes:
    """For the page: one line of names and sizes, and then the contents. A zip would cost a 72 KB decoder.

    The modules' tables of names all come before their code, since together they compress better.
    Line ends are escaped, because an FTP client rewrites those of a `.txt` file, and under another name many hosts
    would not compress it. The word at each end tells a whole bundle from an error page or half an upload.
    """
    cuts = {name: bytecode.names_end(content) if name.endswith(".mpy") else 0 for name, content in files.items()}
    heads, tails = [files[name][: cuts[name]] for name in files], [files[name][cuts[name] :] for name in files]
    index = " ".join(
        ["paciencia", *(f"{name}:{len(head)}:{len(tail)}" for name, head, tail in zip(files, heads, tails))]
    )
    whole = b"".join([index.encode(), b"\n", *heads, *tails, b"paciencia"])
    return whole.replace(b"\xfd", b"\xfd0").replace(b"\r", b"\xfdr").replace(b"\n", b"\xfdn")


def unpacked(bundle: bytes) -> dict[str, bytes]:
    stream = io.BytesIO(bundle.replace(b"\xfdn", b"\n").replace(b"\xfdr", b"\r").replace(b"\xfd0", b"\xfd"))
    sizes = [entry.split(":") for entry in stream.readline().decode().split()[1:]]
    heads = {name: stream.read(int(size)) for name, size, _ in sizes}
    return {name: heads[name] + stream.read(int(size)) for name, _, size in sizes}


def of_families(catalog: bytes, families: frozenset[str]) -> bytes:
    """A packed bundle of texts, with only those of some families."""
    folders = ("game/words/", *(f"game/families/{family}/" for family in families))
    return packed({name: content for name, content in unpacked(catalog).items() if name.startswith(folders)})


def for_page(files: set[Path], as_bytecode: bool) -> dict[str, bytes]:
    """Modules, and any text files that they open."""
    return prepared(_sources(files), as_bytecode)


def for_worker(modules: set[Path], data: Iterable[Path] = ()) -> bytes:
    """`data` are files that are not text."""
    archive = io.BytesIO()
    binary = {"game/" + path.relative_to(PACKAGE).as_posix(): path.read_bytes() for path in data}
    with zipfile.ZipFile(archive, "w") as opened:
        for name, content in ({name: text.encode() for name, text in _sources(modules).items()} | binary).items():
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3
            opened.writestr(entry, content)
    return archive.getvalue()
