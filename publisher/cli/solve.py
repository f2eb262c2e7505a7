"""`fieldpress solve`: what a list of clues leaves possible."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import click

from publisher.analysis.solve import MOST_CLUES, Answer, Conflict, answer, checked_clues, read_question
from publisher.dealing.setting import Setting
from publisher.files import naming
from publisher.games.catalogue import game_named
from publisher.model.clues import Clue
from publisher.model.world import EMPTY
from publisher.text.english import capital, listed, words_for


@click.command(
    short_help="Say what a list of clues leaves possible.",
    epilog=f"At most {MOST_CLUES} clues. A contradiction is an answer, not an error: the exit status is 0.",
)
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object instead of a table.")
def solve(file: Path, as_json: bool) -> None:
    """Say what a list of clues leaves possible.

    FILE holds a JSON object with game, board, species (for an island) and clues. One line of a puzzles.jsonl will do.
    If the clues contradict each other, the smallest set at fault is named.

    \b
    Examples:
      fieldpress solve clues.json
      fieldpress solve clues.json --json
    """
    question = read_question(file)
    with naming(file):
        setting = game_named(question.game).restore(question.board, question.species)
        clues = checked_clues(question, setting)
    found = answer(setting, clues)
    if as_json:
        click.echo(json.dumps(_fields(found, setting, clues)))
    elif found.conflict:
        click.echo("\n".join(_contradiction(found.conflict, setting, clues)))
    else:
        click.echo("\n".join(_table(found, setting, clues)))


def _fields(found: Answer, setting: Setting, clues: Sequence[Clue]) -> dict[str, Any]:
    possible = {cell: sorted(contents) for cell, contents in found.possible.items()}
    fields: dict[str, Any] = {"layouts": found.layouts, "possible": possible}
    if found.conflict:
        fields["conflict"] = [
            {
                "clue": number,
                "text": clues[number - 1].text or words_for(setting.world).say(clues[number - 1], setting.world),
            }
            for number in found.conflict.numbers
        ]
        fields["smallest"] = found.conflict.smallest
    return fields


def _table(found: Answer, setting: Setting, clues: Sequence[Clue]) -> Iterator[str]:
    yield f"{setting.description}, {len(clues)} clue{'s' * (len(clues) != 1)}"
    for number, clue in enumerate(clues, 1):
        yield _quoted(number, clue, setting)
    yield "\nExactly 1 layout fits.\n" if found.layouts == 1 else f"\n{found.layouts:,} layouts fit.\n"
    words = words_for(setting.world)
    names = {content: EMPTY if content == EMPTY else words.nouns[content].one for content in setting.world.contents}
    yield f"{capital(words.cell.one):>6}  can hold"
    for cell, contents in found.possible.items():
        row = "  ".join((name if content in contents else ".").ljust(len(name)) for content, name in names.items())
        yield f"{cell:>6}  {row}".rstrip()


def _contradiction(conflict: Conflict, setting: Setting, clues: Sequence[Clue]) -> Iterator[str]:
    numbers = conflict.numbers
    if not numbers:
        yield f"0 layouts fit. The rules of {setting.description} allow none, whatever the clues."
    elif len(numbers) == 1:
        yield f"0 layouts fit. Clue {numbers[0]} contradicts the rules:"
    else:
        yield f"0 layouts fit. Under the rules, clues {listed(map(str, numbers))} contradict each other:"
    for number in numbers:
        yield _quoted(number, clues[number - 1], setting)
    if len(numbers) > 1:
        yield "No smaller set does." if conflict.smallest else "None of these is spare, but a smaller set may exist."


def _quoted(number: int, clue: Clue, setting: Setting) -> str:
    """The fields decide what a clue means, so our reading of them is shown wherever the user's sentence differs."""
    reading = words_for(setting.world).say(clue, setting.world)
    typed = "".join(character if character.isprintable() else " " for character in clue.text).strip()
    return f"{number:>4}. {reading}" if typed in ("", reading) else f"{number:>4}. {typed}\n      Read as: {reading}"
