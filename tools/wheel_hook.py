"""Puts the assembled site in the wheel."""

from __future__ import annotations

import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)
        from game.site import SiteError, assemble

        try:
            files = assemble.assemble()
        except SiteError as error:
            sys.exit(f"paciencia: {error}")
        self.scratch = Path(tempfile.mkdtemp())
        for name, content in files.items():
            (self.scratch / name).parent.mkdir(parents=True, exist_ok=True)
            (self.scratch / name).write_bytes(content)
        build_data["force_include"][str(self.scratch)] = "paciencia/site/assembled"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self.scratch)
