"""Releases, built from the repository's own history, as baselines."""

from __future__ import annotations

import subprocess
import sys
import tempfile
from pathlib import Path

from game.site import CHECKOUT, Files, node

# The last release.
COMMIT = "1a6d114"


def site(commit: str = COMMIT) -> Files:
    """Built once, with that commit's own tools, and then kept."""
    kept = node.MODULES / ".cache" / f"released-{commit}"
    if not kept.exists():
        kept.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=kept.parent) as scratch:
            archive = subprocess.run(["git", "archive", commit], cwd=CHECKOUT, check=True, stdout=subprocess.PIPE)
            subprocess.run(["tar", "-x"], cwd=scratch, input=archive.stdout, check=True)
            subprocess.run([sys.executable, "-m", "game", "build"], cwd=scratch, check=True, stdout=subprocess.DEVNULL)
            Path(scratch, "dist").rename(kept)
    return {path.relative_to(kept).as_posix(): path.read_bytes() for path in kept.rglob("*") if path.is_file()}
