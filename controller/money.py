"""Money is counted in hundredths (cents, øre), so that every night's sums are in the same unit."""

from decimal import Decimal

HUNDRED = 100
MOST = Decimal(10**9)


def hundredths(amount: Decimal) -> int:
    return int(amount * HUNDRED)


def units(amount: int) -> Decimal:
    """1250 hundredths are 12.5, and 1000 are 10."""
    return Decimal(amount) / HUNDRED
