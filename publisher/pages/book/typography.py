"""A book's type styles, all derived from the size of its clues."""

from dataclasses import dataclass, replace
from functools import cached_property

from publisher.paper.fonts import Face
from publisher.paper.theme import PRIMARY, Style

LARGE_PRINT = 16.0
_SMALLEST_CLUES = 9.0


@dataclass(frozen=True)
class Typography:
    size: float
    """Of clues and running text, in points."""
    is_tight: bool = False
    has_tick_boxes: bool = True
    narrowest_column: float = 26
    """Of a list, in ems. Most clues take one line of it."""

    @property
    def is_large(self) -> bool:
        return self.size >= LARGE_PRINT

    def tightened(self) -> "Typography":
        """For text that would crowd the maps."""
        return replace(self, size=max(LARGE_PRINT if self.is_large else _SMALLEST_CLUES, self.size - 1), is_tight=True)

    @cached_property
    def body(self) -> Style:
        return Style(size=self.size, leading=1.16 if self.is_tight else 1.25)

    @cached_property
    def small(self) -> Style:
        """For rules, hints and worked solutions."""
        least = LARGE_PRINT if self.is_large else _SMALLEST_CLUES - self.is_tight
        return Style(size=max(least, self.size - 1), leading=1.15 if self.is_tight else 1.22)

    @cached_property
    def note(self) -> Style:
        """For field notes and captions."""
        return replace(self.small, face=Face.ITALIC)

    @cached_property
    def fine(self) -> Style:
        """For the foot of a page."""
        return Style(size=max(7.5, round(1.5 * self.size) / 2), leading=1.2)

    @cached_property
    def title(self) -> Style:
        return Style(Face.DISPLAY, self.size * (1.35 if self.is_large else 1.75), PRIMARY, 1.12)

    @cached_property
    def heading(self) -> Style:
        return Style(Face.DISPLAY, self.size * (1.12 if self.is_large else 1.25), PRIMARY, 1.2)

    @cached_property
    def figure(self) -> Style:
        """For the numbers of clues, hints and steps."""
        return Style(Face.DISPLAY, self.size)

    @property
    def em(self) -> float:
        return self.body.em

    @property
    def gap(self) -> float:
        """Between the parts of a page."""
        return min(self.em, 4) * (0.5 if self.is_tight else 0.9)
