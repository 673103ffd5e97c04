"""Keyboard, screen readers, contrast and long labels."""

import pytest
from playwright.sync_api import expect

from game.catalog import GAME_IDS
from game.focus import step
from game.records.settings import CHOICES
from game.session import Session
from game.text import LANGUAGES, Words
from game.web.dialogs import DIALOGS

from ..reference import DATA, ROOT, WINS, link_to
from .player import PHONE, SIDEWAYS
from .test_play import start_and_line

FOCUS = "document.activeElement.dataset.card ?? document.activeElement.dataset.pile"
AXE = """axe.run({ runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"] }).then(({ violations }) =>
  violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`)))"""
CUT_OFF = """[...document.querySelectorAll("button, label, legend, dt, th, h2, #notice, #figures, #dialog-body")]
  .filter((each) => each.checkVisibility() && !each.matches(".bare"))
  .filter((each) => each.scrollWidth > each.clientWidth + 1 || each.getBoundingClientRect().right > innerWidth + 1
    || (each.matches("button, #notice") && each.scrollHeight > each.clientHeight + 1))
  .map((each) => each.textContent)"""


def keys_to(scene, start, goal):
    routes = {start: []}
    while goal not in routes:
        for stop, keys in list(routes.items()):
            for key, way in {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}.items():
                routes.setdefault(step(scene, stop, *way), [*keys, "Arrow" + key])
    return routes[goal]


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_whole_game_with_arrows_space_and_enter(visit, game):
    link, line = start_and_line(game)
    player = visit(link)
    page, session = player.page, Session(game, int(player["deal"]))
    size = page.evaluate("[board.clientWidth, board.clientHeight]")
    for _ in range(5):
        page.keyboard.press("Tab")

    def act_on(scene, stop, key):
        for each in [*keys_to(scene, page.evaluate(FOCUS), stop), key]:
            page.keyboard.press(each)

    for move in line:
        if player["status"] == "won":
            break
        scene = session.game.layout.arrange(session.position, *size, False)
        source, pile = scene.ends_of(move)
        has_choice = len(scene.choices.get(source, ())) > 1
        act_on(scene, source, "Space" if has_choice else "Enter")
        if has_choice:
            act_on(
                scene,
                next(group[-1] for row in scene.rows for group in row if scene.pile_of(group[0]) == pile),
                "Enter",
            )
        session.play(move)
        assert player.moves[: session.cursor] == session.moves
    expect(player.find("#summary [data-do=new]")).to_be_focused()
    page.keyboard.press("Enter")
    assert page.evaluate(FOCUS) == "stock"


def test_shortcuts(visit):
    player = visit("game=klondike-1&deal=37")
    for key in ["d", "d", "u", "Control+z", "r", "ArrowDown", "ArrowDown", "?"]:
        player.page.keyboard.press(key)
    expect(player.find("dialog")).to_contain_text("Draw from the stock")
    player.find("[name=shortcuts]").click()
    for key in ["Escape", "d"]:
        player.page.keyboard.press(key)
    assert player.moves == ["d"]
    assert player.page.evaluate("getComputedStyle(document.activeElement).outlineStyle") == "solid"


def test_a_screen_reader_gets_everything_but_the_face_down_cards(visit):
    words = Words("en")
    player = visit("game=klondike-3&deal=13")
    player.find('[data-card="AH"]').dispatch_event("click")
    expect(player.find("#spoken")).to_contain_text("Ace of hearts to its foundation. Uncovered:")
    player.press("undo")
    told = player.find("body").aria_snapshot() + player.find("body").text_content()
    labels = player.page.evaluate("[...document.querySelectorAll('[aria-label]')].map((each) => each.ariaLabel).join()")
    down = player.find('[data-face="down"]').evaluate_all("(cards) => cards.map((card) => card.dataset.card)")
    assert (len(down), [card for card in down if words.card(card) in told + labels]) == (45, [])
    assert player.find('[data-face="down"][tabindex]').count() == 0

    told = visit("game=escalator&deal=10").find("body").aria_snapshot()
    assert "Stock, 23 cards, in order: 4 of hearts, 9 of spades, King of spades" in told
    assert told.count(", free, row 7") == 7


def every_screen(player):
    """With saved games and statistics, so that no dialog is empty."""
    player.choose("backup")
    player.find("#backup-file").set_input_files(DATA / "saves-v1.json")
    player.find("dialog .done").wait_for()
    player.page.keyboard.press("Escape")
    address = player.page.url
    for link in ("game=klondike-3&deal=35", "game=nothing", link_to(WINS["escalator"]), "game=escalator&deal=10"):
        player.page.goto(f"{address}&{link}")
        player.misplaced()
        yield link
    for name in DIALOGS:
        player.press("menu") if name == "menu" else player.choose(name)
        player.find(f"dialog.{name}").wait_for()
        yield name
        player.page.keyboard.press("Escape")


@pytest.mark.parametrize(
    ("theme", "options"),
    [("light", {"size": PHONE}), ("dark", {}), ("light", {"forced_colors": "active", "size": (640, 400)})],
    ids=["light", "dark", "forced colours at 200%"],
)
def test_axe_finds_nothing(visit, host, theme, options):
    host.refused.append("app/solver")
    player = visit(f"theme={theme}", script=(ROOT / "node_modules/axe-core/axe.min.js").read_text(), **options)
    found = {screen: player.page.evaluate(AXE) for screen in every_screen(player)}
    for table in CHOICES["table"]:
        player.set(table=table)
        # axe cannot judge text over a gradient, so it is given the gradient's lightest colour.
        player.page.evaluate("app.style.background = 'var(--lit-felt)'")
        found[table] = player.page.evaluate(AXE)
    player.page.goto(host.address + "embed.html")
    found["example"] = player.page.evaluate(AXE.replace("runOnly", "iframes: false, runOnly"))
    assert {screen: faults for screen, faults in found.items() if faults} == {}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("size", [PHONE, SIDEWAYS])
def test_no_label_is_cut_off(visit, host, language, size):
    host.refused.append("app/solver")
    player = visit(f"lang={language}", size=size)
    found = {screen: player.page.evaluate(CUT_OFF) for screen in every_screen(player)}
    assert {screen: texts for screen, texts in found.items() if texts} == {}


def test_the_language_comes_from_the_browser_then_the_setting_then_the_link(visit):
    player = visit(locale="pt-PT")
    expect(player.find('[data-action="hint"]')).to_have_text("Dica")
    player.set(language="es")
    expect(visit(beside=player).find('[data-action="hint"]')).to_have_text("Pista")
    expect(visit("lang=de", beside=player).find('[data-action="hint"]')).to_have_text("Hint")
