"""Counts how often the commonest research clue is dealt: python benchmarks/fresh_clues.py [GAMES]

Exits with 1 if edition B is over its limit on a board.
"""

import sys
from collections import Counter
from dataclasses import replace

from publisher.editions.catalogue import deal_game
from publisher.games.catalogue import GAMES
from publisher.model.clues import Clue

BOARDS = {
    "Narrow island": ("lost-species", {"island": "narrow"}, 0.15),
    "Round island": ("lost-species", {"island": "round"}, 0.15),
    "Standard sky": ("planet-x", {"sky": "standard"}, 0.2),
    "Expert sky": ("planet-x", {"sky": "expert"}, 0.2),
}


def commonest_share(game: str, choices: dict[str, str], edition: str, games: int) -> float:
    dealt: Counter[Clue] = Counter()
    for seed in range(games):
        code, setting = GAMES[game].choose(choices, seed)
        dealt.update(topic.clue for topic in deal_game(setting, replace(code, edition=edition)).research)
    # Clues that keep the same layouts count as one. One species' table stands for the island's.
    shares: Counter[int] = Counter()
    for clue, count in dealt.items():
        shares[setting.table.where(clue)] += count
    return max(shares.values()) / games


def main() -> None:
    games, missed = int(sys.argv[1]) if sys.argv[1:] else 1000, False
    print("| Board | Edition A | Edition B | Limit for B |\n|---|--:|--:|--:|")
    for board, (game, choices, limit) in BOARDS.items():
        old, new = (commonest_share(game, choices, edition, games) for edition in "ab")
        print(f"| {board} | {old:.0%} | {new:.0%} | {limit:.0%} |", flush=True)
        missed |= new > limit
    sys.exit(missed)


if __name__ == "__main__":
    main()
