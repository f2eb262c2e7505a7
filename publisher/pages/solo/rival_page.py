"""One game's rival, on the page that is also the solo player's table: tokens, time track, town cards and keys."""

from collections.abc import Mapping

from publisher.editions.catalogue import edition_of
from publisher.model.rival_rules import FACE_UP_CARDS
from publisher.pages.art import Art
from publisher.pages.dealt_game import Kit
from publisher.pages.solo.characters import CHARACTERS, draw_face
from publisher.pages.solo.track import HEAD, LEAST_WIDTH, LINE, draw_track
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.ornaments import tick_box
from publisher.paper.pdf import Page
from publisher.paper.text import Bold, Icon, marked
from publisher.paper.theme import (
    ACCENT,
    ACCENT_TINT,
    BAND,
    FRAME,
    HAIRLINE,
    HEADING,
    KICKER,
    NOTE,
    OUTLINE,
    PRIMARY,
    SMALL,
    STRONG,
    TABLE,
    TABLE_HEAD,
    TINY,
    TITLE,
    Ink,
)
from publisher.solo.hidden_script import KEY_COLUMNS, LINES_A_PAGE, Entry, ScriptPage, hide_script
from publisher.solo.policy import STRENGTHS
from publisher.solo.scored_game import par
from publisher.solo.town_deck import town_deck
from publisher.translation import _

_TOP = 24.0
_WRITING = 7.0
_LOOSEST_ENTRY = 4.4
_KEY_TITLE, _KEY_NUMBER = 19.0, 6.2


def rival_pages(kit: Kit) -> list[Page]:
    """With no feet. Only a very long game, or a track crowded with phases, runs on to a second page."""
    policy = edition_of(kit.record.code).rival
    scripts = hide_script(kit.setting, kit.record, par(policy, kit.setting, kit.record))
    return [_page(kit, script, is_first=not place) for place, script in enumerate(scripts)]


def _page(kit: Kit, script: ScriptPage, is_first: bool) -> Page:
    assert kit.record.rival
    page, art = sheets.sheet(), kit.art
    name = _draw_head(page, kit)
    body = Box(0, _TOP, page.width, HEAD + LINES_A_PAGE * LINE)
    if is_first:
        _draw_tokens(page, Box(23, 15.5, page.width - 23, 6), art)
        if kit.setting.rival_rules.town_cards:
            _draw_town_cards(page, Box(LEAST_WIDTH + 3, body.y + 1, body.width - LEAST_WIDTH - 3, body.height - 1), kit)
            body = Box(0, body.y, LEAST_WIDTH, body.height)
    draw_track(page, body, art, kit.record.rival.track, script.stretches)

    _draw_keys(page, Box(0, body.bottom + 1.5, page.width, page.height - sheets.FOOT - body.bottom), art, script)
    return Page(page, name)


def _draw_keys(page: Drawing, box: Box, art: Art, script: ScriptPage) -> None:
    # Translators: a list that says what each number stands for.
    page.label(box.x, box.y + 2, _("Key"), HEADING.sized(11), "left", _KEY_TITLE - 1)
    seals = Flow(page, Box(_KEY_TITLE, box.y, box.width - _KEY_TITLE, box.height), TABLE, gap=0.3)
    # Translators: each is followed by a list of numbers, which stand for the rival's moves.
    for meaning, numbers in ((_("It moves:"), script.moves), (_("It locates instead:"), script.locates)):
        seals.paragraph((Bold(meaning), " " + " ".join(map(str, numbers))))
    flow = Flow(page, box.below(seals.y + 0.5), gap=0.5)
    rows = [len(entries) // KEY_COLUMNS for entries in (script.reports, script.endings)]
    height = min(_LOOSEST_ENTRY, (flow.box.height - _WRITING - 2.5) / sum(rows))
    _draw_key(page, flow.take(rows[0] * height), art, script.reports, ACCENT_TINT.lightened(0.95))
    flow.y += 1
    _draw_ending(page, flow.take(_WRITING), script.par)
    # It pairs places with what they hold, so it is upside down, like the answers to a quiz.
    endings = Drawing(box.width, rows[1] * height)
    _draw_key(endings, endings.box, art, script.endings, BAND)
    page.centre(endings, *flow.take(endings.height).centre, turn=180)


def _draw_head(page: Drawing, kit: Kit) -> str:
    assert kit.record.rival
    strength = kit.record.rival.strength
    character, level = CHARACTERS[strength], STRENGTHS.index(strength) + 1
    draw_face(page, Box(0, 0.5, 21, 21), character)
    rank = _("Rival, strength {level} of 3").format(level=level)
    page.text(23, 2.9, f"{_(character.role)} · {rank}".upper(), KICKER, width=115)
    page.text(23, 10.3, character.name, TITLE, width=95)
    page.text(page.width, 10.3, _(character.motto), NOTE.sized(10), "right", 75)
    if points := edition_of(kit.record.code).rival.head_start(kit.setting, strength):
        start = _("Starting points: {count}").format(count=points)
        page.text(page.width, 4, start, STRONG.inked(ACCENT), "right", 55)
    sheets.double_rule(page, 23, page.width, 12.6)
    return character.name


def _draw_tokens(page: Drawing, box: Box, art: Art) -> None:
    """A picture for each token, to cross out, and then what each action costs."""
    guide, world, y = art.guide, art.setting.world, box.centre[1]
    icons = [art.icon_of(content) for content in world.visible for _token in range(world.totals[content])]
    icons += [guide.action("cells").icon] * art.no_gm_words.reveal_tokens
    x = page.label(box.x, y, _("Your tokens"), TABLE_HEAD, "left", 24) + 4
    for place, icon in enumerate(icons):
        page.circle(x + 5.9 * place, y, 2.75, HAIRLINE)
        page.icon(x + 5.9 * place, y, icon, 4)
    x = box.right
    for action in reversed(guide.actions):
        x -= TABLE_HEAD.width(action.time)
        page.label(x, y, action.time, TABLE_HEAD, "left")
        page.icon(x - 3, y, action.icon, 4.2, PRIMARY)
        x -= 7.6
    page.label(x + 0.6, y, _("Time"), TABLE_HEAD, "right", 12)


def _draw_town_cards(page: Drawing, box: Box, kit: Kit) -> None:
    """In the order of the deck, so that the first four that nobody has taken are the face-up ones."""
    flow, cards = Flow(page, box, TINY, gap=0.8), kit.setting.rival_rules.town_cards
    flow.heading(_("Town cards"))
    rule = _("At each town the rival takes the <b>first</b> of them. It scores none.")
    if edition_of(kit.record.code).rival.scores_cards:
        rule = _(
            "At each town the rival takes the one with the <b>lowest number</b>. It scores cards 1 to 7 as you do, "
            "and 1 point for each other."
        )
    face_up = _("The first {count} not yet taken are face up. Tick yours, and cross the rival’s.")
    flow.paragraph(marked(f"{face_up} {rule} " + _("A “+” adds points to right sightings."), count=FACE_UP_CARDS))
    deck = town_deck(kit.setting, kit.record.code)
    for number, place in zip(deck, flow.rest.rows(len(deck)), strict=True):
        card, y = cards[number - 1], place.centre[1]
        page.line(place.x, place.y, place.right, place.y, HAIRLINE)
        tick_box(page, place.x + 1.7, y - 1.3, 3)
        page.label(place.x + 7.8, y - 1.3, str(number), HEADING.sized(9), "right")
        page.label(place.x + 9, y - 1.3, _(card.name), STRONG.sized(8), "left", place.width - 9)
        page.label(place.x, y + 1.9, _(card.effect), SMALL.sized(7.5), "left", place.width)


def _draw_ending(page: Drawing, box: Box, par_number: int) -> None:
    """Room to write both last chances, and the number that gives the par."""
    page.line(box.x, box.y, box.right, box.y, FRAME)
    y = box.centre[1] + 0.3
    page.label(box.x, y, _("Last chance"), HEADING.sized(11), "left", 32)
    for x, name in ((44, _("You")), (81, _("Rival"))):
        page.label(x - 1, y, name, TABLE_HEAD, "right", 11)
        for place in Box(x, y - 2.5, 23.5, 5).columns(2, 0.5):
            page.rectangle(place, OUTLINE, radius=0.6)
    meanings = _("Upside down until the game ends. {par} Par: look up <b>{number}</b>.")
    legend = marked(meanings, par=Icon("trophy"), number=par_number)
    page.paragraph(Box(107, box.y + 0.4, box.right - 107, box.height), legend, SMALL, "right", middle=True)


def _draw_key(page: Drawing, box: Box, art: Art, entries: Mapping[int, Entry], tint: Ink) -> None:
    """Numbers rise along each row, each in a frame with what it stands for."""
    places = box.grid(KEY_COLUMNS, len(entries) // KEY_COLUMNS)
    for (number, entry), place in zip(entries.items(), places, strict=True):
        frame, y = place.inset(0.3, 0.2), place.centre[1]
        page.rectangle(Box(frame.x, frame.y, _KEY_NUMBER, frame.height), fill=tint)
        page.rectangle(frame, HAIRLINE)
        page.label(frame.x + _KEY_NUMBER / 2, y, str(number), STRONG.sized(8), width=_KEY_NUMBER)
        _draw_entry(page, art, (frame.x + _KEY_NUMBER + frame.right) / 2, y, entry)


def _draw_entry(page: Drawing, art: Art, x: float, y: float, entry: Entry) -> None:
    def spread(pitch: float) -> list[float]:
        return [x + pitch * (place - (len(entry.contents) - 1) / 2) for place in range(len(entry.contents))]

    if not entry.figures and not entry.contents:
        page.label(x, y, "–", TABLE)
    elif entry.kind == "findings":
        for middle, cell, content in zip(spread(6.3), entry.figures, entry.contents, strict=True):
            page.label(middle, y, str(cell), SMALL.sized(7.5), "right")
            art.mark(page, (middle + 1.6, y), content, 2.9)
    elif entry.kind == "contents":
        for middle, content in zip(spread(4.4), entry.contents, strict=True):
            art.mark(page, (middle, y), content, 3.4)
    elif entry.kind == "places":
        page.label(x, y, "·".join(map(str, entry.figures)), TABLE)
    else:
        icon, reads = ("trophy", _("Par")) if entry.kind == "par" else ("magnifier", _("Locate"))
        page.icon(x - 2.4, y, icon, 3, reads=reads)
        page.label(x + 2, y, str(*entry.figures), SMALL)
