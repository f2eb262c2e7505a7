"""What an island has to offer: how many layouts, and whether a fair game can be dealt on it."""

from dataclasses import dataclass

from publisher.editions.catalogue import NEWEST
from publisher.errors import FieldpressError
from publisher.games.lost_species.board.island import Island
from publisher.games.lost_species.setting import Expedition
from publisher.games.lost_species.species.species import Species
from publisher.model.chance import Chance


@dataclass(frozen=True)
class LayoutCount:
    layouts: int
    obstacle: str = ""
    """Why no fair game can be dealt, if none can."""


def layouts_before_species(island: Island) -> int:
    return Expedition(island, Species("", "", ())).table.size


def count_layouts(expedition: Expedition) -> LayoutCount:
    try:
        NEWEST.dealing.dealer(expedition).deal(Chance("trial deal"))
    except FieldpressError as error:
        return LayoutCount(expedition.table.size, str(error))
    return LayoutCount(expedition.table.size)
