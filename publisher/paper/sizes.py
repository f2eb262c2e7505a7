"""Sizes of paper and of pages, in millimetres."""

from typing import NamedTuple


class PaperSize(NamedTuple):
    width: float
    height: float


PAPERS = {"a4": PaperSize(210.0, 297.0), "letter": PaperSize(215.9, 279.4)}

SAFE_BOX = PaperSize(196.0, 249.0)
"""Home printers reach this much of both A4 and Letter."""
