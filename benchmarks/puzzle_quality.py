"""Measures how puzzles read: `python benchmarks/puzzle_quality.py [COUNT [EDITION [ROWS]]]`.

It makes a book of COUNT puzzles for each board, level and twist whose name holds the text ROWS. It exits with 1 if the
newest edition misses a guarantee or a limit. An older edition is measured in the same way, for comparison.
"""

import statistics
import sys
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, starmap

import msgspec

from publisher.dealing.setting import Setting
from publisher.editions.catalogue import EDITIONS, NEWEST
from publisher.editions.puzzles import make_worked_puzzle
from publisher.games.catalogue import GAMES
from publisher.model.puzzle_record import JUNIOR, LEVELS, TWISTS, Level, PuzzleRecord, Twist
from publisher.puzzles.book_plan import Order, are_alike, fill, plan
from publisher.puzzles.grades import BANDS
from publisher.puzzles.promises import lists_cells, relates_contents
from publisher.puzzles.reasoned_solution import reason_out
from publisher.puzzles.recipe import PuzzleRecipe
from publisher.puzzles.worked_solution import WorkedSolution
from publisher.text.solutions.explanation import explain
from publisher.text.solutions.steps import MOST_WORDS
from publisher.verification.puzzles import check_ideas

ISLANDS = "Islands"
BOARDS = {
    ISLANDS: ("lost-species", {}),
    "Standard sky": ("planet-x", {"sky": "standard"}),
    "Expert sky": ("planet-x", {"sky": "expert"}),
}
MEDIAN_WORDS = {"junior": 150, "starter": 200, "beginner": 300, "experienced": 450, "genius": 600}
"""The limits for an island with no twist."""


@dataclass(frozen=True)
class Made:
    setting: Setting
    record: PuzzleRecord
    worked: WorkedSolution


def made(order: Order) -> Made:
    setting, code = order.choose()
    return Made(setting, *make_worked_puzzle(setting, code))


def share(truths: Iterable[bool]) -> float:
    return statistics.mean(truths)


def commonest(items: Sequence[str]) -> str:
    return " ".join(f"{item} {count / len(items):.0%}" for item, count in Counter(items).most_common(1))


def figures(book: Sequence[Made], level: Level, most_words: int | None) -> Iterator[tuple[str, object, bool]]:
    """Each column's heading, its figure, and whether that keeps to the newest edition's promise."""
    records = [each.record for each in book]
    clues = [clue for record in records for clue in record.clues]
    yield "Clues", f"{len(clues) / len(book):.1f}", True
    yield "List cells", f"{(listed := share(map(lists_cells, clues))):.0%}", listed <= 1 / 3
    yield "Relate", f"{(related := share(map(relates_contents, clues))):.0%}", related >= 1 / 3
    checks = [check for each in book for check in check_ideas(each.setting, each.record)]
    for name in ("No givens", "Species matters", "Twist matters"):
        verdicts = [check.holds for check in checks if check.name == name]
        yield name, f"{share(verdicts):.0%}" if verdicts else "", all(verdicts)
    solved = [reason_out(each.setting.world, each.record) or each.worked for each in book]
    efforts = [worked.effort for worked in solved]
    yield "Effort", f"{min(efforts)} to {max(efforts)}", all(effort in BANDS[level] for effort in efforts)
    is_hard, what_ifs = level in LEVELS[3:], statistics.mean(worked.what_ifs for worked in solved)
    yield "What-ifs", f"{what_ifs:.1f}", is_hard or not what_ifs
    ideas = [[worked.idea(step) for step in worked.steps if step.effort] for worked in solved]
    names = [[idea.name.lower().replace("_", " ") for idea in own if idea.is_named] for own in ideas]
    has_keys = level in LEVELS[2:]
    yield "With a named idea", f"{share(map(bool, names)):.0%}" if has_keys else "", all(names) or not has_keys
    yield "Commonest idea", commonest([name for own in names for name in own]), True
    late = [not each.sheet.is_found(each.climax.before, each.sheet.world.hidden) for each in solved]
    yield "Climax", f"{share(late):.0%}" if has_keys else "", all(late) or not has_keys
    words = [[len(step.text.split()) for step in explain(each.setting, each.record).steps] for each in book]
    median, longest = statistics.median(map(sum, words)), max(map(max, words))
    yield "Median words", f"{median:.0f}", most_words is None or median <= most_words
    yield "Longest step", longest, longest <= MOST_WORDS
    maps = len({msgspec.json.encode({**record.board, "name": ""}) for record in records})
    yield "Maps", maps, maps == len(book) or not GAMES[records[0].game].fresh_boards
    yield "Commonest first find", commonest([record.opening for record in records]), True
    alike = sum(starmap(are_alike, pairwise(records)))
    yield "Alike neighbours", alike, not alike


def kinds(recipe: PuzzleRecipe) -> Iterator[tuple[str, Level, Twist | None]]:
    for board in BOARDS:
        for twist in (None, *TWISTS):
            for level in recipe.levels:
                if recipe.takes(level, twist) and (level != JUNIOR or board == ISLANDS):
                    yield board, level, twist


def main(count: str = "20", edition: str = NEWEST.letter, only: str = "") -> None:
    recipe, missed, is_first = EDITIONS[edition].puzzles(), False, True
    for board, level, twist in kinds(recipe):
        if only not in (name := f"{board}, {twist or 'plain'}, {level}"):
            continue
        game, choices = BOARDS[board]
        started = time.process_time()
        orders = plan(recipe, GAMES[game], choices, 1, int(count), level, twist)
        [book] = fill(recipe, [orders], lambda batch: map(made, batch))
        each_ms = 1000 * (time.process_time() - started) / len(book)
        row = [*figures(book, level, MEDIAN_WORDS[level] if board == ISLANDS and not twist else None)]
        row = [("Puzzles", name, True), *row, ("CPU ms", f"{each_ms:.0f}", True)]
        if is_first:
            print(f"| {' | '.join(heading for heading, _, _ in row)} |\n{'|---' * len(row)}|")
        faults = [heading for heading, _, is_good in row if not is_good and edition == NEWEST.letter]
        verdict = f" MISSED: {', '.join(faults)}" if faults else ""
        print(f"| {' | '.join(str(figure) for _, figure, _ in row)} |{verdict}", flush=True)
        missed, is_first = missed or bool(faults), False
    sys.exit(missed)


if __name__ == "__main__":
    main(*sys.argv[1:])
