"""The dashboard, put together."""

from collections.abc import Callable

from flask import Flask

from controller.records.store import Records
from controller.table.camera import Viewfinder
from controller.table.loop import Loop
from controller.table.teaching import Teacher
from web_dashboard import guard, refusals, review
from web_dashboard.access import Access
from web_dashboard.pages import (
    aiming,
    health,
    judge,
    links,
    live,
    power,
    seating,
    setup,
    sheets,
    taps,
    teaching,
)
from web_dashboard.parts import Parts
from web_dashboard.streams import Streams
from web_dashboard.templating import equip


def create_app(
    loop: Loop,
    access: Access,
    records: Records | None = None,
    viewfinder: Viewfinder | None = None,
    power_off: Callable[[], None] | None = None,
    demo_camera: Callable[[], bytes | None] | None = None,
    device_states: Callable[[], dict[str, str]] = dict,
    teacher: Teacher | None = None,
) -> Flask:
    """What is left out is not offered. `demo_camera` gives a simulated table's picture, never a real one."""
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = guard.LARGEST_REQUEST
    known_names = records.known_names if records else list
    app.extensions["doorcard"] = Parts(
        loop, access, Streams(loop, access), viewfinder, known_names, device_states
    )
    for module in (guard, refusals, live, sheets, taps, seating, setup, aiming, judge, links, health):
        app.register_blueprint(module.blueprint)
    if records:
        app.register_blueprint(review.blueprint(records))
    if teacher:
        app.register_blueprint(teaching.blueprint(teacher))
    if power_off:
        app.register_blueprint(power.blueprint(power_off))
    if demo_camera:
        app.add_url_rule("/demo/camera.jpg", "demo_camera", lambda: aiming.jpeg(demo_camera()))
    equip(app.jinja_env).globals.update(
        endpoints=app.view_functions, blueprints=app.blueprints, newest_prompt=lambda: loop.prompts.value
    )
    app.context_processor(lambda: {"dealer": guard.is_dealer()})
    return app
