"""A chapter's opening: what is sought, what is new, and the boxes for its message."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from publisher.model.puzzle_record import Level, Twist
from publisher.pages.book.answer_lines import message_boxes
from publisher.pages.book.cover_art import gallery, portrait, portraits_of
from publisher.pages.book.headings import level_label, subheading, title_bar
from publisher.pages.book.how_to_solve import glossary_blocks, rules_blocks
from publisher.pages.book.lessons import Lesson, lesson_of
from publisher.pages.book.manuscript import Chapter, Manuscript
from publisher.pages.book.page_format import PageFormat
from publisher.pages.book.pagination import Block, BookPage, depth_of, levelled, on_a_new_page, wide_prose
from publisher.pages.book.puzzle import BookPuzzle, levels_of
from publisher.pages.book.small_examples import contents_for, example_blocks
from publisher.pages.book.typesetting import aligned, paragraph, side_by_side, stacked
from publisher.pages.book.typography import Typography
from publisher.paper.drawing import Drawing
from publisher.paper.text import Bold
from publisher.translation import _

_SMALLEST_LARGE_PORTRAIT, _LARGEST_PORTRAIT = 36.0, 115.0
"""A larger one would take too much ink."""


@dataclass(frozen=True)
class Opening:
    """Each list has the first puzzle to bring something that the book has not yet shown."""

    number: int
    """None is printed in a book of one chapter."""
    chapter: Chapter
    title: str
    quarries: Sequence[BookPuzzle]
    games: Sequence[BookPuzzle]
    rulebooks: Sequence[BookPuzzle]
    lessons: Sequence[tuple[Lesson, BookPuzzle]]

    @property
    def anchor(self) -> str:
        return f"chapter {self.number}"


def openings(manuscript: Manuscript) -> Iterator[Opening]:
    first, lead = manuscript.puzzles[0], manuscript.lead
    # The front teaches the lead's rules. They are shown again only if the book starts without them.
    seen: set[object] = {("game", lead.record.game), ("rules", ""), ("rules", first.rulebook), None}

    def is_new(thing: object) -> bool:
        known = thing in seen
        seen.add(thing)
        return not known

    for number, chapter in enumerate(manuscript.chapters, 1):
        puzzles = chapter.puzzles
        games = [each for each in puzzles if is_new(("game", each.record.game))]
        topics: list[tuple[Level | Twist | None, BookPuzzle]] = [(each.record.level, each) for each in puzzles]
        topics += [(each.record.twist, each) for each in puzzles]
        lessons = [(lesson_of(topic, *contents_for(each)), each) for topic, each in topics if is_new(topic) and topic]
        yield Opening(
            number * (len(manuscript.chapters) > 1),
            chapter,
            chapter.title or _title(puzzles, games, [lesson for lesson, _each in lessons]),
            [each for each in puzzles if is_new(("quarry", each.art.quarry))],
            games,
            [each for each in puzzles if is_new(("rules", each.rulebook))],
            lessons,
        )


def _title(puzzles: Sequence[BookPuzzle], games: Sequence[BookPuzzle], lessons: Sequence[Lesson]) -> str:
    """With nothing new to name it for, a chapter takes its first puzzle's title, which no other has."""
    if len(levels_of(puzzles)) > 1:
        return _("The search")
    if lessons:
        return lessons[-1].title
    return games[0].phrases.arrival if games else puzzles[0].title


def opening_pages(opening: Opening, page_format: PageFormat) -> list[BookPage]:
    pages = levelled(_blocks(opening, page_format), page_format)
    for page in pages:
        page.drawing.palette = opening.chapter.puzzles[0].art.palette
    return pages


def _blocks(opening: Opening, page_format: PageFormat) -> list[Block]:
    """A chapter that brings one quarry, or none, shows it as large as its first page allows."""
    puzzles, width = opening.chapter.puzzles, page_format.width
    typography = page_format.typography
    head, message = _head(opening, page_format), list(_message(opening.chapter, page_format))
    teaching = list(_teaching(opening, page_format))
    if len(opening.quarries) <= 1:
        star = (opening.quarries or puzzles)[0]
        is_alone = opening.quarries or len({puzzle.art.quarry for puzzle in puzzles}) == 1
        words = _about(star, width, typography, bool(opening.quarries), centred=True) if is_alone else Drawing(0, 0)
        room = page_format.height - words.height - 2 * typography.gap - 1
        # If the teaching will not fit under the portrait, it starts overleaf.
        for first, later in (([*teaching, *message], []), (message, teaching)):
            if (height := room - depth_of([head, *first])) >= _SMALLEST_LARGE_PORTRAIT:
                picture = gallery(
                    portraits_of([star] if is_alone else puzzles), width, min(height, 0.85 * width, _LARGEST_PORTRAIT)
                )
                figure = stacked([picture, words], typography.gap)
                overleaf = on_a_new_page(later, page_format) if later else []
                return [head, Block(figure, typography.gap, is_wide=True), *first, *overleaf]
    met = [block for each in opening.quarries for block in _introduction(each, page_format)]
    return [head, *met, *teaching, *message]


def _head(opening: Opening, page_format: PageFormat) -> Block:
    puzzles, typography = opening.chapter.puzzles, page_format.typography
    levels = levels_of(puzzles)
    kicker = [Bold(_("Chapter {number}").format(number=opening.number)), " · "] if opening.number else []
    level = level_label(levels[0], typography) if len(levels) == 1 else None
    large = replace(typography, size=typography.size * (1 if typography.is_large else 1.25))
    bar = title_bar(opening.title, "compass", page_format.width, large, [*kicker, span_of(puzzles)], level)
    return Block(bar, is_wide=True, opens=opening.title, anchor=opening.anchor)


def span_of(puzzles: Sequence[BookPuzzle]) -> str:
    if len(puzzles) == 1:
        return puzzles[0].name
    return _("Puzzles {first} to {last}").format(first=puzzles[0].number, last=puzzles[-1].number)


def _about(puzzle: BookPuzzle, width: float, typography: Typography, is_new: bool, centred: bool = False) -> Drawing:
    """Its name and, when it is first met, what is known of it."""
    art = puzzle.art
    lines = [(art.quarry, typography.heading), (art.quarry_note, typography.note)]
    pieces = [aligned(text, style, width, "centre" if centred else "left") for text, style in lines if text]
    if is_new and puzzle.phrases.facts:
        pieces += [Drawing(0, typography.gap / 4), paragraph(puzzle.phrases.facts, typography.body, width)]
    return stacked(pieces, 0.4)


def _introduction(puzzle: BookPuzzle, page_format: PageFormat) -> list[Block]:
    """A small portrait, with the words beside it or, in large print, only the name."""
    typography = page_format.typography
    width, gap, side = page_format.width, typography.gap, min(0.28 * page_format.width, 42)
    is_beside = width - side > 20 * typography.em
    words = _about(puzzle, width - side - gap, typography, is_beside)
    row = Block(side_by_side([portrait(puzzle, side), words], width), 1.2 * gap, is_wide=True)
    return [row, *(wide_prose(puzzle.phrases.facts, page_format) if puzzle.phrases.facts and not is_beside else ())]


def _message(chapter: Chapter, page_format: PageFormat) -> Iterator[Block]:
    typography = page_format.typography
    if chapter.message:
        yield subheading(_("The hidden message"), page_format)
        words = _("Each answer gives you a letter. Write it over its puzzle’s number.")
        yield from wide_prose(words, page_format, leads_in=True)
        for line in message_boxes(chapter, page_format.width, typography):
            yield Block(line, 0.6 * typography.gap, is_wide=True)


def _teaching(opening: Opening, page_format: PageFormat) -> Iterator[Block]:
    for puzzle in opening.rulebooks:
        yield subheading(_("The rules"), page_format)
        if any(each.record.game == puzzle.record.game for each in opening.games):
            yield from wide_prose(f"{puzzle.phrases.goal} {puzzle.phrases.empty}", page_format, leads_in=True)
        yield from rules_blocks(puzzle, page_format)
    for puzzle in opening.games:
        yield from glossary_blocks(puzzle, page_format)
    for lesson, puzzle in opening.lessons:
        title = _("New in this chapter") if lesson.title == opening.title else lesson.title
        yield subheading(title, page_format)
        yield from wide_prose(lesson.teaching, page_format, leads_in=True)
        yield from example_blocks(lesson.example, puzzle, page_format)
    last = opening.chapter.puzzles[-1]
    if not (opening.rulebooks or opening.lessons) and (topic := last.record.twist or last.record.level):
        yield subheading(_("A reminder"), page_format)
        yield from wide_prose(lesson_of(topic, *contents_for(last)).teaching, page_format)
