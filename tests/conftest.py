import pytest
from hypothesis import settings

from game.site import publish

from .fakes import Store, Tab, World

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def unfinished_site():
    return publish.unfinished_site()


@pytest.fixture(scope="session")
def site(unfinished_site):
    return publish.finished(unfinished_site)


@pytest.fixture
def store():
    return Store()


@pytest.fixture
def world():
    return World()


@pytest.fixture
def tab(store, world):
    """Opens a tab at a link, with no browser."""
    return lambda fragment="", on=store: Tab(on, world, fragment)
