"""What a book says, whatever its paper."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, get_args

from publisher.pages.book.imprint import Imprint
from publisher.pages.book.puzzle import BookPuzzle
from publisher.translation import _, ngettext

Solutions = Literal["brief", "full", "maps"]
SOLUTIONS: tuple[Solutions, ...] = get_args(Solutions)


@dataclass(frozen=True)
class Chapter:
    puzzles: Sequence[BookPuzzle]
    title: str = ""
    """Without one, it is named for what is new in it."""
    message: str = ""
    """What its puzzles' letters spell."""


@dataclass(frozen=True)
class Manuscript:
    chapters: Sequence[Chapter]
    examples: Sequence[BookPuzzle]
    """Puzzles to teach with, which are not the book's own. The first is the worked example."""
    imprint: Imprint
    solutions: Solutions = "brief"

    @cached_property
    def puzzles(self) -> list[BookPuzzle]:
        return [puzzle for chapter in self.chapters for puzzle in chapter.puzzles]

    @cached_property
    def lead(self) -> BookPuzzle:
        return lead_of(self.puzzles)

    @cached_property
    def star(self) -> BookPuzzle:
        """The puzzle whose quarry and board are on the cover: the last of the book's main game."""
        return [puzzle for puzzle in self.puzzles if puzzle.record.game == self.lead.record.game][-1]

    @property
    def subtitle(self) -> str:
        return self.imprint.subtitle or self.lead.phrases.subtitle

    @property
    def has_hints(self) -> bool:
        return any(puzzle.explanation.hints for puzzle in self.puzzles)

    @property
    def promise(self) -> str:
        if not self.has_hints:
            return ngettext("with the answer", "with the answers", len(self.puzzles))
        return _("with hints and answers") if self.solutions == "maps" else _("with hints and solutions")


def lead_of(puzzles: Sequence[BookPuzzle]) -> BookPuzzle:
    """The puzzle whose rules the front of the book teaches: the first that has any."""
    return next((puzzle for puzzle in puzzles if puzzle.rulebook), puzzles[0])
