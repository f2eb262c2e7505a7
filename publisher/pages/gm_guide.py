"""How to run a game, and the pointer card: the same for a kit's booklet and a season's pack."""

from collections.abc import Mapping

from publisher.pages.art import Art
from publisher.pages.guide import Action, Phase
from publisher.pages.rules_panel import points_line
from publisher.paper.drawing import Drawing
from publisher.paper.flow import Flow
from publisher.paper.text import Bold, Rich, marked
from publisher.paper.theme import CUT, HEADING, INK, KICKER, PRIMARY, SMALL, STRONG, Pen
from publisher.translation import _

Pointers = Mapping[str, str]
"""By section: a sentence that says where the GM finds those answers. Any may be left out."""

_INDENT = 6.6
_KEY = Pen(PRIMARY.lightened(0.6), 0.3)


def write_actions(flow: Flow, art: Art, pointers: Pointers) -> None:
    guide = art.guide
    flow.paragraph(
        _(
            "You do not play. Players say their action aloud, but the answer is theirs alone: write it, or show it on "
            "the pointer card. Only Locates and checks are answered aloud. Let nobody see your pages."
        )
    )
    for action in guide.actions:
        flow.heading(timed(action.name, action), action.icon)
        flow.paragraph(action.rule, indent=_INDENT)
        flow.paragraph(_answer(action, pointers), indent=_INDENT)


def write_phases(flow: Flow, art: Art, pointers: Pointers) -> None:
    flow.paragraph(art.guide.turn_order)
    for phase in art.guide.phases:
        _write_phase(flow, phase)
        if phase.answer:
            flow.paragraph(_answer(phase, pointers), indent=_INDENT)


def write_special_cases(flow: Flow, art: Art) -> None:
    for case in art.guide.special_cases:
        _write_phase(flow, case)


def write_ending(flow: Flow, art: Art) -> None:
    flow.heading(_("The end"), "flag")
    flow.steps(art.guide.ending)


def write_scoring(flow: Flow, art: Art) -> None:
    guide = art.guide
    flow.heading(_("Scoring"), "trophy")
    rows = [marked(row, points=points_line(art)) for row in guide.scoring]
    flow.bullets([*rows, marked(_("<b>Locate:</b> {points}."), points=guide.locate_points)])
    flow.paragraph(guide.ties)


def timed(title: str, action: Action) -> str:
    # Translators: a heading, such as "Camera trap · 4 time". Time is what the time track counts.
    return _("{title} · {cost} time").format(title=title, cost=action.time)


def pointer_card(art: Art) -> Drawing:
    """Every answer that a GM gives in silence."""
    page = Drawing(127.6, 47)
    box = page.box
    page.rectangle(box, CUT)
    end = page.text(box.x + 3, box.y + 5, _("Pointer card").upper(), KICKER)
    advice = _("Hold it behind the player’s screen, and point.")
    page.text(box.right - 3, box.y + 5, advice, SMALL, "right", box.right - end - 6)
    counts, names = box.inset(3).below(box.y + 7.5).rows(2, 1.6)
    for count, cell in enumerate(counts.columns(7, 1.6)):
        page.rectangle(cell, _KEY, radius=2)
        page.label(*cell.centre, str(count), HEADING.sized(26).inked(INK))
    for ask, cell in zip(art.setting.askable, names.columns(len(art.setting.askable), 1.6), strict=True):
        page.rectangle(cell, _KEY, radius=2)
        page.icon(cell.centre[0], cell.y + 5.2, art.icon_of(ask), 8)
        room = cell.inset(0.4, 0).below(cell.y + 9.6)
        page.paragraph(room, art.name_of(ask), STRONG.sized(8.5), "centre", middle=True)
    return page


def _write_phase(flow: Flow, phase: Phase) -> None:
    flow.entry(phase.icon, (Bold(f"{phase.name}. "), phase.rule))


def _answer(step: Action | Phase, pointers: Pointers) -> Rich:
    answer = f"{step.answer} {pointers.get(step.section, '')}".strip()
    # Translators: "you" is the game master.
    return marked(_("<b>You:</b> {answer}"), answer=answer)
