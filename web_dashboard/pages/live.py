"""The live page, and the events that keep every page true."""

from flask import Blueprint, Response, g, render_template, stream_with_context
from markupsafe import Markup

from controller.devices.lights import lights_for
from controller.devices.patterns import BEAT_SECONDS, BEATS, Pattern
from controller.table.prompt import Prompt
from web_dashboard import steps
from web_dashboard.language import speaking
from web_dashboard.parts import parts
from web_dashboard.ring import ring
from web_dashboard.wording.names import GAMES

blueprint = Blueprint("live", __name__)
blueprint.add_app_template_global(steps.sheet_url)
blueprint.add_app_template_global(steps.live_seats)


@blueprint.get("/")
def page() -> str:
    screen = Markup(_screen(parts().loop.prompts.value))
    return render_template("live/page.html", screen=screen, patterns=Pattern, seconds=BEATS * BEAT_SECONDS)


@blueprint.get("/events/<any(screen, status):view>")
def events(view: str) -> Response:
    stream = parts().streams.follow(g.role, g.secret, view, _screen if view == "screen" else _status)
    return Response(stream_with_context(stream), mimetype="text/event-stream")


def _screen(prompt: Prompt) -> str:
    settings = parts().loop.settings
    with speaking(settings):
        return render_template(
            "live/screen.html",
            prompt=prompt,
            settings=settings,
            games=GAMES,
            places=ring(prompt, settings),
            lights=lights_for(prompt),
            steps=steps.urgent_steps(prompt, settings),
            asked=steps.asked_about(prompt),
        )


def _status(prompt: Prompt) -> str:
    with speaking(parts().loop.settings):
        return render_template("status.html", prompt=prompt)
