"""Plays the page as a person would, through its public names."""

from functools import cached_property

from playwright.sync_api import expect

from game.session import Session

PHONE, SIDEWAYS, DESKTOP = (360, 640), (740, 360), (1280, 800)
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
    return [card.dataset.card, [Math.round(x - origin.x), Math.round(y - origin.y), card.dataset.face]];
  });
  return [board.clientWidth, board.clientHeight, Object.fromEntries(cards)];
}"""


class Player:
    def __init__(self, page, frame=None):
        self.page = page
        self.frame = frame or page.main_frame
        self.find = self.frame.locator
        self.board = self.find("#board")
        self.notice = self.find("#notice")
        self._touch = None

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

    def press(self, action):
        self.find(f'[data-action="{action}"]').click()

    def choose(self, entry):
        self.press("menu")
        self.find(f'dialog [data-do="{entry}"]').click()

    def set(self, **settings):
        self.choose("settings")
        for name, value in settings.items():
            self.find(f'[name="{name}"]' + ("" if value is True else f'[value="{value}"]')).click()
            if name == "language":
                # The dialog is written again when the texts arrive, which would swallow a click.
                self.frame.wait_for_selector(f'html[lang^="{value}"]')
        self.page.keyboard.press("Escape")

    def hint(self):
        self.press("hint")
        return self.frame.wait_for_selector("#board[data-hint]").get_attribute("data-hint")

    @cached_property
    def _cards_move(self):
        return not self.frame.evaluate("matchMedia('(prefers-reduced-motion: reduce)').matches")

    def point(self, name):
        """Near the top of a card or pile, where it shows even in a column. A card in flight is let land first."""
        element = self.find(f'[data-card="{name}"], [data-pile="{name}"]')
        if self._cards_move:
            element.evaluate(LANDED)
        box = element.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + 7

    def stop_time(self):
        """From now on the page's timers fire only in `page.clock.run_for`, so nothing brief can be missed."""
        self.find("#effects").wait_for(state="attached")
        self.page.clock.install(time=0)
        self.page.clock.pause_at(3600)

    def touch(self, kind, *points):
        self._touch = self._touch or self.page.context.new_cdp_session(self.page)
        touches = [{"x": x, "y": y} for x, y in points]
        self._touch.send("Input.dispatchTouchEvent", {"type": "touch" + kind, "touchPoints": touches})

    def tap(self, name, by="mouse"):
        (self.page.mouse.click if by == "mouse" else self.page.touchscreen.tap)(*self.point(name))

    def drag(self, card, pile, by="mouse", drop=True):
        start, end = self.point(card), self.point(pile)
        if by == "mouse":
            self.page.mouse.move(*start)
            self.page.mouse.down()
            self.page.mouse.move(*end, steps=2)
            if drop:
                self.page.mouse.up()
        else:
            self.touch("Start", start)
            self.touch("Move", [(first + last) / 2 for first, last in zip(start, end)])
            self.touch("Move", end)
            if drop:
                self.touch("End")

    def play(self, move, by="mouse"):
        if move == "d":
            self.tap("stock", by)
        elif len(move) == 2:
            self.tap(move, by)
        else:
            self.drag(move[:2], "foundation-S" if move[2] == "f" else "column-" + move[2], by)

    def play_all(self, line, by="mouse"):
        """Stops early if the game finishes itself."""
        for move in line:
            if self["status"] == "won":
                return
            count = len(self.moves)
            self.play(move, by)
            assert self.moves[count : count + 1] == [move]

    def misplaced(self, deal=None, left_handed=False):
        """The cards that are not where the engine puts them, once everything is still."""
        self.frame.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        self.frame.wait_for_function(STILL)
        width, height, shown = self.frame.evaluate(CARDS)
        session = Session(self["game"], deal or int(self["deal"]), self.moves)
        assert self["status"] == session.position.status
        spots = session.game.layout.arrange(session.position, width, height, left_handed).spots
        return [card for card, spot in spots.items() if shown[card] != [spot.x, spot.y, "up" if spot.up else "down"]]

    def statistic(self, label):
        return self.find(f'dialog .figures div:has(dt:text-is("{label}")) dd')
