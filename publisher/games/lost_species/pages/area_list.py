"""A list of areas with room for icons, beside the map of an island whose hexes are too small to hold them."""

from publisher.pages.art import Board
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.theme import BAND, STRONG

_NUMBER = 5.0
_SMALLEST_PITCH, _LARGEST_PITCH = 3.7, 9.0


def area_list(page: Drawing, box: Box, areas: int, icons: int) -> Board | None:
    """Gives each area a row with spots for that many icons. Draws nothing if they would be too small to read."""

    def pitch_in(columns: int) -> float:
        return min(box.height / (areas // columns), (box.width / columns - _NUMBER - 1.5) / icons)

    columns = max((1, 2, 4, 8), key=pitch_in)
    pitch = min(pitch_in(columns), _LARGEST_PITCH)
    if pitch < _SMALLEST_PITCH:
        return None
    spots: dict[int, list[tuple[float, float]]] = {}
    height = min(box.height, (pitch + 2) * areas / columns)
    for column in box.inset(0, (box.height - height) / 2).columns(columns, 1.5):
        for index, row in enumerate(column.rows(areas // columns)):
            number, y = len(spots) + 1, row.centre[1]
            if index % 2 == 0:
                page.rectangle(row, fill=BAND)
            page.label(row.x + _NUMBER - 0.6, y, str(number), STRONG.sized(9), "right")
            places = Box(row.x + _NUMBER, row.y, min(row.width - _NUMBER, icons * (pitch + 2)), row.height)
            spots[number] = [place.centre for place in places.columns(icons)]
    return Board(page, spots, max(3, 0.76 * pitch))
