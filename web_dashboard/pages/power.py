"""Shutting the Pi down, where there is a Pi to shut down."""

from collections.abc import Callable

from flask import Blueprint, render_template

from web_dashboard.language import _


def blueprint(power_off: Callable[[], None]) -> Blueprint:
    pages = Blueprint("power", __name__)

    @pages.post("/power-off")
    def off() -> str:
        power_off()
        message = _("Shutting down. Wait half a minute before you pull the plug.")
        return render_template("notice.html", message=message)

    return pages
