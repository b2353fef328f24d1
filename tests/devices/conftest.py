import pytest
from gpiozero.pins.mock import MockFactory

from controller.devices import attached
from tests.firmware.pico import Pico


@pytest.fixture
def pins():
    with MockFactory() as factory:
        yield factory


@pytest.fixture
def pico(tmp_path):
    with Pico(tmp_path / "pico") as pico:
        yield pico


@pytest.fixture(autouse=True)
def _retry_quickly(monkeypatch):
    monkeypatch.setattr(attached, "RETRY_SECONDS", 0.05)
