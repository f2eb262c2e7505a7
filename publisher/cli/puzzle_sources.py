"""The puzzles that `fieldpress puzzles` is asked for: new ones, or those of some codes or of a file."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from publisher.cli.options import DealRequest
from publisher.cli.sources import is_file, recall, refuse_deal_options, restore
from publisher.cli.workers import run_all
from publisher.editions.catalogue import EDITIONS
from publisher.editions.puzzles import gathered
from publisher.errors import FieldpressError, ProofError
from publisher.files import naming
from publisher.model.puzzle_record import STARTER, PuzzleRecord
from publisher.model.record_files import looks_like_records, read_records
from publisher.puzzles.book_plan import MOST_PUZZLES, briefly, fill, plan
from publisher.text.solutions.explanation import Explanation, explain, explain_code, explain_order
from publisher.verification.puzzles import check_puzzle


def new_puzzles(deal: DealRequest, count: int, level: str, jobs: int | None) -> list[Explanation]:
    game, seed = deal.game(), deal.first_seed()
    # Workers' warnings are dropped, so the user's own files are read here first.
    game.choose(deal.choices, seed)
    recipe = EDITIONS[deal.settle_edition("b" if level == STARTER else "a")].puzzles()
    orders = plan(recipe, game, deal.choices, seed, count, level)
    return fill(recipe, [orders], lambda batch: run_all(explain_order, batch, jobs, "Making puzzles"))[0]


def named_puzzles(sources: Sequence[str], deal: DealRequest, jobs: int | None) -> list[Explanation]:
    if not any(map(is_file, sources)):
        if len(sources) > MOST_PUZZLES:
            raise FieldpressError(f"A book holds at most {MOST_PUZZLES} puzzles, not {len(sources)}.")
        return gathered(run_all(partial(_recalled, deal), sources, jobs, "Making puzzles"))
    if len(sources) > 1:
        raise FieldpressError("Give either codes or one file.")
    path = Path(sources[0])
    if not looks_like_records(path):
        from publisher.cli.own_puzzle import own_puzzle  # The grammar is slow to load, and most runs do without it.

        record = own_puzzle(path, deal)
        return [explain(restore(record), record)]
    refuse_deal_options(deal)
    return _stored(path, jobs)


def _recalled(deal: DealRequest, typed: str) -> Explanation:
    code, setting = recall(typed, deal)
    if not code.level:
        raise FieldpressError(f"{code} is the code of a game, not a puzzle. Print it with `fieldpress kit {code}`.")
    return explain_code(setting, code)


def _stored(path: Path, jobs: int | None) -> list[Explanation]:
    records = read_records(path, MOST_PUZZLES)
    found = [record for record in records if isinstance(record, PuzzleRecord)]
    with naming(path):
        if len(found) < len(records):
            raise FieldpressError("it holds a game, not puzzles. Print a game with `fieldpress kit`.")
        return gathered(run_all(_proved, list(enumerate(found, 1)), jobs, "Proving puzzles"))


def _proved(entry: tuple[int, PuzzleRecord]) -> Explanation:
    number, record = entry
    with naming(f"puzzle {record.code[:40] or number!r}"), briefly(setting := restore(record)):
        for check in check_puzzle(setting, record):
            if not check.holds:
                raise ProofError(f"it has been altered or damaged, and fails this check. {check}.")
        return explain(setting, record)
