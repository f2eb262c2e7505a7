"""A puzzle as the pages see it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from publisher.model.puzzle_record import PuzzleRecord
from publisher.pages.art import Art
from publisher.pages.puzzle_map import PuzzleMap
from publisher.text.english import capital
from publisher.text.sentences import say_clue
from publisher.text.solutions.explanation import Explanation


@dataclass(frozen=True, eq=False)
class BookPuzzle:
    number: int
    explanation: Explanation
    art: Art
    map: PuzzleMap

    @property
    def record(self) -> PuzzleRecord:
        return self.explanation.record

    @property
    def name(self) -> str:
        return f"Puzzle {self.number}"

    @property
    def level(self) -> str:
        return capital(self.record.level or "ungraded")

    @property
    def clues(self) -> list[str]:
        return [say_clue(clue, self.art.setting.world) for clue in self.record.clues]

    @property
    def hiding_place(self) -> str:
        """Such as "area 7"."""
        return f"{self.art.words.cell.one} {self.art.setting.hiding_place(self.record.solution)}"

    @property
    def answer(self) -> str:
        return f"{capital(self.art.the_hidden)} is in {self.hiding_place}."


def numbered(puzzles: Iterable[tuple[Explanation, Art]]) -> list[BookPuzzle]:
    """Puzzles on the same board share a map, so that the file holds it once."""
    maps: dict[str, PuzzleMap] = {}
    return [
        BookPuzzle(number, explanation, art, maps.setdefault(repr(explanation.record.board), art.puzzle_map()))
        for number, (explanation, art) in enumerate(puzzles, 1)
    ]


def extent(puzzles: Sequence[BookPuzzle]) -> str:
    """Such as "12 Beginner puzzles". They come easiest first."""
    levels = [puzzle.level for puzzle in puzzles if puzzle.record.level]
    count, noun = len(puzzles), "puzzles" if len(puzzles) > 1 else "puzzle"
    if len(set(levels)) > 1:
        return f"{count} {noun}, {levels[0]} to {levels[-1]}"
    return f"{count} {levels[0]} {noun}" if len(levels) == count else f"{count} {noun}"
