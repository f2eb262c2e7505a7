"""`fieldpress puzzles`: a book of graded puzzles."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import click

from publisher.cli.options import DealRequest, PrintRequest, deal_options, one_of, print_options
from publisher.cli.output import publish
from publisher.cli.sources import is_file, recall, refuse_deal_options, restore
from publisher.cli.workers import run_all
from publisher.errors import FieldpressError, ProofError
from publisher.files import naming
from publisher.games.catalogue import art_for, game_named
from publisher.model.codes import LEVELS
from publisher.model.puzzle_record import PuzzleRecord
from publisher.model.record_files import read_records
from publisher.pages.book.binding import Book, bind
from publisher.pages.book.blocks import Entry
from publisher.puzzles.book_plan import (
    MIXED,
    MOST_PUZZLES,
    Order,
    book_name,
    briefly,
    example_for,
    fill,
    gathered,
    plan,
)
from publisher.puzzles.make import make_puzzle
from publisher.text.solutions.explanation import worded_puzzle
from publisher.verification.puzzles import check_puzzle

DEFAULT_COUNT = 12

EXAMPLES = {"lost-species": ({"island": "round"}, 46), "planet-x": ({"sky": "standard"}, 85)}
"""The worked examples' options and seeds, picked with scripts/pick_examples.py for their short solutions."""


@click.command(short_help="Print a book of graded puzzles.")
@click.argument("sources", nargs=-1, metavar="[CODE... | puzzles.jsonl]")
@click.option(
    "--count", type=click.IntRange(1, MOST_PUZZLES), metavar="N", help=f"How many puzzles.  [default: {DEFAULT_COUNT}]"
)
@click.option(
    "--level", type=one_of(*LEVELS, MIXED), help=f"mixed has all three, easiest first.  [default: {LEVELS[0]}]"
)
@deal_options
@print_options
@click.option("--jobs", type=click.IntRange(1), metavar="N", help="The most cores to use.  [default: all]")
def puzzles(
    sources: Sequence[str],
    count: int | None,
    level: str | None,
    deal: DealRequest,
    output: PrintRequest,
    jobs: int | None,
) -> None:
    """Print a book of graded puzzles, with hints and worked solutions.

    Islands and species vary through the book unless --island or --species fixes them. Give codes to reprint those
    puzzles, or a puzzles.jsonl to prove and reprint its book.

    \b
    Examples:
      fieldpress puzzles --count 24 --level mixed
      fieldpress puzzles --game planet-x --sky expert --level genius
      fieldpress puzzles --island round --species zugs-monitor --ink saver
    """
    if not sources:
        seed = deal.first_seed()
        records = _new(deal, seed, count or DEFAULT_COUNT, level or LEVELS[0], jobs)
    elif count or level:
        raise FieldpressError(f"--{'count' if count else 'level'} cannot be used with codes or a record.")
    elif not any(map(is_file, sources)):
        _check_count(len(sources))
        records = gathered(run_all(partial(_recalled, deal), sources, jobs, "Making puzzles"))
    elif len(sources) == 1:
        refuse_deal_options(deal)
        records = _read(Path(sources[0]), jobs)
    else:
        raise FieldpressError("Give either codes or one puzzles.jsonl.")
    game = game_named(records[0].game)
    records = [worded_puzzle(restore(record), record) for record in records]
    example = example_for(Order(game, *EXAMPLES.get(game.id, ({}, 0)), LEVELS[0]), records)
    book = bind([_entry(record) for record in records], _entry(worded_puzzle(restore(example), example)))
    lines = b"".join(record.line() for record in records)
    publish([book.document], output, book_name(records), {"puzzles.jsonl": lines}, ["preview/puzzles-*.png"])
    _advise(book, len(records))


def _new(deal: DealRequest, seed: int, count: int, level: str, jobs: int | None) -> list[PuzzleRecord]:
    orders = plan(deal.game(), deal.choices, seed, count, level)
    return fill(orders, lambda batch: run_all(Order.make, batch, jobs, "Making puzzles"))


def _recalled(deal: DealRequest, typed: str) -> PuzzleRecord:
    code, setting = recall(typed, deal)
    if not code.level:
        raise FieldpressError(f"{code} is the code of a game, not a puzzle. Print it with `fieldpress kit {code}`.")
    with briefly(setting):
        return make_puzzle(setting, code)


def _read(path: Path, jobs: int | None) -> list[PuzzleRecord]:
    records = read_records(path)
    found = [record for record in records if isinstance(record, PuzzleRecord)]
    with naming(path):
        if len(found) < len(records):
            raise FieldpressError("it holds a game, not puzzles. Print a game with `fieldpress kit`.")
        _check_count(len(found))
        run_all(_prove, found, jobs, "Proving puzzles")
        return gathered(found)


def _prove(record: PuzzleRecord) -> None:
    with naming(f"puzzle {record.code[:40]!r}"), briefly(setting := restore(record)):
        for check in check_puzzle(setting, record):
            if not check.holds:
                raise ProofError(f"it has been altered or damaged, and fails this check. {check.claim}.")


def _check_count(count: int) -> None:
    if count > MOST_PUZZLES:
        raise FieldpressError(f"A book holds at most {MOST_PUZZLES} puzzles, not {count}.")


def _entry(record: PuzzleRecord) -> Entry:
    """Pages are made from the record alone, so that a reprint has the same bytes."""
    return Entry(record, art_for(game_named(record.game).restore(record.board, record.species)))


def _advise(book: Book, count: int) -> None:
    first, last = book.first_puzzle, book.first_puzzle + count - 1
    alone = (
        f"the puzzle alone, print page {first}"
        if count == 1
        else f"the {count} puzzles alone, print pages {first}-{last}"
    )
    click.echo("Print puzzles.pdf at 100%, on one side or both (flip on the long edge).")
    click.echo(f"For {alone}. Hints start on page {book.first_hint}, and solutions on page {book.first_solution}.")
    click.echo("puzzles.jsonl holds the answers too; give it to `fieldpress puzzles` to print this book again.")
