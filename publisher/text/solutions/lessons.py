"""Each idea's name, and how the front of a book teaches it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar, assert_never

from publisher.puzzles.solver.arguments import Idea
from publisher.translation import _, pgettext


@dataclass(frozen=True)
class Lesson:
    name: str
    teaching: str
    """Two sentences, which suit an island and a sky alike."""


TAUGHT = tuple(idea for idea in Idea if idea not in (Idea.COUNTING, Idea.GLANCE))
"""The ideas that a book teaches one by one, easiest first. Its worked example shows the other two."""


def lesson(idea: Idea) -> Lesson:
    match idea:
        case Idea.COUNTING:
            return Lesson(
                pgettext("idea", "Counting"),
                _("A place with one mark left holds that thing. A thing with just enough places left fills them all."),
            )
        case Idea.GLANCE:
            return Lesson(
                pgettext("idea", "A glance"),
                _("Read one clue or rule, and cross out what it forbids. Come back to it when the map has changed."),
            )
        case Idea.LIST:
            return Lesson(
                pgettext("idea", "A short list"),
                _(
                    "When one clue leaves only a few ways to place something, write them down. "
                    "Then strike off those that another clue or rule forbids."
                ),
            )
        case Idea.COVERS:
            return Lesson(
                pgettext("idea", "Common ground"),
                _(
                    "You may not know where a group lies, but list the ways that are left. "
                    "A place that every one of them covers is certain."
                ),
            )
        case Idea.USED_UP:
            return Lesson(
                pgettext("idea", "All used up"),
                _(
                    "Add up what the clues ask for in places that do not overlap. "
                    "If that is all there are, cross that thing out everywhere else."
                ),
            )
        case Idea.PIGEONHOLE:
            return Lesson(
                pgettext("idea", "Pigeonholes"),
                _(
                    "If two things must go in the same two places, they fill them, whichever way round they go. "
                    "Nothing else fits there, and the same goes for three things in three places."
                ),
            )
        case Idea.SHADOW:
            return Lesson(
                pgettext("idea", "No escape"),
                _(
                    "Something that you have not yet found can still keep others away. "
                    "If a mark would break a clue wherever that thing lies, cross the mark out."
                ),
            )
        case Idea.TERRAINS:
            return Lesson(
                pgettext("idea", "Terrains taken"),
                _(
                    "When two kinds never share a terrain, ask which terrains one of them is sure to use. "
                    "The other must keep to what is left."
                ),
            )
        case Idea.LINCHPIN:
            return Lesson(
                pgettext("idea", "The linchpin"),
                _(
                    "Look at each way in which a clue could still come true. "
                    "If they all lean on one mark, that mark is right, whichever way it turns out."
                ),
            )
        case Idea.OVERLAP:
            return Lesson(
                pgettext("idea", "Overlap"),
                _(
                    "One clue may force a thing into places where a second clue allows only one. "
                    "Then the second clue’s other places get none, and any more that the first needs must go elsewhere."
                ),
            )
        case Idea.DOUBLE_DUTY:
            return Lesson(
                pgettext("idea", "Double duty"),
                _(
                    "Two clues may seem to ask for more of a thing than there are. "
                    "Then some must count for both, so look where the clues overlap."
                ),
            )
        case Idea.EITHER_WAY:
            return Lesson(
                pgettext("idea", "Either way"),
                _(
                    "Sometimes you know that one of two statements is true, but not which. "
                    "A mark that each of them rules out can go at once."
                ),
            )
        case Idea.CLASH:
            return Lesson(
                pgettext("idea", "A clash"),
                _("If two witnesses cannot both be right, the mistaken one is among them. So you can trust the third."),
            )
        case Idea.CASES:
            return Lesson(
                pgettext("idea", "Case by case"),
                _(
                    "List the few ways to place something, and follow each a little way. "
                    "Drop those that go wrong, and keep whatever the others agree on."
                ),
            )
        case Idea.WHAT_IF:
            return Lesson(
                pgettext("idea", "What if?"),
                _(
                    "When nothing else works, pencil in one mark lightly and follow what it forces. "
                    "If that breaks a clue or a rule, the mark was wrong: rub out the rest, and cross it out."
                ),
            )
        case _:
            assert_never(idea)


class _Step(Protocol):
    @property
    def idea(self) -> Idea: ...
    @property
    def text(self) -> str: ...


class _Solved(Protocol):
    @property
    def steps(self) -> Sequence[_Step]: ...


Solved = TypeVar("Solved", bound=_Solved)


def example_of(idea: Idea, explanations: Iterable[Solved]) -> tuple[Solved, int] | None:
    """The puzzle, and the index in it, of the step with this idea that is quickest to read."""
    found = [(each, place) for each in explanations for place, step in enumerate(each.steps) if step.idea is idea]
    return min(found, key=lambda entry: len(entry[0].steps[entry[1]].text), default=None)
