"""The study's dialogs: the ways to start a board and to pass it on, and the solution as a list."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...boards.writing import written
from ...cards.errors import InputError
from ...cards.typed import dotted
from ...play.links.fragment import in_a_link
from ...play.study.draft import Draft
from ...play.study.listing import steps
from ...words import capitalised
from ..browser import escape, find
from ..dialogs.parts import STATUS, game_choice, heading, paragraph
from ..markup import button
from ..platform.sharing import copy, page_address

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...play.dealer import Dealer
    from ...play.study.study import Study
    from ..dialogs.frame import Frame


def _copy(frame: Frame, text: str) -> None:
    def by_hand() -> None:
        box = find("#study-text")
        box.hidden, box.value = False, text
        box.select()
        frame.say(frame.words("share.by_hand"))

    copy(text, lambda: frame.say(frame.words("share.copied")), by_hand)


def show_menu(
    frame: Frame, study: Study, dealer: Dealer, change_game: Callable[[str], None], paste: Callable[[str], None]
) -> None:
    words, draft, library = frame.words, study.draft, dealer.library
    text = written(draft.form, draft.board.changed(lambda card: card[0] if card[1].islower() else card))

    def closing(action: Callable[[str], object]) -> Callable[[str], None]:
        def act(value: str) -> None:
            frame.close()
            action(value)

        return act

    def submit(_: str) -> None:
        try:
            paste(find("#study-text").value)
        except InputError as error:
            find("#study-text").setAttribute("aria-invalid", "true")
            frame.say(error.explain(words), problem=True)
        else:
            frame.close()

    def copy_link(_: str) -> None:
        if trouble := draft.trouble():
            frame.say(words.say(trouble), problem=True)
        else:
            board = "&board=" + in_a_link(draft.form.start(draft.board).board if study.moves else text)
            moves = "&moves=" + dotted(study.moves) if study.moves else ""
            _copy(frame, page_address(library.offer, draft.game) + "#solver=1&game=" + draft.game + board + moves)

    starts = {
        "empty_deal": lambda: Draft.empty_deal(draft.game),
        "bare_table": lambda: Draft.bare_table(draft.game),
        "from_table": lambda: Draft.of(dealer.game.id, dealer.position),
    }
    names = ["empty_deal"] + ["bare_table"] * bool(draft.form.columns) + ["from_table"] * bool(dealer.game.form())
    frame.actions.update(
        {
            "of_game": closing(change_game),
            "start": closing(lambda name: study.start(starts[name]())),
            "read": submit,
            "copy_board": lambda _: _copy(frame, text),
            "copy_link": copy_link,
        }
    )
    frame.fill(
        words("study.title"),
        game_choice(words, library.games_to_list(draft.game), draft.game)
        + f'<div class="starts">{"".join([button("start", words("study." + name), name) for name in names])}</div>'
        + f'<label for="study-text">{escape(words("study.paste"))}</label>'
        + '<textarea id="study-text" rows="4" autocapitalize="off" spellcheck="false" '
        + f'placeholder="{escape(text)}"></textarea>'
        + STATUS
        + '<div class="buttons">'
        + button("copy_board", words("study.copy_board"))
        + button("copy_link", words("do.share"))
        + button("read", words("study.read"), look="primary")
        + "</div>"
        + paragraph(words("study.typing"), "note"),
    )


def show_moves(frame: Frame, study: Study) -> None:
    if not study.exploring:
        return
    session, words = study.exploring.session, frame.words.showing(study.faces)
    line, html, text = session.moves + study.exploring.line, [], []
    for number, entries in enumerate(steps(study.game, session.positions[0], line)):
        title = words("study.step", number=number + 1)
        html.append(heading(title))
        text += ["", title]
        for entry in entries:
            said = capitalised(words.say(entry.phrase))
            state = ' aria-current="step" autofocus' * (entry.first <= session.cursor < entry.first + entry.count)
            html.append(
                f'<button type="button" data-do="go_to" value="{entry.first}"{state}>'
                + f"<b>{entry.number}</b> {escape(said)}</button>"
            )
            text.append(entry.number + ". " + said)

    def go_to(cursor: str) -> None:
        frame.close()
        study.go_to(int(cursor))

    title = words("study.solution", count=len(line))
    frame.actions.update(
        {"go_to": go_to, "copy": lambda _: _copy(frame, "\n".join([words.game(study.game.id), title] + text))}
    )
    frame.fill(
        title,
        f'<div class="line">{"".join(html)}</div><div class="ending">{STATUS}'
        + '<textarea id="study-text" rows="3" readonly hidden></textarea>'
        + button("copy", words("study.copy_moves"), look="primary")
        + "</div>",
    )
