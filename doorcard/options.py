"""Options that several subcommands share."""

from pathlib import Path

import click
import platformdirs

PORT = 8350

data_option = click.option(
    "--data",
    type=click.Path(file_okay=False, resolve_path=True, path_type=Path),
    default=lambda: platformdirs.user_data_path("doorcard"),
    envvar="DOORCARD_DATA",
    metavar="DIR",
    help="The folder that holds the settings, the links and the nights on record.",
)
port_option = click.option(
    "--port", type=click.IntRange(0, 65535), default=PORT, show_default=True, help="0 picks a free one."
)
