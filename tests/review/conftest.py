from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from controller.records.clock import system_time
from controller.records.store import Records
from controller.settings import Settings
from controller.settings_file import SettingsFile
from controller.table.loop import Loop
from controller.table.table import Table
from tests.records.hands import EVENING
from web_dashboard.access import Access, Role
from web_dashboard.app import create_app
from web_dashboard.server import Server

SETTINGS = Settings().changed(
    players={1: "Kari", 2: "Ola", 3: "Per"},
    chips=[{"colour": "white", "value": "0.5"}, {"colour": "red", "value": 5}],
)


@pytest.fixture
def site(tmp_path):
    """A table with its records, a client for the dealer and one for a guest, and a server on demand."""
    data = tmp_path / "data"
    with ExitStack() as stack:
        records = stack.enter_context(Records(data, EVENING))
        loop = stack.enter_context(Loop(Table(SETTINGS, records.journal), SettingsFile(data).save))
        access = Access(data)
        app = create_app(loop, access, records)
        dealer, guest = app.test_client(), app.test_client()
        dealer.get(f"/join/{access.secret(Role.DEALER)}")
        guest.get(f"/join/{access.secret(Role.GUEST)}")

        def serve():
            return access.link(
                Role.DEALER, "127.0.0.1", stack.enter_context(Server(app, "127.0.0.1", 0)).port
            )

        yield SimpleNamespace(
            data=data, records=records, loop=loop, app=app, dealer=dealer, guest=guest, serve=serve
        )


@pytest.fixture
def visit(site, open_page):
    """Opens a review page in a dealer's browser of its own."""
    link = site.serve()
    site.records.set_time(system_time())

    def visit(path, size="tablet", **options):
        page = open_page(link, size, base_url=link.partition("/join")[0], **options)
        page.goto(f"/review{path}")
        return page

    return visit
