"""`doorcard doctor`"""

import json
import logging
from dataclasses import asdict
from pathlib import Path

import click

from doorcard.doctor import examine
from doorcard.doctor.finding import Finding
from doorcard.options import data_option, port_option


@click.command()
@click.option("--json", "as_json", is_flag=True, help="One line of JSON for each check.")
@data_option
@port_option
@click.pass_context
def command(context: click.Context, as_json: bool, data: Path, port: int) -> None:
    """Check each part, walk the lights seat by seat, and say how to fix what is wrong.

    It also works while the table is running. The exit status is 1 if anything needs fixing.
    """
    logging.getLogger("vision").addHandler(logging.NullHandler())  # The findings say the same.
    healthy = True
    for finding in examine(data, port, lambda light: click.echo(f"{'':15}lit now: {light}", err=as_json)):
        click.echo(json.dumps(asdict(finding)) if as_json else _for_people(finding))
        healthy &= finding.ok
    context.exit(0 if healthy else 1)


def _for_people(finding: Finding) -> str:
    verdict = click.style("ok  ", fg="green") if finding.ok else click.style("FIX ", fg="red", bold=True)
    return f"{verdict} {finding.check:<9} {finding.found}\n{'':15}{finding.advice}".rstrip()
