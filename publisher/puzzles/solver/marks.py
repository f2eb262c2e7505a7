"""A solver's pencil marks as one int, and the map that they lie on."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from itertools import combinations, count
from typing import Any, TypeVar

from publisher.model.clues import Statement
from publisher.model.world import Cells, Fact, Layout, World
from publisher.proof.bitsets import Columns, satisfying
from publisher.puzzles.solver.bit_types import NO_MARKS as NO_MARKS
from publisher.puzzles.solver.bit_types import NOWHERE as NOWHERE
from publisher.puzzles.solver.bit_types import Marks as Marks
from publisher.puzzles.solver.bit_types import Zone as Zone
from publisher.puzzles.solver.totals import Totals

Bits = TypeVar("Bits", bound=int)
Key = TypeVar("Key")
Value = TypeVar("Value")


class Memo(dict[Key, Value]):
    """Works out each entry when it is first wanted. Looking one up is much quicker than calling a cached function."""

    def __init__(self, work_out: Callable[[Key], Value]) -> None:
        self._work_out = work_out

    def __missing__(self, key: Key) -> Value:
        value = self[key] = self._work_out(key)
        return value


def bits(number: Bits) -> Iterator[Bits]:
    rest: Any = number
    while rest:
        yield (lowest := rest & -rest)
        rest ^= lowest


def cells_of(zone: Zone) -> Cells:
    return tuple(bit.bit_length() for bit in bits(zone))


def zone_of(cells: Iterable[int]) -> Zone:
    return Zone(sum(1 << cell - 1 for cell in cells))


@cache
def all_placements(cells: int, total: int) -> tuple[Sequence[Zone], Sequence[int]]:
    """Every way to choose `total` cells, and for each cell the set of those ways that use it."""
    zones = [Zone(sum(chosen)) for chosen in combinations([1 << place for place in range(cells)], total)]
    rows = "".join(f"{zone:0{cells}b}" for zone in reversed(zones))
    return zones, [0, *(int(rows[cells - cell :: cells], 2) for cell in range(1, cells + 1))]


class Votes:
    """Each cell of a zone votes for some cells. This counts the votes for all cells at once.

    A count is an int with a lane for each number from 0 up, which holds the cells that have at least so many votes.
    """

    def __init__(self, choices: Mapping[Zone, Zone]) -> None:
        self._size = size = len(choices)
        self._everywhere = Zone((1 << size) - 1)
        lanes = sum(1 << votes * size for votes in range(size + 1))
        self._choices: dict[Zone, int] = {cell: chosen * lanes for cell, chosen in choices.items()}
        self._counts: Memo[Zone, Marks] = Memo(self._count)

    def at_least(self, votes: int, voters: Zone) -> Zone:
        return self._counts[voters] >> votes * self._size & self._everywhere if votes > 0 else self._everywhere

    def _count(self, voters: Zone) -> Any:
        count: int = self._everywhere
        while voters:
            count |= count << self._size & self._choices[voter := voters & -voters]
            voters ^= voter
        return count


class Relation:
    def __init__(self, related: Mapping[int, Cells]) -> None:
        self.ahead = ahead = {zone_of((cell,)): zone_of(others) for cell, others in related.items()}
        """For each cell: the cells to which it stands in the relation."""
        self.behind = {cell: Zone(sum(other for other, near in ahead.items() if near & cell)) for cell in ahead}
        self.serving = Votes(self.behind).at_least
        """The cells that stand in the relation to at least so many cells of a zone."""
        self.served = Votes(ahead).at_least
        """The cells to which at least so many cells of a zone stand in the relation."""
        self.serving_or_in = Votes({cell: cell | near for cell, near in self.behind.items()}).at_least
        self.served_or_in = Votes({cell: cell | near for cell, near in ahead.items()}).at_least

    @cached_property
    def classes(self) -> list[Zone]:
        """If the relation means "in the same one as", such as the same terrain: those sets of cells."""
        sets = list(dict.fromkeys(cell | near for cell, near in self.ahead.items()))
        is_partition = sum(map(int.bit_count, sets)) == len(self.ahead)
        return sets if is_partition and max(map(int.bit_count, sets)) > 2 else []


class Sheet:
    """The map of marks for one world. It remembers its answers, so keep it no longer than one puzzle."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.size = len(world.cells)
        self.everywhere = Zone((1 << self.size) - 1)
        self.shifts = {content: place * self.size for place, content in enumerate(world.totals)}
        self.stamps: Memo[tuple[str, ...], int] = Memo(self.stamp)
        self.totals: Memo[tuple[str, ...], int] = Memo(world.total)
        self._sides = Memo(self._find_sides)
        self.column = self.stamp(world.totals)
        self.blank: Marks = self.everywhere * self.column
        self.groups: list[tuple[str, ...]] = [()]
        for content in world.totals:
            self.groups += [(*group, content) for group in self.groups]
        group_totals = [world.total(group) for group in self.groups]
        outsiders = [self.column - self.stamp(group) for group in self.groups]
        self.plainest_groups = sorted(
            list(zip(count(), group_totals, outsiders))[1:],
            key=lambda entry: min(2 * (size := entry[0].bit_count()), 2 * (len(self.shifts) - size) - 1),
        )
        self.width = self.blank.bit_length()
        self.relations: Memo[str, Relation] = Memo(lambda name: Relation(world.relations[name]))
        self.regions: Memo[str | Cells, Zone] = Memo(lambda where: zone_of(world.cells_in(where)))
        self.bands: Memo[int, list[Zone]] = Memo(
            lambda size: [zone_of(world.run(first, size)) for first in world.cells]
        )
        totals = Totals(list(world.totals.values()))
        self.settle = Memo(totals.settle).__getitem__
        self.known = Memo(self._find_known).__getitem__
        self.views: Memo[Marks, int] = Memo(
            lambda marks: (marks & self.known(marks) * self.column) << self.width | marks
        )
        """The marks, and above them those that are alone in their cells: all that a glance can depend on."""
        self.count_fillings = cache(lambda marks: totals.count_fillings(marks, self.known(marks)))
        self.fitting = cache(self._fitting)
        self.placements = cache(self._placements)

    def stamp(self, contents: Iterable[str]) -> int:
        """Multiplying a zone by this gives the marks of these contents in it."""
        return sum(1 << self.shifts[content] for content in contents)

    def marks_of(self, layout: Layout) -> Marks:
        return Marks(sum(1 << self.shifts[content] + cell - 1 for cell, content in layout.items()))

    def without(self, crossed: Iterable[Fact]) -> Marks:
        return self.blank ^ Marks(sum({1 << self.shifts[content] + cell - 1 for cell, content in crossed}))

    def facts(self, marks: Marks) -> list[Fact]:
        places = sorted(divmod(bit.bit_length() - 1, self.size)[::-1] for bit in bits(marks))
        return [(cell + 1, self.world.contents[content]) for cell, content in places]

    def zone(self, marks: Marks, content: str) -> Zone:
        return marks >> self.shifts[content] & self.everywhere

    def _find_known(self, marks: Marks) -> Zone:
        """The cells that have one mark left."""
        once = twice = NOWHERE
        for shift in self.shifts.values():
            twice |= once & (own := marks >> shift)
            once |= own
        return once & ~twice & self.everywhere

    def newly_known(self, before: Marks, after: Marks) -> Marks:
        """The last marks of the cells that were open before."""
        return after & (self.known(after) & ~self.known(before)) * self.column

    def by_content(self, marks: Marks) -> dict[str, Zone]:
        return {content: zone for content, shift in self.shifts.items() if (zone := marks >> shift & self.everywhere)}

    def cells(self, marks: Marks) -> Zone:
        """The cells in which any of these marks lie."""
        zone = NOWHERE
        for shift in self.shifts.values():
            zone |= marks >> shift
        return zone & self.everywhere

    def missing(self, marks: Marks) -> dict[str, Zone]:
        """The open cells in which each content that is not yet all found may be."""
        return self.by_content(marks & ~(self.known(marks) * self.column))

    def is_found(self, marks: Marks, content: str) -> bool:
        return (self.zone(marks, content) & self.known(marks)).bit_count() == self.world.totals[content]

    def span(self, marks: Marks, contents: Sequence[str]) -> tuple[Zone, Zone]:
        """The cells that may hold one of these contents, and those that must."""
        if len(contents) == 1:
            may = marks >> self.shifts[contents[0]] & self.everywhere
            return may, may & self.known(marks)
        may = rest = NOWHERE
        inside, outside = self._sides[tuple(contents)]
        for shift in inside:
            may |= marks >> shift
        for shift in outside:
            rest |= marks >> shift
        may &= self.everywhere
        return may, may & ~rest

    def _find_sides(self, contents: tuple[str, ...]) -> tuple[list[int], list[int]]:
        """The shifts of these contents, and of the others."""
        inside = [shift for content, shift in self.shifts.items() if content in contents]
        return inside, [shift for shift in self.shifts.values() if shift not in inside]

    def circle(self, marks: Marks, chosen: Marks) -> Marks:
        """Crosses out the other marks in the cells of the chosen ones."""
        return marks & (chosen | ~(self.cells(chosen) * self.column))

    def tidy(self, marks: Marks) -> Marks:
        """Crosses out the spare marks of each content that is wholly found."""
        known = self.known(marks)
        for content, shift in self.shifts.items():
            if (marks >> shift & known).bit_count() == self.world.totals[content]:
                marks &= ~((self.everywhere ^ known) << shift)
        return marks

    def places(self, marks: Marks) -> list[Zone]:
        """The cells open to each of `groups`."""
        zones = [NOWHERE]
        for shift in self.shifts.values():
            own = marks >> shift & self.everywhere
            zones += [zone | own for zone in zones]
        return zones

    def _fitting(self, total: int, may: Zone, must: Zone) -> int:
        """The members of `all_placements` that lie within `may` and cover `must`."""
        zones, using = all_placements(self.size, total)
        fits, spoilt = (1 << len(zones)) - 1, 0
        for cell in range(self.size):
            if must >> cell & 1:
                fits &= using[cell + 1]
            elif not may >> cell & 1:
                spoilt |= using[cell + 1]
        return fits ^ fits & spoilt

    def _placements(self, statement: Statement, contents: tuple[str, ...]) -> int:
        """The members of `all_placements` that make true a statement about these contents alone."""
        everything = (1 << len(all_placements(self.size, self.totals[contents])[0])) - 1
        return satisfying(statement, self.world, self.placement_columns(contents), everything)

    def placement_columns(self, contents: tuple[str, ...]) -> Columns:
        """Every placement of these contents taken as one, with the first standing for them all."""
        using = all_placements(self.size, self.totals[contents])[1]
        return {**dict.fromkeys(contents, [0] * len(using)), contents[0]: using}
