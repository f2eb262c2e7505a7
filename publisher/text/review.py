"""A review and a hint in words, for the terminal and the page alike. They are always English."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from publisher.analysis.deduction import Breakthrough
from publisher.analysis.entries import Entry
from publisher.analysis.hint import Hint
from publisher.analysis.log import Checked, Located, LogLine, Researched, Revealed, RivalReported, StartingFacts, Stated
from publisher.analysis.review import Review, Row
from publisher.model.world import EMPTY, Layout, World
from publisher.puzzles.solver.elimination import Premise
from publisher.puzzles.solver.marks import cells_of
from publisher.puzzles.worked_solution import WorkedSolution
from publisher.text.grammar import Grammar
from publisher.text.log_lines import say_answers, shorthand
from publisher.text.log_words import LogWords
from publisher.text.sentences import capital, listed, say_clue, words_for
from publisher.text.solutions.steps import word_step
from publisher.text.solutions.terms import Terms

_MOST_PLACES_NAMED = 6


class Section(NamedTuple):
    heading: str
    paragraphs: Sequence[str]


class ReviewText:
    def __init__(self, review: Review, world: World, words: LogWords) -> None:
        self.review, self._world, self._words, self._grammar = review, world, words, words_for(world)
        self._hidden = self._grammar.the(world.hidden)

    def sections(self) -> list[Section]:
        parts = [self._breakthrough(each) for each in self.review.breakthroughs]
        how = [*parts[0], *map(" ".join, parts[1:])] if parts else []
        sections = [
            Section("When you could have located", [" ".join(self._when())]),
            Section("The deduction", how),
            Section("Your weakest question", [self._weakest()]),
        ]
        return [section for section in sections if section.paragraphs]

    def asked(self, entry: Entry) -> str:
        return shorthand(entry.written, self._world, self._words)

    def answer(self, entry: Entry) -> str:
        return say_answers(entry.true, self._world)

    def time(self, entry: Entry) -> str:
        least, most = entry.cost
        return "" if not most else str(most) if least == most else f"{least}–{most}"

    def aside(self, entry: Entry) -> str:
        return " (a free look-up)" * entry.is_look_up

    def slip(self, row: Row) -> str:
        if any(isinstance(event, Stated) and not event.answer for event in row.entry.true):
            return "This is not so, and the counts leave it out."
        return f"Written down wrongly, as: {say_answers(row.slips, self._world)}" if row.slips else ""

    def footnotes(self) -> Iterator[str]:
        missing = [] if self.review.has_facts else [f'"facts {self._words.seats["south"].lower()} 4"']
        if missing := missing + [f'"conference {number}"' for number in self.review.missed_conferences]:
            yield f"Only what your log holds is counted, and it has no line like {listed(missing, 'or')}."
        if any(row.entry.cost.least < row.entry.cost.most for row in self.review.rows):
            yield "A time with a dash depends on a town card. Name a card in brackets when you take or use it."

    def name(self, place: int) -> str:
        """As in: turn 7; conference 2. It is always singular."""
        entry = self.review.rows[place].entry
        match entry.written[0]:
            case _ if entry.turn:
                return f"turn {entry.turn}"
            case Researched(label):
                return f"{'conference' if label.isdigit() else 'topic'} {label}"
            case StartingFacts():
                return "your list of facts"
            case Revealed(cell):
                return f"the look-up of {cell}"
            case Checked():
                cells = dict.fromkeys(str(each.cell) for each in entry.written if isinstance(each, Checked))
                return f"the check of {listed(cells)}"
            case RivalReported():
                cells = dict.fromkeys(str(each.cell) for each in entry.written if isinstance(each, RivalReported))
                return f"the rival's report of {listed(cells)}"
        return f"line {entry.line}"

    def _moment(self, place: int) -> str:
        """What was only heard is placed by the player's own turns."""
        turns = [row.entry.turn for row in self.review.rows[:place] if row.entry.turn]
        if self.review.rows[place].entry.turn:
            return self.name(place)
        return f"{self.name(place)}, {f'which followed turn {turns[-1]}' if turns else 'before your first turn'}"

    def _when(self) -> Iterator[str]:
        review = self.review
        if review.safe_at is None:
            places = [cell for cell, contents in review.at_end.items() if self._world.hidden in contents]
            yield "A Locate was never safe."
            if len(places) == 1:
                yield f"{capital(self._hidden)} had to be in {self._cells(places)}, but you lacked two neighbours."
            else:
                yield f"{capital(self._hidden)} could still be in {self._cells(places)}."
        else:
            (cell, _), *beside = review.locate.items()
            yield (
                f"A Locate was safe after {self._moment(review.safe_at)}: "
                f"{self._hidden} in {self._cells([cell])}, beside {self._holding(dict(beside))}."
            )
            yield from self._since(review.rows[review.safe_at + 1 : review.ended_at])
        yield from self._own_locate()
        if (later := review.safe_without_bare_checks) != review.safe_at:
            when = "it was never safe" if later is None else f"it was safe only after {self._moment(later)}"
            yield (
                f'This counts each {self._words.check} with no "= right" or "= wrong" as checked where you logged it. '
                f"Without those, {when}."
            )

    def _since(self, rows: Sequence[Row]) -> Iterator[str]:
        if costs := [row.entry.cost for row in rows if row.entry.turn]:
            least, most = map(sum, zip(*costs, strict=True))
            price = f", which cost {most} time" if least == most else ""
            yield f"You took {len(costs)} more turn{'s' * (len(costs) > 1)}{price}."

    def _own_locate(self) -> Iterator[str]:
        """The last one, judged by what was known before it."""
        review = self.review
        places = [
            place
            for place, row in enumerate(review.rows[: review.ended_at + 1])
            if isinstance(row.entry.true[0], Located) and row.entry.true[0].answer is not None
        ]
        if not places:
            return
        row, before = review.rows[places[-1]], review.layouts_before(places[-1])
        whose = f"Your Locate on turn {row.entry.turn} was"
        if not row.entry.true[0].answer:
            yield f"{whose} wrong."
        elif row.layouts < before:
            yield f"{whose} right, but a guess: it fitted {row.layouts:,} of the {before:,} layouts left."
        elif review.safe_at is None:
            yield f"{whose} right, but a guess."

    def _breakthrough(self, found: Breakthrough) -> list[str]:
        """Where things stood, and then a step a paragraph."""
        review, entry, name = self.review, self.review.rows[found.place].entry, self.name(found.place)
        before = self._standing(found)
        if found.because == (found.place,) and not found.worked:
            return [f"Before {name}, {before}. Then {name} showed {self._holding(found.settles)}."]
        if found.worked:
            names = {premise: self.name(place) for premise, place in found.places.items()}
            terms = _LogTerms(found.worked, self._grammar, names)
            steps = [word_step(terms, step).text for step in found.worked.steps]
            sheet = found.worked.sheet
            done = cells_of(sheet.known(found.worked.solution))
            if rest := {cell: content for cell, content in found.settles.items() if cell not in done}:
                steps.append(f"A longer argument then puts {self._holding(rest)}.")
            return [f"Before {name}, {before}.", *steps]
        is_clue = isinstance(entry.true[0], Researched)
        heard = self.answer(entry) if is_clue else f"{self.asked(entry)} = {self.answer(entry)}."
        earlier = listed(["the rules", *(self.name(place) for place in found.because if place != found.place)])
        return [
            f"Before {name}, {before}.",
            f"{capital(name)} told you: {heard} Only {review.rows[found.place].layouts:,} of the "
            f"{review.layouts_before(found.place):,} layouts fit that. Taken with {earlier}, it proves "
            f"{self._holding(found.settles)}.",
        ]

    def _standing(self, found: Breakthrough) -> str:
        """The doubt that a breakthrough ended."""
        hidden = self._world.hidden
        if hidden in found.settles.values():
            places = [cell for cell, contents in found.possible.items() if hidden in contents]
            return f"{self._hidden} could be in {self._cells(places)}"
        cell = next(iter(found.settles))
        options = ["truly empty" if each == EMPTY else self._grammar.a(each) for each in found.possible[cell]]
        return f"its neighbour {cell} could be {listed(options, 'or')}"

    def _holding(self, known: Layout) -> str:
        """As in: a lory in 3 and a truly empty area in 7."""
        return listed(f"{self._grammar.a(content)} in {cell}" for cell, content in known.items())

    def _weakest(self) -> str:
        if not (weakest := self.review.weakest):
            return "None stands out: we found no move that was surely open to you and clearly better."
        row, before = self.review.rows[weakest.place], self.review.layouts_before(weakest.place)
        question = f'{capital(self.name(weakest.place))}, "{self.asked(row.entry)}",'
        if row.layouts == before:
            said = f"{question} told you nothing: its answer already followed from your log."
        else:
            said = f"{question} left {row.layouts:,} of {before:,} layouts."
        if not (better := weakest.better):
            return said
        other = shorthand([better.event], self._world, self._words)
        out_of = f" of the {before:,} layouts" * (row.layouts == before)
        return f'{said} For no more time, "{other}" would have left {better.layouts:,}{out_of}.'

    def _cells(self, cells: Sequence[int]) -> str:
        if len(cells) > _MOST_PLACES_NAMED:
            return f"any of {self._grammar.cell_count(len(cells))}"
        return self._grammar.cells(tuple(cells), "or")


class _LogTerms(Terms):
    """Cites the player's turns, where a puzzle would cite its clues."""

    def __init__(self, worked: WorkedSolution, words: Grammar, names: Mapping[Premise, str]) -> None:
        super().__init__(worked, words)
        self._names = names

    def named(self, premises: Iterable[Premise]) -> str:
        cited = list(premises)
        rules = [each for each in cited if each.rule]
        lines = [self._names[each] for each in cited if not each.rule]
        return self.words.listed([*lines, super().named(rules)] if rules else lines)


def say_contents(known: Layout, world: World) -> str:
    """As in: lories in 3 and 4; 7 truly empty."""
    parts = []
    for content in world.totals:
        if cells := [str(cell) for cell in sorted(known) if known[cell] == content]:
            subject = words_for(world).a(content, plural=len(cells) > 1)
            parts.append(f"{listed(cells)} truly empty" if content == EMPTY else f"{subject} in {listed(cells)}")
    return "; ".join(parts)


def say_hint(hint: Hint | None, log: Sequence[LogLine], world: World) -> str:
    if hint is None:
        return f"Nothing more about any one {words_for(world).cell.one} follows from your log. Ask another question."
    numbers = list(dict.fromkeys(str(log[place].number) for place in hint.because))
    lines = f"line{'s' * (len(numbers) > 1)} {listed(numbers)}"
    if hint.finding is None:
        return f"Under the rules, {lines} cannot {'all ' * (len(numbers) > 1)}be true. Check what you wrote."
    return f"{say_clue(hint.finding, world)} That follows from the rules and {lines} of your log."
