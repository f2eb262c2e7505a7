"""`fieldpress review`: what one player could have known, turn by turn."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import click
import msgspec

from publisher.analysis import review as reviewing
from publisher.analysis.hint import hint
from publisher.analysis.log import Located, LogLine, is_miscopied, paid_for
from publisher.cli import sources
from publisher.cli.options import DealRequest, PrintRequest, print_options
from publisher.cli.output import publish
from publisher.dealing.setting import Setting
from publisher.editions.catalogue import deal_game
from publisher.errors import FieldpressError
from publisher.files import naming, read_text
from publisher.games.catalogue import art_for
from publisher.model.records import GameRecord
from publisher.pages.art import Art
from publisher.pages.review import review_document
from publisher.paper.pdf import Printing
from publisher.text import review as words
from publisher.text.reading.logs import read_log
from publisher.text.sentences import capital, say_clue


@click.command(short_help="After a game, show what a player could have known.")
@click.argument("source", metavar="CODE|game.json")
@click.argument("log", type=click.Path(path_type=Path))
@click.option(
    "--hint", "hinting", is_flag=True, help="Show only one thing that follows from the log. Safe during play."
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object instead.")
@click.option("--island", metavar="FILE", help="The island file that the code was made from, if any.")
@click.option("--species", metavar="FILE", help="The species file that the code was made from, if any.")
@print_options
def review(
    source: str, log: Path, hinting: bool, as_json: bool, island: str | None, species: str | None, output: PrintRequest
) -> None:
    """Go through one player's log: the true answers, the layouts left, when a Locate was safe, and better questions.

    Without --hint this spoils the game. With -o or a print option it also writes review.pdf, with maps and a chart.

    LOG is a text file of all that the player asked or heard, one thing a line. Answers are optional, and are checked.

    \b
      On an island           In a sky
      facts north 8          facts spring 8       the seat, and how many were read
      3 4 15 toad = 1        3-8 gas = 1          a survey; "empty" is appears empty
      cam 7 = lory           target 7 = comet
      town B                 research B
      conference 1           conference 1
      sighting 9 lory        theory 9 comet       anybody's, once it is checked
      locate 7, 6 lory, 8 empty = wrong           the place and two neighbours

    \b
    Examples:
      fieldpress review A5KH-2T8X-3ERW log.txt
      fieldpress review secret/game.json log.txt -o review
      fieldpress review A5KH-2T8X-3ERW log.txt --hint
    """
    printing = bool(output.folder or output.preview or output.printing != Printing())
    if printing and (hinting or as_json):
        raise FieldpressError(
            f"--{'hint' if hinting else 'json'} writes no page. Leave out -o and the other print options."
        )
    files = {option: file for option, file in (("island", island), ("species", species)) if file}
    setting, record = _game(source, DealRequest(None, None, files))
    text = read_text(log)
    art = art_for(setting)
    with naming(log):
        lines = read_log(text, setting, art.seat_names)
    if hinting:
        _give_hint(setting, record, lines, as_json)
        return
    found = reviewing.review(setting, record, lines)
    click.echo(json.dumps(_fields(found, art)) if as_json else "\n".join(_report(found, art, record)))
    if printing:
        publish([review_document(art, record, found)], output, f"review-{record.code}", family=["preview/review-*.png"])


def _game(source: str, deal: DealRequest) -> tuple[Setting, GameRecord]:
    if sources.is_file(source):
        sources.refuse_deal_options(deal)
        return sources.stored_games(Path(source), most=1)[0]
    code, setting = sources.recall(source, deal)
    if code.level:
        raise FieldpressError(f"{code} is a puzzle's code, and only a game has a log.")
    return setting, deal_game(setting, code)


def _give_hint(setting: Setting, record: GameRecord, log: Sequence[LogLine], as_json: bool) -> None:
    """A slip in copying comes first, since it is the likeliest reason to be stuck."""
    heard = [paid_for(line.event, setting, record) for line in log]
    pairs = zip(log, heard, strict=True)
    fields: dict[str, Any] = {}
    if slip := next(((line, true) for line, true in pairs if is_miscopied(line.event, true, setting.table)), None):
        cited = [slip[0]]
        sentence = (
            f"Line {slip[0].number} is written down wrongly. The answer was: {words.say_answer(slip[1], setting.world)}"
        )
    else:
        found = hint(setting, heard)
        cited = [log[place] for place in found.because] if found else []
        sentence = words.say_hint(found, log, setting.world)
        if found and found.finding:
            fields["clue"] = {**msgspec.to_builtins(found.finding), "text": say_clue(found.finding, setting.world)}
    if as_json:
        click.echo(json.dumps({"hint": sentence, "lines": [line.number for line in cited], **fields}))
        return
    click.echo("\n".join([sentence, *(f"{line.number:>4}. {line.text}" for line in cited)]))
    if fields:
        click.echo("For another hint, add the first sentence to your log.")


def _fields(found: reviewing.Review, art: Art) -> dict[str, Any]:
    world = art.setting.world
    turns = [
        {
            "line": turn.line.number,
            "statement": words.shorthand(turn.true, world, art.seat_names),
            "answer": turn.true.answer if isinstance(turn.true.answer, int) else words.say_answer(turn.true, world),
            "miscopied": turn.miscopied,
            "time": turn.time,
            "layouts": turn.layouts,
            "certain": turn.newly_certain,
            "hiding_places": turn.hiding_places,
            "better": turn.better
            and {
                "statement": words.shorthand(turn.better.event, world),
                "time": turn.better.time,
                "layouts": turn.better.layouts,
            },
        }
        for turn in found.turns
    ]
    return {"turns": turns, "could_locate_after": found.could_locate_after}


def _report(found: reviewing.Review, art: Art, record: GameRecord) -> Iterator[str]:
    world = art.setting.world
    yield f"Game {record.code}: {art.setting.description}. The rules allow {found.layouts_at_start:,} layouts.\n"
    places, before = tuple(world.cells), found.layouts_at_start
    for number, turn in enumerate(found.turns, 1):
        yield f"{number:>3}. {words.shorthand(turn.true, world, art.seat_names)} = {words.say_answer(turn.true, world)}"
        notes = [words.say_slip(turn, world)] if turn.miscopied else []
        notes.append(f"{turn.layouts:,} layout{'s' * (turn.layouts > 1)} left.")
        if turn.layouts == before and turn.time and not isinstance(turn.true, Located):
            notes[-1] += " This told nothing new."
        if turn.hiding_places != places and len(turn.hiding_places) > 1:
            notes[-1] += f" {capital(art.the_hidden)} is in {words.say_hiding_places(turn.hiding_places, world)}."
        places, before = turn.hiding_places, turn.layouts
        if turn.newly_certain:
            notes.append(f"Now certain: {words.say_contents(turn.newly_certain, world)}.")
        if turn.better:
            notes.append(f"This took {turn.time} time. More for the time: {words.say_better(turn.better, world)}.")
        if number == found.could_locate_after:
            notes.append("A Locate is now safe.")
        yield from (f"     {note}" for note in notes)
    yield f"\n{words.say_verdict(found, world)}"
    yield f"The solution: {words.say_contents(record.solution, world)}."
