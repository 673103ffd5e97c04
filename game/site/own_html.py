"""An owner's own HTML, and what the Content-Security-Policy must allow for it."""

from __future__ import annotations

from html.parser import HTMLParser
from urllib.parse import urlsplit

from markupsafe import Markup

from . import checksum

LOADING_LINKS = {"stylesheet", "preload", "modulepreload", "prefetch", "icon"}


class OwnHtml(HTMLParser):
    """Its `meta` tags go in the page as they are, since whoever verifies a site runs no script.

    The rest waits in a template for own.js.
    """

    def __init__(self, text: str = "") -> None:
        super().__init__()
        self.text = text.strip()
        self.metas: list[dict[str, str | None]] = []
        self.hashes: list[str] = []
        self.has_handlers = False
        self.origins: set[str] = set()
        self._script: list[str] | None = None
        self._open_templates = 0
        # The marker shows whether a comment, a quotation or a script is left open, which would swallow the page.
        self._is_closed = False
        self.feed(self.text + "<paciencia-end>")
        if not self._is_closed or self._open_templates:
            raise ValueError("its HTML leaves a tag, a comment or a script unclosed")

    @property
    def markup(self) -> Markup:
        return Markup(self.text)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = dict(attrs)
        self._is_closed = tag == "paciencia-end"
        self._open_templates += tag == "template"
        if tag == "meta" and not {"charset", "http-equiv"} & values.keys():
            self.metas.append(values)
        if tag == "script":
            self._script = []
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
        self._open_templates -= tag == "template"
        if tag == "script" and self._script:
            self.hashes.append(checksum("".join(self._script).encode()))
        self._script = None
