"""The sheet that stays in front of the player: who the rival is, its track, and a record of its game. No secrets."""

from publisher.model.rival_script import Rival
from publisher.model.track import Track
from publisher.pages.dealt_game import Kit
from publisher.paper import sheets
from publisher.paper.boxes import Box
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.ornaments import badge, double_frame
from publisher.paper.pdf import Page
from publisher.paper.tables import Column, form
from publisher.paper.text import Bold, Icon, Rich
from publisher.paper.theme import CREAM, GREEN, HEADING, KICKER, NOTE, OUTLINE, RUST, SOFT, TABLE, TITLE
from publisher.solo.planner import STRENGTHS
from publisher.text.english import capital

_CHARACTERS = (
    "Asks whatever comes to mind, and is shy of publishing.",
    "Weighs a few questions each turn, and publishes steadily.",
    "Weighs every question, and publishes all that it may.",
)
_PHASE_GAP = 5.6


def cover(kit: Kit, rival: Rival, first: int) -> Page:
    page, art = sheets.sheet(), kit.art
    flow = Flow(page, sheets.head(page, "The rival’s book", kit.kicker, "person"), TABLE)
    _plate(page, flow.take(25), kit, rival, first)
    flow.heading("The time track that it follows", "hourglass")
    _track(page, flow.take(40), rival.track)
    flow.paragraph(_track_key(kit, rival.track))
    flow.heading("Keep your place", "pin")
    flow.paragraph("After each entry, write its “Next” in the following box.", NOTE)
    boxes = flow.take(30).grid(12, 3, 1.4)
    for box in boxes:
        page.rectangle(box.inset(0.15), OUTLINE, radius=1.2)
    page.label(*boxes[0].centre, f"R{first}", HEADING.inked(RUST))

    left, right = flow.rest.below(flow.y + 2).columns(2, 8)
    reports = Flow(page, left)
    reports.heading(f"Its {art.guide.report} log", "eye")
    columns = [
        Column("Phase", 13),
        Column(art.cell_word, 13),
        Column("Seal", 12),
        Column("It holds"),
        Column("Points", 14),
        Column("Bonus", 14),
    ]
    form(page, reports.rest, columns, [()] * kit.setting.world.total(kit.setting.world.visible))
    _scores(Flow(page, right), kit)
    return Page(page, "The rival, and a record of its game")


def _plate(page: Drawing, box: Box, kit: Kit, rival: Rival, first: int) -> None:
    level = STRENGTHS.index(rival.strength)
    double_frame(page, box.inset(0.3, 0), fill=CREAM)
    page.icon(box.x + 15, box.centre[1], "person", 15, GREEN)
    page.text(box.x + 29, box.y + 7, f"YOUR RIVAL · STRENGTH {level + 1} OF {len(STRENGTHS)}", KICKER)
    page.text(box.x + 29, box.y + 14.6, f"The {capital(rival.strength)}", TITLE.sized(18))
    page.text(box.x + 29, box.y + 20, _CHARACTERS[level], NOTE.sized(9))
    facts = [("FIRST ENTRY", f"R{first}")]
    if rival.start:
        facts.append((f"START {kit.art.cell_word.upper()}", str(rival.start)))
    for place, (title, value) in enumerate(facts):
        page.text(box.right - 18 - 30 * place, box.y + 8, title, KICKER, "centre")
        page.text(box.right - 18 - 30 * place, box.y + 18, value, TITLE.sized(22), "centre")


def _track(page: Drawing, box: Box, track: Track) -> None:
    """Two rows of spaces to stand pawns on. Only gaps that hold a phase take room."""
    across = (track.lap + 1) // 2
    rows = [range(1, across + 1), range(across + 1, track.lap + 1)]
    phases = {space: _phases(track, space) for space in range(1, track.lap + 1)}
    for spaces, row in zip(rows, box.rows(2, 1.6), strict=True):
        width = (row.width - _PHASE_GAP * sum(bool(phases[space]) for space in spaces)) / len(spaces)
        x = row.x
        for space in spaces:
            page.rectangle(Box(x, row.y, width, row.height).inset(0.4, 0), OUTLINE, CREAM, radius=1.5)
            page.label(x + width / 2, row.centre[1], str(space), HEADING.inked(SOFT), width=width - 1.6)
            x += width
            for place, icon in enumerate(phases[space]):
                y = row.centre[1] + 4.8 * (place - (len(phases[space]) - 1) / 2)
                if icon.isdigit():
                    badge(page, x + _PHASE_GAP / 2, y, icon, 2.2, RUST)
                else:
                    page.icon(x + _PHASE_GAP / 2, y, icon, 4.4, GREEN)
            x += _PHASE_GAP * bool(phases[space])


def _phases(track: Track, space: int) -> list[str]:
    """Icons' names, and a conference's number."""
    kinds = (("eye", track.reports), ("hut", track.towns), ("camera", track.cameras))
    conferences = [str(number) for number, after in enumerate(track.conferences, 1) if after == space]
    return [icon for icon, spaces in kinds if space in spaces] + conferences


def _track_key(kit: Kit, track: Track) -> Rich:
    tokens = (Icon("hut"), " town phase, ", Icon("camera"), " camera phase, ") if track.towns else ()
    return (
        Icon("eye"),
        f" {kit.art.guide.report} phase, ",
        *tokens,
        f"a numbered disc for a conference (first lap only). Space 1 follows space {track.lap}. ",
        Bold("If the phases on your board differ, play on this track, "),
        "or make a new kit from a track file of your own (see fieldpress kit --help).",
    )


def _scores(flow: Flow, kit: Kit) -> None:
    art, points = kit.art, kit.setting.points
    flow.heading("Final score", "trophy")
    rows: list[tuple[Rich, ...]] = [
        *(((Icon(art.icons[each]), f" {capital(art.name_of(each))}, {points[each]} each"),) for each in points),
        ("Leader bonuses, 1 each",),
        *((name, "", "none") for name in art.guide.extra_score_rows),
        ("Locate",),
        ((Bold("Total"),),),
    ]
    form(flow.page, flow.rest, [Column(), Column("You", 22, "centre"), Column("Rival", 22, "centre")], rows)
