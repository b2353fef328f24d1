import pytest

from controller.records.store import Records
from tests.records.hands import EVENING


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def records(data):
    with Records(data, EVENING) as records:
        yield records
