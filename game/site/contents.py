"""Which files go in each of the page's bundles, and in the worker's."""

from __future__ import annotations

from pathlib import Path

from ..families import KINDS
from ..families.deal_tables import table_path
from ..words import LANGUAGES
from . import PACKAGE
from .bundles import closure


def _existing(*paths: Path) -> set[Path]:
    return {path for path in paths if path.exists()}


def _families() -> list[Path]:
    return sorted({PACKAGE / "families" / kind.family for kind in KINDS})


def page_bundles() -> dict[str, set[Path]]:
    """By the names that `web/loader.py` and `web/look.py` ask for."""
    web = PACKAGE / "web"
    core = closure([web / "app.py", web / "host.py"])
    bundles = {"core": core, "extras": closure([web / "extras.py", *web.glob("dialogs/*.py")]) - core}
    for folder in _families():
        code = closure(path for path in folder.glob("*.py") if path.name != "solver.py")
        bundles["family-" + folder.name] = (code - core) | _existing(folder / "pictures.json")
    for language in LANGUAGES:
        texts = {folder: folder / "texts" / f"{language}.json" for folder in _families()}
        bundles[language] = {PACKAGE / "words" / f"{language}.json"}
        bundles |= {f"texts-{folder.name}-{language}": {path} for folder, path in texts.items()}
        bundles["catalog-" + language] = _existing(*texts.values(), *(folder / "pictures.json" for folder in texts))
    return bundles | {"deals-" + game: _existing(Path(table_path(game))) for kind in KINDS for game in kind.games}


def worker_modules() -> set[Path]:
    """The worker serves every family, so that changing games does not start it again."""
    own = [path for folder in _families() for path in folder.glob("*.py")]
    solvers = [path for folder in _families() for path in folder.glob("solver/__init__.py")]
    return closure([PACKAGE / "play/worker.py", *own, *solvers])
