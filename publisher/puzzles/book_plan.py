"""Plans which puzzles go into a book. The plan depends on the seed alone, never on who makes which puzzle."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Protocol, TypeVar

import msgspec

from publisher.dealing.game import Choices, Game
from publisher.dealing.setting import Setting
from publisher.errors import FieldpressError
from publisher.model.chance import Chance
from publisher.model.clues import meaning_of
from publisher.model.codes import EDITIONS, LARGEST_SEED, NEWEST, Code, fingerprint
from publisher.model.puzzle_record import ALL_LEVELS, STARTER, PuzzleRecord
from publisher.puzzles.make import make_puzzle

MIXED = "mixed"
MIXED_LEVELS = ALL_LEVELS[1:]
MOST_PUZZLES = 500

EXAMPLES = {
    ("lost-species", "starter"): ({"island": "round"}, 41),
    ("lost-species", "beginner"): ({"island": "round"}, 41),
    ("planet-x", "starter"): ({"sky": "standard"}, 8),
    ("planet-x", "beginner"): ({"sky": "standard"}, 24),
}
"""The teaching examples' options and seeds, picked with scripts/pick_examples.py for their short solutions."""

_REDRAWS = 40


class HasRecord(Protocol):
    """A puzzle's record with whatever was made from it, such as its explanation."""

    @property
    def record(self) -> PuzzleRecord: ...


Made = TypeVar("Made", bound=HasRecord)


@contextmanager
def briefly(setting: Setting) -> Iterator[None]:
    """Drops the setting's prover afterwards. Games keep their settings, and a prover grows with each clue it meets."""
    yield
    vars(setting).pop("prover", None)


@dataclass(frozen=True)
class Order:
    """One puzzle to be made. Small, so that it travels to another process cheaply."""

    game: Game
    choices: Choices
    seed: int
    level: str
    edition: str = EDITIONS[0]

    def choose(self) -> tuple[Setting, Code]:
        code, setting = self.game.choose(self.choices, self.seed)
        return setting, replace(code, level=self.level, edition=self.edition)

    def make(self) -> PuzzleRecord:
        return make_puzzle(*self.choose())

    def redrawn(self) -> "Order":
        return replace(self, seed=Chance("redraw", self.seed).below(LARGEST_SEED + 1))


def plan(game: Game, fixed: Choices, seed: int, count: int, level: str, edition: str = EDITIONS[0]) -> list[Order]:
    """Each option that the user left open moves through its values in turn."""
    if level == STARTER and edition == EDITIONS[0]:
        raise FieldpressError(f"Edition A has no starter puzzles. Use --edition {NEWEST}, or another --level.")
    chance = Chance("book", seed)
    rounds = {option: chance.shuffled(values) for option, values in game.book_variety(fixed).items()}
    orders = []
    for place in range(count):
        # Each later option skips a value after each full round, or each species would keep to one island.
        turning = {
            option: values[(place + slip * (place // len(values))) % len(values)]
            for slip, (option, values) in enumerate(rounds.items())
        }
        own_seed = chance.below(LARGEST_SEED + 1)
        orders.append(Order(game, {**fixed, **turning}, own_seed, _level(place, count, level), edition))
    return orders


def _level(place: int, count: int, level: str) -> str:
    return MIXED_LEVELS[place * len(MIXED_LEVELS) // count] if level == MIXED else level


def fill(orders: Sequence[Order], make_all: Callable[[Sequence[Order]], Iterable[Made]]) -> list[Made]:
    """A puzzle for each order, in the book's order. One that repeats another is drawn again."""
    made: dict[bytes, tuple[int, Made]] = {}
    waiting = dict(enumerate(orders))
    for _ in range(_REDRAWS):
        for place, puzzle in zip(waiting, make_all(list(waiting.values())), strict=True):
            made.setdefault(identity(puzzle.record), (place, puzzle))
        filled = dict(made.values())
        waiting = {place: order.redrawn() for place, order in waiting.items() if place not in filled}
        if not waiting:
            return sorted((filled[place] for place in range(len(orders))), key=_difficulty)
    raise FieldpressError(f"Only {len(made)} different puzzles were found on this board. Choose a lower --count.")


def identity(puzzle: PuzzleRecord) -> bytes:
    """Puzzles with the same board, species and solution count as one, whatever their clues."""
    return msgspec.json.encode([puzzle.board, puzzle.species, sorted(puzzle.solution.items())], order="sorted")


def gathered(puzzles: Sequence[Made]) -> list[Made]:
    """Puzzles that the user chose, in a book's order: easiest first."""
    records = [puzzle.record for puzzle in puzzles]
    names = [record.code or f"Puzzle {number}" for number, record in enumerate(records, 1)]
    seen: dict[bytes, str] = {}
    for name, record in zip(names, records, strict=True):
        if (record.game, len(record.solution)) != (records[0].game, len(records[0].solution)):
            raise FieldpressError(f"{names[0]} and {name} have different rules, so need separate books.")
        if earlier := seen.get(identity(record)):
            raise FieldpressError(f"{name} repeats {earlier}, and a book holds each puzzle once.")
        seen[identity(record)] = name
    return sorted(puzzles, key=_difficulty)


def _difficulty(puzzle: HasRecord) -> tuple[int, int]:
    """Within a level, edition A's puzzles stay in the order that their seed has always given them."""
    record = puzzle.record
    is_edition_a = record.code and Code.parse(record.code).edition == EDITIONS[0]
    return (*ALL_LEVELS, None).index(record.level), 0 if is_edition_a else record.effort


def teaching_example(game: Game, puzzles: Sequence[HasRecord], make: Callable[[Order], Made]) -> Made:
    """A short puzzle to teach with, which gives away none of the book's. A book with starters gets a starter."""
    level = STARTER if any(puzzle.record.level == STARTER for puzzle in puzzles) else "beginner"
    order = Order(game, *EXAMPLES[game.id, level], level, NEWEST)
    while (example := make(order)).record.solution in [puzzle.record.solution for puzzle in puzzles]:
        order = order.redrawn()
    return example


def book_name(puzzles: Sequence[PuzzleRecord]) -> str:
    """Differs between any two books, and no name lies within another."""
    if len(puzzles) == 1 and puzzles[0].code:
        return f"puzzle-{puzzles[0].code}"
    names = " ".join(puzzle.code or _spelt_out(puzzle) for puzzle in puzzles)
    return "-".join(["puzzles", *(fingerprint(f"{part} {names}".encode()) for part in range(3))])


def _spelt_out(puzzle: PuzzleRecord) -> str:
    return (identity(puzzle) + msgspec.json.encode([meaning_of(clue) for clue in puzzle.clues])).decode()
