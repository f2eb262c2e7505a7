"""`fieldpress verify`."""

from collections.abc import Iterable
from pathlib import Path

import click

from publisher.cli import sources
from publisher.cli.options import DealRequest
from publisher.dealing.deal import deal_game
from publisher.dealing.setting import Setting
from publisher.errors import FieldpressError
from publisher.model.puzzle_record import PuzzleRecord
from publisher.model.record_files import read_records
from publisher.model.records import GameRecord
from publisher.puzzles.make import make_puzzle
from publisher.verification.games import Check, check_game
from publisher.verification.puzzles import check_puzzle


@click.command(short_help="Prove a game's or a puzzle's guarantees again.")
@click.argument("source", metavar="CODE | FILE", type=click.Path())
@click.option("--island", type=click.Path(), metavar="FILE", help="The island file that the code was made from.")
@click.option("--species", type=click.Path(), metavar="FILE", help="The species file that the code was made from.")
def verify(source: str, island: str | None, species: str | None) -> None:
    """Prove every guarantee again, without giving anything away. Exits with 1 if one fails.

    \b
    Examples:
      fieldpress verify A5KH-2T8X-3ERW
      fieldpress verify output/A5KH-2T8X-3ERW/secret/game.json
      fieldpress verify puzzles.jsonl
    """
    deal = DealRequest(None, None, {name: file for name, file in (("island", island), ("species", species)) if file})
    if sources.is_file(source):
        sources.refuse_deal_options(deal)
        records = read_records(Path(source))
        results = [_report(record.code, _stored_checks(record), len(records) == 1) for record in records]
    else:
        code, setting = sources.recall(source, deal)
        fresh = make_puzzle(setting, code) if code.level else deal_game(setting, code)
        results = [_report(str(code), _checks(setting, fresh), True)]
    if not all(results):
        raise FieldpressError(f"{results.count(False)} of {len(results)} failed verification.")
    click.echo(
        "Every guarantee holds." if len(results) == 1 else f"Every guarantee holds, in all {len(results)} records."
    )


def _checks(setting: Setting, record: GameRecord | PuzzleRecord) -> Iterable[Check]:
    return check_game(setting, record) if isinstance(record, GameRecord) else check_puzzle(setting, record)


def _stored_checks(record: GameRecord | PuzzleRecord) -> list[Check]:
    """One unreadable record must not hide the verdicts on the others."""
    try:
        return list(_checks(sources.restore(record), record))
    except FieldpressError as error:
        return [Check(str(error), False)]


def _report(code: str, checks: Iterable[Check], in_full: bool) -> bool:
    results = list(checks)
    passed = all(check.holds for check in results)
    click.echo(f"{code}: {'ok' if passed else 'FAILED'}")
    for check in results:
        if in_full or not check.holds:
            click.echo(f"  {'ok    ' if check.holds else 'FAILED'}  {check.claim}")
    return passed
