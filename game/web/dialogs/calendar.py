"""A month of daily deals, whose past days can be played."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards.dates import day_number, days_in, week_and_weekday
from ...play.commentary import date_phrase
from ...play.picking import has_daily
from ..markup import ICONS, button, escape, tag, text
from .counted import look_of, outcome_key, show_counted
from .parts import TICK, column_titles, paragraph

if TYPE_CHECKING:
    from ...records.statistics import Statistics
    from ...words import Words
    from .frame import Frame


def _day(words: Words, stats: Statistics, game: str, date: str, today: str) -> str:
    day = str(int(date[8:]))
    if date > today:
        return text("span", day, "to-come")
    look = look_of(stats.days[date]) if date in stats.days else ""
    label = words.say(date_phrase(date, today)) + (", " + words("outcome." + look) if look else "")
    look += " today" * (date == today)
    return text("button", day, look, type="button", data_do="day", value=game + " " + date, aria_label=label)


def _month(words: Words, stats: Statistics, game: str, months: int, today: str) -> str:
    """`months` counts from January of year 0."""
    year, month = months // 12, months % 12 + 1
    prefix = f"{year:04d}-{month:02d}-"
    # The texts count weekdays from Sunday.
    first_weekday = int(words("format.week_start"))
    cells = [""] * ((week_and_weekday(prefix + "01")[1] + 1 - first_weekday) % 7)
    cells += [_day(words, stats, game, prefix + f"{day + 1:02d}", today) for day in range(days_in(year, month))]
    names = words("format.weekdays").split()
    rows = [column_titles(names[first_weekday:] + names[:first_weekday])]
    rows += [tag("tr", [tag("td", cell) for cell in cells[start : start + 7]]) for start in range(0, len(cells), 7)]
    title = words("format.month", month=words(f"month.{month:02d}"), year=str(year), date=prefix + "01")
    badge = paragraph(words("win.whole_month"), "badge") if stats.has_whole_month(prefix[:-1]) else ""
    earlier = button("month", words("stats.earlier"), str(months - 1), "bare", ICONS["earlier"])
    later = button("month", words("stats.later"), str(months + 1), "bare", ICONS["later"])
    head = tag("div", earlier + text("b", title, aria_live="polite") + later, "beside month")
    return head + badge + tag("table", rows, "days")


def week(words: Words, stats: Statistics, today: str, name: str = "") -> str:
    """The streak, and this week's days. It starts on Monday, as the levels of the daily deals do."""
    won = {day_number(date): look_of(result) for date, result in stats.days.items() if result.is_won}
    weekday, names, days = week_and_weekday(today)[1], words("format.weekdays").split(), []
    for day, short in enumerate(names[1:] + names[:1]):
        look = won.get(day_number(today) - weekday + day, "")
        told = text("span", ": " + words("outcome." + look), "unseen") if look else ""
        sign = tag("i", TICK * bool(look), look)
        days.append(tag("li", escape(short) + told + sign, aria_current=day == weekday and "date"))
    streak = text("b", words("daily.streak", count=stats.day_streak(today))) + text("small", name)
    return tag("div", tag("p", streak) + tag("ol", days), "week")


def show_calendar(frame: Frame) -> None:
    words, today = frame.words, frame.page.library.world.today()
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
        frame.page.navigation.with_game(game, lambda: frame.page.daily.play(date, game))

    frame.actions.update({"month": turn_to, "day": play})
    fill = show_counted(frame, body)
