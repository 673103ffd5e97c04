"""Makes HTML. Text and attributes are escaped here."""

from __future__ import annotations

# The buttons that the page promises to outside code. Every other one is `data-do`.
PUBLIC = "data-action"
ICONS = {
    "new": "M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM12 9v6M9 12h6",
    "undo": "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
    "redo": "m15 4 5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3",
    "hint": "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
    "menu": "M4 6h16M4 12h16M4 18h16",
    "more": "M5 12h.6M11.7 12h.6M18.4 12h.6",
    "close": "m6 6 12 12M18 6 6 18",
    "games": "m7 10 5 5 5-5",
    "today": "M5 5h14v15H5zM5 10h14M9 3v4M15 3v4",
    "today_done": "M5 5h14v15H5zM9 3v4M15 3v4M8.5 13l2.5 2.5 4.5-5",
    "break": "M9 5v14M15 5v14",
    "earlier": "m14 6-6 6 6 6",
    "later": "m10 6 6 6-6 6",
}
SYMBOLS = {"C": "♣\ufe0e", "D": "♦\ufe0e", "H": "♥\ufe0e", "S": "♠\ufe0e"}
EMPTY = ("input", "br", "hr")


def escape(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")


def tag(element: str, html: str | list[str] = "", look: str = "", **attributes: object) -> str:
    """`look` is its classes. Write `aria_label` and `for_`. An attribute that is False or None is left out."""
    html = html if isinstance(html, str) else "".join(html)
    attributes["class"] = look or None
    written = [
        " " + name.rstrip("_").replace("_", "-") + '="' + ("" if value is True else escape(str(value))) + '"'
        for name, value in attributes.items()
        if value is not None and value is not False
    ]
    return "<" + element + "".join(written) + ">" + ("" if element in EMPTY else html + "</" + element + ">")


def text(element: str, words: str, look: str = "", **attributes: object) -> str:
    return tag(element, escape(words), look, **attributes)


def button(
    action: str, label: str, value: str = "", look: str = "", picture: str = "", html: str = "", **attributes: object
) -> str:
    """With the look `bare`, only the picture shows and the label is for screen readers. `html` stands for the label."""
    attributes[PUBLIC if attributes.pop("is_public", False) else "data-do"] = action
    icon = '<svg viewBox="0 0 24 24" aria-hidden="true"><path d="' + picture + '"/></svg>' if picture else ""
    return tag("button", icon + tag("span", html or escape(label)), look, type="button", value=value, **attributes)


def card(name: str, attributes: str) -> str:
    """Escapes nothing, since start-up waits for a hundred of these."""
    return f'<div data-rank="{name[0]}" data-suit="{name[1]}" {attributes}><i></i></div>'


def short_name(face: str) -> str:
    """As a card's corner has it."""
    return face[0].replace("T", "10") + SYMBOLS.get(face[1:], "")
