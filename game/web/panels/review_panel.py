"""A review's timeline and its controls, which take the notice's place beside the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..browser import document, escape, find, focus, has_focus, listen
from ..markup import ICONS, button
from .graph import graph

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...play.coach.reviewing import Reviewing
    from ...play.puzzles.puzzle import Puzzle
    from ..actions import Actions
    from ..look import Look

# These are about the game's own position, so they end the review first.
ENDING = ("hint", "verdict", "rescue", "watch", "solver", "puzzle", "finish")


def _stretches(verdicts: list[str]) -> str:
    runs: list[list[str]] = []
    for verdict in verdicts:
        if runs and runs[-1][0] == verdict:
            runs[-1].append(verdict)
        else:
            runs.append([verdict])
    return "".join([f'<i class="{run[0] or "pending"}" style="flex:{len(run)}"></i>' for run in runs])


class ReviewPanel:
    def __init__(
        self,
        reviewing: Reviewing,
        look: Look,
        actions: Actions,
        refocus: Callable[[], None],
        retry: Callable[[Puzzle], None],
    ) -> None:
        self._reviewing = reviewing
        self._look = look
        self._refocus = refocus
        self._panel = find("#review")
        self._buttons = ""
        self._charted: object = None
        reviewing.changed = self._show
        look.listen(self._rewrite)
        actions.on("review", reviewing.open)
        actions.on("review_close", reviewing.close)
        actions.on("review_stop", reviewing.cancel)
        actions.on("review_better", reviewing.show_better)
        for action in ("review_blunder", "review_winnable", "review_next"):
            actions.on(action, lambda: reviewing.step_to(reviewing.next_stop()))
        actions.on("review_retry", lambda: retry(reviewing.retry()))
        actions.on("play_on", reviewing.play_on)
        actions.on_value("review_step", lambda by: reviewing.step_to(reviewing.cursor + int(by)))
        actions.filters.append(self._before)
        listen(self._panel, "input", lambda event: reviewing.step_to(int(event.target.value)))
        listen(self._panel, "keydown", lambda event: reviewing.close() if event.key == "Escape" else None)

    def _before(self, action: str, _: str) -> bool:
        reviewing = self._reviewing
        if reviewing.is_open and action in ("undo", "redo"):
            reviewing.step_to(reviewing.cursor + (1 if action == "redo" else -1))
            return True
        if action in ENDING:
            reviewing.close()
        return False

    def _rewrite(self) -> None:
        if self._reviewing.is_open:
            self._build()
            self._show()

    def _build(self) -> None:
        words = self._look.words
        self._buttons, self._charted = "", None
        self._panel.setAttribute("aria-label", words("do.review"))
        self._panel.innerHTML = (
            '<div class="timeline">'
            + button("review_step", words("review.earlier"), "-1", "bare", ICONS["earlier"])
            + '<div class="track"><span aria-hidden="true"></span><div></div>'
            + f'<input type="range" min="0" aria-label="{escape(words("review.timeline"))}"></div>'
            + button("review_step", words("review.later"), "1", "bare", ICONS["later"])
            + button("review_close", words("do.dismiss"), "", "bare", ICONS["close"])
            + '</div><small></small><p role="status"></p><div class="buttons"></div>'
        )

    def _show(self) -> None:
        reviewing, panel, words = self._reviewing, self._panel, self._look.words
        had_focus, was_open = has_focus(panel), not panel.hidden
        panel.hidden = not reviewing.is_open
        find("#app").toggleAttribute("data-review", reviewing.is_open)
        if not reviewing.is_open:
            panel.innerHTML = ""
            if had_focus:
                self._refocus()
            return
        if not was_open:
            self._build()
        slider, last = panel.querySelector("input"), len(reviewing.verdicts) - 1
        slider.max, slider.value = last, reviewing.cursor
        slider.setAttribute("aria-valuetext", words("review.place", number=reviewing.cursor, count=last))
        panel.querySelector(".track div").innerHTML = _stretches(reviewing.verdicts)
        chart = reviewing.chart
        if self._charted is not chart.chances:
            self._charted, panel.querySelector(".track span").innerHTML = chart.chances, graph(chart)
        caption = [words("review.of_moves" if chart.shares else "review.of_chance")] if chart.chances else []
        caption += [words("review.of_luck")] * any(each["change"] < 0 for each in chart.luck)
        caption += [words("review.of_gaps")] * (None in chart.chances and not chart.is_working)
        caption += [words("review.accuracy", number=chart.accuracy)] if chart.tells_accuracy else []
        panel.querySelector("small").textContent = " · ".join(caption)
        panel.querySelector("p").textContent = words.sentences(reviewing.phrases())
        self._show_buttons()
        if (not was_open and document.hasFocus()) or (had_focus and not has_focus(panel)):
            focus(slider)

    def _show_buttons(self) -> None:
        reviewing, names = self._reviewing, []
        if reviewing.is_working:
            names.append("review_stop")
        can_retry, stop = reviewing.can_retry, reviewing.next_stop()
        if can_retry or reviewing.cursor == reviewing.losing_move - 1:
            names += ["review_better"] * (not reviewing.is_answered and not reviewing.is_working)
        if stop >= 0:
            turning = "review_blunder" if reviewing.losing_move else "review_winnable"
            names.append(turning if stop == reviewing.turning_point and not can_retry else "review_next")
        names += ["play_on"] * (not can_retry or reviewing.is_answered) + ["review_retry"] * can_retry
        words = self._look.words
        html = "".join([button(name, words("do." + name), look="primary" * (name == names[-1])) for name in names])
        if html != self._buttons:
            self._panel.querySelector(".buttons").innerHTML = self._buttons = html
