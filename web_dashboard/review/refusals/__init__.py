"""The records' refusals on a page. The catalogue beside this file translates controller.records."""

from flask import current_app
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import BadRequest, NotFound

from controller.records.errors import MissingError, RecordsError
from web_dashboard.language import _


def refuse(error: RecordsError) -> ResponseReturnValue:
    status = NotFound if isinstance(error, MissingError) else BadRequest
    return current_app.handle_http_exception(status(_(error.template, **error.values)))
