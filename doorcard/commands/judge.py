"""`doorcard judge`: settle one showdown."""

import json
from dataclasses import asdict

import click

from controller.errors import InputError
from controller.rules import GAMES, Card, judge, parse_cards
from controller.rules.english import explain


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print the ruling as one line of JSON.")
@click.option("--game", type=click.Choice(list(GAMES), case_sensitive=False), required=True)
@click.option("--pot", type=int, metavar="N", help="The pot, to get amounts as well as shares.")
@click.option("--chip", type=int, metavar="N", default=1, show_default=True, help="The smallest chip.")
@click.option("--shared", metavar="CARD", help="The card turned up for all when the deck ran short.")
@click.argument("hands", metavar="HAND...", nargs=-1, required=True)
def command(
    as_json: bool, game: str, pot: int | None, chip: int, shared: str | None, hands: tuple[str, ...]
) -> None:
    """Settle a showdown.

    Each HAND is five to seven cards, such as AhKd7c7s2d or "A♥ K♦ 10c 7s 2d". Hands are numbered from 1.
    """
    cards = {number: _cards(number, text) for number, text in enumerate(hands, start=1)}
    ruling = judge(GAMES[game], cards, pot, chip, Card(shared) if shared else None)
    if as_json:
        result = {"shares": ruling.shares, "amounts": ruling.amounts, "pot": asdict(ruling.pots[0])}
        click.echo(json.dumps(result, default=str))
    else:
        click.echo("\n".join(explain(ruling, "hand {}".format)))


def _cards(number: int, text: str) -> tuple[Card, ...]:
    try:
        return parse_cards(text)
    except InputError as error:
        raise InputError(f"hand {number}: {error}") from None
