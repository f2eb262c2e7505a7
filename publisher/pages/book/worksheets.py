"""Worksheets: each puzzle on one page that stands alone, and the answers in a file of their own."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

from publisher.pages.book.answer_lines import answer_line, blank
from publisher.pages.book.answer_maps import answer_pages
from publisher.pages.book.arrangement import TextPart, arrange
from publisher.pages.book.headings import title_bar
from publisher.pages.book.hints import hint_lists
from publisher.pages.book.imprint import Imprint, credit
from publisher.pages.book.maps import is_ample, smallest_mark
from publisher.pages.book.page_feet import on_paper
from publisher.pages.book.page_format import DoesNotFitError, PageFormat
from publisher.pages.book.pagination import BookPage, blank_page, well_ended
from publisher.pages.book.puzzle import BookPuzzle, extent
from publisher.pages.book.puzzle_text import clue_list, puzzle_head, rules_panel, word_list
from publisher.pages.book.solutions import solution_writer
from publisher.pages.book.typesetting import paragraph, stacked
from publisher.pages.book.typography import Typography
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.pdf import Document
from publisher.paper.text import marked
from publisher.paper.theme import TINY
from publisher.translation import _

_FEWEST_FOR_A_KEY = 4
"""With this many puzzles, the answers open with pages of just the maps, to mark against."""
_FEWEST_CLUES_BESIDE, _MOST_CLUES_BESIDE = 5, 12
_NARROWEST_COLUMN = 16
"""In ems. A crowded sheet packs its lists closer than a book does."""


def worksheets(puzzles: Sequence[BookPuzzle], imprint: Imprint, page_format: PageFormat) -> list[Document]:
    sheets = [worksheet(puzzle, imprint, page_format) for puzzle in puzzles]
    for_adults = replace(page_format, for_children=False)
    key = answer_pages(puzzles, for_adults) if len(puzzles) >= _FEWEST_FOR_A_KEY else []
    hints, solutions = list(chain(*hint_lists(puzzles, for_adults))), solution_writer(puzzles, for_adults)
    answers = key + well_ended(lambda scale: solutions(scale) + hints, for_adults)
    title = imprint.own_title or extent(puzzles)
    document = partial(
        Document, size=page_format.paper, author=imprint.author or "Fieldpress", palette=puzzles[0].art.palette
    )
    return [
        document("puzzles.pdf", title, on_paper(sheets, "", page_format)),
        document("answers.pdf", f"{title} · {_('Answers')}", on_paper(answers, imprint.own_title, for_adults), "any"),
    ]


def worksheet(puzzle: BookPuzzle, imprint: Imprint, page_format: PageFormat) -> BookPage:
    page, width, tries = blank_page(page_format), page_format.width, []
    roomy = page_format.typography
    for typography, text in _ways_to_set(puzzle, roomy):
        head = standalone_head(puzzle, imprint, width, typography)
        foot = stacked(
            [answer_line(puzzle, width, typography, asks_name=True), credit_line(puzzle, width)], 0.5 * typography.gap
        )
        if not typography.has_tick_boxes:
            head, foot = _bare_head(puzzle, imprint, width, typography), credit_line(puzzle, width)
        room = Box(0, 0, width, page.drawing.height - foot.height - 0.5 * typography.gap)
        room = room.below(head.height + typography.gap / 2)
        tries.append((plan := arrange(puzzle, text, room, typography), head, room, foot))
        if is_ample(plan.icon_size, roomy) or (typography.is_tight and plan.icon_size >= smallest_mark(roomy)):
            break
    plan, head, room, foot = max(tries, key=lambda each: each[0].icon_size)
    if plan.icon_size < smallest_mark(roomy):
        raise DoesNotFitError(f"puzzle {puzzle.number}, with its rules and words, does not fit on one sheet")
    page.drawing.place(head, 0, 0)
    plan.draw(puzzle, page.drawing, room)
    page.drawing.place(foot, 0, page.drawing.height - foot.height)
    page.opened.append(puzzle.name)
    page.has_number, page.drawing.palette = False, puzzle.art.palette
    return page


def standalone_text(puzzle: BookPuzzle, typography: Typography) -> list[TextPart]:
    return [partial(part, puzzle, typography=typography) for part in (clue_list, rules_panel, word_list)]


def _ways_to_set(puzzle: BookPuzzle, roomy: Typography) -> Iterator[tuple[Typography, list[TextPart]]]:
    """Best first. The last resorts shrink the words' meanings, leave out all but the puzzle, and split the clues."""
    tight = replace(roomy.tightened(), narrowest_column=_NARROWEST_COLUMN)
    listed = replace(roomy, narrowest_column=21) if puzzle.rulebook else roomy
    yield roomy, standalone_text(puzzle, listed)
    text = standalone_text(puzzle, tight)
    yield tight, text
    rules, words = text[1], partial(word_list, puzzle, typography=tight, is_fine=True)
    yield tight, [*text[:2], words]
    tight = replace(tight, has_tick_boxes=False)
    yield tight, [standalone_text(puzzle, tight)[0], rules, words]

    def later_clues_and_rules(start: int, width: float) -> Drawing:
        return stacked([clue_list(puzzle, width, tight, start), rules(width), words(width)], tight.gap)

    count = len(puzzle.record.clues)
    for split in range(min(count - 1, _MOST_CLUES_BESIDE), _FEWEST_CLUES_BESIDE - 1, -1):
        yield tight, [partial(clue_list, puzzle, typography=tight, stop=split), partial(later_clues_and_rules, split)]


def standalone_head(puzzle: BookPuzzle, imprint: Imprint, width: float, typography: Typography) -> Drawing:
    """A crowded page has no field note, and only the briefest goal."""
    phrases, is_tight = puzzle.phrases, typography.is_tight
    goal = marked(phrases.brief_goal if is_tight else phrases.sheet_goal)
    head = puzzle_head(puzzle, width, typography, with_note=False)
    # No introduction has said that the note is fiction, so it says so itself.
    note = " ".join([_("From the journal, and not a clue:"), *puzzle.note.splitlines()])
    lines = [] if is_tight else [paragraph(note, typography.note, width)]
    lines.append(paragraph(goal, typography.small if is_tight else typography.body, width))
    return stacked([*byline(imprint, width, typography), head, *lines], 0.5 * typography.gap)


def _bare_head(puzzle: BookPuzzle, imprint: Imprint, width: float, typography: Typography) -> Drawing:
    name = blank(_("Name"), 0.25 * width, width, typography.fine)
    bar = title_bar(puzzle.name, puzzle.art.emblem, width, typography, level=name)
    goal = paragraph(marked(puzzle.phrases.brief_goal), typography.small, width)
    return stacked([*byline(imprint, width, typography), bar, goal], 0.3 * typography.gap)


def byline(imprint: Imprint, width: float, typography: Typography) -> list[Drawing]:
    return [paragraph(imprint.byline, typography.figure, width)] if imprint.byline else []


def credit_line(puzzle: BookPuzzle, width: float) -> Drawing:
    code = puzzle.record.code and " " + _("Puzzle code {code}.").format(code=puzzle.record.code)
    return paragraph(credit([puzzle.art]) + code, TINY, width)
