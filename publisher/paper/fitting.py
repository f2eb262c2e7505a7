"""Finds the largest type in which something fits."""

from collections.abc import Callable
from typing import TypeVar

Setting = TypeVar("Setting")


def shrink_to_fit(
    typeset: Callable[[float], Setting], fits: Callable[[Setting], bool], largest: float, smallest: float
) -> Setting:
    """Tries sizes from `largest` down, half a point at a time. If none fits, gives the smallest."""
    size = largest
    while not fits(result := typeset(size)) and size > smallest:
        size = max(smallest, size - 0.5)
    return result
