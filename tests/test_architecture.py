"""Imports point one way."""

import ast

import pytest

from game.site import PACKAGE, bundles
from game.site.shrink import shrunk

# Each layer may import its own names and those of the layers before it.
LAYERS = [
    {"text", "words", "cards", "table", "search", "families"},
    {"errors"},
    {"rules"},
    {"layout", "advice", "deals", "solver"},
    {"hooks", "catalog", "gestures", "focus"},
    {"notation", "session"},
    {"links", "deal_formats", "knowledge"},
    {"records"},
    {"dealer"},
    {"web", "site"},
    {"cli", "__main__", "__init__"},
]
LEVEL = {name: level for level, names in enumerate(LAYERS) for name in names}
MODULES = sorted(PACKAGE.rglob("*.py"))


def part(path):
    return path.relative_to(PACKAGE).parts[0].removesuffix(".py")


def test_imports_go_down_the_layers_and_only_web_touches_the_browser():
    for path in MODULES:
        for imported in bundles.imports_of(path):
            if isinstance(imported, str):
                assert (
                    not imported.startswith(("js", "pyodide", "game")) or imported == "json" or part(path) == "web"
                ), path
            elif imported != bundles.ROOT_INIT and part(imported) != part(path):
                assert LEVEL[part(imported)] <= LEVEL[part(path)], (path, imported)
                assert part(imported) != "web", path


def test_the_page_never_imports_the_solver():
    page = [path for path in (PACKAGE / "web").rglob("*.py") if path.name not in ("worker.py", "start.py")]
    assert "solver" not in {part(path) for path in bundles.closure(page)}


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (
            'def f(a: "é" = 1, *b: int) -> dict[str, int]:\n    """Doc."""\n    c: int = 2  # ñ\n',
            "def f(a=1, *b):\n pass\n c = 2",
        ),
        ('if TYPE_CHECKING:\n    import x\nclass A:\n    b: int\nc = "# kept"\n', 'class A: pass\nc = "# kept"'),
    ],
)
def test_shrinking_keeps_the_meaning(source, expected):
    assert ast.dump(ast.parse(shrunk(source))) == ast.dump(ast.parse(expected))
