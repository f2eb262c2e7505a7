"""Gives each puzzle a title and a field note, and hides a chapter's message in its answers."""

from collections.abc import Sequence
from dataclasses import replace
from string import ascii_uppercase

from publisher.errors import FieldpressError
from publisher.model.chance import Chance
from publisher.model.clues import meaning_of
from publisher.pages.book.field_notes import CAMP_NOTES
from publisher.pages.book.puzzle import BookPuzzle
from publisher.translation import _

_DECOYS = ascii_uppercase.translate(str.maketrans("", "", "JQXZ"))
"""A solver could tell that a rare letter was wrong. There are still more than any board has cells."""


def with_notes(puzzles: Sequence[BookPuzzle]) -> list[BookPuzzle]:
    """No note comes twice until all of a game's are used. The choice ignores the answers and the language."""
    chance, told = Chance("field notes", _signature(puzzles[0])), []
    decks: dict[str, list[str]] = {}
    uses: dict[str, int] = {}
    for puzzle in puzzles:
        if (game := puzzle.record.game) not in decks:
            # The game's own notes are the more vivid, so a short book gets two of them for each of the camp's.
            own, camp = chance.shuffled(puzzle.phrases.field_notes), chance.shuffled(CAMP_NOTES)
            places = {note: 2 * place for place, note in enumerate(camp)} | {n: p for p, n in enumerate(own)}
            decks[game] = sorted([*own, *camp], key=places.__getitem__)
        note = min(decks[game], key=lambda each: uses.get(each, 0))
        uses[note] = uses.get(note, 0) + 1
        title, lines = _(note).split("\n", 1)
        told.append(replace(puzzle, title=title, note=lines))
    return told


def letters_of(message: str) -> list[str]:
    """Those that must be found. Spaces and punctuation are given."""
    return [character for character in message.upper() if character.isalnum()]


def check_message(message: str, count: int) -> None:
    if (length := len(letters_of(message))) != count:
        raise FieldpressError(
            f"the message {message[:40]!r} has {length} letter{'s' * (length != 1)}, and the chapter has {count} "
            f"puzzle{'s' * (count != 1)}. Each puzzle gives one letter, so change one to match the other."
        )


def with_letters(puzzles: Sequence[BookPuzzle], message: str) -> list[BookPuzzle]:
    """Every cell gets a different letter, so a wrong answer never gives the right one."""
    if not message:
        return list(puzzles)
    check_message(message, len(puzzles))
    lettered = []
    for puzzle, letter in zip(puzzles, letters_of(message), strict=True):
        chance, cells = Chance("letters", _signature(puzzle)), puzzle.world.cells
        # A digit or an accent among plain letters would point to the answer, so its like stand round it.
        decoys = [each for each in (*chance.shuffled(_kin(letter)), *chance.shuffled(_DECOYS)) if each != letter]
        wrong = chance.shuffled(decoys[: len(cells) - 1])
        letters = {cell: letter if cell == puzzle.hiding_place else wrong.pop() for cell in cells}
        lettered.append(replace(puzzle, letters=letters))
    return lettered


def _kin(letter: str) -> str:
    if letter in _DECOYS:
        return ""
    return "0123456789" if letter.isdigit() else "JQXZ" if letter.isascii() else "ÁÄÇÉÈÍÑÓÖÚÜ"


def _signature(puzzle: BookPuzzle) -> str:
    return puzzle.record.code or repr([meaning_of(clue) for clue in puzzle.record.clues])
