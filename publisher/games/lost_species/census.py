"""What an island has to offer: how many layouts, and whether a fair game can be dealt on it."""

from dataclasses import dataclass

from publisher.errors import FieldpressError
from publisher.games.lost_species.expedition import Expedition
from publisher.games.lost_species.island import Island
from publisher.games.lost_species.species import Species
from publisher.logic.chance import Chance
from publisher.tabletop.deal import dealer_for


@dataclass(frozen=True)
class Census:
    layouts: int
    obstacle: str = ""
    """Why no fair game can be dealt, if none can."""


def layouts_before_species(island: Island) -> int:
    return Expedition(island, Species("", "", ())).table.size


def take_census(expedition: Expedition) -> Census:
    try:
        dealer_for(expedition).deal(Chance("census"))
    except FieldpressError as error:
        return Census(expedition.table.size, str(error))
    return Census(expedition.table.size)
