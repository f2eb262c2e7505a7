"""What edition C promises of a puzzle's clues. The generator, `verify` and the benchmark share these tests."""

from collections.abc import Sequence
from functools import reduce
from operator import and_
from typing import assert_never

import msgspec

from publisher.dealing.setting import Setting
from publisher.model.clues import Alike, Band, Clue, Compare, Count, If, PuzzleClue, Related, Some, meaning_of, parts_of
from publisher.model.puzzle_record import Twist
from publisher.puzzles.solver.marks import Marks, Sheet, all_placements, bits

WITNESSES = 3


def lists_cells(clue: PuzzleClue) -> bool:
    """Whether it names any cell by number."""
    match clue:
        case Count():
            return not isinstance(clue.where, str)
        case Compare():
            return not (isinstance(clue.left.where, str) and isinstance(clue.right.where, str))
        case Alike():
            return True
        case Related() | Band() | If() | Some():
            return any(map(lists_cells, parts_of(clue)))
        case _:
            assert_never(clue)


def relates_contents(clue: PuzzleClue) -> bool:
    """Whether it sets one content against another."""
    match clue:
        case Related():
            return clue.what != clue.to
        case Compare():
            return clue.left.what != clue.right.what
        case Count() | Band() | Alike() | If() | Some():
            return any(map(relates_contents, parts_of(clue)))
        case _:
            assert_never(clue)


def twist_of(clue: PuzzleClue) -> Twist | None:
    match clue:
        case Count() | Related() | Band():
            return None
        case Compare() | Alike():
            return "comparisons"
        case Some() if len(clue.of) == WITNESSES and clue.min == clue.max == WITNESSES - 1:
            return "witnesses"
        case If() | Some():
            return "conditions"
        case _:
            assert_never(clue)


def has_ideas(clues: Sequence[PuzzleClue]) -> bool:
    """At most a third list cells, and at least a third relate contents. What each puzzle keeps, any book does."""
    return 3 * sum(map(lists_cells, clues)) <= len(clues) <= 3 * sum(map(relates_contents, clues))


def disguises_a_given(sheet: Sheet, clues: Sequence[PuzzleClue], start: Marks) -> bool:
    """Whether the clues that only name places for one content settle a cell between them."""
    for content, total in sheet.world.totals.items():
        if places := [clue for clue in clues if isinstance(clue, Count) and clue.what == (content,)]:
            may, must = sheet.span(start, (content,))
            allowed = (sheet.placements(clue, clue.what) for clue in places)
            fits, using = reduce(and_, allowed, sheet.fitting(total, may, must)), all_placements(sheet.size, total)[1]
            if any(fits & using[cell.bit_length()] == fits for cell in bits(may ^ must)):
                return True
    return False


def species_rule(setting: Setting) -> list[Clue]:
    """Its parts. A sky has none, and nor has a junior island."""
    rules = setting.species_record["rules"] if setting.species_record else []
    return [meaning_of(rule) for rule in msgspec.convert(rules, list[Clue])]
