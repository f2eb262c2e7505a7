"""What else a player could have asked. A log gives no routes, so this follows every way that it may have gone."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from msgspec.structs import replace

from publisher.analysis.entries import Entry
from publisher.analysis.log import Checked, Event, Located, Researched, Revealed, Surveyed
from publisher.dealing.setting import Setting
from publisher.model.rival_rules import LOCATE_TIME
from publisher.model.rival_script import Turn, elapsed
from publisher.model.world import Cells


@dataclass(frozen=True)
class _Trail:
    """One way in which the logged turns may have been played."""

    start: int | None
    turns: tuple[Turn, ...] = ()
    penalties: int = 0
    """How many it has paid."""

    @property
    def place(self) -> Turn:
        return self.turns[-1] if self.turns else Turn(action="survey", time=0, path=(self.start,) if self.start else ())

    def then(self, turn: Turn) -> "_Trail":
        return _Trail(self.start, (*self.turns, turn), self.penalties)

    def delayed(self, time: int, penalties: int = 0) -> "_Trail":
        last = replace(self.place, time=self.place.time + time)
        return _Trail(self.start, (*self.turns[:-1], last), self.penalties + penalties)


class Pawn:
    """It moves by the rival's rules, which are a player's without the town cards."""

    def __init__(self, setting: Setting, start: int | None) -> None:
        self._setting, self._rules = setting, setting.rival_rules
        # Boards differ in when tokens come back. So a logged move may always have had its token, and we offer
        # none that needs a token which was ever spent.
        every_space = tuple(range(1, setting.track.lap + 1))
        self._lenient = replace(setting.track, towns=every_space, cameras=every_space)
        self._strict = replace(setting.track, towns=(), cameras=())
        self._trails = [_Trail(start)]
        self._wrong_tokens = 0
        if setting.has_start_cells and not start:
            self._trails = list(self._anywhere())

    def follow(self, entry: Entry) -> list[Turn]:
        """Moves on, and returns the moves that were open instead, whichever way the game really went."""
        event = entry.true[0]
        if not self._setting.has_start_cells:
            # The sky turns with the clock, and a wrong token costs time, if it was this player's.
            self._wrong_tokens += sum(isinstance(each, Checked) and each.answer is False for each in entry.true)
        if entry.is_look_up:
            # The player may have paid for it after all.
            self._keep([*self._trails, *(trail.then(move) for trail, move in self._ways(self._trails, event))])
        if not entry.turn:
            return []
        if isinstance(event, Located):
            self._keep(trail.then(replace(trail.place, action="locate", time=LOCATE_TIME)) for trail in self._trails)
            return []
        self._keep(
            trail.delayed(late, late)
            for trail in self._trails
            for late in range(min(self._wrong_tokens - trail.penalties, self._strict.lap) + 1)
        )
        ways = self._ways(self._trails, event)
        # If the move fits no trail, the log has a gap or a slip. Which it is, we cannot tell.
        doubted = [] if ways else self._trails
        ways = ways or self._ways(self._anywhere(), event)
        if not ways:
            return []
        trails = dict.fromkeys([*(trail for trail, _ in ways), *doubted])
        self._keep(trail.then(move) for trail, move in ways)
        first, *others = (self._open(trail, ways[0][1].action) for trail in trails)
        return [move for question, move in first.items() if all(question in other for other in others)]

    def _open(self, trail: _Trail, taken: str) -> dict[object, Turn]:
        """The action that was taken shows that its token was back."""
        moves = self._rules.moves(self._strict, trail.start, trail.turns)
        moves += [move for move in self._rules.moves(self._lenient, trail.start, trail.turns) if move.action == taken]
        return {(move.action, move.cells, move.cell): move for move in moves}

    def _ways(self, trails: Iterable[_Trail], event: Event) -> list[tuple[_Trail, Turn]]:
        return [
            (trail, move)
            for trail in trails
            for move in self._rules.moves(self._lenient, trail.start, trail.turns)
            if _is_move(event, move)
        ]

    def _keep(self, trails: Iterable[_Trail]) -> None:
        """One of each set that has the same future."""

        def state(trail: _Trail) -> object:
            place, reveals = trail.place, sum(turn.action == "reveal" for turn in trail.turns)
            clock = 0 if self._setting.has_start_cells else elapsed(trail.turns) % self._strict.lap
            return place.town or place.path[-1:], place.action, clock, reveals, trail.penalties

        self._trails = list({state(trail): trail for trail in trails}.values())

    def _anywhere(self) -> Iterator[_Trail]:
        """The earlier turns stay, since they say which tokens are spent and what was done last."""
        trail = max(self._trails, key=lambda each: sum(turn.action == "reveal" for turn in each.turns))
        if not self._setting.has_start_cells:
            yield from (trail.delayed(time) for time in range(self._strict.lap))
            return
        places: dict[Cells, Turn] = {}
        for cell in self._setting.world.cells:
            places[(cell,)] = Turn(action="survey", time=0, path=(cell,))
            for move in self._rules.moves(self._strict, cell, ()):
                if move.town:
                    places[move.town] = Turn(action="survey", time=0, town=move.town)
        yield from (_Trail(cells[0], (*trail.turns, jump)) for cells, jump in places.items())


def _is_move(event: Event, move: Turn) -> bool:
    match event:
        case Surveyed(cells):
            return move.action == "survey" and len(move.cells) == len(cells) and set(move.cells) == set(cells)
        case Revealed(cell):
            return move.action == "reveal" and move.cell == cell
    return isinstance(event, Researched) and move.action == "research"
