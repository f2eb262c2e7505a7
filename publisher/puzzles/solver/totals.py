"""All that the totals and one content per cell say about some marks, which are laid out as in `marks.py`."""

from collections.abc import Sequence
from functools import cache

from publisher.puzzles.solver.bit_types import NO_MARKS, Marks


class Totals:
    """Works on every group of contents at once, in an int with a lane of whole bytes for each group's cells."""

    def __init__(self, totals: Sequence[int]) -> None:
        self._totals = totals
        self._size = size = sum(totals)
        self._everywhere = (1 << size) - 1
        self._shifts = range(0, size * len(totals), size)
        self._lane = lane = (size + 7) // 8 * 8
        groups = range(1 << len(totals))
        members = [[place for place in range(len(totals)) if group >> place & 1] for group in groups]
        self._outsiders = [
            sum(1 << shift for place, shift in enumerate(self._shifts) if place not in group) for group in members
        ]
        self._ones = sum(1 << group * lane for group in groups)
        self._lanes = [
            (shift, sum(1 << group * lane for group in groups if group >> place & 1))
            for place, shift in enumerate(self._shifts)
        ]
        self._bytes = len(groups) * lane // 8
        # Added to a lane's count of cells, this carries into the 128s just when the group has enough.
        self._shortfalls = sum(128 - sum(totals[place] for place in members[group]) << group * lane for group in groups)

    def settle(self, marks: Marks) -> Marks:
        """Keeps exactly the marks that some way of filling the map uses, rules aside.

        By Hall's theorem it is enough to look at each group of contents: with too few places it is stuck, and
        with just enough it takes them all.
        """
        everywhere, ones, lane = self._everywhere, self._ones, self._lane
        places = contested = 0
        for shift, lanes in self._lanes:
            own = marks >> shift & everywhere
            places |= own * lanes
            contested |= own * (ones ^ lanes)
        by_byte = int.from_bytes(places.to_bytes(self._bytes, "little").translate(_BIT_COUNTS), "little")
        room = self._shortfalls
        for shift in range(0, lane, 8):
            room += by_byte >> shift
        if room >> 7 & ones != ones:
            return NO_MARKS
        claimed = places & contested & _with_none_to_spare(room, ones) * everywhere
        while claimed:
            group = (claimed.bit_length() - 1) // lane
            cells = claimed >> group * lane
            marks &= ~Marks(cells * self._outsiders[group])
            claimed ^= cells << group * lane
        return marks

    def count_fillings(self, marks: int, known: int) -> int:
        """The ways to fill the map, rules aside: a product of one polynomial for each open cell, packed into an int."""
        zones = [marks >> shift & self._everywhere for shift in self._shifts]
        wanted = [(total - (zone & known).bit_count(), zone) for total, zone in zip(self._totals, zones, strict=True)]
        # The commonest content needs no counting: it takes whatever cells are left.
        *counted, (_, rest) = wanted = sorted(wanted)
        if wanted[0][0] < 0:
            return 0
        digit = (len(zones) ** self._size).bit_length()
        terms, answer = _polynomial_terms(tuple(total for total, _ in counted), digit)
        choices = [(zone, *term) for (total, zone), term in zip(counted, terms, strict=True) if total]
        ways = 1
        for place in range(self._size):
            if not known & (cell := 1 << place):
                before, ways = ways, ways if rest & cell else 0
                for zone, room, stride in choices:
                    if zone & cell:
                        ways += (before & room) << stride
        return ways >> answer


def _with_none_to_spare(room: int, ones: int) -> int:
    """A 1 in each lane whose group has just enough places.

    A lane of `room` holds 128 plus its group's spare places, so taking one away clears the 128 only if there are none.
    """
    return ~(room - ones) >> 7 & ones


_BIT_COUNTS = bytes(byte.bit_count() for byte in range(256))


@cache
def _polynomial_terms(totals: tuple[int, ...], digit: int) -> tuple[list[tuple[int, int]], int]:
    """For each content, the digits at which it is short of its total and the shift that adds one; and the top digit."""
    strides = [1]
    for total in totals:
        strides.append(strides[-1] * (total + 1))
    full = (1 << digit) - 1
    return [
        (sum(full << at * digit for at in range(strides[-1]) if at // stride % (total + 1) < total), stride * digit)
        for total, stride in zip(totals, strides, strict=False)
    ], (strides[-1] - 1) * digit
