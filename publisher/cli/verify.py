"""`fieldpress verify`."""

from collections.abc import Generator, Iterable, Sequence
from contextlib import closing
from itertools import chain, islice
from pathlib import Path

import click

from publisher.cli import sources
from publisher.cli.options import DealRequest
from publisher.cli.workers import stream_all
from publisher.dealing.setting import Setting
from publisher.editions.catalogue import deal_game
from publisher.editions.puzzles import make_puzzle
from publisher.errors import FieldpressError, ProofError
from publisher.model.puzzle_record import PuzzleRecord
from publisher.model.record_files import RecordText, record_texts
from publisher.model.records import GameRecord
from publisher.verification.check import Check
from publisher.verification.games import check_game
from publisher.verification.puzzles import check_puzzle

Verdict = tuple[str, Sequence[Check]]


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
        verdicts = stream_all(_stored_verdict, record_texts(Path(source)), None)
    else:
        verdicts = _fresh_verdict(source, deal)
    total = failed = 0
    with closing(verdicts):
        first = list(islice(verdicts, 2))
        for name, checks in chain(first, verdicts):
            total, failed = total + 1, failed + (not _report(name, checks, in_full=len(first) == 1))
    if failed:
        raise FieldpressError(f"{failed} of {total} failed verification.")
    click.echo("Every guarantee holds." if total == 1 else f"Every guarantee holds, in all {total} records.")


def _fresh_verdict(typed: str, deal: DealRequest) -> Generator[Verdict, None, None]:
    code, setting = sources.recall(typed, deal)
    yield str(code), list(_checks(setting, make_puzzle(setting, code) if code.level else deal_game(setting, code)))


def _checks(setting: Setting, record: GameRecord | PuzzleRecord) -> Iterable[Check]:
    return check_game(setting, record) if isinstance(record, GameRecord) else check_puzzle(setting, record)


def _stored_verdict(text: RecordText) -> Verdict:
    name = text.source.removesuffix(",")
    try:
        record = text.decode()
        name = "".join(filter(str.isprintable, (record.code or "")[:40])) or "A puzzle with no code"
        return name, list(_checks(sources.restore(record), record))
    except ProofError:  # Z3 gave no answer, which says nothing about the record.
        raise
    except FieldpressError as error:  # One record that makes no sense must not hide the verdicts on the others.
        return name, [Check("Readable", str(error), False)]


def _report(name: str, checks: Sequence[Check], in_full: bool) -> bool:
    passed = all(check.holds for check in checks)
    click.echo(f"{name}: {'ok' if passed else 'FAILED'}")
    for check in checks:
        if in_full or not check.holds:
            click.echo(f"  {'ok    ' if check.holds else 'FAILED'}  {check}")
    return passed
