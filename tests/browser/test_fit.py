"""Nothing on the table's screen is cut off or overlaps, in any game, language or size."""

import pytest

from game.cards.position import View
from game.families import GAME_IDS
from game.families.session import Session
from game.words import LANGUAGES

from ..slow import slow_except
from .player import ONE_OF_EACH_KIND, PHONE, SIDEWAYS, TWO_FRAMES

# With the root font size in per cent.
SCREENS = (((320, 460), 100), ((667, 280), 100), ((640, 280), 100), (PHONE, 200), (SIDEWAYS, 200), ((1280, 800), 200))
FAULTS = """() => {
  const faults = [], all = (selector) => [...document.querySelectorAll(selector)];
  const boxOf = (element) => element.getBoundingClientRect();
  const meet = (a, b, slack) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > slack &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > slack;
  const holds = (a, b) => b.left > a.left - 1 && b.right < a.right + 1 && b.top > a.top - 1 && b.bottom < a.bottom + 1;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const unseen = ".unseen, .unshown, .bare span, [data-do=break] span";
  const shows = (element) => element.checkVisibility() && !element.closest(unseen);

  // Each line of text, trimmed to about its ink, and each icon.
  const things = all("#app button svg").filter(shows).map((icon) => ({ name: "icon", box: boxOf(icon), owner: icon }));
  for (const area of all("#games, #figures, #notice, #tools")) {
    const walker = document.createTreeWalker(area, NodeFilter.SHOW_TEXT), range = new Range();
    for (let text; (text = walker.nextNode()); ) {
      range.selectNode(text);
      const lines = shows(text.parentElement) && text.data.trim() ? range.getClientRects() : [];
      for (const { x, y, width, height } of lines) {
        const box = new DOMRect(x, y + height * 0.15, width, height * 0.7);
        things.push({ name: text.data, box, owner: text.parentElement });
      }
    }
  }
  for (const pile of all("[data-caption]")) {
    const style = getComputedStyle(pile, "::after"), pen = new OffscreenCanvas(1, 1).getContext("2d"), at = boxOf(pile);
    pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const width = pen.measureText(pile.dataset.caption).width, height = parseFloat(style.fontSize);
    const x = at.x + pile.clientLeft + parseFloat(style.left) + (parseFloat(style.width) - width) / 2;
    const box = new DOMRect(x - 2, at.y - 3 - height, width + 4, height);
    things.push({ name: pile.dataset.caption, box, owner: pile });
  }
  const cards = all("[data-card], [data-pile].button").map((owner) => ({ name: "a card", box: boxOf(owner), owner }));
  for (const { name, box, owner } of [...things, ...cards]) {
    const around = [owner.closest("button"), owner.closest("#board, #top, #notice, #tools")].filter(Boolean).map(boxOf);
    if (![screen, ...around].every((outer) => holds(outer, box))) faults.push(`${name} is cut off`);
  }
  things.forEach((thing, index) => {
    for (const other of [...things.slice(index + 1), ...cards]) {
      if (meet(thing.box, other.box, 1)) faults.push(`${thing.name} overlaps ${other.name}`);
    }
  });
  if (notice.scrollHeight > notice.clientHeight + 1) faults.push("the notice is cut off");
  if (cards.some(({ box }) => meet(box, boxOf(notice), 1))) faults.push("the notice covers a card");
  return [...new Set(faults)];
}"""


def dead_end_of(game):
    """The link to one, reached by plain play."""
    for deal in range(1, 200):
        session = Session(game, deal)
        seen = {session.position.key()}
        while not session.position.dead_end and session.cursor < 200:
            ranked = sorted(session.game.sensible_moves(View(session.position)), reverse=True)
            moves = [move for _, move in ranked] + session.position.legal()
            fresh = [move for move in moves if not session.position.refusal(move)]
            fresh = [move for move in fresh if session.position.after(move).key() not in seen]
            if not fresh:
                break
            session.play(fresh[0])
            seen.add(session.position.key())
        if session.position.dead_end and session.cursor:
            return f"game={game}&deal={deal}&moves={'.'.join(session.moves)}"
    raise AssertionError(f"no dead end was found in {game}")


@pytest.fixture(scope="module")
def dead_ends():
    return {game: dead_end_of(game) for game in ONE_OF_EACH_KIND}


@pytest.mark.parametrize("language", slow_except(LANGUAGES, "pt"))
def test_nothing_is_cut_off_or_overlaps(visit, host, dead_ends, language):
    # A guess has the longest opening of any hint, and needs no solver.
    host.refused += ["app/solver", "app/search"]
    player, found = visit(f"deal=1&lang={language}"), {}

    def check(*what, screens=SCREENS):
        for size, text in screens:
            player.resize(size)
            faults = player.page.evaluate(
                f"document.documentElement.style.fontSize = '{text}%', {TWO_FRAMES}.then({FAULTS})"
            )
            for fault in faults:
                found.setdefault(f"{size} at {text}%: {fault}", []).append(" ".join(what))

    for game in GAME_IDS:
        player.go(f"game={game}&deal=13&lang={language}")
        # The languages share the kinds between them. Every name is tried where there is least room for it.
        if game not in ONE_OF_EACH_KIND[:2] + ONE_OF_EACH_KIND[2 + LANGUAGES.index(language) :: len(LANGUAGES)]:
            check(game, "deal", screens=[(PHONE, 200)])
            continue
        check(game, "deal")
        player.hint()
        check(game, "hint")
        player.go(f"{dead_ends[game]}&lang={language}")
        player.expects(**{"dead-end": ""})
        check(game, "dead end")
    assert not found, "\n".join(f"{fault}: {', '.join(where)}" for fault, where in found.items())


def test_upright_klondike_has_large_cards(visit):
    box = visit("game=klondike-3&deal=13", size=(390, 780)).find('[data-card="AH"]').bounding_box()
    assert box["width"] * box["height"] >= 4200
