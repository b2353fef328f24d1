import shutil

import pytest

from tests.teaching.classroom import SAMPLE
from vision.simulator.reprints import REPRINTS


@pytest.fixture(scope="session")
def dutch(tmp_path_factory):
    """Four corners, and courts called B, V and H. To the nets, a V is a French jack."""
    return REPRINTS["dutch"].save(tmp_path_factory.mktemp("sheets") / "dutch.png")


@pytest.fixture
def data(tmp_path):
    """A data folder in which the Dutch deck has been taught."""
    (tmp_path / "decks").mkdir()
    shutil.copy(SAMPLE, tmp_path / "decks" / "deck-1.npz")
    return tmp_path
