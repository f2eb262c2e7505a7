"""Chooses a season's games: on one board, with the species taking turns, and no solution twice."""

from collections.abc import Callable, Mapping, Sequence
from itertools import count as count_up
from typing import NamedTuple

from publisher.dealing.deal import Dealing
from publisher.dealing.game import Choices, Game
from publisher.dealing.setting import Setting
from publisher.errors import FieldpressError
from publisher.model.chance import Chance
from publisher.model.codes import LARGEST_SEED
from publisher.model.records import GameRecord
from publisher.model.world import Layout

_ROUNDS = 40
_PATIENCE = 12
"""After those rounds, dealing stops once it has had this many repeats in a row for each game that it has found."""
_PLENTY = 4
"""With this many layouts for each game that is wanted, repeats cost little and nothing need be counted."""

Solution = tuple[tuple[int, str], ...]


class GameOrder(NamedTuple):
    choices: Choices
    seed: int


def deal_season(
    game: Game,
    dealing: Dealing,
    choices: Choices,
    seed: int,
    count: int,
    deal_all: Callable[[Sequence[GameOrder]], list[GameRecord]],
) -> list[GameRecord]:
    """Each game has a seed of its own, so that the seasons of seeds 1 and 2 do not overlap."""
    species = game.book_variety(choices).get("species")
    turns = [{**choices, "species": name} for name in species] if species else [choices]
    turns = [turns[(seed + place) % len(turns)] for place in range(min(count, len(turns)))]
    _check_room(game, dealing, turns, count)

    def order(place: int, attempt: int) -> GameOrder:
        return GameOrder(turns[place % len(turns)], Chance("season", seed, place, attempt).below(LARGEST_SEED + 1))

    games: dict[int, GameRecord] = {}
    solutions: set[Solution] = set()
    repeats = 0
    for attempt in count_up():
        places = [place for place in range(count) if place not in games]
        if not places or (attempt >= _ROUNDS and repeats > _PATIENCE * len(games)):
            break
        for place, record in zip(places, deal_all([order(place, attempt) for place in places]), strict=True):
            repeats += 1
            if (solution := _solution(record.solution)) not in solutions:
                solutions.add(solution)
                games[place], repeats = record, 0
    if places:
        # A shorter season with this seed deals these places in no more tries.
        raise _too_many(count, max(1, min(places) * 9 // 10))
    return [games[place] for place in range(count)]


def _check_room(game: Game, dealing: Dealing, turns: Sequence[Choices], count: int) -> None:
    """Refuses at once what dealing would take minutes to give up on. Our own boards and species have room for any."""
    if not game.choose(turns[0], 0)[0].fingerprints:
        return
    settings = [game.choose(choices, 0)[1] for choices in turns]
    fair = {
        turn: _fair_solutions(setting, dealing, _PLENTY * _share(count, turn, len(turns)))
        for turn, setting in enumerate(settings)
        if setting.table.size < _PLENTY * count
    }
    # Where nothing at all is fair, the dealer itself says why.
    scarce = {turn: solutions for turn, solutions in fair.items() if solutions}
    is_short = any(len(solutions) < _share(count, turn, len(turns)) for turn, solutions in scarce.items())
    if is_short:
        raise _too_many(count, next((n for n in range(count, 0, -1) if _has_room(scarce, n, len(turns))), 1))


def _fair_solutions(setting: Setting, dealing: Dealing, enough: int) -> set[Solution]:
    dealer, table, found = dealing.dealer(setting), setting.table, set[Solution]()
    for rank in range(table.size):
        if len(found) >= enough:
            break
        layout = table.nth(rank)
        # Clues are drawn by chance, so one failure does not make a layout unfair.
        if any(dealer.serve(layout, Chance("room", rank, attempt)) for attempt in range(3)):
            found.add(_solution(layout))
    return found


def _has_room(fair: Mapping[int, set[Solution]], count: int, turns: int) -> bool:
    """With a tenth to spare, whichever species goes first, and even if the others take every solution they can."""
    share = _share(count, 0, turns)
    for turn, own in fair.items():
        others = [fair.get(other, own) for other in range(turns) if other != turn]
        if share + sum(min(share, len(own & theirs)) for theirs in others) > len(own) * 9 // 10:
            return False
    return True


def _share(count: int, turn: int, turns: int) -> int:
    return len(range(turn, count, turns))


def _solution(layout: Layout) -> Solution:
    return tuple(sorted(layout.items()))


def _too_many(count: int, enough: int) -> FieldpressError:
    return FieldpressError(f"This board and species do not have {count} different games. Ask for --count {enough}.")
