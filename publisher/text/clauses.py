"""What a clue's sentence must say, in no language: which things, how many, and whether it is denied."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import combinations

from publisher.model.clues import Count, Related, Shape
from publisher.model.world import Cells, World

_NO_LIMIT = 99


class Quantifier(Enum):
    THE = auto()
    IT = auto()
    """The only one, after the first sentence of its rule."""
    NO = auto()
    NONE = auto()
    """None of them, after the first sentence of their rule."""
    EACH = auto()
    BOTH = auto()
    ALL = auto()
    A = auto()
    """At least one, where a bare article cannot be taken for "exactly one"."""
    ANY = auto()
    """As in "no lory is adjacent to any toad". It follows only NO or a denial."""
    EXACTLY = auto()
    AT_LEAST = auto()
    AT_MOST = auto()
    EITHER = auto()
    """Two neighbouring numbers: 2 or 3."""
    BETWEEN = auto()
    ANY_NUMBER = auto()
    INDEFINITE = auto()
    """A toad; toads. This and the next two set no limit, so they are for solutions and never for clues."""
    NUMBER = auto()
    LAST = auto()


@dataclass(frozen=True)
class NounPhrase:
    quantifier: Quantifier
    contents: tuple[str, ...] = ()
    numbers: tuple[int, ...] = ()
    """The numbers that the quantifier needs, in the order in which they are said."""
    types: bool = False
    """Different contents are counted, not cells."""
    other: bool = False
    """The subject is one of these too, and does not count itself."""
    several: bool = False
    """Makes THE or INDEFINITE plural."""

    @property
    def plural(self) -> bool:
        always = self.quantifier in (Quantifier.BOTH, Quantifier.ANY_NUMBER)
        return always or self.several or max(self.numbers, default=1) > 1

    @property
    def negative(self) -> bool:
        return self.quantifier in (Quantifier.NO, Quantifier.NONE)

    @property
    def is_at_least_one(self) -> bool:
        return (self.quantifier, self.numbers, self.types) == (Quantifier.AT_LEAST, (1,), False)

    def but(self, quantifier: Quantifier) -> "NounPhrase":
        """The same things, under a quantifier that needs no number."""
        return replace(self, quantifier=quantifier, numbers=())


@dataclass(frozen=True)
class Clause:
    subject: NounPhrase
    denied: bool = False
    target: NounPhrase | None = None
    """What the subject is related to. A clue about a place has none."""

    @property
    def separately(self) -> bool:
        """Whether the sentence must say that several subjects need not share one target."""
        return self.subject.plural and self.target is not None and self.target.quantifier != Quantifier.THE


def clause_of(clue: Count | Related, world: World) -> Clause:
    total = world.total(clue.what)
    if isinstance(clue, Count):
        return _subject(clue, total)
    clue = _plainest(clue, total, min(_others(clue, world), _reach(clue, world)) or 1)
    clause, target = _subject(clue, total), target_of(clue, world)
    if target.is_at_least_one and clue.max == 0:
        target = target.but(Quantifier.ANY)
    elif target.is_at_least_one and (_reach(clue, world) == 1 or clause.subject.is_at_least_one):
        # "At least one" would be odd where there is room for no more, and clumsy twice in a sentence.
        target = target.but(Quantifier.A)
    return replace(clause, target=target)


def target_of(clue: Related, world: World) -> NounPhrase:
    """What one subject must stand in the clue's relation to."""
    (least, most), others = clue.need, _others(clue, world)
    other = clue.to == clue.what
    if least != 1 or most < min(others, _reach(clue, world)):
        # The subject's own type does count among the types.
        return replace(between(least, most, others, clue.to), types=clue.types, other=other and not clue.types)
    if world.total(clue.to) - other == 1:
        return NounPhrase(Quantifier.THE, clue.to, other=other)
    return NounPhrase(Quantifier.AT_LEAST, clue.to, (1,), other=other)


def as_standing_rule(clause: Clause, world: World) -> Clause:
    """A standing rule is read many times, so it is shorter than a clue: "another asteroid", "both others"."""
    target = clause.target
    if target and target.is_at_least_one:
        return replace(clause, target=target.but(Quantifier.A))
    if target and target == NounPhrase(Quantifier.EXACTLY, target.contents, (2,), other=True):
        return replace(clause, target=target.but(Quantifier.BOTH)) if world.total(target.contents) == 3 else clause
    return clause


def with_pronoun(clause: Clause) -> Clause:
    """For a subject that the sentence before has named."""
    pronoun = {Quantifier.THE: Quantifier.IT, Quantifier.NO: Quantifier.NONE}.get(clause.subject.quantifier)
    return replace(clause, subject=clause.subject.but(pronoun)) if pronoun else clause


def in_a_row(clue: Related, world: World) -> NounPhrase | None:
    """Those that the clue puts in consecutive cells. Round a ring, one between two others makes three or more."""
    total = world.total(clue.what)
    between_two = (clue.relation, clue.to, clue.need, clue.types) == ("adjacent", clue.what, (2, 2), False)
    if world.ring and between_two and clue.min == 1 and clue.max >= total > 3:
        return NounPhrase(Quantifier.AT_LEAST, clue.what, (3,))
    return None


def span_of(shape: Shape, world: World) -> int:
    """The length of the band, if the shape is just this: one at each end of a band, and the rest anywhere inside."""
    total, options = world.total(shape.what), set(map(frozenset, shape.options))
    for size in range(total, len(world.cells)) if world.ring and total > 1 else ():
        runs = (world.run(first, size) for first in world.cells)
        if options == {
            frozenset((run[0], *rest, run[-1])) for run in runs for rest in combinations(run[1:-1], total - 2)
        }:
            return size
    return 0


def dead_ends_of(world: World) -> Cells:
    return tuple(cell for cell, others in world.relations.get("adjacent", {}).items() if len(others) < 2)


def all_of(contents: tuple[str, ...], total: int) -> NounPhrase:
    if total == 1:
        return NounPhrase(Quantifier.THE, contents)
    return NounPhrase(Quantifier.BOTH, contents) if total == 2 else NounPhrase(Quantifier.ALL, contents, (total,))


def between(least: int, most: int, total: int, contents: tuple[str, ...] = ()) -> NounPhrase:
    if most == 0:
        return NounPhrase(Quantifier.NO, contents)
    if least == most:
        return NounPhrase(Quantifier.EXACTLY, contents, (least,))
    if most >= total:
        if least:
            return NounPhrase(Quantifier.AT_LEAST, contents, (least,))
        return NounPhrase(Quantifier.ANY_NUMBER, contents)
    if least == 0:
        return NounPhrase(Quantifier.AT_MOST, contents, (most,))
    return NounPhrase(Quantifier.EITHER if most == least + 1 else Quantifier.BETWEEN, contents, (least, most))


def _others(clue: Related, world: World) -> int:
    return len(clue.to) if clue.types else world.total(clue.to) - (clue.to == clue.what)


def _reach(clue: Related, world: World) -> int:
    """The most cells that any one cell stands in the relation to."""
    return max(map(len, world.relations[clue.relation].values()))


def _plainest(clue: Related, total: int, others: int) -> Related:
    """The same meaning with its "not" where it is hardest to misread, or with none. `others` is the most possible."""
    least, most = clue.need

    def turned(least: int, most: int) -> Related:
        """Speaks of the subjects that the clue leaves out, which have the opposite `need`."""
        fewest = max(total - clue.max, 0)
        return Related(clue.what, clue.relation, clue.to, (least, most), fewest, total - clue.min, clue.types)

    if most == 0 and clue.min <= total:
        return turned(1, _NO_LIMIT)
    if total == 1 and clue.max == 0:
        if least == 0 and most < others:
            return turned(most + 1, _NO_LIMIT)
        if least > 1 and most >= others:
            return turned(0, least - 1)
    return clue


def _subject(clue: Count | Related, total: int) -> Clause:
    if total == 1 and (clue.max == 0 or clue.min == 1):
        return Clause(NounPhrase(Quantifier.THE, clue.what), denied=clue.max == 0)
    if clue.min != total:
        return Clause(between(clue.min, clue.max, total, clue.what))
    if isinstance(clue, Related):
        return Clause(NounPhrase(Quantifier.EACH, clue.what))
    return Clause(all_of(clue.what, total))
