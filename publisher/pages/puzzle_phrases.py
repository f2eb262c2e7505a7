"""What a game says for itself in a puzzle book: whole sentences, in the language being printed."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from publisher.dealing.game import Choices
from publisher.model.puzzle_record import Level
from publisher.pages.guide import Term
from publisher.paper.theme import Ink


class ExampleSeed(NamedTuple):
    """What makes a puzzle to teach with."""

    choices: Choices
    seed: int
    level: Level


@dataclass(frozen=True)
class PuzzlePhrases:
    subtitle: str
    hook: str
    """The first line on the back cover."""
    introduction: str
    """What is true in the book. Each line is a paragraph."""
    farewell: str
    arrival: str
    """The title of the chapter in which a book turns to this game."""
    facts: str
    """True things about what is sought; none for a user's own."""
    field_notes: Sequence[str]
    """Untranslated, in the form of `book.field_notes`."""

    goal: str
    sheet_goal: str
    """For somebody who has nothing but one page. It has <b> tags."""
    brief_goal: str
    empty: str
    """What the word means."""
    diagrams: str
    """How to read the glossary."""
    glossary: Sequence[Term]
    notation: str
    """How to read a solution."""
    answer: str
    """With a {number} to fill in."""
    answer_prompt: str
    """The same, up to where the number goes."""

    has_varying_rule: bool
    """Whether the hidden one's rule changes from puzzle to puzzle."""
    lesson_contents: tuple[str, str]
    """Two contents for the lessons' examples. There are just two of the first, and each may lie anywhere."""
    examples: Sequence[ExampleSeed]
    """A short one to work through, then some that show the ideas. scripts/pick_examples.py finds them."""
    cover_ink: Ink
