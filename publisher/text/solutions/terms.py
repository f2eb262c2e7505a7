"""The small phrases from which explanations and hints are built."""

from collections.abc import Iterable, Sequence

from publisher.model.clues import Count, Related
from publisher.model.world import EMPTY
from publisher.puzzles.solver.elimination import Premise
from publisher.puzzles.solver.marks import Marks, Zone, cells_of, zone_of
from publisher.puzzles.solver.outline import runs
from publisher.puzzles.solver.propagators import Propagator
from publisher.puzzles.worked_solution import WorkedSolution
from publisher.text.english import Noun, Phrasebook, listed, number_word

_BRIEFER = {
    way: f"straight {way} of" for way in ("north", "north-east", "south-east", "south", "south-west", "north-west")
}
"""A solution only recalls a clue, so it need not spell out the straight line again."""


def cells(zone: Zone, joiner: str = "and") -> str:
    """Cell numbers, with runs as ranges."""
    ends = ((cells_of(run)[0], run.bit_length()) for run in runs(zone))
    return listed((f"{first}–{last}" if first < last else str(first) for first, last in ends), joiner)


def placement(zone: Zone) -> str:
    return "+".join(map(str, cells_of(zone)))


def is_one(zone: Zone) -> bool:
    return zone.bit_count() == 1


def clauses(parts: Sequence[str]) -> str:
    """Joins clauses, with a comma before the last where they hold lists of their own."""
    if len(parts) > 1 and any(" and " in part or " or " in part or "," in part for part in parts):
        return f"{', '.join(parts[:-1])}, and {parts[-1]}"
    return listed(parts)


class Terms:
    def __init__(self, puzzle: WorkedSolution, words: Phrasebook) -> None:
        self.words, self.sheet, self.world = words, puzzle.sheet, puzzle.sheet.world
        self._citations = puzzle.citations
        self._owners = {
            part: premise for step in puzzle.steps for premise in step.premises for part in premise.propagators
        }

    def named(self, premises: Iterable[Premise]) -> str:
        """As in: clues 2 and 5 plus the toad rule."""
        numbers, rules = self._citations(list(premises))
        parts = []
        if rules:
            parts.append(f"the {listed(self.words.nouns[rule].one for rule in rules)} rule{'s' * (len(rules) > 1)}")
        if numbers:
            parts.insert(0, f"clue{'s' * (len(numbers) > 1)} {listed(map(str, numbers))}")
        return (" plus " if len(numbers) > 1 or len(rules) > 1 else " and ").join(parts)

    def premise(self, *propagators: Propagator) -> str:
        return self.named(self._owners[part] for propagator in propagators for part in propagator.parts)

    def premise_count(self, propagators: Iterable[Propagator]) -> int:
        return len({self._owners[part] for propagator in propagators for part in propagator.parts})

    def noun(self, *contents: str) -> Noun:
        """The hidden one has a mark of its own, so in a solution "empty" can only mean truly empty."""
        cell = self.words.cell
        return Noun(f"empty {cell.one}", f"empty {cell.many}") if contents == (EMPTY,) else self.words.noun(contents)

    def all_of(self, *contents: str) -> str:
        """As in: the python; the toads."""
        noun = self.noun(*contents)
        return noun.the if self.world.total(contents) == 1 else f"the {noun.many}"

    def some(self, count: int, *contents: str) -> str:
        """As in: the python; a toad; toads."""
        noun = self.noun(*contents)
        return noun.the if self.world.total(contents) == 1 else noun.a if count == 1 else noun.many

    def at(self, zone: Zone, *contents: str) -> str:
        """What is known or supposed, as in: toads in 3 and 5."""
        if contents == (EMPTY,):
            return f"{cells(zone)} empty"
        return f"{self.some(zone.bit_count(), *contents)} in {cells(zone)}"

    def being(self, zone: Zone, content: str, marks: Marks = 0) -> str:
        """What follows "5 and 6 are". If the marks show the content all found, these are its last."""
        count, noun = zone.bit_count(), self.noun(content)
        if count == self.world.totals[content] and content != EMPTY:
            return self.all_of(content)
        if (
            marks
            and content != EMPTY
            and self.sheet.is_found(marks, content)
            and self.sheet.known(marks) != self.sheet.everywhere
        ):
            return f"the last {noun.one if count == 1 else noun.many}"
        return "empty" if content == EMPTY else self.some(count, content)

    def are(self, zone: Zone, content: str, marks: Marks = 0) -> str:
        return f"{cells(zone)} {'is' if is_one(zone) else 'are'} {self.being(zone, content, marks)}"

    def are_not(self, zone: Zone, content: str) -> str:
        """As in: 3 is not a toad; 3 and 5 are not toads."""
        what = "empty" if content == EMPTY else self.some(zone.bit_count(), content)
        return f"{cells(zone)} {'is' if is_one(zone) else 'are'} not {what}"

    def are_all(self, settled: Marks, marks: Marks = 0) -> list[str]:
        return [self.are(zone, content, marks) for content, zone in self.sheet.by_content(settled).items()]

    def mark(self, content: str) -> str:
        return "“empty”" if content == EMPTY else self.noun(content).one

    def passing(self, clue: Count | Related, several: bool = False) -> str:
        """What the clue counts: "in the swamp", "adjacent to a lory"."""
        if isinstance(clue, Count):
            if isinstance(clue.where, str):
                return self.words.regions[clue.where]
            if not clue.where:
                return f"in no {self.words.cell.one}"
            # Several animals "in 1, 2 or 3" would seem to share one of those cells.
            zone = zone_of(clue.where)
            return f"in {cells(zone, 'or')}" if is_one(zone) or not several else f"among {cells(zone)}"
        noun, total = self.noun(*clue.to), self.world.total(clue.to)
        if clue.types:
            noun, total = Noun(f"{noun.one} type", f"{noun.one} types"), len(clue.to)
        least, most = clue.need
        if least == 1 and most >= total:
            partners = noun.the if total == 1 else noun.a
        elif least == most:
            partners = f"exactly {noun.counted(least)}" if least else f"no {noun.one}"
        elif most >= total:
            partners = noun.counted(least) if least == 2 else f"at least {noun.counted(least)}"
        else:
            partners = f"{number_word(least)} to {noun.counted(most)}" if least else f"at most {noun.counted(most)}"
        return f"{_BRIEFER.get(clue.relation, self.words.relations[clue.relation])} {partners}"
