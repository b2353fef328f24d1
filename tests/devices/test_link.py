import cv2
import numpy as np
import pytest
from click.testing import CliRunner

from doorcard.commands.link import command
from web_dashboard.access import Access, Role

HALF_BLOCKS = {" ": (0, 0), "▀": (255, 0), "▄": (0, 255), "█": (255, 255)}


def link(data, *options):
    result = CliRunner().invoke(command, ["--data", str(data), *options], catch_exceptions=False)
    return result.stdout.splitlines()


def role(data, address):
    return Access(data).role_of(address.rpartition("/")[2])


def test_the_qr_code_scans_as_the_dealer_s_link(tmp_path):
    address, *rows = link(tmp_path, "--host", "10.42.0.1")
    assert address.startswith("http://10.42.0.1:8350/")
    assert role(tmp_path, address) is Role.DEALER
    screen = np.vstack([np.array([HALF_BLOCKS[block] for block in row], np.uint8).T for row in rows])
    assert cv2.QRCodeDetectorAruco().detectAndDecode(screen.repeat(8, 0).repeat(8, 1))[0] == address


def test_a_link_stays_until_it_is_renewed(tmp_path):
    dealer, guest = link(tmp_path)[0], link(tmp_path, "--guest")[0]
    assert role(tmp_path, guest) is Role.GUEST
    renewed = link(tmp_path, "--guest", "--renew")[0]
    assert (role(tmp_path, guest), role(tmp_path, renewed)) == (None, Role.GUEST)
    assert link(tmp_path)[0] == dealer


@pytest.mark.parametrize(
    ("typed", "shown"), [(" 10.0.0.5 ", "10.0.0.5"), ("Poker.local", "poker.local"), ("fd00::5", "[fd00::5]")]
)
def test_the_host_as_people_type_it(tmp_path, typed, shown):
    assert link(tmp_path, "--host", typed)[0].startswith(f"http://{shown}:8350/join/")


@pytest.mark.parametrize(
    "option", ["--host=http://10.0.0.5/", "--host=10.0.0.5:8350", "--host=" + "a" * 4000, "--port=0"], ids=len
)
def test_a_link_that_could_not_work_is_refused_before_the_old_one_is_renewed(tmp_path, option):
    before = link(tmp_path)[0]
    result = CliRunner().invoke(command, ["--data", str(tmp_path), "--renew", option])
    assert option[:6] in f"{result.exception} {result.stderr}"
    assert (result.stdout, link(tmp_path)[0]) == ("", before)


def test_a_link_that_the_table_would_not_know_is_not_printed(tmp_path):
    (tmp_path / "file").touch()
    result = CliRunner().invoke(command, ["--data", str(tmp_path / "file/data")])
    assert result.stdout == ""
    assert "cannot be read or saved" in str(result.exception)
