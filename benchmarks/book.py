"""The default book's CPU time against a kit's, and the longest book's memory: python benchmarks/book.py [time|memory]

Exits with 1 if a target is missed. Needs Linux, for the peak memory.
"""

import os
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from speed import Result, fieldpress

LONGEST = 'edition = "b"\nseed = 1\n[[chapter]]\nlevel = "starter"\nisland = "random"\ncount = 500\n'
"""Quick to deal, and the worst case for memory: every puzzle has a map of its own."""


def measured(command: str) -> tuple[float, float]:
    """One cold process's CPU seconds and peak megabytes."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "longest.toml").write_text(f'solutions = "full"\n{LONGEST}')
        child = subprocess.Popen([sys.executable, *fieldpress(command)], cwd=folder, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode or not any(Path(folder).rglob("*.pdf")):
            raise SystemExit(f"Failed: {command}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def time() -> Iterator[Result]:
    rounds = [
        (measured(f"kit --seed {seed} --edition c"), measured(f"book --seed {seed} --jobs 1")) for seed in (1, 2, 3)
    ]
    kit, book = (statistics.median(seconds for seconds, _ in runs) for runs in zip(*rounds, strict=True))
    yield Result("The default book", book, "s")
    yield Result("The default book / one kit", book / kit, "x", 20)


def memory() -> Iterator[Result]:
    yield Result("500 puzzles with full solutions, peak memory", measured("book longest.toml --jobs 1")[1], "MB", 500)


def main() -> None:
    suites = {"time": time, "memory": memory}
    results = [result for name in sys.argv[1:] or suites for result in suites[name]()]
    for result in results:
        print(f"{result.name}: {result.value:.3g} {result.unit}" + f" (limit {result.most})" * bool(result.most))
    sys.exit(any(result.most and result.value > result.most for result in results))


if __name__ == "__main__":
    main()
