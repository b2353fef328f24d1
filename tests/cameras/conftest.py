import pytest

from vision.cameras import camera, usb


@pytest.fixture(autouse=True)
def no_real_webcam_and_quick_retries(monkeypatch, tmp_path):
    monkeypatch.setattr(usb, "BY_ID", tmp_path / "by-id")
    monkeypatch.setattr(camera, "RETRY_SECONDS", 0.1)
