"""Writes a site to a folder."""

from __future__ import annotations

import json
from pathlib import Path

from . import Files, SiteError, checksum

# In the folder: the files that the last build wrote, with their checksums.
RECEIPT = ".paciencia-files.json"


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
            for parent in path.relative_to(folder).parents[:-1]:
                if not any((folder / parent).iterdir()):
                    (folder / parent).rmdir()
        folder.mkdir(parents=True, exist_ok=True)
        (folder / RECEIPT).write_text(json.dumps({name: checksum(content) for name, content in files.items()}))
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
    except OSError as error:
        raise SiteError(f"cannot write the site to {folder}: {error.strerror}") from None
