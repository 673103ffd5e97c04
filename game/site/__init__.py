"""Building and serving the static site. A site is held as a dict from path to content."""

from __future__ import annotations

import base64
import hashlib
from pathlib import Path

Files = dict[str, bytes]

PACKAGE = Path(__file__).resolve().parent.parent
CHECKOUT = PACKAGE.parent
STATIC = PACKAGE / "web" / "static"


class SiteError(Exception):
    """The site cannot be built or served, for a reason that the user can mend."""


def checksum(content: bytes) -> str:
    """In the form that integrity checks and the Content-Security-Policy take."""
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def filled(template: str, **values: str) -> str:
    for name, value in values.items():
        template = template.replace("{{" + name + "}}", value)
    return template
