"""The arguments that the book's solutions name, each with a small example or a step from a spare puzzle."""

from collections.abc import Sequence

from publisher.pages.book.headings import section_title, subheading
from publisher.pages.book.lessons import small_examples
from publisher.pages.book.manuscript import Manuscript, lead_of
from publisher.pages.book.maps import SMALLEST_ICON, icon_size_within, progress_map, smallest_mark
from publisher.pages.book.page_format import PageFormat
from publisher.pages.book.pagination import Block, wide_prose
from publisher.pages.book.puzzle import BookPuzzle
from publisher.pages.book.puzzle_text import clue_items, rule_item, rules_of
from publisher.pages.book.small_examples import Example, example_blocks
from publisher.pages.book.solutions import about_rings, step_lead
from publisher.pages.book.typesetting import panel, paragraph, side_by_side, stacked
from publisher.paper.drawing import Drawing
from publisher.text.solutions.explanation import Idea
from publisher.text.solutions.lessons import TAUGHT, example_of, lesson
from publisher.translation import N_, _

WAYS_FORWARD = N_("Ways forward")


def ideas_in(puzzles: Sequence[BookPuzzle]) -> list[Idea]:
    """Those that need teaching, in the order in which to teach them."""
    used = {idea for puzzle in puzzles for idea in puzzle.explanation.ideas}
    return [idea for idea in TAUGHT if idea in used]


def ideas_needing_maps(puzzles: Sequence[BookPuzzle]) -> set[Idea]:
    return set(ideas_in(puzzles)) - _small_examples(lead_of(puzzles)).keys()


def _small_examples(lead: BookPuzzle) -> dict[Idea, Example]:
    """They count on the game's own totals, which a junior island lacks."""
    return small_examples(*lead.phrases.lesson_contents) if lead.rulebook else {}


def idea_blocks(manuscript: Manuscript, page_format: PageFormat) -> list[Block]:
    """None for a book that needs no more than a glance at each clue."""
    if not (ideas := ideas_in(manuscript.puzzles)):
        return []
    sweep = _(
        "First go through the clues, and cross out what each forbids by itself. Come back to them as the map empties: "
        "a clue often has more to give. When that runs dry, try these. The solutions call most of them by name."
    )
    blocks = [
        section_title(_(WAYS_FORWARD), "bulb", page_format, WAYS_FORWARD),
        *wide_prose(f"{sweep} {about_rings()}", page_format),
    ]
    lead = manuscript.lead
    small = _small_examples(lead)
    for idea in ideas:
        name, teaching = lesson(idea).name, lesson(idea).teaching
        if idea in small:
            shown = example_blocks(small[idea], lead, page_format)
        else:
            shown = _shown(manuscript.examples, idea, page_format)
        blocks += [subheading(name, page_format), *wide_prose(teaching, page_format, leads_in=len(shown) == 1), *shown]
    return blocks


def _shown(examples: Sequence[BookPuzzle], idea: Idea, page_format: PageFormat) -> list[Block]:
    """One step, beside the map on which it is pencilled."""
    if not (found := example_of(idea, [each.explanation for each in examples])):
        return []
    explanation, index = found
    puzzle = next(each for each in examples if each.explanation is explanation)
    typography, width, gap = page_format.typography, page_format.width, page_format.typography.gap
    size = min(
        max(smallest_mark(typography), round(0.9 * typography.em, 1)),
        icon_size_within(puzzle, width, 0.8 * page_format.height),
    )
    if size < SMALLEST_ICON:
        return []
    chart = progress_map(puzzle, index + 1, size, typography, index, explanation.steps[index].cells)
    if (beside := width - chart.width - gap) > 15 * typography.small.em:
        text = stacked(_words(puzzle, index, beside, page_format), 0.35 * gap)
        if text.height < 0.6 * page_format.height:
            return [Block(side_by_side([chart, text], width), 0.6 * gap, is_wide=True)]
    return [Block(piece, 0.5 * gap, is_wide=True) for piece in (chart, *_words(puzzle, index, width, page_format))]


def _words(puzzle: BookPuzzle, index: int, width: float, page_format: PageFormat) -> list[Drawing]:
    """What the step cites, and then the step."""
    typography, padding = page_format.typography, 0.5 * page_format.typography.gap
    cites, step, style = puzzle.record.steps[index], puzzle.explanation.steps[index], typography.small
    clues = clue_items(puzzle, width - 2 * padding, typography, ticks=False)
    rules = dict(zip(puzzle.world.contents, rules_of(puzzle), strict=True))
    cited = [clues[number - 1] for number in cites.clues]
    cited += [rule_item(rules[name], width - 2 * padding, style) for name in cites.rules]
    lines = [step_lead(step)[1].strip(), *step.chain, step.conclusion]
    return [
        *([panel(stacked(cited, 0.6), padding)] if cited else []),
        *(paragraph(line, style, width) for line in lines if line),
    ]
