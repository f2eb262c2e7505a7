"""Plans which puzzles go into a book. The plan depends on the seed alone, never on who makes which puzzle."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

import msgspec

from publisher.dealing.game import Choices, Game
from publisher.dealing.setting import Setting
from publisher.errors import FieldpressError
from publisher.model.chance import Chance
from publisher.model.codes import LARGEST_SEED, LEVELS, fingerprint
from publisher.model.puzzle_record import PuzzleRecord
from publisher.puzzles.make import make_puzzle

MIXED = "mixed"
MOST_PUZZLES = 500

_REDRAWS = 40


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

    def make(self) -> PuzzleRecord:
        code, setting = self.game.choose(self.choices, self.seed)
        with briefly(setting):
            return make_puzzle(setting, replace(code, level=self.level))

    def redrawn(self) -> "Order":
        return replace(self, seed=Chance("redraw", self.seed).below(LARGEST_SEED + 1))


def plan(game: Game, fixed: Choices, seed: int, count: int, level: str) -> list[Order]:
    """Each option that the user left open moves through its values in turn."""
    chance = Chance("book", seed)
    wheels = {option: chance.shuffled(values) for option, values in game.book_variety(fixed).items()}
    orders = []
    for place in range(count):
        # Later wheels slip at each full turn, or each species would keep to one island.
        turning = {
            option: values[(place + slip * (place // len(values))) % len(values)]
            for slip, (option, values) in enumerate(wheels.items())
        }
        orders.append(Order(game, {**fixed, **turning}, chance.below(LARGEST_SEED + 1), _level(place, count, level)))
    return orders


def _level(place: int, count: int, level: str) -> str:
    return LEVELS[place * len(LEVELS) // count] if level == MIXED else level


def fill(orders: Sequence[Order], make_all: Callable[[Sequence[Order]], Iterable[PuzzleRecord]]) -> list[PuzzleRecord]:
    """A puzzle for each order. One that repeats another is drawn again."""
    made: dict[bytes, tuple[int, PuzzleRecord]] = {}
    waiting = dict(enumerate(orders))
    for _ in range(_REDRAWS):
        for place, puzzle in zip(waiting, make_all(list(waiting.values())), strict=True):
            made.setdefault(identity(puzzle), (place, puzzle))
        filled = dict(made.values())
        waiting = {place: order.redrawn() for place, order in waiting.items() if place not in filled}
        if not waiting:
            return [filled[place] for place in range(len(orders))]
    raise FieldpressError(f"Only {len(made)} different puzzles were found on this board. Choose a lower --count.")


def identity(puzzle: PuzzleRecord) -> bytes:
    """Puzzles with the same board, species and solution count as one, whatever their clues."""
    return msgspec.json.encode([puzzle.board, puzzle.species, sorted(puzzle.solution.items())], order="sorted")


def gathered(puzzles: Sequence[PuzzleRecord]) -> list[PuzzleRecord]:
    """Puzzles that the user chose, in a book's order: easiest first."""
    seen: dict[bytes, PuzzleRecord] = {}
    for puzzle in puzzles:
        if (puzzle.game, len(puzzle.solution)) != (puzzles[0].game, len(puzzles[0].solution)):
            raise FieldpressError(f"{puzzles[0].code} and {puzzle.code} have different rules, so need separate books.")
        if earlier := seen.get(identity(puzzle)):
            raise FieldpressError(f"{puzzle.code} repeats {earlier.code}, and a book holds each puzzle once.")
        seen[identity(puzzle)] = puzzle
    return sorted(puzzles, key=lambda puzzle: LEVELS.index(puzzle.level))


def example_for(order: Order, puzzles: Sequence[PuzzleRecord]) -> PuzzleRecord:
    """The puzzle ordered, or another like it if that would give away one of the book's solutions."""
    while (example := order.make()).solution in [puzzle.solution for puzzle in puzzles]:
        order = order.redrawn()
    return example


def book_name(puzzles: Sequence[PuzzleRecord]) -> str:
    """Differs between any two books, and no name lies within another."""
    if len(puzzles) == 1:
        return f"puzzle-{puzzles[0].code}"
    codes = " ".join(puzzle.code for puzzle in puzzles)
    return "-".join(["puzzles", *(fingerprint(f"{part} {codes}".encode()) for part in range(3))])
