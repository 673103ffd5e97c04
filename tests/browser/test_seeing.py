"""The stock strip, and the cards that a held card lights."""

from playwright.sync_api import expect

from game.families import load
from game.families.session import Session
from game.families.strip import strip_of

from .player import DESKTOP, PHONE, SIDEWAYS

SHOWN = "(cards) => cards.map((card) => [card.dataset.stockCard, card.dataset.reach === 'yes'])"


def names(player, selector, name):
    return set(player.find(selector).evaluate_all("(all, name) => all.map((each) => each.dataset[name])", name))


def first_with_a_waste_move():
    for deal in range(1, 50):
        session = Session("klondike-3", deal, ["d"] * 11)
        if len([move for move in session.position.legal() if move[:2] == session.position.waste[-1]]) == 1:
            return deal, session


def test_the_strip_hides_unseen_cards_keeps_clear_of_the_table_and_is_remembered(visit):
    player = visit("game=vegas-3&deal=1&moves=d.d", size=PHONE)
    player.do("count")
    strip = strip_of(load("vegas-3"), Session("vegas-3", 1, ["d", "d"]).position)
    cards = player.find("[data-stock-card]")
    assert cards.evaluate_all(SHOWN) == [[card, strip.reaches(place)] for place, card in enumerate(strip.cards)]
    assert len(names(player, '[data-stock-card="??"]', "suit")) == 1
    for size in (SIDEWAYS, DESKTOP, PHONE):
        player.resize(size)
        assert player.misplaced() == []
        board, box = player.board.bounding_box(), player.find("#strip").bounding_box()
        assert box["x"] >= board["x"] + board["width"] or box["y"] >= board["y"] + board["height"]
    player.reload()
    expect(cards).to_have_count(24)
    player.do("count")
    expect(cards).to_have_count(0)
    player.go("game=klondike-1&deal=1")
    expect(player.find('[data-do="count"]')).to_have_count(0)


def test_holding_the_wastes_card_previews_the_next_pass_and_a_tap_still_plays_it(visit):
    deal, session = first_with_a_waste_move()
    player = visit(f"game=klondike-3&deal={deal}&moves=" + ".".join(session.moves), size=PHONE, has_touch=True)
    player.do("count")
    strip, card = strip_of(session.game, session.position), session.position.waste[-1]
    shift = strip.taking(strip.turned - 1)
    player.touch("Start", player.point(card), after=1)
    expect(player.find("#strip .taken")).to_have_attribute("data-stock-card", card)
    for look, places in (("gained", shift.gained), ("dropped", shift.lost)):
        assert names(player, "[data-stock-card]." + look, "stockCard") == {strip.cards[place] for place in places}
    expect(player.find("[aria-live]", has_text="You gain")).to_have_count(1)
    player.touch("End", after=0.6)
    expect(player.find("#strip .taken")).to_have_count(0)
    assert player.moves == session.moves
    player.tap(card, "touch")
    expect(player.find("[data-stock-card]")).to_have_count(23)


def test_holding_or_pointing_at_a_card_lights_what_it_could_follow_and_plays_nothing(visit):
    deal = next(deal for deal in range(1, 50) if Session("escalator", deal, []).position.playable())
    position = Session("escalator", deal, []).position
    player = visit(f"game=escalator&deal={deal}", size=PHONE, has_touch=True)
    player.find("#strip").wait_for(state="attached")
    asked, said = player.find('[data-partner="of"]'), player.notice.inner_text()
    for card in (position.deck[0], position.playable()[0], position.stock[0]):
        player.touch("Start", player.point(card), after=1)
        expect(asked).to_have_attribute("data-card", card)
        usable = {other for other, can in load("escalator").partners(position, card).items() if can}
        assert names(player, '[data-partner="yes"]', "card") == usable
        player.touch("End", after=0.6)
        expect(player.find("[data-partner]")).to_have_count(0)
        assert (player.moves, player.notice.inner_text()) == ([], said)
    player.page.mouse.move(*player.point(position.deck[1]))
    expect(asked).to_have_attribute("data-card", position.deck[1])
    player.tap(position.playable()[0])
    player.expects(moves=position.playable()[0])


def test_a_puzzle_lays_the_whole_stock_open_and_pointing_at_a_card_in_reach_previews_it(visit):
    player = visit("game=klondike-3&puzzle=klondike-3-219")
    card = player.find('[data-stock-card="JC"]')
    expect(card).to_have_attribute("data-reach", "yes")
    expect(player.find('[data-stock-card="??"], [data-do="count"]')).to_have_count(0)
    player.find('[data-stock-card="4D"]').hover()
    expect(card).to_have_class("dropped")
