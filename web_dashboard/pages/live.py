"""The live page, and the events that keep every page true."""

from flask import Blueprint, Response, abort, g, render_template, stream_with_context

from controller.table.prompt import Prompt
from web_dashboard.language import speaking
from web_dashboard.parts import parts

blueprint = Blueprint("live", __name__)


@blueprint.get("/")
def page() -> str:
    return render_template("base.html")


@blueprint.get("/events/<view>")
def events(view: str) -> Response:
    if view not in ("status",):
        abort(404)

    def draw(prompt: Prompt) -> str:
        with speaking(parts().loop.settings):
            return render_template("status.html", prompt=prompt)

    stream = parts().streams.follow(g.role, g.secret, view, draw)
    return Response(stream_with_context(stream), mimetype="text/event-stream")
