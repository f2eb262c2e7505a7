"""The puzzles that a book is asked for: new ones, or those of some codes or of a file."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from publisher.cli.options import DealRequest
from publisher.cli.sources import is_file, recall, refuse_deal_options, restore
from publisher.cli.workers import Result, Task, run_all
from publisher.editions.puzzles import gathered
from publisher.errors import FieldpressError, ProofError
from publisher.files import naming
from publisher.model.puzzle_record import PuzzleRecord, Twist
from publisher.model.record_files import looks_like_records, read_records
from publisher.puzzles.book_plan import MOST_PUZZLES, Order, briefly, plan
from publisher.puzzles.recipe import PuzzleRecipe
from publisher.text.solutions.explanation import Explanation, explain, explain_code, explain_order
from publisher.translation import ENGLISH, printing_in
from publisher.verification.puzzles import check_puzzle

_MOST_AVOIDED = 10_000
"""In one file."""


@dataclass(frozen=True)
class Workshop:
    """Makes and explains puzzles in one language, on at most so many cores."""

    language: str = ENGLISH
    jobs: int | None = None

    def run(self, work: Callable[[Task], Result], tasks: Sequence[Task], doing: str) -> list[Result]:
        return run_all(partial(_in_language, self.language, work), tasks, self.jobs, doing)

    def make(self, orders: Sequence[Order]) -> list[Explanation]:
        return self.run(explain_order, orders, "Making puzzles")

    def named(self, sources: Sequence[str], deal: DealRequest) -> list[Explanation]:
        """From codes, or one file. Easiest first."""
        if not any(map(is_file, sources)):
            if len(sources) > MOST_PUZZLES:
                raise FieldpressError(f"A book holds at most {MOST_PUZZLES} puzzles, not {len(sources)}.")
            return gathered(self.run(partial(_recalled, deal), sources, "Making puzzles"))
        if len(sources) > 1:
            raise FieldpressError("Give either codes or one file.")
        if looks_like_records(path := Path(sources[0])):
            refuse_deal_options(deal)
        puzzles = self.read(path, deal)
        with naming(path):
            return gathered(puzzles)

    def read(self, path: Path, deal: DealRequest) -> list[Explanation]:
        """Stored records, proved again; or somebody's own clues, on the board that `deal` names."""
        if not looks_like_records(path):
            from publisher.cli.own_puzzle import own_puzzle  # The grammar is slow to load, and most runs do without it.

            record = own_puzzle(path, deal)
            with printing_in(self.language):
                return [explain(restore(record), record)]
        records = stored_puzzles(path, MOST_PUZZLES)
        with naming(path):
            return self.run(_proved, list(enumerate(records, 1)), "Proving puzzles")


def orders_for(
    recipe: PuzzleRecipe, deal: DealRequest, seed: int, count: int, level: str, twist: Twist | None
) -> list[Order]:
    orders = plan(recipe, deal.game(), deal.choices, seed, count, level, twist)
    # Workers' warnings are dropped, so the user's own files are read here first.
    orders[0].choose()
    return orders


def stored_puzzles(path: Path, most: int) -> list[PuzzleRecord]:
    records = read_records(path, most)
    found = [record for record in records if isinstance(record, PuzzleRecord)]
    if len(found) < len(records):
        raise FieldpressError(f"{path}: it holds a game, not puzzles. Print a game with `fieldpress kit`.")
    return found


def avoided(paths: Iterable[Path]) -> list[PuzzleRecord]:
    """Earlier volumes' puzzles. A folder stands for the puzzles.jsonl in it."""
    files = (path / "puzzles.jsonl" if path.is_dir() else path for path in paths)
    return [record for path in files for record in stored_puzzles(path, _MOST_AVOIDED)]


def _in_language(language: str, work: Callable[[Task], Result], task: Task) -> Result:
    with printing_in(language):
        return work(task)


def _recalled(deal: DealRequest, typed: str) -> Explanation:
    code, setting = recall(typed, deal)
    if not code.level:
        raise FieldpressError(f"{code} is the code of a game, not a puzzle. Print it with `fieldpress kit {code}`.")
    return explain_code(setting, code)


def _proved(entry: tuple[int, PuzzleRecord]) -> Explanation:
    number, record = entry
    with naming(f"puzzle {record.code[:40] or number!r}"), briefly(setting := restore(record)):
        with printing_in(ENGLISH):
            for check in check_puzzle(setting, record):
                if not check.holds:
                    raise ProofError(f"it has been altered or damaged, and fails this check. {check}.")
        return explain(setting, record)
