"""Random play in the real page. `make endurance` runs it for longer."""

import os
import random

import pytest

from game.families import GAME_IDS
from game.families.session import Session

from .player import DESKTOP, PHONE, SIDEWAYS, TWO_FRAMES
from .test_access import DIALOGS

STEPS = int(os.environ.get("ENDURANCE_STEPS", "100"))
ROUNDS = 10
# Python's heap lives in WebAssembly memory, which the JavaScript heap's size leaves out.
WATCH_WASM = """for (const name of ["instantiate", "instantiateStreaming"]) {
  const original = WebAssembly[name];
  WebAssembly[name] = (...given) => original(...given).then((made) => {
    window.wasm = Object.values((made.instance ?? made).exports).find((each) => each instanceof WebAssembly.Memory);
    return made;
  });
}"""


def act(player, chance):
    page, roll = player.page, chance.random()
    box = player.board.bounding_box()

    def anywhere():
        return box["x"] + chance.random() * box["width"], box["y"] + chance.random() * box["height"]

    if player["status"] == "won" or roll < 0.01:
        player.press("new")
    elif roll < 0.02:
        player.switch_to(chance.choice(GAME_IDS))
    elif roll < 0.05:
        player.resize(chance.choice([PHONE, SIDEWAYS, DESKTOP]))
        page.evaluate(TWO_FRAMES)
    elif roll < 0.08:
        player.open(chance.choice([name for name in DIALOGS if name != "keys"]))
        player.close()
    elif roll < 0.25:
        page.keyboard.press(chance.choice(["Control+z", "Control+z", "Control+y", "ArrowLeft", "ArrowDown", "Escape"]))
    elif roll < 0.4:
        chance.choice([page.mouse.click, page.touchscreen.tap])(*anywhere())
    elif roll < 0.55:
        page.mouse.move(*anywhere())
        page.mouse.down()
        page.mouse.move(*anywhere(), steps=2)
        page.mouse.up()
    elif legal := Session(player["game"], int(player["deal"]), player.moves).position.legal():
        player.play(chance.choice(legal), chance.choice(["mouse", "touch"]))


@pytest.mark.slow
def test_random_play_leaves_the_page_right_and_its_memory_flat(visit, host):
    host.refused.append("app/solver")
    seeded = "{ let state = 1; Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647; }"
    player = visit("game=klondike-1", script=WATCH_WASM + seeded, has_touch=True, reduced_motion="no-preference")
    devtools, chance, samples = player.page.context.new_cdp_session(player.page), random.Random(5), []
    for _ in range(ROUNDS):
        for _ in range(STEPS // ROUNDS):
            act(player, chance)
        assert player.misplaced() == []
        devtools.send("HeapProfiler.collectGarbage")
        heap = devtools.send("Runtime.getHeapUsage")["usedSize"]
        listeners = devtools.send("Memory.getDOMCounters")["jsEventListeners"]
        samples.append((heap / 1e6, player.page.evaluate("wasm.buffer.byteLength") / 1e6, listeners))
    print(
        f"\n{STEPS} steps; JavaScript MB, WebAssembly MB, listeners:", *(f"{a:.1f}/{b:.1f}/{c}" for a, b, c in samples)
    )
    settled, last = samples[ROUNDS // 2], samples[-1]
    assert last[0] <= settled[0] + 2
    assert last[1] <= settled[1] + 1
    assert last[2] <= settled[2] + 10
