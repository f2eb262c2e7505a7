"""`fieldpress solve`: what a list of clues leaves possible."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click
import msgspec

from publisher.analysis.solve import MOST_CLUES, Answer, answer
from publisher.cli.clue_files import ClueFile, read_clue_file
from publisher.cli.marks_sketch import marks_sketch
from publisher.cli.options import DealRequest, deal_options
from publisher.model.clues import meaning_of
from publisher.model.world import EMPTY
from publisher.text.sentences import capital, say_clue, words_for


@click.command(
    short_help="Say what a list of clues leaves possible.",
    epilog=f"At most {MOST_CLUES} clues. A contradiction is an answer, not an error: the exit status is 0.",
)
@click.argument("file", type=click.Path(path_type=Path))
@deal_options
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object instead of a map and a table.")
def solve(file: Path, deal: DealRequest, as_json: bool) -> None:
    """Say what a list of clues leaves possible. If they contradict each other, name the smallest set at fault.

    A text FILE has one statement a line, and the options name its board. Without --species or --seed, the Lost
    Species has no rule of its own.

    \b
      No cuscus is inland.
      Area 7 has no toad.
      2 3 4 toad = 1        # a survey; in a sky, 3-8 gas = 1
      cam 7 = lory          # in a sky, target 7 = comet

    A JSON FILE has game, board, species (for an island) and clues. One line of a puzzles.jsonl will do. So will a
    kit's game.json, but that shows all of its research and conference clues, which spoils the game.

    \b
    Examples:
      fieldpress solve clues.txt --island round --species zugs-monitor
      fieldpress solve clues.txt --game planet-x --sky expert
      fieldpress solve clues.json --json
    """
    source = read_clue_file(file, deal)
    found = answer(source.setting, source.clues, source.given)
    if as_json:
        click.echo(json.dumps(_fields(found, source)))
    elif found.conflict:
        click.echo("\n".join(source.contradiction(found.conflict)))
    else:
        click.echo("\n".join(_table(found, source)))


def _fields(found: Answer, source: ClueFile) -> dict[str, Any]:
    possible = {cell: sorted(contents) for cell, contents in found.possible.items()}
    fields: dict[str, Any] = {"layouts": found.layouts, "possible": possible}
    fields["read"] = [
        {source.unit: number, "text": typed, "as": source.reading(clues), "clues": msgspec.to_builtins(meanings)}
        for number, typed, clues in source.statements(source.typed)
        for meanings in [list(map(meaning_of, clues))]
    ]
    if found.conflict:
        fields["conflict"] = [
            {"clue": number, source.unit: typed.line, "text": typed.text or say_clue(typed.clue, source.setting.world)}
            for number in found.conflict.numbers
            for typed in [source.typed[number - 1]]
        ]
        fields["smallest"] = found.conflict.smallest
    return fields


def _table(found: Answer, source: ClueFile) -> Iterator[str]:
    setting, count = source.setting, len(source.typed)
    yield f"{setting.description}, {count} clue{'s' * (count != 1)}"
    if setting.species_record and not setting.species_record["rules"]:
        yield "The Lost Species has no rule of its own here." + " Add one with --species." * (source.unit == "line")
    yield from source.quoted(source.typed)
    yield "\nExactly 1 layout fits.\n" if found.layouts == 1 else f"\n{found.layouts:,} layouts fit.\n"
    yield f"{marks_sketch(setting, found.possible)}\n"
    words = words_for(setting.world)
    names = {content: EMPTY if content == EMPTY else words.name(content) for content in setting.world.contents}
    yield f"{capital(words.cell.one):>6}  can hold"
    for cell, contents in found.possible.items():
        row = "  ".join((name if content in contents else ".").ljust(len(name)) for content, name in names.items())
        yield f"{cell:>6}  {row}".rstrip()
