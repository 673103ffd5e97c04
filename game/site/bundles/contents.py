"""Which files go in each of the page's bundles, and in the worker's."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from ...families import FLAGSHIPS, KINDS, PUZZLE_GAMES, load
from ...families.deal_tables import table_path
from ...play.lessons.course import lessons_path
from ...play.puzzles.puzzle import puzzles_path
from ...words import COMMON_FOLDERS, EARLY, LANGUAGES
from .. import PACKAGE
from ..config import Config
from .packing import closure, early_texts


def _existing(*paths: Path) -> set[Path]:
    return {path for path in paths if path.exists()}


def _families() -> list[Path]:
    return sorted({PACKAGE / "families" / kind.family for kind in KINDS})


def _page_modules(family: Path) -> set[Path]:
    return {path for path in family.rglob("*.py") if "solver" not in path.relative_to(family).parts}


def page_bundles() -> dict[str, set[Path]]:
    """By the names that `web/start/loader.py` and `web/look.py` ask for."""
    web = PACKAGE / "web"
    core = closure([web / "start/app.py"])
    bundles = {
        "core": core,
        "extras": closure([web / "start/extras.py", *web.glob("dialogs/*.py"), web / "rooms/games.py"]) - core,
    }
    bundles["embed"] = closure([web / "embed/host.py"]) - core
    bundles["boards"] = {*PACKAGE.glob("boards/*.py"), *PACKAGE.glob("families/*/formats.py")}
    modes = [*PACKAGE.glob("*/modes/*.py"), *web.glob("rooms/*.py")]
    bundles["modes"] = closure(modes) - core - bundles["extras"] - bundles["boards"]
    bundles["modes"] |= {Path(lessons_path(game)) for game in FLAGSHIPS}
    searches = {
        PACKAGE / "families" / kind.family / "solver/__init__.py"
        for kind in KINDS
        if load(kind.games[0]).solves_on_page
    }
    bundles["search"] = (
        closure([PACKAGE / "solving/worker.py", *searches]) - core - bundles["extras"] - bundles["boards"]
    )
    for folder in _families():
        code = closure([folder / "__init__.py"])
        bundles["family-" + folder.name] = code - core
        bundles["search"] -= code
        # What a family imports only when asked, such as its reasons, comes with the coach.
        bundles["extras"] |= _page_modules(folder) - code - bundles["boards"]
    for language in LANGUAGES:
        name, early = f"{language}.json", f"{EARLY}{language}.json"
        bundles[language] = {Path(folder, early) for folder in COMMON_FOLDERS if early_texts(Path(folder, name))}
        bundles |= {f"texts-{folder.name}-{language}": {folder / "texts" / early} for folder in _families()}
        whole = [path for folder in _families() for path in (folder / "texts" / name, folder / "pictures.json")]
        bundles["catalog-" + language] = _existing(*(Path(folder, name) for folder in COMMON_FOLDERS), *whole)
    bundles |= {"puzzles-" + game: _existing(Path(puzzles_path(game))) for game in PUZZLE_GAMES}
    return bundles | {"deals-" + game: _existing(Path(table_path(game))) for kind in KINDS for game in kind.games}


def is_wanted(bundle: str, config: Config) -> bool:
    group, _, rest = bundle.partition("-")
    family, _, language = rest.rpartition("-")
    wanted = {
        "family": rest in config.families,
        "deals": rest in config.games,
        "puzzles": rest in config.games,
        "catalog": rest in config.languages,
        "texts": family in config.families and language in config.languages,
    }
    return wanted.get(group, bundle in config.languages or bundle not in (*LANGUAGES, *config.texts))


@cache
def worker_modules(families: frozenset[str]) -> set[Path]:
    """The worker serves all of a site's families, so that changing games does not start it again."""
    folders = [folder for folder in _families() if folder.name in families]
    own = [path for folder in folders for path in _page_modules(folder)]
    solvers = [path for folder in folders for path in folder.glob("solver/__init__.py")]
    data = {path for folder in folders for path in folder.glob("solver/**/*.json")}
    return (
        closure(
            [
                PACKAGE / "solving/worker.py",
                *PACKAGE.glob("boards/*.py"),
                PACKAGE / "search/best_first.py",
                *own,
                *solvers,
            ]
        )
        | data
    )
