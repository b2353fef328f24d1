"""The dealer's and the guests' links, as QR codes, and their renewal."""

from urllib.parse import urlsplit

import segno
from flask import Blueprint, render_template, request, url_for
from werkzeug import Response

from web_dashboard.access import Role
from web_dashboard.guard import dealer_only, welcome
from web_dashboard.parts import parts

blueprint = Blueprint("links", __name__, url_prefix="/links")


@blueprint.get("")
@dealer_only
def page() -> str:
    here = urlsplit(request.host_url)
    # A QR code needs an address: not every phone finds a name such as doorcard.local.
    name = here.hostname or ""
    host = "" if name.endswith(".local") else name
    links = {role: parts().access.link(role, host, here.port or 80) for role in Role}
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
