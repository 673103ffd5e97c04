from playwright.sync_api import expect

# A chip that was a box of its own would leave its line, and one with height would push the lines apart.
STAYS_IN_LINE = """(chip) => {
  const sentence = chip.closest("p").firstChild, height = () => sentence.getBoundingClientRect().height;
  sentence.style.whiteSpace = "nowrap";
  const withChips = height(), isInline = getComputedStyle(chip).display === "inline";
  sentence.textContent = "x";
  return isInline && Math.abs(withChips - height()) < 0.5;
}"""


def test_a_card_in_a_sentence_is_a_chip_that_reads_out_as_its_name(visit):
    player = visit("game=escalator&deal=10&moves=QH.d.3C.d.d.d")
    player.choose("review")
    expect(player.find("#panel .status small")).to_contain_text("1 of 2 decisions right")
    player.find(".track input").fill("1")
    told = player.find("#panel p")
    expect(told).to_contain_text("ueen of hearts")
    expect(told.locator("[data-corner]")).to_have_attribute("data-corner", "Q♥\ufe0e")
    assert "♥" not in told.aria_snapshot() and told.aria_snapshot().count("of hearts") == 1
    assert told.locator(".chip").evaluate(STAYS_IN_LINE)
