"""`fieldpress export`."""

from collections.abc import Iterator
from pathlib import Path

import click

from publisher.cli import sources
from publisher.cli.modes import PlayRequest, play_options
from publisher.cli.options import DealRequest, deal_options, file_options
from publisher.cli.output import emit
from publisher.dealing.setting import Setting
from publisher.editions.catalogue import deal_game
from publisher.errors import FieldpressError
from publisher.model.codes import LARGEST_SEED, Code
from publisher.model.records import Record
from publisher.text.game_records import worded_game
from publisher.text.solutions.explanation import explain_code

_MOST_GAMES = 100_000


@click.command(short_help="Write game records, solutions included, as JSON.")
@click.argument("code", required=False)
@deal_options
@play_options
@click.option(
    "--count", type=click.IntRange(1, _MOST_GAMES), default=1, metavar="N", help="Deal N games, from seeds in a row."
)
@file_options("games.jsonl")
def export(code: str | None, deal: DealRequest, play: PlayRequest, count: int, file: Path | None, force: bool) -> None:
    """Write each game as one line of JSON, solution included, to a file or standard output.

    \b
    Examples:
      fieldpress export --seed 1 --count 100 -o games.jsonl
      fieldpress export A5KH-2T8X-3ERW --mode solo
    """
    if code is not None and count > 1:
        raise FieldpressError("--count cannot be used with a code, which names one game. Use --seed.")
    games = _fresh(deal, count) if code is None else [sources.recall(code, deal)]
    emit((_record(dealt, setting, play).line() for dealt, setting in games), file, force)


def _fresh(deal: DealRequest, count: int) -> Iterator[tuple[Code, Setting]]:
    first, edition = deal.first_seed(), deal.settle_edition()
    return (deal.choose(seed % (LARGEST_SEED + 1), edition) for seed in range(first, first + count))


def _record(code: Code, setting: Setting, play: PlayRequest) -> Record:
    if not code.level:
        return worded_game(play.settle(setting, deal_game(setting, code))[2], setting.world)
    if play != PlayRequest(None, None, None):
        raise FieldpressError(f"{code} is a puzzle's code, so --mode, --rival and --track do not apply.")
    return explain_code(setting, code).record
