"""Imports point one way, wherever in a file they stand, and a family stays in its folder."""

import ast
import doctest
import graphlib
import re
from collections import Counter

import game
from game.families import KINDS
from game.site import PACKAGE
from game.site.bundles import contents

ENGINE = {"words", "cards"}
MAY_IMPORT = {
    "words": set(),
    "cards": {"words"},
    "table": ENGINE,
    "search": ENGINE,
    "records": ENGINE,
    "boards": ENGINE | {"table"},
    "families": ENGINE | {"table", "search", "boards"},
    "advice": ENGINE | {"families"},
    "screenshots": ENGINE | {"boards", "families"},
    "play": ENGINE | {"advice", "boards", "table", "families", "records"},
    "solving": ENGINE | {"advice", "boards", "search", "families"},
    "api": ENGINE | {"advice", "boards", "search", "families", "play", "screenshots", "solving"},
    "web": ENGINE | {"advice", "solving", "boards", "table", "families", "records", "play"},
    "site": ENGINE | {"advice", "table", "search", "families", "records", "play", "solving"},
    "cli": ENGINE | {"api", "search", "families", "play", "solving", "site"},
    "__init__": ENGINE | {"api", "families", "solving"},
    "__main__": {"cli"},
}
MODULES = sorted(PACKAGE.rglob("*.py"))
FOLDERS = {PACKAGE / "families" / kind.family for kind in KINDS}


def part(path):
    return path.relative_to(PACKAGE).parts[0].removesuffix(".py")


def family(path):
    return next((folder for folder in FOLDERS if path.is_relative_to(folder)), None)


def imports(path):
    """Our own modules as files, and others by name. Those in functions and those for types count too."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module
        elif isinstance(node, ast.ImportFrom):
            base = path.parents[node.level - 1].joinpath(*(node.module or "").split("."))
            for alias in node.names:
                places = (base / f"{alias.name}.py", base / alias.name / "__init__.py", base.with_suffix(".py"))
                yield next((place for place in places if place.is_file()), base / "__init__.py")


def test_imports_go_down_the_layers_and_only_web_touches_the_browser():
    for path in MODULES:
        for imported in imports(path):
            if isinstance(imported, str):
                assert imported.partition(".")[0] not in ("js", "jsffi", "pyodide", "game") or part(path) == "web", path
            else:
                assert part(imported) in MAY_IMPORT[part(path)] | {part(path)}, (path, imported)
                assert family(imported) in (None, family(path)), (path, imported)


def test_web_has_no_import_circle_and_no_part_is_handed_the_app():
    graph = {
        path: {each for each in imports(path) if not isinstance(each, str)} for path in MODULES if part(path) == "web"
    }
    graphlib.TopologicalSorter(graph).prepare()
    assert [path for path, imported in graph.items() if PACKAGE / "web/start/app.py" in imported] == []


def test_nothing_outside_the_families_names_a_game():
    # Pyramid is also the name of a shape.
    names = re.compile("|".join(kind.name for kind in KINDS if kind.name != "pyramid") + '|"pyramid', re.IGNORECASE)
    for path in MODULES:
        if not family(path) and path != PACKAGE / "families/__init__.py":
            code = re.sub(r'(?s)""".*?"""|# [^\n]*|"freecells?": CELLS', "", path.read_text())
            assert not names.search(code), path


def test_a_visit_gets_no_solver_and_only_its_own_family():
    for name, paths in contents.page_bundles().items():
        searches = [path for path in paths if part(path) in ("search", "solving") or "solver" in path.parts]
        assert bool(searches) == (name == "search")
        if name in ("core", "extras"):
            assert [path for path in paths if family(path) and (name == "core" or path.stem == "rules")] == []


def test_the_public_names():
    assert doctest.testmod(game) == (0, 5)
    assert set(game.__all__) >= {"GAME_IDS", "IllegalMoveError", "InputError", "NotationError", "deal", "solve"}
    assert game.GAME_IDS[:4] == ("escalator", "escalator-wrap", "klondike-3", "klondike-1")


def test_no_file_is_long_and_no_folder_crowded():
    assert [path for path in MODULES if len(path.read_text().splitlines()) > 400] == []
    assert max(Counter(path.parent for path in MODULES).values()) <= 16
