"""Pours blocks of text and pictures into columns and pages."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from publisher.pages.book.page_format import DoesNotFitError, PageFormat
from publisher.pages.book.puzzle import BookPuzzle
from publisher.pages.book.typesetting import set_lines
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing, Placed
from publisher.paper.text import Rich, wrap
from publisher.paper.theme import HAIRLINE, Style
from publisher.translation import _

_SHARING_PAGES, _SHARES = 4, (0.93, 0.86, 0.78, 0.7)
_MOST_STRETCH = 3.5
"""In gaps."""
_WELL_FILLED = 0.6
"""The share of its height below which a page looks empty."""

PageNumbers = Mapping[str, int]
"""By anchor."""


@dataclass(frozen=True)
class Block:
    drawing: Drawing
    space: float = 0
    """Above it, unless it is at the top of a column."""
    is_wide: bool = False
    """It spans all the columns."""
    keeps_with_next: bool = False
    least_room: float = 0
    """A wide block starts a new page if less than this is left."""
    stretches: bool = False
    """The space above it may grow, to take up what its page has to spare."""
    one_of: str = ""
    """Of the blocks that share this name, only the first that fits where it stands is printed."""
    opens: str = ""
    """The section that it begins."""
    anchor: str = ""
    """A name by which to ask which page it fell on."""
    leads_to: str = ""
    """The anchor that a tap on it goes to."""
    finish: Callable[[PageNumbers], object] | None = None
    """Writes page numbers into it, once they are known."""


@dataclass
class BookPage:
    """What goes within the margins. The book adds the foot."""

    drawing: Drawing
    used: float = 0
    section: str = ""
    """The one that is running at the page's end."""
    opened: list[str] = field(default_factory=list)
    anchors: list[str] = field(default_factory=list)
    links: list[tuple[Box, str]] = field(default_factory=list)
    unfinished: list[Callable[[PageNumbers], object]] = field(default_factory=list)
    puzzle: BookPuzzle | None = None
    """The one whose code and references go in the foot."""
    has_number: bool = True

    joints: list[float] = field(default_factory=list)
    """The depths at which it may stretch."""

    def stretch(self, height: float, most: float) -> None:
        """Shares the room that is left between its joints, up to `most` each."""
        if not self.joints:
            return
        extra = min(most, (height - self.used) / len(self.joints))

        def lowered(y: float) -> float:
            return y + extra * sum(joint <= y for joint in self.joints)

        marks = self.drawing.marks
        self.drawing.marks = [each._replace(y=lowered(each.y)) if isinstance(each, Placed) else each for each in marks]
        self.links = [(replace(box, y=lowered(box.y)), anchor) for box, anchor in self.links]
        self.used = lowered(self.used)

    def add(self, block: Block, x: float, y: float) -> None:
        if block.stretches and y > 0.15 * self.drawing.height:
            self.joints.append(y)
        self.drawing.place(block.drawing, x, y)
        self.used = max(self.used, y + block.drawing.height)
        if block.opens:
            self.section = block.opens
            self.opened.append(block.opens)
        if block.anchor:
            self.anchors.append(block.anchor)
        if block.leads_to:
            self.links.append((Box(x, y, block.drawing.width, block.drawing.height), block.leads_to))
        if block.finish:
            self.unfinished.append(block.finish)


def blank_page(page_format: PageFormat, section: str = "") -> BookPage:
    return BookPage(Drawing(page_format.width, page_format.printed_area().height), section=section)


def page_numbers(pages: Sequence[BookPage]) -> dict[str, int]:
    """Where each anchor first stands."""
    return {name: number for number, page in reversed(list(enumerate(pages, 1))) for name in page.anchors}


def text_blocks(text: Rich, style: Style, width: float, space: float, indent: float = 0) -> list[Block]:
    """A paragraph. A long one may break between columns, with at least three lines on either side."""
    lines = wrap(text, style, width - indent)
    starts = range(0, max(1, len(lines) - 2), 3)
    return [
        Block(
            set_lines(lines[start : None if start == starts[-1] else start + 3], style, width, indent),
            space * (not start),
        )
        for start in starts
    ]


def wide_prose(text: Rich, page_format: PageFormat, leads_in: bool = False) -> list[Block]:
    """A paragraph across all the columns. One that `leads_in` stays with what follows it."""
    typography = page_format.typography
    blocks = text_blocks(text, typography.body, page_format.width, 0.7 * typography.gap)
    blocks = [replace(block, is_wide=True) for block in blocks]
    return [*blocks[:-1], replace(blocks[-1], keeps_with_next=leads_in)]


def paragraphs(text: str, page_format: PageFormat) -> list[Block]:
    """Each line of the text is one."""
    return [block for line in text.splitlines() for block in wide_prose(line, page_format)]


def on_a_new_page(blocks: Sequence[Block], page_format: PageFormat) -> list[Block]:
    return [replace(blocks[0], least_room=page_format.height), *blocks[1:]]


def paginate(
    blocks: Sequence[Block], page_format: PageFormat, shortened: Mapping[int, float] | None = None
) -> list[BookPage]:
    """`shortened` gives some pages, counted from 1, a lower height."""
    pages = [blank_page(page_format)]

    def height() -> float:
        return (shortened or {}).get(len(pages), page_format.height)

    for is_wide, run in groupby(enumerate(blocks), lambda entry: entry[1].is_wide):
        if not is_wide:
            _pour(list(_units(block for _, block in run)), pages, page_format, height)
            continue
        for place, block in run:
            needed = max(block.least_room, depth_of(next(_units(blocks[place:]))))
            if pages[-1].used and pages[-1].used + needed > height():
                _turn_page(pages, block, page_format)
            top = pages[-1].used and pages[-1].used + block.space
            pages[-1].add(block, (page_format.width - block.drawing.width) / 2, top)
    for page in pages:
        if page.used > page_format.height + 0.3:
            raise DoesNotFitError(f"part of “{page.section}” is taller than a page")
    return pages


def well_ended(write: Callable[[float], Sequence[Block]], page_format: PageFormat) -> list[BookPage]:
    """Pages of which the last few are not half empty. `write` is given a scale for its maps."""
    blocks = write(1)
    ending = [page.used for page in paginate(blocks, page_format)]
    if len(ending) > 1 and min(ending[-3:]) < _WELL_FILLED * page_format.height:
        smaller = (write(scale) for scale in (0.85, 0.7))
        blocks = next((each for each in smaller if len(paginate(each, page_format)) < len(ending)), blocks)
    return levelled(blocks, page_format)


def levelled(blocks: Sequence[Block], page_format: PageFormat) -> list[BookPage]:
    """If the last page would be half empty, the few before it share their text with it."""
    plain, full = paginate(blocks, page_format), page_format.height
    tries = [plain]
    if len(plain) > 1 and plain[-1].used < _WELL_FILLED * full:
        sharing = range(max(1, len(plain) - _SHARING_PAGES), len(plain))
        tries += [paginate(blocks, page_format, dict.fromkeys(sharing, share * full)) for share in _SHARES]
    pages = max((each for each in tries if len(each) == len(plain)), key=_emptiest_ending)
    for page in pages:
        page.stretch(full, _MOST_STRETCH * page_format.typography.gap)
    return pages


def _emptiest_ending(pages: Sequence[BookPage]) -> float:
    return min(page.used for page in pages[-1 - _SHARING_PAGES :])


_Unit = list[Block]
"""Blocks that must stay together."""


def _units(blocks: Iterable[Block]) -> Iterator[_Unit]:
    unit = []
    for block in blocks:
        unit.append(block)
        if not block.keeps_with_next:
            yield unit
            unit = []
    if unit:
        yield unit


def depth_of(blocks: Iterable[Block]) -> float:
    return sum(block.space + block.drawing.height for block in blocks)


def _pour(units: list[_Unit], pages: list[BookPage], page_format: PageFormat, height: Callable[[], float]) -> None:
    count, is_fresh = len(page_format.columns), not pages[-1].used
    while units:
        page = pages[-1]
        top = page.used and page.used + units[0][0].space
        room = height() - top
        columns, rest = _fill(units, count, room)
        if is_fresh and not columns[0] and not rest:
            return
        if is_fresh and not columns[0] and len(units[0]) > 1:
            # No page can hold these blocks together, so the first goes alone.
            units = [units[0][:1], units[0][1:], *units[1:]]
            continue
        if is_fresh and not columns[0]:
            columns, rest = [units[0]], units[1:]
        elif not rest and count > 1:
            columns = _balanced(units, count, room)
        for box, column in zip(page_format.columns, columns, strict=False):
            y = top - column[0].space if column else 0
            for block in column:
                page.add(block, box.centre[0] - block.drawing.width / 2, y + block.space)
                y += block.space + block.drawing.height
        if units := rest:
            _turn_page(pages, units[0][0], page_format)
            is_fresh = True


def _fill(units: list[_Unit], count: int, room: float) -> tuple[list[list[Block]], list[_Unit]]:
    """The blocks of each column, and the units left over."""
    columns: list[list[Block]] = []
    chosen: set[str] = set()
    while len(columns) < count:
        column: list[Block] = []
        used, taken = 0.0, 0
        for unit in units:
            height, choice = depth_of(unit) - (0 if column else unit[0].space), unit[0].one_of
            if used + height <= room and not (choice and (choice in chosen or not column)):
                column += unit
                used += height
                chosen.add(choice)
            elif not choice:
                break
            taken += 1
        columns.append(column)
        units = units[taken:]
    return columns, [unit for unit in units if unit[0].one_of not in chosen - {""}]


def _balanced(units: list[_Unit], count: int, room: float) -> list[list[Block]]:
    """The shortest columns that hold as many blocks."""

    def held(height: float) -> int:
        columns, rest = _fill(units, count, height)
        return 0 if rest else sum(map(len, columns))

    too_short, most = 0.0, held(room)
    while room - too_short > 1:
        middle = (room + too_short) / 2
        too_short, room = (middle, room) if held(middle) < most else (too_short, middle)
    return _fill(units, count, room)[0]


def _turn_page(pages: list[BookPage], first: Block, page_format: PageFormat) -> None:
    """A page that starts in the middle of a section says which."""
    page = blank_page(page_format, pages[-1].section)
    pages.append(page)
    if not first.opens:
        style, words = page_format.typography.note, _("{section} (continued)").format(section=page.section)
        [[(line, _style)], *_rest] = wrap(words, style, page_format.width)
        page.drawing.text(0, style.em * 0.8, line, style)
        page.used = style.line_height + 0.6
        page.drawing.line(0, page.used, page_format.width, page.used, HAIRLINE)
        page.used += max(0, page_format.typography.gap - first.space)
