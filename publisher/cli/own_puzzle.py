"""`fieldpress puzzles mine.txt`: from somebody's own clues to a proved puzzle, or to what it still needs."""

from collections.abc import Iterator
from pathlib import Path

import click

from publisher.analysis.finishing import endings, spare_clues, spread
from publisher.analysis.solve import answer
from publisher.cli.clue_files import ClueFile, read_clue_file
from publisher.cli.marks_sketch import marks_sketch
from publisher.cli.options import DealRequest
from publisher.errors import FieldpressError
from publisher.model.puzzle_record import PuzzleRecord
from publisher.puzzles import make
from publisher.text.review import say_contents
from publisher.text.sentences import capital, listed, words_for

MOST_OWN_CLUES = 24

_MOST_LISTED = 4


def own_puzzle(path: Path, deal: DealRequest) -> PuzzleRecord:
    source = read_clue_file(path, deal)
    setting, clues = source.setting, source.clues
    if len(clues) > MOST_OWN_CLUES:
        raise FieldpressError(f"{path} has {len(clues)} clues, and a puzzle has room for {MOST_OWN_CLUES}.")
    click.echo("\n".join([f"{setting.description}:", *source.quoted(source.typed)]), err=True)
    found = answer(setting, clues)
    if found.conflict:
        raise FieldpressError("\n".join([f"{path} is not a puzzle yet.", *source.contradiction(found.conflict)]))
    layouts = setting.table.where_all(clues)
    if found.layouts > 1:
        raise FieldpressError("\n".join([f"{path} is not a puzzle yet.", *_unfinished(source, layouts)]))
    record = make.own_puzzle(setting, clues, spread(setting.table, layouts)[0])
    if record.level:
        click.echo(f"Exactly 1 layout fits. The puzzle's level is {record.level}.", err=True)
    else:
        verdict = "Exactly 1 layout fits, but finding it is beyond our solver."
        outcome = "The puzzle is printed ungraded, with its answer map and no hints or steps."
        click.echo("\n".join([f"{verdict} {outcome}", *_endings(source)]), err=True)
        return record
    if spare := [str(source.typed[place].line) for place in spare_clues(setting.table, clues)]:
        lines = listed(dict.fromkeys(spare), "or")
        click.echo(f"One layout would fit even without the clue on line {lines}.", err=True)
    return record


def _unfinished(source: ClueFile, layouts: int) -> Iterator[str]:
    setting, count = source.setting, layouts.bit_count()
    world, possible = setting.world, setting.table.possible(layouts)
    open_cells = tuple(cell for cell, contents in possible.items() if len(contents) > 1)
    where = (
        f"every {words_for(world).cell.one}" if len(open_cells) == len(possible) else words_for(world).cells(open_cells)
    )
    yield f"{count:,} layouts fit, and they differ in {where}.\n"
    yield f"{click.unstyle(marks_sketch(setting, possible))}\n"
    if count <= _MOST_LISTED:
        for number, layout in enumerate(spread(setting.table, layouts), 1):
            yield f"Layout {number}: {say_contents({cell: layout[cell] for cell in open_cells}, world)}."
        yield ""
    yield from _endings(source)


def _endings(source: ClueFile) -> Iterator[str]:
    setting, world = source.setting, source.setting.world
    words = words_for(world, puzzle=True)
    for place, ending in enumerate(endings(setting, source.clues)):
        hiding_place = f"{words.the(world.hidden)} in {setting.hiding_place(ending.layout)}"
        yield capital(f"{'or ' * bool(place)}for a puzzle of {ending.level} level, with {hiding_place}, add:")
        yield from (f"  {words.say_clue(clue)}" for clue in ending.clues)
