"""One round of a real deal, in pictures, for somebody who has never played.

Each game keeps its round as data, on a board of its own choice. So the page costs no dealing, and says nothing about
the game that it is printed with.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import dist
from typing import TYPE_CHECKING

from publisher.dealing.setting import Route
from publisher.model.clues import Clue
from publisher.model.world import Cells, Fact
from publisher.paper import sheets
from publisher.paper.boxes import Box, Point
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow, fill
from publisher.paper.ornaments import arrow, badge, security_pattern
from publisher.paper.pdf import Page
from publisher.paper.text import marked
from publisher.paper.theme import (
    ACCENT,
    ACCENT_TINT,
    BODY,
    HEADING,
    INK,
    KICKER,
    OUTLINE,
    PANEL,
    PRIMARY,
    PRIMARY_TINT,
    SMALL,
    STRONG,
    WHITE,
    Pen,
)
from publisher.text.sentences import say_clue
from publisher.translation import _

if TYPE_CHECKING:
    from publisher.pages.art import Art

_FACT, _DEDUCED = Pen(INK, 0.4), Pen(ACCENT, 0.6)
_SPACES = 5
_PHASE_AFTER = 3


@dataclass(frozen=True)
class Story:
    """With <b> tags. They may name {start}, {topic}, {clue}, {found} and {points}."""

    aim: str
    research: str
    survey: str
    deductions: Sequence[str]
    report: str
    check: str
    locate: str


@dataclass(frozen=True)
class FirstRound:
    """A player researches, then makes a survey that finds the only one of its kind."""

    art: "Art"
    code: str
    side: str
    """Tests deal the code, and hold the rest to this seat of that game."""
    facts: Sequence[Fact]
    walk: Cells
    """Where the pawn goes before the survey, from its start, if the game has pawns on the board."""
    topic: str
    clue: Clue
    survey: Route
    found: Fact
    ruled_out: Sequence[Fact]
    """By the clue or a rule, once `found` is known."""
    claim: Sequence[Fact]
    """A right Locate: the hiding place, then two neighbours."""
    story: Story


def first_round_pages(art: "Art") -> list[Page]:
    """With no foot."""
    page, title, shown = sheets.sheet(), _("Your first round"), art.first_round
    body = sheets.head(page, title, art.game_title, "bulb")
    story, setting = shown.story, shown.art.setting
    values: dict[str, str | int] = {
        "start": shown.walk[0] if shown.walk else "",
        "topic": shown.topic,
        "clue": say_clue(shown.clue, setting.world),
        "found": shown.found[0],
        "points": setting.points[shown.found[1]],
    }

    def step(flow: Flow, number: int, heading: str, *texts: str) -> None:
        _heading(flow.page, flow.take(6), number, heading)
        for text in texts:
            flow.paragraph(marked(text, **values))

    def turns(flow: Flow) -> None:
        step(flow, 1, _("Read a clue"), story.research)
        step(flow, 2, _("Ask for a count"), story.survey)
        _draw_track(flow.page, flow.take(13))

    other = _("This round is from another game ({board}), so it gives nothing away.").format(board=shown.art.board_name)
    page.paragraph(Box(0, body.y - 1, body.width, 15), marked(f"{story.aim} {{other}}", other=other), BODY.sized(10))
    _draw_moves(page, Box(0, 32, 72, 64), shown)
    fill(page, Box(77, 32, 119, 64), turns)

    def deduce(flow: Flow) -> None:
        step(flow, 3, _("Work it out"), *story.deductions)
        flow.y += 2
        _draw_pencil_key(flow)

    fill(page, Box(0, 102, 68, 86), deduce)
    page.place(_pencilled_map(shown, 124, 97), 72, 95)
    cards = (
        (_("Report it"), story.report, _draw_token),
        (_("Score it"), story.check, _draw_check),
        (_("End the game"), story.locate, _draw_claim),
    )
    boxes = body.below(193).inset(0.2, 0).columns(len(cards), 3)
    for number, ((heading, text, draw), box) in enumerate(zip(cards, boxes, strict=True), 4):
        page.rectangle(box, OUTLINE, PANEL, radius=2)
        inner = box.inset(2.5, 1.5)
        _heading(page, Box(inner.x, inner.y, inner.width, 6), number, heading)
        draw(page, Box(inner.x, inner.y + 7.2, inner.width, 11), shown)
        page.paragraph(inner.below(inner.y + 19.6), marked(text, **values), BODY.sized(10.5))
    return [Page(page, title)]


def _heading(page: Drawing, box: Box, number: int, text: str) -> None:
    badge(page, box.x + 2.6, box.centre[1], str(number), 2.6)
    page.label(box.x + 7, box.centre[1], text, HEADING, "left", box.width - 7)


def _draw_moves(page: Drawing, box: Box, shown: FirstRound) -> None:
    art = shown.art
    board = art.board(box.width, box.height)
    chart, size = board.drawing, board.icon_size
    spots = {cell: spot for cell, [spot] in board.spots.items()}
    for here, there in pairwise(shown.walk):
        arrow(chart, _between(spots[here], spots[there], 2.4), _between(spots[there], spots[here], 2.4), ACCENT, 0.6)
    for start in shown.walk[:1]:
        chart.circle(*spots[start], 1.7, Pen(WHITE, 0.3), ACCENT)
    for cell in shown.survey.cells:
        chart.circle(*spots[cell], 0.48 * size, Pen(ACCENT, 0.4), WHITE)
        chart.icon(*spots[cell], art.guide.action(shown.survey.by).icon, max(3, 0.68 * size), ACCENT)
    page.place(chart, box.x, box.y)


def _between(start: Point, end: Point, distance: float) -> Point:
    share = distance / dist(start, end)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _draw_track(page: Drawing, box: Box) -> None:
    """You go from 1 to 2, your friend from 1 to 4, and you on to 5."""
    page.text(box.x, box.y + 2.4, _("Time track").upper(), KICKER)
    *spaces, last = box.below(box.y + 4).inset(0.2, 0).columns(_SPACES + 1, 1.2)
    spaces.append(last)
    phase = spaces.pop(_PHASE_AFTER)
    page.icon(*phase.centre, "eye", 6, PRIMARY)
    pawns = {2: (_("You"), WHITE), 4: (_("Friend"), PRIMARY_TINT), 5: (_("You"), ACCENT_TINT)}
    for number, space in enumerate(spaces, 1):
        page.rectangle(space, Pen(PRIMARY, 0.3), radius=1.5)
        page.label(space.x + 2.2, space.centre[1], str(number), STRONG)
        if number in pawns:
            name, tint = pawns[number]
            pawn = Box(space.x + 4.4, space.y + 1.8, space.width - 5.6, space.height - 3.6)
            page.rectangle(pawn, Pen(INK, 0.25, (0.7, 0.7) if tint is WHITE else ()), tint, radius=2.6)
            page.label(*pawn.centre, name, SMALL, width=pawn.width - 1)


def _pencilled_map(shown: FirstRound, width: float, height: float) -> Drawing:
    art, (home, what) = shown.art, shown.found
    world = art.setting.world
    board = art.board(width, height, for_marks=True)
    chart, size = board.drawing, board.icon_size
    for cell, spots in board.spots.items():
        for content, spot in zip(world.contents, spots, strict=True):
            if not art.setting.may_report(cell, content):
                continue
            art.mark(chart, spot, content, size)
            if (cell, content) == shown.found:
                chart.circle(*spot, 0.66 * size, _DEDUCED)
            elif (cell, content) in shown.facts:
                _cross(chart, spot, size, _FACT)
            elif cell == home or content == what or (cell, content) in shown.ruled_out:
                _stroke(chart, spot, size, _DEDUCED)
    return chart


def _stroke(page: Drawing, spot: Point, size: float, pen: Pen, slant: int = 1) -> None:
    (x, y), reach = spot, 0.45 * size
    page.line(x - reach, y + reach * slant, x + reach, y - reach * slant, pen)


def _cross(page: Drawing, spot: Point, size: float, pen: Pen) -> None:
    _stroke(page, spot, size, pen)
    _stroke(page, spot, size, pen, -1)


def _draw_pencil_key(flow: Flow) -> None:
    def spot(meaning: str) -> Point:
        return flow.box.x + 2.5, flow.paragraph(meaning, SMALL, indent=7).centre[1]

    _cross(flow.page, spot(_("A starting fact")), 3.4, _FACT)
    _stroke(flow.page, spot(_("Ruled out in this round")), 3.4, _DEDUCED)
    flow.page.circle(*spot(_("Found")), 1.8, _DEDUCED)


def _token(page: Drawing, x: float, y: float, shown: FirstRound | None) -> None:
    """Face up, or with nothing shown, face down."""
    face = Box(x - 5.5, y - 5.5, 11, 11)
    page.rectangle(face, Pen(INK, 0.3), WHITE, radius=1.5)
    if shown:
        shown.art.mark(page, face.centre, shown.found[1], 8)
    else:
        security_pattern(page, face.inset(0.9))


def _draw_token(page: Drawing, box: Box, shown: FirstRound) -> None:
    x, y = box.centre
    _token(page, x - 21, y, shown)
    arrow(page, (x - 13.5, y), (x - 7.5, y))
    _token(page, x, y, None)
    page.label(x + 8, y, shown.art.cell_name(shown.found[0]), STRONG, "left", box.right - x - 8)


def _draw_check(page: Drawing, box: Box, shown: FirstRound) -> None:
    x, y = box.centre
    _token(page, x - 17, y, shown)
    page.icon(x - 5, y, "tick", 6, PRIMARY)
    page.label(x + 2, y, f"{shown.art.setting.points[shown.found[1]]} + 1", HEADING.sized(18), "left")


def _draw_claim(page: Drawing, box: Box, shown: FirstRound) -> None:
    page.rectangle(box, OUTLINE, WHITE, radius=1)
    for (cell, content), place in zip(shown.claim, box.inset(2, 0).columns(len(shown.claim)), strict=True):
        x, y = place.centre
        page.label(x - 1.8, y, str(cell), HEADING.inked(INK), "right")
        shown.art.mark(page, (x + 3, y), content, 6.5)
