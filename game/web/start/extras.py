"""Wires in everything that is fetched after the game is playable."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards.position import WINNABLE
from ...play.coach.coach import Coach
from ...play.coach.solver import LOADING, Solver
from ...play.coach.welcome import Welcome
from ...play.events import MOVED
from ...play.links.challenge import Challenge
from ...play.modes.context import Context
from ...play.table import mode_module
from .. import chips
from ..browser import document
from ..dialogs.frame import Frame
from ..modes.panel import ModePanel
from ..panels.pause import Pause
from ..panels.starters import Starters
from ..panels.strip import StockStrip
from ..panels.summary import Summary
from ..platform.offline import Offline, saves_data
from ..platform.page_solver import PageSolver
from ..platform.persistence import Persistence
from ..rooms.doors import Rail
from ..table.attention import Attention
from ..table.effects import Effects
from ..table.marks import Marks
from ..table.partners import Partners
from ..table.sound import Sound
from .last_table import LastTable

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...play.events import Event
    from ..page import Page


def wire(page: Page, lesson: list[str], is_first_visit: bool) -> Context:
    sheet = document.createElement("style")
    with open("extras.css", "rb") as file:
        sheet.textContent = file.read().decode()
    document.head.append(sheet)
    page.notice_bar.html = chips.sentences
    dealer, notices, world, is_embed = page.dealer, page.notices, page.library.world, page.look.link.embed
    solver = Solver(world, lambda heard, failed: PageSolver(world, page.loader, heard, failed))
    coach, welcome = Coach(dealer, notices, solver), Welcome(dealer, notices, offers_settings=not is_embed)
    context = Context(page.table, coach)
    ModePanel(page, Frame(page, context))
    Marks(page.view)
    Pause(page)
    Summary(page, solver)
    Effects(page)
    Sound(dealer)
    attention = Attention(page)
    StockStrip(page, attention)
    Partners(page, attention)
    Challenge(dealer, notices)
    _wire_actions(page, context)
    page.actions.on("skip", welcome.skip)
    page.actions.on("coached_move", welcome.go_back)
    if not is_embed:
        _wire_offline(page, solver)
        Rail(page)
        LastTable(page)
        Persistence(page)

    def show_solver() -> None:
        activity = solver.line.activity if solver.line.is_awaited else ""
        page.bar.show_solver(activity)
        dealer.clock.hold("solver", activity == LOADING)

    solver.listen(show_solver)
    page.look.listen(show_solver)
    page.look.listen(coach.keep_verdict)
    coach.keep_verdict()
    welcome.start(lesson)
    if is_first_visit and not page.library.offer.page_game:
        Starters(page)
    return context


def _wire_actions(page: Page, context: Context) -> None:
    actions, dealer, navigation, coach = page.actions, page.dealer, page.navigation, context.coach

    def on_game(action: str, handler: Callable[[], object]) -> None:
        """A review's menu has these too."""

        def handle() -> None:
            page.table.back_to_game()
            handler()

        actions.on(action, handle)

    def enter(mode: str, way_in: str) -> None:
        game = dealer.game.id
        navigation.with_modes(game, lambda: getattr(mode_module(mode), way_in)(context, game), mode == "exercise")

    def open_lesson(id: str) -> None:
        game = id.rpartition("-")[0]
        navigation.with_modes(game, lambda: mode_module("lesson").open_named(context, id), has_puzzles=True)

    actions.on_value("lesson", open_lesson)
    actions.on_value("lesson_more", open_lesson)
    on_game("hint", coach.hint)
    on_game("show_move", coach.hint)
    on_game("follow", coach.follow)
    on_game("verdict", coach.can_i_win)
    on_game("rescue", coach.rescue)
    on_game(
        "watch",
        lambda: coach.with_verdict(lambda found: enter("board", "watch") if found == WINNABLE else coach.tell(found)),
    )
    actions.on("review", lambda: enter("review", "open_own"))
    actions.on("why", lambda: enter("why_lost", "open_own"))
    actions.on("solver", lambda: enter("opening", "open_choice"))
    actions.on("puzzle", lambda: enter("exercise", "open_next"))
    actions.on("options", lambda: actions.do("menu"))
    actions.on_value("level_up", dealer.new_game_at)
    actions.on_value("daily_of", lambda game: navigation.with_game(game, lambda: page.daily.play("", game)))


def _wire_offline(page: Page, solver: Solver) -> None:
    """A visitor who only reads is spared the solver's five megabytes."""
    offline = Offline(page.notices, lambda: solver.warm_up(page.dealer.session))

    def note_use(is_used: object) -> None:
        if solver.worker.is_ready or (is_used and (page.library.offer.page_is_solver or not saves_data())):
            offline.want_solver()

    def heard(event: Event) -> None:
        if event.kind == MOVED or page.table.depth:
            note_use(True)

    page.actions.on("update", offline.update)
    page.table.listen(heard)
    solver.listen(lambda: note_use(solver.line.is_awaited))
    note_use(page.dealer.session.cursor and page.dealer.attempt.saved.is_under_way)
