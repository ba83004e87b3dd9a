import pytest
from hypothesis import settings

from game.host.sources import read_sources

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def sources():
    return read_sources()
