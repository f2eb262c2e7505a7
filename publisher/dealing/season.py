"""Chooses a season's games: on one board, with the species taking turns, and no solution twice."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from publisher.dealing.game import Choices, Game
from publisher.errors import FieldpressError
from publisher.model.chance import Chance
from publisher.model.codes import LARGEST_SEED
from publisher.model.records import GameRecord

_ROUNDS = 40


class GameOrder(NamedTuple):
    choices: Choices
    seed: int


def deal_season(
    game: Game, choices: Choices, seed: int, count: int, deal_all: Callable[[Sequence[GameOrder]], list[GameRecord]]
) -> list[GameRecord]:
    """Each game has a seed of its own, so that the seasons of seeds 1 and 2 do not overlap."""
    species = game.book_variety(choices).get("species")

    def order(place: int, attempt: int) -> GameOrder:
        turn = {"species": species[(seed + place) % len(species)]} if species else {}
        return GameOrder({**choices, **turn}, Chance("season", seed, place, attempt).below(LARGEST_SEED + 1))

    games: dict[int, GameRecord] = {}
    solutions = set()
    for attempt in range(_ROUNDS):
        places = [place for place in range(count) if place not in games]
        for place, record in zip(places, deal_all([order(place, attempt) for place in places]), strict=True):
            if (solution := tuple(sorted(record.solution.items()))) not in solutions:
                solutions.add(solution)
                games[place] = record
        if len(games) == count:
            return [games[place] for place in range(count)]
    raise FieldpressError(
        f"This board and species gave only {len(games)} different games, not {count}. Ask for fewer with --count."
    )
