"""A link to this position."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ...links import fragment_for
from ...notation import MOST_MOVES
from ..browser import escape, find, when
from .parts import STATUS, paragraph

if TYPE_CHECKING:
    from ..app import App
    from .frame import Frame


def show(app: App, frame: Frame) -> None:
    words = app.words
    if app.session.cursor > MOST_MOVES:
        frame.fill(
            words("do.share"), paragraph(words("error.too_many_moves", count=app.session.cursor, most=MOST_MOVES))
        )
        return
    link = js.location.href.partition("#")[0] + "#" + fragment_for(app.session)
    frame.fill(
        words("do.share"),
        f'<label for="link">{escape(words("share.label"))}</label>'
        + f'<textarea id="link" rows="4" readonly autofocus>{escape(link)}</textarea>'
        + STATUS,
    )
    find("#link").select()
    frame.say(words("share.by_hand"))
    if hasattr(js.navigator, "clipboard"):
        when(js.navigator.clipboard.writeText(link), lambda _: frame.say(words("share.copied")), lambda: None)
