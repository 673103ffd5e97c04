"""Plays the page as a person would, through its public names."""

import time
from functools import cached_property

from playwright.sync_api import expect

from game.families import KINDS
from game.families.session import Session
from game.table.focus import step
from game.table.scene import Room

PHONE, SIDEWAYS, DESKTOP = (360, 640), (740, 360), (1280, 800)
# The slow tests take one game of each kind, since a kind's games share their table.
ONE_OF_EACH_KIND = [kind.games[0] for kind in KINDS]
PREFIX = "paciencia:/games/paciencia/:"
INSIDE = {"history": "statistics", "calendar": "today", "keys": "help"}
INSIDE |= dict.fromkeys(("choose", "unfinished", "house"), "games")
ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}
FOCUS = "document.activeElement.dataset.pile ?? document.activeElement.id.replace('card-', '')"
STATE = "({ ...board.dataset, size: [board.clientWidth, board.clientHeight] })"
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage", "indexedDB"])
  Object.defineProperty(window, name, { get() { throw new DOMException("denied", "SecurityError"); } })"""
STILL = "!document.getAnimations().some((animation) => animation.playState === 'running')"
LANDED = """async (element) => {
  const running = () => element.getAnimations().filter((animation) => animation.playState === "running");
  while (running().length) await Promise.allSettled(running().map((animation) => animation.finished));
}"""
CARDS = """() => {
  const board = document.querySelector("#board"), origin = board.getBoundingClientRect();
  const cards = [...document.querySelectorAll("[data-card]")].map((card) => {
    const { x, y } = card.getBoundingClientRect();
    return [card.id.replace("card-", ""), [Math.round(x - origin.x), Math.round(y - origin.y), card.dataset.face]];
  });
  return Object.fromEntries(cards);
}"""


def keys_to(scene, start, goal):
    """The fewest arrow keys that lead from one stop to another."""
    routes, waiting = {start: []}, [start]
    for stop in waiting:
        for key, way in ARROWS.items():
            if (reached := step(scene, stop, *way)) not in routes:
                routes[reached] = [*routes[stop], key]
                waiting.append(reached)
    return routes[goal]


class Player:
    def __init__(self, page, frame=None):
        self.page = page
        self.frame = frame or page.main_frame
        self.find = self.frame.locator
        self.board = self.find("#board")
        self.notice = self.find("#notice")
        self.dialog = self.find("dialog")
        # The deal, where it has no number.
        self.deck = None
        self._settings = {}
        self._touch = None
        self._touched_at = 0

    def ready(self):
        self.frame.wait_for_selector("#board[data-status]")
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def __getitem__(self, name):
        return self.board.get_attribute("data-" + name)

    @property
    def moves(self):
        return self["moves"].split(".") if self["moves"] else []

    def expects(self, **attributes):
        for name, value in attributes.items():
            expect(self.board).to_have_attribute("data-" + name, value)

    def go(self, fragment):
        """Changes the fragment, and waits until the page has dealt what it names."""
        wanted = dict(pair.split("=") for pair in fragment.split("&"))
        self.frame.evaluate("(fragment) => (location.hash = fragment)", fragment)
        if "lang" in wanted:
            self.frame.wait_for_selector(f'html[lang^="{wanted["lang"]}"]')
        self.expects(game=wanted["game"], deal=wanted.get("deal", ""), moves=wanted.get("moves", ""))

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    def press(self, action):
        self.find(f'[data-action="{action}"]').click()

    def do(self, action, value=None):
        """Presses the button that is in reach: the open dialog's, if there is one."""
        button = f'[data-do="{action}"]' + ("" if value is None else f'[value="{value}"]')
        self.find(f"dialog[open] {button}, body:not(:has(dialog[open])) {button}:visible").first.click()

    def choose(self, entry):
        """An entry of the menu, or of the dialog that has it."""
        if entry in INSIDE:
            self.open(INSIDE[entry])
        else:
            self.press("menu")
        self.find(f'dialog [data-do="{entry}"]').click()

    def open(self, name):
        """Any dialog, by the way that a player gets there."""
        if name == "menu":
            self.press(name)
        elif name in ("games", "today") and self.find(f'#games [data-do="{name}"]').is_visible():
            self.do(name)
        else:
            self.choose(name)
        self.find(f"dialog.{name}[open]").wait_for()

    def close(self):
        self.page.keyboard.press("Escape")
        expect(self.dialog).to_be_empty()

    def switch_to(self, game):
        self.open("games")
        self.do("game", game)
        self.expects(game=game)

    def set(self, **settings):
        self.open("settings")
        self._settings |= settings
        for name, value in settings.items():
            self.find(f'[name="{name}"]' + ("" if value is True else f'[value="{value}"]')).click()
            if name == "language":
                # The dialog is written again when the texts arrive, which would swallow a click.
                self.frame.wait_for_selector(f'html[lang^="{value}"]')
        self.close()

    def hint(self):
        self.press("hint")
        return self.frame.wait_for_selector("#board[data-hint]").get_attribute("data-hint")

    @cached_property
    def _cards_move(self):
        return not self.frame.evaluate("matchMedia('(prefers-reduced-motion: reduce)').matches")

    def point(self, name):
        """Near the top of a card or pile, where it shows even in a column. A card in flight is let land first."""
        element = self.find(f'[id="card-{name}"], [data-pile="{name}"]')
        if self._cards_move:
            element.evaluate(LANDED)
        box = element.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + 7

    def stop_time(self):
        """From now on the page's timers fire only in `page.clock.run_for`, so nothing brief can be missed."""
        self.find("#effects").wait_for(state="attached")
        self.page.clock.install(time=0)
        self.page.clock.pause_at(3600)

    def touch(self, kind, *points, after=0.02):
        """Touches carry their own time, `after` seconds on from the last, so a test need not wait for it."""
        self._touch = self._touch or self.page.context.new_cdp_session(self.page)
        self._touched_at = (self._touched_at or time.time()) + after
        touches = [{"x": x, "y": y} for x, y in points]
        event = {"type": "touch" + kind, "touchPoints": touches, "timestamp": self._touched_at}
        self._touch.send("Input.dispatchTouchEvent", event)

    def tap(self, name, by="mouse", after=1):
        if by == "mouse":
            self.page.mouse.click(*self.point(name))
        else:
            self.touch("Start", self.point(name), after=after)
            self.touch("End")

    def drag(self, card, pile, by="mouse", drop=True):
        start, end = self.point(card), self.point(pile)
        if by == "mouse":
            self.page.mouse.move(*start)
            self.page.mouse.down()
            self.page.mouse.move(*end, steps=2)
            if drop:
                self.page.mouse.up()
        else:
            self.touch("Start", start, after=1)
            self.touch("Move", [(first + last) / 2 for first, last in zip(start, end)])
            self.touch("Move", end)
            if drop:
                self.touch("End")

    def _laid_out(self):
        """The engine's scene for the position that the page says it shows."""
        state = self.frame.evaluate(STATE)
        moves = state["moves"].split(".") if state["moves"] else []
        session = Session(state["game"], int(state["deal"] or 0) or self.deck, moves)
        assert state["status"] == session.position.status
        wishes = [self._settings.get(name, False) for name in ("left_handed", "within_thumb", "large_print")]
        return session.game.arrange(session.position, Room(*state["size"], *wishes))

    def play(self, move, by="mouse", dragging=False):
        """Any game's move, by "mouse", "touch" or "keyboard". A tap is used wherever it can mean only that move."""
        scene = self._laid_out()
        source, target = scene.ends_of(move)
        is_pair, has_choice = target in scene.spots, len(scene.choices.get(source, ())) > 1
        if by == "keyboard":
            self._key_on(scene, source, "Space" if has_choice else "Enter")
            if is_pair or has_choice:
                ends = [stops[-1] for groups in scene.rows for stops in groups]
                self._key_on(scene, target if is_pair else next(e for e in ends if scene.pile_of(e) == target), "Enter")
        elif source != target and (dragging or (has_choice and not is_pair)):
            self.drag(source, target, by)
        else:
            for name in (source, target) if is_pair else (source,):
                self.tap(name, by)

    def _key_on(self, scene, stop, key):
        for each in [*keys_to(scene, self.frame.evaluate(FOCUS), stop), key]:
            self.page.keyboard.press(each)

    def play_all(self, line, by="mouse", dragging=False):
        """Stops early if the game finishes itself."""
        count = len(self.moves)
        for place, move in enumerate(line, count):
            self.play(move, by, dragging)
            state = self.frame.evaluate(STATE)
            assert state["moves"].split(".")[place : place + 1] == [move]
            if state["status"] == "won":
                return

    def misplaced(self):
        """The cards that are not where the engine puts them, once everything is still."""
        self.frame.evaluate(TWO_FRAMES)
        self.frame.wait_for_function(STILL)
        shown, spots = self.frame.evaluate(CARDS), self._laid_out().spots
        return [card for card, spot in spots.items() if shown[card] != [spot.x, spot.y, "up" if spot.up else "down"]]

    def statistic(self, name):
        return self.find(f'dialog [data-stat="{name}"]')
