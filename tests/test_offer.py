"""A site's offer is a value, so sites with different games can be tried side by side."""

import pytest

from game.cards.errors import InputError
from game.play.links.fragment import Link, link_in
from game.play.offer import Offer

from .fakes import Store, Tab, World

SMALL = {"games": ["freecell", "golf", "escalator"], "languages": ["pt", "es"], "level": "hard"}


def visit(store, fragment="", **facts):
    return Tab(store, World(), fragment, Offer(SMALL | facts))


def test_a_visit_opens_the_links_game_or_the_pages_or_the_last_or_the_sites_first():
    store = Store()
    assert visit(store).saved.game == "freecell"
    assert visit(store, "game=golf", game="escalator").saved.game == "golf"
    assert visit(store).saved.game == "golf"
    assert visit(store, game="escalator").saved.game == "escalator"


def test_the_saves_of_games_that_are_left_out_stay_stored_and_unseen():
    store = Store()
    Tab(store, World(), "game=klondike-3&deal=1").play("d")
    player = visit(store)
    list(player.library.tidy())
    assert (player.saved.game, player.library.unfinished()) == ("freecell", [])
    assert Tab(store, World(), "game=klondike-3").moves == ["d"]


@pytest.mark.parametrize(("game", "allowed"), [("pyramid", SMALL["games"]), ("freecell", ["golf"])])
def test_a_link_to_a_game_that_the_site_or_its_host_leaves_out_names_those_on_offer(game, allowed):
    player = visit(Store())
    player.library.offer.allow(allowed)
    with pytest.raises(InputError, match=", ".join(allowed)) as raised:
        player.open("game=" + game)
    assert raised.value.key == "not_offered"


def test_a_link_keeps_to_the_sites_games_and_languages():
    offer = Offer(SMALL)
    assert [Link("lang=" + tag, offer).language for tag in ("es-MX", "en", "fr")] == ["es", "pt", "pt"]
    assert Link("game=pyramid&theme=dark", offer).without("theme").game == ""
    assert [link_in(f"https://example.org/es/{game}/#deal=1", offer).game for game in ("golf", "pyramid")] == [
        "golf",
        "",
    ]


def test_kinds_are_in_the_sites_order():
    offer = Offer({"games": ["golf-wrap", "escalator", "golf"]})
    assert [kind.name for kind in offer.kinds()] == ["golf", "escalator"]


def test_the_sites_level_and_the_pages_language_stand_until_the_player_chooses():
    store = Store()
    settings = visit(store, language="es").library.settings
    assert (settings["level"], settings["language"], settings.players_own("language")) == ("hard", "es", "")
    settings["level"], settings["language"] = "easy", "pt"
    assert (settings["level"], settings["language"]) == ("easy", "pt")
    assert visit(store, languages=["es"]).library.settings["language"] == ""


def test_a_player_overrules_a_host_until_the_host_asks_for_something_else():
    store = Store()
    settings = visit(store).library.settings
    assert not settings.is_overruled("table", "blue")
    settings["table"] = "wine"
    later = visit(store).library.settings
    assert [later.is_overruled("table", colour) for colour in ("blue", "slate", "blue")] == [True, False, False]
