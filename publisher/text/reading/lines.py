"""A text file of clues, or a log: one statement a line."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from publisher.analysis.log import Event, LogLine, Researched, Stated, Surveyed
from publisher.dealing.setting import Setting
from publisher.errors import FieldpressError
from publisher.text.reading.advice import Adviser
from publisher.text.reading.parser import NoParseError
from publisher.text.reading.readings import Reading, readings, trees
from publisher.text.reading.sentences import Antecedents
from publisher.text.reading.statements import Statement, printable, statements
from publisher.text.reading.vocabulary import split, vocabulary_of
from publisher.translation import LANGUAGES, _, printing_in

_MOST_FAULTS = 10
_QUOTED = 80
_BRACKETS = r"\s*[(\[]([^()\[\]]*)[)\]]"
_CARD_WORDS = r"took|take|takes|used|using|with|card|and|the|[,+:]"


def read_lines(text: str, setting: Setting, seat_names: Mapping[str, str], is_log: bool = True) -> list[LogLine]:
    """A line with several entries gives a `LogLine` for each.

    Refuses a file with every line that cannot be read, so that one sitting can mend them all.
    """
    reader = _LineReader(setting, seat_names, is_log)
    found: list[LogLine] = []
    faults: list[str] = []
    for statement in statements(text, reader.fits):
        try:
            found += reader.read(statement)
        except FieldpressError as error:
            is_title = not (found or faults or reader.fits(statement.text))
            hint = " If the line is a title, start it with #." * is_title
            faults.append(fault_in(statement.number, statement.text, f"{error}{hint}"))
            if len(faults) == _MOST_FAULTS:
                break
    refuse(faults)
    return found


class _LineReader:
    def __init__(self, setting: Setting, seat_names: Mapping[str, str], is_log: bool) -> None:
        self._setting, self._is_log = setting, is_log
        species = (setting.species_record or {}).get("name", "")
        self._vocabulary = vocabulary_of(setting.world, species, tuple(seat_names.items()))
        self._adviser = Adviser(self._vocabulary)
        self._antecedents: Antecedents = ((setting.world.hidden,),)
        self._conferences = 0

    def fits(self, text: str) -> bool:
        try:
            return bool(trees(text, self._vocabulary, False))
        except FieldpressError:
            return False

    def read(self, statement: Statement) -> list[LogLine]:
        antecedents, self._antecedents = self._antecedents, ()
        text, cards = self._without_cards(statement.text)
        try:
            found, note = self._readings(text, antecedents)
        except FieldpressError as error:
            raise self._adviser.refusal(text, error) from error
        reading = self._chosen(found)
        self._antecedents = reading.antecedents
        return [
            LogLine(statement.number, statement.text, self._numbered(event), cards if place == 0 else (), note)
            for place, event in enumerate(reading.events)
        ]

    def _readings(self, text: str, antecedents: Antecedents) -> tuple[list[Reading], str]:
        try:
            return readings(text, self._vocabulary, antecedents), ""
        except NoParseError:
            # The game checks a log's answers, so a note cannot mislead there. After a sentence, it might: "(not 7)".
            noted = re.fullmatch(rf"(.+?){_BRACKETS}[\s.]*", text)
            if not (self._is_log and noted and self.fits(noted[1])):
                raise
            found = readings(noted[1], self._vocabulary, antecedents)
            if any(isinstance(event, Stated) for reading in found for event in reading.events):
                raise
            return found, noted[2]

    def _chosen(self, found: list[Reading]) -> Reading:
        # "Python in 6" is a survey in a log, where answers are optional, and a statement in a list of clues.
        asked = [each for each in found if any(isinstance(e, Surveyed) and e.answer is None for e in each.events)]
        found = (asked if self._is_log else [each for each in found if each not in asked]) or found
        if len(found) == 1:
            return found[0]
        events = [each.events[0] for each in found if each.events]
        topics = [event for event in events if isinstance(event, Researched) and event.answer]
        if self._is_log and len(topics) == len(events) and len({topic.label for topic in topics}) == 1:
            # The game knows its own clue, so a note of it is right if any of its readings is.
            others = tuple(topic.answer for topic in topics[1:] if topic.answer)
            return replace(found[0], events=(replace(topics[0], other_readings=others),))
        raise self._adviser.two_readings(found)

    def _numbered(self, event: Event) -> Event:
        """A conference with no number is the next one."""
        if not isinstance(event, Researched) or event.label.isalpha():
            return event
        self._conferences = int(event.label or min(self._conferences + 1, self._setting.conference_count))
        return replace(event, label=str(self._conferences))

    def _without_cards(self, text: str) -> tuple[str, tuple[str, ...]]:
        """Town cards may be named in brackets anywhere, or at the end: "town B, took Pathfinder"."""
        if self.fits(text) or not self._setting.rival_rules.town_cards:
            return text, ()
        cards: list[str] = []
        for brackets in list(re.finditer(_BRACKETS, text)):
            if named := self._cards_in(brackets[1], LANGUAGES):
                text, cards = text.replace(brackets[0], " ", 1), [*cards, *named]
        for gap in list(re.finditer(r"[\s,]+", text))[-6:]:
            if named := self._cards_in(text[gap.end() :], LANGUAGES[:1]):
                return text[: gap.start()], (*cards, *named)
        return text, tuple(cards)

    def _cards_in(self, note: str, languages: Sequence[str]) -> list[str]:
        """Nothing, unless the note names cards and says no more. So "no Trailblazer" is not one."""
        for names in self._card_names(languages):
            pattern = "|".join(map(re.escape, names))
            typed = " ".join(split(note)).rstrip(" .")
            if re.fullmatch(rf"(?:(?:{pattern}|{_CARD_WORDS}) )+", f"{typed} ") and re.search(pattern, typed):
                return [names[name] for name in re.findall(pattern, typed)]
        return []

    def _card_names(self, languages: Sequence[str]) -> Iterator[Mapping[str, str]]:
        for code in languages:
            with printing_in(code):
                names = {" ".join(split(_(card.name))): card.name for card in self._setting.rival_rules.town_cards}
            yield names


def fault_in(number: int, statement: str, fault: str) -> str:
    shown = statement if len(statement) <= _QUOTED else f"{statement[:_QUOTED]}..."
    return f"line {number}: {shown}\n  {printable(fault)}"


def refuse(faults: Sequence[str]) -> None:
    if len(faults) > 1:
        count = f"{'at least ' * (len(faults) >= _MOST_FAULTS)}{len(faults[:_MOST_FAULTS])}"
        raise FieldpressError("\n".join([f"{count} lines need mending.", *faults[:_MOST_FAULTS]]))
    if faults:
        raise FieldpressError(faults[0])
