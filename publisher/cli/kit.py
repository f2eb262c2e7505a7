"""`fieldpress kit`."""

import math
from pathlib import Path

import click
from msgspec.structs import replace

from publisher.cli import sources
from publisher.cli.modes import PlayRequest, play_options
from publisher.cli.options import DealRequest, PrintRequest, deal_options, one_of, print_options
from publisher.cli.output import publish
from publisher.dealing.deal import deal_game
from publisher.dealing.setting import Setting
from publisher.errors import FieldpressError
from publisher.games.catalogue import art_for, components_for
from publisher.model.codes import Code
from publisher.model.record_files import read_records
from publisher.model.records import GameRecord
from publisher.pages.dealt_game import STICKER, Kit
from publisher.pages.kit.documents import WHOLE_KIT, kit_documents
from publisher.pages.kit.envelopes import LARGEST_STICKER, SMALLEST_STICKER
from publisher.text.game_records import worded_game
from publisher.verification.games import check_game

_OPTIONAL_FILES = ("island-map", "components", "question-index", "solo-rules", "secret/answer-book", "secret/rival")
_STANDARD_FILES = (
    *("start-here", "note-sheets", "secret/clue-booklets", "secret/clue-cards", "secret/envelopes"),
    *("secret/gm-booklet", "secret/gm-booklet-folded", "secret/whole-kit"),
)


@click.command(short_help="Deal a game and print its kit.")
@click.argument("source", required=False, metavar="[CODE | game.json]", type=click.Path())
@deal_options
@play_options
@click.option("--components", is_flag=True, help="Also print a board, tokens, cards and rules: no box needed.")
@click.option(
    "--sticker",
    type=click.FloatRange(SMALLEST_STICKER, LARGEST_STICKER),
    metavar="MM",
    help=f"Diameter of your scratch-off stickers.  [default: {STICKER}]",
)
@click.option(
    "--flip",
    type=one_of("short", "long"),
    default="short",
    show_default=True,
    help="The edge on which your printer flips the folded GM booklet.",
)
@print_options
def kit(
    source: str | None,
    deal: DealRequest,
    play: PlayRequest,
    components: bool,
    sticker: float | None,
    flip: str,
    output: PrintRequest,
) -> None:
    """Deal a game, prove it, and print all that the table needs. Nothing outside secret/ gives the answer away.

    \b
    Examples:
      fieldpress kit
      fieldpress kit --island round --paper letter --ink saver
      fieldpress kit --game planet-x --sky expert --mode no-gm
      fieldpress kit --island random --mode solo --components
      fieldpress kit A5KH-2T8X-3ERW
    """
    if sticker is not None and math.isnan(sticker):
        raise FieldpressError("--sticker must be a number of millimetres.")
    setting, record = _game(source, deal)
    mode, track, record = play.settle(setting, record, components)
    if sticker and mode != "gm":
        raise FieldpressError("--sticker applies only to --mode gm: covering a panel means reading it.")
    game = Kit(record, art_for(setting), track, mode, sticker or STICKER)
    documents = kit_documents(game, flip, components_for(game) if components else [])
    folder = publish(
        documents, output, record.code, {"secret/game.json": worded_game(record, setting.world).line()}, _family()
    )
    click.echo(f"Game {record.code}: {setting.description}.")
    click.echo(f"Print {folder / 'start-here.pdf'} first. It says how to print and fold the rest,")
    click.echo(f"which is all in {folder / WHOLE_KIT} (one-sided, at 100%).")
    if components:
        click.echo(f"The board and pieces are apart, in {folder / 'components.pdf'}.")


def _game(source: str | None, deal: DealRequest) -> tuple[Setting, GameRecord]:
    if source is not None and sources.is_file(source):
        sources.refuse_deal_options(deal)
        return _stored_game(Path(source))
    code, setting = (
        deal.choose(deal.first_seed(), deal.settle_edition()) if source is None else sources.recall(source, deal)
    )
    if code.level:
        raise FieldpressError(f"{code} is a puzzle's code. Print it with: fieldpress puzzles {code}")
    return setting, deal_game(setting, code)


def _stored_game(path: Path) -> tuple[Setting, GameRecord]:
    records = read_records(path)
    record = records[0]
    if not isinstance(record, GameRecord):
        raise FieldpressError(f"{path} holds puzzles. Print them with: fieldpress puzzles {path}")
    if len(records) > 1:
        raise FieldpressError(
            f"{path} holds {len(records)} records, and a kit is one game. Give one line, or its code."
        )
    setting = sources.restore(record)
    for check in check_game(setting, record):
        if not check.holds:
            raise FieldpressError(f"{path} is damaged or altered. This check fails: {check.claim}.")
    # The same game, in our own field order, whatever an editor did to the file.
    return setting, replace(deal_game(setting, Code.parse(record.code)), rival=record.rival)


def _family() -> list[str]:
    """Every file that some kit has, with its previews."""
    paths = [Path(name) for name in (*_STANDARD_FILES, *_OPTIONAL_FILES)]
    return [
        pattern for path in paths for pattern in (f"{path}.pdf", f"{path.parent}/preview/{path.name}-[0-9][0-9].png")
    ]
