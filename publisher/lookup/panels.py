"""A game sheet is a set of panels. Each cell has an address, such as C27, and a check letter that shows up a slip."""

from dataclasses import dataclass
from string import ascii_uppercase
from typing import NamedTuple

CHECK_LETTERS = "abvdtprukgchyzfenjs"
"""Nineteen is prime, and more than any board has cells. In this order, no two neighbours look alike."""

_ROW_NAMES = ascii_uppercase.replace("I", "").replace("O", "")
# Going down a row moves this far through the letters, and going right moves one. So a cell's letter is not that of
# any of its eight neighbours, of another cell in its column, or of a column whose number differs in one digit.
_ROW_STEP = 7


class Address(NamedTuple):
    row: int
    """From 0."""
    column: int

    def __str__(self) -> str:
        return f"{row_name(self.row)}{self.column}"


@dataclass(frozen=True)
class Panel:
    rows: range
    columns: range
    offset: int
    """Differs from panel to panel, so that an address gives the wrong letter in the wrong panel."""

    @property
    def addresses(self) -> list[Address]:
        return [Address(row, column) for row in self.rows for column in self.columns]

    def letter(self, address: Address) -> str:
        return CHECK_LETTERS[(self.offset + _ROW_STEP * address.row + address.column) % len(CHECK_LETTERS)]

    def by_letter(self) -> dict[str, list[Address]]:
        found: dict[str, list[Address]] = {}
        for address in self.addresses:
            found.setdefault(self.letter(address), []).append(address)
        return found


def row_name(row: int) -> str:
    return _ROW_NAMES[row]
