"""No error on the page passes in silence."""

from playwright.sync_api import expect

from .player import PHONE, Player

PASTE = """(text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


def test_a_faulty_paste_on_a_fresh_solver_page_is_explained(profile, host):
    page = profile().new_page()
    page.goto(host.address.removesuffix("index.html") + "en/freecell-solver/")
    page.wait_for_selector("#app[data-mode]")
    page.evaluate(PASTE, "AC 2C 1X")
    expect(page.locator("#app")).to_contain_text("“1X”")
    # Looking for another game's rules must not have spoiled them.
    page.evaluate("location.hash = 'game=golf&deal=1'")
    Player(page).expects(game="golf")


def test_an_uncaught_error_of_ours_is_told_and_anothers_is_not(visit):
    player = visit("game=klondike-3&deal=1&lang=es", size=PHONE, errors_expected=True)
    page, fault = player.page, player.find("#fault")
    with page.expect_event("pageerror"):
        page.evaluate("setTimeout(() => { throw new Error('an advertisement') })")
    assert not fault.count()

    # Python raises, behind an open dialog.
    player.open("menu")
    page.evaluate("() => { Element.prototype.closest = () => 5; document.body.click() }")
    expect(player.find("dialog #fault")).to_contain_text("Algo salió mal")
    fault.get_by_text("Recargar", exact=True).click()
    expect(fault).to_have_count(0)

    # The browser throws, through Python.
    player.ready()
    page.evaluate("board.setAttribute = () => document.querySelector('!'); 0")
    player.tap("stock")
    expect(fault).to_be_visible()
    fault.get_by_role("button").last.click()
    expect(fault).to_have_count(0)
