"""A smoke test in a second browser: `make test-firefox`."""

import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.expected_conditions import staleness_of
from selenium.webdriver.support.wait import WebDriverWait

pytestmark = pytest.mark.firefox


@pytest.fixture
def firefox():
    binary, driver = shutil.which("firefox-esr") or shutil.which("firefox"), shutil.which("geckodriver")
    if not (binary and driver):
        pytest.fail("This test needs Firefox and geckodriver on PATH.", pytrace=False)
    options = webdriver.FirefoxOptions()
    options.binary_location = binary
    options.add_argument("-headless")
    options.set_preference("ui.prefersReducedMotion", 1)
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as running:
        yield running


def test_start_drag_hint_and_reload_offline(firefox, host):
    def find(selector):
        return WebDriverWait(firefox, 60).until(lambda page: page.find_element(By.CSS_SELECTOR, selector))

    firefox.get(host.address + "#game=klondike-3&deal=13")
    find("#board[data-status]")
    webdriver.ActionChains(firefox).drag_and_drop(
        find('[data-card="AH"]'), find('[data-pile="foundation-S"]')
    ).perform()
    find('[data-action="hint"]').click()
    assert find("#board[data-hint]").get_attribute("data-verdict") == "winnable"
    find('html[data-offline="ready"]')
    host.stop()
    board = find("#board")
    # The driver's own refresh is a forced one, which skips the service worker.
    firefox.execute_script("location.reload()")
    WebDriverWait(firefox, 60).until(staleness_of(board))
    assert find("#board[data-status]").get_attribute("data-moves") == "AHf"
