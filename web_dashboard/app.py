"""The dashboard, put together."""

from collections.abc import Callable

from flask import Flask

from controller.table.camera import Viewfinder
from controller.table.loop import Loop
from web_dashboard import guard, refusals
from web_dashboard.access import Access
from web_dashboard.pages import live
from web_dashboard.parts import Parts
from web_dashboard.streams import Streams
from web_dashboard.templating import equip


def create_app(
    loop: Loop,
    access: Access,
    records: None = None,
    viewfinder: Viewfinder | None = None,
    power_off: Callable[[], None] | None = None,
    demo_camera: Callable[[], bytes | None] | None = None,
) -> Flask:
    """What is left out is not offered. `demo_camera` gives a simulated table's picture, never a real one."""
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = guard.LARGEST_REQUEST
    app.extensions["doorcard"] = Parts(
        loop, access, Streams(loop, access), viewfinder, power_off, demo_camera, list
    )
    for module in (guard, refusals, live):
        app.register_blueprint(module.blueprint)
    equip(app.jinja_env).globals.update(
        endpoints=app.view_functions, newest_prompt=lambda: loop.prompts.value
    )
    app.context_processor(lambda: {"dealer": guard.is_dealer()})
    return app
