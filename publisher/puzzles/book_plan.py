"""Plans which puzzles go into a book. The plan depends on the seed alone, never on who makes which puzzle."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import pairwise, starmap
from typing import Protocol, TypeVar, cast

import msgspec

from publisher.dealing.game import Choices, Game
from publisher.dealing.setting import Setting
from publisher.errors import FieldpressError
from publisher.model.chance import Chance
from publisher.model.clues import meaning_of
from publisher.model.codes import LARGEST_SEED, Code, fingerprint
from publisher.model.puzzle_record import JUNIOR, LEVELS, Level, PuzzleRecord, Twist
from publisher.puzzles.recipe import PuzzleRecipe

MIXED = "mixed"
MIXED_LEVELS = LEVELS[2:]
MOST_PUZZLES = 500

_REDRAWS = 40
_REDRAWS_FOR_VARIETY = 12
"""After so many rounds, as on a board whose puzzles all open alike, neighbours may be alike too."""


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
    level: Level
    edition: str
    twist: Twist | None = None

    def choose(self) -> tuple[Setting, Code]:
        choose = self.game.choose_junior if self.level == JUNIOR else self.game.choose
        code, setting = choose(self.choices, self.seed)
        return setting, replace(code, level=self.level, edition=self.edition, twist=self.twist)

    def redrawn(self) -> "Order":
        return replace(self, seed=Chance("redraw", self.seed).below(LARGEST_SEED + 1))


def plan(
    recipe: PuzzleRecipe, game: Game, fixed: Choices, seed: int, count: int, level: str, twist: Twist | None = None
) -> list[Order]:
    """Each option that the user left open moves through its values in turn."""
    levels = MIXED_LEVELS if level == MIXED else [cast(Level, level)]
    for each in levels:
        recipe.check(each, twist)
    if JUNIOR in levels:
        game.choose_junior(fixed, seed)  # Refuses what a junior puzzle cannot take, before any worker starts.
    if recipe.book.is_varied:
        fixed = {**game.fresh_boards, **fixed}
    chance = Chance("book", seed)
    rounds = {option: chance.shuffled(values) for option, values in game.book_variety(fixed).items()}
    orders = []
    for place in range(count):
        # Each later option skips a value after each full round, or each species would keep to one island.
        turning = {
            option: values[(place + slip * (place // len(values))) % len(values)]
            for slip, (option, values) in enumerate(rounds.items())
        }
        own_seed, own_level = chance.below(LARGEST_SEED + 1), levels[place * len(levels) // count]
        orders.append(Order(game, {**fixed, **turning}, own_seed, own_level, recipe.edition, twist))
    return orders


def fill(
    recipe: PuzzleRecipe,
    chapters: Sequence[Sequence[Order]],
    make_all: Callable[[Sequence[Order]], Iterable[Made]],
    avoid: Iterable[PuzzleRecord] = (),
) -> list[list[Made]]:
    """A puzzle for each order, with each chapter in a book's order.

    One that repeats another of any chapter, or has the answer of a puzzle to `avoid`, is drawn again.
    """
    avoided, taken = set(map(answer_of, avoid)), set[Hashable]()
    made: list[dict[int, Made]] = [{} for _ in chapters]
    waiting = orders = {(part, place): order for part, own in enumerate(chapters) for place, order in enumerate(own)}
    for tried in range(_REDRAWS):
        for (part, place), puzzle in zip(waiting, make_all(list(waiting.values())), strict=True):
            signs = _signs(recipe, waiting[part, place], puzzle.record)
            if taken.isdisjoint(signs) and answer_of(puzzle.record) not in avoided:
                taken.update(signs)
                made[part][place] = puzzle
        arranged = [_arranged(recipe, own, may_drop=tried < _REDRAWS_FOR_VARIETY) for own in made]
        made = [{place: own[place] for place in places} for own, places in zip(made, arranged, strict=True)]
        waiting = {(part, place): order.redrawn() for (part, place), order in orders.items() if place not in made[part]}
        orders = orders | waiting
        if not waiting:
            return [list(own.values()) for own in made]
    found = sum(map(len, made))
    raise FieldpressError(f"Only {found} different puzzles were found on this board. Choose a lower --count.")


def _signs(recipe: PuzzleRecipe, order: Order, puzzle: PuzzleRecord) -> list[Hashable]:
    """What no other puzzle of the book may have."""
    fresh = order.game.fresh_boards
    if recipe.book.is_varied and fresh and fresh.items() <= order.choices.items():
        return [recipe.book.identity(puzzle), msgspec.json.encode({**puzzle.board, "name": ""})]
    return [recipe.book.identity(puzzle)]


def _arranged(recipe: PuzzleRecipe, made: Mapping[int, HasRecord], may_drop: bool) -> list[int]:
    """The places of a chapter's puzzles, in the order in which to print them."""
    records = {place: made[place].record for place in sorted(made)}
    if not recipe.book.is_varied:
        return sorted(records, key=lambda place: _difficulty(records[place], recipe))
    waiting = sorted(records, key=lambda place: _difficulty(records[place], None))
    row: list[int] = []

    def is_inserted(place: int) -> bool:
        """Puts it among puzzles unlike it, as near as can be to those of its own effort."""
        own, others = records[place], [records[each] for each in row]
        natural = sum(_difficulty(each, None) <= _difficulty(own, None) for each in others)
        for gap in sorted(range(len(row) + 1), key=lambda gap: abs(gap - natural)):
            if all(starmap(_may_follow, pairwise([*others[max(gap - 1, 0) : gap], own, *others[gap : gap + 1]]))):
                row.insert(gap, place)
                return True
        return False

    while len(left := [place for place in waiting if not is_inserted(place)]) < len(waiting):
        waiting = left
    return row if may_drop else sorted([*row, *left], key=lambda place: _difficulty(records[place], recipe))


def are_alike(one: PuzzleRecord, other: PuzzleRecord) -> bool:
    """Whether they open with the same content, or their hardest steps are about the same."""
    return one.opening == other.opening or (bool(one.climax) and one.climax == other.climax)


def _may_follow(first: PuzzleRecord, second: PuzzleRecord) -> bool:
    return not are_alike(first, second) and _difficulty(first, None)[0] <= _difficulty(second, None)[0]


def identity(puzzle: PuzzleRecord) -> bytes:
    """Puzzles with the same board, species and solution count as one, whatever their clues."""
    return msgspec.json.encode([puzzle.board, puzzle.species, sorted(puzzle.solution.items())], order="sorted")


def answer_of(puzzle: PuzzleRecord) -> Hashable:
    """What every cell holds, whatever the map."""
    return tuple(sorted(puzzle.solution.items()))


def by_effort(puzzle: PuzzleRecord) -> int:
    return puzzle.effort


def in_given_order(puzzle: PuzzleRecord) -> int:
    return 0


def gather(puzzles: Sequence[Made], recipe_for: Callable[[PuzzleRecord], PuzzleRecipe | None]) -> list[Made]:
    """Puzzles that the user chose, in a book's order: easiest first."""
    records = [puzzle.record for puzzle in puzzles]
    names = [record.code or f"Puzzle {number}" for number, record in enumerate(records, 1)]
    seen: dict[bytes, str] = {}
    for name, record in zip(names, records, strict=True):
        if earlier := seen.get(identity(record)):
            raise FieldpressError(f"{name} repeats {earlier}, and a book holds each puzzle once.")
        seen[identity(record)] = name
    return sorted(puzzles, key=lambda puzzle: _difficulty(puzzle.record, recipe_for(puzzle.record)))


def _difficulty(puzzle: PuzzleRecord, recipe: PuzzleRecipe | None) -> tuple[int, int]:
    return (*LEVELS, None).index(puzzle.level), (recipe.book.rank if recipe else by_effort)(puzzle)


def book_name(puzzles: Sequence[PuzzleRecord]) -> str:
    """Differs between any two books, and no name lies within another."""
    if len(puzzles) == 1 and puzzles[0].code:
        return f"puzzle-{puzzles[0].code}"
    names = " ".join(puzzle.code or _spelt_out(puzzle) for puzzle in puzzles)
    return "-".join(["puzzles", *(fingerprint(f"{part} {names}".encode()) for part in range(3))])


def _spelt_out(puzzle: PuzzleRecord) -> str:
    return (identity(puzzle) + msgspec.json.encode([meaning_of(clue) for clue in puzzle.clues])).decode()
