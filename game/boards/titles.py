"""Which lines above a deal may be passed over."""

from __future__ import annotations

from ..cards.faces import RANK
from ..cards.typed import DIGITS
from .board import UNKNOWN
from .lines import PILES, Line, card_in, is_card

NAMES = "deal game board seed solitaire reparto partida juego tablero solitario jogo tabuleiro distribuição".split()  # noqa: SIM905
NAMES += ["paciência", "paciencia", "pirámide", "pirâmide", "escorpión", "escorpião", "baker", "ladrones", "blanca"]
# Words for a pile or a count that is part of the position.
STATE_WORDS = "cell column pile discard hand turn turns redeal redeals deals pass passes left vuelta vueltas voltas"
STATE = list(PILES) + STATE_WORDS.split() + ["pasada", "pasadas", "passada", "passadas", "round", "recycles"]
COUNTS = (
    "one",
    "two",
    "three",
    "una",
    "dos",
    "tres",
    "uma",
    "duas",
    "três",
    "second",
    "third",
    "last",
    "segunda",
    "última",
)
# A title has room for a number, a variant and a score.
MOST_FIGURES = 4


def _words(text: str, games: tuple[str, ...]) -> list[str]:
    """With `game` for a game's name, or for its id, which may have house rules such as `cells-2`."""
    names = [game.partition("-")[0] for game in games]
    words = text.lower().replace("free cell ", "game ").split()
    text = " ".join(["game" if any(word.startswith(name) for name in names) else word for word in words])
    for mark in ".,;:#()-=\"'!*_/":
        text = text.replace(mark, " ")
    return text.split()


def _is_figure(word: str) -> bool:
    """Whether it could be a card, a rank or a count."""
    return is_card(card_in(word)) or card_in(word) == UNKNOWN or any(char in DIGITS for char in word)


def is_title(text: str, games: tuple[str, ...]) -> bool:
    """It has no word that could be a card, a rank or a count; or else it names the game or the deal."""
    line, words = Line(text), _words(text, games)
    if line.pile or line.text.startswith(":") or any(mark in text for mark in "{[<"):
        return False
    figures = [word for word in words if _is_figure(word)]
    is_named = any(word in NAMES for word in words) or words[-1:] == ["deck"]
    for at, word in enumerate(words):
        near = words[max(0, at - 1) : at + 3]
        is_counted = any(_is_figure(other) or other in COUNTS for other in near)
        if word in ("of", "de") and 0 < at < len(words) - 1 and words[at - 1].isdigit() and words[at + 1].isdigit():
            return False
        if word in STATE and (is_counted or not is_named) and words != ["deals"]:
            return False
    if not figures:
        # A row of cards that have gone is part of a table.
        return any(len(word) > 2 for word in words) or not (words or line.cards)
    faces = [word for word in figures if card_in(word) in RANK and word != "as"]
    return is_named and len(figures) <= MOST_FIGURES and len(faces) <= (":" not in text)
