"""A review and a hint in words, for the terminal and the page alike. They are always English."""

from collections.abc import Mapping, Sequence
from itertools import takewhile

from publisher.analysis.better_questions import Question
from publisher.analysis.hint import Hint
from publisher.analysis.log import (
    Checked,
    Event,
    Located,
    LogLine,
    Researched,
    Revealed,
    RivalReported,
    StartingFacts,
    Stated,
    Surveyed,
)
from publisher.analysis.review import Review, ReviewedTurn
from publisher.model.clues import Count
from publisher.model.world import EMPTY, Layout, World
from publisher.text.english import listed, name, say_clue, words_for

_MOST_PLACES_NAMED = 4


def shorthand(event: Event, world: World, seat_names: Mapping[str, str] = {}) -> str:
    """The question as a log would have it."""
    match event:
        case Surveyed(cells, what):
            is_run = world.ring and len(cells) > 1 and cells == world.run(cells[0], len(cells))
            return f"{f'{cells[0]}-{cells[-1]}' if is_run else ', '.join(map(str, cells))} {_asked(what, world)}"
        case Revealed(cell):
            return f"{'target' if world.ring else 'cam'} {cell}"
        case Researched(label):
            return f"{'conference' if label.isdigit() else 'research' if world.ring else 'town'} {label}"
        case StartingFacts(side, count):
            return f"facts {seat_names.get(side, side).lower()} {count}"
        case Checked(cell, content):
            return f"{'theory' if world.ring else 'sighting'} {cell} {_content(content, world)}"
        case RivalReported(cell):
            return f"rival {cell}"
        case Located(claim):
            parts = [
                f"{cell} {_content(content, world)}" if place else f" {cell}"
                for place, (cell, content) in enumerate(claim)
            ]
            return f"locate{', '.join(parts)}"
        case Stated(clues):
            return " ".join(say_clue(clue, world) for clue in clues)


def say_answer(event: Event, world: World) -> str:
    match event:
        case Surveyed(answer=int(count)):
            return str(count)
        case Revealed(answer=tuple(contents)):
            return "appears empty" if len(contents) > 1 else _content(contents[0], world)
        case Researched(answer=tuple(clues)):
            return " ".join(say_clue(clue, world) for clue in clues)
        case StartingFacts(answer=tuple(clues)):
            return (
                "; ".join(
                    f"no {name(clue.what[0], world)} in {clue.where[0]}" for clue in clues if isinstance(clue, Count)
                )
                or "none"
            )
        case Stated(answer=bool(true)):
            return "true" if true else "false"
        case Checked(answer=bool(right)) | Located(answer=bool(right)):
            return "right" if right else "wrong"
    return "result not logged"


def say_slip(turn: ReviewedTurn, world: World) -> str:
    if isinstance(turn.true, Stated):
        return "This is not so, and the counts leave it out."
    return f"Written down wrongly, as: {say_answer(turn.line.event, world)}"


def say_contents(known: Layout, world: World) -> str:
    """As in: lory in 3 and 4; truly empty 7."""
    parts = []
    for content in world.totals:
        if cells := [str(cell) for cell in sorted(known) if known[cell] == content]:
            subject = (
                words_for(world).nouns[content].the
                if world.totals[content] == 1
                else name(content, world, len(cells) > 1)
            )
            parts.append(f"{listed(cells)} truly empty" if content == EMPTY else f"{subject} in {listed(cells)}")
    return "; ".join(parts)


def say_hiding_places(cells: Sequence[int], world: World) -> str:
    """As in: area 3 or 7; one of 9 areas."""
    word = words_for(world).cell
    if len(cells) > _MOST_PLACES_NAMED:
        return f"one of {len(cells)} {word.many}"
    return f"{word.one} {listed(map(str, cells), 'or')}"


def say_better(better: Question, world: World) -> str:
    return f"{shorthand(better.event, world)} (time {better.time}) leaves {better.layouts:,}"


def say_verdict(review: Review, world: World) -> str:
    hidden = words_for(world).nouns[world.hidden].the
    if not review.could_locate_after:
        places = review.turns[-1].hiding_places
        doubt = ", but not what two neighbours held" if len(places) == 1 else ""
        where = say_hiding_places(places, world)
        return f"A Locate was never safe. At the end, {hidden} was known to be in {where}{doubt}."
    (cell, _), *beside = review.locate.items()
    spent = sum(turn.time for turn in review.turns[: review.could_locate_after])
    later = review.turns[review.could_locate_after :]
    wasted = sum(turn.time for turn in takewhile(lambda turn: not isinstance(turn.true, Located), later))
    verdict = (
        f"A Locate was safe after turn {review.could_locate_after}, at time {spent}: "
        f"{hidden} in {cell}, with {say_contents(dict(beside), world).replace('; ', ' and ')}."
    )
    return f"{verdict} The questions after that cost {wasted} more." if wasted else verdict


def say_hint(hint: Hint | None, log: Sequence[LogLine], world: World) -> str:
    if hint is None:
        return f"Nothing more about any one {words_for(world).cell.one} follows from your log. Ask another question."
    numbers = [str(log[place].number) for place in hint.because]
    lines = f"line{'s' * (len(numbers) > 1)} {listed(numbers)}" if numbers else ""
    if hint.finding is None:
        return (
            f"Under the rules, {lines} cannot {'all ' * (len(numbers) > 1)}be true. Check what you wrote as a sentence."
        )
    return f"{say_clue(hint.finding, world)} That follows from the rules and {lines} of your log."


def _asked(what: Sequence[str], world: World) -> str:
    return "empty" if len(what) > 1 else _content(what[0], world)


def _content(content: str, world: World) -> str:
    return "truly empty" if content == EMPTY else name(content, world)
