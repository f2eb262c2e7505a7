"""Deals, verifies and typesets at length: python benchmarks/soak.py [GAMES PUZZLES PRINTS WORDS BOOKS]

Prints every failure with the command that repeats it, and exits with 1 if there was one.
"""

import json
import random
import re
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

import msgspec
from click.testing import CliRunner

from publisher.aids.lost_expedition import rules as expedition
from publisher.aids.searching_for_legends import rules as legends
from publisher.cli.main import fieldpress
from publisher.games.lost_species.board.island import Island
from publisher.games.lost_species.board.island_file import island_toml
from publisher.model.puzzle_record import LEVELS, TWISTS
from publisher.puzzles.book_plan import MIXED_LEVELS
from publisher.solo.policy import STRENGTHS
from publisher.translation import LANGUAGES

BOARDS = ("--island narrow", "--island round", "--island random", "--game planet-x", "--game planet-x --sky expert")
LAYOUTS = ("book", "compact", "sheets")
PUZZLE_KINDS = (
    *("a --level mixed", "b --level starter", "b --level mixed", "c --level junior", "c --level starter"),
    *(f"c --level mixed {twist}" for twist in ("", *(f"--twist {twist}" for twist in TWISTS))),
)
GAMES_A_BATCH, PUZZLES_A_BATCH = 100, 10


def attempt(command: str) -> tuple[str, list[str]]:
    """A command's standard output, and what went wrong: a failed exit, a warning about a page, or too many pages."""
    result = CliRunner().invoke(fieldpress, command.split())
    problems = [line for line in result.stderr.splitlines() if line.startswith("Warning")]
    if result.exit_code:
        lines = [line for line in result.output.splitlines() if "FAILED" in line or "Error" in line]
        problems.insert(0, " ".join(lines) or repr(result.exception))
    limits = {"pack.pdf": 16, "question-index.pdf": 16}
    if "--mode gm" in command:
        limits["secret/whole-kit.pdf"] = 15 if "--players 2" in command else 20
    for path, pages in re.findall(r"(\S+\.pdf) +(\d+) page", result.stdout):
        if int(pages) > limits.get(path, int(pages)):
            problems.append(f"{path} has {pages} pages")
    return result.stdout, problems


def soak_games(batch: int) -> list[str]:
    """One batch in seven has solo rivals, which `verify` plans again. Half are of edition C."""
    solo = f" --mode solo --rival {STRENGTHS[batch % 3]}" if batch % 7 == 0 else ""
    deal = f"{BOARDS[batch % len(BOARDS)]} --seed {batch * GAMES_A_BATCH} --edition {'abcc'[batch // 3 % 4]}"
    command = f"export {deal} --count {GAMES_A_BATCH}{solo}"
    with tempfile.TemporaryDirectory() as folder:
        problems = attempt(f"{command} -o {folder}/games.jsonl")[1] + attempt(f"verify {folder}/games.jsonl")[1]
    return [f"fieldpress {command}: {problem}" for problem in problems]


def soak_puzzles(batch: int) -> list[str]:
    kind = PUZZLE_KINDS[batch % len(PUZZLE_KINDS)]
    board = "" if "junior" in kind else BOARDS[batch % len(BOARDS)]
    command = f"puzzles {board} --seed {batch} --count {PUZZLES_A_BATCH} --edition {kind}"
    with tempfile.TemporaryDirectory() as folder:
        problems = attempt(f"{command} --jobs 1 -o {folder}")[1] + attempt(f"verify {folder}/puzzles.jsonl")[1]
    return [f"fieldpress {command}: {problem}" for problem in problems]


def soak_words(seed: int) -> list[str]:
    """Types a puzzle's printed clues back in, and reviews a log of a game's own answers."""
    chance = random.Random(seed)
    deal = f"{BOARDS[seed % len(BOARDS)]} --seed {seed} --edition c"
    twist = chance.choice(["", *(f"--twist {twist}" for twist in TWISTS)])
    with tempfile.TemporaryDirectory() as folder:
        problems = attempt(f"puzzles {deal} --count 1 {twist} --level {chance.choice(MIXED_LEVELS)} -o {folder}/a")[1]
        puzzle = json.loads(Path(folder, "a/puzzles.jsonl").read_bytes())
        Path(folder, "clues.txt").write_text("\n".join(clue["text"] for clue in puzzle["clues"]), "utf-8")
        board = _board_options(puzzle, folder)
        solved, faults = attempt(f"solve {folder}/clues.txt {board} --json")
        problems += faults or ["the clues read back as another puzzle"] * (json.loads(solved)["layouts"] != 1)
        problems += attempt(f"puzzles {folder}/clues.txt {board} --layout {chance.choice(LAYOUTS)} -o {folder}/b")[1]
        problems += attempt(f"verify {folder}/b/puzzles.jsonl")[1]

        game = json.loads(attempt(f"export {deal}")[0])
        Path(folder, "log.txt").write_text("\n".join(_random_log(game, chance)), "utf-8")
        for options in ("--json", "--hint", f"-o {folder}/c"):
            problems += attempt(f"review {game['code']} {folder}/log.txt {options}")[1]
    return [f"plain words, {deal}: {problem}" for problem in problems]


def _board_options(record: dict[str, Any], folder: str) -> str:
    if "species" not in record:
        return f"--game planet-x --sky {'expert' if record['board']['sectors'] == 18 else 'standard'}"
    Path(folder, "island.toml").write_text(island_toml(msgspec.convert(record["board"], Island)), "utf-8")
    return f"--island {folder}/island.toml --species {record['species']['id']}"


def _random_log(game: dict[str, Any], chance: random.Random) -> Iterator[str]:
    yield f"facts south {chance.choice([4, 8, 12])}"
    yield f"research {chance.choice('ABCDEF')}"
    for survey in chance.sample(game["surveys"], chance.randint(1, 14)):
        ask, count = chance.choice(sorted(survey["counts"].items()))
        yield f"{' '.join(map(str, survey['cells']))} {ask.removeprefix('appears-')} = {count}"
    yield "conference 1"


def soak_book(seed: int) -> list[str]:
    """A small book from a random book.toml, which must verify, and come out the same from the file that it writes."""
    chance = random.Random(seed)
    keys: dict[str, object] = {
        "seed": seed,
        "lang": chance.choice(LANGUAGES),
        "paper": chance.choice(["a4", "letter", "a5", "6x9"]),
        "ink": chance.choice(["colour", "saver"]),
        "solutions": chance.choice(["brief", "full", "maps"]),
        "large_print": chance.random() < 0.25,
        "bind": chance.random() < 0.5,
    }
    tables = [keys]
    for level in chance.sample(LEVELS, 3):
        game = "lost-species" if level == "junior" else chance.choice(["lost-species", "planet-x"])
        twist = {"twist": chance.choice(TWISTS)} if level in MIXED_LEVELS and chance.random() < 0.6 else {}
        tables.append({"level": level, "game": game, "message": "OWL", **twist})
    text = "[[chapter]]\n".join("".join(f"{key} = {json.dumps(each[key])}\n" for key in each) for each in tables)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "mine.toml").write_text(text, "utf-8")
        problems = attempt(f"book {folder}/mine.toml --jobs 1 -o {folder}/a")[1]
        problems = problems or attempt(f"verify {folder}/a/puzzles.jsonl")[1]
        problems = problems or attempt(f"book {folder}/a/book.toml --jobs 1 -o {folder}/b")[1]
        if not problems and len({Path(folder, each, "puzzles.pdf").read_bytes() for each in "ab"}) > 1:
            problems = ["its book.toml makes another book"]
    return [f"fieldpress book with {text!r}: {problem}" for problem in problems]


def soak_print(seed: int) -> list[str]:
    for command in _random_commands(random.Random(seed)):
        with tempfile.TemporaryDirectory() as folder:
            problems = attempt(f"{command} -o {folder}")[1]
        # The card games' rules and small pages exclude some combinations; a clean refusal calls for another draw.
        if not (command.startswith(("aids", "puzzles")) and problems and problems[0].startswith("Error:")):
            break
    return [f"fieldpress {command}: {problem}" for problem in problems]


def _random_commands(chance: random.Random) -> Iterator[str]:
    def maybe(*options: str) -> str:
        return chance.choice(["", *options])

    product = chance.choices(["kit", "season", "puzzles", "expedition", "legends"], [8, 6, 4, 1, 1])[0]
    while True:
        deal = f"{chance.choice(BOARDS)} --seed {chance.randrange(10**9)} --edition {chance.choice('abcc')}"
        seats = chance.randint(1, 4)
        by_seat = ",".join(chance.choices(["0", "4", "8", "12"], k=seats))
        players = f"--players {seats} {maybe('--facts 8', f'--facts {by_seat}')}"
        mode = chance.choice(
            [f"gm {players}", f"no-gm {players}", f"solo {maybe('--facts 4')} --rival {chance.choice(STRENGTHS)}"]
        )
        play = f"--mode {mode} --lang {chance.choice(LANGUAGES)}"
        sticker = f"--sticker {chance.uniform(11, 26):.1f}" if mode.startswith("gm") else ""
        tables = maybe("", f"--tables {chance.randint(2, 5)}") if seats > 1 and not mode.startswith("solo") else ""
        size = f"{chance.randint(127, 297)}x{chance.randint(203, 420)}mm"
        paper = chance.choice(["a4", "letter", *(["a5", "6x9", size] if product == "puzzles" else [])])
        command = {
            "kit": f"kit {deal} {play} {sticker} {maybe('--components')} {maybe('--flip long')}",
            "season": f"season {deal} {play} --count {chance.randint(1, 7)} {tables} {maybe('--components')}",
            "puzzles": f"puzzles {deal} --count {chance.randint(1, 9)} --level {chance.choice([*LEVELS, 'mixed'])} "
            f"--layout {chance.choice(LAYOUTS)} {maybe('--large-print')} {maybe('--images png', '--images svg')} "
            f"{maybe('--bind --title <Isles>&Skies --author Anon', '--bind --stock cream')} --jobs 1 "
            f"{maybe('', '', *(f'--twist {twist}' for twist in TWISTS))} --lang {chance.choice(LANGUAGES)}",
            "expedition": f"aids lost-expedition {' '.join(maybe(f'-e {name}') for name in expedition.EXPANSIONS)} "
            f"{maybe(*(f'--mode {mode}' for mode in expedition.MODES))} {maybe('--endurance')} "
            f"{maybe(*(f'--difficulty {level}' for level in expedition.DIFFICULTIES))} --players "
            f"{chance.randint(1, 5)}",
            "legends": f"aids searching-for-legends {maybe(*(f'--mode {mode}' for mode in legends.MODES))} "
            f"{maybe('--first-game')} --players {chance.randint(1, 6)}",
        }[product]
        yield f"{command} --paper {paper} {maybe('--ink saver')}"


def main() -> None:
    games, puzzles, prints, words, books = map(int, sys.argv[1:] or (10_000, 500, 300, 50, 12))
    stages: list[tuple[str, Callable[[int], list[str]], int, int]] = [
        ("option combinations typeset", soak_print, prints, 1),
        ("clue lists and logs read", soak_words, words, 1),
        ("books made, verified and remade", soak_book, books, 1),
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
