"""Who may ask for what. Every request passes here first, whatever its path."""

import ipaddress
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar
from urllib.parse import urlsplit

from flask import Blueprint, abort, g, redirect, request
from werkzeug import Response

from web_dashboard.access import Role
from web_dashboard.language import _, fall_silent, speak
from web_dashboard.parts import parts

LARGEST_REQUEST = 64_000
COOKIE_SECONDS = 400 * 24 * 3600

# Nobody on the internet can point one of these names at the Pi.
_HOME_NAMES = (".local", ".localhost", ".lan", ".home", ".home.arpa", ".internal")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
        "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}

P = ParamSpec("P")
R = TypeVar("R")

blueprint = Blueprint("guard", __name__)


def is_dealer() -> bool:
    return g.get("role") is Role.DEALER


def dealer_only(view: Callable[P, R]) -> Callable[P, R]:
    """For a page that guests may not even read. They can change nothing anywhere."""

    @wraps(view)
    def guarded(*args: P.args, **kwargs: P.kwargs) -> R:
        _refuse_guests()
        return view(*args, **kwargs)

    return guarded


@blueprint.before_app_request
def _admit() -> None:
    speak(parts().loop.settings)
    if not _is_home(request.host):
        abort(403, _("Open Doorcard by the address in its link."))
    acting = request.method not in ("GET", "HEAD")
    # A browser names the site behind each request that can change something. Other clients name none.
    if acting and request.origin not in (None, request.host_url.rstrip("/")):
        abort(403, _("Another website cannot act at this table."))
    g.secret = request.cookies.get(_cookie(), "")
    g.role = parts().access.role_of(g.secret)
    if request.blueprint == blueprint.name:
        return
    if g.role is None:
        abort(401, _("Scan the QR code or open the link that the host gave you."))
    if acting:
        _refuse_guests()


@blueprint.after_app_request
def _protect(response: Response) -> Response:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    return response


@blueprint.teardown_app_request
def _leave(error: BaseException | None) -> None:
    fall_silent()


@blueprint.get("/join/<secret>")
def join(secret: str) -> Response:
    role = parts().access.role_of(secret.strip().lower())
    if role is None:
        abort(403, _("This link is not valid any more. Ask the host for the new one."))
    return welcome(role)


@blueprint.post("/pair")
def pair() -> Response:
    if not parts().access.pair():
        abort(403, _("Pairing is closed. Hold the undo button for five seconds to open it."))
    return welcome(Role.DEALER)


def welcome(role: Role, to: str = "/") -> Response:
    """Move the secret from the address bar to a cookie that no script can read."""
    response = redirect(to, 303)
    response.set_cookie(_cookie(), parts().access.secret(role), COOKIE_SECONDS, httponly=True, samesite="Lax")
    return response


def _refuse_guests() -> None:
    if not is_dealer():
        abort(403, _("A guest can only watch. This needs the dealer’s link."))


def _cookie() -> str:
    """Browsers share cookies between ports, and a demo may run beside the real table."""
    return f"doorcard-{request.environ['SERVER_PORT']}"


def _is_home(host: str) -> bool:
    try:
        name = (urlsplit(f"//{host}").hostname or "").rstrip(".")
        return "." not in name or name.endswith(_HOME_NAMES) or bool(ipaddress.ip_address(name))
    except ValueError:
        return False
