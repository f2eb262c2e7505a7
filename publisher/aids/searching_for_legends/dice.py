"""Each Region goes by its face of the die, on every sheet."""

from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.theme import PRIMARY, WHITE, Pen

# Each pip stands for itself and the one opposite.
_PIPS = (
    ((0, 0),),
    ((1, -1),),
    ((1, -1), (0, 0)),
    ((1, -1), (1, 1)),
    ((1, -1), (1, 1), (0, 0)),
    ((1, -1), (1, 1), (1, 0)),
)


def die(page: Drawing, x: float, y: float, face: int, size: float) -> None:
    page.rectangle(Box(x - size / 2, y - size / 2, size, size), Pen(PRIMARY, 0.3), WHITE, radius=size / 6)
    for across, down in _PIPS[face - 1]:
        for side in (1, -1) if across else (1,):
            page.circle(x + side * across * size / 4, y + side * down * size / 4, size / 11, fill=PRIMARY)
