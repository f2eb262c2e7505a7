"""Dense look-up tables: labelled rows of numbers in groups, dealt into columns of even height."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from typing import NamedTuple

from publisher.pages.art import Art
from publisher.pages.season.inks import FIGURES, GROUP_RULE, STRIPE, THIN_RULE
from publisher.paper.boxes import Box
from publisher.paper.drawing import CAP_HEIGHT, Drawing
from publisher.paper.theme import FAINT, FRAME, STRONG, TABLE, TABLE_HEAD, TINY

HEAD = 8.6
_TITLES = 3.0
GROUP_GAP = 1.1
TIGHTEST_ROW = 3.7

_ROOMY_NUMBER = 13


class Row(NamedTuple):
    label: str
    numbers: Sequence[int | None]
    """None where the question may not be asked."""


Group = Sequence[Row]


@dataclass(frozen=True)
class Grid:
    title: str
    """Of the labels."""
    contents: Sequence[str]
    """Their pictures head the columns. With none, there is one column of entries."""
    groups: Sequence[Group]
    digits: int = 4

    @property
    def label_width(self) -> float:
        labels = [self.title, *(row.label for group in self.groups for row in group)]
        return max(map(TABLE_HEAD.width, labels)) + 1.6

    def columns(self, box: Box, size: float = 9) -> list[Box]:
        """Where the numbers go. The labels get a share of any width that numbers have no use for."""
        across = max(1, len(self.contents))
        labels = self.label_width * size / 9
        labels += max(0, box.width - labels - _ROOMY_NUMBER * across) / 3
        return Box(box.x + labels, box.y, box.width - labels, box.height).columns(across)

    def row_height(self, height: float) -> float:
        """At which the table fills that height."""
        return (height - HEAD - GROUP_GAP * len(self.groups)) / sum(map(len, self.groups))

    def split(self, count: int) -> list["Grid"]:
        """Cuts between groups, as near to evenly as they allow."""
        ends = [0, *accumulate(len(group) + GROUP_GAP / TIGHTEST_ROW for group in self.groups)]
        cuts = [0]
        for part in range(1, count + 1):
            cuts.append(min(range(len(ends)), key=lambda cut: abs(ends[cut] - ends[-1] * part / count)))
        return [replace(self, groups=self.groups[a:b]) for a, b in pairwise(cuts) if a < b]


def draw_grid(page: Drawing, art: Art, box: Box, grid: Grid, row_height: float, size: float = 9) -> list[Box]:
    """Returns each group's box."""
    figures, labels = (style.sized(size).inked(FIGURES) for style in (TABLE, STRONG))
    columns = grid.columns(box, size)
    page.label(box.x + 0.8, box.y + _TITLES, grid.title, TABLE_HEAD, "left")
    for column, content in zip(columns, grid.contents, strict=False):
        art.mark(page, (column.centre[0], box.y + _TITLES - 0.3), content, 5)
        page.label(column.centre[0], box.y + HEAD - 1.7, _caption(art, content, column.width), TINY)
    if not grid.contents:
        page.label(columns[0].centre[0], box.y + _TITLES, "Entry", TABLE_HEAD)
    page.line(box.x, box.y + HEAD, box.right, box.y + HEAD, FRAME)
    rights = [column.centre[0] + figures.width("8" * grid.digits) / 2 for column in columns]
    boxes, y = [], box.y + HEAD + GROUP_GAP / 2
    for group in grid.groups:
        boxes.append(Box(box.x, y, box.width, row_height * len(group)))
        for line, row in enumerate(group):
            if line % 2 == 0:
                page.rectangle(Box(box.x, y, box.width, row_height), fill=STRIPE)
            baseline = y + (row_height + figures.em * CAP_HEIGHT) / 2
            page.text(box.x + 0.8, baseline, row.label, labels)
            for column, right, number in zip(columns, rights, row.numbers, strict=True):
                if number is None:
                    page.text(column.centre[0], baseline, "–", figures.inked(FAINT), "centre")
                else:
                    page.text(right, baseline, str(number), figures, "right")
            y += row_height
        page.line(box.x, y + GROUP_GAP / 2, box.right, y + GROUP_GAP / 2, GROUP_RULE)
        y += GROUP_GAP
    page.path([[(column.x, box.y + HEAD), (column.x, y - GROUP_GAP / 2)] for column in columns], THIN_RULE)
    if y - GROUP_GAP > box.bottom:
        page.overflows.append(f"a table runs {y - box.bottom:.1f} mm past its box")
    return boxes


def _caption(art: Art, content: str, room: float) -> str:
    name = art.name_of(content)
    return name if TINY.width(name) < room - 0.6 else "empty" if name.endswith("empty") else name.split()[0]
