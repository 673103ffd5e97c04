"""What the build does to Python on its way to the page."""

import ast
import json
import sys

import pytest

from game.site import CHECKOUT, PACKAGE, SiteError, node
from game.site.bundles import bytecode, packing, runtimes, shrink


def statements(source):
    tree = ast.parse(source)
    return ast.dump(tree), [each.lineno for each in ast.walk(tree) if isinstance(each, ast.stmt)]


def test_removing_spaces_changes_no_module_and_moves_no_statement():
    for path in PACKAGE.rglob("*.py"):
        source = path.read_text("utf-8")
        assert statements(shrink._without_spaces(source)) == statements(source), path


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ('a = f"{b  + 1:>{c}} ñ"  if 1 .real else ""  "x"\n', 'a=f"{b  + 1:>{c}} ñ" if 1 .real else "" "x"\n'),
        ('def f():\n    return """a\n    b"""\n', 'def f():\n return """a\n    b"""\n'),
        ("a: dict[\n    int, int\n] = {}\nb = 1\n", "a={}\n\n\nb=1\n"),
        ("async def f() -> tuple[\n    int\n]:\n    pass\n", "async def f():\n\n\n pass\n"),
        ("if TYPE_CHECKING:\n    import a\nelse:\n    a = 1\n", "if 0:pass\n\nelse:\n a=1\n"),
    ],
)
def test_shrinking(source, expected):
    assert shrink.shrunk(source) == expected


def test_the_compiler_is_that_of_the_pages_interpreter():
    interpreter = json.loads((CHECKOUT / "package.json").read_text())["dependencies"][
        runtimes.MICROPYTHON.relative_to(node.MODULES).as_posix()
    ]
    assert bytecode.VERSION.split(".")[:3] == interpreter.partition("-")[0].split(".")
    for name in ("requirements-dev.txt", "pyproject.toml"):
        assert "mpy-cross==" + bytecode.VERSION in (CHECKOUT / name).read_text()


def test_what_cannot_be_bundled_is_named():
    with pytest.raises(SiteError, match=r"cannot compile game/a\.py.*line 2"):
        packing.prepared({"game/a.py": "a = 1\nb = [*a]\n"}, as_bytecode=True)


def test_a_bundle_holds_any_bytes_and_no_line_end():
    files = {"a.mpy": b"M\6\0\x1f\1\0\4ab\0" + bytes(range(256)) + b"\xfdn\xfd0", "empty.py": b""}
    bundle = packing.packed(files)
    assert (packing.unpacked(bundle), len(bundle.splitlines())) == (files, 1)


def test_without_the_compiler_the_page_gets_source_and_the_user_is_told(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(sys, "path", [])
    monkeypatch.setattr(bytecode, "FETCHED", tmp_path / "compiler")
    monkeypatch.setattr(bytecode, "compiler", bytecode.compiler.__wrapped__)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    assert packing.prepared({"game/a.py": "a = 1\n"}, as_bytecode=True) == {"game/a.py": b"a=1\n"}
    assert "mpy-cross" in capsys.readouterr().err


def test_the_lock_file_names_no_registry():
    packages = json.loads(node.LOCK.read_text())["packages"]
    assert [name for name, package in packages.items() if "resolved" in package] == []


def test_no_bundle_has_a_line_end_for_an_ftp_client_to_rewrite(site):
    packed = {path: content for path, content in site.items() if path.startswith("app/") and path.endswith(".txt")}
    assert packed and [path for path, content in packed.items() if b"\n" in content or b"\r" in content] == []
