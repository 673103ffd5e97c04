"""Building and serving the static site. A site is held as a dict from path to content."""

from __future__ import annotations

import base64
import hashlib
import re
from pathlib import Path

Files = dict[str, bytes]

PACKAGE = Path(__file__).resolve().parent.parent
CHECKOUT = PACKAGE.parent
STATIC = PACKAGE / "web" / "static"
# In an unfinished site: what `publish` makes files from, and does not ship as it is.
PARTS = "parts/"


class SiteError(Exception):
    """The site cannot be built or served, for a reason that the user can mend."""


def read_text(path: Path) -> str:
    """A file of the owner's."""
    try:
        return path.read_text("utf-8-sig")
    except OSError as error:
        raise SiteError(f"cannot read {path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise SiteError(f"{path} is not UTF-8 text: save it as UTF-8") from None


def checksum(content: bytes) -> str:
    """In the form that integrity checks and the Content-Security-Policy take."""
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def filled(template: str, **values: str) -> str:
    """For scripts. In one pass, so that braces in a value stay as they are. Names with no value are left for later."""
    return re.sub(r"\{\{(\w+)\}\}", lambda found: values.get(found[1], found[0]), template)
