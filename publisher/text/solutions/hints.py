"""Three hints, each giving away more: where to start, the first sure cell, and the key to the hardest step."""

from collections.abc import Sequence

from publisher.puzzles.solver.step_solver import Deduction
from publisher.puzzles.solver.techniques import Split, Trial
from publisher.text.english import listed
from publisher.text.solutions.terms import Terms, cells

_MOST_NAMED = 4


def hints(terms: Terms, steps: Sequence[Deduction]) -> tuple[str, str, str]:
    return _start(terms, steps), _first_result(terms, steps), _key(terms, steps)


def _start(terms: Terms, steps: Sequence[Deduction]) -> str:
    step = next(step for step in steps if any(not source.rule for source in step.sources))
    return (
        f"Start with {terms.named(step.sources)}, and see which places that leaves for {_most_affected(terms, step)}."
    )


def _first_result(terms: Terms, steps: Sequence[Deduction]) -> str:
    place, step = next(entry for entry in enumerate(steps) if terms.sheet.known(entry[1].after))
    move = next(move for move in step.moves if terms.sheet.known(move.after))
    content, zone = next(iter(terms.by_content(terms.newly_known(move.before, move.after)).items()))
    earlier = [source for before in steps[:place] for source in before.sources if source not in step.sources]
    used = terms.named(earlier) if len(set(earlier)) <= _MOST_NAMED else "crossing out all that is plainly wrong"
    lead = f"After {used}, look at" if earlier else "Look at"
    # Where the hidden one is, is the whole puzzle's prize, and too much for a second hint.
    result = terms.all_of(content) if content == terms.world.hidden else f"that {terms.are(zone, content)}"
    return f"{lead} {terms.named(step.sources)}. You will find {result}."


def _key(terms: Terms, steps: Sequence[Deduction]) -> str:
    step = max(steps, key=lambda step: (len(step.sources), step.effort))
    match move := step.moves[0]:
        case Trial() if move.holds:
            question = f"What would go wrong with {terms.at(move.case.zone, move.content)}?"
        case Trial():
            zone = move.case.zone
            question = f"What would go wrong if {cells(zone)} were not {terms.being(zone, move.content)}?"
        case Split():
            question = f"Only a few ways to place {terms.all_of(move.content)} are left: list them, and compare."
        case _:
            question = f"See what that leaves for {_most_affected(terms, step)}."
    found = [terms.all_of(content) for content in terms.world.contents[:-1] if terms.is_found(step.before, content)]
    when = f"Once you have found {listed(found)}" if found else "When nothing simpler works"
    return f"{when}, take {terms.named(step.sources)}{' together' * (len(step.sources) > 1)}. {question}"


def _most_affected(terms: Terms, step: Deduction) -> str:
    gone = terms.by_content(step.before ^ step.after)
    mentioned = [content for source in step.sources for content in source.contents]
    return terms.all_of(max(mentioned, key=lambda content: gone.get(content, 0).bit_count()))
