"""The plate that a pack and its answer sheets share. Check letters cannot tell two packs apart, so the eye must."""

from publisher.lookup.pack import pack_for
from publisher.pages.art import Art
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.theme import ACCENT, ACCENT_TINT, HEADING, INK, Pen
from publisher.translation import _

SEAL_WIDTH = 54.0

# People keep packs for years, so a pack's pictures must never change.
_PICTURES = ("moon", "heart", "tent", "star", "key", "die", "bulb", "temple", "snowflake", "backpack", "tulip", "bow")


def pack_title(art: Art) -> str:
    # Translators: a pack is the pages that are printed once and serve every game. Its name is like "48217".
    return _("Pack {name}").format(name=pack_for(art.setting).name)


def seal_pictures(name: str) -> list[str]:
    left, number, pictures = list(_PICTURES), int(name), []
    for _place in range(3):
        number, choice = divmod(number, len(left))
        pictures.append(left.pop(choice))
    return pictures


def draw_pack_seal(page: Drawing, art: Art) -> None:
    """In the top right corner, so that two pages can be held side by side."""
    plate = Box(page.width - SEAL_WIDTH, 0.6, SEAL_WIDTH - 0.3, 10)
    y = plate.centre[1]
    page.rectangle(plate, Pen(ACCENT, 0.5), ACCENT_TINT, radius=2)
    for place, picture in enumerate(seal_pictures(pack_for(art.setting).name)):
        page.icon(plate.x + 4.8 + 7 * place, y, picture, 6)
    page.label(plate.right - 15.6, y, pack_title(art), HEADING.sized(13.5).inked(INK), width=28)
