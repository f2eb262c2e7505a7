"""A text file of clues, or a log: one statement a line."""

import re
from collections.abc import Callable, Mapping, Sequence

from publisher.analysis.log import Event, LogLine
from publisher.analysis.solve import MOST_CLUES
from publisher.dealing.setting import Setting
from publisher.errors import FieldpressError
from publisher.text.reading.advice import read_or_advise
from publisher.text.reading.scanner import Scanner, plain
from publisher.text.reading.shorthand import Shorthand
from publisher.text.reading.translated_shorthand import in_english
from publisher.text.reading.vocabulary import Vocabulary

LONGEST_LINE = 600

_MOST_FAULTS = 10
_QUOTED = 80
_MARKER = re.compile(
    r"""(?: [-–—•*·▪>]+ (?!\d)                            # a bullet
          | (?:clue|turn|line) \s* \d+ \s* [.):–—-]?      # Clue 3:
          | [(\[]? (?:\d+|[a-h]) [)\]] [.:]?              # 3) or (b)
          | (?:\d+|[a-h]) [.:] (?!\d)                     # 3. or B:
        ) \s*""",
    re.IGNORECASE | re.VERBOSE,
)
_BARE_NUMBER = re.compile(r"(\d+)[\s,;]+(?:[-–—]\s+(?!\d))?")
_OPENING = re.compile(
    r"(?:no|none|exactly|at|the|each|every|all|both|areas?|sectors?|planet|there|three|one|two|cam|camera|target|town"
    r"|research|conference|facts|sighting|theory|locate|[rt] \w+) "
)
"""Words that no statement has after a number, so that a number before one of them is a list's."""


def read_lines(text: str, setting: Setting, seat_names: Mapping[str, str]) -> list[LogLine]:
    """Refuses a file with every line that cannot be read, so that one sitting can mend them all."""
    world = setting.world
    words = Vocabulary(world.totals, world.hidden, world.ring, (setting.species_record or {}).get("name", ""))

    def event(scanner: Scanner) -> Event:
        return Shorthand(scanner, words, world, seat_names).event()

    found, faults = [], []
    for number, statement in _statements(text):
        try:
            found.append(LogLine(number, statement, _read(statement, words, event)))
        except FieldpressError as error:
            faults.append(fault_in(number, statement, str(error)))
            if len(faults) == _MOST_FAULTS:
                break
    refuse(faults)
    return found


def _read(statement: str, words: Vocabulary, event: Callable[[Scanner], Event]) -> Event:
    try:
        return read_or_advise(statement, words, event)[0]
    except FieldpressError:
        if (english := in_english(statement)) == statement:
            raise
    return read_or_advise(english, words, event)[0]


def fault_in(number: int, statement: str, fault: str) -> str:
    shown = statement if len(statement) <= _QUOTED else f"{statement[:_QUOTED]}..."
    return f"line {number}: {shown}\n  {printable(fault)}"


def refuse(faults: Sequence[str]) -> None:
    if len(faults) > 1:
        count = f"{'at least ' * (len(faults) >= _MOST_FAULTS)}{len(faults[:_MOST_FAULTS])}"
        raise FieldpressError("\n".join([f"{count} lines need mending.", *faults[:_MOST_FAULTS]]))
    if faults:
        raise FieldpressError(faults[0])


def printable(text: str) -> str:
    """With no control characters, which a terminal would obey."""
    return " ".join("".join(character if character.isprintable() else " " for character in text).split())


def _statements(text: str) -> list[tuple[int, str]]:
    """Each with its line number, and without comments and list numbers."""
    statements = []
    for number, line in enumerate(re.split(r"\r\n|[\r\n\u2028]", text), 1):
        line = line.partition("#")[0].strip()
        if len(line) > LONGEST_LINE:
            raise FieldpressError(f"line {number} has {len(line)} characters, and the limit is {LONGEST_LINE}.")
        line = printable(re.sub("[\u00ad\u200b\ufeff]", "", line))
        while marker := _MARKER.match(line):
            line = line[marker.end() :]
        if any(character.isalnum() for character in line):
            statements.append((number, line))
        if len(statements) > MOST_CLUES:
            raise FieldpressError(f"it has more than {MOST_CLUES} statements, which is the limit.")
    return _without_bare_numbers(statements)


def _without_bare_numbers(statements: Sequence[tuple[int, str]]) -> list[tuple[int, str]]:
    """A list's number with no full stop looks like a survey's first cell, unless the whole list counts up."""
    leads = [_BARE_NUMBER.match(line) for _, line in statements]
    sure = [bool(lead and _OPENING.match(plain(lead.string[lead.end() :]))) for lead in leads]
    counts_up = any(sure) and all(lead and int(lead[1]) == place for place, lead in enumerate(leads, 1))
    return [
        (number, line[lead.end() :] if lead and (counts_up or is_sure) else line)
        for (number, line), lead, is_sure in zip(statements, leads, sure, strict=True)
    ]
