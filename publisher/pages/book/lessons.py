"""What is new in a level or a twist, each with an example on three or four cells."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from publisher.model.clues import Alike, Compare, Count, If, PuzzleClue, Side, Some
from publisher.model.puzzle_record import Level, Twist
from publisher.translation import _


@dataclass(frozen=True)
class Example:
    """From the clues and what is given, each of `found` follows, and each of `crossed` is ruled out."""

    cells: int
    clues: Sequence[PuzzleClue]
    reasoning: str
    found: Mapping[int, str] = field(default_factory=dict)
    crossed: Sequence[tuple[int, str]] = ()
    given: Mapping[int, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Lesson:
    title: str
    """Also names a chapter that has no title of its own."""
    teaching: str
    example: Example


def lesson_of(topic: Level | Twist, one: str, other: str) -> Lesson:
    """The examples are about these two contents."""

    def count(least: int, most: int, *cells: int, what: str = one) -> Count:
        return Count((what,), cells, least, most)

    def holds(cell: int, what: str = one) -> Count:
        return count(1, 1, cell, what=what)

    def both(*cells: int) -> tuple[Side, Side]:
        return Side((one,), cells), Side((other,), cells)

    lessons = {
        "junior": Lesson(
            _("First tracks"),
            _(
                "These small maps have no rules to learn. The box tells you how many there are of each picture. "
                "Read a clue, and cross out the pictures that cannot be right. When one is left, ring it."
            ),
            Example(
                3,
                [count(0, 0, 1), count(1, 1, 1, 2)],
                _("Clue 1 crosses out the picture in 1. Clue 2 needs it in 1 or 2, so ring it in 2."),
                found={2: one},
                crossed=[(1, one)],
            ),
        ),
        "starter": Lesson(
            _("Learning the rules"),
            _(
                "The rules are as good as clues, and they hold on every map. To start you off, some ringed pictures "
                "are given. One clue or one rule is always enough for the next step."
            ),
            Example(
                3,
                [count(1, 1, 1, 2, 3)],
                _("The picture in 2 is given. The clue allows no more of its kind, so cross it out in 1 and 3."),
                crossed=[(1, one), (3, one)],
                given={2: one},
            ),
        ),
        "beginner": Lesson(
            _("Two and two together"),
            _(
                "Now nothing is given. When no clue helps by itself, look for two clues, or a clue and a rule, that "
                "speak of the same things or the same places. Together they say more than either does alone."
            ),
            Example(
                3,
                [count(1, 1, 1, 2), count(2, 2, 1, 2, 3)],
                _("Clue 2 needs two, and clue 1 allows only one between 1 and 2. The other must be in 3."),
                found={3: one},
            ),
        ),
        "experienced": Lesson(
            _("What if?"),
            _(
                "Some steps now need three clues or rules at once. When you are stuck, suppose that one mark is true, "
                "and follow it for a move or two. If that breaks a clue, a rule or a total, cross the mark out."
            ),
            Example(
                3,
                [count(1, 1, 1, 2), count(1, 1, 1, 3), count(1, 2, 2, 3)],
                _(
                    "Suppose that the mark in 1 is true. Then clue 1 rules out 2 and clue 2 rules out 3, which breaks "
                    "clue 3. So cross out 1, and clues 1 and 2 do the rest."
                ),
                found={2: one, 3: one},
                crossed=[(1, one)],
            ),
        ),
        "genius": Lesson(
            _("The long way round"),
            _(
                "The hardest step may now need four clues or rules at once. Choose a place with only two choices "
                "left, ask “what if?”, and write the chain down as you go. You still never need to guess."
            ),
            Example(
                4,
                [count(1, 1, 1, 2), count(1, 1, 2, 3), count(1, 1, 3, 4), count(1, 2, 2, 4)],
                _(
                    "Suppose that the mark in 1 is true. Clue 1 rules out 2, so clue 2 needs 3, so clue 3 rules out 4. "
                    "That breaks clue 4, so cross out 1. The rest follows."
                ),
                found={2: one, 4: one},
                crossed=[(1, one), (3, one)],
            ),
        ),
        "comparisons": Lesson(
            _("More, or just as many"),
            _(
                "Some clues now compare two counts, and give neither. “More” needs at least one, but “exactly as many” "
                "may mean none of either. Others say that two places hold the same thing: two empty ones count as the "
                "same."
            ),
            Example(
                4,
                [Compare(*both(1, 2, 3), "more"), Alike((1, 4), True)],
                _("The picture in 1 is given. To outnumber it, clue 1 needs both 2 and 3. Clue 2 copies 1 into 4."),
                found={2: one, 3: one, 4: other},
                given={1: other},
            ),
        ),
        "conditions": Lesson(
            _("Ifs and buts"),
            _(
                "An “if” clue promises nothing when its first half is false. But it works backwards: when its second "
                "half is false, so is its first. In an “either” clue, one half is true and the other is false."
            ),
            Example(
                3,
                [If(holds(2), holds(1)), Some((holds(2), holds(3)), 1, 1)],
                _(
                    "The given picture in 1 makes the second half of clue 1 false, so cross out 2. Then the first half "
                    "of clue 2 is false, so its second half is true."
                ),
                found={3: one},
                crossed=[(2, one)],
                given={1: other},
            ),
        ),
        "witnesses": Lesson(
            _("Somebody is mistaken"),
            _(
                "Three people each make a statement. Exactly one statement is false, and you must find out whose. "
                "Look for two that cannot both be true: then you can trust the third. All the other clues are true."
            ),
            Example(
                3,
                [Some((holds(1), holds(1, other), holds(3)), 2, 2)],
                _("The first two cannot both be right about 1. One of them is mistaken, so the third is right."),
                found={3: one},
            ),
        ),
    }
    return lessons[topic]
