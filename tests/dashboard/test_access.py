"""Who gets in, and what they may do."""

import socket
from contextlib import closing
from types import SimpleNamespace

import ifaddr
import pytest
from playwright.sync_api import expect

from controller.errors import InputError
from controller.records.store import Records
from tests.dashboard.night import Stream, text_of
from web_dashboard.access import Access, Role

EXAMPLES = {"view": "screen", "role": "guest", "mode": "start", "what": "place", "filename": "base.css"}


@pytest.fixture
def whole(start, tmp_path):
    """A night with every optional part, and a list of the times that it was shut down."""
    offs = []
    with Records(tmp_path) as records:
        parts = {"records": records, "power_off": lambda: offs.append(1), "demo_camera": lambda: b"jpeg"}
        yield start(parts=parts), offs


def routes(app):
    urls = app.url_map.bind("")
    return [
        (method, urls.build(rule.endpoint, {name: EXAMPLES.get(name, 1) for name in rule.arguments}, method))
        for rule in app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
    ]


def test_nothing_is_readable_or_changeable_without_a_link(whole):
    night, offs = whole
    stranger, before = night.app.test_client(), night.prompt
    stranger.set_cookie("doorcard-80", "0" * 32)
    for method, path in [*routes(night.app), ("GET", "/nowhere"), ("OPTIONS", "/"), ("PUT", "/tap")]:
        response = stranger.open(path, method=method)
        assert response.status_code in (401, 403), path
        assert "Kari" not in response.text
    assert night.prompt is before and not offs


def test_neither_a_guest_nor_another_website_can_change_anything(whole):
    night, offs = whole
    guest, dealer, before = night.client(Role.GUEST), night.client(), night.prompt
    posts = [path for method, path in routes(night.app) if method == "POST"]
    assert len(posts) > 20
    for path in posts:
        assert guest.post(path).status_code == 403, path
        for origin in ("http://example.test", "http://localhost:81", "null"):
            assert dealer.post(path, headers={"Origin": origin}).status_code == 403, path
    assert night.prompt is before and not offs


def test_a_guest_can_watch_but_never_sees_the_dealers_secret(whole):
    night = whole[0]
    guest = night.client(Role.GUEST)
    for path in ("/links", "/setup", "/aim", "/aim/panel", "/health", "/sheets/chairs"):
        assert guest.get(path).status_code == 403
    for path in ("/", "/judge", "/sheets/menu", "/review/"):
        response = guest.get(path)
        assert response.status_code == 200
        assert night.access.secret(Role.DEALER) not in response.text


@pytest.mark.parametrize(
    ("host", "status"),
    [("192.168.1.20:8350", 303), ("[fd00::1]:8350", 303), ("doorcard.local", 303), ("pi.example.test", 403)],
)
def test_a_name_that_the_internet_could_point_at_the_pi_is_refused(night, host, status):
    path = f"/join/{night.access.secret(Role.DEALER)}"
    assert night.app.test_client().get(path, headers={"Host": host}).status_code == status


def test_pages_cannot_be_framed_cached_or_scripted_from_outside(night):
    joined = night.app.test_client().get(f"/join/{night.access.secret(Role.DEALER)}")
    assert "HttpOnly" in joined.headers["Set-Cookie"] and "SameSite=Lax" in joined.headers["Set-Cookie"]
    headers = night.client().get("/").headers
    assert "default-src 'self';" in headers["Content-Security-Policy"]
    assert "frame-ancestors 'none'" in headers["Content-Security-Policy"]
    assert headers["Cache-Control"] == "no-store"


def test_renewal_shuts_out_open_screens_but_not_the_tablet_that_asked(night, open_page):
    guest, dealer = open_page(night.link(Role.GUEST)), open_page(night.link())
    dealer.goto(dealer.url + "links")
    with closing(Stream(night)) as other_tablet:
        assert other_tablet.screen()
        dealer.get_by_role("button", name="Renew, and shut other tablets out").click()
        assert other_tablet.screen() is None
    dealer.get_by_role("button", name="Renew, and shut all guests out").click()
    expect(guest.locator("main")).to_contain_text("Scan the QR code")
    guest.goto(dealer.locator("#guest-link").inner_text())
    expect(guest.locator("h1")).to_have_text("Ready for the next hand")


def test_secrets_are_private_last_and_are_shared_between_processes(tmp_path):
    running = Access(tmp_path)
    old = running.secret(Role.DEALER)
    assert {path.stat().st_mode & 0o777 for path in tmp_path.iterdir()} == {0o600}
    command = Access(tmp_path)
    assert command.secret(Role.DEALER) == old
    assert command.renew(Role.DEALER)
    assert running.role_of(old) is None
    assert running.role_of(command.secret(Role.DEALER)) is Role.DEALER


def test_links_work_and_renew_where_nothing_can_be_written(tmp_path):
    (tmp_path / "file").touch()
    access = Access(tmp_path / "file" / "data")
    old = access.secret(Role.GUEST)
    assert access.role_of(old) is Role.GUEST
    assert not access.renew(Role.GUEST)
    assert access.role_of(old) is access.role_of("") is None


def test_an_emptied_secret_file_lets_nobody_in(tmp_path):
    (tmp_path / "dealer.secret").touch()
    access = Access(tmp_path)
    (tmp_path / "guest.secret").write_text("")
    assert access.role_of("") is None


def test_the_link_has_the_lan_address_and_no_socket_is_opened_for_it(tmp_path, monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.3.4", "wlan0": "192.168.1.20"}
    adapters = [SimpleNamespace(nice_name=name, ips=[ifaddr.IP(ip, 24, name)]) for name, ip in found.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.delattr(socket, "socket")
    access = Access(tmp_path)
    assert access.link(Role.GUEST, "0.0.0.0", 8350).startswith("http://192.168.1.20:8350/join/")
    assert access.link(Role.GUEST, "::1", 8350).startswith("http://[::1]:8350/join/")


@pytest.mark.parametrize(
    ("came_by", "offered"), [("10.42.0.1", "10.42.0.1"), ("127.0.0.1", "10.0.0.5"), ("pi.local", "10.0.0.5")]
)
def test_the_qr_codes_have_an_address_that_others_can_reach(night, monkeypatch, came_by, offered):
    monkeypatch.setattr("web_dashboard.access.lan_address", lambda: "10.0.0.5")
    night.app.config["LISTENING_ON"] = "0.0.0.0"
    client, site = night.app.test_client(), f"http://{came_by}:8350"
    client.get(f"{site}/join/{night.access.secret(Role.DEALER)}")
    assert f"http://{offered}:8350/join/{night.access.secret(Role.GUEST)}" in client.get(f"{site}/links").text


def test_pairing_admits_the_first_browser_that_asks(night):
    first, second = night.app.test_client(), night.app.test_client()
    assert "dealer’s tablet" not in first.get("/").text
    night.access.open_pairing()
    locked = first.get("/")
    assert locked.status_code == 401 and "Make this the dealer’s tablet" in locked.text
    assert first.post("/pair", follow_redirects=True).status_code == 200
    assert first.get("/setup").status_code == 200
    assert second.post("/pair").status_code == 403


@pytest.mark.parametrize(("seconds", "paired"), [(119, True), (120, False)])
def test_pairing_lasts_two_minutes(tmp_path, seconds, paired):
    access = Access(tmp_path, clock=iter([0, seconds]).__next__)
    access.open_pairing()
    assert access.pair() is paired


def test_the_pi_is_shut_down_from_the_page(whole, tablet):
    night, offs = whole
    dealer = tablet(night)
    for button in ("More", "Shut down", "Shut the Pi down now"):
        assert not offs
        dealer.press(button)
    dealer.shows("Shutting down.")
    assert offs == [1]


def test_a_shutdown_that_fails_says_why(start):
    def refuse():
        raise InputError("the Pi would not shut down: access denied")

    response = start(parts={"power_off": refuse}).client().post("/power-off")
    assert response.status_code == 400 and "The Pi would not shut down: access denied" in text_of(response)


def test_a_real_table_has_no_demo_camera_and_a_laptop_no_shutdown(night):
    client = night.client()
    assert client.get("/demo/camera.jpg").status_code == client.post("/power-off").status_code == 404
    assert "Shut down" not in client.get("/sheets/menu").text
