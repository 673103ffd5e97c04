"""The parts of the page that play needs, which those that come later are given. Only the type checker imports this."""

from __future__ import annotations

from typing import Protocol

from ..play.library import Library
from ..play.modes.game import Dealer
from ..play.notices import Notices
from ..play.results.daily import Daily
from ..play.table import Table
from .actions import Actions
from .look import Look
from .panels.bar import Bar
from .panels.notice_bar import NoticeBar
from .start.loader import Loader
from .start.navigation import Navigation
from .table.view import TableView


class Page(Protocol):
    library: Library
    dealer: Dealer
    table: Table
    notices: Notices
    daily: Daily
    loader: Loader
    look: Look
    actions: Actions
    view: TableView
    bar: Bar
    notice_bar: NoticeBar
    navigation: Navigation
