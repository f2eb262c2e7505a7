"""A player's log, held to what the game lets anybody ask. Nothing here depends on the solution."""

from collections.abc import Mapping

from publisher.analysis.log import Checked, Event, LogLine, Researched, Surveyed, routes_for
from publisher.dealing.setting import APPEARS_EMPTY, Setting
from publisher.errors import FieldpressError
from publisher.model.world import EMPTY
from publisher.proof.guarantees import TOPICS
from publisher.text.english import listed, name
from publisher.text.reading.lines import fault_in, read_lines, refuse
from publisher.text.review import shorthand


def read_log(text: str, setting: Setting, seat_names: Mapping[str, str]) -> list[LogLine]:
    log = read_lines(text, setting, seat_names)
    if not log:
        raise FieldpressError('it holds no statement. Write one a line, such as "research B".')
    refuse([fault_in(line.number, line.text, fault) for line in log if (fault := _fault(line.event, setting))])
    return log


def _fault(event: Event, setting: Setting) -> str:
    match event:
        case Surveyed(what=what) if what == (EMPTY,):
            return 'no survey can tell what is truly empty. Write "empty", for appears empty.'
        case Surveyed() if not routes_for(event, setting):
            return _illegal_survey(event, setting)
        case Researched(label):
            labels = "12"[: setting.conference_count] if label.isdigit() else "ABCDEFGH"[:TOPICS]
            if label not in list(labels):
                kind = "conference" if label.isdigit() else "topic"
                return f"this game has no {kind} {label}, only {listed(labels)}."
        case Checked(content=content) if content == EMPTY:
            tokens = (name(each, setting.world) for each in setting.world.visible)
            return f"no token says empty. Name {listed(tokens, 'or')}."
    return ""


def _illegal_survey(survey: Surveyed, setting: Setting) -> str:
    ask = survey.what[0] if len(survey.what) == 1 else APPEARS_EMPTY
    typed, ends = set(survey.cells), (survey.cells[0], survey.cells[-1])
    nearest = min(
        (route.cells for route in setting.routes if ask in route.asks),
        key=lambda cells: ((cells[0], cells[-1]) != ends, len(typed ^ set(cells)), abs(len(cells) - len(typed))),
    )
    if not setting.world.ring:
        rule = "A walk enters 1 to 3 adjacent areas, and a boat 4 to 6 along the shore"
    elif any(set(route.cells) == typed for route in setting.routes):
        rule = "A comet survey starts and ends on comet sectors"
    else:
        rule = "A survey runs clockwise over at most half the sky"
    example = shorthand(Surveyed(nearest, survey.what), setting.world)
    return f'that is not a legal survey. {rule}. The nearest that is legal is "{example}".'
