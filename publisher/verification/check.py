"""One verdict on a record, and the check that games and puzzles share. No claim gives away any of the solution."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from publisher.dealing.setting import Setting
from publisher.errors import FieldpressError
from publisher.model.clues import PuzzleClue, meaning_of
from publisher.model.records import Record
from publisher.proof.prover import is_allowed_layout


@dataclass(frozen=True)
class Check:
    name: str
    claim: str
    holds: bool

    def __str__(self) -> str:
        return f"{self.name}: {self.claim}"


def check_legal(setting: Setting, record: Record, clues: Iterable[PuzzleClue]) -> Check:
    """The other checks mean nothing unless this one holds."""
    claim = "the solution obeys the rules and makes every clue true (Z3)"
    world, statements = setting.world, list(map(meaning_of, clues))
    try:
        for clue in statements:
            world.check(clue)
    except FieldpressError as error:
        return Check("Legal", f"{claim}; {error}", False)
    return Check(
        "Legal",
        claim,
        sorted(record.solution) == list(world.cells)
        and Counter(record.solution.values()) == Counter(world.totals)
        and is_allowed_layout(world, record.solution, statements),
    )
