"""Wires in everything that is fetched after the game is playable."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.coach.coach import Coach
from ...play.coach.comfort import Comfort
from ...play.coach.finding import Finder
from ...play.coach.reviewing import Reviewing
from ...play.coach.solver_link import LOADING, SolverLink
from ...play.coach.welcome import Welcome
from ...play.events import MOVED, Event
from ...play.links.challenge import Challenge
from .. import dialogs
from ..browser import document
from ..dialogs.frame import Frame
from ..panels.pause import Pause
from ..panels.review_panel import ReviewPanel
from ..panels.starters import Starters
from ..panels.summary import Summary
from ..platform.offline import Offline, saves_data
from ..platform.page_solver import PageSolver
from ..platform.persistence import Persistence
from ..table.effects import Effects
from ..table.sound import Sound
from .last_table import LastTable

if TYPE_CHECKING:
    from ...play.dealer import Dealer
    from ...play.notices import Notices
    from ...play.results.daily import Daily
    from ..actions import Actions
    from ..look import Look
    from ..panels.bar import Bar
    from ..study import StudyRoom
    from ..table.view import TableView
    from .loader import Loader
    from .navigation import Navigation


def wire(
    dealer: Dealer,
    notices: Notices,
    look: Look,
    actions: Actions,
    view: TableView,
    bar: Bar,
    navigation: Navigation,
    daily: Daily,
    loader: Loader,
    lesson: list[str],
    is_first_visit: bool,
) -> None:
    sheet = document.createElement("style")
    with open("extras.css", "rb") as file:
        sheet.textContent = file.read().decode()
    document.head.append(sheet)
    world = dealer.library.world
    solver = SolverLink(world, lambda heard, failed: PageSolver(world, loader, heard, failed))
    coach = Coach(dealer, notices, solver)
    reviewing = Reviewing(dealer, solver, coach)
    welcome = Welcome(dealer, notices)
    frame = Frame(dealer, look, actions, view.focus.take)
    frame.opened = [navigation.catch_back]
    navigation.back_pressed = frame.close
    dialogs.register(frame, dealer, look, actions, navigation, daily, Finder(dealer, notices, solver))
    Pause(dealer, look, actions, view)
    ReviewPanel(
        reviewing,
        look,
        actions,
        view.focus.take,
        lambda puzzle: navigation.with_study(lambda room: room.puzzles.trial.open(puzzle)),
    )
    Summary(dealer, look, actions, view, solver)
    Effects(dealer, look, view)
    Sound(dealer)
    actions.on("options", lambda: actions.do("menu"))
    actions.on_value("level_up", dealer.new_game_at)
    actions.on_value("daily_of", lambda game: navigation.with_game(game, lambda: daily.play("", game)))
    Challenge(dealer, notices)

    def make_study() -> StudyRoom:
        from ..study import StudyRoom

        room = StudyRoom(dealer, look, actions, view, bar, frame, navigation, notices, solver)
        room.stage.left = lambda: reviewing.chart.go_on() if reviewing.is_open else None
        # A board or a puzzle makes no move of the game's, which is what fetches the solver otherwise.
        if offline and (dealer.library.offer.page_is_solver or not saves_data()):
            offline.want_solver()
        return room

    navigation.make_study = make_study
    for action, handler in (
        ("hint", coach.hint),
        ("follow", coach.follow),
        ("verdict", coach.can_i_win),
        ("rescue", coach.rescue),
        ("watch", lambda: navigation.with_study(lambda room: room.watch(coach))),
        ("solver", lambda: navigation.with_study(lambda room: room.open_editor(dealer.game.id))),
        ("puzzles", lambda: navigation.with_study(lambda room: room.puzzles.choose())),
        ("puzzle", lambda: navigation.with_study(lambda room: room.puzzles.open_next(dealer.game.id))),
        ("skip", welcome.skip),
    ):
        actions.on(action, handler)

    offline = None
    if not look.link.embed:
        offline = Offline(notices, lambda: solver.warm_up(dealer.session))
        actions.on("update", offline.update)
        dealer.listen(offline.heard)
        if dealer.session.cursor and dealer.attempt.saved.is_open:
            offline.heard(Event(MOVED))
        LastTable(dealer, look, view.board)
        Comfort(dealer, notices)
        Persistence(dealer, notices, actions, navigation.keep, daily.refresh)

    def show_solver() -> None:
        activity = solver.activity if solver.is_awaited else ""
        bar.show_solver(activity)
        dealer.clock.hold("solver", activity == LOADING)
        if offline and (solver.worker.is_ready or (activity and not saves_data())):
            offline.want_solver()

    solver.changed = show_solver
    look.listen(show_solver)
    look.listen(coach.keep_verdict)
    coach.keep_verdict()
    welcome.start(lesson)
    if is_first_visit and not dealer.library.offer.page_game:
        Starters(dealer, look)
