import pytest

from tests.app.driver import seeds


@pytest.fixture(autouse=True)
def _same_secrets_on_every_run():
    seeds.seed(0)
