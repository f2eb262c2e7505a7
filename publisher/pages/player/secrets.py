"""What only one seat may see: its starting facts, spelt out or crossed off. Also its start, which is flagged."""

from collections.abc import Sequence
from functools import lru_cache

from publisher.model.world import Fact, World
from publisher.pages.art import Board
from publisher.pages.dealt_game import FACTS_BY_LEVEL
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.text import marked
from publisher.paper.theme import FOLD_BACK, HAIRLINE, INK, SMALL, STRONG, TABLE, WHITE, Ink, Pen
from publisher.proof.guarantees import FACTS_PER_STAGE, STAGES
from publisher.text.sentences import say_fact
from publisher.translation import _, ngettext

STRIP = 25.6
"""The height of the facts, at the foot of the sheet."""

_LINE = 3.75
_BOXES = Box(0.1, sheets.SAFE_LONG - STRIP + 5.4, sheets.SAFE_SHORT - 0.2, STRIP - 5.5).columns(STAGES, 5)
"""Well apart, so that reading one box does not mean reading the next."""


def draw_fact_boxes(page: Drawing) -> None:
    top, levels = page.height - STRIP, [_(level) for level in FACTS_BY_LEVEL]
    page.line(0, top + 0.6, page.width, top + 0.6, FOLD_BACK)
    advice = _(
        "<b>Starting facts.</b> Read only the boxes that name your level ({level}: none). Cross those off your map, "
        "and fold this strip under."
    )
    page.paragraph(Box(0, top + 1.3, page.width, 3.8), marked(advice, level=levels[0]), SMALL, middle=True)
    for stage, box in enumerate(_BOXES, 1):
        page.rectangle(box, HAIRLINE, radius=1.5)
        page.text(box.x + 2, box.y + 3.5, " · ".join(levels[stage:]), STRONG.sized(8), width=box.width - 4)


def draw_facts(page: Drawing, facts: Sequence[Fact], world: World) -> None:
    """In plain type and with no pictures, so that nothing stands out to somebody who walks past the printer."""
    for place, fact in enumerate(facts):
        box = _BOXES[place // FACTS_PER_STAGE]
        page.place(_line(say_fact(fact, world)), box.x + 2, box.y + 4.4 + _LINE * (place % FACTS_PER_STAGE))


@lru_cache(256)
def _line(sentence: str) -> Drawing:
    """Set once, as a long season prints each sentence hundreds of times."""
    words = Drawing(_BOXES[0].width - 3, _LINE)
    words.label(0, _LINE / 2, sentence, TABLE, "left", words.width)
    return Drawing(words.width, _LINE, tiles=[words])


def crossed_off_note(count: int) -> str:
    if not count:
        return _("You start with no facts.")
    return ngettext(
        "Your {count} starting fact is crossed off on the map already.",
        "Your {count} starting facts are crossed off on the map already.",
        count,
    ).format(count=count)


def cross_off(page: Drawing, board: Board, facts: Sequence[Fact], world: World) -> None:
    reach = board.icon_size * 0.46
    spots = [board.spots[cell][world.contents.index(content)] for cell, content in facts]
    strokes = [[(x - reach, y - slope), (x + reach, y + slope)] for x, y in spots for slope in (reach, -reach)]
    page.path(strokes, Pen(INK, 0.42))


def flag_start(page: Drawing, board: Board, cell: int, ink: Ink) -> None:
    """A frame round the cell's marks, with a label below it unless the cells are the rows of a list."""
    across, down = zip(*board.spots[cell], strict=True)
    frame = Box(min(across), min(down), max(across) - min(across), max(down) - min(down))
    is_listed, frame = not frame.height, frame.inset(-0.54 * board.icon_size)
    page.rectangle(frame, Pen(ink, 0.45), radius=1.6)
    if not is_listed:
        # Translators: a tiny label on the area where a player's pawn starts. At most 6 letters.
        word, style = _("Start").upper(), STRONG.sized(7).inked(WHITE)
        width = style.width(word) + 2
        tag = Box(frame.centre[0] - width / 2, frame.bottom, width, 2.9)
        page.rectangle(tag, fill=ink, radius=1)
        page.label(*tag.centre, word, style)
