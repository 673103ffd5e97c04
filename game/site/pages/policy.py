"""A page's Content-Security-Policy."""

from __future__ import annotations

from .. import checksum
from ..config import Config


def policy(config: Config, scripts: list[str], runs_python: bool) -> str:
    """`scripts` are ours, which the page has inline. It allows no other origin than those that the owner lists."""
    sources = ["'self'", *config.origins]
    if config.runs_own_code:
        # An owner's code writes more code as it runs, and a single hash would switch 'unsafe-inline' off.
        code, made_here = ["unsafe-inline", "unsafe-eval"], ["data:", "blob:"]
    else:
        code, made_here = ["unsafe-eval"] * runs_python + [checksum(script.encode()) for script in scripts], []
    directives = {
        "default-src": sources + made_here,
        "script-src": sources + made_here + [f"'{each}'" for each in code],
        "worker-src": ["'self'", "blob:"],
        "style-src": [*sources, *made_here, "'unsafe-inline'"],
        "img-src": sources + (made_here or ["data:"]),
        "object-src": ["'none'"],
        "base-uri": ["'none'"],
        "form-action": [*sources, "mailto:"] if config.has_tags else ["'none'"],
    }
    return "; ".join(" ".join([name, *allowed]) for name, allowed in directives.items())
