"""What is not on the toolbar: the rooms, what can be done with this game, and the player's own things."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.commentary import deal_name
from ...play.picking import has_daily
from ..browser import document, meta, root
from ..markup import tag, text
from ..rooms.doors import link
from .parts import entries, paragraph

if TYPE_CHECKING:
    from .frame import Frame

THIS_GAME = ("restart", "review", "verdict", "watch", "share", "daily")
EVERYDAY = ("statistics", "settings", "help", "backup")
# An embed has no rooms, and keeps its game at most.
EMBEDDED = ("games", "solver", "puzzles", "settings", "help")


def _owners_links(frame: Frame) -> str:
    words, home, is_embedded = frame.words, frame.page.library.offer.home, frame.page.look.link.embed
    html = link("← " + words("menu.home"), home, "home", is_embedded) if home else ""
    html += link(words("menu.feedback"), meta("feedback"), "feedback") if meta("feedback") else ""
    # An installed app gives no sign that the page has a foot.
    for page in document.querySelectorAll(f'#foot > [data-language="{words.language}"] a') if not is_embedded else ():
        html += link(page.textContent, page.href, is_new_tab=False)
    return html


def show_menu(frame: Frame) -> None:
    words, game, is_embedded = frame.words, frame.dealer.game, frame.page.look.link.embed
    left_out = ("daily",) * (not has_daily(game.id)) + ("solver", "watch") * (not game.form())
    own, others = [
        entries(words, [name for name in names if name not in left_out])
        for names in (THIS_GAME, EMBEDDED if is_embedded else EVERYDAY)
    ]
    name, stored = words.say(deal_name(frame.dealer.attempt.saved)), root.getAttribute("data-offline")
    foot = _owners_links(frame) + (paragraph(words("offline." + stored), "note") if stored in ("game", "ready") else "")
    title = text("h3", name, aria_hidden="true") * (not is_embedded)
    frame.fill(name, title + own + tag("hr") + others + (tag("footer", foot) if foot else ""))
