"""Screenshots of invented programs: our layouts, drawn with the decks that `tools/reader/` invents."""

from pathlib import Path
from random import Random

import font_roboto
import numpy as np

from game.cards.position import View
from game.families.session import Session
from game.table.scene import Room
from tools.reader.decks import WIDTH, Deck
from tools.reader.examples import felt

FONTS = [Path(font_roboto.font_files[name]) for name in ("Roboto", "RobotoBold")]


def played(game, deal, moves):
    """After so many sensible moves."""
    session, chance = Session(game, deal), Random(deal)
    for _ in range(moves):
        rated = session.game.sensible_moves(View(session.position))
        if rated and not session.position.after(move := max(rated, key=lambda each: (each[0], chance.random()))[1]).won:
            session.play(move)
    return session


def screenshot(session, seed, size=(1100, 800), **wishes):
    scene, chance = session.game.arrange(session.position, Room(*size, **wishes)), Random(seed)
    # A deck whose ranks the next card would cover is no use to any player.
    room = 0.72 * min(spot.index / 0.77 for spot in scene.spots.values() if spot.up) * WIDTH / scene.width
    deck = next(deck for deck in (Deck(FONTS, chance) for _ in range(999)) if deck.capital + deck.margin < room)
    picture, shape = felt(size, chance), (scene.width, int(scene.width * deck.height / WIDTH))
    for name, spot in sorted(scene.spots.items(), key=lambda each: each[1].z):
        card = (deck.face(name[:2])[0] if spot.up else deck.back).resize(shape)
        picture.paste(card, (spot.x, spot.y), card)
    return picture


def pixels(picture):
    return np.asarray(picture.convert("RGB"))


def truth(session):
    """As the benchmark takes it."""
    position, form = session.position, session.game.form()
    board, unseen = form.board_of(position), position.unseen()

    def shown(cards):
        return ["??" if card in unseen else card[:2] for card in cards]

    places = list(zip(board["tableau"], form.shape.row)) if form.shape else []
    rows = [[card for card, at in places if at == row] for row in range(len(form.rows))]
    columns = [board[pile] for pile in form.columns] or [board["tableau"][at::7] for at in range(7 * bool(form.order))]
    tops = [board[pile][-1] for pile in form.piles if pile.startswith("foundation-") and board[pile]]
    talon = session.game.talon(position)
    waste = board["waste"][-talon[2] :] if "waste" in form.piles else board["foundation"][-1:] * bool(form.discards)
    found = {"game": session.game.id, "foundations": shown(tops), "waste": shown(waste)}
    found["cells"] = [card for card in board["cells"] if card != "--"]
    return found | ({"columns": list(map(shown, columns))} if columns else {"rows": list(map(shown, rows))})
