"""Makes Python small for the page: no annotations, `typing` (MicroPython has none), comments or spare spaces.

It works on positions and tokens instead of unparsing the tree: what `ast.unparse` writes depends on the
Python that runs the build, and MicroPython cannot read all of it. Every statement stays on its line, so
tracebacks point into the source.
"""

from __future__ import annotations

import ast
import io
import itertools
import tokenize
from collections.abc import Iterator

# From where, to where (both in bytes), and what to put there.
Cut = tuple[int, int, bytes]


def is_type_checking(node: ast.AST) -> bool:
    return isinstance(node, ast.If) and isinstance(node.test, ast.Name) and node.test.id == "TYPE_CHECKING"


def _is_for_readers(node: ast.AST) -> bool:
    return (
        is_type_checking(node)
        or (isinstance(node, ast.ImportFrom) and node.module in ("typing", "collections.abc", "__future__"))
        or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))
        or (isinstance(node, ast.AnnAssign) and node.value is None)
    )


def _names_a_type(node: ast.stmt) -> bool:
    """As `Search = Generator[...]` does, at the top of a module. Others import the name, so it must stay."""
    if not (isinstance(node, ast.Assign) and not node.col_offset and isinstance(node.targets[0], ast.Name)):
        return False
    name, value = node.targets[0].id, node.value
    is_variable = isinstance(value, ast.Call) and getattr(value.func, "id", "") == "TypeVar"
    return name[0].isupper() and not name.isupper() and (is_variable or isinstance(value, ast.Subscript))


def _cuts(source: bytes) -> Iterator[Cut]:
    lines = source.splitlines(keepends=True)
    starts = [0, 0, *itertools.accumulate(map(len, lines))]

    def span(node: ast.expr | ast.stmt) -> tuple[int, int]:
        return starts[node.lineno] + node.col_offset, starts[node.end_lineno or 0] + (node.end_col_offset or 0)

    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.If) and is_type_checking(node) and node.orelse:
            yield span(node.test)[0], span(node.body[-1])[1], b"0:pass"
        elif isinstance(node, ast.stmt) and _is_for_readers(node):
            yield *span(node), b"pass" if node.col_offset else b""
        elif isinstance(node, ast.Assign) and _names_a_type(node):
            yield *span(node.value), b"None"
        elif isinstance(node, ast.arg | ast.AnnAssign) and node.annotation:
            start, end = span(node.annotation)
            yield source.rindex(b":", 0, start), end, b""
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and node.returns:
            start, end = span(node.returns)
            yield source.rindex(b" ->", 0, start), end, b""


def _without_types(text: str) -> str:
    source, kept, reached = text.encode(), [], 0
    for start, end, replacement in sorted(_cuts(source), key=lambda cut: (cut[0], -cut[1])):
        if start >= reached:
            # A cut may lie inside a statement, which a bare line end would split.
            line_end = b"\\\n" if source[start : start + 1] in b": " else b"\n"
            kept += [source[reached:start], replacement, line_end * source.count(b"\n", start, end)]
            reached = end
    return b"".join([*kept, source[reached:]]).decode()


def _tokens(text: str) -> Iterator[tokenize.TokenInfo]:
    """With each f-string whole, as Python gave them before 3.12."""
    starts = [0, 0, *itertools.accumulate(map(len, io.StringIO(text)))]
    opened = []
    for token in tokenize.generate_tokens(io.StringIO(text).readline):
        kind = tokenize.tok_name[token.type]
        if kind == "FSTRING_START":
            opened.append(token.start)
        elif kind == "FSTRING_END":
            start = opened.pop()
            whole = text[starts[start[0]] + start[1] : starts[token.end[0]] + token.end[1]]
            token = token._replace(type=tokenize.STRING, string=whole, start=start)
        if not opened:
            yield token


def _needs_space(left: tokenize.TokenInfo, right: tokenize.TokenInfo) -> bool:
    if left.type == tokenize.NUMBER and right.string == ".":
        return True
    return tokenize.OP not in (left.type, right.type)


def _without_spaces(text: str) -> str:
    parts, depth, line = [], 0, 1
    previous = None
    for token in _tokens(text):
        if token.type in (tokenize.INDENT, tokenize.DEDENT):
            depth += 1 if token.type == tokenize.INDENT else -1
        elif token.type == tokenize.NEWLINE:
            previous = None
        elif token.type not in (tokenize.COMMENT, tokenize.NL, tokenize.ENDMARKER):
            if previous is None:
                parts.append("\n" * (token.start[0] - line) + " " * depth)
                line = token.start[0]
            elif _needs_space(previous, token):
                parts.append(" ")
            parts.append(token.string)
            line += token.string.count("\n")
            previous = token
    return "".join(parts) + "\n"


def shrunk(text: str) -> str:
    return _without_spaces(_without_types(text))
