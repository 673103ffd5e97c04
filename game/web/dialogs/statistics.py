"""One game's figures, a chart of its last results and a calendar of its daily deals."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ...catalog import GAMES
from ...deals import day_number
from ...records.results import FEAT, OUTCOME
from ...records.statistics import Statistics
from ...text import duration
from ..browser import escape, js_value
from ..markup import button
from .parts import figure_list, game_choice, heading, paragraph

if TYPE_CHECKING:
    from ...text import Words
    from ..app import App
    from .frame import Frame

# By outcome.
OUTCOMES = ("lost", "assisted", "won")
CHARTED = 24
NONE = "–"


def _figures(words: Words, stats: Statistics, family: str) -> str:
    def number(value: int | None) -> str:
        return NONE if value is None else words.number(value)

    share = words("format.percent", number=round(100 * stats.won / stats.played)) if stats.played else NONE
    return figure_list(
        words,
        [
            ("stats.played", number(stats.played)),
            ("stats.won", number(stats.won)),
            ("stats.share", share),
            ("stats.assisted", number(stats.assisted)),
            ("stats.streak", number(stats.streak)),
            ("stats.best_streak", number(stats.best_streak)),
            ("stats.best_time", NONE if stats.best_time is None else duration(stats.best_time)),
            ("stats.fewest_moves", number(stats.fewest_moves)),
            ("stats.best_" + family, number(stats.best_feat)),
        ],
    )


def _chart(words: Words, stats: Statistics, family: str) -> str:
    rows = stats.rows[-CHARTED:]
    if not rows:
        return paragraph(words("stats.none"), "note")
    tallest = max(1, max(row[FEAT] for row in rows))
    bars = [f'<i class="{OUTCOMES[row[OUTCOME]]}" style="height:{8 + 92 * row[FEAT] // tallest}%"></i>' for row in rows]
    told = "; ".join([words("outcome." + OUTCOMES[row[OUTCOME]]) + ", " + words.number(row[FEAT]) for row in rows])
    title = heading(words("stats.recent", feat=words("feat." + family).lower()))
    return title + f'<div class="chart" role="img" aria-label="{escape(told)}">{"".join(bars)}</div>'


def _first_of(months: int) -> str:
    return f"{months // 12:04d}-{months % 12 + 1:02d}-01"


def _calendar(words: Words, stats: Statistics, months: int, today: str) -> str:
    """`months` counts from January of year 0."""

    def named(day: int, style: dict[str, str]) -> str:
        date = js.Date.new(months // 12, months % 12, day)
        return escape(date.toLocaleDateString(words("format.locale"), js_value(style)))

    first = day_number(_first_of(months))
    # Day 0 was a Wednesday, and weeks start on day `format.week_start`, Sunday being 0.
    blanks = (first + 3 - int(words("format.week_start"))) % 7
    cells = ["<td></td>"] * blanks
    for day in range(1, day_number(_first_of(months + 1)) - first + 1):
        date = _first_of(months)[:-2] + f"{day:02d}"
        look = OUTCOMES[stats.days[date]] if date in stats.days else ""
        told = f'<span class="unseen">, {escape(words("outcome." + look))}</span>' if look else ""
        cells.append(f'<td><span class="{look}{" today" if date == today else ""}">{day}{told}</span></td>')
    weekdays = [f'<th scope="col">{named(day + 1 - blanks, {"weekday": "short"})}</th>' for day in range(7)]
    weeks = ["<tr>" + "".join(cells[start : start + 7]) + "</tr>" for start in range(0, len(cells), 7)]
    return (
        '<div class="beside month">'
        + button("month", words("stats.earlier"), str(months - 1), "bare", "m14 6-6 6 6 6")
        + f'<b aria-live="polite">{named(1, {"month": "long", "year": "numeric"})}</b>'
        + button("month", words("stats.later"), str(months + 1), "bare", "m10 6 6 6-6 6")
        + f'</div><table class="calendar"><tr>{"".join(weekdays)}</tr>{"".join(weeks)}</table>'
    )


def show(app: App, frame: Frame) -> None:
    words, rows, today = app.words, app.dealer.results.rows(), app.dealer.world.today()

    def fill(game: str, months: int) -> None:
        stats, family = Statistics(rows, game), GAMES[game].family
        key = [f'<li><i class="{look}"></i>{escape(words("outcome." + look))}</li>' for look in reversed(OUTCOMES)]
        frame.actions["of_game"] = lambda other: fill(other, months)
        frame.actions["month"] = lambda other: fill(game, int(other))
        frame.fill(
            words("do.statistics"),
            game_choice(words, game)
            + _figures(words, stats, family)
            + _chart(words, stats, family)
            + f'<ul class="key">{"".join(key)}</ul>'
            + heading(words("stats.daily"))
            + _calendar(words, stats, months, today),
        )

    fill(app.session.game.id, int(today[:4]) * 12 + int(today[5:7]) - 1)
