"""The pages in each language, and the truth of what they say."""

import gzip
import json
import re
from pathlib import Path
from urllib.parse import urljoin

import pytest
from jinja2 import UndefinedError

from game.families import GAME_IDS, KIND_OF, deal_tables
from game.families.session import Session
from game.play.picking import level_on_offer
from game.site import PACKAGE
from game.site.config import Config
from game.site.pages import guide
from game.site.pages.game_pages import pages_of
from game.site.pages.openings import found_openings, openings
from game.site.pages.page_words import PageWords
from game.site.pages.rendering import rendered
from game.solving.searches import decide
from game.words import LANGUAGES

from .tables import building

MOST_BYTES_BEFORE_PLAY = 360_000


def test_every_page_has_its_own_title_and_links_that_lead_somewhere(site):
    titles, descriptions = set(), set()
    for page in pages_of(Config()):
        html = site[page.folder + "index.html"].decode()
        titles.add(re.search("<title>(.*)</title>", html)[1])
        descriptions.add(re.search('name="description" content="(.*)"', html)[1])
        assert f'<html lang="{page.language}' in html and html.count("<h1") == 1 and not re.search(r"{{\w+}}", html)
        assert re.findall('hreflang="(.*?)"', html) == [*LANGUAGES, "x-default"]
        for address in re.findall(r'(?:href|src|og:image" content)="([^"?]+)"', html):
            path = urljoin("/" + page.folder, address)[1:].partition("#")[0]
            assert path in site or path + "index.html" in site, (page, address)
    assert len(titles) == len(descriptions) == len(LANGUAGES) * (len(GAME_IDS) + len(Config().kinds) + 2) + 1
    assert "sitemap.xml" not in site and b"canonical" not in site["index.html"]


def test_a_name_that_a_template_is_not_given_is_an_error():
    with pytest.raises(UndefinedError, match="pages"):
        rendered("sitemap.xml", config=Config())


def test_the_pages_texts_agree_between_languages_and_stay_out_of_the_game(site):
    for english in [PACKAGE / "site/texts/en.json", *PACKAGE.glob("families/*/pages/en.json")]:
        texts = [json.loads(english.with_stem(language).read_bytes()) for language in LANGUAGES]
        shapes = [{key: set(re.findall(r"{\w+}", text)) for key, text in each.items()} for each in texts]
        assert shapes[0] == shapes[1] == shapes[2]
    assert not any(b"page.rules" in site[path] or b"intro.esc" in site[path] for path in site if path.endswith(".txt"))


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_game_has_its_scoring_and_its_chances(game):
    headings = re.findall("<h2>(.*?)</h2>", guide.guide(game, Config(), PageWords("en"), ""))
    assert {"The layout", "Rules", "Scoring", "Strategy"} <= set(headings)
    # Too many of its deals are undecided.
    assert ("How often can it be won?" in headings) == (game != "forty-thieves")


def test_only_a_site_with_proved_deals_promises_them(monkeypatch):
    monkeypatch.setitem(deal_tables._tables, "spider-4", {})
    for games, is_promised in ((("spider-4",), False), (("spider-4", "golf"), True)):
        front = guide.guide("", Config(games=games), PageWords("en", Config(games=games)), "")
        assert ("can be won" in front, "already won" in front) == (is_promised, is_promised)


def test_a_family_with_only_its_help_gets_a_page(monkeypatch):
    words, game = PageWords("es"), GAME_IDS[0]
    for key in json.loads(Path(KIND_OF[game].folder, "pages/es.json").read_bytes()):
        del words.texts()[key]
    monkeypatch.setattr(guide, "PUZZLE_GAMES", ())
    monkeypatch.setattr(guide, "win_rates_path", lambda game: Path("none"))
    headings = re.findall("<h2>(.*?)</h2>", guide.guide(game, Config(), words, ""))
    assert headings == ["Reglas", "Estrategia", "Controles", "Juegos parecidos"]


def offered_in_turn(session, draws):
    """The three cards that show, now and after each draw."""
    shown = []
    for _ in range(draws):
        shown.append(list(session.position.waste[-3:]))
        session.play("d")
    return shown


def test_the_draw_3_example_follows_the_rules():
    example = guide.example_of("klondike-3")
    for step in filter(None, example["steps"]):
        assert [group.split() for group in step["groups"].replace("*", "").split(",")] == offered_in_turn(
            Session("klondike-3", example["deal"], step["moves"].split()), 3
        )
        assert all(group.endswith("*") and group.count("*") == 1 for group in step["groups"].split(","))


@pytest.mark.parametrize(("taken", "place"), [(0, 2), (1, 0), (2, 1), (3, 2)])
def test_the_draw_3_examples_rule_of_counting(taken, place):
    session = Session("klondike-3", guide.example_of("klondike-3")["deal"])
    start = session.position
    shorter = building("klondike-3", start.columns, start.hidden, start.heights, talon=start.talon[taken:])
    assert start.talon.index(shorter.play("d").play("d").waste[-1]) % 3 == place


def test_the_escalator_example_follows_the_rules():
    example = guide.example_of("escalator")
    first, second, _ = example["steps"]
    start = Session("escalator", example["deal"]).position
    assert sorted(start.legal()) == [*first["marked"].split(), "d"]
    run = Session("escalator", example["deal"], (second["moves"] + " " + second["marked"]).split()).position
    assert (run.score, decide(run).verdict, decide(start.play("7C")).verdict) == (8, "winnable", "unwinnable")


@pytest.mark.parametrize("game", ["golf", "tripeaks", "pyramid", "vegas-1", "freecell", "spider-2"])
def test_an_example_is_replayed_and_its_claims_hold(game):
    example = guide.example_of(game)

    def after(moves):
        return Session(game, example["deal"], moves.split()).position

    text = " ".join(PageWords("en").series("example." + game))
    for step in filter(None, example["steps"]):
        position = after(step["moves"])
        assert not set(step.get("marked", "").split()) & set(position.unseen())
        for fan in map(str.split, filter(None, step.get("groups", "").replace("*", "").split(","))):
            assert fan in [[card[:2] for card in column[-len(fan) :]] for column in position.columns]
    for claim in example["claims"]:
        position = after(claim["moves"])
        facts = {
            "legal": lambda: " ".join(sorted(position.legal())),  # noqa: B023
            "score": lambda: position.score,  # noqa: B023
            "verdict": lambda: decide(position).verdict,  # noqa: B023
            "turned": lambda: len(after("").unseen()) - len(position.unseen()),  # noqa: B023
        }
        assert {name: facts[name]() for name in claim if name in facts} == {
            name: claim[name] for name in claim if name not in ("moves", "refused")
        }
        assert claim.get("refused") not in position.legal()
        for rank, suit in re.findall(r"\b(\w)([CDHS])", claim["moves"]):
            assert rank.replace("T", "10") + "♣♦♥♠"["CDHS".index(suit)] in text


def test_a_win_rate_comes_with_a_margin_that_takes_in_the_undecided(monkeypatch, tmp_path):
    (tmp_path / "rates.json").write_text('{"golf": {"deals": 1000, "winnable": 500, "unwinnable": 400}}')
    monkeypatch.setattr(guide, "win_rates_path", lambda game: tmp_path / "rates.json")
    assert re.search(r"entre el 46,9\s% y el 63\s%", guide.guide("golf", Config(), PageWords("es"), ""))


@pytest.mark.parametrize(
    ("deals", "won", "lost", "printed"),
    [(18900, 18893, 0, ["99.96%"]), (10**5, 3, 99997, ["0.003%"]), (900, 900, 0, ["100%"]), (900, 230, 0, [])],
)
def test_a_win_rate_is_not_rounded_to_all_or_none_and_a_vague_one_is_left_out(monkeypatch, deals, won, lost, printed):
    counts = {"golf": {"deals": deals, "winnable": won, "unwinnable": lost}}
    monkeypatch.setattr(guide, "read_data", lambda path: counts if "win-rates" in path else None)
    assert re.findall(r"numbered deals \((.*?)\)", guide.guide("golf", Config(), PageWords("en"), "")) == printed


def test_an_examples_texts_name_its_deal_and_the_same_cards_in_each_language():
    for game in {example["game"] for example in map(guide.example_of, GAME_IDS) if example}:
        texts = [" ".join(PageWords(language).series("example." + game)) for language in LANGUAGES]
        assert all(str(guide.example_of(game)["deal"]) in text for text in texts)
        assert len({tuple(re.findall(".[♣♦♥♠]", text)) for text in texts}) == 1


def test_bytes_before_play(site):
    def size(*patterns):
        paths = [path for path in site if any(re.fullmatch(pattern, path) for pattern in patterns)]
        return sum(len(gzip.compress(site[path], 6)) for path in paths)

    shared = size("runtime/(micropython|pyscript)-.*", "app/core-.*", "app/es-.*")
    for game in GAME_IDS:
        family = KIND_OF[game].family
        own = size(rf"app/(family-{family}|texts-{family}-es|deals-{game})-\w{{10}}.txt", f"es/{game}/index.html")
        assert shared + own <= MOST_BYTES_BEFORE_PLAY, game


def test_the_offline_copy_of_the_pages_is_a_fraction_of_them(site):
    (pool,) = [content for path, content in site.items() if path.startswith("app/pages-")]
    lines, pages = json.loads(pool).values()
    assert all("\n".join(lines[number] for number in pages[path]).encode() == site[path] for path in pages)
    assert len(pool) < sum(len(site[path]) for path in pages) / 3


def test_the_kept_openings_are_those_that_are_found():
    assert openings("pyramid", "easy") == found_openings("pyramid", "easy")
    for game in GAME_IDS:
        level = level_on_offer(game, "easy")
        assert set(openings(game, level)) <= set(deal_tables.deals(game, level))


def test_taking_the_longest_run_wins_escalators_first_deals():
    def longest(position):
        return max([[card, *longest(position.after(card))] for card in position.playable()], key=len, default=[])

    wins = []
    for deal in openings("escalator", "easy"):
        position = Session("escalator", deal).position
        while position.legal():
            position = position.play([*longest(position), "d"][0])
        wins.append(position.won)
    assert wins == [True] * 16
