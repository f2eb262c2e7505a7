"""How an entry looks, in the book and in the examples, and the key to its pictures."""

from collections.abc import Sequence

from publisher.lookup.answers import RIGHT, WRONG, Entry
from publisher.pages.art import Art
from publisher.pages.guide import Action
from publisher.pages.season.inks import FIGURES, QUIET_FIGURES
from publisher.paper.boxes import Box
from publisher.paper.drawing import CAP_HEIGHT, Drawing, Text
from publisher.paper.theme import CREAM, KICKER, OUTLINE, SMALL, STRONG, TABLE

ENTRY_WIDTH = 17.6

_NUMBER = TABLE.inked(QUIET_FIGURES)
_FIGURE = STRONG.sized(10)
_VERDICTS = {RIGHT: "tick", WRONG: "cross"}


def action_for(art: Art, section: str) -> Action:
    return next(action for action in art.guide.actions if action.section == section)


def picture_name(art: Art, picture: str) -> str:
    return picture if picture in _VERDICTS else art.name_of(picture)


def draw_picture(page: Drawing, art: Art, x: float, y: float, picture: str, size: float = 4) -> None:
    if picture in _VERDICTS:
        page.icon(x, y, _VERDICTS[picture], size * 0.75)
    else:
        art.mark(page, (x, y), picture, size)


class EntryPainter:
    """Sets each figure and picture once and then copies the marks, since a book has thousands."""

    def __init__(self, art: Art) -> None:
        self._art = art
        self._stamps: dict[tuple[str, str], Sequence[Text]] = {}

    def paint(self, page: Drawing, box: Box, entries: Sequence[Entry]) -> None:
        """One entry a line, filling the box."""
        left = box.centre[0] - ENTRY_WIDTH / 2
        for line, entry in enumerate(entries):
            y = box.y + (line + 0.5) * box.height / len(entries)
            page.marks.append(Text(left + 0.3, y + _NUMBER.em * CAP_HEIGHT / 2, str(entry.number), _NUMBER))
            page.marks += [Text(left + x, y + drop, text, style) for x, drop, text, style, _ in self._stamp(entry)]

    def _stamp(self, entry: Entry) -> Sequence[Text]:
        key = entry.figure, entry.picture
        if key not in self._stamps:
            stamp = Drawing(ENTRY_WIDTH, 0)
            stamp.label(11, 0, entry.figure, _FIGURE)
            draw_picture(stamp, self._art, 15.2, 0, entry.picture)
            self._stamps[key] = [
                mark._replace(style=mark.style.inked(FIGURES)) for mark in stamp.marks if isinstance(mark, Text)
            ]
        return self._stamps[key]


def draw_key(page: Drawing, art: Art, box: Box, pictures: Sequence[str]) -> None:
    """One centred line that names each picture."""
    names = {picture: picture_name(art, picture) for picture in pictures}
    x = box.centre[0] - (sum(SMALL.width(name) + 10 for name in names.values()) - 5) / 2
    for picture, name in names.items():
        draw_picture(page, art, x + 2, box.centre[1], picture)
        x = page.label(x + 5, box.centre[1], name, SMALL, "left") + 5


def example_frame(page: Drawing, box: Box) -> Box:
    """Returns the room inside."""
    page.rectangle(box.inset(0.2), OUTLINE, CREAM, radius=2)
    page.text(box.x + 3.5, box.y + 5.4, "EXAMPLE, WITH MADE-UP NUMBERS", KICKER)
    return Box(box.x + 3.5, box.y + 8, box.width - 7, box.height - 10)
