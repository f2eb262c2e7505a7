"""The options that several commands share."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import wraps
from pathlib import Path
from typing import Any

import click
from click.shell_completion import CompletionItem

from publisher.dealing.game import Choices, Game
from publisher.dealing.setting import Setting
from publisher.errors import FieldpressError
from publisher.files import shipped
from publisher.games.catalogue import GAMES
from publisher.model.codes import EDITIONS, LARGEST_SEED, NEWEST, Code
from publisher.paper.pdf import INKS, Printing
from publisher.paper.sizes import PAPERS

Command = Callable[..., Any]

SEED = click.IntRange(0, LARGEST_SEED)


def one_of(*choices: str) -> "click.Choice[str]":
    return click.Choice(choices, case_sensitive=False)


@dataclass(frozen=True)
class DealRequest:
    game_name: str | None
    seed: int | None
    choices: Choices
    edition: str | None = None

    def game(self) -> Game:
        game = GAMES[self.game_name or next(iter(GAMES))]
        for option in self.choices:
            if option not in game.options:
                owner = next(other.id for other in GAMES.values() if option in other.options)
                raise FieldpressError(f"--{option} does not apply to {game.id}; it goes with --game {owner}.")
        return game

    def first_seed(self) -> int:
        return secrets.randbelow(LARGEST_SEED + 1) if self.seed is None else self.seed

    def settle_edition(self, needs_newest: bool = False) -> str:
        """A seed goes on dealing edition A, as it always has, unless the request is for something that A lacks."""
        if self.edition or self.seed is None or needs_newest:
            return self.edition or NEWEST
        click.echo(f"--seed deals edition A, as it always has. Add --edition {NEWEST} for the newest.", err=True)
        return EDITIONS[0]

    def choose(self, seed: int, edition: str) -> tuple[Code, Setting]:
        code, setting = self.game().choose(self.choices, seed)
        return replace(code, edition=edition), setting


@dataclass(frozen=True)
class PrintRequest:
    folder: Path | None
    printing: Printing
    preview: bool
    force: bool


def deal_options(command: Command) -> Command:
    """Passes the command a DealRequest as `deal`."""

    @click.option("--game", type=one_of(*GAMES), help="Which game.  [default: lost-species]")
    @click.option(
        "--seed", type=SEED, metavar="N", help="The same seed deals the same again. Without it, a deal is random."
    )
    @click.option(
        "--island",
        metavar="NAME|FILE",
        shell_complete=_names_or_files("island"),
        help="narrow, round, random, or an island file.  [default: narrow; in a book, all]",
    )
    @click.option(
        "--species",
        metavar="ID|FILE",
        shell_complete=_names_or_files("species"),
        help="An id from `fieldpress island list`, random, or a species file. A deal picks one if you do not.",
    )
    @click.option("--sky", type=one_of("standard", "expert"), help="Planet X: 12 or 18 sectors.  [default: standard]")
    @click.option(
        "--edition",
        type=one_of(*EDITIONS),
        help="The way of dealing.  [default: b; but --seed deals a, except for seasons and starters]",
    )
    @wraps(command)
    def wrapped(game: str | None, seed: int | None, edition: str | None, **options: Any) -> Any:
        given = {name: options.pop(name) for name in ("island", "species", "sky")}
        choices = {name: value for name, value in given.items() if value is not None}
        return command(deal=DealRequest(game, seed, choices, edition), **options)

    return wrapped


def file_options(command: Command) -> Command:
    """For a command that writes one file, or standard output. Passes it `file` and `force`."""
    force = click.option("--force", is_flag=True, help="Replace that file if it exists.")
    path = click.Path(dir_okay=False, path_type=Path)
    return click.option("-o", "--output", "file", type=path, metavar="FILE", help="Write to a file.")(force(command))


def print_options(command: Command) -> Command:
    return _print_options(command, type=one_of(*PAPERS), help="Paper size.")


def any_paper_print_options(command: Command) -> Command:
    """Leaves `--paper` as typed, for a command that lays its pages out for any size."""
    return _print_options(command, metavar="SIZE", help="a4, letter, a5, 6x9, or a size such as 148x210mm.")


def _print_options(command: Command, **paper_option: Any) -> Command:
    """Passes the command a PrintRequest as `output`."""

    @click.option(
        "-o",
        "--output",
        "folder",
        type=click.Path(file_okay=False, path_type=Path),
        metavar="DIR",
        help="Where to write.  [default: a folder in output/]",
    )
    @click.option("--paper", default="a4", show_default=True, **paper_option)
    @click.option("--ink", type=one_of(*INKS), default="colour", show_default=True, help="saver prints light, in grey.")
    @click.option("--preview", is_flag=True, help="Also write each page as a PNG.")
    @click.option("--force", is_flag=True, help="Replace files of the same names, even another game's.")
    @wraps(command)
    def wrapped(folder: Path | None, paper: str, ink: str, preview: bool, force: bool, **options: Any) -> Any:
        return command(output=PrintRequest(folder, Printing(paper, ink), preview, force), **options)

    return wrapped


def _names_or_files(option: str) -> Callable[[click.Context, click.Parameter, str], list[Any]]:
    def complete(context: click.Context, parameter: click.Parameter, typed: str) -> list[Any]:
        folder = shipped("layouts") / ("islands" if option == "island" else "species")
        names = [*sorted(path.stem for path in folder.glob("*.toml")), "random"]
        return [name for name in names if name.startswith(typed)] or [CompletionItem(typed, type="file")]

    return complete
