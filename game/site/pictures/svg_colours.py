"""Rewrites an SVG's variables and newer colours as plain ones, because resvg paints those black."""

from __future__ import annotations

import re
from typing import Any
from xml.etree import ElementTree

import tinycss2
from coloraide import Color

SPACES = ("oklch", "oklab", "lch", "lab", "hwb", "color", "rgb", "rgba", "hsl", "hsla")
FUNCTION = re.compile(rf"\b({'|'.join(SPACES)}|var|light-dark|color-mix)\(", re.IGNORECASE)
VARIABLE = re.compile(r"(--[\w-]+)\s*:([^;}!]*)")
Variables = dict[str, str]


def _arguments(function: Any) -> list[list[Any]]:
    parts: list[list[Any]] = [[]]
    for token in function.arguments:
        if token == ",":
            parts.append([])
        else:
            parts[-1].append(token)
    return parts


def _mixed(space: str, *parts: str) -> Color:
    found = [re.search(r"([\d.]+)%", part) for part in parts]
    first, second = [float(share[1]) / 100 if share else None for share in found]
    first = first if first is not None else 0.5 if second is None else 1 - second
    second = second if second is not None else 1 - first
    one, other = [Color(re.sub(r"[\d.]+%", "", part).strip()) for part in parts]
    return one.mix(other, second / (first + second), space=space.split()[1])


def _token(token: Any, variables: Variables) -> str:
    if token.type == "{} block":
        return "{" + _plain(token.content, variables) + "}"
    if token.type != "function":
        return str(token.serialize())
    name = token.lower_name
    parts = [_plain(part, variables).strip() for part in _arguments(token)]
    if name == "var":
        # Without itself, so that a loop ends.
        others = {other: value for other, value in variables.items() if other != parts[0]}
        return _text(variables[parts[0]], others).strip() if parts[0] in variables else ",".join(parts[1:])
    if name == "light-dark":
        return parts[0]
    written = f"{token.name}({','.join(parts)})"
    if name not in (*SPACES, "color-mix"):
        return written
    try:
        colour = _mixed(*parts) if name == "color-mix" else Color(written)
    except (ValueError, IndexError, ZeroDivisionError):
        raise ValueError(f"its colour {written} cannot be drawn: write it like #1c7a4b") from None
    return colour.convert("srgb").to_string(hex=True, fit="clip")


def _plain(tokens: list[Any], variables: Variables) -> str:
    return "".join(_token(token, variables) for token in tokens)


def _text(css: str, variables: Variables) -> str:
    return _plain(tinycss2.parse_component_value_list(css), variables) if FUNCTION.search(css) else css


def _rewrite(element: ElementTree.Element, variables: Variables) -> None:
    variables = variables | dict(VARIABLE.findall(element.get("style", "")))
    for name, value in element.items():
        if name in ("style", "fill", "stroke") or name.endswith("color") or "var(" in value:
            element.set(name, _text(value, variables))
    if element.tag.endswith("style"):
        element.text = _text(element.text or "", variables)
    for child in element:
        _rewrite(child, variables)


def with_plain_colours(svg: str) -> str:
    """A style sheet's variables count everywhere, except those under `@media`. Raises ValueError or SyntaxError."""
    if not FUNCTION.search(svg):
        return svg
    root = ElementTree.fromstring(svg)
    rules = tinycss2.parse_stylesheet("".join(sheet.text or "" for sheet in root.iterfind(".//{*}style")))
    declared = ";".join(tinycss2.serialize(rule.content) for rule in rules if rule.type == "qualified-rule")
    _rewrite(root, dict(VARIABLE.findall(declared)))
    return ElementTree.tostring(root, "unicode")
