"""Finishes a site with its owner's choices and its offline list, and writes it out."""

from __future__ import annotations

import html
import json
from pathlib import Path
from urllib.parse import urlsplit

from . import CHECKOUT, PACKAGE, Files, SiteError, checksum, filled
from .assemble import assemble
from .runtimes import digest

# A wheel carries the assembled site here, so that its users need no Node.
CARRIED = PACKAGE / "site" / "assembled"
# In the output folder: the files that the last build wrote, with their checksums.
RECEIPT = ".paciencia-files.json"
NOT_NEEDED_OFFLINE = ("sw.js", "solver.json", "icons/share.png")


def unfinished_site() -> Files:
    if CARRIED.is_dir():
        return {
            path.relative_to(CARRIED).as_posix(): path.read_bytes() for path in CARRIED.rglob("*") if path.is_file()
        }
    if not (CHECKOUT / "package-lock.json").exists():
        raise SiteError("this copy of paciencia has neither a built site nor its sources: install it again")
    return assemble()


def _checked(address: str, option: str, schemes: tuple[str, ...]) -> str:
    address = address.strip()
    try:
        parts = urlsplit(address)
        sound = parts.scheme in schemes and bool(parts.path if parts.scheme == "mailto" else parts.netloc)
    except ValueError:
        sound = False
    if address and not sound:
        raise SiteError(
            f"{option} takes an address that starts with {' or '.join(s + ':' for s in schemes)}, not {address!r}"
        )
    return html.escape(address)


def finished(site: Files, feedback: str = "", address: str = "") -> Files:
    feedback = _checked(feedback, "--feedback", ("https", "http", "mailto"))
    address = _checked(address, "--url", ("https", "http"))
    files = dict(sorted(site.items()))
    build = digest(*files.values(), feedback.encode(), address.encode())
    for page in ("index.html", "embed.html"):
        folder = address and address.removesuffix("index.html").rstrip("/") + "/"
        files[page] = filled(files[page].decode(), build=build, address=folder, feedback=feedback).encode()
    stored = {path: checksum(content) for path, content in files.items() if path not in NOT_NEEDED_OFFLINE}
    solver = {path: stored[path] for path in stored if path.startswith(("app/solver-", "runtime/pyodide-"))}
    game = {path: stored[path] for path in stored if path not in solver}
    script = filled(files["sw.js"].decode(), build=build, game_files=json.dumps(game), solver_files=json.dumps(solver))
    return files | {"sw.js": script.encode(), ".nojekyll": b""}


def _written_before(folder: Path) -> list[Path]:
    """Only files inside the folder that are still exactly as a build left them."""
    try:
        receipt = dict(json.loads((folder / RECEIPT).read_bytes()))
    except (OSError, ValueError, TypeError):
        return []
    return [
        folder / name
        for name, recorded in receipt.items()
        if (folder / name).resolve().is_relative_to(folder.resolve())
        and (folder / name).is_file()
        and checksum((folder / name).read_bytes()) == recorded
    ]


def write(files: Files, folder: Path) -> None:
    """Replaces an earlier build. It neither deletes nor overwrites a file that a build did not write."""
    try:
        ours = _written_before(folder)
        for name, content in files.items():
            path = folder / name
            if path.exists() and path not in ours and (path.is_dir() or path.read_bytes() != content):
                raise SiteError(f"{path} was not written by a build: move it away, or choose another folder")
        for path in ours:
            path.unlink()
            if path.parent != folder and not any(path.parent.iterdir()):
                path.parent.rmdir()
        folder.mkdir(parents=True, exist_ok=True)
        (folder / RECEIPT).write_text(json.dumps({name: checksum(content) for name, content in files.items()}))
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
    except OSError as error:
        raise SiteError(f"cannot write the site to {folder}: {error.strerror}") from None
