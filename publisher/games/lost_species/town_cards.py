"""The eighteen town cards as the solo table lists them. Their order is their number, so it must never change."""

from publisher.games.lost_species.contents import CUSCUS, LORY, PYTHON, TOAD
from publisher.model.rival_rules import TownCard
from publisher.translation import N_

TOWN_CARDS = (
    # Translators: each town card's effect has one line of about 45 letters. "+1" is points.
    TownCard(N_("Birders"), N_("+1 for each lory"), points=1, content=LORY),
    TownCard(N_("Invasive Toad Fighters"), N_("+2 for each toad"), points=2, content=TOAD),
    TownCard(N_("Marsupial Conservationists"), N_("+1 for each cuscus"), points=1, content=CUSCUS),
    TownCard(N_("Predator Preservation Group"), N_("+3 for the python"), points=3, content=PYTHON),
    TownCard(N_("Rainforest Protectors"), N_("+1 for each in the rainforest"), points=1, region="rainforest"),
    TownCard(N_("Swamp Stewards"), N_("+1 for each in the swamp"), points=1, region="swamp"),
    TownCard(N_("Hill Guardians"), N_("+1 for each in the hills"), points=1, region="hills"),
    *2 * [TownCard(N_("Town Elder"), N_("Now: a second topic; name both first"), gives="research")],
    *2 * [TownCard(N_("Pathfinder"), N_("Always: surveys by foot cost 2"), speeds="foot", time=2, lasting=True)],
    *2 * [TownCard(N_("Trailblazer"), N_("Once: a survey by foot costs 1"), speeds="foot", time=1)],
    *2 * [TownCard(N_("Messenger"), N_("Now: one extra sighting in the next phase"), gives="report")],
    *(
        TownCard(name, N_("Once: a camera trap there costs 2"), speeds="reveal", time=2, region=region)
        for name, region in (
            (N_("Rainforest Expert"), "rainforest"),
            (N_("Swamp Expert"), "swamp"),
            (N_("Hills Expert"), "hills"),
        )
    ),
)
