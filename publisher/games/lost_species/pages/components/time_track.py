"""The time track, which runs clockwise round the edge of the board."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from publisher.model.track import Track
from publisher.pages.components.board import chevron, start_label
from publisher.paper.boxes import Box, Point
from publisher.paper.drawing import Drawing
from publisher.paper.theme import ACCENT, ACCENT_TINT, FAINT, FRAME, HEADING, INK, PANEL, PRIMARY, STRONG, WHITE, Pen
from publisher.paper.tiling import Tiling
from publisher.translation import _

DEPTH = 25.0
TIMINGS = 6
"""Timing tokens are numbered from 1 to this, and then round again."""

_LONGEST = 80.0


class _Phase(NamedTuple):
    icon: str
    name: str
    number: str = ""


class _Stop(NamedTuple):
    number: int
    phases: Sequence[_Phase] = ()
    """On one of the leader's spaces. A player's space has none."""
    start: bool = False


class _Stretch(NamedTuple):
    """The middle line of the track between corners and seams, so that no seam runs through a space."""

    start: Point
    heading: Point
    length: float

    def at(self, distance: float) -> Point:
        return self.start[0] + self.heading[0] * distance, self.start[1] + self.heading[1] * distance


def draw_track(whole: Drawing, edge: Box, tiling: Tiling, track: Track) -> None:
    whole.rectangle(edge, FRAME, PANEL, radius=6)
    whole.rectangle(edge.inset(DEPTH), FRAME, WHITE, radius=1.5)
    middle = edge.inset(DEPTH / 2)
    for x, y, heading in _corners(middle):
        chevron(whole, (x + 2 * heading[0], y + 2 * heading[1]), heading, 5, PRIMARY)
    stretches, stops = _stretches(middle, tiling), _stops(track)
    counts = [0] * len(stretches)
    for _stop in stops:
        counts[max(range(len(counts)), key=lambda place: stretches[place].length / (counts[place] + 1))] += 1
    waiting = iter(stops)
    for stretch, count in zip(stretches, counts, strict=True):
        for place in range(count):
            pitch = stretch.length / count
            _draw_stop(whole, next(waiting), stretch, (place + 0.5) * pitch, min(_LONGEST, pitch - 1.5))


def _stops(track: Track) -> list[_Stop]:
    stops = []
    for space in range(1, track.lap + 1):
        stops.append(_Stop(space, start=space == 1))
        # Translators: the phase that gives town tokens back. At most 12 letters.
        phases = [_Phase("hut", _("Town"))] * (space in track.towns)
        # Translators: the phase that gives camera tokens back. At most 12 letters.
        phases += [_Phase("camera", _("Camera"))] * (space in track.cameras)
        if space in track.conferences:
            phases.append(_Phase("speech", _("Conference"), str(track.conferences.index(space) + 1)))
        if space in track.reports:
            # On other tracks a space gets another number each lap.
            numbered = len(track.reports) % TIMINGS == 0
            number = str(track.reports.index(space) % TIMINGS + 1) if numbered else ""
            phases.append(_Phase("eye", _("Sighting"), number))
        if phases:
            stops.append(_Stop(space, phases, start=space == track.reports[0]))
    return stops


def _corners(loop: Box) -> list[tuple[float, float, Point]]:
    """Each with the way that the track leaves it."""
    return [
        (loop.x, loop.y, (1, 0)),
        (loop.right, loop.y, (0, 1)),
        (loop.right, loop.bottom, (-1, 0)),
        (loop.x, loop.bottom, (0, -1)),
    ]


def _stretches(loop: Box, tiling: Tiling) -> list[_Stretch]:
    stretches = []
    for x, y, heading in _corners(loop):
        side = _Stretch((x, y), heading, loop.width if heading[0] else loop.height)
        axis = 0 if heading[0] else 1
        seams = [abs(seam - side.start[axis]) for seam in tiling.seams[axis]]
        ends = [DEPTH / 2, *sorted(seams), side.length - DEPTH / 2]
        stretches += [_Stretch(side.at(start), heading, end - start) for start, end in pairwise(ends)]
    return stretches


def _draw_stop(whole: Drawing, stop: _Stop, stretch: _Stretch, middle: float, length: float) -> None:
    (x, y), depth = stretch.at(middle), DEPTH - 3
    width, height = (length, depth) if stretch.heading[0] else (depth, length)
    box, back = Box(x - width / 2, y - height / 2, width, height), middle - length / 2
    if stop.phases:
        whole.rectangle(box, Pen(ACCENT, 0.5), ACCENT_TINT, radius=min(8, length / 8))
        roomy = length >= 44
        _draw_phases(whole, stretch.at(back + 13 if roomy else middle), stop.phases)
        if roomy:
            spot = stretch.at(back + length - 10.5)
            whole.circle(*spot, 7.5, Pen(ACCENT, 0.2), WHITE)
            whole.icon(spot[0], spot[1] - 1.8, "flag", 5.5, ACCENT)
            whole.label(spot[0], spot[1] + 3, start_label() if stop.start else _("Leader"), STRONG.sized(7), width=13)
        return
    whole.rectangle(box, Pen(PRIMARY, 0.3), WHITE, radius=1.5)
    x, y = stretch.at(back + 7)
    whole.label(x, y - 1.5 * stop.start, str(stop.number), HEADING.sized(20).inked(INK))
    if stop.start:
        whole.label(x, y + 4, start_label(), STRONG.sized(7), width=12)
    chevron(whole, stretch.at(back + length - 3), stretch.heading, 2.6, FAINT)


def _draw_phases(whole: Drawing, centre: Point, phases: Sequence[_Phase]) -> None:
    """In a square of 21 mm. More than two phases leave room only for their icons and numbers."""
    x, named = centre[0], len(phases) <= 2
    for place, phase in enumerate(phases):
        y = centre[1] + (10 if named else 5) * (place - (len(phases) - 1) / 2)
        whole.icon(x, y - 1.6 * named, phase.icon, 5.4 if named else 4.4, ACCENT, reads="" if named else phase.name)
        if named:
            whole.label(x, y + 2.7, f"{phase.name} {phase.number}".strip(), STRONG.sized(8), width=21)
        else:
            whole.label(x + 4.5, y, phase.number, STRONG)
