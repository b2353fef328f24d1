"""Makes the pictures in docs/images from the real pages. The hands are filmed, and read by the real reader.

Run it as `python -m tests.dashboard.screenshots`.
"""

import tempfile
from pathlib import Path
from types import SimpleNamespace

from playwright.sync_api import expect, sync_playwright

from controller.records.store import Records
from controller.settings import Settings
from controller.table import taps
from tests.dashboard.filming import AIMED, ROOM, watch
from tests.dashboard.night import NAMES, open_night
from tests.programs import require
from vision.aiming import Viewfinder
from vision.simulator import Film, Script
from web_dashboard.access import Role

IMAGES = Path(__file__).parents[2] / "docs" / "images"
CARDS = {
    1: "Ks 9c 2c 3c 5d 6h Ad",
    2: "Qd 4h Qs Qh 7d 9d 7s",
    3: "Th 3s Jd",
    5: "Kc Jc Kd 8s 8d 4s 2d",
    6: "As 2h 7c 4d Ts",
    8: "6s 6d 9h 5s",
}
SETTINGS = Settings(
    game="stud8",
    players=dict(zip(CARDS, NAMES, strict=False)),
    zones={seat: AIMED["zones"][seat] for seat in CARDS},
    frame=AIMED["frame"],
)


def shoot(page, name):
    page.evaluate("document.fonts.ready")
    page.screenshot(path=IMAGES / name)


def take_all(browser, night, camera):
    def screen(role, width, height, scale):
        size = {"width": width, "height": height}
        page = browser.new_page(viewport=size, device_scale_factor=scale, reduced_motion="reduce")
        page.goto(night.link(role))
        return page

    def shoot_live(page, name):
        expect(page.locator("#screen")).to_have_attribute("data-revision", night.prompt.revision)
        shoot(page, name)

    tablet, phone = screen(Role.DEALER, 1180, 790, 1), screen(Role.GUEST, 390, 640, 1.5)
    film = Film([Script.of("stud8", CARDS, folds={3: 3, 8: 4, 6: 5})], ROOM, rate=5)
    truth, times = film.truth[0], watch(film, night)

    def play_until(moment):
        next(time for time in times if time >= moment + 1)

    play_until(truth.streets[0].time)
    shoot_live(tablet, "bring-in.png")
    play_until(truth.streets[2].time)
    shoot_live(phone, "phone.png")
    night.act("raise", night.prompt.seat)
    shoot_live(tablet, "live.png")
    play_until(truth.decided)
    night.loop.tap(taps.CountPots(amounts=(28_500,)))
    shoot_live(tablet, "showdown.png")

    camera.newest = film.at(truth.streets[0].time + 1)
    tablet.goto(tablet.url + "aim")
    tablet.get_by_role("button", name="Start aiming").click()
    tablet.wait_for_function("() => document.querySelector('.viewfinder img')?.naturalWidth > 0")
    tablet.set_viewport_size({"width": 1024, "height": 640})
    shoot(tablet, "aiming.jpg")


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    camera = SimpleNamespace(newest=None)
    with (
        tempfile.TemporaryDirectory() as folder,
        Records(data := Path(folder)) as records,
        open_night(data, SETTINGS, records.journal, records=records, viewfinder=Viewfinder(camera)) as night,
        sync_playwright() as playwright,
    ):
        chromium = require("chromium", "chromium-browser", "google-chrome")
        take_all(playwright.chromium.launch(executable_path=chromium), night, camera)
