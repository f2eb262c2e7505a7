"""`fieldpress review`: what one player could have known, turn by turn."""

import json
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import click
import msgspec

from publisher.analysis import review as reviewing
from publisher.analysis.entries import Entry
from publisher.analysis.hint import hint
from publisher.analysis.log import Checked, LogLine, as_told, is_miscopied
from publisher.cli import sources
from publisher.cli.clue_files import other_game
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
from publisher.text.log_lines import say_answers, shorthand
from publisher.text.reading.logs import read_log
from publisher.text.review import ReviewText, say_contents, say_hint
from publisher.text.sentences import say_clue

_WIDTH = 96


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
    """Go through one player's log: when a Locate was safe, the deduction that shows it, and the weakest question.

    Without --hint this spoils the game. With -o or a print option it also writes review.pdf, with maps and a chart.

    LOG is a text file of all that the player asked or heard, one thing a line. Answers are optional, and are checked.

    \b
      On an island              In a sky
      facts north 8             facts spring 8          seat, and facts read
      2 3 4 toad = 1            3-8 gas = 1             a survey
      cam 7 = lory              target 7 = comet
      town B (Pathfinder)       research B
      conference 1              conference 1
      sighting 9 lory = right   theory 5 comet = wrong  anybody's, once checked
      rival 4, 5                rival 4                 the solo rival's reports
      locate 3, 2 lory, 4 toad  locate 3, 2 gas, 4 gas  place and two neighbours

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
    art = art_for(setting)
    lines = _read(log, art, record)
    if hinting:
        _give_hint(setting, record, lines, as_json)
        return
    found = reviewing.review(setting, record, lines)
    words = ReviewText(found, setting.world, art.log_words)
    click.echo(json.dumps(_fields(words, art)) if as_json else "\n".join(_report(words, art, record)))
    if printing:
        publish([review_document(art, record, words)], output, f"review-{record.code}", family=["preview/review-*.png"])


def _game(source: str, deal: DealRequest) -> tuple[Setting, GameRecord]:
    if sources.is_file(source):
        sources.refuse_deal_options(deal)
        return sources.stored_games(Path(source), most=1)[0]
    code, setting = sources.recall(source, deal)
    if code.level:
        raise FieldpressError(f"{code} is a puzzle's code, and only a game has a log.")
    return setting, deal_game(setting, code)


def _read(log: Path, art: Art, record: GameRecord) -> list[LogLine]:
    text = read_text(log)
    try:
        with naming(log):
            return read_log(text, art.setting, art.log_words)
    except FieldpressError as error:
        if other_game(text, art.setting):
            doubt = f"The log names something from the other game, and {record.code} is a game of {art.game_title}."
            raise FieldpressError(f"{error}\n{doubt}") from error
        raise


def _give_hint(setting: Setting, record: GameRecord, log: Sequence[LogLine], as_json: bool) -> None:
    """A slip in copying comes first, since it is the likeliest reason to be stuck."""
    heard = [as_told(line.event, setting, record) for line in log]
    pairs = zip(log, heard, strict=True)
    fields: dict[str, Any] = {}
    if slip := next(((line, true) for line, true in pairs if is_miscopied(line.event, true, setting.table)), None):
        cited = [slip[0]]
        answer = say_answers([slip[1]], setting.world)
        sentence = f"Line {slip[0].number} is written down wrongly. The answer was: {answer}"
    else:
        found = hint(setting, heard)
        cited = [log[place] for place in found.because] if found else []
        sentence = say_hint(found, log, setting.world)
        if found and found.finding:
            fields["clue"] = {**msgspec.to_builtins(found.finding), "text": say_clue(found.finding, setting.world)}
    lines = {line.number: line.text for line in cited}
    if as_json:
        click.echo(json.dumps({"hint": sentence, "lines": list(lines), **fields}))
        return
    click.echo("\n".join([sentence, *(f"{number:>4}. {text}" for number, text in lines.items())]))
    if fields:
        click.echo("For another hint, add the first sentence to your log.")
    if any(isinstance(event, Checked) and event.answer is None for event in heard):
        click.echo('A hint counts a token only once it has been checked, and you have added "= right" or "= wrong".')


def _fields(words: ReviewText, art: Art) -> dict[str, Any]:
    found = words.review
    turns: list[dict[str, Any]] = [
        {
            "line": row.entry.line,
            "turn": row.entry.turn,
            "statement": words.asked(row.entry),
            "answer": _answer(row.entry, words),
            "miscopied": bool(row.slips),
            "time": row.entry.cost.most,
            "least_time": row.entry.cost.least,
            "layouts": row.layouts,
            "certain": row.newly_certain,
            "hiding_places": row.hiding_places,
            "better": None,
        }
        for row in found.rows
    ]
    if found.weakest and (better := found.weakest.better):
        statement = shorthand([better.event], art.setting.world, art.log_words)
        turns[found.weakest.place]["better"] = {"statement": statement, "time": better.time, "layouts": better.layouts}
    return {"turns": turns, "could_locate_after": None if found.safe_at is None else found.safe_at + 1}


def _answer(entry: Entry, words: ReviewText) -> int | str:
    answer = entry.true[0].answer
    return answer if len(entry.true) == 1 and isinstance(answer, int) else words.answer(entry)


def _report(words: ReviewText, art: Art, record: GameRecord) -> Iterator[str]:
    found, world = words.review, art.setting.world
    yield f"Game {record.code}: {art.setting.description}."
    for heading, paragraphs in words.sections():
        yield f"\n{heading}"
        yield from (textwrap.fill(each, _WIDTH, initial_indent="  ", subsequent_indent="    ") for each in paragraphs)
    yield f"\n{'Turn':>4} {'Time':>4} {'Layouts':>9}  Asked or heard\n{found.layouts_at_start:>19,}  the rules"
    for place, row in enumerate(found.rows):
        notes = [words.slip(row)] if row.slips else []
        if row.newly_certain:
            notes.append(f"Now certain: {say_contents(row.newly_certain, world)}.")
        if place == found.safe_at:
            notes.append("A Locate is now safe.")
        figures = f"{row.entry.turn or '':>4} {words.time(row.entry):>4} {row.layouts:>9,}  "
        margin = " " * (len(figures) + 2)
        said = f"{words.asked(row.entry)} = {words.answer(row.entry)}{words.aside(row.entry)}"
        yield textwrap.fill(said, _WIDTH, initial_indent=figures, subsequent_indent=margin)
        yield from (textwrap.indent(textwrap.fill(note, _WIDTH - len(margin)), margin) for note in notes)
    yield ""
    for sentence in filter(None, (*words.footnotes(), f"The solution: {say_contents(record.solution, world)}.")):
        yield textwrap.fill(sentence, _WIDTH)
