"""Deals, verifies and typesets at length: python benchmarks/soak.py [GAMES PUZZLES PRINTS]

Prints every failure with the command that repeats it, and exits with 1 if there was one.
"""

import random
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from unittest import mock

from click.testing import CliRunner

from publisher.aids.lost_expedition import rules as expedition
from publisher.aids.searching_for_legends import rules as legends
from publisher.cli import output
from publisher.cli.main import fieldpress
from publisher.pages.kit.documents import WHOLE_KIT
from publisher.paper.proofing import faults
from publisher.solo.planner import STRENGTHS

BOARDS = ("--island narrow", "--island round", "--island random", "--game planet-x", "--game planet-x --sky expert")
GAMES_A_BATCH, PUZZLES_A_BATCH = 100, 20


def attempt(command: str) -> tuple[str, list[str]]:
    """A command's standard output, and what went wrong: a failed exit, or a fault on any page that it typeset."""
    with mock.patch.object(output, "render", wraps=output.render) as render:  # type: ignore[attr-defined]
        result = CliRunner().invoke(fieldpress, command.split())
    problems = []
    if result.exit_code:
        lines = [line for line in result.output.splitlines() if "FAILED" in line or "Error" in line]
        problems.append(" ".join(lines) or repr(result.exception))
    for call in render.call_args_list:
        document = call.args[0]
        for number, page in enumerate(document.pages, 1):
            problems += [f"{document.path}, page {number}: {fault}" for fault in faults(page.drawing)]
        if document.path == WHOLE_KIT and "--mode gm" in command and len(document.pages) > 20:
            problems.append(f"the whole kit has {len(document.pages)} pages")
    return result.stdout, problems


def soak_games(batch: int) -> list[str]:
    """One batch in seven has solo rivals, which `verify` plans again."""
    solo = f" --mode solo --rival {STRENGTHS[batch % 3]}" if batch % 7 == 0 else ""
    command = f"export {BOARDS[batch % len(BOARDS)]} --seed {batch * GAMES_A_BATCH} --count {GAMES_A_BATCH}{solo}"
    records, problems = attempt(command)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "games.jsonl").write_text(records, "utf-8")
        problems += attempt(f"verify {folder}/games.jsonl")[1]
    return [f"fieldpress {command}: {problem}" for problem in problems]


def soak_puzzles(batch: int) -> list[str]:
    command = f"puzzles {BOARDS[batch % len(BOARDS)]} --seed {batch} --count {PUZZLES_A_BATCH} --level mixed --jobs 1"
    with tempfile.TemporaryDirectory() as folder:
        problems = attempt(f"{command} -o {folder}")[1] + attempt(f"verify {folder}/puzzles.jsonl")[1]
    return [f"fieldpress {command}: {problem}" for problem in problems]


def soak_print(seed: int) -> list[str]:
    for command in _random_commands(random.Random(seed)):
        with tempfile.TemporaryDirectory() as folder:
            problems = attempt(f"{command} -o {folder}")[1]
        # The card games' rules exclude some combinations; a clean refusal calls for another draw.
        if not (command.startswith("aids") and problems and problems[0].startswith("Error:")):
            break
    return [f"fieldpress {command}: {problem}" for problem in problems]


def _random_commands(chance: random.Random) -> Iterator[str]:
    def maybe(*options: str) -> str:
        return chance.choice(["", *options])

    product = chance.choices(["kit", "puzzles", "expedition", "legends"], [14, 2, 2, 2])[0]
    while True:
        deal = f"{chance.choice(BOARDS)} --seed {chance.randrange(10**9)}"
        modes = [f"gm --sticker {chance.uniform(11, 26):.1f}", "no-gm", f"solo --rival {chance.choice(STRENGTHS)}"]
        command = {
            "kit": f"kit {deal} --mode {chance.choice(modes)} {maybe('--components')} {maybe('--flip long')}",
            "puzzles": f"puzzles {deal} --count {chance.randint(1, 9)} --level {chance.choice(['mixed', 'genius'])} "
            "--jobs 1",
            "expedition": f"aids lost-expedition {' '.join(maybe(f'-e {name}') for name in expedition.EXPANSIONS)} "
            f"{maybe(*(f'--mode {mode}' for mode in expedition.MODES))} {maybe('--endurance')} "
            f"{maybe(*(f'--difficulty {level}' for level in expedition.DIFFICULTIES))} --players "
            f"{chance.randint(1, 5)}",
            "legends": f"aids searching-for-legends {maybe(*(f'--mode {mode}' for mode in legends.MODES))} "
            f"{maybe('--first-game')} --players {chance.randint(1, 6)}",
        }[product]
        yield f"{command} {maybe('--paper letter')} {maybe('--ink saver')}"


def main() -> None:
    games, puzzles, prints = map(int, sys.argv[1:] or (10_000, 500, 200))
    stages: list[tuple[str, Callable[[int], list[str]], int, int]] = [
        ("option combinations typeset", soak_print, prints, 1),
        ("puzzles made, typeset and verified", soak_puzzles, puzzles, PUZZLES_A_BATCH),
        ("games dealt and verified", soak_games, games, GAMES_A_BATCH),
    ]
    failed = False
    for name, work, total, each in stages:
        start, batches = time.perf_counter(), -(-total // each)
        with ProcessPoolExecutor() as pool:
            problems = [problem for found in pool.map(work, range(batches)) for problem in found]
        print(
            *problems,
            f"{batches * each:,} {name}: {len(problems)} problems, {time.perf_counter() - start:.0f} s",
            sep="\n",
            flush=True,
        )
        failed |= bool(problems)
    sys.exit(failed)


if __name__ == "__main__":
    main()
