"""The names in the shipped island and species files, listed so that the catalogues translate them."""

from publisher.translation import N_, _

NAMES = (
    N_("Narrow Island"),
    N_("Round Island"),
    N_("Aru Flying Fox"),
    N_("Wondiwoi Tree Kangaroo"),
    N_("Zugs' Monitor"),
    N_("Attenborough's Long-beaked Echidna"),
    N_("East Sepik Monkey Grasshopper"),
    N_("Siau Scops-owl"),
    N_("1877, Aru Islands"),
    N_("1961, Cyclops Mountains (filmed again in 2023)"),
    N_("1913, Papua New Guinea"),
    N_("1866, Siau Island"),
    N_("1928, West Papua"),
    N_("1980, Halmahera"),
)


def translated(name: str, is_shipped: bool) -> str:
    """A user's own name prints as typed, even if some catalogue has it."""
    return _(name) if is_shipped and name in NAMES else name
