"""`fieldpress island`: list, show and generate islands."""

import re
from collections.abc import Sequence
from pathlib import Path

import click

from publisher.cli.island_sketch import MOUNTAIN, TOWN, sketch
from publisher.cli.options import SEED, DealRequest, PrintRequest, file_options, print_options
from publisher.cli.output import emit, publish
from publisher.errors import FieldpressError
from publisher.files import shipped
from publisher.games.lost_species.board.generator import make_island
from publisher.games.lost_species.board.island import Border, Island
from publisher.games.lost_species.board.island_file import island_toml
from publisher.games.lost_species.contents import LOST
from publisher.games.lost_species.game import RANDOM, choose_island, choose_species, expedition
from publisher.games.lost_species.layout_counts import count_layouts, layouts_before_species
from publisher.games.lost_species.pages.art import IslandArt
from publisher.games.lost_species.setting import Expedition
from publisher.games.lost_species.shipped import ISLANDS, SPECIES, shipped_island, shipped_species
from publisher.paper.pdf import Document, Page, Printing

_STANDING = {
    "narrow": "the box's easier board; a few details are inferred",
    "round": "the box's harder board; partly our guess",
}

_seed_option = click.option("--seed", type=SEED, metavar="N", help="The same seed generates the same island.")


@click.group()
def island() -> None:
    """List, show and generate Lost Species islands.

    \b
    Examples:
      fieldpress island list
      fieldpress island show round
      fieldpress island new --seed 7 -o my-island.toml
    """


@island.command("list")
def list_() -> None:
    """List the islands and species that come with Fieldpress.

    \b
    Example:
      fieldpress island list
    """
    click.secho("Islands (--island)", bold=True)
    for name in ISLANDS:
        click.echo(f"  {name:24}{shipped_island(name).name}: {_STANDING[name]}")
    click.echo(f"  {RANDOM:24}A new island for every seed\n")
    click.secho("Species (--species), with rules of our own", bold=True)
    for name in SPECIES:
        setting = expedition(shipped_island("narrow"), shipped_species(name))
        rule = click.wrap_text(IslandArt(setting).rule_texts[LOST], 80, " " * 26, " " * 26)
        click.echo(f"  {name:24}{setting.species.name}\n{click.style(rule, dim=True)}")
    click.echo(f"  {RANDOM:24}One of these six\n")
    click.echo(f"Both options also take a file of your own. Start from a copy of one in\n{shipped('layouts')}")


@island.command()
@click.argument("name", metavar="NAME-OR-FILE")
@click.option("--species", metavar="ID|FILE", help="Count for this species only, and show how its rule was read.")
@_seed_option
@print_options
def show(name: str, species: str | None, seed: int | None, output: PrintRequest) -> None:
    """Draw an island and say how many layouts it allows.

    NAME-OR-FILE is narrow, round, random or an island file. The exit status is 1 if no fair game can be dealt.
    With --preview or another print option, it also writes the map as a PDF.

    \b
    Examples:
      fieldpress island show round
      fieldpress island show random --seed 7 --preview
      fieldpress island show my-island.toml --species my-species.toml
    """
    generated = name.lower() == RANDOM
    if seed is not None and not generated:
        raise FieldpressError(f"--seed generates an island, so it goes with {RANDOM}, not with {name}.")
    seed = _or_fresh(seed)
    _, board = choose_island(name, seed)
    settings = [expedition(board, choose_species(choice, seed)[1]) for choice in ([species] if species else SPECIES)]
    click.echo(click.style(board.name, bold=True) + (f" (--island {RANDOM} --seed {seed})" if generated else ""))
    _describe(board, settings[0].dead_ends)
    if species:
        click.echo(click.wrap_text(f"{settings[0].species.name}: {IslandArt(settings[0]).rule_texts[LOST]}") + "\n")
    _count_layouts(board, settings)
    if output != PrintRequest(None, Printing(), preview=False, force=False):
        _write_map(settings[0], output)


@island.command()
@_seed_option
@file_options("island.toml")
def new(seed: int | None, file: Path | None, force: bool) -> None:
    """Generate an island and write it to a file or standard output.

    It is the island that `kit --island random` uses for the same seed.

    \b
    Examples:
      fieldpress island new -o my-island.toml
      fieldpress island new --seed 7 -o my-island.toml
    """
    seed = _or_fresh(seed)
    emit([f"# Made by: fieldpress island new --seed {seed}\n{island_toml(make_island(seed))}".encode()], file, force)


def _or_fresh(seed: int | None) -> int:
    return DealRequest(None, seed, {}).first_seed()


def _describe(board: Island, dead_ends: Sequence[int]) -> None:
    click.echo(f"\n{sketch(board)}\n\nNorth is at the top.")
    click.echo(f"Mountains ({MOUNTAIN})  {_borders(board.mountains)}")
    click.echo(f"Towns ({TOWN})      {_borders(board.towns)}")
    click.echo(f"Surveys        {len(board.foot_surveys())} on foot, {len(board.boat_surveys())} by boat")
    if dead_ends:
        click.echo(f"Dead ends      {', '.join(map(str, dead_ends))} (the Lost Species is never there)")
    click.echo()


def _borders(borders: Sequence[Border]) -> str:
    return ", ".join(f"{one}/{other}" for one, other in borders) or "none"


def _count_layouts(board: Island, settings: Sequence[Expedition]) -> None:
    click.echo(f"{layouts_before_species(board):>9,} layouts before the species' rule")
    if settings[0].island_fault:
        raise settings[0].blame("")
    counts = [count_layouts(setting) for setting in settings]
    for setting, count in zip(settings, counts, strict=True):
        warning = click.style(f" (no fair game: {count.obstacle})", fg="red") if count.obstacle else ""
        click.echo(f"{count.layouts:>9,} with the {setting.species.name}{warning}")
    if all(count.obstacle for count in counts):
        subject = settings[0].description if len(settings) == 1 else board.name
        raise FieldpressError(f"{subject} allows no fair game: {counts[0].obstacle}.")


def _write_map(setting: Expedition, output: PrintRequest) -> None:
    page = Page(IslandArt(setting).board_sheet(), setting.name)
    # Named after the island, so that each look at a file being corrected replaces the last.
    name = "-".join(["map", "of", *(re.findall("[a-z0-9]+", setting.name.lower()) or ["island"])])
    click.echo()
    publish([Document("island-map.pdf", setting.name, [page])], output, name)
