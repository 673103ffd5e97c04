"""Releases, built from the repository's own history, as baselines."""

from __future__ import annotations

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.site import CHECKOUT, Files, node

# The last release.
COMMIT = "1a6d114"
CACHE = node.MODULES / ".cache"


@contextmanager
def checkout(commit: str = COMMIT) -> Iterator[Path]:
    CACHE.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
        archive = subprocess.run(["git", "archive", commit], cwd=CHECKOUT, check=True, stdout=subprocess.PIPE)
        subprocess.run(["tar", "-x"], cwd=scratch, input=archive.stdout, check=True)
        yield Path(scratch)


def site(commit: str = COMMIT) -> Files:
    """Built once, with that commit's own tools, and then kept."""
    kept = CACHE / f"released-{commit}"
    if not kept.exists():
        with checkout(commit) as scratch:
            subprocess.run([sys.executable, "-m", "game", "build"], cwd=scratch, check=True, stdout=subprocess.DEVNULL)
            (scratch / "dist").rename(kept)
    return {path.relative_to(kept).as_posix(): path.read_bytes() for path in kept.rglob("*") if path.is_file()}
