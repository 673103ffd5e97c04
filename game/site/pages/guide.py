"""The plain HTML below the game: a game's rules, or a front page's list of games.

A game's help is enough for a page. Its family may add more in `pages/`: docs/hosting.md lists the keys.
"""

from __future__ import annotations

from html import escape
from pathlib import Path
from typing import Any

from ...families import KIND_OF, Kind, deal_tables
from ...play.session import Session
from ...words import read_data
from ..config import Config
from . import illustrations
from .page_words import PageWords

DOWN_ARROW = '<svg viewBox="0 0 24 24" aria-hidden="true"><path d="m7 10 5 5 5-5"/></svg>'


def win_rates_path(game: str) -> Path:
    return Path(KIND_OF[game].folder, "pages", "win-rates.json")


def example_of(game: str) -> dict[str, Any]:
    """A `deal` and its `steps`, or nothing. A step has the `moves` so far, and `groups` or `marked` cards to show."""
    examples: dict[str, dict[str, Any]] = read_data(KIND_OF[game].folder + "/pages/examples.json") or {}
    return examples.get(game, {})


def _paragraphs(*texts: str) -> str:
    return "".join(f"<p>{escape(text)}</p>" for text in texts if text)


def _link(address: str, text: str, attributes: str = "") -> str:
    return f'<a href="{escape(address)}"{attributes}>{escape(text)}</a>'


def _list(tag: str, look: str, items: list[str]) -> str:
    return f'<{tag} class="{look}">{"".join(f"<li>{item}</li>" for item in items)}</{tag}>' if items else ""


class Guide:
    def __init__(self, config: Config, words: PageWords, way_up: str) -> None:
        self._config = config
        self._words = words
        self._up = way_up

    def _text(self, key: str) -> str:
        return self._words(key) if self._words.has(key) else ""

    def _section(self, key: str, body: str) -> str:
        return f"<h2>{escape(self._words(key))}</h2>{body}\n" if body else ""

    def _article(self, heading: str, lead: str, sections: list[str], game: str) -> str:
        words, config = self._words, self._config
        links = [_link(f"{self._up}{words.language}/", words("page.all_games"))] if game else []
        links += [
            _link(f"{self._up}{other}/{game and game + '/'}", words("language." + other), f' lang="{other}"')
            for other in config.languages
            if other != words.language
        ]
        links += [_link(config.home, words("menu.home"))] if config.home else []
        links += [_link(config.feedback, words("menu.feedback"))] if config.feedback else []
        return (
            f'<article id="guide" lang="{words("format.locale")}"><h1 id="rules">{escape(heading)}{DOWN_ARROW}</h1>\n'
            f'<div><p class="lead">{escape(lead)}</p>\n{"".join(sections)}<nav>{"".join(links)}</nav></div></article>'
        )

    def _tiles(self, kinds: list[Kind], but: str = "") -> str:
        words, tiles = self._words, []
        for kind in kinds:
            if games := [game for game in self._config.of(kind) if game != but]:
                links = "".join(_link(f"{self._up}{words.language}/{game}/", words.game(game)) for game in games)
                tiles.append(
                    f"{illustrations.from_help(kind, 0)}<div><h3>{escape(words('kind.' + kind.name))}</h3>"
                    f"{_paragraphs(words('about.' + kind.name))}<p>{links}</p></div>"
                )
        return _list("ul", "kinds", tiles)

    def front(self) -> str:
        words, is_proved = self._words, self._config.has_proved_deals
        merits = [words("page.why.proved")] * is_proved + words.series("page.why")
        sections = [
            self._section("page.games", self._tiles(self._config.kinds)),
            self._section("page.why", _list("ul", "tips", [escape(text) for text in merits])),
        ]
        return self._article(words("page.heading", name=self._config.name), words.description(is_proved), sections, "")

    def _rules(self, game: str) -> str:
        kind = KIND_OF[game]
        steps = [
            illustrations.from_help(kind, index) + _paragraphs(text)
            for index, text in enumerate(self._words.series("help." + kind.name))
        ]
        notes = [self._text(f"help.{game}.variant"), *self._words.series_about(game, "detail")]
        return _list("ol", "rules", steps) + _paragraphs(*notes)

    def _example(self, game: str) -> str:
        example, texts = example_of(game), self._words.series("example." + game)
        if not (example and texts):
            return ""
        html = f"<h2>{escape(self._words(f'example.{game}.title'))}</h2>"
        for step, text in zip(example["steps"], texts, strict=True):
            html += _paragraphs(text)
            if "groups" in step:
                html += illustrations.groups(step["groups"], self._words)
            elif "marked" in step:
                html += illustrations.table(
                    Session(game, example["deal"], step["moves"].split()), step["marked"].split()
                )
        # A query, so that the page loads afresh and shows its top.
        address = f"?game={game}&deal={example['deal']}"
        return html + f"<p>{_link(address, self._words('page.try', deal=str(example['deal'])), ' rel=nofollow')}</p>\n"

    def _strategy(self, game: str) -> str:
        tips = [escape(tip) for tip in self._words.series_about(game, "tip")]
        return _paragraphs(self._text(f"help.{KIND_OF[game].name}.strategy")) + _list("ul", "tips", tips)

    def _chances(self, game: str) -> str:
        words, counts = self._words, (read_data(str(win_rates_path(game))) or {}).get(game)
        if not counts:
            return ""
        deals, winnable = counts["deals"], counts["winnable"]
        undecided = deals - winnable - counts["unwinnable"]
        shares = [100 * count / deals for count in (winnable, undecided)]
        bar = "".join(f'<i style="width:{share:.1f}%"></i>' for share in shares)
        share = words("format.percent", number=round(shares[0]))
        found = [words("page.rate", share=share, **counts), words("page.undecided", count=undecided) * bool(undecided)]
        return f'<div class="rate" aria-hidden="true">{bar}</div>' + _paragraphs(
            " ".join(found).strip(), words("page.ceiling") + (" " + words("page.proved")) * deal_tables.is_proved(game)
        )

    def _questions(self, game: str) -> str:
        pairs = zip(*(self._words.series_about(game, topic) for topic in ("question", "answer")), strict=True)
        return "".join(f"<h3>{escape(question)}</h3>{_paragraphs(answer)}" for question, answer in pairs)

    def of_game(self, game: str) -> str:
        words, kind = self._words, KIND_OF[game]
        family = [each for each in self._config.kinds if each.family == kind.family]
        sections = [
            self._section("page.layout", _paragraphs(words.about(game, "layout"))),
            self._section("page.rules", self._rules(game)),
            self._example(game),
            self._section("page.scoring", _paragraphs(words.about(game, "scoring"))),
            self._section("help.strategy", self._strategy(game)),
            self._section("page.chances", self._chances(game)),
            self._section("help.controls", _paragraphs(self._text(f"help.{kind.name}.controls"), words("help.solver"))),
            self._section("page.questions", self._questions(game)),
            self._section("page.relatives", self._tiles(family, but=game)),
        ]
        lead = words.about(game, "intro") or f"{words('about.' + kind.name)} {words('gist.' + kind.name)}"
        return self._article(words("page.game_heading", game=words.game(game)), lead, sections, game)
