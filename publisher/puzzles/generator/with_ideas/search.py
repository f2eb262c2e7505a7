"""Looks for a short way from a blank map to a solved one, through all of a brief's keys."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from heapq import heappop, heappush
from itertools import count, islice

from publisher.puzzles.generator.compose import is_plain
from publisher.puzzles.generator.with_ideas.acceptance import is_concrete, is_well_mixed
from publisher.puzzles.generator.with_ideas.limits import Brief, Key
from publisher.puzzles.generator.with_ideas.moves import with_a_glance, with_a_what_if, with_an_idea
from publisher.puzzles.generator.with_ideas.plot import Pick, Plot
from publisher.puzzles.generator.with_ideas.twists import Twister

_DRAWS = 80
_BRANCHES = 4
_SPECIAL_BRANCHES = 2
_BREADTH = 3
_LEAD_CLUES = 2
_FEWEST_LINKS, _LINKS_OF_A_PEAK = 2, 3
_FEW_ANSWERS = 16
"""With so few left, one good clue may finish the puzzle, so more are tried."""

_LENGTH_OF_A_STEP = 30
_USUAL_CELLS = 16
_LAG = 40
_FILLINGS_FOR_A_KEY = 12
_ANSWERS_FOR_A_KEY = 4
_KEY_FROM = (0, 1_000_000, 30_000_000, 300_000_000)
"""By the number of keys to come: the next is sought once the map can be filled in no more ways than this."""


@dataclass(frozen=True)
class Search:
    brief: Brief
    twister: Twister

    def finished(self, blank: Plot) -> Iterator[Plot]:
        """Always goes on from the most promising plot, but from only a few with any one number of clues."""
        most, order = self.brief.grade.limits.most_clues(blank.sheet.size), count()
        budget = 100 * self.brief.most_length // _LENGTH_OF_A_STEP
        waiting, turns = [(0, next(order), blank)], Counter[int]()
        while waiting:
            plot = heappop(waiting)[2]
            size = len(plot.picks)
            if plot.is_solved:
                if is_well_mixed(plot.clues, self.brief) and plot.needs_its_what_ifs:
                    yield plot
            elif size < most and turns[size] < _BREADTH and plot.needs_its_what_ifs:
                turns[size] += 1
                for more in self._onward(plot, is_last=size + 1 == most or turns[size + 1] == _BREADTH):
                    if 100 * more.steps + self._to_come(more) * 55 // 100 <= budget:
                        heappush(waiting, (self._cost(more), next(order), more))

    def _keys_owed(self, plot: Plot) -> Sequence[Key]:
        return self.brief.keys[len(plot.stalls) :]

    def _owed(self, plot: Plot) -> int:
        """The keys, and the twist's clues, that are still to come."""
        return len(self._keys_owed(plot)) + max(0, self.brief.twists[0] - plot.twists)

    def _to_come(self, plot: Plot) -> int:
        """A generous guess at the steps still to be taken, in hundredths."""
        size = plot.sheet.size
        open_cells, spare_marks = size - plot.sheet.known(plot.marks).bit_count(), plot.marks.bit_count() - size
        return (60 * open_cells + 14 * spare_marks) * _USUAL_CELLS // max(size, _USUAL_CELLS) + 150 * self._owed(plot)

    def _cost(self, plot: Plot) -> int:
        """The steps taken and to come, with a fine for each flaw."""
        lag = max(0, plot.fillings.bit_length() - 2 * plot.answers.bit_length())
        dullness = sum(map(plot.dullness, plot.clues))
        return 100 * plot.steps + self._to_come(plot) + 150 * self._owed(plot) + 30 * lag + 50 * dullness

    def _onward(self, plot: Plot, is_last: bool) -> Iterator[Plot]:
        """If one more clue `is_last`, the search will go on from no plot that has it, so only a solved one counts."""
        keys = self._keys_owed(plot)
        if keys and plot.picks and plot.fillings <= _KEY_FROM[len(keys)]:
            yield from self._some(self._keyed(plot, keys), _SPECIAL_BRANCHES)
        is_opening = not plot.first_finds and len(plot.picks) < _LEAD_CLUES
        is_ending = not keys and plot.answers <= _FEW_ANSWERS
        offers = self._offers(plot, [self.brief.lead] if is_opening else None, _DRAWS * (2 if is_ending else 1))
        is_owed = plot.twists < self.brief.twists[0]
        twisted = list(self.twister.telling(plot, offers)) if is_owed else []
        # No glance finishes a plot that owes a key. The draws above are made even so, as later ones follow from them.
        if is_last and keys:
            return
        fewest = _ANSWERS_FOR_A_KEY ** len(keys)
        yield from self._some(with_a_glance(plot, filter(plot.is_fresh, twisted), fewest), _SPECIAL_BRANCHES)
        yield from self._some(
            with_a_glance(plot, offers, self._fewest_answers(plot)), _BRANCHES * (3 if is_ending else 1)
        )

    def _keyed(self, plot: Plot, keys: Sequence[Key]) -> Iterator[Plot]:
        about = [each for each in plot.sheet.missing(plot.marks) if each in plot.sheet.world.visible]
        if keys[0] is Key.IDEA and about:
            is_last = Key.IDEA not in keys[1:]
            about = [self.brief.star if is_last and self.brief.star in about else plot.chance.pick(about)]
        is_peak = self.brief.grade.peak and self.brief.is_choosy and not keys[1:]
        links = _LINKS_OF_A_PEAK if is_peak else _FEWEST_LINKS
        seek = with_an_idea if keys[0] is Key.IDEA else partial(with_a_what_if, fewest_links=links)
        offers = self._offers(plot, about, _DRAWS * 2 // 3)
        if plot.twists < self.brief.twists[-1]:
            twisted = seek(plot, filter(plot.is_fresh, self.twister.subtle(plot, offers)))
            yield from (more for more in twisted if more.twists > plot.twists)
        yield from seek(plot, offers)

    def _offers(self, plot: Plot, about: Sequence[str] | None, draws: int) -> list[Pick]:
        offers = plot.drawn(draws, about)
        if self.brief.grade.is_plain:
            offers = (pick for pick in offers if is_plain(plot.deck.premises[pick.clue]))
        if self.brief.is_choosy and self.brief.grade.is_concrete:
            offers = (pick for pick in offers if is_concrete(plot.reader(pick), plot.marks))
        return list(offers)

    def _some(self, plots: Iterable[Plot], most: int) -> Iterator[Plot]:
        return islice(
            (
                plot
                for plot in plots
                if self._opens_well(plot) and self._leaves_room(plot) and _keeps_pace(plot) and plot.is_fair
            ),
            most,
        )

    def _opens_well(self, plot: Plot) -> bool:
        """Left alone, most puzzles would open with the content that is easiest to find."""
        return not (self.brief.is_choosy and plot.first_finds) or self.brief.lead in plot.first_finds

    def _fewest_answers(self, plot: Plot) -> int:
        return int(_ANSWERS_FOR_A_KEY ** min(self._owed(plot), len(self._keys_owed(plot)) + 1))

    def _leaves_room(self, plot: Plot) -> bool:
        """Whether enough is left open for the keys and the twist's clues to come."""
        keys = len(self._keys_owed(plot))
        if plot.answers < self._fewest_answers(plot) or plot.twists > self.brief.twists[-1]:
            return False
        is_hidden = not plot.sheet.is_found(plot.marks, plot.sheet.world.hidden)
        return not keys or (is_hidden and plot.fillings >= _FILLINGS_FOR_A_KEY**keys)


def _keeps_pace(plot: Plot) -> bool:
    """Whether the marks show a fair part of what the clues imply.

    If they lag far behind, the rest of the clues could only spell out what already follows.
    """
    return _LAG * plot.answers**3 >= plot.fillings
