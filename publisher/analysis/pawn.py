"""Where a log puts the player, and so what else they could have asked. A log gives no routes, so it is a guess."""

from dataclasses import dataclass

from msgspec.structs import replace

from publisher.analysis.log import Event, Researched, Revealed, Surveyed
from publisher.dealing.setting import Setting
from publisher.model.rival_script import Turn


@dataclass(frozen=True)
class _Trail:
    """One way in which the logged turns may have been played."""

    start: int | None
    turns: tuple[Turn, ...] = ()


class Pawn:
    """It moves by the rival's rules, which are a player's without the town cards."""

    def __init__(self, setting: Setting, start: int | None) -> None:
        self._setting = setting
        self._trails = [_Trail(start)] if start or not setting.has_start_cells else []

    def take_turn(self, event: Event) -> list[Turn]:
        """Moves on, and returns the moves that were open instead, wherever the pawn really stood."""
        options = self._options(self._trails, event) or self._options(self._afresh(), event)
        if not options:
            return []  # By our count, the token for this was spent.
        if not self._setting.has_start_cells:
            options = options[:1]
        ends = {
            (move.path[-1:], move.town): _Trail(trail.start, (*trail.turns, move))
            for trail, moves in options
            for move in moves
            if _is_move(event, move)
        }
        self._trails = list(ends.values())
        shared = set.intersection(*({_question(move) for move in moves} for _, moves in options))
        return list({_question(move): move for move in options[0][1] if _question(move) in shared}.values())

    def wait(self, time: int) -> None:
        self._trails = [_later(trail, time) if trail.turns else trail for trail in self._trails]

    def _options(self, trails: list[_Trail], event: Event) -> list[tuple[_Trail, list[Turn]]]:
        rules, track = self._setting.rival_rules, self._setting.track
        every = [(trail, rules.moves(track, trail.start, trail.turns)) for trail in trails]
        return [(trail, moves) for trail, moves in every if any(_is_move(event, move) for move in moves)]

    def _afresh(self) -> list[_Trail]:
        """Penalties, town cards and gaps in the log can put the pawn somewhere else than we thought."""
        if self._setting.has_start_cells:
            # The earlier turns stay, since they say which tokens are spent.
            turns = self._trails[0].turns if self._trails else ()
            jumps = (Turn(action="survey", time=0, path=(cell,)) for cell in self._setting.world.cells)
            return [_Trail(jump.path[0], (*turns, jump)) for jump in jumps]
        [trail] = self._trails
        pauses = (Turn(action="survey", time=time) for time in range(self._setting.track.lap))
        return [_Trail(None, (*trail.turns, pause)) for pause in pauses]


def _later(trail: _Trail, time: int) -> _Trail:
    *earlier, last = trail.turns
    return _Trail(trail.start, (*earlier, replace(last, time=last.time + time)))


def _question(move: Turn) -> object:
    return move.action, move.cells, move.cell


def _is_move(event: Event, move: Turn) -> bool:
    match event:
        case Surveyed(cells):
            return move.action == "survey" and set(move.cells) == set(cells)
        case Revealed(cell):
            return move.action == "reveal" and move.cell == cell
    return isinstance(event, Researched) and move.action == "research"
