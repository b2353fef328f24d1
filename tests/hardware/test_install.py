import configparser
import re

import pytest

from tests.hardware.fake_pi import HARDWARE, FakePi

HOTSPOT = "etc/NetworkManager/system-connections/doorcard.nmconnection"
NIGHTS = "var/lib/doorcard/nights"


@pytest.fixture
def pi(tmp_path):
    return FakePi(tmp_path)


def version(pi):
    return (pi.root / "opt/doorcard/current").readlink().name


@pytest.mark.parametrize("release", ["bookworm", "trixie"])
def test_a_blank_pi_gets_the_service_and_shows_the_link(pi, release):
    pi.put("etc/os-release", f"VERSION_CODENAME={release}\n")
    before = pi.files()
    assert "THE LINK" in pi.install()
    assert pi.files() - before == {
        "etc/polkit-1/rules.d/50-doorcard-power.rules",
        "etc/systemd/system/doorcard.service",
        "etc/udev/rules.d/70-doorcard.rules",
        "opt/doorcard/a/bin/doorcard",
        "opt/doorcard/a/bin/pip",
        "usr/local/bin/doorcard",
        "user",
    }
    steps = "\n".join(pi.calls)
    in_order = [
        "apt-get .* python3-lgpio",
        "usermod --append --groups dialout,gpio,video doorcard",
        "python3 -m venv --system-site-packages",
        f"pip install .* --ignore-installed {re.escape(str(HARDWARE.parent))}",
        "systemctl enable doorcard",
        "systemctl restart doorcard",
        "runuser -u doorcard .* link",
    ]
    assert re.search("(?s:.*)".join(in_order), steps)


def test_running_again_upgrades_and_keeps_the_nights_and_the_password(pi):
    pi.install("--hotspot")
    pi.put(NIGHTS, "ten years")
    hotspot = (pi.root / HOTSPOT).read_text()
    for options, wanted in [((), "b"), (("--hotspot", "--wheel", __file__), "a")]:
        pi.install(*options)
        assert version(pi) == wanted
        assert {path.name for path in (pi.root / "opt/doorcard").iterdir()} == {"current", wanted}
        assert (pi.root / HOTSPOT).read_text() == hotspot
        assert (pi.root / NIGHTS).read_text() == "ten years"


@pytest.mark.parametrize(
    ("mishap", "message"),
    [("offline", "unchanged"), ("release/broken", "the old one is back"), ("no-apt", "that step failed")],
)
def test_a_failed_upgrade_leaves_the_old_version(pi, mishap, message):
    pi.install()
    pi.put(mishap)
    result = pi.run()
    assert (result.returncode, version(pi)) == (1, "a")
    assert message in result.stderr
    assert (pi.root / "opt/doorcard/current/bin/doorcard").exists()


def test_a_first_install_that_does_not_start_says_so(pi):
    pi.put("release/broken")
    result = pi.run()
    assert result.returncode == 1
    assert "journalctl" in result.stderr
    assert "THE LINK" not in result.stdout


def test_a_wheel_is_installed_instead_of_the_checkout(pi):
    pi.put("a wheel.whl")
    pi.install("--wheel", pi.root / "a wheel.whl")
    assert any(call.startswith("pip") and call.endswith("/a wheel.whl") for call in pi.calls)


def test_the_hotspot_has_a_private_password_of_its_own_and_its_address_is_in_the_link(pi):
    passwords = set()
    for _ in range(2):
        output = pi.install("--hotspot")
        profile = configparser.ConfigParser()
        profile.read(pi.root / HOTSPOT)
        password = profile["wifi-security"]["psk"]
        assert re.fullmatch("[a-z2-9]{12}", password)
        assert password in output
        assert (pi.root / HOTSPOT).stat().st_mode & 0o777 == 0o600
        assert pi.calls[-1].endswith(f"--host {profile['ipv4']['address1'].removesuffix('/24')}")
        passwords.add(password)
        assert "nmcli radio wifi on" in pi.calls
        pi.install("--uninstall")
    assert len(passwords) == 2


def test_the_hotspot_is_switched_off_and_on_with_no_internet_and_keeps_its_password(pi):
    pi.install("--hotspot")
    as_hotspot = (pi.root / HOTSPOT).read_text()
    pi.put("no-apt")
    pi.put("offline")
    assert "joins your Wi-Fi again" in pi.install("--no-hotspot")
    assert (pi.root / HOTSPOT).read_text() == as_hotspot.replace("autoconnect=true", "autoconnect=false")
    assert "join the Wi-Fi network Doorcard" in pi.install("--hotspot")
    assert (pi.root / HOTSPOT).read_text() == as_hotspot
    assert (pi.root / HOTSPOT).stat().st_mode & 0o777 == 0o600


def test_an_upgrade_leaves_a_hotspot_that_is_off_out_of_the_link(pi):
    pi.install("--hotspot")
    pi.install("--no-hotspot")
    assert "THE LINK" in pi.install()
    assert "--host" not in pi.calls[-1]


def test_uninstalling_keeps_the_nights_unless_told_to_purge(pi):
    before = pi.files()
    pi.install("--hotspot")
    pi.put(NIGHTS)
    pi.install("--uninstall")
    assert "systemctl disable --now doorcard" in pi.calls
    assert pi.files() == before | {NIGHTS, "user"}
    for _ in range(2):
        pi.install("--uninstall", "--purge")
        assert pi.files() == before


@pytest.mark.parametrize(
    ("file", "text", "option", "message"),
    [
        ("uid", "1000", "--uninstall", "sudo"),
        ("architecture", "armhf", "--no-hotspot", "64-bit"),
        ("etc/os-release", "VERSION_CODENAME=bullseye", "--no-hotspot", "Bookworm or Trixie"),
        ("proc/device-tree/model", "Some Laptop", "--no-hotspot", "not a Raspberry Pi"),
        ("boot/firmware/cmdline.txt", "rootwait", "--hotspot", "country"),
        ("uid", "0", "--purge", "goes with --uninstall"),
        ("uid", "0", "--wheel", "no file"),
        ("uid", "0", "--hotpot", "no such option"),
    ],
)
def test_a_refusal_is_one_line_and_changes_nothing(pi, file, text, option, message):
    pi.put(file, text)
    result = pi.run(option)
    assert result.returncode != 0
    [line] = result.stderr.splitlines()
    assert message in line
    assert {call.split()[0] for call in pi.calls} <= {"id", "dpkg"}


def test_flashing_stops_the_service_and_starts_it_again_even_when_it_fails(pi):
    pi.put("no-pico")
    assert pi.run("flash", script="system/doorcard").returncode == 1
    assert pi.calls[-3:] == [
        "systemctl stop doorcard",
        "runuser -u doorcard -- env DOORCARD_DATA=/var/lib/doorcard /opt/doorcard/current/bin/doorcard flash",
        "systemctl start doorcard",
    ]


def test_asking_for_help_does_not_stop_the_service(pi):
    pi.run("flash", "--help", script="system/doorcard")
    assert pi.calls == []


def test_the_doctor_leaves_the_service_running(pi):
    assert pi.run("doctor", "--json", script="system/doorcard").returncode == 0
    assert [call.split()[0] for call in pi.calls] == ["id", "runuser"]
