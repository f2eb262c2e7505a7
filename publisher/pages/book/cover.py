"""A paperback's cover: back, spine and front on one page, with bleed all round."""

from typing import NamedTuple

from publisher.pages.book import print_on_demand
from publisher.pages.book.cover_art import emblem_row, scene
from publisher.pages.book.imprint import credit
from publisher.pages.book.manuscript import Manuscript
from publisher.pages.book.print_on_demand import BARCODE_HEIGHT, BARCODE_WIDTH, BLEED, EDGE_CLEARANCE, Interior
from publisher.pages.book.puzzle import extent
from publisher.pages.book.typesetting import aligned, display_title, paragraph, stacked
from publisher.paper.boxes import POINTS_PER_MM, Box
from publisher.paper.drawing import Drawing
from publisher.paper.fitting import shrink_to_fit
from publisher.paper.fonts import Face
from publisher.paper.pdf import Document, Page, Photograph
from publisher.paper.sizes import PaperSize
from publisher.paper.theme import ACCENT, COVER, INK, SMALLEST_TYPE, TINY, WHITE, Ink, Style
from publisher.translation import _

_GOLD, _CHARCOAL = Ink(0xF0C868, 0.8), Ink(0x26221C, 0.15)
_BAND = BARCODE_HEIGHT + 2 * EDGE_CLEARANCE
"""The white strip along the foot. On the back, the printer puts the barcode there."""
_MARGIN = 2 * EDGE_CLEARANCE
_TITLE_SHARE = 0.33
"""Of the front's height above the band."""


class _Colours(NamedTuple):
    ground: Ink
    text: Ink
    accent: Ink
    on_white: Ink


def _colours(ground: Ink) -> _Colours:
    """Light words on a dark ground, and dark ones on a light ground."""
    red, green, blue = ((channel / 255) ** 2.2 for channel in ground.rgb.to_bytes(3, "big"))
    luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue
    if luminance > 0.2:
        return _Colours(ground, INK, _CHARCOAL, _CHARCOAL)
    return _Colours(ground, WHITE, _GOLD if luminance < 0.11 else WHITE, ground)


def picture_place(trim: PaperSize) -> Box:
    """Where an author's own picture goes, from the front's top left corner."""
    height = trim.height - _BAND
    return Box(_MARGIN, _TITLE_SHARE * height, trim.width - 2 * _MARGIN, (1 - _TITLE_SHARE) * height - 0.7 * _MARGIN)


def cover(manuscript: Manuscript, trim: PaperSize, pages: int, interior: Interior, large_print: bool) -> Document:
    spine, imprint = interior.spine_width(pages), manuscript.imprint
    size = PaperSize(2 * (trim.width + BLEED) + spine, trim.height + 2 * BLEED)
    page, colours = Drawing(*size), _colours(imprint.cover_ink or manuscript.lead.phrases.cover_ink)
    page.palette = manuscript.lead.art.palette
    back = Box(BLEED, BLEED, *trim)
    front = Box(back.right + spine, BLEED, *trim)
    edge = back.bottom - _BAND
    page.rectangle(Box(0, 0, size.width, edge - 1), fill=colours.ground)
    page.rectangle(Box(0, edge - 1.6, size.width, 1.6), fill=_GOLD)
    place = picture_place(trim)
    place = Box(front.x + place.x, front.y + place.y, place.width, place.height)
    _titles(page, Box(place.x, front.y + _MARGIN, place.width, place.y - front.y - _MARGIN - 2), manuscript, colours)
    if imprint.cover_picture:
        page.rectangle(place.inset(-1), fill=colours.accent)
    else:
        page.place(scene(manuscript.star, place.width, place.height + 2, colours.accent), place.x, place.y)
    _front_band(page, front.below(edge), manuscript, large_print, colours)
    _back(page, back, manuscript, colours)
    if pages >= print_on_demand.FEWEST_PAGES_FOR_SPINE_TEXT:
        _spine(page, Box(back.right, BLEED, spine, trim.height - _BAND), manuscript, colours)
    photograph = Photograph(place, imprint.cover_picture) if imprint.cover_picture else None
    sheet = Page(page, photograph=photograph)
    return Document("cover.pdf", imprint.title, [sheet], size=size, for_press=True, in_colour=True)


def _titles(page: Drawing, room: Box, manuscript: Manuscript, colours: _Colours) -> None:
    unit, title = min(room.width, 2.7 * room.height) / 100, manuscript.imprint.title
    subtitle = Style(Face.ITALIC, 11.5 * unit, colours.accent, 1.2)
    lines = [
        display_title(title, COVER.sized(38 * unit).inked(colours.text), room.width, 0.72 * room.height),
        display_title(manuscript.subtitle, subtitle, room.width, 0.23 * room.height),
    ]
    page.centre(stacked(lines, 0.05 * room.height), *room.centre)


def _front_band(page: Drawing, band: Box, manuscript: Manuscript, large_print: bool, colours: _Colours) -> None:
    room = Box(band.x, band.y + 3, band.width, band.height - EDGE_CLEARANCE - 5).inset(_MARGIN, 0)
    author, promise = manuscript.imprint.author, manuscript.promise
    heading = Style(Face.DISPLAY, 16 if author else 20, colours.on_white, 1.15)
    if large_print:
        promise = _("{promise}, in large print").format(promise=promise)
    lines = [
        display_title(extent(manuscript.puzzles), heading, room.width, heading.line_height),
        display_title(promise, Style(size=12), room.width, 6),
    ]
    if author:
        lines += [Drawing(0, 2), display_title(author, heading.sized(20).inked(ACCENT), room.width, 12)]
    page.centre(stacked(lines, 0.8), *room.centre)


def _back(page: Drawing, box: Box, manuscript: Manuscript, colours: _Colours) -> None:
    lead, blurb = manuscript.lead, manuscript.imprint.blurb
    room = Box(box.x, box.y, box.width, box.height - _BAND).inset(1.3 * _MARGIN, _MARGIN)
    ours = _(
        "You have a map, a few rules and a handful of clues. Cross out what cannot be, until there is nowhere left to "
        "hide.\nEvery puzzle has exactly one answer, and none needs a guess. The book teaches you as you go: all you "
        "need is a pencil."
    )

    def typeset(size: float) -> Drawing:
        body, heading = Style(size=size, ink=colours.text, leading=1.35), Style(Face.DISPLAY, 1.6 * size, leading=1.18)
        hook = display_title(lead.phrases.hook, heading.inked(colours.accent), room.width, 0.3 * room.height)
        summary = f"{extent(manuscript.puzzles)},\n{manuscript.promise}"
        parts = [
            *([] if blurb else [hook]),
            stacked([aligned(line, body, room.width) for line in (blurb or ours).splitlines()], 0.7 * body.em),
            emblem_row(lead, 3.2 * body.em, colours.on_white),
            aligned(summary, Style(Face.BOLD, size, colours.accent), room.width),
        ]
        return stacked(parts, 1.6 * body.em)

    largest = min(room.width, 0.8 * room.height) / 10
    page.centre(shrink_to_fit(typeset, lambda text: text.height <= room.height, largest, SMALLEST_TYPE), *room.centre)
    width = min(80, box.width - BARCODE_WIDTH - _MARGIN - 2 * EDGE_CLEARANCE)
    note = paragraph(credit(puzzle.art for puzzle in manuscript.puzzles), TINY.sized(7.5), width)
    page.place(note, box.x + _MARGIN, box.bottom - (_BAND + note.height) / 2)


def _spine(page: Drawing, box: Box, manuscript: Manuscript, colours: _Colours) -> None:
    """Reads from the top down. A spine too thin for legible type, or too short for these words, is left plain."""
    imprint, length = manuscript.imprint, box.height - 2 * _MARGIN
    # The tallest letters and the deepest tails together take about 1.2 ems.
    largest = min(16, (box.width - 2 * print_on_demand.SPINE_CLEARANCE) / 1.2 * POINTS_PER_MM)
    for words in (" · ".join(filter(None, (imprint.title, imprint.author))), imprint.title):
        style = Style(Face.DISPLAY, 1, colours.text)
        size = min(largest, length / style.width(words))
        if size >= SMALLEST_TYPE:
            strip, style = Drawing(length, box.width), style.sized(size)
            strip.text(length / 2, box.width / 2 + 0.3 * style.em, words, style, "centre")
            page.centre(strip, *box.centre, turn=90)
            return
