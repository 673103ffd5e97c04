"""The next puzzle, the themes to choose from and the rating's course; and the way from one puzzle to the next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards.errors import InputError
from ...families import PUZZLE_GAMES, kind_of
from ...families.session import Session
from ...play.modes.exercise import Exercise
from ...play.puzzles.progress import Progress, key_of, themes_of
from ...play.puzzles.puzzle import puzzle_of_the_day
from ...records.store import id_for
from ...table.scene import Room
from ..browser import find
from ..dialogs.parts import STATUS, choice, heading, paragraph
from ..markup import button, card, tag, text
from ..platform.sharing import copy, page_address

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...play.puzzles.puzzle import Puzzle
    from ...words import Words
    from ..dialogs.frame import Frame

# In pixels: the margins of the next puzzle's table, and the height of its button.
MARGINS, BUTTON = 16, 70
# The rating's course shows this many tries, over at least so many points.
MOST_CHARTED, LEAST_SPAN = 40, 100


def nearest_game(frame: Frame) -> str:
    """Of those with puzzles, the one like the game on the table, or else the first; "" if the site has none."""
    games = [game for game in PUZZLE_GAMES if frame.page.library.offer.has(game)]
    return ([game for game in games if kind_of(game).name == frame.page.table.mode.game.kind] + games + [""])[0]


def open_puzzle(frame: Frame, puzzle: Puzzle, theme: str = "") -> None:
    def open() -> None:
        try:
            frame.page.table.enter(Exercise(frame.context, puzzle, theme))
        except InputError:
            frame.page.library.learning.mistakes.remove(id_for(key_of(puzzle)))

    frame.page.navigation.with_modes(puzzle.game, open, has_puzzles=bool(puzzle.id))


def _open_mistake(frame: Frame, but: Puzzle | None = None) -> None:
    puzzle = Progress(frame.page.library).next_mistake(but)
    open_puzzle(frame, puzzle) if puzzle else frame.open("puzzles")


def go_on(frame: Frame) -> None:
    mode = frame.page.table.mode
    if not isinstance(mode, Exercise):
        return
    if mode.puzzle.id:
        open_puzzle(frame, Progress(frame.page.library).next_puzzle(mode.game.id, mode.theme), mode.theme)
    else:
        _open_mistake(frame, mode.puzzle)


def _preview(puzzle: Puzzle) -> str:
    box = find("dialog .preview")
    room = Room(box.clientWidth - MARGINS, box.clientHeight - BUTTON)
    session = Session(puzzle.game, int(puzzle.deal), puzzle.moves)
    scene = session.game.arrange(session.position, room)
    html = [
        tag("div", look="slot", style=f"translate:{int(pile.box.x)}px {int(pile.box.y)}px")
        for pile in scene.piles.values()
        if "slot" in pile.look
    ]
    for name, at in scene.spots.items():
        if "buried" not in at.look:
            place = f"translate:{at.x}px {at.y}px;z-index:{at.z};--i:{at.index}px"
            html.append(card(name, f'class="card {at.look}" data-face="{"up" if at.up else "down"}" style="{place}"'))
    size = f"width:{room.width}px;height:{room.height}px;--w:{scene.width}px;--h:{scene.height}px"
    return tag("div", html, style=size, aria_hidden="true")


def _rating(words: Words, progress: Progress) -> str:
    course = progress.course[-MOST_CHARTED:]
    figure = tag("p", text("small", words("puzzle.your_rating")) + text("b", str(progress.rating)))
    if len(course) < 2:
        return tag("div", figure + paragraph(words("puzzle.about"), "note"), "rating")
    low, span = min(course), max(LEAST_SPAN, max(course) - min(course))
    points = " ".join([f"{at},{100 - 100 * (rating - low) // span}" for at, rating in enumerate(course)])
    told = words("puzzle.course", first=str(course[0]), last=str(course[-1]), count=len(course) - 1)
    chart = tag(
        "svg",
        tag("polyline", points=points),
        viewBox=f"0 0 {len(course) - 1} 100",
        preserveAspectRatio="none",
        role="img",
        aria_label=told,
    )
    return tag("div", figure + chart, "rating")


def _own(words: Words, progress: Progress) -> str:
    count = len(progress.mistakes())
    own = button("own", words("puzzle.mistakes", count=count)) if count else ""
    return heading(words("puzzle.own_mistakes")) + (own or paragraph(words("puzzle.no_mistakes"), "note"))


def show_puzzles(frame: Frame) -> None:
    words, library, mode, opening = frame.words, frame.page.library, frame.page.table.mode, frame.opening
    progress, game, theme = Progress(library), "", ""
    games = [(each, words("kind." + kind_of(each).name)) for each in PUZZLE_GAMES if library.offer.has(each)]
    link = page_address(library.offer, mode.game.id) + "#" + mode.link()

    def next_one() -> str:
        puzzle = progress.next_puzzle(game, theme)
        frame.closing(next=lambda _: open_puzzle(frame, puzzle, theme))
        label = text("b", words("puzzle.start")) + text("small", words("puzzle.its_rating", number=str(puzzle.rating)))
        return _preview(puzzle) + button("next", "", game, "primary", html=label)

    def fill(is_fetched: bool) -> None:
        themes = [(each, words("lesson." + each + ".title")) for each in (themes_of(game) if is_fetched else ())]
        choices = choice("theme", words("puzzle.themes"), [("", words("puzzle.any_theme"))] + themes, theme)
        choices += button("of_the_day", words("today.puzzle")) * is_fetched + _own(words, progress)
        choices += button("copy", words("puzzle.copy")) * (isinstance(mode, Exercise) and bool(mode.puzzle.id))
        frame.fill(
            words("do.puzzles"),
            choice("of_game", words("bar.games"), games, game) * (len(games) > 1)
            + tag("div", next_one() if is_fetched else "", "preview")
            + tag(
                "section", _rating(words, progress) + choices + STATUS + paragraph(words("puzzle.estimated"), "note")
            ),
        )

    def choose(chosen: str) -> None:
        nonlocal game, theme
        game, theme = chosen, ""
        fill(False)

        def while_wanted(action: Callable[[], object]) -> Callable[[], object]:
            return lambda: frame.opening == opening and game == chosen and action()

        # The page's own notice would lie behind the dialog.
        failed = while_wanted(lambda: frame.say(words("notice.not_loaded"), problem=True))
        loader, fetched = frame.page.loader, while_wanted(lambda: fill(True))
        loader.need(["puzzles-" + chosen], lambda: loader.need_game(chosen, False, fetched, failed), failed)

    def narrow(chosen: str) -> None:
        nonlocal theme
        theme = chosen
        fill(True)

    frame.closing(of_the_day=lambda _: open_puzzle(frame, puzzle_of_the_day(game, library.world.today())))
    frame.closing(own=lambda _: _open_mistake(frame))
    frame.actions.update(of_game=choose, theme=narrow)
    frame.actions["copy"] = lambda _: copy(link, lambda: frame.say(words("share.copied")), lambda: frame.say(link))
    if games:
        choose(nearest_game(frame))
    else:
        frame.fill(words("do.puzzles"), tag("section", _own(words, progress)))
