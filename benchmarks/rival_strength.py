"""Plays whole scored games of the model player against each rival of the newest edition, for the manual.

python benchmarks/rival_strength.py [--games N] [--first-seed N] [--board NAME] [--attention N]

It fails if a win rate is more than ten points from its aim, or if Locate times span fewer than five spaces.
"""

import argparse
import sys
from dataclasses import replace
from statistics import mean, quantiles

from publisher.editions.catalogue import NEWEST, deal_game, edition_of, with_rival
from publisher.games.catalogue import GAMES
from publisher.model.rival_script import elapsed
from publisher.solo.model_player import ATTENTION
from publisher.solo.policy import STRENGTHS
from publisher.solo.scored_game import Score, ScoredGame

BOARDS = {
    "narrow": ("lost-species", {"island": "narrow"}),
    "round": ("lost-species", {"island": "round"}),
    "standard": ("planet-x", {"sky": "standard"}),
    "expert": ("planet-x", {"sky": "expert"}),
}
AIMS = dict(zip(STRENGTHS, (85, 60, 35), strict=True))
TOLERANCE = 10
LEAST_SPAN = 5


def measure(board: str, seeds: range, attention: int) -> bool:
    """Prints a row for each strength. Returns whether all are near their aims."""
    game, choices = BOARDS[board]
    results: dict[str, list[tuple[int, int, Score, Score]]] = {strength: [] for strength in STRENGTHS}
    for seed in seeds:
        code, setting = GAMES[game].choose(choices, seed)
        dealt = deal_game(setting, replace(code, edition=NEWEST.letter))
        for strength in STRENGTHS:
            record = with_rival(setting, dealt, strength, setting.track)
            assert record.rival
            scores = ScoredGame(edition_of(record.code).rival, setting, record, attention).play()
            reports = sum(len(report.findings) for report in record.rival.reports)
            results[strength].append((elapsed(record.rival.turns[:-1]), reports, *scores))
    on_target = []
    for strength, rows in results.items():
        times, reported, players, rivals = zip(*rows, strict=True)
        early, late = quantiles(times, n=10)[::8]
        wins = 100 * mean(player > rival for *_, player, rival in rows)
        points = " to ".join(f"{mean(score.total for score in side):.0f}" for side in (players, rivals))
        locates = f"{early:.0f} to {late:.0f} | {max(times)}"
        print(
            f"| {setting.name} | {strength} | {wins:.0f}% | {points} | {locates} | {mean(reported):.1f} |", flush=True
        )
        on_target.append(abs(wins - AIMS[strength]) <= TOLERANCE and late - early >= LEAST_SPAN)
    return all(on_target)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300, help="for each board and strength")
    parser.add_argument("--first-seed", type=int, default=10_000, help="the strengths were tuned on seeds below 200")
    parser.add_argument("--board", choices=BOARDS, action="append")
    parser.add_argument("--attention", type=int, default=ATTENTION, help="questions that the player weighs in a turn")
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.games)
    print("| Board | Rival | Player wins | Mean score | Most Locates start at | Latest | Its reports |")
    print("|---" * 7 + "|")
    on_target = [measure(board, seeds, options.attention) for board in options.board or BOARDS]
    if options.attention == ATTENTION and not all(on_target):
        sys.exit(f"A win rate is more than {TOLERANCE} points from its aim of {AIMS}, or a span is too short.")


if __name__ == "__main__":
    main()
