"""What a list of clues leaves possible, or else which of them contradict each other."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

import msgspec

from publisher.dealing.setting import Setting
from publisher.errors import FieldpressError, ProofError
from publisher.files import naming
from publisher.model.clues import Count, PuzzleClue
from publisher.model.records import FORMAT, NEWEST_FORMAT
from publisher.model.world import Fact

MOST_CLUES = 200

_MOST_SETS = 50_000
"""How many sets of clues the search for a smaller conflict may consider."""


class Question(msgspec.Struct, frozen=True):
    game: str
    board: dict[str, Any] | str
    """As a record spells it out, or the name of one that ships with Fieldpress. So too the species."""
    clues: tuple[Any, ...]
    """Not yet checked, so that a refusal can name a clue by its printed number."""
    species: dict[str, Any] | str | None = None
    totals: dict[str, int] | None = None
    """A junior puzzle's."""
    crossed: tuple[Fact, ...] = ()
    format: int = FORMAT


class _Topics(msgspec.Struct):
    research: tuple[dict[str, Any], ...]
    conferences: tuple[dict[str, Any], ...]


@dataclass(frozen=True)
class Conflict:
    numbers: tuple[int, ...]
    """Clues, from 1, that cannot all be true, and of which none is spare. Empty if the rules alone allow nothing."""
    smallest: bool
    """Whether every smaller set of the clues is known to be possible."""


@dataclass(frozen=True)
class Answer:
    layouts: int
    possible: Mapping[int, Sequence[str]]
    conflict: Conflict | None


def decode_question(text: str) -> Question:
    try:
        # The standard parser names the line of a slip, which matters in a file typed by hand.
        fields = json.loads(text)
        if isinstance(fields, dict) and fields.get("kind") == "game" and "clues" not in fields:
            topics = msgspec.convert(fields, _Topics)
            fields["clues"] = [topic.get("clue") for topic in (*topics.research, *topics.conferences)]
        question = msgspec.convert(fields, Question, strict=False)
    except msgspec.ValidationError as error:
        raise FieldpressError(f"{error}. Give one JSON object with game, board, species and clues.") from error
    except (ValueError, RecursionError) as error:
        if str(error).startswith("Extra data"):
            raise FieldpressError("more follows the first record. Give one at a time.") from error
        raise FieldpressError(f"broken JSON: {error}.") from error
    if not FORMAT <= question.format <= NEWEST_FORMAT:
        raise FieldpressError(f"it has format {question.format}, and this Fieldpress reads up to {NEWEST_FORMAT}.")
    if len(question.clues) > MOST_CLUES:
        raise FieldpressError(f"it has {len(question.clues)} clues, and the limit is {MOST_CLUES}.")
    return question


def given_marks(question: Question, setting: Setting) -> list[PuzzleClue]:
    clues: list[PuzzleClue] = [Count((content,), (cell,), 0, 0) for cell, content in dict.fromkeys(question.crossed)]
    with naming("crossed"):
        for clue in clues:
            setting.world.check(clue)
    return clues


def checked_clues(question: Question, setting: Setting) -> list[PuzzleClue]:
    clues = []
    for number, fields in enumerate(question.clues, 1):
        try:
            clue: PuzzleClue = msgspec.convert(fields, PuzzleClue, strict=False)
            setting.world.check(clue)
        except (msgspec.ValidationError, FieldpressError, RecursionError) as error:
            raise FieldpressError(f"clue {number}: {error}.") from error
        clues.append(clue)
    return clues


def answer(setting: Setting, clues: Sequence[PuzzleClue], given: Sequence[PuzzleClue] = ()) -> Answer:
    """`given` holds like the rules, so no conflict names it."""
    layouts = setting.table.where_all([*given, *clues])
    conflict = None if layouts else _conflict(setting, clues, given)
    return Answer(layouts.bit_count(), setting.table.possible(layouts), conflict)


def _conflict(setting: Setting, clues: Sequence[PuzzleClue], given: Sequence[PuzzleClue]) -> Conflict:
    """Z3 trims the clues to a conflict with none spare; the table looks for a smaller one, which Z3 confirms."""

    def allowed(places: Sequence[int]) -> bool:
        return setting.prover.allows([*setting.world.all_rules, *given, *(clues[place] for place in places)])

    best = list(range(len(clues)))
    for place in reversed(range(len(clues))):
        if not allowed(others := [other for other in best if other != place]):
            best = others
    tried = 0
    search = _smaller_sets([setting.table.where(clue) for clue in clues], setting.table.where_all(given), len(best))
    for places, layouts in islice(search, _MOST_SETS):
        tried += 1
        if not layouts:
            best = sorted(places)
            break
    if allowed(best):
        raise ProofError("Z3 and the table of layouts disagree about these clues.")
    return Conflict(tuple(place + 1 for place in best), tried < _MOST_SETS)


def _smaller_sets(keeps: Sequence[int], everything: int, size: int) -> Iterator[tuple[list[int], int]]:
    """Each set of fewer than `size` clues that might be a conflict, smallest first, with the layouts that it leaves."""

    def extend(chosen: list[int], layouts: int, others: list[int], room: int) -> Iterator[tuple[list[int], int]]:
        yield chosen, layouts
        if not room:
            return
        # A conflict must break every layout, so it needs one of the few clues that a much-liked layout breaks.
        liked, broken = layouts, []
        for place in others:
            if kept := liked & keeps[place]:
                liked = kept
            else:
                broken.append(place)
        for place in broken:
            others = [other for other in others if other != place]
            yield from extend([*chosen, place], layouts & keeps[place], others, room - 1)

    for room in range(1, size):
        yield from extend([], everything, list(range(len(keeps))), room)
