"""`fieldpress aids`: checklists, trackers and score sheets for two card games."""

from collections.abc import Sequence
from typing import Any

import click

from publisher.aids.document import AidSet
from publisher.aids.lost_expedition import rules as expedition
from publisher.aids.lost_expedition.aids import expedition_aids
from publisher.aids.searching_for_legends import rules as legends
from publisher.aids.searching_for_legends.aids import legends_aids
from publisher.cli.options import PrintRequest, one_of, print_options
from publisher.cli.output import publish

_ALL = "all"

Given = Sequence[tuple[str, str | int | bool | None]]
"""Options and their values, in the order in which a page's foot shows them."""


def _at_most_once(context: click.Context, parameter: click.Parameter, values: tuple[Any, ...]) -> Any:
    """Other options here may be repeated, so a repeat of this one must not quietly lose its first value."""
    if len(set(values)) > 1:
        raise click.BadParameter(f"a game has only one, but you gave {' and '.join(map(str, values))}.")
    return values[0] if values else None


_ONCE: dict[str, Any] = {"multiple": True, "callback": _at_most_once}


@click.group()
def aids() -> None:
    """Print checklists, trackers and score sheets for two card games.

    With no options, each command prints its full set. Options narrow it to your table's game.

    \b
    Examples:
      fieldpress aids lost-expedition
      fieldpress aids searching-for-legends --players 4
    """


@aids.command("lost-expedition")
@click.option(
    "-e",
    "--expansion",
    "expansions",
    type=one_of(*expedition.EXPANSIONS, _ALL),
    multiple=True,
    help="An expansion in play. Repeat it for several.",
)
@click.option("--mode", type=one_of(*expedition.MODES), help="How you play.", **_ONCE)
@click.option("--difficulty", type=one_of(*expedition.DIFFICULTIES), help="Sets the Mountain's slopes.", **_ONCE)
@click.option("--players", type=click.IntRange(1, expedition.MOST_PLAYERS), metavar="N", help="1 is solo.", **_ONCE)
@click.option("--endurance", is_flag=True, help="Not needed: solo and co-operative games always have Endurance.")
@print_options
def lost_expedition(
    expansions: Sequence[str],
    mode: str | None,
    difficulty: str | None,
    players: int | None,
    endurance: bool,
    output: PrintRequest,
) -> None:
    """The Lost Expedition: The Fountain of Youth & Other Adventures.

    Prints a set-up checklist, a team sheet, the Mark tracker, the Mountain route, and a log with the Endurance
    rules. Whatever you do not choose stays open on the page. Unofficial.

    \b
    Examples:
      fieldpress aids lost-expedition
      fieldpress aids lost-expedition -e mountain -e new-friends --players 3 --difficulty hard
      fieldpress aids lost-expedition -e all --mode solo --ink saver
    """
    chosen = [name for name in expedition.EXPANSIONS if name in expansions or _ALL in expansions]
    outing = expedition.plan_outing(chosen, mode, difficulty, players, endurance)
    named = [("-e", name) for name in ([_ALL] if len(chosen) == len(expedition.EXPANSIONS) else chosen)]
    given = [*named, ("--mode", mode), ("--difficulty", difficulty), ("--players", players), ("--endurance", endurance)]
    _write("lost-expedition", given, expedition_aids(outing), output)


@aids.command("searching-for-legends")
@click.option("--players", type=click.IntRange(1, legends.MOST_PLAYERS), metavar="N", help="1 is solo.", **_ONCE)
@click.option("--mode", "modes", type=one_of(*legends.MODES), multiple=True, help="Repeat it to combine modes.")
@click.option("--first-game", is_flag=True, help=f"Play to {legends.FIRST_GAME_TARGET} points.")
@print_options
def searching_for_legends(players: int | None, modes: Sequence[str], first_game: bool, output: PrintRequest) -> None:
    """Searching for Legends.

    Prints the set-up with a map of the 13 decks, a turn reference, a score sheet, and trackers for the Ghost, Regions
    and Time Trial modes. Whatever you do not choose stays open on the page. Unofficial.

    \b
    Examples:
      fieldpress aids searching-for-legends
      fieldpress aids searching-for-legends --players 4 --mode academy --first-game
      fieldpress aids searching-for-legends --mode ghost --mode small-table --paper letter
    """
    hunt = legends.plan_hunt(players, modes, first_game)
    named = [("--mode", mode) for mode in legends.MODES if mode in modes]
    given = [("--players", players), *named, ("--first-game", first_game)]
    _write("searching-for-legends", given, legends_aids(hunt), output)


def _write(game: str, given: Given, aid_set: AidSet, output: PrintRequest) -> None:
    given = [(option, value) for option, value in given if value]
    document = aid_set.document(f"{game}.pdf")
    parts = [option[2:] if value is True else f"{value}{'p' * (option == '--players')}" for option, value in given]
    publish([document], output, "-".join([game, *parts, "aids"]), family=[f"preview/{game}-*.png"])
    click.echo("Its pages:")
    for number, aid in enumerate(aid_set.aids, 1):
        click.echo(f"  {number}  {aid.title:<24}print {aid.advice}")
    click.echo("Print page 1 first, and set up from it while the rest print: single-sided, at 100%.")
