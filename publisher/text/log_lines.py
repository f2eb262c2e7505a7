"""A log's lines as a play sheet would have them, and their answers. They are always English."""

from collections.abc import Sequence
from typing import assert_never

from publisher.analysis.log import (
    Checked,
    Event,
    Located,
    Researched,
    Revealed,
    RivalReported,
    StartingFacts,
    Stated,
    Surveyed,
)
from publisher.model.clues import Count
from publisher.model.world import World
from publisher.text.log_words import LogWords
from publisher.text.sentences import words_for


def shorthand(events: Sequence[Event], world: World, words: LogWords) -> str:
    """The questions of one line, which are all of one kind."""
    parts = [_parts(event, world, words) for event in events]
    joint = " + " if isinstance(events[0], Researched) else ", "
    return f"{parts[0][0]} {joint.join(rest for _, rest in parts)}".strip()


def _parts(event: Event, world: World, words: LogWords) -> tuple[str, str]:
    grammar = words_for(world)
    match event:
        case Surveyed(cells, what):
            return words.survey_cells(cells), "empty" if len(what) > 1 else grammar.label(what[0])
        case Revealed(cell):
            return words.reveal, str(cell)
        case Researched(label):
            return "conference" if label.isdigit() else words.research, label
        case StartingFacts(side, count):
            return "facts", f"{words.seats[side].lower()} {count}"
        case Checked(cell, content):
            return words.check, f"{cell} {grammar.label(content)}"
        case RivalReported(cell):
            return "rival", str(cell)
        case Located(claim):
            beside = (f"{cell} {grammar.label(content)}" for cell, content in claim[1:])
            return "locate", ", ".join([*(str(cell) for cell, _ in claim[:1]), *beside])
        case Stated(clues):
            return "", " ".join(map(grammar.say_clue, clues))
        case _:
            assert_never(event)


def say_answers(events: Sequence[Event], world: World) -> str:
    answers = [_answer(event, world) for event in events]
    return (" " if isinstance(events[0], Researched) else ", ").join(answers if len({*answers}) > 1 else answers[:1])


def _answer(event: Event, world: World) -> str:
    grammar = words_for(world)
    match event:
        case Surveyed(answer=count):
            return str(count)
        case Revealed(answer=contents):
            return grammar.label(contents[0]) if contents and len(contents) == 1 else "appears empty"
        case Researched(answer=clues):
            return " ".join(map(grammar.say_clue, clues or ()))
        case StartingFacts(answer=clues):
            facts = [clue for clue in clues or () if isinstance(clue, Count)]
            return "; ".join(f"no {grammar.name(fact.what[0])} in {fact.where[0]}" for fact in facts) or "none"
        case RivalReported(answer=content):
            return grammar.label(content) if content else "not empty"
        case Stated(answer=is_true):
            return "true" if is_true else "false"
        case Checked(answer=None):
            return "face down"
        case Located(answer=None):
            return "result not logged"
        case Checked(answer=is_right) | Located(answer=is_right):
            return "right" if is_right else "wrong"
        case _:
            assert_never(event)
