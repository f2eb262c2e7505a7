"""Times cold commands against yardsticks measured in the same run: python benchmarks/speed.py [SUITE...]

Exits with 1 if a target is missed. Needs Linux, for each child's peak memory and for holding it to one core.
"""

import compileall
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

IMPORTS = ["-c", "import z3, numpy, click, reportlab.platypus"]
BOARDS = {
    "island": "--island narrow",
    "standard sky": "--game planet-x",
    "expert sky": "--game planet-x --sky expert",
}
FURTHER_DEALS = 100


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float


@dataclass(frozen=True)
class Result:
    name: str
    value: float
    unit: str = ""
    most: float | None = None


def run(arguments: list[str]) -> Run:
    """One cold process, in a folder of its own. What it made is verified afterwards, off the clock."""
    with tempfile.TemporaryDirectory() as folder, Path(folder, "stdout.jsonl").open("wb") as output:
        start = time.perf_counter()
        child = subprocess.Popen([sys.executable, *arguments], cwd=folder, stdout=output)
        _, status, usage = os.wait4(child.pid, 0)
        seconds, child.returncode = time.perf_counter() - start, os.waitstatus_to_exitcode(status)
        if child.returncode:
            raise SystemExit(f"Failed: {arguments}")
        for records in [*Path(folder).rglob("game.json"), *Path(folder).rglob("puzzles.jsonl")]:
            sample = Path(folder, "sample.jsonl")
            sample.write_bytes(b"".join(records.read_bytes().splitlines(keepends=True)[-3:]))
            subprocess.run([sys.executable, *fieldpress(f"verify {sample}")], check=True, capture_output=True)
    return Run(seconds, usage.ru_maxrss / 1024)


def fieldpress(command: str) -> list[str]:
    return ["-m", "publisher.cli", *command.split()]


def medians(commands: Mapping[str, list[str]], rounds: int) -> dict[str, Run]:
    """The commands take turns, so that a slow spell falls on all alike. Each round has another seed."""
    runs: dict[str, list[Run]] = {name: [] for name in commands}
    for seed in range(1, rounds + 1):
        for name, command in commands.items():
            runs[name].append(run([part.replace("SEED", str(seed)) for part in command]))
    return {
        name: Run(statistics.median(one.seconds for one in each), max(one.megabytes for one in each))
        for name, each in runs.items()
    }


def kits() -> Iterator[Result]:
    commands = {"imports": IMPORTS}
    for board, options in BOARDS.items():
        commands[board] = fieldpress(f"kit {options} --edition b --seed SEED")
        for mode in ("no-gm", "solo", "solo --components"):
            commands[f"{board}, {mode}"] = fieldpress(f"kit {options} --edition b --seed SEED --mode {mode}")
        for count in (1, 1 + FURTHER_DEALS):
            commands[f"{board}, export {count}"] = fieldpress(
                f"export {options} --edition b --seed SEED000 --count {count}"
            )
    runs = medians(commands, 7)
    seconds = {name: each.seconds for name, each in runs.items()}
    yield Result("Importing the libraries", seconds["imports"], "s")
    yield Result("Island kit / importing the libraries", seconds["island"] / seconds["imports"], "x", 6)
    yield Result("Standard sky kit / island kit", seconds["standard sky"] / seconds["island"], "x", 1)
    yield Result("Expert sky kit / island kit", seconds["expert sky"] / seconds["island"], "x", 3)
    for board in BOARDS:
        name = board.capitalize()
        yield Result(f"{name} kit", seconds[board], "s")
        peak = max(each.megabytes for label, each in runs.items() if label.startswith(board) and "export" not in label)
        yield Result(f"{name} kit, peak memory in any mode", peak, "MB", 600 if board == "expert sky" else 300)
        for mode in ("no-gm", "solo", "solo --components"):
            yield Result(f"{name}, {mode} / GM kit", seconds[f"{board}, {mode}"] / seconds[board], "x", 2)
        further = (seconds[f"{board}, export {1 + FURTHER_DEALS}"] - seconds[f"{board}, export 1"]) / FURTHER_DEALS
        yield Result(f"{name}, a further deal in export", further, "s", 0.1 if board == "island" else None)
        yield Result(f"{name}, a further deal / its cold kit", further / seconds[board], "x", 0.1)


def verify() -> Iterator[Result]:
    runs = {}
    with tempfile.TemporaryDirectory() as folder:
        for count in (1000, 4000):
            run(fieldpress(f"export --edition b --seed 1 --count {count} -o {folder}/{count}.jsonl"))
            runs[count] = run(fieldpress(f"verify {folder}/{count}.jsonl"))
    yield Result("Verifying 1,000 games, a game", runs[1000].seconds / 1000, "s")
    yield Result("Verifying 1,000 games, peak memory of a process", runs[1000].megabytes, "MB")
    yield Result("Verifying 4,000 games / 1,000, peak memory", runs[4000].megabytes / runs[1000].megabytes, "x", 1.2)


def puzzles() -> Iterator[Result]:
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    book = "puzzles --level mixed --layout compact --edition b --jobs 1 --seed SEED --count"
    yardstick = str(Path(__file__).with_name("z3_only_generator.py"))
    commands = {"96": fieldpress(f"{book} 96"), "384": fieldpress(f"{book} 384"), "z3": [yardstick, "SEED", "48"]}
    commands["c"] = fieldpress(f"{book.replace('--edition b', '--edition c')} 24")
    runs = medians(commands, 3)
    small, large, plain = runs["96"].seconds / 96, runs["384"].seconds / 384, runs["z3"].seconds / 48
    yield Result("Z3-only generator, an ungraded puzzle", plain, "s")
    yield Result("Book of 96, a graded and typeset puzzle", small, "s")
    yield Result("Book of 96 / Z3-only generator, a puzzle", small / plain, "x", 0.25)
    yield Result("Edition C, book of 24 / Z3-only generator, a puzzle", runs["c"].seconds / 24 / plain, "x", 0.25)
    yield Result("Book of 384 / book of 96, a puzzle", large / small, "x", 1.2)
    yield Result("Book of 384, peak memory", runs["384"].megabytes, "MB", 500)


def main() -> None:
    suites, missed = {"kits": kits, "verify": verify, "puzzles": puzzles}, False
    # As pip does on installing; the libraries in the yardstick are compiled too.
    compileall.compile_dir(Path(__file__).parent.parent / "publisher", quiet=1)
    print("| Measure | Result | Limit |\n|---|--:|--:|")
    for name in sys.argv[1:] or suites:
        for result in suites[name]():
            over = result.most is not None and result.value > result.most
            limit = "" if result.most is None else f"{result.most:g} {result.unit}{' MISSED' * over}"
            print(f"| {result.name} | {result.value:.3g} {result.unit} | {limit} |", flush=True)
            missed |= over
    sys.exit(missed)


if __name__ == "__main__":
    main()
