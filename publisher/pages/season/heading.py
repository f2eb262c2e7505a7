"""The top of an answer sheet: its game, the pack that it needs, and what a blank note sheet lacks."""

from publisher.lookup.pack import pack_for
from publisher.pages.dealt_game import Kit
from publisher.pages.season.pack_seal import SEAL_WIDTH, draw_pack_seal
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.ornaments import tick_box
from publisher.paper.text import Bold, marked
from publisher.paper.theme import ACCENT, ACCENT_TINT, FRAME, KICKER, PRIMARY, TABLE, TINY, TITLE, Pen
from publisher.translation import _


def game_title(kit: Kit, number: int | None) -> str:
    return f"{number}. {kit.art.quarry}" if number else kit.art.quarry


def draw_heading(page: Drawing, kit: Kit, number: int | None) -> Box:
    """Returns the room left above the foot."""
    art, room = kit.art, page.width - SEAL_WIDTH - 15
    page.circle(5, 5.4, 4.7, FRAME)
    page.icon(5, 5.4, art.emblem, 6.2, PRIMARY)
    page.text(12, 2.9, " · ".join((_("Answer sheet"), art.board_name)).upper(), KICKER, width=room)
    page.text(12, 9.3, game_title(kit, number), TITLE.sized(17), width=room)
    draw_pack_seal(page, art)

    check = Box(0.2, 11.6, page.width - 0.5, 5.8)
    page.rectangle(check, Pen(ACCENT, 0.3), ACCENT_TINT, radius=1.5)
    tick_box(page, check.x + 3.6, check.centre[1])
    # Translators: one line, beside a box to tick.
    warning = _(
        "<b>First: does your pack say {name} at its foot?</b> Any other pack gives wrong answers, with no warning."
    )
    words = Box(check.x + 7, check.y, check.width - 8, check.height)
    page.paragraph(words, marked(warning, name=pack_for(kit.setting).name), TABLE, middle=True)

    flow = Flow(page, page.box.below(check.bottom + 0.8), TINY, gap=0.9)
    flow.paragraph(_public_facts(kit))
    return Box(0, flow.y, page.width, page.height - flow.y - sheets.FOOT + 1.5)


def _public_facts(kit: Kit) -> list[str]:
    """A play sheet has all this. It is here for those who use a blank note sheet, or the box's pad."""
    art, record = kit.art, kit.record
    parts: list[str] = []
    if kit.setting.has_start_cells:
        starts = ", ".join(f"{art.seat_names[side]} {record.seats[side].start}" for side in kit.sides)
        # Translators: {starts} is a list such as "North 3, South 12".
        parts += [*marked(_("<b>Start areas:</b> {starts}."), starts=starts), " "]
    if rule := art.rule_texts.get(kit.setting.world.hidden):
        parts += [rule, " "]
    for topic in (*record.research, *record.conferences):
        parts += [Bold(f"{topic.label}\N{NO-BREAK SPACE}"), f"{kit.title(topic)}.  "]
    return parts
