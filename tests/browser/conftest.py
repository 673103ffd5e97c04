import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tools import rig

from .player import DESKTOP, Player

# Waits end as soon as they are met; this only bounds a failure on a busy machine.
PATIENCE_MS = int(os.environ.get("PATIENCE_MS", "45000"))
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    return rig.launch_for_tests(playwright)


@pytest.fixture
def full_browser(playwright):
    """For what the headless shell lacks, such as installing an app."""
    with rig.launch(playwright) as launched:
        yield launched


@pytest.fixture
def serve():
    hosts = []

    def started(files, **options):
        hosts.append(rig.Host(files, **options))
        return hosts[-1]

    yield started
    for each in hosts:
        each.stop()


@pytest.fixture
def host(serve, site):
    return serve(site)


@pytest.fixture
def profile(browser):
    """Makes a browser profile. An uncaught error or a request that leaves loopback fails the test."""
    contexts, faults = [], []

    def made(size=DESKTOP, script="", errors_expected=False, on=browser, **options):
        options = {"service_workers": "block", "reduced_motion": "reduce", "locale": "en-GB"} | options
        context = on.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        context.set_default_timeout(PATIENCE_MS)
        if script:
            context.add_init_script(script)
        if not errors_expected:
            context.on("weberror", lambda error: faults.append(str(error.error)))
            context.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
        local = ("http://127.0.0.1:", "http://localhost:", "blob:", "data:")
        context.on("request", lambda request: request.url.startswith(local) or faults.append(request.url))
        contexts.append(context)
        return context

    yield made
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def visit(profile, host):
    """Opens the game in a new tab: of a new profile, or of the same one as `beside`."""

    def opened(fragment="", beside=None, at=host, **options):
        page = (beside.page.context if beside else profile(**options)).new_page()
        page.goto(at.address + ("#" + fragment if fragment else ""))
        return Player(page).ready()

    return opened
