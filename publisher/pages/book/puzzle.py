"""A puzzle as the pages see it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from publisher.model.puzzle_record import LEVELS, Level, PuzzleRecord
from publisher.model.world import World
from publisher.pages.art import Art
from publisher.pages.puzzle_map import PuzzleMap
from publisher.pages.puzzle_phrases import PuzzlePhrases
from publisher.text.grammar import Grammar
from publisher.text.sentences import words_for
from publisher.text.solutions.explanation import Explanation
from publisher.translation import _, ngettext, pgettext


@dataclass(frozen=True, eq=False)
class BookPuzzle:
    number: int
    explanation: Explanation
    art: Art
    map: PuzzleMap
    title: str = ""
    note: str = ""
    """Two lines of fiction."""
    letters: Mapping[int, str] = field(default_factory=dict)
    """One for each cell, in a chapter with a message."""

    @property
    def record(self) -> PuzzleRecord:
        return self.explanation.record

    @property
    def world(self) -> World:
        return self.art.setting.world

    @property
    def words(self) -> Grammar:
        return words_for(self.world, puzzle=True)

    @property
    def phrases(self) -> PuzzlePhrases:
        return self.art.puzzle_phrases

    @property
    def name(self) -> str:
        return _("Puzzle {number}").format(number=self.number)

    @property
    def level(self) -> str:
        return level_name(self.record.level)

    @property
    def clues(self) -> list[str]:
        return [self.words.say_clue(clue) for clue in self.record.clues]

    @property
    def has_witnesses(self) -> bool:
        return any(map(self.words.testimony, self.record.clues))

    @property
    def rulebook(self) -> str:
        """The same for puzzles that share their standing rules. Empty for a junior puzzle, which has none."""
        return f"{self.record.game} {len(self.world.cells)}" if self.world.rules else ""

    @property
    def hiding_place(self) -> int:
        return self.art.setting.hiding_place(self.record.solution)

    @property
    def answer(self) -> str:
        where = self.phrases.answer.format(number=self.hiding_place)
        return " ".join(filter(None, (where, self.explanation.verdict)))

    def anchor(self, kind: str = "puzzle") -> str:
        """A name for the place of the puzzle, or of its solution or one of its hints."""
        return f"{kind} {self.number}"


def numbered(puzzles: Iterable[tuple[Explanation, Art]]) -> list[BookPuzzle]:
    """Puzzles on the same board share a map, so that the file holds it once."""
    maps: dict[str, PuzzleMap] = {}
    return [
        BookPuzzle(number, each, art, maps.setdefault(repr((each.record.board, each.contents)), art.puzzle_map()))
        for number, (each, art) in enumerate(puzzles, 1)
    ]


def level_name(level: Level | None) -> str:
    return {
        "junior": pgettext("puzzle level", "Junior"),
        "starter": pgettext("puzzle level", "Starter"),
        "beginner": pgettext("puzzle level", "Beginner"),
        "experienced": pgettext("puzzle level", "Experienced"),
        "genius": pgettext("puzzle level", "Genius"),
        None: pgettext("puzzle level", "Ungraded"),
    }[level]


def levels_of(puzzles: Sequence[BookPuzzle]) -> list[Level]:
    """Easiest first."""
    return [level for level in LEVELS if any(puzzle.record.level == level for puzzle in puzzles)]


def extent(puzzles: Sequence[BookPuzzle]) -> str:
    """Such as "12 puzzles, Beginner to Genius"."""
    count, levels = len(puzzles), [level_name(level) for level in levels_of(puzzles)]
    if len(levels) > 1:
        return _("{count} puzzles, {easiest} to {hardest}").format(count=count, easiest=levels[0], hardest=levels[-1])
    if all(puzzle.record.level for puzzle in puzzles):
        return ngettext("{count} {level} puzzle", "{count} {level} puzzles", count).format(count=count, level=levels[0])
    return ngettext("{count} puzzle", "{count} puzzles", count).format(count=count)
