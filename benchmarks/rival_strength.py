"""Measures each rival over many deals, and prints the table in docs/solo.md.

python benchmarks/rival_strength.py [--deals N] [--timing]
"""

import argparse
import time
from collections.abc import Sequence
from statistics import median, quantiles

from publisher.dealing.deal import deal_game
from publisher.games.catalogue import GAMES
from publisher.model.rival_script import elapsed
from publisher.solo.planner import STRENGTHS, with_rival

BOARDS = {
    "Narrow island": ("lost-species", {"island": "narrow"}),
    "Round island": ("lost-species", {"island": "round"}),
    "Standard sky": ("planet-x", {"sky": "standard"}),
    "Expert sky": ("planet-x", {"sky": "expert"}),
}


def spread(values: Sequence[int]) -> str:
    lower, middle, upper = quantiles(values)
    return f"{middle:.0f} ({lower:.0f}-{upper:.0f})"


def measure(board: str, deals: int, timing: bool) -> None:
    game, choices = BOARDS[board]
    results: dict[str, list[tuple[int, int, int, int]]] = {strength: [] for strength in STRENGTHS}
    for seed in range(deals):
        code, setting = GAMES[game].choose(choices, seed)
        record = deal_game(setting, code)
        for strength in STRENGTHS:
            began = time.process_time_ns()
            rival = with_rival(setting, record, strength, setting.track).rival
            spent = (time.process_time_ns() - began) // 1_000_000
            assert rival and all(record.solution[cell] == content for cell, content in rival.turns[-1].claim)
            points = sum(setting.points[content] for report in rival.reports for _, content in report.findings)
            results[strength].append((elapsed(rival.turns[:-1]), points, len(rival.turns), spent))
    for strength, rows in results.items():
        times, scores, turns, costs = zip(*rows, strict=True)
        line = f"| {board} | {strength} | {spread(times)} | {spread(scores)} | {median(turns):.0f} ({max(turns)}) |"
        print(f"{line} {median(costs):.0f} ms ({max(costs)}) |" if timing else line)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--timing", action="store_true", help="add the processor time of a plan: median (most)")
    options = parser.parse_args()
    print("| Board | Rival | Starts its Locate at | Points from reports | Turns (most) |" + " Plan |" * options.timing)
    print("|---" * (5 + options.timing) + "|")
    for board in BOARDS:
        measure(board, options.deals, options.timing)


if __name__ == "__main__":
    main()
