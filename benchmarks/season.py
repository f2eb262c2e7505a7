"""Times cold seasons against one kit of the same mode, in the same run: python benchmarks/season.py [MODE...]

Exits with 1 if a target is missed. Needs Linux, for the peak memory.
"""

import sys
from collections.abc import Iterator

from speed import Result, fieldpress, medians

MODES = ("gm", "no-gm", "solo")


def seasons(mode: str) -> Iterator[Result]:
    options = f"--mode {mode} --edition b --seed SEED"
    runs = medians({"kit": fieldpress(f"kit {options}"), "50": fieldpress(f"season {options} --count 50")}, 3)
    [longest] = medians({"500": fieldpress(f"season {options} --count 500")}, 1).values()
    yield Result(f"Season of 50, {mode}", runs["50"].seconds, "s")
    yield Result(f"Season of 50 / one kit, {mode}", runs["50"].seconds / runs["kit"].seconds, "x", 8)
    yield Result(f"Season of 500 / season of 50, {mode}", longest.seconds / runs["50"].seconds, "x", 10)
    yield Result(f"Season of 500, {mode}, peak memory of a process", longest.megabytes, "MB", 500)


def main() -> None:
    results = [result for mode in sys.argv[1:] or MODES for result in seasons(mode)]
    missed = [result for result in results if result.most and result.value > result.most]
    print("| Measure | Result | Limit |\n|---|--:|--:|")
    for result in results:
        limit = f"{result.most:g} {result.unit}{' MISSED' * (result in missed)}" if result.most else ""
        print(f"| {result.name} | {result.value:.3g} {result.unit} | {limit} |")
    sys.exit(bool(missed))


if __name__ == "__main__":
    main()
