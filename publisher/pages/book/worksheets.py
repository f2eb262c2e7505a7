"""Worksheets: each puzzle on one page that stands alone, and the answers in a file of their own."""

from collections.abc import Iterator, Sequence
from functools import partial

from publisher.pages.book.answer_maps import answer_pages
from publisher.pages.book.arrangement import TextPart, arrange, is_ample
from publisher.pages.book.headings import icon_room, level_label, title_bar
from publisher.pages.book.hints import hint_blocks
from publisher.pages.book.imprint import Imprint, credit
from publisher.pages.book.maps import smallest_mark
from publisher.pages.book.page_feet import on_paper
from publisher.pages.book.page_format import DoesNotFitError, PageFormat
from publisher.pages.book.pagination import BookPage, blank_page, well_ended
from publisher.pages.book.puzzle import BookPuzzle, extent
from publisher.pages.book.puzzle_text import clue_list, full_goal, rules_panel, word_list
from publisher.pages.book.solutions import solution_writer
from publisher.pages.book.typesetting import paragraph, stacked
from publisher.pages.book.typography import Typography
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.pdf import Document
from publisher.paper.theme import OUTLINE, TINY

_FEWEST_FOR_A_KEY = 4
"""With this many puzzles, the answers open with pages of just the maps, to mark against."""
_NAME_LINE = 38.0
_FEWEST_CLUES_BESIDE, _MOST_CLUES_BESIDE = 5, 12


def worksheets(puzzles: Sequence[BookPuzzle], imprint: Imprint, page_format: PageFormat) -> list[Document]:
    sheets = [worksheet(puzzle, imprint, page_format) for puzzle in puzzles]
    key = answer_pages(puzzles, page_format) if len(puzzles) >= _FEWEST_FOR_A_KEY else []
    hints, solutions = hint_blocks(puzzles, page_format), solution_writer(puzzles, page_format, gives_notation=True)
    answers = key + well_ended(lambda scale: solutions(scale) + hints, page_format)
    title = imprint.own_title or extent(puzzles)
    document = partial(Document, size=page_format.paper, author=imprint.author or "Fieldpress")
    return [
        document("puzzles.pdf", title, on_paper(sheets, "", page_format)),
        document("answers.pdf", f"{title}: answers", on_paper(answers, imprint.own_title, page_format), flip="any"),
    ]


def worksheet(puzzle: BookPuzzle, imprint: Imprint, page_format: PageFormat) -> BookPage:
    page, roomy, tries = blank_page(page_format), page_format.typography, []
    foot = credit_line(puzzle, page_format.width)
    for typography, text in _ways_to_set(puzzle, roomy):
        head = standalone_head(puzzle, imprint, page_format.width, typography, asks_name=True)
        room = Box(0, 0, page_format.width, page.drawing.height - foot.height - 0.7 * typography.gap)
        room = room.below(head.height + typography.gap / 2)
        tries.append((plan := arrange(puzzle, text, room, typography), head, room))
        if is_ample(plan, roomy) or (typography.is_tight and plan.icon_size >= smallest_mark(roomy)):
            break
    plan, head, room = max(tries, key=lambda each: each[0].icon_size)
    if plan.icon_size < smallest_mark(roomy):
        raise DoesNotFitError(f"{puzzle.name.lower()}, with its rules and words, does not fit on one sheet")
    page.drawing.place(head, 0, 0)
    plan.draw(puzzle, page.drawing, room)
    page.drawing.place(foot, 0, page.drawing.height - foot.height)
    page.opened.append(puzzle.name)
    page.has_number = False
    return page


def standalone_text(puzzle: BookPuzzle, typography: Typography) -> list[TextPart]:
    return [partial(part, puzzle, typography=typography) for part in (clue_list, rules_panel, word_list)]


def _ways_to_set(puzzle: BookPuzzle, roomy: Typography) -> Iterator[tuple[Typography, list[TextPart]]]:
    """Best first. The last resorts set the words' meanings in smaller type, and let the clues run on below the map."""
    tight = roomy.tightened()
    yield roomy, standalone_text(puzzle, roomy)
    _, rules, _ = text = standalone_text(puzzle, tight)
    yield tight, text
    words = partial(word_list, puzzle, typography=tight, is_fine=True)
    yield tight, [*text[:2], words]

    def later_clues_and_rules(start: int, width: float) -> Drawing:
        return stacked([clue_list(puzzle, width, tight, start), rules(width), words(width)], tight.gap)

    count = len(puzzle.record.clues)
    for split in range(min(count - 1, _MOST_CLUES_BESIDE), _FEWEST_CLUES_BESIDE - 1, -1):
        yield tight, [partial(clue_list, puzzle, typography=tight, stop=split), partial(later_clues_and_rules, split)]


def standalone_head(
    puzzle: BookPuzzle, imprint: Imprint, width: float, typography: Typography, asks_name: bool = False
) -> Drawing:
    bar, end = title_bar(puzzle.name, puzzle.art.emblem, width, typography)
    middle, style = icon_room(typography) / 2, typography.fine if typography.is_large else typography.small
    level = level_label(puzzle.record.level, puzzle.level, style)
    bar.centre(level, end + style.em + level.width / 2 if asks_name else width - level.width / 2, middle + 0.5)
    pieces = [*byline(imprint, width, typography), bar]
    if asks_name:
        start = end + level.width + 2.5 * style.em
        if start + style.width("Name") + _NAME_LINE > width:
            start, middle = 0, typography.em
            pieces.insert(0, bar := Drawing(width, 1.8 * typography.em))
        after = bar.label(max(start, width / 2) * bool(start), middle + 0.5, "Name", style, "left")
        bar.line(after + 1.5, middle + 0.5 + 0.4 * style.em, width, middle + 0.5 + 0.4 * style.em, OUTLINE)
    goal = paragraph(
        full_goal(puzzle, typography.is_tight), typography.small if typography.is_tight else typography.body, width
    )
    return stacked([*pieces, goal], 0.5 * typography.gap)


def byline(imprint: Imprint, width: float, typography: Typography) -> list[Drawing]:
    return [paragraph(imprint.byline, typography.figure, width)] if imprint.byline else []


def credit_line(puzzle: BookPuzzle, width: float) -> Drawing:
    code = puzzle.record.code and f" Puzzle code {puzzle.record.code}."
    return paragraph(credit(puzzle.art) + code, TINY, width)
