"""An owner's own HTML, and the other origins that it needs."""

from __future__ import annotations

import re
from html.parser import HTMLParser

LINKS = ("href", "src", "action", "formaction")
LOADING_LINKS = {"stylesheet", "preload", "modulepreload", "prefetch", "icon"}
OURS_TO_SET = ("content-type", "content-security-policy", "refresh")
ORIGIN = r"(https?:|wss?:)?//([\w-]+(?:\.[\w-]+)+(?::\d+)?|localhost(?::\d+)?)"
# In a script or a style, an address is in quotes or in `url()`. One in `href=` is only a link.
QUOTED_ORIGIN = re.compile(r"""(?<!href=)(?<!href=\\)["'`(]""" + ORIGIN, re.IGNORECASE)
ANYWHERE = "*"
# What a service's script goes on to call, by the service's own documentation. Google's advertisements have no list.
SERVICES = {
    r"googletagmanager\.com": (
        "https://*.googletagmanager.com",
        "https://*.google-analytics.com",
        "https://*.analytics.google.com",
    ),
    r"googlesyndication\.com|doubleclick\.net|fundingchoicesmessages\.google\.com": (ANYWHERE,),
    r"cookiebot\.com": ("https://*.cookiebot.com",),
    r"cookiebot\.eu": ("https://*.cookiebot.eu",),
}


def _needed_by(origin: str) -> tuple[str, ...]:
    return next((SERVICES[hosts] for hosts in SERVICES if re.search(rf"[./]({hosts})$", origin)), (origin,))


class OwnHtml(HTMLParser):
    """Its `meta` tags go in the page as they are, since whoever verifies a site runs no script.

    The rest waits as a JSON string for own.js, so that no slip in it can swallow the page.
    """

    def __init__(self, text: str = "") -> None:
        super().__init__()
        self.text = text.strip()
        self.metas: list[dict[str, str | None]] = []
        self.has_code = False
        self.origins: set[str] = set()
        self.ids: set[str] = set()
        self._is_in_source = False
        self.feed(self.text)

    def _note(self, found: re.Match[str] | None) -> None:
        # The namespace of SVG looks like an address.
        if found and found[2] != "www.w3.org":
            self.origins.update(_needed_by(f"{found[1] or 'https:'}//{found[2]}".lower()))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = {name: (value or "").strip() for name, value in attrs}
        if tag == "meta" and "charset" not in values and values.get("http-equiv", "").lower() not in OURS_TO_SET:
            self.metas.append(dict(attrs))
        # A consent banner runs scripts of the type text/plain once it may.
        is_script = tag == "script" and bool(
            re.search("script|^module$|^text/plain$|^$", values.get("type", "").lower())
        )
        self._is_in_source = is_script or tag == "style"
        has_code_link = any(values.get(name, "").lower().startswith("javascript:") for name in LINKS)
        self.has_code |= is_script or has_code_link or any(name.startswith("on") for name in values)
        if "id" in values:
            self.ids.add(values["id"])
        is_loading_link = tag == "link" and LOADING_LINKS & set(values.get("rel", "").lower().split())
        for name in ["src", "data-src", "poster", "action", "formaction"] + ["href"] * bool(is_loading_link):
            self._note(re.match(ORIGIN, values.get(name, ""), re.IGNORECASE))
        self._note(QUOTED_ORIGIN.search(values.get("style", "")))

    def handle_data(self, data: str) -> None:
        for found in QUOTED_ORIGIN.finditer(data) if self._is_in_source else ():
            self._note(found)

    def handle_endtag(self, tag: str) -> None:
        self._is_in_source = False
