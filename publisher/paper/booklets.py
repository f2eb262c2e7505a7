"""Half-sheet pages, and three ways of putting them on paper."""

from collections.abc import Callable, Sequence

from publisher.paper.drawing import Drawing
from publisher.paper.pdf import Page
from publisher.paper.sheets import SAFE_LONG, SAFE_SHORT, sheet
from publisher.paper.theme import FOLD, FOLD_BACK, TINY, Pen
from publisher.translation import _

WIDTH = 118.0


def leaf() -> Drawing:
    return Drawing(WIDTH, SAFE_SHORT)


def enlarged(pages: Sequence[Page]) -> list[Page]:
    """One page a sheet, in reading order and large print."""
    sheets = [Page(sheet(), page.bookmark) for page in pages]
    for large, page in zip(sheets, pages, strict=True):
        large.drawing.centre(page.drawing, *large.drawing.box.centre, scale=(SAFE_LONG - 0.5) / SAFE_SHORT)
    return sheets


def saddle_stitched(pages: Sequence[Page], filler: Callable[[], Page], flip: str) -> list[Page]:
    """Two-sided sheets that nest. Filler pages go before the back cover."""
    padded = _padded(pages, 4, filler)
    sides = []
    for index in range(len(padded) // 2):
        is_back = index % 2 == 1
        left, right = (padded[index], padded[-1 - index]) if is_back else (padded[-1 - index], padded[index])
        note = _("Sheet {sheet} of {sheets}. Print two-sided, nest and fold.").format(
            sheet=index // 2 + 1, sheets=len(padded) // 4
        )
        side = _spread(left, right, FOLD if is_back else FOLD_BACK, "" if is_back else note)
        if is_back and flip == "long":
            turned = sheet(landscape=True)
            turned.centre(side, *turned.box.centre, turn=180)
            side = turned
        sides.append(
            Page(
                side, (_("Sheet {sheet}, back") if is_back else _("Sheet {sheet}, front")).format(sheet=index // 2 + 1)
            )
        )
    return sides


def pouch_bound(pages: Sequence[Page], filler: Callable[[], Page]) -> list[Page]:
    """One-sided sheets, each folded with its print outside. The double thickness stops answers showing through."""
    padded = _padded(pages, 2, filler)
    sheets = []
    for index in range(0, len(padded), 2):
        note = _("Sheet {sheet} of {sheets}. Fold print outward, stack, and staple the open edges.").format(
            sheet=index // 2 + 1, sheets=len(padded) // 2
        )
        left, right = padded[index : index + 2]
        sheets.append(Page(_spread(left, right, FOLD_BACK, note), left.bookmark or right.bookmark))
    return sheets


def _padded(pages: Sequence[Page], multiple: int, filler: Callable[[], Page]) -> list[Page]:
    return [*pages[:-1], *(filler() for _blank in range(-len(pages) % multiple)), pages[-1]]


def _spread(left: Page, right: Page, fold: Pen, note: str) -> Drawing:
    side = sheet(landscape=True)
    side.place(left.drawing, 0, 0)
    side.place(right.drawing, side.width - WIDTH, 0)
    middle, centre = side.box.centre
    reach = (SAFE_SHORT - TINY.width(note)) / 2 - 3 if note else 20
    side.path([[(middle, 0), (middle, reach)], [(middle, SAFE_SHORT - reach), (middle, SAFE_SHORT)]], fold)
    spine = Drawing(SAFE_SHORT, 4)
    spine.label(*spine.box.centre, note, TINY)
    side.centre(spine, middle, centre, turn=-90)
    return side
