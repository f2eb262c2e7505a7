"""The top of a game's sheet: what everybody may know before the first turn."""

from publisher.lookup.pack import pack_for
from publisher.pages.art import Art
from publisher.pages.dealt_game import Kit
from publisher.pages.rules_panel import conference_name
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.text import Bold, Rich, marked, text_height
from publisher.paper.theme import FRAME, GREEN, KICKER, RUST, SMALL, STRONG, TABLE, TITLE
from publisher.translation import _

_TOP = 13.0
_TOPIC_LINE = 3.65
_TOPIC_ROWS = 4
_TOPICS_WIDTH = 104.0


def pack_title(art: Art) -> str:
    # Translators: a pack is the pages that are printed once and serve every game. Its name is like "48217".
    return _("Pack {name}").format(name=pack_for(art.setting).name)


def game_title(kit: Kit, number: int | None) -> str:
    return f"{number}. {kit.art.quarry}" if number else kit.art.quarry


def draw_heading(page: Drawing, kit: Kit, number: int | None) -> Box:
    """Returns the room left above the foot."""
    art = kit.art
    page.circle(5, 5.1, 4.7, FRAME)
    page.icon(5, 5.1, art.emblem, 6.2, GREEN)
    needs = _("Play with pack {name}").format(name=pack_for(kit.setting).name)
    page.text(page.width, 3.6, kit.stamp, STRONG, "right")
    page.text(page.width, 8.8, needs, STRONG.inked(RUST), "right")
    room = page.width - 16 - max(STRONG.width(kit.stamp), STRONG.width(needs))
    page.text(12, 2.6, art.board_name.upper(), KICKER, width=room)
    page.text(12, 9, game_title(kit, number), TITLE.sized(17), width=room)
    sheets.double_rule(page, 0, page.width, 11.2)

    notes = _notes(kit)
    beside = Box(0, _TOP, page.width - _TOPICS_WIDTH - 4, page.height)
    topics = Box(page.width - _TOPICS_WIDTH, _TOP, _TOPICS_WIDTH, _TOPIC_ROWS * _TOPIC_LINE)
    _draw_topics(page, kit, topics)
    flow = Flow(page, beside, TABLE, gap=0.4)
    for note in notes:
        # A long rule of somebody's own goes under the topics, across the page.
        if flow.box is beside and flow.y + text_height(note, TABLE, beside.width) > topics.bottom + 8:
            flow = Flow(page, page.box.below(max(flow.y, topics.bottom + 0.6)), SMALL, gap=0.4)
        flow.paragraph(note)
    top = max(flow.y, topics.bottom) + 0.8
    return Box(0, top, page.width, page.height - top - sheets.FOOT + 1.5)


def _notes(kit: Kit) -> list[Rich]:
    art, hidden = kit.art, kit.setting.world.hidden
    if art.is_sky:
        return [marked(art.guide.disguise)]
    starts = ", ".join(f"{art.seat_names[side]} {kit.record.seats[side].start}" for side in kit.sides)
    # Translators: {starts} is a list such as "North 3, South 12".
    notes: list[Rich] = [marked(_("<b>Start areas:</b> {starts}."), starts=starts)]
    if kit.mode.has_rival:
        notes = [marked(_("You start in <b>area {number}</b>."), number=str(kit.record.seats[kit.sides[0]].start))]
    card = [_("Leave the box’s species card in the box.")] * art.replaces_species_card
    return [*notes, (Bold(art.rule_texts[hidden]),), *card]


def _draw_topics(page: Drawing, kit: Kit, box: Box) -> None:
    record = kit.record
    names = [(topic.label, topic) for topic in record.research]
    places = [place for column in box.columns(2, 2) for place in column.rows(_TOPIC_ROWS)]
    for (label, topic), place in zip(names, [*places[:3], *places[4:7]], strict=True):
        page.icon(place.x + 1.5, place.centre[1], "book", 3, GREEN)
        page.label(place.x + 4.6, place.centre[1], label, STRONG.sized(9))
        page.label(place.x + 6.4, place.centre[1], kit.title(topic), TABLE, "left", place.width - 6.4)
    for topic, place in zip(record.conferences, places[3::4], strict=False):
        page.icon(place.x + 1.5, place.centre[1], "speech", 3, GREEN, reads=conference_name(kit, topic))
        page.label(place.x + 4.6, place.centre[1], topic.label, STRONG.sized(9))
        page.label(place.x + 6.4, place.centre[1], kit.title(topic), TABLE, "left", place.width - 6.4)
