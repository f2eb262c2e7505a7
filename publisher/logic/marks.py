"""A solver's pencil marks as one int, and all that the totals and one content per cell say about them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations, compress, count
from operator import le

from publisher.logic.bitsets import Columns
from publisher.logic.world import Cells, Fact, Layout, World

Marks = int
"""One bit for each mark not yet crossed out: a run of cells for each content in turn. 0 is a contradiction."""
Zone = int
"""A set of cells, with cell 1 as the lowest bit."""

_DIGIT = 64


def bits(number: int) -> Iterator[int]:
    while number:
        yield (lowest := number & -number)
        number ^= lowest


def cells_of(zone: Zone) -> Cells:
    return tuple(bit.bit_length() for bit in bits(zone))


def zone_of(cells: Iterable[int]) -> Zone:
    return sum(1 << cell - 1 for cell in cells)


@cache
def all_placements(cells: int, total: int) -> tuple[Sequence[Zone], Sequence[int]]:
    """Every way to choose `total` cells, and for each cell the set of those ways that use it."""
    zones = [sum(chosen) for chosen in combinations([1 << place for place in range(cells)], total)]
    rows = "".join(f"{zone:0{cells}b}" for zone in reversed(zones))
    return zones, [0, *(int(rows[cells - cell :: cells], 2) for cell in range(1, cells + 1))]


class Sheet:
    """The map of marks for one world. It remembers its answers, so keep it no longer than one puzzle."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.size = len(world.cells)
        self.everywhere: Zone = (1 << self.size) - 1
        self.shifts = {content: place * self.size for place, content in enumerate(world.totals)}
        self.column = self.stamp(world.totals)
        self.blank: Marks = self.everywhere * self.column
        self.groups: list[tuple[str, ...]] = [()]
        for content in world.totals:
            self.groups += [(*group, content) for group in self.groups]
        self._totals = [world.total(group) for group in self.groups]
        self._outsiders = [self.column - self.stamp(group) for group in self.groups]
        self.plainest_groups = sorted(
            list(zip(count(), self._totals, self._outsiders))[1:],
            key=lambda entry: min(2 * (size := entry[0].bit_count()), 2 * (len(self.shifts) - size) - 1),
        )
        self._settled: dict[Marks, Marks] = {}
        self._reaches: dict[str, tuple[dict[Zone, Zone], dict[Zone, Zone]]] = {}
        self.count_fillings = cache(self._count_fillings)
        self._known: dict[Marks, Zone] = {}
        self._fitting: dict[tuple[int, Zone, Zone], int] = {}

    def stamp(self, contents: Iterable[str]) -> int:
        """Multiplying a zone by this gives the marks of these contents in it."""
        return sum(1 << self.shifts[content] for content in contents)

    def reach(self, relation: str) -> tuple[dict[Zone, Zone], dict[Zone, Zone]]:
        """For each cell: the cells to which it stands in the relation, and those that stand so to it."""
        if relation not in self._reaches:
            ahead = {1 << cell - 1: zone_of(others) for cell, others in self.world.relations[relation].items()}
            behind = {cell: sum(other for other, near in ahead.items() if near & cell) for cell in ahead}
            self._reaches[relation] = ahead, behind
        return self._reaches[relation]

    def marks_of(self, layout: Layout) -> Marks:
        return sum(1 << self.shifts[content] + cell - 1 for cell, content in layout.items())

    def facts(self, marks: Marks) -> list[Fact]:
        places = sorted(divmod(bit.bit_length() - 1, self.size)[::-1] for bit in bits(marks))
        return [(cell + 1, self.world.contents[content]) for cell, content in places]

    def zone(self, marks: Marks, content: str) -> Zone:
        return marks >> self.shifts[content] & self.everywhere

    def known(self, marks: Marks) -> Zone:
        """The cells that have one mark left."""
        if (known := self._known.get(marks)) is None:
            once = twice = 0
            for shift in self.shifts.values():
                twice |= once & marks >> shift
                once |= marks >> shift
            known = self._known[marks] = once & ~twice & self.everywhere
        return known

    def span(self, marks: Marks, contents: Sequence[str]) -> tuple[Zone, Zone]:
        """The cells that may hold one of these contents, and those that must."""
        if len(contents) == 1:
            may = marks >> self.shifts[contents[0]] & self.everywhere
            return may, may & self.known(marks)
        may = rest = 0
        for content, shift in self.shifts.items():
            if content in contents:
                may |= marks >> shift
            else:
                rest |= marks >> shift
        return may & self.everywhere, may & self.everywhere & ~rest

    def circle(self, marks: Marks, chosen: Marks) -> Marks:
        """Crosses out the other marks in the cells of the chosen ones."""
        cells = 0
        for shift in self.shifts.values():
            cells |= chosen >> shift
        return marks & (chosen | ~((cells & self.everywhere) * self.column))

    def tidy(self, marks: Marks) -> Marks:
        """Crosses out the spare marks of each content that is wholly found."""
        known = self.known(marks)
        for content, shift in self.shifts.items():
            if (marks >> shift & known).bit_count() == self.world.totals[content]:
                marks &= ~((self.everywhere ^ known) << shift)
        return marks

    def settle(self, marks: Marks) -> Marks:
        """Keeps exactly the marks that some way of filling the map uses, rules aside.

        By Hall's theorem it is enough to look at each group of contents: with too few places it is stuck, and
        with just enough it takes them all.
        """
        if (settled := self._settled.get(marks)) is None:
            cut, places = 0, self.places(marks)
            for group in compress(count(), map(le, map(int.bit_count, places), self._totals)):
                is_stuck = places[group].bit_count() < self._totals[group]
                cut |= -1 if is_stuck else places[group] * self._outsiders[group]
            settled = self._settled[marks] = marks & ~cut
        return settled

    def places(self, marks: Marks) -> list[Zone]:
        """The cells open to each of `groups`."""
        zones = [0]
        for shift in self.shifts.values():
            own = marks >> shift & self.everywhere
            zones += [zone | own for zone in zones]
        return zones

    def fitting(self, total: int, may: Zone, must: Zone) -> int:
        """The members of `all_placements` that lie within `may` and cover `must`."""
        if (fits := self._fitting.get((total, may, must))) is None:
            zones, using = all_placements(self.size, total)
            fits, spoilt = (1 << len(zones)) - 1, 0
            for cell in self.world.cells:
                if must >> cell - 1 & 1:
                    fits &= using[cell]
                elif not may >> cell - 1 & 1:
                    spoilt |= using[cell]
            fits = self._fitting[total, may, must] = fits ^ fits & spoilt
        return fits

    def placement_columns(self, content: str) -> Columns:
        return {content: all_placements(self.size, self.world.totals[content])[1]}

    def _count_fillings(self, marks: Marks) -> int:
        """The ways to fill the map, rules aside: a product of one polynomial a cell, packed into an int."""
        *counted, last = self.shifts.values()
        terms = _polynomial_terms(tuple(self.world.totals.values())[:-1])
        ways = 1
        for place in range(self.size):
            before, ways = ways, ways if marks >> last + place & 1 else 0
            for shift, (room, stride) in zip(counted, terms, strict=True):
                if marks >> shift + place & 1:
                    ways += (before & room) << stride
        return ways >> sum(
            total * stride for total, (_, stride) in zip(self.world.totals.values(), terms, strict=False)
        )


@cache
def _polynomial_terms(totals: tuple[int, ...]) -> list[tuple[int, int]]:
    """For each content: the digits at which it is still short of its total, and the shift that adds one more."""
    strides = [1]
    for total in totals:
        strides.append(strides[-1] * (total + 1))
    digit = (1 << _DIGIT) - 1
    return [
        (sum(digit << at * _DIGIT for at in range(strides[-1]) if at // stride % (total + 1) < total), stride * _DIGIT)
        for total, stride in zip(totals, strides, strict=False)
    ]
