"""Everything that Doorcard says about a hand, in the table's language. It needs no request and no Flask."""

from web_dashboard.wording.names import (
    deal_words,
    game_name,
    mishap_name,
    names_of,
    pot_name,
    remedy,
    street_name,
    who,
)
from web_dashboard.wording.prompts import camera_words, details, headline, move_words, notice_words, pot_words
from web_dashboard.wording.rulings import explain, high_words, low_words, share_words, verdict

__all__ = [
    "camera_words",
    "deal_words",
    "details",
    "explain",
    "game_name",
    "headline",
    "high_words",
    "low_words",
    "mishap_name",
    "move_words",
    "names_of",
    "notice_words",
    "pot_name",
    "pot_words",
    "remedy",
    "share_words",
    "street_name",
    "verdict",
    "who",
]
