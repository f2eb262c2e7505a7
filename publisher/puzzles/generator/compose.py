"""Edition B's generator. It builds a puzzle forward, along the path that will solve it.

Codes are promises: once this edition is released, nothing here or in the solver may alter which clues it chooses.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from publisher.dealing.dealer import Candidate
from publisher.dealing.setting import Setting
from publisher.errors import FieldpressError
from publisher.model.chance import Chance
from publisher.model.clues import Count, Related, Shape
from publisher.model.codes import Code
from publisher.puzzles.generator.acceptance import Proposal, accepted
from publisher.puzzles.generator.climax import climaxes
from publisher.puzzles.generator.draft import Deck, Draft
from publisher.puzzles.generator.limits import Limits
from publisher.puzzles.generator.pools import left_off
from publisher.puzzles.generator.stalls import offers_at, stall_at
from publisher.puzzles.grades import CITED
from publisher.puzzles.solver.elimination import Endgame, Premise
from publisher.puzzles.solver.marks import Marks, Sheet, bits
from publisher.puzzles.worked_solution import WorkedSolution

# Limits count tries, not seconds, so that a slow machine makes the same puzzle.
_DRAFTS = 400
_DRAFTS_PER_DECK = 20
_DRAFTS_PER_LEAD = 4
_DRAFTS_PER_LAYOUT = 2
_REPEATS = 6
_OPENINGS = 10
_CLIMAXES = 3
_CLUES_FOR_A_CLIMAX = 4
_CHOOSY_DRAFTS = 30

_LEAD_CLUES = 2
_STARTER_OPEN_CELLS = 11
_FEWEST_GIVEN = 3
_COMPARED = 2
_CLUES_TO_FINISH = 2


def compose(
    limits: Mapping[str, Limits], setting: Setting, pool: Sequence[Candidate], level: str, code: Code
) -> WorkedSolution:
    world, crossed = setting.world, left_off(setting)
    chance = Chance("puzzle", code.edition, level, code.board, code.variant, code.seed)
    drawn: Counter[Marks] = Counter()
    for tried in range(_DRAFTS):
        # A fresh deck now and then keeps a long search from filling the memory.
        if tried % _DRAFTS_PER_DECK == 0:
            deck = Deck(Sheet(world), pool, crossed)
        # Keeping a lead for several drafts stops the easiest one from opening every puzzle.
        if tried % _DRAFTS_PER_LEAD == 0:
            lead = chance.pick(world.visible)
        if tried % _DRAFTS_PER_LAYOUT == 0:
            draft = Draft.draw(deck, chance)
            drawn[draft.layout] += 1
            if drawn[draft.layout] == _REPEATS:
                raise FieldpressError("the rules leave too few layouts")
        for proposal in _Composer(deck, chance, level, limits[level], lead, tried < _CHOOSY_DRAFTS).proposals(draft):
            if worked := accepted(deck.sheet, deck.rules, proposal, level, limits[level]):
                return worked
    raise FieldpressError(f"no clues of that grade were found in {_DRAFTS} tries")


@dataclass(frozen=True)
class _Composer:
    deck: Deck
    chance: Chance
    level: str
    limits: Limits
    lead: str
    """The content that the first clues are about."""
    is_choosy: bool
    """Whether to pass over stalls that seldom give a climax. On an awkward board there may be no others."""

    def proposals(self, draft: Draft) -> Iterator[Proposal]:
        make = {"starter": self._starter, "beginner": self._beginner}.get(self.level, self._with_climax)
        return make(draft.starting_from(self.deck.start))

    @property
    def _most_clues(self) -> int:
        return self.limits.most_clues(self.deck.sheet.size)

    def _starter(self, draft: Draft) -> Iterator[Proposal]:
        """Gives some cells, and adds plain clues until glances finish the map."""
        start = given_cells(self.deck, draft.layout, _STARTER_OPEN_CELLS, self.chance)
        if done := self._finished(draft.starting_from(start), is_plain):
            yield self._proposal(done.clues, start, draft.layout)

    def _beginner(self, draft: Draft) -> Iterator[Proposal]:
        """Adds clues until a list of placements gets further than glances, then clues that wait for that list."""
        world = self.deck.sheet.world
        largest_first = sorted(self.chance.shuffled(world.visible), key=lambda content: -world.totals[content])
        draft, stall = replace(draft, may_list=True), draft.marks
        while draft.marks == stall:
            options = [
                (more, more.glanced(stall)) for more in islice(self._extensions(draft, largest_first), _COMPARED)
            ]
            if not options or len(draft.clues) + _CLUES_TO_FINISH >= self._most_clues:
                return
            draft, stall = next((option for option in options if option[0].marks != option[1]), options[0])
        done = self._finished(
            replace(draft, may_list=False), lambda clue: not clue.propagators[0].look(stall).cut & stall
        )
        if done:
            yield self._proposal(done.clues, self.deck.start, draft.layout)

    def _finished(self, draft: Draft, suits: Callable[[Premise], bool]) -> Draft | None:
        while draft.marks != draft.layout:
            options = (
                [] if len(draft.clues) == self._most_clues else list(islice(draft.extensions(None, suits), _COMPARED))
            )
            if not options:
                return None
            draft = min(options, key=lambda option: option.fillings)
        return draft

    def _with_climax(self, draft: Draft) -> Iterator[Proposal]:
        """The draft's layout only keeps the opening consistent. Any that obeys the opening may be the solution."""
        sheet, limits = self.deck.sheet, self.limits
        for opening in islice(self._openings(draft), _OPENINGS):
            if opening.fillings < limits.fillings or sheet.is_found(opening.marks, sheet.world.hidden):
                continue
            endgame = Endgame(sheet, opening.marks)
            stall = stall_at(opening, endgame, CITED[self.level])
            if not stall or (self.is_choosy and stall.solutions.bit_count() < limits.solutions):
                continue
            if len(offers := offers_at(stall, opening, endgame)) < limits.offers and self.is_choosy:
                continue
            for solved in islice(climaxes(stall, offers, self._most_clues), _CLIMAXES):
                yield self._proposal(solved.clues, self.deck.start, endgame.marks_in(solved.solutions), endgame)

    def _openings(self, draft: Draft) -> Iterator[Draft]:
        """Drafts whose glances reach an endgame. They differ only in their last clues."""
        world = self.deck.sheet.world
        # A rigid shape that is still loose allows many small what-ifs, so it is placed early.
        order = [name for name, rule in world.rules.items() if any(isinstance(part, Shape) for part in rule)]
        if self.level == "genius":
            # Its long chain needs plenty of clues to choose from, and contents with several members offer the most.
            order += [content for content in world.visible if world.totals[content] == 1]
        has_gone_on = True
        while has_gone_on and len(draft.clues) + _CLUES_FOR_A_CLIMAX < self._most_clues:
            has_gone_on = False
            for more in self._extensions(draft, order):
                has_gone_on = True
                if not Endgame.is_near(self.deck.sheet, more.marks):
                    draft = more
                    break
                yield more

    def _extensions(self, draft: Draft, order: Sequence[str]) -> Iterator[Draft]:
        """With clues about the lead until a cell is settled, then about the first of `order` that is not yet found."""
        sheet, marks = self.deck.sheet, draft.marks
        if len(draft.clues) < _LEAD_CLUES and not sheet.known(marks):
            order = [self.lead]
        if about := next((content for content in order if content in sheet.missing(marks)), None):
            yield from draft.extensions(about)
        yield from draft.extensions()

    def _proposal(
        self, clues: Sequence[Candidate], start: Marks, solution: Marks, endgame: Endgame | None = None
    ) -> Proposal:
        """Shuffled, so that the clues' numbers do not give away the order in which to use them."""
        return Proposal(
            [self.deck.premises[each.clue] for each in self.chance.shuffled(clues)], start, solution, endgame
        )


def given_cells(deck: Deck, layout: Marks, open_cells: int, chance: Chance) -> Marks:
    """A map on which all but so many cells are given. The hiding place never is."""
    sheet = deck.sheet
    visible = layout & ~(sheet.everywhere << sheet.shifts[sheet.world.hidden])
    given = chance.shuffled(bits(visible))[: max(_FEWEST_GIVEN, sheet.size - open_cells)]
    return sheet.settle(sheet.circle(deck.start, Marks(sum(given))))


def is_plain(premise: Premise) -> bool:
    """A count in a place, or that all or none of a content are adjacent to another."""
    [clue] = premise.statements
    if isinstance(clue, Related):
        is_all_or_none = clue.max == 0 or clue.min == premise.sheet.world.total(clue.what)
        return is_all_or_none and clue.relation in ("adjacent", "opposite") and clue.need[0] == len(clue.to) == 1
    return isinstance(clue, Count)
