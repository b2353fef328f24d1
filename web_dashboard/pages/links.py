"""The dealer's and the guests' links, as QR codes, and their renewal."""

from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

import segno
from flask import Blueprint, current_app, render_template, request, url_for
from werkzeug import Response

from web_dashboard.access import Role
from web_dashboard.guard import dealer_only, welcome
from web_dashboard.parts import parts

blueprint = Blueprint("links", __name__, url_prefix="/links")


@blueprint.get("")
@dealer_only
def page() -> str:
    host, port = _address(), urlsplit(request.host_url).port or 80
    links = {role: parts().access.link(role, host, port) for role in Role}
    codes = {
        role: segno.make(link, error="m").svg_data_uri(light="#fff", omitsize=True)
        for role, link in links.items()
    }
    return render_template("links.html", links=links, codes=codes)


@blueprint.post("/<any(dealer, guest):role>/renew")
def renew(role: str) -> Response:
    """This browser stays the dealer's."""
    saved = parts().access.renew(Role(role))
    return welcome(Role.DEALER, url_for("links.page", renewed=role, unsaved=None if saved else 1))


def _address() -> str:
    """The one that this tablet came by, if others can use it too. Not every phone finds a .local name."""
    name = urlsplit(request.host_url).hostname or ""
    with suppress(ValueError):
        if not ip_address(name).is_loopback:
            return name
    return str(current_app.config.get("LISTENING_ON", name))
