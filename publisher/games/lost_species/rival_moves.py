"""What the rival may do on an island: walk, sail, set a camera trap, or visit a town."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache

from publisher.dealing.setting import Route
from publisher.games.lost_species.board.island import Island
from publisher.games.lost_species.town_cards import TOWN_CARDS
from publisher.model.rival_rules import RESEARCH_TIME, REVEAL_TIME, RivalRules
from publisher.model.rival_script import Turn, elapsed, passed
from publisher.model.track import Track
from publisher.model.world import Cells

Place = Cells
"""One area, or the two areas of a town."""

_STEPS = 3
_BOAT_STEPS = 6


class IslandRivalRules(RivalRules):
    board = "island"
    reports_per_phase = 2
    locate_points = (12, 4, 6, 8, 10, 12)
    town_cards = TOWN_CARDS

    def __init__(self, island: Island, routes: Sequence[Route]) -> None:
        self.island = island
        self._routes = {(route.by, route.cells): route for route in routes}
        self._moves_from = cache(self._list_moves)
        self._steps = lru_cache(256)(self._count_steps)

    def track_fault(self, track: Track) -> str:
        return "" if track.towns and track.cameras else "an island needs a town phase and a camera phase"

    def moves(self, track: Track, start: int | None, turns: Sequence[Turn]) -> list[Turn]:
        spent = {
            action
            for action, phases in (("reveal", track.cameras), ("research", track.towns))
            for index, turn in enumerate(turns)
            if turn.action == action and not passed(phases, track.lap, elapsed(turns[:index]), elapsed(turns))
        }
        assert start is not None
        return [move for move in self._moves_from(_end(turns[-1]) if turns else (start,)) if move.action not in spent]

    def distance(self, move: Turn, cells: Cells) -> int:
        return self._steps(_end(move), cells)

    def _count_steps(self, place: Place, cells: Cells) -> int:
        reached = set(place)
        for steps in range(len(self.island.areas)):
            if not reached.isdisjoint(cells):
                return steps
            reached.update([there for here in reached for there in self.island.adjacent[here]])
        return 0

    def _list_moves(self, place: Place) -> list[Turn]:
        walks = list(self._walks(place))
        moves = [*self._surveys("foot", walks), *self._surveys("boat", self._voyages(place))]
        moves += [Turn(action="reveal", cell=path[-1], time=REVEAL_TIME, path=path) for path in walks]
        if len(place) == 1:
            # The town is itself a step, and the rival stays there.
            moves += [
                Turn(action="research", time=RESEARCH_TIME, path=path, town=town)
                for path in [(), *walks]
                for town in self.island.towns
                if len(path) < _STEPS and (place + path)[-1] in town
            ]
        shortest: dict[object, Turn] = {}
        for move in sorted(moves, key=lambda move: len(move.path)):
            shortest.setdefault((move.action, move.cells, _end(move)), move)
        return list(shortest.values())

    def _surveys(self, by: str, paths: Iterable[Cells]) -> Iterator[Turn]:
        for path in paths:
            if route := self._routes.get((by, tuple(sorted(set(path))))):
                yield Turn(action="survey", cells=route.cells, time=route.time, by=by, path=path)

    def _walks(self, place: Place) -> Iterator[Cells]:
        adjacent = self.island.adjacent
        paths: list[Cells] = [(area,) for area in (adjacent[place[0]] if len(place) == 1 else place)]
        for _ in range(_STEPS):
            yield from paths
            paths = [(*path, area) for path in paths for area in adjacent[path[-1]]]

    def _voyages(self, place: Place) -> Iterator[Cells]:
        """Paths run over stops, not areas, so that a boat keeps to one side of an isthmus."""
        stops = self.island.shoreline()

        def onward(stop: int) -> list[int]:
            beside = ((stop + 1) % len(stops), (stop - 1) % len(stops))
            return [other for other in beside if not self.island.has_mountain(stops[stop], stops[other])]

        paths: list[Cells] = [
            (first,)
            for stop, area in enumerate(stops)
            if area in place
            for first in onward(stop)
            if len(place) == 1 or stops[first] in place
        ]
        for _ in range(_BOAT_STEPS):
            yield from (tuple(stops[stop] for stop in path) for path in paths)
            paths = [(*path, stop) for path in paths for stop in onward(path[-1])]


def _end(turn: Turn) -> Place:
    return turn.town or turn.path[-1:]
