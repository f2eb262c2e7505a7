"""A player's log, held to what the game lets anybody ask. Nothing here depends on the solution."""

from dataclasses import replace

from publisher.analysis.log import Checked, Event, LogLine, Researched, Surveyed, routes_for
from publisher.dealing.setting import APPEARS_EMPTY, Setting
from publisher.errors import FieldpressError
from publisher.model.world import EMPTY
from publisher.proof.guarantees import TOPICS
from publisher.text.log_lines import shorthand
from publisher.text.log_words import LogWords
from publisher.text.reading.lines import fault_in, read_lines, refuse
from publisher.text.sentences import listed, name


def read_log(text: str, setting: Setting, words: LogWords) -> list[LogLine]:
    log = read_lines(text, setting, words.seats)
    if not log:
        raise FieldpressError(f'it holds no statement. Write one a line, such as "{words.research} B".')
    faults = {line.number: (line.text, fault) for line in log if (fault := _fault(line.event, setting, words))}
    refuse([fault_in(number, *fault) for number, fault in faults.items()])
    return [
        replace(line, event=replace(line.event, cells=routes_for(line.event, setting)[0].cells))
        if isinstance(line.event, Surveyed)
        else line
        for line in log
    ]


def _fault(event: Event, setting: Setting, words: LogWords) -> str:
    match event:
        case Surveyed(what=what) if what == (EMPTY,):
            return 'no survey can tell what is truly empty. Write "empty", for appears empty.'
        case Surveyed() if not routes_for(event, setting):
            return _illegal_survey(event, setting, words)
        case Researched(is_extra=True) if not setting.rival_rules.town_cards:
            return "a turn reads only one topic. Give each its own line."
        case Researched(label):
            labels = "12"[: setting.conference_count] if label.isdigit() else "ABCDEFGH"[:TOPICS]
            if label not in list(labels):
                kind = "conference" if label.isdigit() else "topic"
                return f"this game has no {kind} {label}, only {listed(labels)}."
        case Checked(content=content) if content == EMPTY:
            tokens = (name(each, setting.world) for each in setting.world.visible)
            return f"no token says empty. Name {listed(tokens, 'or')}."
    return ""


def _illegal_survey(survey: Surveyed, setting: Setting, words: LogWords) -> str:
    ask = survey.what[0] if len(survey.what) == 1 else APPEARS_EMPTY
    typed, ends = set(survey.cells), (survey.cells[0], survey.cells[-1])
    nearest = min(
        (route.cells for route in setting.routes if ask in route.asks),
        key=lambda cells: ((cells[0], cells[-1]) != ends, len(typed ^ set(cells)), abs(len(cells) - len(typed))),
    )
    rule = words.ask_rule if any(set(route.cells) == typed for route in setting.routes) else words.survey_rule
    example = shorthand([Surveyed(nearest, survey.what)], setting.world, words)
    return f'that is not a legal survey. {rule}. The nearest that is legal is "{example}".'
