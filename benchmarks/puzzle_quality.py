"""Measures how edition B's puzzles read: `python benchmarks/puzzle_quality.py [COUNT [EDITION]]`.

It makes COUNT puzzles of each level on the islands and on each sky, and exits with 1 if edition B misses a limit.
"""

import statistics
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence

from publisher.editions.catalogue import EDITIONS
from publisher.games.catalogue import GAMES
from publisher.model.puzzle_record import ALL_LEVELS, PuzzleRecord
from publisher.puzzles.book_plan import MIXED_LEVELS, plan
from publisher.text.solutions.explanation import Explanation, explain_order
from publisher.text.solutions.steps import MOST_WORDS

BOARDS = {
    "Islands": ("lost-species", {}, "lost"),
    "Standard sky": ("planet-x", {"sky": "standard"}, "planet-x"),
    "Expert sky": ("planet-x", {"sky": "expert"}, "planet-x"),
}
MEDIAN_WORDS = {"starter": 200, "beginner": 300, "experienced": 450, "genius": 600}
"""The limits for an island."""
CLIMAX_SHARE = 0.8


def has_climax(record: PuzzleRecord, hidden: str) -> bool:
    """Whether the hidden one is found no sooner than the last of the steps that cite the most."""
    cited = [len(step.clues) + len(step.rules) for step in record.steps]
    found = next(place for place, step in enumerate(record.steps) if hidden in dict(step.circle).values())
    return max(cited) not in cited[found + 1 :]


def opening(record: PuzzleRecord) -> str:
    """The content of the first cell to be settled."""
    return Counter(next(dict(step.circle) for step in record.steps if step.circle).values()).most_common(1)[0][0]


def commonest(items: Sequence[str]) -> str:
    [(item, count)] = Counter(items).most_common(1)
    return f"{item} {count / len(items):.0%}"


def rows(count: int, edition: str) -> Iterator[tuple[list[object], bool]]:
    """Each row of the table, and whether it keeps to the limits."""
    for board, (game, choices, hidden) in BOARDS.items():
        for level in ALL_LEVELS if edition == "b" else MIXED_LEVELS:
            started = time.process_time()
            puzzles: list[Explanation] = list(
                map(explain_order, plan(EDITIONS[edition].puzzles(), GAMES[game], choices, 1, count, level))
            )
            seconds = time.process_time() - started
            records = [puzzle.record for puzzle in puzzles]
            words = [[len(step.text.split()) for step in puzzle.steps] for puzzle in puzzles]
            median, longest = statistics.median(map(sum, words)), max(map(max, words))
            what_ifs = statistics.mean(sum(bool(step.chain) for step in puzzle.steps) for puzzle in puzzles)
            climax = statistics.mean(has_climax(record, hidden) for record in records)
            is_hard = level in ALL_LEVELS[2:]
            row = [
                f"{board} | {level}",
                f"{statistics.mean(len(record.clues) for record in records):.1f}",
                f"{median:.0f}",
                longest,
                f"{what_ifs:.1f}",
                f"{climax:.0%}" if is_hard else "",
                commonest([opening(record) for record in records]),
                commonest([clue.text.split()[0] for record in records for clue in record.clues]),
                f"{1000 * seconds / count:.0f}",
            ]
            is_short = longest <= MOST_WORDS and (board != "Islands" or median <= MEDIAN_WORDS[level])
            yield row, is_short and (climax >= CLIMAX_SHARE if is_hard else not what_ifs)


def main(count: str = "60", edition: str = "b") -> None:
    print(
        "| Board | Level | Clues | Median words | Longest step | What-ifs | Climax | Commonest first find "
        "| Commonest first word of a clue | CPU ms |\n|---|---|--:|--:|--:|--:|--:|---|---|--:|"
    )
    missed = False
    for row, is_good in rows(int(count), edition):
        print(f"| {' | '.join(map(str, row))} |{'' if is_good or edition != 'b' else ' MISSED'}", flush=True)
        missed |= not is_good and edition == "b"
    sys.exit(missed)


if __name__ == "__main__":
    main(*sys.argv[1:])
