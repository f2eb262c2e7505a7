"""`fieldpress puzzles`: graded puzzles as a book, worksheets or pictures."""

from collections.abc import Sequence
from functools import cache, partial

import click

from publisher.cli.options import DealRequest, PrintRequest, any_paper_print_options, deal_options, one_of
from publisher.cli.output import publish
from publisher.cli.puzzle_sources import named_puzzles, new_puzzles
from publisher.cli.workers import run_all
from publisher.errors import FieldpressError
from publisher.games.catalogue import art_for, game_named
from publisher.model.puzzle_record import ALL_LEVELS
from publisher.pages.book.images import Picture, pictures
from publisher.pages.book.imprint import Imprint
from publisher.pages.book.layouts import BOOK, LAYOUTS, BookOptions, Printable, lay_out
from publisher.pages.book.paper_sizes import in_millimetres, paper_size
from publisher.pages.book.puzzle import BookPuzzle, numbered
from publisher.puzzles.book_plan import MIXED, MOST_PUZZLES, book_name, teaching_example
from publisher.text.solutions.explanation import Explanation, explain_order

DEFAULT_COUNT, DEFAULT_LEVEL = 12, "beginner"

_IMAGE_FORMATS = ("png", "svg")
_OTHER_FILES = (
    "answers.pdf",
    "cover.pdf",
    *(f"preview/{name}-*.png" for name in ("puzzles", "answers", "cover")),
    *(f"images/{name}-*.{ending}" for name in ("puzzle", "answer") for ending in _IMAGE_FORMATS),
)


@click.command(short_help="Print graded puzzles: a book, worksheets or pictures.")
@click.argument("sources", nargs=-1, metavar="[CODE... | FILE]")
@click.option(
    "--count", type=click.IntRange(1, MOST_PUZZLES), metavar="N", help=f"How many puzzles.  [default: {DEFAULT_COUNT}]"
)
@click.option(
    "--level",
    type=one_of(*ALL_LEVELS, MIXED),
    help=f"mixed runs from beginner to genius.  [default: {DEFAULT_LEVEL}]",
)
@deal_options
@click.option(
    "--layout",
    type=one_of(*LAYOUTS),
    default=BOOK,
    show_default=True,
    help="book has worked solutions; compact, just the answers; sheets, a page for each puzzle that stands alone.",
)
@click.option("--bind", is_flag=True, help="Make a paperback's inside and cover, for a print-on-demand service.")
@click.option("--title", metavar="TEXT", help="A title of your own.")
@click.option("--author", metavar="TEXT", help="The name for the title page and the copyright.")
@click.option("--large-print", is_flag=True, help="Set the text at 16 pt or more.")
@click.option("--images", type=one_of(*_IMAGE_FORMATS), help="Also write each puzzle and answer as a picture.")
@any_paper_print_options
@click.option("--jobs", type=click.IntRange(1), metavar="N", help="The most cores to use.  [default: all]")
def puzzles(
    sources: Sequence[str],
    count: int | None,
    level: str | None,
    deal: DealRequest,
    layout: str,
    bind: bool,
    title: str | None,
    author: str | None,
    large_print: bool,
    images: str | None,
    output: PrintRequest,
    jobs: int | None,
) -> None:
    """Print graded puzzles, with hints and answers, as a book, worksheets or pictures.

    Islands and species vary through the book unless --island or --species fixes them. Give codes to reprint those
    puzzles, a puzzles.jsonl to prove and reprint its book, or a .txt file of your own clues, one to a line.

    \b
    Examples:
      fieldpress puzzles --count 24 --level mixed
      fieldpress puzzles --count 3 --level starter --layout sheets
      fieldpress puzzles --game planet-x --count 1 --images png
      fieldpress puzzles --count 100 --layout compact --paper 6x9 --bind --title "Island Logic"
      fieldpress puzzles mine.txt --species zugs-monitor
    """
    options = BookOptions(layout, paper_size(output.printing.paper), large_print, bind, Imprint.typed(title, author))
    if not sources:
        made = new_puzzles(deal, count or DEFAULT_COUNT, level or DEFAULT_LEVEL, jobs)
    elif count or level:
        raise FieldpressError(f"--{'count' if count else 'level'} cannot be used with codes or a file.")
    else:
        made = named_puzzles(sources, deal, jobs)
    records, shown = [puzzle.record for puzzle in made], _with_art(made)
    example = cache(lambda: _with_art([teaching_example(game_named(records[0].game), made, explain_order)])[0])
    printable, name = lay_out(shown, example, options), book_name(records)
    extras = {"puzzles.jsonl": b"".join(record.line() for record in records)}
    if images:
        paint = partial(_image_file, images, output.printing.ink, name)
        extras |= run_all(paint, list(pictures(shown, options.imprint, large_print)), jobs, "Drawing pictures")
    publish(printable.documents, output, name, extras, _OTHER_FILES)
    for line in _advice(printable, options):
        click.echo(line)
    click.echo("puzzles.jsonl holds the answers too. Give it to `fieldpress puzzles` to print these in any form.")


def _with_art(made: Sequence[Explanation]) -> list[BookPuzzle]:
    """Pages are made from the record alone, so that a reprint has the same bytes."""
    game = game_named(made[0].record.game)
    return numbered((each, art_for(game.restore(each.record.board, each.record.species))) for each in made)


def _image_file(ending: str, ink: str, stamp: str, picture: Picture) -> tuple[str, bytes]:
    # Each of these is slow to load, and most runs need neither.
    if ending == "svg":
        from publisher.paper.svg import drawing_svg as paint
    else:
        from publisher.paper.previews import drawing_png as paint
    return f"images/{picture.name}.{ending}", paint(picture.drawing, picture.title, ink, stamp)


def _advice(printable: Printable, options: BookOptions) -> list[str]:
    if not (book := printable.book):
        return ["Print puzzles.pdf at 100%, on one side. It holds no answers: keep answers.pdf for yourself."]
    if options.bind:
        return [
            f"Upload puzzles.pdf as the inside: {in_millimetres(options.paper)}, no bleed, white paper.",
            f"cover.pdf has bleed, and its spine fits just these {len(book.document.pages)} pages.",
        ]
    first, last = book.puzzle_pages[0], book.puzzle_pages[-1]
    return [
        f"Print puzzles.pdf at 100%, on one side or both (flip on the {book.document.flip} edge).",
        f"For just the puzzles, print {f'page {first}' if first == last else f'pages {first}-{last}'}. "
        f"The answers start on page {book.first_answer}.",
    ]
