"""Keeps our styles off an owner's elements. `@scope` would, but needs Chrome 118."""

from __future__ import annotations

from typing import Any

import tinycss2

OURS = "html,body,[data-ours],[data-ours] *"
GROUPS = ("media", "supports", "container", "layer")
# esbuild writes these with one colon.
PSEUDO_ELEMENTS = (":", "before", "after", "first-line", "first-letter")


def _selector(tokens: list[Any]) -> str:
    """`:where` adds no specificity, so the same rules win as before. It must go before a pseudo-element."""
    if any(token.type == "hash" for token in tokens):
        return str(tinycss2.serialize(tokens))
    pairs = enumerate(zip(tokens, tokens[1:]))
    end = next((at for at, (one, two) in pairs if one == ":" and two.serialize() in PSEUDO_ELEMENTS), len(tokens))
    return f"{tinycss2.serialize(tokens[:end])}:where({OURS}){tinycss2.serialize(tokens[end:])}"


def _rule(rule: Any) -> str:
    if rule.type == "qualified-rule":
        commas = [at for at, token in enumerate(rule.prelude) if token == ","]
        spans = zip([-1, *commas], [*commas, len(rule.prelude)])
        selectors = ",".join(_selector(rule.prelude[start + 1 : end]) for start, end in spans)
        return f"{selectors}{{{tinycss2.serialize(rule.content)}}}"
    if rule.type == "at-rule" and rule.lower_at_keyword in GROUPS and rule.content:
        return f"@{rule.at_keyword}{tinycss2.serialize(rule.prelude)}{{{scoped(rule.content)}}}"
    return str(rule.serialize())


def scoped(styles: str | list[Any]) -> str:
    """Takes minified CSS. A selector that names an id is ours already."""
    return "".join(map(_rule, tinycss2.parse_rule_list(styles)))
