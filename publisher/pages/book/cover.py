"""A paperback's cover: back, spine and front on one page, with bleed all round."""

from publisher.pages.book import print_on_demand
from publisher.pages.book.book import Manuscript
from publisher.pages.book.front_matter import emblem_row
from publisher.pages.book.imprint import credit
from publisher.pages.book.maps import answer_map, icon_size_within
from publisher.pages.book.print_on_demand import BARCODE_HEIGHT, BARCODE_WIDTH, BLEED, EDGE_CLEARANCE
from publisher.pages.book.puzzle import extent
from publisher.pages.book.typesetting import aligned, display_title, paragraph, stacked
from publisher.pages.book.typography import Typography
from publisher.paper.boxes import POINTS_PER_MM, Box
from publisher.paper.drawing import Drawing
from publisher.paper.fonts import Face
from publisher.paper.ornaments import towards
from publisher.paper.pdf import Document, Page
from publisher.paper.sizes import PaperSize
from publisher.paper.theme import COVER, CREAM, RUST, SMALLEST_TYPE, TINY, WHITE, Ink, Pen, Style

_FOREST, _NIGHT = Ink(0x173F35, 0.2), Ink(0x16284A, 0.2)
_GOLD = Ink(0xF0C868, 0.8)
_BAND = BARCODE_HEIGHT + 2 * EDGE_CLEARANCE
"""The white strip along the foot. On the back, the printer puts the barcode there."""
_MARGIN = 2 * EDGE_CLEARANCE


def cover(manuscript: Manuscript, trim: PaperSize, pages: int, large_print: bool) -> Document:
    spine = print_on_demand.spine_width(pages)
    size = PaperSize(2 * (trim.width + BLEED) + spine, trim.height + 2 * BLEED)
    page, is_sky = Drawing(*size), manuscript.example.art.is_sky
    ground = _NIGHT if is_sky else _FOREST
    back = Box(BLEED, BLEED, *trim)
    front = Box(back.right + spine, BLEED, *trim)
    edge = back.bottom - _BAND
    page.rectangle(Box(0, 0, size.width, edge - 1), fill=ground)
    page.rectangle(Box(0, edge - 1.6, size.width, 1.6), fill=_GOLD)
    _front(page, front, manuscript)
    _front_band(page, front.below(edge), manuscript, large_print, ground)
    _back(page, back, manuscript, ground)
    if pages >= print_on_demand.FEWEST_PAGES_FOR_SPINE_TEXT:
        _spine(page, Box(back.right, BLEED, spine, trim.height - _BAND), manuscript)
    imprint = manuscript.imprint
    author = imprint.author or "Fieldpress"
    return Document("cover.pdf", imprint.title, [Page(page)], size=size, for_press=True, author=author, in_colour=True)


def _front(page: Drawing, box: Box, manuscript: Manuscript) -> None:
    """The picture is the worked example's answer, in a compass's dial."""
    example, imprint = manuscript.example, manuscript.imprint
    room = Box(box.x, box.y + 0.3 * _MARGIN, box.width, box.height - _BAND).inset(_MARGIN)
    unit, gap = min(room.width, 0.8 * room.height) / 100, 0.025 * room.height
    title = display_title(imprint.title, COVER.sized(38 * unit).inked(WHITE), room.width, 0.28 * room.height)
    subtitle = display_title(imprint.subtitle(example.art), Style(Face.ITALIC, 12 * unit, _GOLD), room.width, 4 * gap)
    top = stacked([title, subtitle], gap)
    below = room.below(room.y + top.height + 1.5 * gap)
    centre, radius = below.centre, min(below.width, below.height) / 2
    ticks = [
        [towards(centre, turn, 0.93 * radius), towards(centre, turn, radius * (0.97 if turn % 30 else 1))]
        for turn in range(0, 360, 5)
    ]
    page.place(top, room.x, room.y)
    page.path(ticks, Pen(_GOLD, 0.35))
    page.circle(*centre, 0.9 * radius, Pen(_GOLD, 0.8), CREAM)
    across = radius * (1.68 if example.art.is_sky else 1.48)
    icon_size = icon_size_within(example, across, across, for_marks=False)
    page.centre(answer_map(example, icon_size, Typography(2 * icon_size)), *centre)


def _front_band(page: Drawing, band: Box, manuscript: Manuscript, large_print: bool, ground: Ink) -> None:
    room, author = (
        Box(band.x, band.y + 3, band.width, band.height - EDGE_CLEARANCE - 5).inset(_MARGIN, 0),
        manuscript.imprint.author,
    )
    heading = Style(Face.DISPLAY, 16 if author else 20, ground, 1.15)
    lines = [
        display_title(extent(manuscript.puzzles), heading, room.width, heading.line_height),
        display_title(f"{manuscript.promise}{', in large print' * large_print}", Style(size=12), room.width, 6),
    ]
    if author:
        lines += [Drawing(0, 2), display_title(author, heading.sized(20).inked(RUST), room.width, 12)]
    page.centre(stacked(lines, 0.8), *room.centre)


def _back(page: Drawing, box: Box, manuscript: Manuscript, ground: Ink) -> None:
    art = manuscript.example.art
    room = Box(box.x, box.y, box.width, box.height - _BAND).inset(1.3 * _MARGIN, _MARGIN)
    unit = min(room.width, 0.8 * room.height) / 100
    body, gap = Style(size=10 * unit, ink=WHITE, leading=1.35), 4.5 * unit
    opening = (
        "Somewhere beyond Neptune lies a world that nobody has seen."
        if art.is_sky
        else "Somewhere on each island lives an animal that nobody has seen for years."
    )
    invitation = (
        f"You have a map, a few rules and a handful of clues. Cross out what cannot be, {art.words.cell.one} by "
        f"{art.words.cell.one}, until {art.the_hidden} has nowhere left to hide."
    )
    assurance = (
        "Every puzzle has exactly one answer. The rules and a worked example are inside: all you need is a pencil."
    )
    text = stacked(
        [
            display_title(opening, Style(Face.DISPLAY, 16 * unit, _GOLD, 1.18), room.width, 0.3 * room.height),
            aligned(invitation, body, room.width),
            emblem_row(manuscript.puzzles[0], 12 * unit, ground),
            aligned(
                f"{extent(manuscript.puzzles)},\n{manuscript.promise}", Style(Face.BOLD, body.size, _GOLD), room.width
            ),
            aligned(assurance, body, room.width),
        ],
        1.4 * gap,
    )
    page.centre(text, *room.centre)
    note = paragraph(credit(art), TINY.sized(8), min(80, box.width - BARCODE_WIDTH - _MARGIN - 3 * EDGE_CLEARANCE))
    page.place(note, box.x + _MARGIN, box.bottom - (_BAND + note.height) / 2)


def _spine(page: Drawing, box: Box, manuscript: Manuscript) -> None:
    """Reads from the top down. A spine too thin for legible type, or too short for these words, is left plain."""
    imprint, length = manuscript.imprint, box.height - 2 * _MARGIN
    # The tallest letters and the deepest tails together take about 1.2 ems.
    largest = min(16, (box.width - 2 * print_on_demand.SPINE_CLEARANCE) / 1.2 * POINTS_PER_MM)
    for words in (" · ".join(filter(None, (imprint.title, imprint.author))), imprint.title):
        style = Style(Face.DISPLAY, 1, WHITE)
        size = min(largest, length / style.width(words))
        if size >= SMALLEST_TYPE:
            strip, style = Drawing(length, box.width), style.sized(size)
            strip.text(length / 2, box.width / 2 + 0.3 * style.em, words, style, "centre")
            page.centre(strip, *box.centre, turn=90)
            return
