"""How the kinds of game are grouped for a player who is choosing one, and found by name."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..words import Phrase
from . import ALIKE, BEST_KNOWN, IN_FRONT

if TYPE_CHECKING:
    from ..words import Words
    from . import Kind

# So few are taken in at a glance, and stay in the site's own order.
FEW = 6
MOST_RECENT = 3
# MicroPython knows neither Unicode's cases nor its accents.
ACCENTED = (("a", "áàâãäÁÀÂÃÄ"), ("e", "éèêëÉÈÊË"), ("i", "íìîïÍÌÎÏ"), ("o", "óòôõöÓÒÔÕÖ"), ("u", "úùûüÚÙÛÜ"))
PLAIN = {letter: plain for plain, letters in ACCENTED + (("c", "çÇ"), ("n", "ñÑ")) for letter in letters}


def shelves(kinds: list[Kind], played: list[Kind]) -> list[tuple[Phrase | None, list[Kind]]]:
    """Each kind once, under a heading. `played` has the latest first."""
    if len(kinds) <= FEW:
        return [(None, kinds)]
    left = {kind.name: kind for kind in kinds}

    def take(names: tuple[str, ...], most: int = len(kinds)) -> list[Kind]:
        taken: list[Kind] = []
        for name in names:
            if name in left and len(taken) < most:
                taken.append(left.pop(name))
        return taken

    found: list[tuple[Phrase | None, list[Kind]]] = [(None, take(IN_FRONT))]
    found.append((Phrase("choose.recent"), take(tuple([kind.name for kind in played]), MOST_RECENT)))
    found.append((Phrase("choose.best_known"), take(BEST_KNOWN)))
    found += [(Phrase("choose.alike", kind=Phrase("kind." + names[0])), take(names)) for names in ALIKE]
    found.append((Phrase("choose.others"), [kind for kind in kinds if kind.name in left]))
    return [shelf for shelf in found if shelf[1]]


def relatives(kind: Kind, kinds: list[Kind]) -> list[Kind]:
    """With the kind itself."""
    names = next((names for names in ALIKE if kind.name in names), None)
    return [each for each in kinds if (each.name in names if names else each.family == kind.family)]


def _folded(text: str) -> str:
    """Spaces and punctuation go too, so that Free Cell is FreeCell."""
    letters = [PLAIN.get(letter, letter).lower() for letter in text]
    return "".join([letter for letter in letters if "a" <= letter <= "z" or "0" <= letter <= "9"])


class Finder:
    """Finds kinds by their names, their games' names and the text `about.<kind>.names`."""

    def __init__(self, kinds: list[Kind], words: Words) -> None:
        self._of_any_game = [_folded(word) for word in words("choose.any_game").split()]
        self._names: list[tuple[str, list[str]]] = []
        for kind in kinds:
            key = "about." + kind.name + ".names"
            names = [kind.name, words("kind." + kind.name)] + [words.game(game) for game in kind.games]
            names += words(key).split(",") if words.has(key) else []
            self._names.append((kind.name, [_folded(name) for name in names]))

    def find(self, typed: str) -> list[str]:
        """Those with a name that has every word typed. A word such as Solitaire fits any game, even half typed."""
        wanted = [_folded(word) for word in typed.split()]
        wanted = [w for w in wanted if len(w) < 3 or not any(each.startswith(w) for each in self._of_any_game)]
        return [kind for kind, names in self._names if any(all(word in name for word in wanted) for name in names)]
