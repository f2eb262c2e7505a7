"""The command group. Each command's module is loaded only when it is needed."""

import gc
import os
import signal
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from io import TextIOWrapper
from typing import Any

import click

from publisher.errors import FieldpressError, FieldpressWarning
from publisher.interrupts import STOP_SIGNALS

_COMMANDS = ("kit", "season", "puzzles", "book", "export", "verify", "solve", "review", "island", "aids")


class _Fieldpress(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return getattr(import_module(f"publisher.cli.{cmd_name}"), cmd_name) if cmd_name in _COMMANDS else None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            with _warnings_shown():
                return super().invoke(ctx)
        except FieldpressError as error:
            raise click.ClickException(str(error)) from error


@contextmanager
def _warnings_shown() -> Iterator[None]:
    shown = set()

    def show(message: Warning | str, *_: object, **__: object) -> None:
        if str(message) not in shown:
            shown.add(str(message))
            click.echo(f"Warning: {message}", err=True)

    with warnings.catch_warnings(action="always", category=FieldpressWarning):
        warnings.showwarning = show
        yield


@click.group(
    "fieldpress", cls=_Fieldpress, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100}
)
@click.version_option(package_name="fieldpress")
def fieldpress() -> None:
    """Print what the app would do: game kits, puzzle books and table aids. Unofficial.

    \b
    Examples:
      fieldpress kit                          a game of Lost Species, ready to print
      fieldpress season --count 10 --mode no-gm
      fieldpress puzzles --count 12 --level mixed
      fieldpress book                         a puzzle book in chapters
      fieldpress aids lost-expedition

    \b
    Tab completion (for zsh, write zsh_source):
      eval "$(_FIELDPRESS_COMPLETE=bash_source fieldpress)"
    """


def main() -> None:
    # Imports and pages make many objects and few cycles; at its usual rate, collecting takes a tenth of a kit's time.
    gc.set_threshold(300_000)
    # We use no linear algebra, and numpy's threads for it spin on every core as they start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for number in STOP_SIGNALS:  # Each cleans up as Ctrl-C does, unless nohup has it ignored.
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, signal.default_int_handler)
    if isinstance(sys.stdout, TextIOWrapper):  # A name that the terminal cannot show is no reason to stop.
        sys.stdout.reconfigure(errors="replace")
    try:
        fieldpress(prog_name="fieldpress")
    except OSError as error:  # Files report their own errors, so this is as a rule standard output on a full disk.
        click.echo(f"Error: Cannot write to {error.filename or 'standard output'}: {error.strerror}.", err=True)
        os._exit(1)  # A normal exit would try to write it again.
    finally:
        gc.freeze()  # Spares the last collection, as the process is about to end.
