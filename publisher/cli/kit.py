"""`fieldpress kit`."""

import math
from dataclasses import replace
from pathlib import Path

import click

from publisher.cli import sources
from publisher.cli.modes import (
    PlayRequest,
    components_option,
    facts_by_seat,
    facts_option,
    language_option,
    play_options,
    players_option,
    seated_players,
)
from publisher.cli.options import DealRequest, PrintRequest, deal_options, one_of, print_options
from publisher.cli.output import publish
from publisher.cli.reprint import RECORD_FILE, TRACK_FILE, reprint_command, track_file
from publisher.dealing.setting import Setting
from publisher.editions.catalogue import deal_game
from publisher.errors import FieldpressError
from publisher.games.catalogue import art_for, components_for
from publisher.model.records import GameRecord
from publisher.pages.dealt_game import STICKER, Kit
from publisher.pages.kit.check_cards import LARGEST_STICKER, SMALLEST_STICKER
from publisher.pages.kit.documents import WHOLE_KIT, kit_documents
from publisher.text.game_records import worded_game
from publisher.translation import printing_in

_OPTIONAL_FILES = ("island-map", "components", "question-index", "solo-rules", "secret/answer-book", "secret/rival")
_STANDARD_FILES = (
    *("start-here", "note-sheets", "secret/clue-booklets", "secret/clue-cards", "secret/envelopes"),
    *("secret/gm-booklet", "secret/gm-booklet-folded", "secret/play-sheets", "secret/whole-kit"),
)


@click.command(short_help="Deal a game and print its kit.")
@click.argument("source", required=False, metavar="[CODE | game.json]", type=click.Path())
@deal_options
@play_options
@players_option
@facts_option
@language_option
@components_option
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
    help="If the folded GM booklet's backs print upside down, use long, and leave the printer's setting alone.",
)
@print_options
def kit(
    source: str | None,
    deal: DealRequest,
    play: PlayRequest,
    players: int | None,
    facts: str | None,
    lang: str,
    components: bool,
    sticker: float | None,
    flip: str,
    output: PrintRequest,
) -> None:
    """Deal a game, prove it, and print all that the table needs. Nothing outside secret/ gives the answer away.

    \b
    Examples:
      fieldpress kit
      fieldpress kit --players 2 --facts 8,4 --island round --paper letter --ink saver
      fieldpress kit --game planet-x --sky expert --mode no-gm
      fieldpress kit --island random --mode solo --components
      fieldpress kit A5KH-2T8X-3ERW
    """
    if sticker is not None and math.isnan(sticker):
        raise FieldpressError("--sticker must be a number of millimetres.")
    setting, record = _game(source, deal)
    mode, track, record = play.settle(setting, record, components)
    if sticker and not mode.has_gm:
        raise FieldpressError("--sticker applies only to --mode gm: covering a panel means reading it.")
    game = Kit(record, art_for(setting), track, mode, sticker or STICKER, seated_players(mode, players))
    game = replace(game, facts=facts_by_seat(facts, game))
    with printing_in(lang):
        documents = kit_documents(game, flip, components_for(game) if components else [])
    extras = {RECORD_FILE: worded_game(record, setting.world).line()}
    if own_track := track_file(game):
        extras[TRACK_FILE] = own_track
    _say_what_next(game, publish(documents, output, record.code, extras, _family()), components)
    click.echo(f"To print it again, in its folder: {reprint_command(game, components, flip, lang, output.printing)}")


def _say_what_next(game: Kit, folder: Path, components: bool) -> None:
    click.echo(f"Game {game.record.code}: {game.setting.description}.")
    click.echo(f"Print {folder / WHOLE_KIT} one-sided, at 100%. Its first page says what to do with the rest.")
    if components:
        click.echo(f"The board and pieces are apart, in {folder / 'components.pdf'}.")
    if not game.mode.has_gm:
        click.echo("Leave the other files in secret/ unopened: you do not need them, and some show the answer.")
    if game.art.replaces_species_card:
        click.echo(
            "The species' rule is ours: leave its card in the box, or type the card's rule into a file for --species."
        )


def _game(source: str | None, deal: DealRequest) -> tuple[Setting, GameRecord]:
    if source is not None and sources.is_file(source):
        sources.refuse_deal_options(deal)
        return sources.stored_games(Path(source), most=1)[0]
    code, setting = (
        deal.choose(deal.first_seed(), deal.settle_edition()) if source is None else sources.recall(source, deal)
    )
    if code.level:
        raise FieldpressError(f"{code} is a puzzle's code. Print it with: fieldpress puzzles {code}")
    return setting, deal_game(setting, code)


def _family() -> list[str]:
    """Every file that some kit has, with its previews."""
    paths = [Path(name) for name in (*_STANDARD_FILES, *_OPTIONAL_FILES)]
    previews = [f"{path.parent}/preview/{path.name}-[0-9][0-9].png" for path in paths]
    return [*(f"{path}.pdf" for path in paths), *previews, TRACK_FILE]
