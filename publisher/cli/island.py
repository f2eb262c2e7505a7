"""`fieldpress island`: list, show and generate islands."""

import secrets

import click

from publisher.games.lost_species.island_file import island_toml
from publisher.games.lost_species.island_maker import make_island
from publisher.tabletop.codes import LARGEST_SEED


@click.group()
def island() -> None:
    """List, show and generate islands."""


@island.command()
@click.option("--seed", type=click.IntRange(0, LARGEST_SEED), help="The same seed gives the same island.")
def new(seed: int | None) -> None:
    """Write a generated island's file to standard output."""
    click.echo(island_toml(make_island(secrets.randbelow(LARGEST_SEED + 1) if seed is None else seed)), nl=False)
