"""The house rules in plain words."""

from web_dashboard.language import N_

_OPEN_PAIR = {"nobody": N_("Nobody"), "pair": N_("Whoever shows the pair"), "anyone": N_("Anyone")}

PRESET_NAMES = {"home": N_("Home game"), "nordic": N_("Nordic"), "casino": N_("Casino")}

# Each rule's question, and the words for those of its values that are not numbers.
QUESTIONS: dict[str, tuple[str, dict[str, str]]] = {
    "raises": (N_("How many raises on one street?"), {}),
    "raises_heads_up": (N_("And when only two players are left?"), {"no_cap": N_("No cap")}),
    "open_pair_stud": (N_("A pair shows on fourth street in Stud. Who may make the big bet?"), _OPEN_PAIR),
    "open_pair_stud8": (N_("And in Hi/Lo?"), _OPEN_PAIR),
    "shows_first": (
        N_("Everyone checks on seventh street. Who shows first?"),
        {
            "last_bettor": N_("The last to have bet"),
            "lowest_seat": N_("The lowest seat"),
            "opener": N_("The opener"),
        },
    ),
    "equal_boards": (
        N_("Two boards are equal. Who opens?"),
        {"deal_order": N_("The first dealt to"), "suit": N_("The top card’s suit decides")},
    ),
}

# The rules refuse these stakes in English. They are listed here so that they are translated.
STAKES_FAULTS = (
    N_("the smallest chip and the small bet must be more than zero"),
    N_("the smallest chip must be more than zero"),
    N_("the big bet cannot be less than the small bet"),
    N_("the bring-in must be more than zero and no more than the small bet"),
    N_("the small bet cannot be paid in whole chips"),
    N_("the big bet cannot be paid in whole chips"),
    N_("the ante cannot be paid in whole chips"),
    N_("the bring-in cannot be paid in whole chips"),
)
