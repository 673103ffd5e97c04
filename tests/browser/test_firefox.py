"""A smoke test in a second browser: `make test-firefox`."""

import shutil
import socket

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.expected_conditions import staleness_of
from selenium.webdriver.support.wait import WebDriverWait

pytestmark = pytest.mark.firefox
# Firefox makes requests of its own. Those that have no switch go to a port that we hold shut; loopback skips it.
QUIET = {
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.failover_direct": False,
    "network.proxy.allow_bypass": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disablePrefetch": True,
    "network.trr.mode": 5,
    "dom.push.connection.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "app.normandy.enabled": False,
}


@pytest.fixture
def firefox():
    binary, driver = shutil.which("firefox-esr") or shutil.which("firefox"), shutil.which("geckodriver")
    if not (binary and driver):
        pytest.fail("This test needs Firefox and geckodriver on PATH.", pytrace=False)
    options = webdriver.FirefoxOptions()
    options.binary_location = binary
    options.add_argument("-headless")
    with socket.socket() as shut:
        shut.bind(("127.0.0.1", 0))
        ports = dict.fromkeys(["network.proxy.http_port", "network.proxy.ssl_port"], shut.getsockname()[1])
        for name, value in (QUIET | ports | {"ui.prefersReducedMotion": 1}).items():
            options.set_preference(name, value)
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
