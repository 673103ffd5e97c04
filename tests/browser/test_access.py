"""Keyboard, screen readers, contrast and long labels."""

import pytest
from playwright.sync_api import expect

from game.play.settings import CHOICES
from game.words import LANGUAGES, Words

from ..reference import DATA, ROOT, WINS, link_to
from .player import FOCUS, PHONE, SIDEWAYS, TWO_FRAMES
from .test_play import play_to_the_end, win_of

# The others need a game that takes house rules, an offer, or a mode.
DIALOGS = ["menu", "share", "settings", "help", "keys", "games", "unfinished", "statistics", "history", "calendar"]
DIALOGS += ["choose", "backup"]
AXE = """axe.run({ runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"] }).then(({ violations }) =>
  violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`)))"""
# A warning quotes what went wrong, at any length, and so may scroll.
CUT_OFF = """[...document.querySelectorAll("button, label, legend, dt, th, h2, #notice, #figures, #dialog-body")]
  .filter((each) => each.checkVisibility() && !each.matches(".bare, .unseen"))
  .filter((each) => each.scrollWidth > each.clientWidth + 1 || each.getBoundingClientRect().right > innerWidth + 1
    || (each.matches("button, #notice:not(.warning)") && each.scrollHeight > each.clientHeight + 1))
  .map((each) => each.textContent)"""


@pytest.mark.parametrize("game", ["escalator", "klondike-3", "pyramid"])
def test_a_game_with_arrows_space_and_enter(visit, game):
    player = visit(link_to(win_of(game), 0))
    page = player.page
    while not page.evaluate("board.contains(document.activeElement)"):
        page.keyboard.press("Tab")
    home = page.evaluate(FOCUS)
    play_to_the_end(player, game, most=14, by="keyboard")
    expect(player.find("#summary [data-do=new]")).to_be_focused()
    page.keyboard.press("Enter")
    assert (player.moves, page.evaluate(FOCUS)) == ([], home)


def test_shortcuts(visit):
    player = visit("game=klondike-1&deal=37")
    for key in ["d", "d", "u", "Control+z", "r", "ArrowDown", "ArrowDown", "?"]:
        player.page.keyboard.press(key)
    expect(player.find("dialog")).to_contain_text("D: draw")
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


def test_what_is_spoken(visit):
    player = visit("game=klondike-1&deal=37")
    page, spoken = player.page, player.find("#spoken")
    player.find('[data-card="4C"]').dispatch_event("click")
    expect(player.notice).to_contain_text("Choose where it goes. 4 of clubs: column 5, column 7.")
    page.keyboard.press("Escape")
    expect(player.notice).not_to_contain_text("Choose")
    player.play("4C7")
    player.press("undo")
    expect(spoken).to_have_text("Move undone: 4 of clubs to column 7.")
    player.press("redo")
    expect(spoken).to_contain_text("Move redone: 4 of clubs to column 7.")

    player.go("game=escalator&deal=10")
    player.stop_time()
    heard = []
    for _ in range(3):
        player.find('[data-card="5S"]').dispatch_event("click")
        heard.append(page.evaluate("notice.firstChild.textContent + '|' + spoken.textContent"))
    assert heard[0] != heard[1] != heard[2] and all(text.startswith("That card is still covered.") for text in heard)
    for key in ["ArrowUp"] * 8:
        page.keyboard.press(key)
    expect(player.find(":focus")).to_have_attribute("aria-label", "5 of spades, covered, row 1")


def every_screen(player):
    """With saved games and statistics, so that no dialog is empty."""
    player.open("backup")
    player.find("#backup-file").set_input_files(DATA / "saves-v1.json")
    player.find("dialog .done").wait_for()
    player.close()
    address = player.page.url
    for link in ("game=klondike-3&deal=35", "game=nothing", link_to(WINS["escalator"]), "game=escalator&deal=10"):
        player.page.goto(f"{address}&{link}")
        player.misplaced()
        yield link
    player.play_all(["QH", "d"])
    player.do("break")
    yield "pause"
    player.do("go_on")
    player.choose("review")
    yield "review"
    player.do("leave")
    for name in DIALOGS:
        player.open(name)
        yield name
        player.close()
    player.choose("solver")
    player.find("#opening input").wait_for()
    yield "opening"
    player.do("study_start", "empty_deal")
    player.find("#panel .keys").wait_for()
    yield "editor"
    player.page.goto(f"{address}&puzzle=klondike-3-43")
    player.expects(puzzle="open")
    yield "puzzle"
    player.do("leave")
    player.page.goto(f"{address}&game=freecell&deal=1")
    player.open("house")
    yield "house"
    player.close()


@pytest.mark.parametrize(
    ("theme", "options"),
    [
        ("light", {"size": PHONE}),
        pytest.param("dark", {}, marks=pytest.mark.slow),
        pytest.param("light", {"forced_colors": "active", "size": (640, 400)}, marks=pytest.mark.slow),
    ],
    ids=["light", "dark", "forced colours at 200%"],
)
def test_axe_finds_nothing(visit, host, theme, options):
    host.refused.append("app/solver")
    player = visit(f"theme={theme}", script=(ROOT / "node_modules/axe-core/axe.min.js").read_text(), **options)
    found = {screen: player.page.evaluate(AXE) for screen in every_screen(player)}
    for table in CHOICES["table"] if theme == "light" and "forced_colors" not in options else ():
        player.set(table=table)
        # axe cannot judge text over a gradient, so it is given the gradient's lightest colour.
        player.page.evaluate("app.style.background = 'var(--lit-felt)'")
        found[table] = player.page.evaluate(AXE)
    player.page.goto(host.address + "embed.html")
    found["example"] = player.page.evaluate(AXE.replace("runOnly", "iframes: false, runOnly"))
    assert {screen: faults for screen, faults in found.items() if faults} == {}


# English labels are the shortest.
@pytest.mark.parametrize("language", LANGUAGES[1:])
@pytest.mark.slow
def test_no_label_of_a_dialog_or_panel_is_cut_off(visit, host, language):
    host.refused.append("app/solver")
    player, found = visit(f"lang={language}"), {}
    for screen in every_screen(player):
        for size, text in (((320, 460), 100), ((640, 280), 100), (SIDEWAYS, 200), (PHONE, 200), (PHONE, 100)):
            player.resize(size)
            # The page answers a new size in its next frame, and is neither measured nor resized before that.
            player.page.evaluate(f"document.documentElement.style.fontSize = '{text}%', {TWO_FRAMES}")
            found[screen, size, text] = player.page.evaluate(CUT_OFF)
    assert not any(found.values()), "\n".join(f"{screen}: {texts}" for screen, texts in found.items() if texts)


def test_the_language_comes_from_the_browser_then_the_setting_then_the_link(visit):
    player = visit(locale="pt-PT")
    expect(player.find('[data-action="hint"]')).to_have_text("Dica")
    player.set(language="es")
    expect(visit(beside=player).find('[data-action="hint"]')).to_have_text("Pista")
    expect(visit("lang=de", beside=player).find('[data-action="hint"]')).to_have_text("Hint")
