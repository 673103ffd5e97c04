"""The game in WebKitGTK, Safari's engine, driven through WebDriver: `make test-webkit`."""

import os
import shutil
import subprocess
from collections import Counter

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.expected_conditions import staleness_of
from selenium.webdriver.support.wait import WebDriverWait

pytestmark = pytest.mark.webkit
PATIENCE_SECONDS = 90


@pytest.fixture(scope="module")
def display():
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        pytest.fail("This test needs WebKitWebDriver and Xvfb on PATH.", pytrace=False)
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield ":" + server.stdout.readline().strip()
        server.terminate()


@pytest.fixture
def webkit(display):
    # With no GPU, compositing is emulated and starves the page of CPU.
    environment = os.environ | {"DISPLAY": display, "GDK_BACKEND": "x11", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
    with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as running:
        yield running


def find(webkit, selector):
    return WebDriverWait(webkit, PATIENCE_SECONDS, 0.1).until(lambda page: page.find_element(By.CSS_SELECTOR, selector))


def reload(webkit):
    board = find(webkit, "#board")
    webkit.execute_script("location.reload()")
    WebDriverWait(webkit, PATIENCE_SECONDS, 0.1).until(staleness_of(board))
    return find(webkit, "#board[data-status]")


def hint(webkit):
    """The verdict behind the hint, which only the solver can give."""
    find(webkit, '[data-action="hint"]').click()
    return find(webkit, "#board[data-hint]").get_attribute("data-verdict")


def test_start_drag_hint_reload_and_offline(webkit, host):
    webkit.get(host.address + "#game=klondike-3&deal=13")
    find(webkit, "#board[data-status]")
    webkit.execute_async_script(
        "Promise.allSettled(document.getAnimations().map((each) => each.finished)).then(() => arguments[0]())"
    )
    ace, foundation = find(webkit, '[data-card="AH"]'), find(webkit, '[data-pile="foundation-S"]')
    webdriver.ActionChains(webkit).drag_and_drop(ace, foundation).perform()
    find(webkit, '#board[data-moves="AHf"]')
    assert hint(webkit) == "winnable"
    assert reload(webkit).get_attribute("data-moves") == "AHf"
    find(webkit, 'html[data-offline="ready"]')
    host.stop()
    assert reload(webkit).get_attribute("data-moves") == "AHf"
    assert hint(webkit) == "winnable"


def test_start_up_downloads_nothing_twice(webkit, host):
    """In an embed, which has no service worker to fetch the files again."""
    webkit.get(host.address + "#embed=1&deal=10")
    find(webkit, "#board[data-status]")
    assert any(path.endswith("micropython.wasm") for path in host.asked)
    assert [path for path, count in Counter(host.asked).items() if count > 1 and "icon" not in path] == []


def test_webkit_still_ignores_a_fetch_preload(webkit, serve):
    """Once it does not, preload links can replace `fetchFirst` in boot.js."""
    page = b"""<!doctype html><link rel="preload" as="fetch" crossorigin href="file.txt">
      <script>onload = () => fetch("file.txt").then(() => (document.body.id = "done"))</script>"""
    host = serve({"index.html": page, "file.txt": b"text"})
    webkit.get(host.address)
    find(webkit, "#done")
    assert host.asked.count("file.txt") == 2
