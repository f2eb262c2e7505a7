"""A column of prose: each call adds something below the last."""

from collections.abc import Callable, Iterable, Sequence

from publisher.paper import tables
from publisher.paper.boxes import Box
from publisher.paper.drawing import Align, Drawing
from publisher.paper.fitting import shrink_to_fit
from publisher.paper.icons import MARK_INKS
from publisher.paper.ornaments import badge, tick_box
from publisher.paper.text import Rich, text_height
from publisher.paper.theme import ACCENT, ACCENT_TINT, BODY, HAIRLINE, HEADING, PRIMARY, Ink, Pen, Style


class Flow:
    def __init__(self, page: Drawing, box: Box, style: Style = BODY, gap: float = 1.6) -> None:
        self.page, self.box, self.style, self.gap = page, box, style, gap
        self.y = box.y

    @property
    def rest(self) -> Box:
        return self.box.below(self.y)

    def take(self, height: float) -> Box:
        """Sets room aside for the caller to draw in."""
        taken = Box(self.box.x, self.y, self.box.width, height)
        if taken.bottom > self.box.bottom + 0.3:
            self.page.overflows.append(f"a column runs {taken.bottom - self.box.bottom:.1f} mm past its end")
        self.y = taken.bottom + self.gap
        return taken

    def heading(self, text: str, icon: str = "") -> None:
        if self.y > self.box.y:
            self.y += self.gap + 0.4
        box = self.take(5)
        middle, indent = box.centre[1], 6.6 if icon else 0
        if icon:
            self.page.icon(box.x + 2.5, middle, icon, 5, PRIMARY)
        end = self.page.label(box.x + indent, middle, text, HEADING, "left", box.width - indent)
        if end + 4 < box.right:
            self.page.line(end + 2, middle + 1.4, box.right, middle + 1.4, HAIRLINE)

    def paragraph(self, text: Rich, style: Style | None = None, align: Align = "left", indent: float = 0) -> Box:
        style, width = style or self.style, self.box.width - indent
        box = self.take(text_height(text, style, width))
        self.page.paragraph(Box(box.x + indent, box.y, width, box.height), text, style, align)
        return box

    def bullets(self, items: Iterable[Rich]) -> None:
        for item in items:
            self.page.circle(self.box.x + 1.2, self._item(item, 4), 0.55, fill=ACCENT)

    def steps(self, items: Iterable[Rich]) -> None:
        for number, item in enumerate(items, 1):
            badge(self.page, self.box.x + 2.1, self._item(item, 6), str(number), 2)

    def checklist(self, items: Iterable[Rich]) -> None:
        for item in items:
            tick_box(self.page, self.box.x + 2, self._item(item, 6))

    def entry(self, icon: str, text: Rich, ink: Ink = PRIMARY) -> None:
        self.page.icon(self.box.x + 2.4, self._item(text, 6.6) + 0.3, icon, 4.6, MARK_INKS.get(icon, ink))

    def callout(self, text: Rich, icon: str = "warning", ink: Ink = ACCENT, tint: Ink = ACCENT_TINT) -> None:
        box = self.take(max(8, text_height(text, self.style, self.box.width - 12) + 3.2))
        self.page.rectangle(box.inset(0.15, 0), Pen(ink, 0.25), tint, radius=1.5)
        self.page.icon(box.x + 5, box.centre[1], icon, 5.2, ink)
        self.page.paragraph(Box(box.x + 10, box.y, box.width - 12, box.height), text, self.style, middle=True)

    def table(self, columns: Sequence[tables.Column], rows: Sequence[Sequence[Rich]], air: float = 1.6) -> None:
        self.y = tables.table(self.page, self.rest, columns, rows, air) + self.gap + 0.5

    def _item(self, text: Rich, indent: float) -> float:
        """Returns the middle of the first line, where its marker goes."""
        return self.paragraph(text, indent=indent).y + self.style.line_height / 2


def fill(page: Drawing, box: Box, write: Callable[[Flow], None], largest: float = 10.5) -> None:
    """Writes a column in the largest type, down to 9 pt, at which it fits the box."""

    def typeset(size: float) -> Drawing:
        trial = Drawing(page.width, page.height)
        write(Flow(trial, box, BODY.sized(size), gap=1.1 + 0.55 * (size - 9)))
        return trial

    trial = shrink_to_fit(typeset, lambda trial: not trial.overflows, largest, 9)
    page.marks += trial.marks
    page.overflows += trial.overflows
