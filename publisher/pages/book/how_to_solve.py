"""The pages that teach what every puzzle needs: the goal, the rules, the marks and the words that clues use."""

from collections.abc import Sequence
from dataclasses import replace

from publisher.model.world import EMPTY
from publisher.pages.book.headings import section_title, subheading
from publisher.pages.book.maps import pencilled_mark
from publisher.pages.book.page_feet import rules_anchor
from publisher.pages.book.page_format import PageFormat
from publisher.pages.book.pagination import Block, wide_prose
from publisher.pages.book.puzzle import BookPuzzle
from publisher.pages.book.puzzle_text import Rule, own_rule, rule_items, rules_of, rules_panel
from publisher.pages.book.typesetting import panel, paragraph, side_by_side, stacked
from publisher.pages.book.typography import Typography
from publisher.paper.drawing import Drawing
from publisher.paper.text import Bold, Rich, marked
from publisher.translation import N_, _

HOW_TO_SOLVE = N_("How to solve them")


def how_to_solve(lead: BookPuzzle, page_format: PageFormat) -> list[Block]:
    assurance = _("Just one map fits all the rules and clues, and you never need to guess. You need only a pencil.")
    return [
        section_title(_(HOW_TO_SOLVE), "compass", page_format, anchor=HOW_TO_SOLVE),
        *wide_prose(f"{lead.phrases.goal} {lead.phrases.empty} {assurance}", page_format, leads_in=True),
        *rules_blocks(lead, page_format),
        subheading(_("Using the marks"), page_format),
        *_mark_lessons(lead, page_format),
        *glossary_blocks(lead, page_format),
    ]


def rules_blocks(puzzle: BookPuzzle, page_format: PageFormat, rules: tuple[Rule, ...] = ()) -> list[Block]:
    """By default the standing rules, to which the foot of a puzzle refers."""
    typography, width, anchor = page_format.typography, page_format.width, "" if rules else rules_anchor(puzzle)
    if not rules:
        varying = own_rule(puzzle) if puzzle.phrases.has_varying_rule and puzzle.rulebook else None
        varies = _("Its rule is printed with each puzzle.")
        rules = tuple(rule._replace(text=varies) if rule == varying else rule for rule in rules_of(puzzle))
    whole = rules_panel(puzzle, width, typography, rules=rules)
    pieces = [whole] if whole.height < 0.5 * page_format.height else rule_items(puzzle, rules, width, typography)
    first, *rest = (Block(piece, 0.7 * typography.gap, is_wide=True) for piece in pieces)
    return [replace(first, anchor=anchor), *rest]


def _mark_lessons(puzzle: BookPuzzle, page_format: PageFormat) -> list[Block]:
    typography, world = page_format.typography, puzzle.world
    first, *_others, last = world.visible
    lessons: list[tuple[Sequence[str], str]] = [
        (world.contents, _("<b>Begin</b> with all the marks. Each is something that might be there.")),
        (
            [content for content in world.contents if content not in (first, EMPTY)],
            _("<b>Cross out</b> a mark when it would break a clue or a rule."),
        ),
        (
            [last],
            _(
                "<b>Circle</b> a mark when it is the last one left, or must be true. Once all of a kind are circled, "
                "cross that mark out everywhere else."
            ),
        ),
    ]
    blocks, size = [], 1.45 * typography.em
    for left, words in lessons:
        strip = Drawing(1.3 * size * len(world.contents), 1.3 * size)
        for content, place in zip(world.contents, strip.box.columns(len(world.contents)), strict=True):
            pencilled_mark(strip, puzzle, place.centre, content, size, left)
        lesson = _illustrated(panel(strip, 0.8), marked(words), page_format.width, typography)
        keeps = len(left) > 1 and not typography.is_large
        blocks.append(Block(lesson, 0.5 * typography.gap, is_wide=True, keeps_with_next=keeps))
    return blocks


def glossary_blocks(puzzle: BookPuzzle, page_format: PageFormat) -> list[Block]:
    """Two words to a row, if the page is wide enough."""
    typography = page_format.typography
    width, gap, scale = page_format.width, typography.gap, min(1.5, max(1, typography.size / 10))
    across = 2 if width / 2 > 24 * scale + 12 * typography.small.em else 1
    entries = []
    for term in puzzle.phrases.glossary:
        diagram = Drawing(term.diagram.width * scale, term.diagram.height * scale)
        diagram.centre(term.diagram, *diagram.box.centre, scale=scale)
        words = (Bold(f"{term.word}. "), term.meaning)
        entries.append(_illustrated(diagram, words, (width - gap * (across - 1)) / across, typography))
    rows = (side_by_side(entries[first : first + across], width) for first in range(0, len(entries), across))
    counting = _("In a clue, “at least one” allows for more; “exactly” does not.")
    return [
        subheading(_("What the words mean"), page_format),
        *wide_prose(f"{puzzle.phrases.diagrams} {counting}", page_format, leads_in=True),
        *(Block(row, 0.6 * gap, is_wide=True) for row in rows),
    ]


def _illustrated(picture: Drawing, words: Rich, width: float, typography: Typography) -> Drawing:
    """The words beside the picture, or below it if that would leave them too narrow."""
    style, gap = typography.small, 0.6 * typography.gap
    if (beside := width - picture.width - gap) < 10 * style.em:
        return stacked([picture, paragraph(words, style, width)], gap / 2)
    return side_by_side([picture, paragraph(words, style, beside)], width)
