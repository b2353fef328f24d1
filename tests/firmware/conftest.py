import pytest

from tests.firmware.pico import Pico


@pytest.fixture
def pico(tmp_path):
    with Pico(tmp_path / "pico") as pico:
        yield pico
