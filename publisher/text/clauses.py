"""What a clue's sentence must say, in no language: which things, how many, and whether it is denied."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from publisher.model.clues import Count, Related
from publisher.model.world import World


class Quantifier(Enum):
    THE = auto()
    IT = auto()
    """The Lost Species, after the first sentence of its rule."""
    NO = auto()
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


@dataclass(frozen=True)
class NounPhrase:
    quantifier: Quantifier
    contents: tuple[str, ...]
    numbers: tuple[int, ...] = ()
    """The numbers that the quantifier needs, in the order in which they are said."""
    types: bool = False
    """Different contents are counted, not cells."""
    other: bool = False
    """The subject is one of these too, and does not count itself."""

    @property
    def plural(self) -> bool:
        return self.quantifier in (Quantifier.BOTH, Quantifier.ANY_NUMBER) or max(self.numbers, default=1) > 1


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
    others = len(clue.to) if clue.types else world.total(clue.to) - (clue.to == clue.what)
    if clue.relation == "opposite":
        # Only one sector is opposite another, so "at least one" would be an odd thing to say.
        others = min(others, 1)
    clue = _plainest(clue, total, others)
    clause = _subject(clue, total)
    least, most = clue.need
    if least != 1 or most < others:
        target = replace(_counted(clue.to, least, most, others), types=clue.types)
    elif world.total(clue.to) - (clue.to == clue.what) == 1:
        target = NounPhrase(Quantifier.THE, clue.to)
    elif clue.max == 0:
        target = NounPhrase(Quantifier.ANY, clue.to)
    elif others == 1 or clause.subject == NounPhrase(Quantifier.AT_LEAST, clue.what, (1,)):
        target = NounPhrase(Quantifier.A, clue.to)
    else:
        target = NounPhrase(Quantifier.AT_LEAST, clue.to, (1,))
    return replace(clause, target=replace(target, other=clue.to == clue.what))


def row_length(clue: Related, world: World) -> int:
    """How many the clue puts in consecutive cells, or 0. Round a ring, one between two others makes three."""
    between_two = (clue.relation, clue.to, clue.need, clue.types) == ("adjacent", clue.what, (2, 2), False)
    return 3 if world.ring and between_two and clue.min == 1 and clue.max >= world.total(clue.what) else 0


def _plainest(clue: Related, total: int, others: int) -> Related:
    """The same meaning with its "not" where it is hardest to misread, or with none."""
    least, most = clue.need

    def turned(need: tuple[int, int]) -> Related:
        """Speaks of the subjects that the clue leaves out, which have the opposite `need`."""
        return Related(clue.what, clue.relation, clue.to, need, max(total - clue.max, 0), total - clue.min, clue.types)

    if most == 0 and clue.min <= total:
        return turned((1, others))
    if total == 1 and clue.max == 0:
        if least == 0 and most < others:
            return turned((most + 1, others))
        if least > 1 and most >= others:
            return turned((0, least - 1))
    return clue


def _subject(clue: Count | Related, total: int) -> Clause:
    if total == 1 and (clue.max == 0 or clue.min == 1):
        return Clause(NounPhrase(Quantifier.THE, clue.what), denied=clue.max == 0)
    if clue.min != total:
        return Clause(_counted(clue.what, clue.min, clue.max, total))
    if isinstance(clue, Related):
        return Clause(NounPhrase(Quantifier.EACH, clue.what))
    return Clause(all_of(clue.what, total))


def all_of(contents: tuple[str, ...], total: int) -> NounPhrase:
    return NounPhrase(Quantifier.BOTH, contents) if total == 2 else NounPhrase(Quantifier.ALL, contents, (total,))


def _counted(contents: tuple[str, ...], least: int, most: int, total: int) -> NounPhrase:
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
