"""Removes what only people and the type checker read, since MicroPython has no `typing` to import.

It cuts the source by position instead of unparsing the tree: what `ast.unparse` writes depends on
the Python that runs the build, and MicroPython cannot read all of it. Line numbers are kept.
"""

from __future__ import annotations

import ast
import io
import itertools
import re
import tokenize
from collections.abc import Iterator

# From where, to where (both in bytes), and what to put there.
Cut = tuple[int, int, bytes]


def is_type_checking(node: ast.AST) -> bool:
    return isinstance(node, ast.If) and isinstance(node.test, ast.Name) and node.test.id == "TYPE_CHECKING"


def _is_for_readers(node: ast.AST) -> bool:
    return (
        is_type_checking(node)
        or (isinstance(node, ast.ImportFrom) and node.module in ("typing", "__future__"))
        or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))
        or (isinstance(node, ast.AnnAssign) and node.value is None)
    )


def _cuts(source: bytes) -> Iterator[Cut]:
    lines = source.splitlines(keepends=True)
    starts = [0, 0, *itertools.accumulate(map(len, lines))]

    def span(node: ast.expr | ast.stmt) -> tuple[int, int]:
        return starts[node.lineno] + node.col_offset, starts[node.end_lineno or 0] + (node.end_col_offset or 0)

    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.stmt) and _is_for_readers(node):
            yield *span(node), b"pass" if node.col_offset else b""
        elif isinstance(node, ast.arg | ast.AnnAssign) and node.annotation:
            start, end = span(node.annotation)
            yield source.rindex(b":", 0, start), end, b""
        elif isinstance(node, ast.FunctionDef) and node.returns:
            start, end = span(node.returns)
            yield source.rindex(b" ->", 0, start), end, b""
    for token in tokenize.tokenize(io.BytesIO(source).readline):
        if token.type == tokenize.COMMENT:
            end = starts[token.start[0]] + len(lines[token.start[0] - 1].rstrip(b"\r\n"))
            yield end - len(token.string.encode()), end, b""


def shrunk(text: str) -> str:
    source, kept, reached = text.encode(), [], 0
    for start, end, replacement in sorted(_cuts(source), key=lambda cut: (cut[0], -cut[1])):
        if start >= reached:
            kept += [source[reached:start], replacement, b"\n" * source.count(b"\n", start, end)]
            reached = end
    code = b"".join([*kept, source[reached:]]).decode()
    return re.sub(r"(?m)^(?:    )+", lambda indent: " " * (len(indent[0]) // 4), code)
