"""Who sits where in a duplicate tournament, in which every table plays the same deals."""

from dataclasses import dataclass

_SHIFTS: dict[int, list[tuple[int, ...]]] = {
    1: [(0,)],
    2: [(0, 1, 0, 1), (0, 1, 1, 0)],
    3: [(0, 1, 2), (0, 2, 1)],
    4: [(0, 1, 2, 3), (0, 2, 3, 1), (0, 3, 1, 2)],
}
"""By number of seats: how far the players who began at one table have moved round, game by game.

Neighbouring tables move differently, so that a player is not always compared with the same people.
"""


@dataclass(frozen=True)
class Tournament:
    tables: int
    seats: int

    @property
    def players(self) -> int:
        return self.tables * self.seats

    def seating(self, game: int) -> list[list[int]]:
        """For each table, the number of the player in each seat. Games count from 0, and players from 1."""
        tables = [[0] * self.seats for _table in range(self.tables)]
        for player in range(self.players):
            home, first_seat = divmod(player, self.seats)
            shifts = _SHIFTS[self.seats][home % len(_SHIFTS[self.seats])]
            shift = shifts[game % len(shifts)]
            # With four seats, swapping in pairs brings together more people than moving round does.
            seat = first_seat ^ shift if self.seats == 4 else (first_seat + shift) % self.seats
            tables[(home + seat * game) % self.tables][seat] = player + 1
        return tables
