"""What is new in a level or a twist, each with a small example; and small examples of the ideas."""

from dataclasses import dataclass

from publisher.model.clues import Alike, Compare, If, Side, Some
from publisher.model.puzzle_record import Level, Twist
from publisher.model.world import EMPTY
from publisher.pages.book.small_examples import Example, count, holds
from publisher.text.solutions.explanation import Idea
from publisher.translation import _


@dataclass(frozen=True)
class Lesson:
    title: str
    """Also names a chapter that has no title of its own."""
    teaching: str
    example: Example


def lesson_of(topic: Level | Twist, one: str, other: str) -> Lesson:
    """The examples are about these two contents."""

    lessons = {
        "junior": Lesson(
            _("First tracks"),
            _(
                "These small maps have no rules to learn. The box tells you how many there are of each picture. "
                "Read a clue, and cross out the pictures that cannot be right. When one is left, circle it."
            ),
            Example(
                3,
                one,
                [count(one, 0, 0, 1), count(one, 1, 1, 1, 2)],
                _("Clue 1 crosses out the picture in 1. Clue 2 needs it in 1 or 2, so circle it in 2."),
                found={2: one},
                crossed=[1],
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
                one,
                [count(one, 1, 1, 1, 2, 3)],
                _("The picture in 2 is given. The clue allows no more of its kind, so cross it out in 1 and 3."),
                crossed=[1, 3],
                given={2: one},
            ),
        ),
        "beginner": Lesson(
            _("Two and two together"),
            _(
                "When no clue helps by itself, look for two clues, or a clue and a rule, that "
                "speak of the same things or the same places. Together they say more than either does alone."
            ),
            Example(
                3,
                one,
                [count(one, 1, 1, 1, 2), count(one, 2, 2, 1, 2, 3)],
                _("Clue 2 needs two, and clue 1 allows only one between 1 and 2. The other must be in 3."),
                found={3: one},
            ),
        ),
        "experienced": Lesson(
            _("What if?"),
            _(
                "Some steps need three clues or rules at once. When you are stuck, suppose that one mark is true, "
                "and follow it for a move or two. If that breaks a clue, a rule or a total, cross the mark out."
            ),
            Example(
                3,
                one,
                [count(one, 1, 1, 1, 2), count(one, 1, 1, 1, 3), count(one, 1, 2, 2, 3)],
                _(
                    "Suppose that the mark in 1 is true. Then clue 1 rules out 2 and clue 2 rules out 3, which breaks "
                    "clue 3. So cross out 1, and clues 1 and 2 do the rest."
                ),
                found={2: one, 3: one},
                crossed=[1],
            ),
        ),
        "genius": Lesson(
            _("The long way round"),
            _(
                "The hardest step may need four clues or rules at once. Choose a place with only two choices "
                "left, ask “what if?”, and write the chain down as you go. You still never need to guess."
            ),
            Example(
                4,
                one,
                [count(one, 1, 1, 1, 2), count(one, 1, 1, 2, 3), count(one, 1, 1, 3, 4), count(one, 1, 2, 2, 4)],
                _(
                    "Suppose that the mark in 1 is true. Clue 1 rules out 2, so clue 2 needs 3, so clue 3 rules out 4. "
                    "That breaks clue 4, so cross out 1. The rest follows."
                ),
                found={2: one, 4: one},
                crossed=[1, 3],
            ),
        ),
        "comparisons": Lesson(
            _("More, or just as many"),
            _(
                "Some clues compare two counts, and give neither. “More” needs at least one, but “exactly as many” "
                "may mean none of either. Others say that two places hold the same thing: two empty ones count as the "
                "same."
            ),
            Example(
                4,
                one,
                [Compare(Side((one,), (1, 2, 3)), Side((other,), (1, 2, 3)), "more"), Alike((1, 4), True)],
                _("Say that 1 is solved. To outnumber it, clue 1 needs both 2 and 3. Clue 2 copies 1 into 4."),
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
                one,
                [If(holds(2, one), holds(1, one)), Some((holds(2, one), holds(3, one)), 1, 1)],
                _(
                    "Say that 1 is solved. That makes the second half of clue 1 false, so cross out 2. Then "
                    "the first half of clue 2 is false, so its second half is true."
                ),
                found={3: one},
                crossed=[2],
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
                2,
                one,
                [Some((holds(1, one), holds(1, other), holds(2, one)), 2, 2)],
                _("The first two cannot both be right about 1. One of them is mistaken, so the third is right."),
                found={2: one},
            ),
        ),
    }
    return lessons[topic]


def small_examples(one: str, other: str) -> dict[Idea, Example]:
    """For the ideas that need no map. There are just two of `one`."""
    return {
        Idea.USED_UP: Example(
            5,
            one,
            [count(one, 1, 1, 1, 2), count(one, 1, 1, 3, 4)],
            _("There are only two, and each clue takes one. None is left for 5, or for anywhere else."),
            crossed=[5],
        ),
        Idea.PIGEONHOLE: Example(
            3,
            EMPTY,
            [count(one, 1, 1, 1, 2), count(other, 1, 1, 1, 2)],
            _("Those two things fill 1 and 2 between them. So neither place is empty, or holds anything else."),
            crossed=[1, 2],
        ),
        Idea.OVERLAP: Example(
            4,
            one,
            [count(one, 2, 2, 1, 2, 3), count(one, 0, 1, 1, 2, 4)],
            _("Clue 1 puts one in 1 or 2, which is all that clue 2 allows. So 4 has none, and 3 has the other."),
            found={3: one},
            crossed=[4],
        ),
        Idea.DOUBLE_DUTY: Example(
            4,
            one,
            [count(one, 2, 2, 1, 2, 3), count(one, 1, 1, 3, 4)],
            _("The clues seem to ask for three, but there are only two. One must count for both clues, so it is in 3."),
            found={3: one},
            crossed=[4],
        ),
        Idea.EITHER_WAY: Example(
            3,
            one,
            [Some((holds(1, other), count(one, 2, 2, 2, 3)), 1, 1)],
            _("If the first half is true, 1 is taken. If the second is, both are elsewhere. So cross out 1."),
            crossed=[1],
        ),
        Idea.LINCHPIN: Example(
            3,
            one,
            [Some((count(one, 2, 2, 1, 2), count(one, 2, 2, 1, 3)), 1, 1)],
            _("The clue can come true in two ways, and both need the mark in 1. So circle it."),
            found={1: one},
        ),
        Idea.CASES: Example(
            3,
            one,
            [count(one, 1, 1, 1, 2), count(one, 0, 1, 1, 3), count(one, 0, 1, 2, 3)],
            _("Clue 1 gives two cases. With the mark in 1, clue 2 rules out 3. With it in 2, clue 3 does."),
            crossed=[3],
        ),
        Idea.CLASH: lesson_of("witnesses", one, other).example,
    }
