"""A month of daily deals, whose past days can be played."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards.dates import days_in, week_and_weekday
from ...play.commentary import date_phrase
from ...play.picking import has_daily
from ..markup import ICONS, button, escape
from .counted import look_of, outcome_key, show_counted
from .parts import paragraph

if TYPE_CHECKING:
    from ...records.statistics import Statistics
    from ...words import Words
    from .frame import Frame


def _day(words: Words, stats: Statistics, game: str, date: str, today: str) -> str:
    if date > today:
        return f'<td><span class="to-come">{int(date[8:])}</span></td>'
    look = look_of(stats.days[date]) if date in stats.days else ""
    label = words.say(date_phrase(date, today)) + (", " + words("outcome." + look) if look else "")
    attributes = f'value="{game} {date}" class="{look}{" today" * (date == today)}" aria-label="{escape(label)}"'
    return f'<td><button type="button" data-do="day" {attributes}>{int(date[8:])}</button></td>'


def _month(words: Words, stats: Statistics, game: str, months: int, today: str) -> str:
    """`months` counts from January of year 0."""
    year, month = months // 12, months % 12 + 1
    prefix = f"{year:04d}-{month:02d}-"
    # The texts count weekdays from Sunday.
    first_weekday = int(words("format.week_start"))
    cells = ["<td></td>"] * ((week_and_weekday(prefix + "01")[1] + 1 - first_weekday) % 7)
    cells += [_day(words, stats, game, prefix + f"{day + 1:02d}", today) for day in range(days_in(year, month))]
    names = words("format.weekdays").split()
    weekdays = [f'<th scope="col">{escape(names[(first_weekday + day) % 7])}</th>' for day in range(7)]
    weeks = ["<tr>" + "".join(cells[start : start + 7]) + "</tr>" for start in range(0, len(cells), 7)]
    title = words("format.month", month=words(f"month.{month:02d}"), year=str(year), date=prefix + "01")
    badge = f'<p class="badge">{escape(words("win.whole_month"))}</p>' if stats.has_whole_month(prefix[:-1]) else ""
    return (
        '<div class="beside month">'
        + button("month", words("stats.earlier"), str(months - 1), "bare", ICONS["earlier"])
        + f'<b aria-live="polite">{escape(title)}</b>'
        + button("month", words("stats.later"), str(months + 1), "bare", ICONS["later"])
        + f'</div>{badge}<table class="days"><tr>{"".join(weekdays)}</tr>{"".join(weeks)}</table>'
    )


def show_calendar(frame: Frame) -> None:
    dealer, navigation, daily = frame.dealer, frame.page.navigation, frame.page.daily
    words, today = frame.words, dealer.library.world.today()
    months = int(today[:4]) * 12 + int(today[5:7]) - 1

    def body(game: str, stats: Statistics) -> str:
        if not has_daily(game):
            return paragraph(words("error.no_daily"), "note")
        streak = paragraph(words("daily.streak", count=stats.day_streak(today)), "streak")
        about = outcome_key(words, with_late=True) + paragraph(words("daily.about"), "note")
        return streak + _month(words, stats, game, months, today) + about

    def turn_to(other: str) -> None:
        nonlocal months
        months = int(other)
        fill()

    def play(value: str) -> None:
        game, date = value.split()
        navigation.with_game(game, lambda: daily.play(date, game))

    frame.actions.update({"month": turn_to, "day": play})
    fill = show_counted(frame, dealer.library, dealer.game.id, body)
