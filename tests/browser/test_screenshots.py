"""Solving from a screenshot, in the built site. Most tests put a fixed answer in the reader's place."""

import base64
import io
import json

from PIL import Image
from playwright.sync_api import expect

from ..test_seen import FREECELL, reading
from .player import PHONE, Player

INPUT = 'input[type="file"][data-picture]'
FIXED_READER = """onmessage = ({ data: { id, pixels, request } }) => {
  const news = pixels[0] ? "read" : "unread";
  postMessage({ id, news, detail: pixels[0] ? JSON.stringify(%s) : "no_table" });
}"""
GIVE = """([kind, encoded]) => {
  const data = new DataTransfer();
  data.items.add(new File([Uint8Array.from(atob(encoded), (char) => char.charCodeAt(0))], "a.png"));
  const options = { clipboardData: data, dataTransfer: data, bubbles: true, cancelable: true };
  document.querySelector("#table").dispatchEvent(new (kind === "paste" ? ClipboardEvent : DragEvent)(kind, options));
}"""
SHARE_FORM = """<form method="post" enctype="multipart/form-data" action="share-picture">
<input type="file" name="picture"><button>Share</button></form>"""


def png(colour="white", size=(400, 300)):
    file = io.BytesIO()
    Image.new("1", size, colour).save(file, "PNG")
    return file.getvalue()


def give(player, content, field=INPUT):
    player.find(field).set_input_files({"name": "shot.png", "mimeType": "image/png", "buffer": content})


def with_fixed_reader(player):
    body = FIXED_READER % json.dumps(reading())
    player.page.context.route(
        "**/app/reader-*.js", lambda route: route.fulfill(body=body, content_type="text/javascript")
    )
    return player


def test_a_deal_number_is_solved_from_the_general_page_and_its_board_is_kept(profile, host):
    page = profile(size=PHONE).new_page()
    page.goto(host.address + "es/solver/")
    player = Player(page).ready()
    player.find("#opening select").select_option("freecell")
    player.expects(game="freecell")
    player.find("#opening input").press_sequentially("1\n")
    player.expects(verdict="winnable")
    player.choose("solver")
    player.reload().do("study_kept")
    expect(player.find('[data-card="JD"]')).to_have_attribute("data-in", "column-1")


def test_marked_cards_are_checked_beside_the_picture(visit):
    player = with_fixed_reader(visit("solver=1", size=PHONE))
    give(player, png())
    player.expects(game="freecell")
    expect(player.find("[data-card][data-doubtful]")).to_have_count(2)
    expect(player.find("#panel p")).to_contain_text("Check the 2 marked cards.")
    expect(player.find("#shot .near canvas")).to_be_visible()
    player.do("picture_reading", "JD")
    expect(player.find("[data-doubtful]")).to_have_attribute("data-card", "9D")
    expect(player.reload().find("[data-doubtful]")).to_have_attribute("data-card", "9D")
    player.do("picture_reading", "9D")
    expect(player.find("[data-doubtful]")).to_have_count(0)
    player.do("study_solve")
    player.expects(verdict="winnable")


def test_bad_files_are_refused_with_no_download_and_a_picture_may_be_pasted_or_dropped(visit):
    player = with_fixed_reader(visit("solver=1"))
    asked = []
    player.page.context.on("request", lambda request: asked.append(request.url))
    for content, cause in (
        (b"text", "not a picture"),
        (bytes(25_000_001), "25 MB"),
        (png(size=(8000, 6300)), "50 mega"),
    ):
        give(player, content)
        expect(player.find("#panel p")).to_contain_text(cause)
    assert not [address for address in asked if "/reader-" in address or "/numpy-" in address]
    player.page.evaluate(GIVE, ["paste", base64.b64encode(png("black")).decode()])
    expect(player.find("#panel p")).to_contain_text("No table was found")
    expect(player.find("#opening")).to_be_hidden()
    player.page.evaluate(GIVE, ["drop", base64.b64encode(png()).decode()])
    expect(player.find("[data-doubtful]")).to_have_count(2)


def test_a_screenshot_is_solved_after_a_failed_download_and_again_when_shared_offline(visit, host):
    table = visit("game=freecell&deal=1")
    assert table.misplaced() == []
    shot = table.page.screenshot()
    host.refused.append("wheel.zip")
    player = visit("solver=1", size=PHONE, service_workers="allow")
    player.page.wait_for_selector('html[data-offline="ready"]')
    give(player, shot)
    expect(player.find("#shot-news p")).to_contain_text("did not load")
    host.refused.clear()
    player.do("picture_again")
    player.find("#shot canvas").first.wait_for()
    player.do("study_solve")
    player.expects(game="freecell", verdict="winnable")
    for number, column in enumerate(FREECELL.columns, 1):
        expect(player.find(f'[data-card="{column[-1]}"]')).to_have_attribute("data-in", f"column-{number}")

    # A page of ours may submit no form, so this one stands for Android's share sheet.
    host.files = host.files | {"share.html": SHARE_FORM.encode()}
    player.page.goto(host.address + "share.html")
    host.stop()
    give(player, shot, "input")
    player.find("button").click()
    player.find("#shot canvas").first.wait_for()
    player.expects(game="freecell")
