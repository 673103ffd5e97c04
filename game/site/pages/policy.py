"""A page's Content-Security-Policy."""

from __future__ import annotations

from .. import checksum
from ..config import Config


def policy(config: Config, scripts: list[str], runs_python: bool) -> str:
    """`scripts` are ours, which the page has inline. It allows no other origin than those that the owner lists."""
    own = (config.head, config.foot)
    hashes = [checksum(script.encode()) for script in scripts] + [each for html in own for each in html.hashes]
    keywords = ["unsafe-eval"] * runs_python + ["unsafe-hashes"] * any(html.has_handlers for html in own)
    sources = ["'self'", *config.origins]
    directives = {
        "default-src": sources,
        "script-src": sources + [f"'{each}'" for each in keywords + hashes],
        "worker-src": ["'self'", "blob:"],
        "style-src": [*sources, "'unsafe-inline'"],
        "img-src": [*sources, "data:"],
        "object-src": ["'none'"],
        "base-uri": ["'none'"],
        "form-action": list(config.origins) or ["'none'"],
    }
    return "; ".join(" ".join([name, *allowed]) for name, allowed in directives.items())
