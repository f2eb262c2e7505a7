"""Edition C's generator. It plots a puzzle forward, along the path that will solve it, from one key to the next.

Codes are promises: once this edition is released, nothing here or in the solver may alter which clues it chooses.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from publisher.dealing.dealer import Candidate
from publisher.dealing.setting import Setting
from publisher.errors import FieldpressError
from publisher.model.chance import Chance
from publisher.model.clues import Clue
from publisher.model.codes import Code
from publisher.model.puzzle_record import Level
from publisher.puzzles.generator.compose import given_cells, is_plain
from publisher.puzzles.generator.draft import Deck
from publisher.puzzles.generator.layouts import draw_layout
from publisher.puzzles.generator.pools import left_off
from publisher.puzzles.generator.with_ideas.acceptance import accepted, keeps_promises, no
from publisher.puzzles.generator.with_ideas.limits import Grade, Key
from publisher.puzzles.generator.with_ideas.moves import with_a_glance, with_a_what_if, with_an_idea
from publisher.puzzles.generator.with_ideas.plot import Pick, Plot
from publisher.puzzles.generator.with_ideas.twists import TWISTERS, Twister
from publisher.puzzles.promises import species_rule
from publisher.puzzles.solver.elimination import propagators_of
from publisher.puzzles.solver.marks import Sheet
from publisher.puzzles.worked_solution import WorkedSolution

# Limits count tries, not seconds, so that a slow machine makes the same puzzle.
_DRAFTS = 300
_DRAFTS_PER_DECK = 15
_DRAFTS_PER_THEME = 3
_DRAWS = 70
_BRANCHES = 2
_SPARE_TURNS = 3
_ENDINGS = 2

_LEAD_CLUES = 2
_FEW_FILLINGS = 500
"""With fewer, most clues that the layout in hand does not obey leave no other."""
_ROOM_FOR_A_KEY = 12
_KEY_FROM = (0, 100_000, 30_000_000, 300_000_000)
"""By the number of keys to come: the next is sought once the map can be filled in no more ways than this."""


def compose(
    grades: Mapping[Level, Grade], setting: Setting, pool: Sequence[Candidate], level: Level, code: Code
) -> WorkedSolution:
    world, grade, featured = setting.world, grades[level], species_rule(setting)
    chance = Chance("puzzle", code.edition, level, code.twist or "", code.board, code.variant, code.seed)
    twister = TWISTERS[code.twist] if code.twist else None
    twists = twister.wanted if twister else range(1)
    for tried in range(_DRAFTS):
        # A fresh deck now and then keeps a long search from filling the memory.
        if tried % _DRAFTS_PER_DECK == 0:
            deck = Deck(Sheet(world), pool, left_off(setting))
        # Keeping a theme for several drafts stops the easiest one from making every puzzle.
        if tried % _DRAFTS_PER_THEME == 0:
            lead, star = chance.shuffled(world.visible)[:2]
            keys = chance.pick(grade.keys)
        no("drafts")
        composer = _Composer(grade, twister, keys, lead, star)
        plots = composer.finished(composer.blank(deck, chance, featured))
        for plot in islice((plot for plot in plots if keeps_promises(plot, twists)), _ENDINGS):
            if worked := accepted(plot, level, grade, twists):
                return worked
    raise FieldpressError(f"no clues of that grade were found in {_DRAFTS} tries")


@dataclass
class _Composer:
    grade: Grade
    twister: Twister | None
    keys: Sequence[Key]
    lead: str
    """The content that the first clues are about."""
    star: str
    """The content that the last idea is about, if it can be."""
    turns: int = 0

    def blank(self, deck: Deck, chance: Chance, featured: Sequence[Clue]) -> Plot:
        sheet, start = deck.sheet, deck.start
        layout = draw_layout(sheet, propagators_of(deck.rules), chance)
        if self.grade.open_cells:
            start = given_cells(deck, layout, self.grade.open_cells, chance)
        # Without regions, only listed cells tie clues to the map.
        most_listed = self.grade.limits.most_clues(sheet.size) // (5 if sheet.world.regions else 4)
        plot = Plot(deck, chance, start, start, layout, featured, most_listed, self.grade.is_plain)
        return plot.at(plot.glanced(start))

    def finished(self, plot: Plot) -> Iterator[Plot]:
        """A search in depth, which goes back a clue or two from a dead end, and gives up after so many turns."""
        most = self.grade.limits.most_clues(plot.sheet.size)
        if plot.is_solved:
            yield plot
        elif len(plot.picks) < most and self.turns < most + _SPARE_TURNS:
            self.turns += 1
            no("turns")
            for more in islice(self._onward(plot), _BRANCHES):
                yield from self.finished(more)

    def _onward(self, plot: Plot) -> Iterator[Plot]:
        sheet, keys = plot.sheet, self.keys[len(plot.stalls) :]
        fillings = sheet.count_fillings(plot.marks)
        twister = self.twister if self.twister and plot.twists < self.twister.wanted[-1] else None
        if keys and plot.picks and fillings <= _KEY_FROM[len(keys)]:
            yield from islice(self._sound(self._keyed(plot, keys, twister)), 1)
        is_opening = not sheet.known(plot.marks) and len(plot.picks) < _LEAD_CLUES
        offers = self._offers(plot, [self.lead] if is_opening else None, fillings < _FEW_FILLINGS)
        if twister and plot.twists < twister.wanted[0] and not is_opening:
            twisted = filter(plot.is_fresh, twister.telling(plot, offers))
            yield from islice(self._sound(with_a_glance(plot, twisted)), 1)
        yield from self._sound(with_a_glance(plot, offers))

    def _keyed(self, plot: Plot, keys: Sequence[Key], twister: Twister | None) -> Iterator[Plot]:
        missing = [each for each in plot.sheet.missing(plot.marks) if each in plot.sheet.world.visible]
        if keys[0] is Key.IDEA and missing:
            missing = [self.star if self.star in missing and Key.IDEA not in keys[1:] else plot.chance.pick(missing)]
        offers = self._offers(plot, missing or None, only_true=False)
        seek = with_an_idea if keys[0] is Key.IDEA else with_a_what_if
        no(f"try {keys[0].name}")
        if twister:
            twisted = seek(plot, filter(plot.is_fresh, twister.subtle(plot, offers)))
            yield from (more for more in twisted if more.twists > plot.twists)
        yield from seek(plot, offers)

    def _offers(self, plot: Plot, about: Sequence[str] | None, only_true: bool) -> list[Pick]:
        return [
            pick
            for pick in plot.drawn(_DRAWS * (1 + only_true), about)
            if (not only_true or plot.is_true(pick.clue))
            and (not self.grade.is_plain or is_plain(plot.deck.premises[pick.clue]))
        ]

    def _sound(self, plots: Iterable[Plot]) -> Iterator[Plot]:
        return filter(None, (plot.checked() for plot in plots if self._leaves_room(plot)))

    def _leaves_room(self, plot: Plot) -> bool:
        """Whether enough is left open for the keys and the twist's clues to come."""
        sheet, to_go = plot.sheet, len(self.keys) - len(plot.stalls)
        if self.twister and plot.twists < self.twister.wanted[0] and sheet.known(plot.marks) == sheet.everywhere:
            return False
        return not to_go or (
            not sheet.is_found(plot.marks, sheet.world.hidden)
            and sheet.count_fillings(plot.marks) >= _ROOM_FOR_A_KEY**to_go
        )
