import pytest
from hypothesis import settings

from game.site import publish

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def unfinished_site():
    return publish.unfinished_site()


@pytest.fixture(scope="session")
def site(unfinished_site):
    return publish.finished(unfinished_site)
