"""What makes an island legal, whether it comes from a file or from a record."""

from collections import Counter
from collections.abc import Mapping, Sequence

from publisher.errors import FieldpressError
from publisher.games.lost_species.board.island import AREAS, Area, Border, Island, around
from publisher.games.lost_species.typed_names import printable
from publisher.model.world import Cells
from publisher.text.sentences import listed

LONGEST_NAME = 40
LARGEST_MAP = 30
TOWNS = 2


def checked_island(draft: Island) -> Island:
    """The same island with its areas and borders in order, or a refusal that names what is wrong."""
    _check_numbers(draft.areas, AREAS)
    land = Island("", tuple(sorted(draft.areas, key=_number)), (), ())
    _check_land(land)
    island = Island(
        printable(draft.name, "the name", LONGEST_NAME),
        land.areas,
        _borders("mountain", draft.mountains, land),
        _borders("town", draft.towns, land),
    )
    if stranded := _cut_off(island.adjacent):
        raise FieldpressError(f"{_areas(stranded)} cannot be reached on foot, because mountains bar every way in.")
    _check_towns(island)
    return island


def checked_islet(draft: Island, sizes: range) -> Island:
    """The same for a junior puzzle's small island, which needs no towns."""
    if len(draft.areas) not in sizes or draft.mountains or draft.towns:
        raise FieldpressError(f"a junior island has {sizes[0]} to {sizes[-1]} areas, and no mountains or towns.")
    _check_numbers(draft.areas, len(draft.areas))
    land = Island(printable(draft.name, "the name", LONGEST_NAME), tuple(sorted(draft.areas, key=_number)), (), ())
    _check_land(land)
    return land


def _number(area: Area) -> int:
    return area.number


def pieces(steps: Mapping[int, Sequence[int]]) -> list[set[int]]:
    """The groups of areas that steps connect, largest first."""
    found: list[set[int]] = []
    for number, others in steps.items():
        joined = {number, *others}
        found = [
            *(piece for piece in found if not piece & joined),
            joined.union(*(piece for piece in found if piece & joined)),
        ]
    return sorted(found, key=len, reverse=True)


def lake_shore(land: Island) -> list[int]:
    outer = set(land.shore_edges())
    return [
        number
        for place, number in land.numbers.items()
        if any(other not in land.numbers and (place, side) not in outer for side, other in enumerate(around(place)))
    ]


def _check_numbers(areas: Sequence[Area], size: int) -> None:
    counts = Counter(area.number for area in areas)
    faults = []
    if stray := sorted(number for number in counts if not 1 <= number <= size):
        faults.append(f"there can be no area {stray[0]}")
    if repeated := [number for number in range(1, size + 1) if counts[number] > 1]:
        faults.append(f"{_areas(repeated)} {'is' if len(repeated) == 1 else 'are'} repeated")
    if missing := [number for number in range(1, size + 1) if not counts[number]]:
        faults.append(f"{_areas(missing)} {'is' if len(missing) == 1 else 'are'} missing")
    if faults:
        raise FieldpressError(f"{', and '.join(faults)}. The map needs each number from 1 to {size} once.")


def _check_land(land: Island) -> None:
    for area in land.areas:
        if not (0 <= area.column < LARGEST_MAP and 0 <= area.row < LARGEST_MAP):
            raise FieldpressError(f"area {area.number} is off the map, which has {LARGEST_MAP} rows and columns.")
        if (other := land.numbers[area.hex]) != area.number:
            raise FieldpressError(f"areas {area.number} and {other} are in the same place.")
    if apart := _cut_off(land.touching):
        raise FieldpressError(
            f"{_areas(apart)} cannot be reached from the rest of the island, because the sea lies between. "
            "Check that every sea hex west of an area has its dot."
        )
    if shore := lake_shore(land):
        raise FieldpressError(f"there is a lake beside {_areas(shore)}. All water must join the open sea.")


def _cut_off(steps: Mapping[int, Cells]) -> list[int]:
    """The areas outside the largest connected part."""
    return sorted(steps.keys() - pieces(steps)[0])


def _borders(kind: str, pairs: Sequence[Border], land: Island) -> tuple[Border, ...]:
    borders = set()
    for one, other in pairs:
        this = f"the {kind} [{one}, {other}]"
        for number in (one, other):
            if number not in land.touching:
                raise FieldpressError(f"{this} names area {number}, but areas run from 1 to {AREAS}.")
        if other not in land.touching[one]:
            raise FieldpressError(
                f"{this} is between areas that do not touch. Area {one} touches {_areas(land.touching[one])}."
            )
        if (border := (min(one, other), max(one, other))) in borders:
            raise FieldpressError(f"{this} is listed twice.")
        borders.add(border)
    return tuple(sorted(borders))


def _check_towns(island: Island) -> None:
    for town in island.towns:
        if not island.sea_beside(town):
            raise FieldpressError(f"the town {list(town)} is inland. A town's border must end at the sea.")
        if town in island.mountains:
            raise FieldpressError(f"the town {list(town)} is on the same border as a mountain.")
    if len(island.towns) != TOWNS:
        raise FieldpressError(f"an island has {TOWNS} towns, and this one has {len(island.towns)}.")


def _areas(numbers: Sequence[int]) -> str:
    return f"{'area' if len(numbers) == 1 else 'areas'} {listed(map(str, numbers))}"
