"""`fieldpress puzzles`: graded puzzles as a book, worksheets or pictures."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path

import click
from click.core import ParameterSource

from publisher.cli.book_press import IMAGE_FORMATS, Draft, DraftChapter, print_book
from publisher.cli.options import DealRequest, PrintRequest, any_paper_print_options, deal_options, one_of
from publisher.cli.puzzle_sources import Workshop, avoided, orders_for
from publisher.editions.catalogue import EDITIONS, NEWEST
from publisher.errors import FieldpressError
from publisher.model.puzzle_record import LEVELS, TWISTS, Twist
from publisher.pages.book.imprint import Imprint, checked_text
from publisher.pages.book.layouts import Form
from publisher.pages.book.paper_sizes import paper_size
from publisher.pages.book.print_on_demand import CREAM_STOCK, STOCKS, WHITE_STOCK
from publisher.puzzles.book_plan import MIXED, MIXED_LEVELS, MOST_PUZZLES, book_name, fill
from publisher.text.solutions.explanation import Explanation
from publisher.translation import ENGLISH, LANGUAGES

DEFAULT_COUNT, DEFAULT_LEVEL = 12, "beginner"
LAYOUTS = BOOK, COMPACT, SHEETS = "book", "compact", "sheets"

_SHORTEST_CHAPTER = 4


@click.command(short_help="Print graded puzzles: a book, worksheets or pictures.")
@click.argument("sources", nargs=-1, metavar="[CODE... | FILE]")
@click.option(
    "--count", type=click.IntRange(1, MOST_PUZZLES), metavar="N", help=f"How many puzzles.  [default: {DEFAULT_COUNT}]"
)
@click.option(
    "--level",
    type=one_of(*LEVELS, MIXED),
    help=f"junior is for a child of seven; mixed runs from beginner to genius.  [default: {DEFAULT_LEVEL}]",
)
@click.option("--twist", type=one_of(*TWISTS), help="A further kind of clue, from the beginner level up.")
@click.option(
    "--avoid",
    type=click.Path(path_type=Path),
    multiple=True,
    metavar="FILE",
    help="An earlier puzzles.jsonl, whose answers must not come again. May be repeated.",
)
@deal_options
@click.option(
    "--layout",
    type=one_of(*LAYOUTS),
    default=BOOK,
    show_default=True,
    help="book has worked solutions; compact, just the answers; sheets, a page for each puzzle that stands alone.",
)
@click.option("--lang", type=one_of(*LANGUAGES), default=ENGLISH, show_default=True, help="The pages' language.")
@click.option("--bind", is_flag=True, help="Make a paperback's inside and cover, for a print-on-demand service.")
@click.option(
    "--stock", type=one_of(*STOCKS), help="A paperback's paper. Cream takes only black ink.  [default: white]"
)
@click.option("--title", metavar="TEXT", help="A title of your own.")
@click.option("--author", metavar="TEXT", help="The name for the title page and the copyright.")
@click.option("--large-print", is_flag=True, help="Set the text at 16 pt or more.")
@click.option("--images", type=one_of(*IMAGE_FORMATS), help="Also write each puzzle and answer as a picture.")
@any_paper_print_options
@click.option("--jobs", type=click.IntRange(1), metavar="N", help="The most cores to use.  [default: all]")
def puzzles(
    sources: Sequence[str],
    count: int | None,
    level: str | None,
    twist: Twist | None,
    avoid: Sequence[Path],
    deal: DealRequest,
    layout: str,
    lang: str,
    bind: bool,
    stock: str | None,
    title: str | None,
    author: str | None,
    large_print: bool,
    images: str | None,
    output: PrintRequest,
    jobs: int | None,
) -> None:
    """Print graded puzzles, with hints and answers, as a book, worksheets or pictures.

    Islands and species vary through the book unless --island or --species fixes them. Give codes to reprint those
    puzzles, a puzzles.jsonl to prove and reprint its book, or a .txt file of your own clues, one to a line. For
    chapters, hidden messages and a cover of your own, see `fieldpress book`.

    \b
    Examples:
      fieldpress puzzles --count 24 --level mixed
      fieldpress puzzles --count 3 --level junior --layout sheets --lang de
      fieldpress puzzles --count 6 --level experienced --twist witnesses
      fieldpress puzzles --game planet-x --count 1 --images png
      fieldpress puzzles --count 100 --layout compact --paper 6x9 --bind --title "Island Logic"
      fieldpress puzzles mine.txt --species zugs-monitor
    """
    if stock and not bind:
        raise FieldpressError("--stock is a paperback's paper, so it goes with --bind.")
    if stock == CREAM_STOCK and click.get_current_context().get_parameter_source("ink") is ParameterSource.DEFAULT:
        output = replace(output, printing=replace(output.printing, ink="saver"))
    paper, in_colour = paper_size(output.printing.paper), output.printing.ink == "colour"
    form = Form(paper, large_print, bind, layout == SHEETS, in_colour, stock or WHITE_STOCK)
    imprint, workshop = Imprint(_typed(title, "title"), _typed(author, "author")), Workshop(lang, jobs)
    if not sources:
        made = _new(deal, count or DEFAULT_COUNT, level or DEFAULT_LEVEL, twist, avoid, workshop)
    else:
        for option, value in {"count": count, "level": level, "twist": twist, "avoid": avoid}.items():
            if value:
                raise FieldpressError(f"--{option} cannot be used with codes or a file.")
        made = workshop.named(sources, deal)
    draft = Draft(_chapters(made), imprint, "maps" if layout == COMPACT else "full", form)
    print_book(draft, workshop, output, book_name(draft.records), images=images)
    click.echo("puzzles.jsonl holds the answers too. Give it to `fieldpress puzzles` to print these in any form.")


def _typed(text: str | None, option: str) -> str:
    if text is not None and not text.strip():
        raise FieldpressError(f"--{option} is empty. Give some words, or leave the option out.")
    return checked_text(text or "", option, f"--{option}")


def _new(
    deal: DealRequest, count: int, level: str, twist: Twist | None, avoid: Sequence[Path], workshop: Workshop
) -> list[Explanation]:
    easiest = next((each for each in LEVELS if each == level), MIXED_LEVELS[0])
    able = (letter for letter, edition in EDITIONS.items() if edition.puzzles().takes(easiest, twist))
    recipe = EDITIONS[deal.settle_edition(next(able, NEWEST.letter))].puzzles()
    orders = orders_for(recipe, deal, deal.first_seed(), count, level, twist)
    return fill(recipe, [orders], workshop.make, avoided(avoid))[0]


def _chapters(made: Sequence[Explanation]) -> list[DraftChapter]:
    """One for each level, unless that would make them very short."""
    chapters = [DraftChapter(list(run)) for _, run in groupby(made, lambda puzzle: puzzle.record.level)]
    return chapters if len(made) >= _SHORTEST_CHAPTER * len(chapters) else [DraftChapter(made)]
