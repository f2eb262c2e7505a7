"""These pages are dense, so the ink saver prints much of them a shade lighter than the rest of the kit."""

from publisher.paper.theme import Ink


def paled(ink: Ink, grey: float = 0.3) -> Ink:
    """The same colour, with a lighter twin."""
    return Ink(ink.rgb, grey)
