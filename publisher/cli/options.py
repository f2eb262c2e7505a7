"""The options that several commands share."""

import os
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import wraps
from pathlib import Path
from typing import Any

import click
from click.shell_completion import CompletionItem

from publisher.dealing.game import Choices, Game
from publisher.dealing.setting import Setting
from publisher.editions.catalogue import EDITIONS, NEWEST
from publisher.errors import FieldpressError
from publisher.games.catalogue import GAMES
from publisher.model.codes import LARGEST_SEED, Code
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

    def settle_edition(self, first: str = "a") -> str:
        """`first` is the edition in which this request could first be made. A seed goes on dealing that one."""
        if self.edition or self.seed is None:
            return self.edition or NEWEST.letter
        if first != NEWEST.letter:
            advice = f"Add --edition {NEWEST.letter} for the newest."
            click.echo(f"--seed deals edition {first.upper()}, as it always has. {advice}", err=True)
        return first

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
    @_own_options
    @click.option(
        "--edition",
        type=one_of(*EDITIONS),
        help=f"The way of dealing.  [default: {NEWEST.letter}; but a --seed deals what it always has]",
    )
    @wraps(command)
    def wrapped(game: str | None, seed: int | None, edition: str | None, **options: Any) -> Any:
        given = {name: options.pop(name) for each in GAMES.values() for name in each.options}
        choices = {name: value for name, value in given.items() if value is not None}
        return command(deal=DealRequest(game, seed, choices, edition), **options)

    return wrapped


def _own_options(command: Command) -> Command:
    """Those that each game declares."""
    for name, option in reversed([each for game in GAMES.values() for each in game.options.items()]):
        takes_files = {"metavar": option.metavar, "shell_complete": _names_or_files(option.names)}
        kind: dict[str, Any] = takes_files if option.metavar else {"type": one_of(*option.names)}
        command = click.option(f"--{name}", help=option.help, **kind)(command)
    return command


def file_options(usual_name: str) -> Callable[[Command], Command]:
    """For a command that writes one file, or standard output. Passes it `file` and `force`."""

    def file_named(context: click.Context, parameter: click.Parameter, typed: str | None) -> Path | None:
        if typed is None or typed == "-":
            return None
        return Path(typed, usual_name) if typed.endswith(("/", os.sep)) or os.path.isdir(typed) else Path(typed)  # noqa: PTH112

    force = click.option("--force", is_flag=True, help="Replace that file if it exists.")
    text = f"Write to a file, or to {usual_name} in a folder."
    file = click.option("-o", "--output", "file", type=click.Path(), metavar="FILE", callback=file_named, help=text)
    return lambda command: file(force(command))


def _a_folder(context: click.Context, parameter: click.Parameter, folder: Path | None) -> Path | None:
    if folder == Path("-"):
        raise FieldpressError("This command writes several files, so -o needs a folder, not standard output.")
    return folder


folder_option = click.option(
    "-o",
    "--output",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    callback=_a_folder,
    help="Where to write.  [default: a folder in output/]",
)


def print_options(command: Command) -> Command:
    return _print_options(command, type=one_of(*PAPERS), help="Paper size.")


def any_paper_print_options(command: Command) -> Command:
    """Leaves `--paper` as typed, for a command that lays its pages out for any size."""
    return _print_options(command, metavar="SIZE", help="a4, letter, a5, 6x9, or a size such as 148x210mm.")


def _print_options(command: Command, **paper_option: Any) -> Command:
    """Passes the command a PrintRequest as `output`."""

    @folder_option
    @click.option("--paper", default="a4", show_default=True, **paper_option)
    @click.option("--ink", type=one_of(*INKS), default="colour", show_default=True, help="saver prints light, in grey.")
    @click.option("--preview", is_flag=True, help="Also write each page as a PNG.")
    @click.option("--force", is_flag=True, help="Replace files of the same names, even another game's.")
    @wraps(command)
    def wrapped(folder: Path | None, paper: str, ink: str, preview: bool, force: bool, **options: Any) -> Any:
        return command(output=PrintRequest(folder, Printing(paper, ink), preview, force), **options)

    return wrapped


def _names_or_files(names: Sequence[str]) -> Callable[[click.Context, click.Parameter, str], list[Any]]:
    def complete(context: click.Context, parameter: click.Parameter, typed: str) -> list[Any]:
        return [name for name in names if name.startswith(typed)] or [CompletionItem(typed, type="file")]

    return complete
