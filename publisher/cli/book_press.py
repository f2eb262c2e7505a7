"""From puzzles in chapters to written files. `book` and `puzzles` both end here."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from warnings import warn

import click

from publisher.cli.options import PrintRequest
from publisher.cli.output import publish
from publisher.cli.puzzle_sources import Workshop
from publisher.editions.catalogue import NEWEST
from publisher.errors import FieldpressWarning
from publisher.games.catalogue import art_for, game_named
from publisher.model.puzzle_record import JUNIOR, PuzzleRecord
from publisher.pages.book.ideas import ideas_needing_maps
from publisher.pages.book.images import Picture, pictures
from publisher.pages.book.imprint import Imprint
from publisher.pages.book.layouts import Form, Printable, lay_out
from publisher.pages.book.manuscript import Chapter, Manuscript, Solutions, lead_of
from publisher.pages.book.paper_sizes import in_millimetres
from publisher.pages.book.print_on_demand import objections
from publisher.pages.book.puzzle import BookPuzzle, numbered
from publisher.pages.book.story import with_letters, with_notes
from publisher.puzzles.book_plan import Order
from publisher.text.solutions.explanation import Explanation
from publisher.translation import printing_in

IMAGE_FORMATS = ("png", "svg")
RECORDS = "puzzles.jsonl"

EXAMPLE_EDITION = "b"
"""A released one, so that the examples that were picked stay the same."""
_OTHER_FILES = (
    "answers.pdf",
    "cover.pdf",
    *(f"preview/{name}-*.png" for name in ("puzzles", "answers", "cover")),
    *(f"images/{name}-*.{ending}" for name in ("puzzle", "answer") for ending in IMAGE_FORMATS),
)


class DraftChapter(NamedTuple):
    puzzles: Sequence[Explanation]
    title: str = ""
    message: str = ""


@dataclass(frozen=True)
class Draft:
    chapters: Sequence[DraftChapter]
    imprint: Imprint
    solutions: Solutions
    form: Form

    @property
    def records(self) -> list[PuzzleRecord]:
        return [puzzle.record for chapter in self.chapters for puzzle in chapter.puzzles]


def print_book(
    draft: Draft,
    workshop: Workshop,
    output: PrintRequest,
    name: str,
    extras: Mapping[str, bytes] | None = None,
    images: str | None = None,
) -> Path:
    """Writes the files, says how to print them, and returns their folder."""
    files = {RECORDS: b"".join(record.line() for record in draft.records), **(extras or {})}
    with printing_in(workshop.language):
        manuscript = manuscript_of(draft, workshop)
        printable = lay_out(manuscript, draft.form)
        if images:
            drawn = list(pictures(manuscript.puzzles, draft.imprint, draft.form.large_print))
            files |= workshop.run(partial(_image_file, images, output.printing.ink, name), drawn, "Drawing pictures")
        folder = publish(printable.documents, output, name, files, _OTHER_FILES)
    for line in _advice(printable, draft.form):
        click.echo(line)
    return folder


def manuscript_of(draft: Draft, workshop: Workshop) -> Manuscript:
    puzzles = with_notes(_with_art([puzzle for chapter in draft.chapters for puzzle in chapter.puzzles]))
    rest = iter(puzzles)
    chapters = [
        Chapter(with_letters(list(islice(rest, len(chapter.puzzles))), chapter.message), chapter.title, chapter.message)
        for chapter in draft.chapters
    ]
    examples = [] if draft.form.as_sheets else _with_art(list(_examples(puzzles, workshop)))
    return Manuscript(chapters, examples, draft.imprint, draft.solutions)


def _with_art(made: Sequence[Explanation]) -> list[BookPuzzle]:
    """Pages are made from the record alone, so that a reprint has the same bytes."""
    records = (each.record for each in made)
    settings = (game_named(each.game).restore(each.board, each.species, each.totals) for each in records)
    return numbered(zip(made, map(art_for, settings), strict=True))


def _examples(puzzles: Sequence[BookPuzzle], workshop: Workshop) -> Iterator[Explanation]:
    """The worked example, and then others for as long as the book has an idea that none has shown."""
    lead, answers = lead_of(puzzles), [puzzle.record.solution for puzzle in puzzles]
    game = game_named(lead.record.game)
    orders = [Order(game, *example, EXAMPLE_EDITION) for example in lead.phrases.examples]
    if not lead.rulebook:
        orders = [Order(game, {}, 1, JUNIOR, NEWEST.letter)]
    unshown = ideas_needing_maps(puzzles)
    for order in orders:
        while (example := workshop.make([order])[0]).record.solution in answers:
            order = order.redrawn()
        yield example
        if not (unshown := unshown - set(example.ideas)):
            return


def _image_file(ending: str, ink: str, stamp: str, picture: Picture) -> tuple[str, bytes]:
    # Each of these is slow to load, and most runs need neither.
    if ending == "svg":
        from publisher.paper.svg import drawing_svg

        return f"images/{picture.name}.svg", drawing_svg(picture.drawing, picture.title, ink, stamp, picture.readings)
    from publisher.paper.previews import drawing_png

    return f"images/{picture.name}.png", drawing_png(picture.drawing, picture.title, ink, stamp)


def _advice(printable: Printable, form: Form) -> list[str]:
    if not (book := printable.book):
        return ["Print puzzles.pdf at 100%, on one side. It holds no answers: keep answers.pdf for yourself."]
    if interior := printable.interior:
        pages = len(book.document.pages)
        refusals = list(objections(interior, pages, form.paper))
        for reason in refusals:
            warn(f"KDP will not take this book: {reason}.", FieldpressWarning, stacklevel=1)
        return [
            f"{'For another printer, use' if refusals else 'Upload'} puzzles.pdf as the inside: "
            f"{in_millimetres(form.paper)}, no bleed. Order {interior.name}.",
            f"cover.pdf has bleed, and its spine fits just these {pages} pages of that paper.",
        ]
    first, last = book.puzzle_pages[0], book.puzzle_pages[-1]
    return [
        f"Print puzzles.pdf at 100%, on one side or both (flip on the {book.document.flip} edge).",
        f"For just the puzzles, print {f'page {first}' if first == last else f'pages {first}-{last}'}. "
        f"The answers start on page {book.first_answer}.",
    ]
