"""The solver's answer: its verdict, the way along its line, and each legal move with its mark."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards.faces import cards_of
from ...cards.position import UNKNOWN, UNWINNABLE, WINNABLE
from ...families.help import assumed_rules
from ...play.events import MOVED
from ...words import Phrase, capitalised
from ..browser import escape
from ..markup import ICONS, button
from .parts import panel_as, refill, set_text, short_name

if TYPE_CHECKING:
    from ...play.events import Event
    from ...play.notices import Notices
    from ...play.study.exploring import Exploring
    from ...play.study.study import Study
    from ..actions import Actions
    from ..look import Look

MARKS = {WINNABLE: "✓", UNWINNABLE: "✗", UNKNOWN: "?", "": "…"}
FIRST, PLAY = "M6 5v14m12-13-6 6 6 6", "M8 5v14l11-7z"


class AnswerPanel:
    def __init__(self, study: Study, look: Look, actions: Actions, notices: Notices) -> None:
        self._study = study
        self._look = look
        self._notices = notices
        study.listen(self._speak)
        for action, handler in (
            ("study_restart", lambda: study.go_to(0)),
            ("study_back", study.undo),
            ("study_forward", study.step),
            ("study_play", lambda: study.pause() if study.is_playing else study.play()),
            ("study_revise", study.edit),
            ("study_think", study.think_again),
        ):
            actions.on(action, handler)
        actions.on_value("study_try", study.try_move)

    def _speak(self, event: Event) -> None:
        if event.kind == MOVED:
            position, move = event.steps[0]
            words = self._look.words.showing(self._study.faces)
            game = self._study.game
            said = [game.describe(position, move)] + game.side_effects(position, self._study.position)
            told = words.sentences([each.under("spoken") for each in said])
            self._notices.speak([Phrase("study.said", text=told)])

    def show(self) -> None:
        study, words = self._study, self._look.words.showing(self._study.faces)
        if not study.exploring:
            return
        panel = panel_as(
            "answer " + words.language,
            '<div class="status"><p role="status"></p><div></div></div><div class="stepper"></div>'
            + f'<div class="tries" role="group" aria-label="{escape(words("study.tries"))}"></div><small></small>',
        )
        set_text(panel.querySelector("small"), assumed_rules(study.game.id, words))
        set_text(
            panel.querySelector("p"), words.sentences([study.remark] if study.remark else study.exploring.phrases())
        )
        refill(panel.querySelector(".status div"), self._buttons(study.exploring))
        refill(panel.querySelector(".stepper"), self._stepper(study.exploring))
        refill(panel.querySelector(".tries"), self._tries(study.exploring))

    def _buttons(self, exploring: Exploring) -> str:
        words, html = self._look.words, ""
        if exploring.has_failed or (exploring.verdict == UNKNOWN and not exploring.has_thought_long):
            html = button("study_think", words("boot.retry" if exploring.has_failed else "study.think"))
        elif exploring.verdict == WINNABLE and not exploring.unknown:
            html = button("study_moves", words("study.moves"))
        return html + button("study_revise", words("study.edit"))

    def _stepper(self, exploring: Exploring) -> str:
        study, words, made = self._study, self._look.words, exploring.session.cursor
        is_solved = exploring.verdict == WINNABLE and not exploring.unknown
        place = words("study.of", number=made, total=made + len(exploring.line)) if is_solved else ""

        def control(action: str, key: str, picture: str, is_usable: bool, look: str = "") -> str:
            html = button(action, words(key), "", "bare " + look, picture)
            return html.replace(">", f' aria-disabled="{"false" if is_usable else "true"}">', 1)

        playing = ("do.pause", ICONS["break"]) if study.is_playing else ("do.play", PLAY)
        return (
            control("study_restart", "do.restart", FIRST, made > 0)
            + control("study_play", playing[0], playing[1], is_solved and bool(exploring.line))
            + f"<b>{escape(place or words('unfinished.moves', count=made))}</b>"
            + control("study_back", "review.earlier", ICONS["earlier"], made > 0, "wide")
            + control(
                "study_forward", "review.later", ICONS["later"], bool(exploring.line) or study.can_redo, "wide primary"
            )
        )

    def _tries(self, exploring: Exploring) -> str:
        study, html = self._study, []
        words = self._look.words.showing(study.faces)
        names = {card: short_name(study.faces.get(card, card[:2])) for card in cards_of(study.game.pack)}
        short = self._look.words.showing({}, names)
        for move, verdict in exploring.marks():
            phrase = study.game.describe(study.position, move).under("move")
            label, mark = capitalised(words.say(phrase)), ""
            if not exploring.unknown:
                label, mark = label + ". " + words("study.mark." + (verdict or "pending")), f"<i>{MARKS[verdict]}</i>"
            html.append(
                f'<button type="button" data-do="study_try" value="{move}" data-verdict="{verdict}" '
                + f'aria-label="{escape(label)}">{mark}{escape(capitalised(short.say(phrase)))}</button>'
            )
        return "".join(html)
