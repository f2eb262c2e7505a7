"""Draws a legal layout, and judges clues on it. Both editions' puzzles depend on exactly what is drawn."""

from collections.abc import Sequence
from functools import cache
from typing import assert_never

from publisher.errors import FieldpressError
from publisher.model.chance import Chance
from publisher.model.clues import Band, Clue, Count, Related
from publisher.proof.bitsets import columns_of, satisfying
from publisher.puzzles.solver.marks import Marks, Sheet, bits
from publisher.puzzles.solver.propagators import Propagator, follow

_DRAWS = 500


def draw_layout(sheet: Sheet, rules: Sequence[Propagator], chance: Chance) -> Marks:
    """A legal layout, found without listing them all, which would cost more than most puzzles."""
    for _ in range(_DRAWS):
        marks = follow(sheet, rules, sheet.blank)
        for content in sheet.world.contents:
            while cells := sheet.zone(marks, content) & ~sheet.known(marks):
                mark = chance.pick(list(bits(cells))) << sheet.shifts[content]
                marks = follow(sheet, rules, sheet.circle(marks, mark)) or follow(sheet, rules, marks ^ mark)
        if marks:
            return marks
    raise FieldpressError("few layouts or none obey all the rules")


class Judge:
    """Thousands of clues are tried on each layout, so the common forms are counted straight off its marks."""

    def __init__(self, sheet: Sheet, layout: Marks) -> None:
        self.sheet = sheet
        self._columns = columns_of([dict(sheet.facts(layout))], sheet.world)
        self._zone = cache(lambda contents: sheet.span(layout, contents)[0])

    def is_true(self, clue: Clue) -> bool:
        sheet = self.sheet
        match clue:
            case Count():
                return clue.min <= (sheet.regions[clue.where] & self._zone(clue.what)).bit_count() <= clue.max
            case Related() if not clue.types:
                reach, partners, (least, most) = sheet.relations[clue.relation].ahead, self._zone(clue.to), clue.need
                counts = ((reach[cell] & partners).bit_count() for cell in bits(self._zone(clue.what)))
                return clue.min <= sum(least <= count <= most for count in counts) <= clue.max
            case Related() | Band():
                return bool(satisfying(clue, sheet.world, self._columns, 1))
            case _:
                assert_never(clue)
