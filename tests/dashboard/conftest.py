from contextlib import ExitStack

import pytest

from controller.settings import Settings
from tests.dashboard.night import THREE, open_night
from tests.dashboard.tablet import Tablet


@pytest.fixture
def start(tmp_path):
    """Starts a night with these settings, and with Kari, Ola and Per unless they say otherwise."""
    with ExitStack() as nights:

        def start(parts=None, **settings):
            settings = Settings(**{"players": THREE} | settings)
            return nights.enter_context(open_night(tmp_path, settings, **parts or {}))

        yield start


@pytest.fixture
def night(start):
    return start()


@pytest.fixture
def tablet(open_page):
    return lambda night, size="tablet": Tablet(open_page(night.link(), size, has_touch=True), night)
