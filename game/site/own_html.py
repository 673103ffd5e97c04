"""An owner's own HTML, and what the Content-Security-Policy must allow for it."""

from __future__ import annotations

from html.parser import HTMLParser
from urllib.parse import urlsplit

from . import checksum

LOADING_LINKS = {"stylesheet", "preload", "modulepreload", "prefetch", "icon"}
OURS_TO_SET = ("content-type", "content-security-policy", "refresh")


class OwnHtml(HTMLParser):
    """Its `meta` tags go in the page as they are, since whoever verifies a site runs no script.

    The rest waits as a JSON string for own.js, so that no slip in it can swallow the page.
    """

    def __init__(self, text: str = "") -> None:
        super().__init__()
        self.text = text.strip()
        self.metas: list[dict[str, str | None]] = []
        self.hashes: list[str] = []
        self.has_scripts = self.has_handlers = False
        self.origins: set[str] = set()
        self._script: list[str] | None = None
        self.feed(self.text)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = dict(attrs)
        if tag == "meta" and "charset" not in values and (values.get("http-equiv") or "").lower() not in OURS_TO_SET:
            self.metas.append(values)
        if tag == "script":
            self._script, self.has_scripts = [], True
        for handler in [value for name, value in attrs if name.startswith("on") and value]:
            self.hashes.append(checksum(handler.encode()))
            self.has_handlers = True
        is_loading_link = tag == "link" and LOADING_LINKS & set((values.get("rel") or "").lower().split())
        address = urlsplit(values.get("href" if is_loading_link else "src") or "")
        if address.netloc:
            self.origins.add(f"{address.scheme or 'https'}://{address.netloc}".lower())

    def handle_data(self, data: str) -> None:
        if self._script is not None:
            self._script.append(data)

    def handle_endtag(self, tag: str) -> None:
        if tag == "script" and self._script:
            self.hashes.append(checksum("".join(self._script).encode()))
        self._script = None
