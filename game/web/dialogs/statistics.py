"""One game's figures, by level too, and a chart of its last results."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...families import kind_of
from ...families.deal_tables import LEVELS
from ...play.puzzles.progress import Progress
from ...words import duration
from ..markup import tag, text
from .counted import OUTCOMES, outcome_key, show_counted
from .parts import column_titles, figure_list, heading, paragraph

if TYPE_CHECKING:
    from ...records.statistics import Statistics
    from ...words import Words
    from .frame import Frame

CHARTED = 24
NONE = "–"


def _share(words: Words, played: int, won: int) -> str:
    if not played:
        return NONE
    return words("format.percent", number=min(max(round(100 * won / played), int(won > 0)), 100 - (won < played)))


def _figures(words: Words, stats: Statistics, kind: str) -> str:
    def number(value: int | None) -> str:
        return NONE if value is None else words.number(value)

    figures = [
        ("stats.played", number(stats.played)),
        ("stats.won", number(stats.won)),
        ("stats.share", _share(words, stats.played, stats.won)),
        ("stats.assisted", number(stats.assisted)),
        ("stats.streak", number(stats.streak)),
        ("stats.best_streak", number(stats.best_streak)),
        ("best.time", NONE if stats.best_time is None else duration(stats.best_time)),
        ("best.moves", number(stats.fewest_moves)),
        ("best." + kind, number(stats.best_achievement)),
    ]
    figures += [] if stats.best_timed_score is None else [("best.timed_score", number(stats.best_timed_score))]
    return figure_list(words, figures)


def _levels(words: Words, stats: Statistics) -> str:
    rows = [column_titles([words("stats." + name) for name in ("level", "played", "won", "share")])]
    for level in LEVELS:
        played, won = stats.at_level(level)
        cells = [text("td", cell) for cell in (words.number(played), words.number(won), _share(words, played, won))]
        rows.append(tag("tr", text("th", words("level." + level), scope="row") + "".join(cells)))
    return tag("table", rows, "levels") if any(stats.at_level(level)[0] for level in LEVELS) else ""


def _chart(words: Words, stats: Statistics, kind: str) -> str:
    results = stats.results[-CHARTED:]
    lowest = min([0] + [each.achievement for each in results])
    span = max(1, max(each.achievement for each in results) - lowest)
    bars, told = [], []
    for each in results:
        look = OUTCOMES[each.outcome]
        bars.append(tag("i", "", look, style=f"height:{8 + 92 * (each.achievement - lowest) // span}%"))
        told.append(words("outcome." + look) + ", " + words.number(each.achievement))
    title = heading(words("stats.recent", figure=words("achievement." + kind).lower()))
    return title + tag("div", bars, "chart", role="img", aria_label="; ".join(told)) + outcome_key(words)


def _learning(words: Words, progress: Progress, game: str) -> str:
    lines = [words("puzzle.rating", number=str(progress.rating))] * bool(progress.rated)
    theme = "lesson." + progress.commonest_theme(game)
    if words.has(theme):
        lines.append(words("stats.commonest", theme=words(theme + ".title")) + " " + words(theme))
    return heading(words("do.puzzles")) + "".join(map(paragraph, lines)) if lines else ""


def show_statistics(frame: Frame) -> None:
    words, progress = frame.words, Progress(frame.page.library)

    def body(game: str, stats: Statistics) -> str:
        kind, learning = kind_of(game).name, _learning(words, progress, game)
        if not stats.played:
            return _figures(words, stats, kind) + paragraph(words("stats.none"), "note") + learning
        return _figures(words, stats, kind) + _levels(words, stats) + _chart(words, stats, kind) + learning

    show_counted(frame, body)
