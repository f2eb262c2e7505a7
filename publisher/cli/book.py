"""`fieldpress book`: a puzzle book in chapters, from a book.toml or from nothing."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any
from warnings import warn

import click

from publisher.cli.book_file import BOOK_FILE, BookFile, ChapterPlan, read_book_file
from publisher.cli.book_press import RECORDS, Draft, DraftChapter, print_book
from publisher.cli.book_template import book_toml, usual_chapters
from publisher.cli.ledger import written_for
from publisher.cli.options import SEED, DealRequest, PrintRequest, folder_option, one_of
from publisher.cli.puzzle_sources import Workshop, avoided, orders_for
from publisher.editions.catalogue import EDITIONS, NEWEST
from publisher.errors import FieldpressError, FieldpressWarning
from publisher.files import naming
from publisher.model.chance import Chance
from publisher.model.codes import LARGEST_SEED
from publisher.pages.book.cover import picture_place
from publisher.pages.book.imprint import Imprint, checked_colour
from publisher.pages.book.layouts import Form
from publisher.pages.book.paper_sizes import paper_size
from publisher.pages.book.print_on_demand import CREAM_STOCK, STOCKS, WHITE_STOCK
from publisher.pages.book.story import check_message
from publisher.paper.pdf import INKS, Printing
from publisher.puzzles.book_plan import MOST_PUZZLES, book_name, fill, identity
from publisher.text.solutions.explanation import Explanation
from publisher.translation import LANGUAGES, printing_in

_PDFS = ("puzzles.pdf", "cover.pdf")


@click.command(short_help="Make a puzzle book in chapters, with a story.")
@click.argument("source", required=False, type=click.Path(path_type=Path), metavar="[book.toml]")
@click.option("--paper", metavar="SIZE", help="a4, letter, a5, 6x9, or a size such as 148x210mm.  [default: a4]")
@click.option("--lang", type=one_of(*LANGUAGES), help="The pages' language.  [default: en]")
@click.option("--ink", type=one_of(*INKS), help="saver prints light, in grey.  [default: colour]")
@click.option("--large-print", is_flag=True, default=None, help="Set the text at 16 pt or more.")
@click.option("--bind", is_flag=True, default=None, help="Make a paperback's inside and cover.")
@click.option(
    "--stock", type=one_of(*STOCKS), help="A paperback's paper. Cream takes only black ink.  [default: white]"
)
@click.option("--seed", type=SEED, metavar="N", help="The same seed makes the same book again.")
@click.option("--edition", type=one_of(*EDITIONS), help=f"The way of making puzzles.  [default: {NEWEST.letter}]")
@folder_option
@click.option("--preview", is_flag=True, help="Also write each page as a PNG.")
@click.option("--force", is_flag=True, help="Replace another book's files, though never an edited book.toml.")
@click.option("--jobs", type=click.IntRange(1), metavar="N", help="The most cores to use.  [default: all]")
def book(source: Path | None, folder: Path | None, preview: bool, force: bool, jobs: int | None, **keys: Any) -> None:
    """Make a puzzle book in chapters, with a story, hidden messages, hints and solutions.

    With no file, it makes 40 puzzles that lead from a child's first map to a hard finale. It also writes the book.toml
    that makes that very book: edit it, and give it back. An option overrides the file's key of the same name.

    \b
    Examples:
      fieldpress book
      fieldpress book --paper 6x9 --bind -o my-book
      fieldpress book my-book/book.toml -o my-book
    """
    source = source / BOOK_FILE if source and source.is_dir() else source
    typed = read_book_file(source) if source else BookFile()
    plan = _settled(replace(typed, **{key: value for key, value in keys.items() if value is not None}))
    ink = plan.ink or ("saver" if plan.stock == CREAM_STOCK else "colour")
    form = Form(paper_size(plan.paper), plan.large_print, plan.bind, False, ink == "colour", plan.stock or WHITE_STOCK)
    imprint, workshop = _imprint(plan, form), Workshop(plan.lang, jobs)
    if folder:
        _check_folder(folder, source, plan)
    draft = Draft(_chapters(plan, workshop), imprint, plan.solutions, form)

    family = f"book-{plan.seed}-"
    name = family + book_name(draft.records).partition("-")[2]
    folder = folder or Path("output") / name
    _check_folder(folder, source, plan)
    is_in_place = _is_same(source, folder / BOOK_FILE)
    is_edited = is_in_place and not written_for(folder, BOOK_FILE)
    # An author who edits a book's own file, and keeps its seed, means to replace that book.
    present = [each for each in (*_PDFS, RECORDS) if (folder / each).exists()]
    is_revision = (
        is_in_place and bool(present) and all(written_for(folder, each).startswith(family) for each in present)
    )
    output = PrintRequest(folder, Printing(plan.paper, ink), preview, force or is_revision)
    print_book(draft, workshop, output, name, {} if is_edited else {BOOK_FILE: book_toml(plan, folder)})
    if not is_edited:
        click.echo(
            f"To change the title, the chapters or the cover, edit {BOOK_FILE} and give it to `fieldpress book`."
        )
    elif typed.seed != plan.seed:
        click.echo(
            f"Your {BOOK_FILE} is as you left it. To keep these puzzles, give it the first line: seed = {plan.seed}"
        )


def _settled(plan: BookFile) -> BookFile:
    """With nothing left to chance, or to a later release."""
    edition = plan.edition or NEWEST.letter
    with printing_in(plan.lang):
        chapters = plan.chapters or usual_chapters(EDITIONS[edition].puzzles())
    return replace(plan, seed=DealRequest(None, plan.seed, {}).first_seed(), edition=edition, chapters=chapters)


def _imprint(plan: BookFile, form: Form) -> Imprint:
    if not plan.bind and (idle := [k for k in ("stock", "blurb", "cover_colour", "cover_picture") if getattr(plan, k)]):
        warn(f"Only a paperback has {', '.join(idle)}. For one, set bind = true.", FieldpressWarning, stacklevel=1)
    picture = b""
    if plan.cover_picture:
        from publisher.cli.book_picture import cover_picture  # Pillow is slow to load, and most books do without it.

        picture = cover_picture(plan.cover_picture, picture_place(form.paper))
    ink = checked_colour(plan.cover_colour) if plan.cover_colour else None
    words = plan.title, plan.author, plan.subtitle, plan.year, plan.isbn, plan.blurb, plan.introduction
    return Imprint(*words, ink, picture)


def _chapters(plan: BookFile, workshop: Workshop) -> list[DraftChapter]:
    """Every refusal comes before the first new puzzle is made."""
    recipe, earlier, orders = EDITIONS[plan.edition].puzzles(), avoided(plan.avoid), []
    for number, each in enumerate(plan.chapters, 1):
        seed = Chance("chapter", plan.seed or 0, number).below(LARGEST_SEED + 1)
        with naming(each.place):
            orders.append(
                orders_for(recipe, _deal(each), seed, each.count, each.level, each.twist) if each.count else []
            )
    own = _own_puzzles(plan.chapters, workshop)
    made = fill(recipe, orders, workshop.make, [*earlier, *(puzzle.record for puzzles in own for puzzle in puzzles)])
    return [
        DraftChapter([*stored, *new], each.title, each.message)
        for each, stored, new in zip(plan.chapters, own, made, strict=True)
    ]


def _deal(chapter: ChapterPlan) -> DealRequest:
    return DealRequest(chapter.game or None, None, chapter.typed_choices)


def _own_puzzles(chapters: Sequence[ChapterPlan], workshop: Workshop) -> list[list[Explanation]]:
    """Each chapter's, in the author's order."""
    own: list[list[Explanation]] = []
    sources: dict[bytes, Path] = {}
    room = MOST_PUZZLES - sum(chapter.count for chapter in chapters)
    for chapter in chapters:
        own.append([])
        with naming(chapter.place):
            for path in chapter.files:
                for puzzle in workshop.read(path / RECORDS if path.is_dir() else path, _deal(chapter)):
                    if (key := identity(puzzle.record)) in sources:
                        raise FieldpressError(f"{path} repeats a puzzle of {sources[key]}, and a book holds each once.")
                    sources[key] = path
                    own[-1].append(puzzle)
                if len(sources) > room:
                    raise FieldpressError(
                        f"with {path}, the book has more than the {MOST_PUZZLES} puzzles it may hold."
                    )
            if chapter.files and chapter.message:
                check_message(chapter.message, len(own[-1]))
    return own


def _check_folder(folder: Path, source: Path | None, plan: BookFile) -> None:
    """Not even --force replaces the author's own file, or one that the book is made from."""
    target = folder / BOOK_FILE
    if target.exists() and not _is_same(source, target) and not written_for(folder, BOOK_FILE):
        raise FieldpressError(
            f"{target} is yours, or has been edited, and is never replaced. To make its book, run "
            f"`fieldpress book {target}`. For another book, choose another folder with -o."
        )
    for path in (*plan.avoid, *(path for chapter in plan.chapters for path in chapter.files)):
        if _is_same(path, folder / RECORDS) or _is_same(path, folder):
            raise FieldpressError(f"The book is made from {path}, and would replace it. Choose another folder with -o.")


def _is_same(one: Path | None, other: Path) -> bool:
    return one is not None and other.exists() and one.samefile(other)
