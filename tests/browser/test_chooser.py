"""Choosing among many games."""

from playwright.sync_api import expect

from game.families import KINDS

from .player import PHONE


def test_a_search_waits_to_be_asked_and_finds_a_game_that_is_then_near_the_front(visit):
    player = visit("game=escalator&lang=es", size=PHONE)
    player.open("games")
    field, tiles = player.find("dialog [type=search]"), player.find("dialog .tile:visible")
    expect(tiles).to_have_count(len(KINDS))
    expect(field).not_to_be_focused()
    field.fill("ajedrez")
    expect(player.find("dialog [role=status]")).to_contain_text("ningún juego")
    expect(player.find("dialog section:not(.deals-of) h3:visible")).to_have_count(0)
    field.fill("ESCORPIÓN")
    expect(tiles).to_have_count(1)
    field.press("Enter")
    player.expects(game="scorpion")
    player.open("games")
    expect(tiles.nth(2)).to_have_id("tile-scorpion")
