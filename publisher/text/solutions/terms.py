"""The small phrases from which explanations and hints are built."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from publisher.model.clues import Count, Related
from publisher.model.world import EMPTY
from publisher.puzzles.solver.elimination import Source
from publisher.puzzles.solver.marks import Marks, Zone, cells_of, zone_of
from publisher.puzzles.solver.propagators import Reading
from publisher.puzzles.worked_solution import WorkedSolution
from publisher.text.english import Noun, Phrasebook, listed, number_word

_SHORTEST_RANGE = 4


def cells(zone: Zone, joiner: str = "and") -> str:
    """Cell numbers, with long runs as ranges."""
    items = []
    for _, group in groupby(enumerate(cells_of(zone)), key=lambda entry: entry[1] - entry[0]):
        run = [str(cell) for _, cell in group]
        items += [f"{run[0]}–{run[-1]}"] if len(run) >= _SHORTEST_RANGE else run
    return listed(items, joiner)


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
        self.solution = puzzle.solution
        self._numbers = {clue: number for number, clue in enumerate(puzzle.clues, 1)}
        self._owners = {
            reading: source for step in puzzle.steps for source in step.sources for reading in source.readings
        }

    def citations(self, sources: Iterable[Source]) -> tuple[tuple[int, ...], tuple[str, ...]]:
        cited = list(sources)
        numbers = sorted(number for clue, number in self._numbers.items() if clue in cited)
        return tuple(numbers), tuple(name for name in self.world.rules if any(rule.rule == name for rule in cited))

    def named(self, sources: Iterable[Source]) -> str:
        """As in: clues 2 and 5 plus the toad rule."""
        numbers, rules = self.citations(sources)
        parts = []
        if rules:
            parts.append(f"the {listed(self.words.nouns[rule].one for rule in rules)} rule{'s' * (len(rules) > 1)}")
        if numbers:
            parts.insert(0, f"clue{'s' * (len(numbers) > 1)} {listed(map(str, numbers))}")
        return (" plus " if len(numbers) > 1 or len(rules) > 1 else " and ").join(parts)

    def source(self, *readings: Reading) -> str:
        return self.named(self._owners[part] for reading in readings for part in reading.parts)

    def source_count(self, readings: Iterable[Reading]) -> int:
        return len({self._owners[part] for reading in readings for part in reading.parts})

    def aside(self, reading: Reading | None) -> str:
        return f" ({self.source(reading).removeprefix('the ')})" if reading else ""

    def noun(self, *contents: str) -> Noun:
        return self.words.noun(contents)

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
            return f"{cells(zone)} {self.empty}"
        return f"{self.some(zone.bit_count(), *contents)} in {cells(zone)}"

    @property
    def empty(self) -> str:
        return self.noun(EMPTY).one.removesuffix(f" {self.words.cell.one}")

    def being(self, zone: Zone, content: str) -> str:
        """What follows "5 and 6 are"."""
        if content == EMPTY:
            return self.empty
        count = zone.bit_count()
        return self.all_of(content) if count == self.world.totals[content] else self.some(count, content)

    def are(self, zone: Zone, content: str) -> str:
        return f"{cells(zone)} {'is' if is_one(zone) else 'are'} {self.being(zone, content)}"

    def mark(self, content: str) -> str:
        return "“empty”" if content == EMPTY else self.noun(content).one

    def passing(self, clue: Count | Related) -> str:
        """What the clue counts: "in the swamp", "adjacent to a lory"."""
        if isinstance(clue, Count):
            if isinstance(clue.where, str):
                return self.words.regions[clue.where]
            return f"in {cells(zone_of(clue.where), 'or')}" if clue.where else f"in no {self.words.cell.one}"
        noun, total = self.noun(*clue.to), self.world.total(clue.to)
        if clue.types:
            noun, total = Noun(f"{noun.one} type", f"{noun.one} types"), len(clue.to)
        least, most = clue.need
        if least == 1 and most >= total:
            partners = noun.the if total == 1 else noun.a
        elif least == most:
            partners = f"exactly {noun.counted(least)}" if least else f"no {noun.one}"
        elif most >= total:
            partners = f"at least {noun.counted(least)}"
        else:
            partners = f"{number_word(least)} to {noun.counted(most)}" if least else f"at most {noun.counted(most)}"
        return f"{self.words.relations[clue.relation]} {partners}"

    def by_content(self, marks: Marks) -> Mapping[str, Zone]:
        return {content: zone for content in self.world.totals if (zone := self.sheet.zone(marks, content))}

    def newly_known(self, before: Marks, after: Marks) -> Marks:
        return after & (self.sheet.known(after) & ~self.sheet.known(before)) * self.sheet.column

    def is_found(self, marks: Marks, content: str) -> bool:
        return self.sheet.span(marks, (content,))[1].bit_count() == self.world.totals[content]
