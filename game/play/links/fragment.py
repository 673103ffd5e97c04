"""The fragment of an address, as in `#game=klondike-3&deal=42&moves=d.d&lang=es`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards.dates import is_date
from ...cards.errors import InputError, NotationError, quote
from ...cards.typed import cleaned, dotted, is_number, read_deck, read_number
from ...families.session import board_in, read_board
from ..offer import EVERYTHING, is_known
from .reading import read_game, read_moves

if TYPE_CHECKING:
    from ...families.game import Game
    from ...families.session import Deal, Session
    from ..offer import Offer

DAILY = "daily"
THEMES = ("system", "light", "dark")
POSITION_KEYS = ("game", "deal", "deck", "board", "day", "moves", "puzzle", "lesson")
KEYS = POSITION_KEYS + ("lang", "theme", "embed")
# Only an embed's link has these.
EMBED_KEYS = ("level", "table", "back", "colour", "games", "save")
# These say how to show the page, and stay in the address when the player goes on to another game.
PRESENTATION_KEYS = ("embed", "host", "lang", "theme")
_HEX = "0123456789abcdefABCDEF"


def _unescaped(text: str) -> str:
    first, *pieces = text.replace("+", " ").split("%")
    try:
        raw = [first.encode()]
        for piece in pieces:
            if len(piece) < 2 or piece[:2].strip(_HEX):
                raise ValueError
            raw.append(bytes([int(piece[:2], 16)]) + piece[2:].encode())
        return str(b"".join(raw), "utf-8")
    except ValueError:
        raise NotationError("escape", item=quote(text)) from None


def _mended(fragment: str) -> str:
    """Undoes what mail and chat do to a link, which may have been through several of them."""
    for _ in range(3):
        if "=" not in fragment:
            fragment = fragment.replace("%25", "%")
        for escape, char in (("%3D", "="), ("%3d", "="), ("%26", "&"), ("&amp%3B", "&"), ("&amp%3b", "&")):
            fragment = fragment.replace(escape, char)
        fragment = fragment.replace("&amp;", "&").replace("&AMP;", "&").replace("&#38;", "&")
    return fragment.lstrip("#?").replace("??", "%3F%3F").replace("?", "&")


def _is_slip(typed: str, key: str, is_missing: bool) -> bool:
    """One letter dropped, added, changed or swapped with the next.

    Another first letter often makes another word (`name`, `game`), so it counts only if `key` is missing.
    """
    start = 0
    while start < min(len(typed), len(key)) and typed[start] == key[start]:
        start += 1
    got, meant = typed[start:], key[start:]
    swapped = got[1:2] + got[:1] + got[2:] == meant
    return swapped or got == meant[1:] or ((start > 0 or is_missing) and got[1:] in (meant, meant[1:]))


def _is_run_in(typed: str, value: str, key: str) -> bool:
    """`deal42` or `game-golf`, but not a longer key with a value of its own, such as `deal_id=7`."""
    return typed.startswith(key) and (not value or is_number(typed[len(key) : len(key) + 1]))


class Wanted:
    """What a link asks to play. With neither a `deal` nor a `day`, that is the game's latest."""

    def __init__(self, deal: Deal | None, day: str, moves: list[str]) -> None:
        self.deal = deal
        # A date, or DAILY for today.
        self.day = day
        self.moves = moves


class Link:
    """The game and how to show it are known even for a bad link; `wanted` raises for the rest."""

    def __init__(self, fragment: str, offer: Offer = EVERYTHING) -> None:
        self._offer = offer
        self.fragment = _mended(fragment)
        self._raw: dict[str, str] = {}
        self._repeated: list[str] = []
        for pair in self.fragment.split("&"):
            key, _, value = pair.partition("=")
            key = key.replace("%20", "").replace("%23", "").strip("+# \n").lower()
            if key in POSITION_KEYS and self._raw.get(key, value).lower() != value.lower():
                self._repeated.append(key)
            self._raw[key] = value
        # This name is free text, so an escaped & in it is no damage to mend.
        if "&save=" in fragment:
            self._raw["save"] = fragment.partition("&save=")[2].partition("&")[0]
        self.embed = self._plain("embed") in ("1", "true")
        self.theme = self._plain("theme") if self._plain("theme") in THEMES else ""
        self.language = offer.language_for([self.language_tag]) if self.language_tag else ""
        try:
            # A puzzle's id is its game's and a number, and a lesson's its game's and a word.
            id = self._plain("puzzle") or self._plain("lesson")
            self.game = read_game(id.rpartition("-")[0] or self._plain("game"), offer)
        except InputError:
            self.game = ""

    def _plain(self, key: str) -> str:
        try:
            return _unescaped(self._raw.get(key, "")).strip().lower()
        except InputError:
            return ""

    def option(self, key: str) -> str:
        """The value of one of EMBED_KEYS, or "" if it is not given or this is no embed."""
        return self._plain(key) if self.embed else ""

    @property
    def save_name(self) -> str:
        """Still escaped, and in its own case."""
        return self._raw.get("save", "").replace(":", "%3A") if self.embed else ""

    @property
    def language_tag(self) -> str:
        return self._plain("lang")

    def _key_faults(self) -> list[InputError]:
        known = KEYS + EMBED_KEYS if self.embed else KEYS
        faults: list[InputError] = [NotationError("repeated_key", item=key) for key in self._repeated]
        for typed in sorted(self._raw):
            for key in known if typed not in known and len(typed) > 1 else ():
                if _is_run_in(typed, self._raw[typed], key) and typed != key + "s":
                    faults.append(NotationError("run_in", item=quote(typed), meant=key))
                elif _is_slip(typed, key, key not in self._raw):
                    faults.append(NotationError("slip", item=quote(typed), meant=key))
        return faults

    @property
    def is_ours(self) -> bool:
        """Whether it says anything to us, as a query that only tracks a click does not."""
        return any(key in self._raw for key in KEYS + ("solver",)) or bool(self._key_faults())

    @property
    def mode(self) -> str:
        """The module of the mode that it asks for over the game, or "". Only a board's can play with unknown cards."""
        board, is_on = self._plain("board"), ("1", "true")
        if self.has("puzzle"):
            return "exercise"
        if self.has("lesson"):
            return "lesson"
        if self._plain("solver") in is_on or "?" in board or "xx" in board:
            return "board"
        return "review" if self._plain("review") in is_on else ""

    def has(self, key: str) -> bool:
        return key in self._raw

    def check_keys(self) -> None:
        cleaned(self.fragment)
        for fault in self._key_faults():
            raise fault
        for key in KEYS:
            if key in self._raw and not _unescaped(self._raw[key]).strip():
                raise NotationError("no_value", item=key)
        for key in KEYS + ("beat",):
            if "=" in self._raw.get(key, ""):
                raise NotationError("no_ampersand", item=quote(key + "=" + self._raw[key]))
        if "game" in self._raw:
            read_game(_unescaped(self._raw["game"]), self._offer)

    def theme_error(self) -> InputError | None:
        """A bad theme is reported, but does not cost the player the link's game."""
        if self._plain("theme") and not self.theme:
            return NotationError("theme", item=quote(self._plain("theme")), themes=", ".join(THEMES))
        return None

    def value(self, key: str) -> str:
        return _unescaped(self._raw.get(key, "")).strip()

    def wanted(self, game: Game) -> Wanted:
        self.check_keys()
        number, deck, board, day, moves = (self.value(key) for key in POSITION_KEYS[1:-2])
        is_daily = number.lower() == DAILY
        if board and (number or deck or day):
            raise NotationError("board_and_deal")
        if number and deck:
            raise NotationError("deal_and_deck")
        if day and (deck or (number and not is_daily)):
            raise NotationError("day_and_deal")
        if day and not is_date(day):
            raise NotationError("day", item=quote(day))
        if moves and not (number or deck or day or board):
            raise NotationError("moves_alone")
        deal: Deal | None = read_number(number) if number and not is_daily else None
        if deck:
            deal = board_in(game, cleaned(deck)) or read_deck(deck, game.pack)
        if board:
            deal = read_board(game, board)[0].board
        return Wanted(deal, day or (DAILY if is_daily else ""), read_moves(game, moves))

    def to_beat(self) -> list[int]:
        """The seconds, moves and achievement that a shared win claims. They are only ever shown."""
        parts = self._plain("beat").split(".")
        is_sound = len(parts) == 3 and all(is_number(part.lstrip("-")) and len(part) < 8 for part in parts)
        return [int(part) for part in parts] if is_sound and "-" not in parts[0] + parts[1] + parts[2][1:] else []

    def shared_day(self) -> str:
        """The date whose daily deal the link says that this is."""
        return self._plain(DAILY) if is_date(self._plain(DAILY)) else ""

    def presentation(self) -> str:
        """The fragment without its position."""
        keys = PRESENTATION_KEYS + EMBED_KEYS if self.embed else PRESENTATION_KEYS
        return "&".join([key + "=" + self._raw[key] for key in keys if self._raw.get(key)])

    def position(self) -> str:
        """The fragment with nothing but its position."""
        return "&".join([key + "=" + self._raw[key] for key in POSITION_KEYS if key in self._raw])

    def without(self, key: str) -> Link:
        pairs = [pair for pair in self.fragment.split("&") if not pair.lower().startswith(key + "=")]
        return Link("&".join(pairs), self._offer)


def link_in(typed: str, offer: Offer = EVERYTHING) -> Link | None:
    """A pasted address, or just its fragment; None for any other text."""
    for _ in range(2):
        typed = typed if "=" in typed else typed.replace("%25", "%")
    if "=" not in typed and "%3d" not in typed.lower():
        return None
    # A board may be ruled off with equals signs.
    if "===" in typed and "\n" in typed.strip():
        return None
    address, _, fragment = typed.strip().strip("<>").replace("%23game", "#game").partition("#")
    # A board has both of these marks in it.
    before_keys = address.partition("=")[0]
    if "/" in before_keys or "?" in before_keys:
        fragment = Link(address.partition("?")[2]).fragment + "&" + Link(fragment).fragment
    is_whole = fragment and "=" not in address.partition("?")[0]
    link = Link(fragment if is_whole else typed.strip(), offer)
    if not link.is_ours:
        return None
    # A game's own page, such as es/freecell/, need not name its game.
    folders = address.partition("?")[0].replace("/index.html", "").rstrip("/").split("/")
    is_game_page = len(folders) > 1 and is_known(folders[-1]) and len(folders[-2]) in (2, 3)
    return Link("game=" + folders[-1] + "&" + link.fragment, offer) if is_game_page and not link.has("game") else link


def in_a_link(board: str) -> str:
    """It ends in nothing that a chat would take for punctuation."""
    text = "/".join([dotted(line.split()) for line in board.split("\n")])
    return text.replace("<", "%3C").replace(">", "%3E") + ("/" if text[-1] in ":?" else "")


def deal_fragment(session: Session) -> str:
    deal = "deck=" + dotted(session.deck) if session.deal is None else "deal=" + str(session.deal)
    deal = "board=" + in_a_link(session.board) if session.board else deal
    return "game=" + session.game.id + "&" + deal


def fragment_for(session: Session, moves: list[str]) -> str:
    return deal_fragment(session) + ("&moves=" + dotted(moves) if moves else "")


def day_fragment(date: str) -> str:
    """To follow a daily deal's fragment."""
    return "&" + DAILY + "=" + date if date else ""
