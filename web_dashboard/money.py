"""Amounts as people here read and type them. In the program they are hundredths."""

import re
from decimal import Decimal

from babel import numbers

from controller.errors import InputError
from controller.money import HUNDRED, MOST, hundredths, units
from web_dashboard.language import _, currency, language

LONGEST_AMOUNT = 40

_SIGN = r"(?:kr\.?|nok|sek|dkk|eur|usd|gbp|[$€£])"
_AMOUNT = re.compile(
    r"(?P<whole>\d*|[1-9]\d{0,2}(?P<group>[.,])\d{3}(?:(?P=group)\d{3})*)"
    r"(?:(?P<point>[.,])(?P<cents>\d{0,2}|[-–]))?",
    re.ASCII,
)


def number(amount: int, grouped: bool = True) -> str:
    """1250 is 12.50 or 12,50, and 1000 is 10."""
    pattern = ("#,##0" if grouped else "0") + (".00" if amount % HUNDRED else "")
    return numbers.format_decimal(units(amount), pattern, locale=language())


def money(amount: int) -> str:
    """With the table's currency, if it has one: $12.50 or kr 200."""
    if not currency():
        return number(amount)
    symbol = _symbol()
    gap = "\N{NO-BREAK SPACE}" if symbol[-1].isalpha() else ""
    minus = "\N{MINUS SIGN}" if amount < 0 else ""
    return minus + symbol + gap + number(abs(amount))


def parse_money(text: str) -> int:
    """`12,50`, `12.5`, `kr 200`, `1 200,-` and `$1,200` are understood. What could be two amounts is not."""
    shown = text.strip()[:LONGEST_AMOUNT]
    bare = "".join(text.split())
    sign = f"{_SIGN}|{currency()}|{re.escape(_symbol())}" if currency() else _SIGN
    bare = re.sub(f"^(?:{sign})|(?:{sign})$", "", bare, count=1, flags=re.IGNORECASE)
    if not bare:
        raise InputError(_("Type an amount."))
    found = _AMOUNT.fullmatch(bare) if len(bare) <= LONGEST_AMOUNT and re.search(r"\d", bare) else None
    if not found or (found["group"] and found["group"] == found["point"]):
        raise InputError(
            _("“%(text)s” is not an amount such as %(example)s.", text=shown, example=number(1250))
        )
    if found["group"] and not found["point"] and found["group"] != numbers.get_group_symbol(language()):
        raise InputError(_("“%(text)s” could be thousands or decimals. Leave the separator out.", text=shown))
    whole, cents = (re.sub(r"\D", "", found[part] or "") for part in ("whole", "cents"))
    amount = Decimal(f"0{whole}.{cents}")
    if amount > MOST:
        raise InputError(_("An amount is at most %(most)s.", most=number(hundredths(MOST))))
    return hundredths(amount)


def _symbol() -> str:
    crowns = currency() in ("NOK", "SEK", "DKK")
    return "kr" if crowns else numbers.get_currency_symbol(currency(), language())
