"""The clue words, each with a small ring. The dot is the sector spoken of; dark sectors fit the word."""

from collections.abc import Collection, Sequence
from functools import cache

from publisher.games.planet_x.pages.chart import wedge
from publisher.pages.guide import Term
from publisher.paper.drawing import Drawing
from publisher.paper.ornaments import towards
from publisher.paper.theme import ACCENT, SOFT, WHITE, Ink, Pen
from publisher.translation import _

_FITS = Ink(0xA5B3E2, 0.75)


@cache
def glossary(sectors: int, language: str) -> Sequence[Term]:
    """In the language being printed, which `language` names only to keep the cache apart."""

    def ring(fitting: Collection[int], dots: Collection[int] = (0,)) -> Drawing:
        page, span = Drawing(24, 19, repeated=True), 360 / sectors
        for place in range(-sectors // 2 + 1, sectors // 2 + 1):
            outline = wedge(page.box.centre, 4, 9.2, (place - 0.5) * span, (place + 0.5) * span)
            page.polygon(outline, Pen(SOFT, 0.18), _FITS if place in fitting else WHITE)
        for place in dots:
            page.circle(*towards(page.box.centre, place * span, 7), 0.9, fill=ACCENT)
        return page

    empty = Drawing(24, 19)
    empty.icon(6.5, 9.5, "circle", 6)
    empty.icon(17.5, 9.5, "question", 6, ACCENT)
    half = sectors // 2
    return [
        Term(
            _("Adjacent"),
            _("In the next sector, either way round. Sector {last} is adjacent to sector 1.").format(last=sectors),
            ring([-1, 1]),
        ),
        Term(
            _("Directly opposite"),
            _("Exactly half the sky away: sector 1 is opposite sector {number}.").format(number=half + 1),
            ring([half]),
        ),
        Term(
            _("Within 2 sectors"),
            _("One or two sectors away, either way round; and likewise for other distances."),
            ring([-2, -1, 1, 2]),
        ),
        Term(
            _("In one band of at most 5"),
            _(
                "Some five consecutive sectors hold them all. Other things may lie between them. A band of exactly "
                "6 has one at each end."
            ),
            ring(range(5), (0, 2, 3)),
        ),
        Term(_("In consecutive sectors"), _("Side by side, with nothing between them."), ring(range(4), range(4))),
        Term(
            _("Truly empty"),
            _("Holding nothing, not even Planet X."),
            empty,
        ),
    ]


def puzzle_glossary(sectors: int, language: str) -> Sequence[Term]:
    """Without "truly empty": a puzzle says plain "empty", and defines it with the rules."""
    return glossary(sectors, language)[:-1]
