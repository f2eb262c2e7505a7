"""A species' rule, as an owner copies it from the card."""

import re
import warnings

from publisher.analysis.log import clues_of
from publisher.errors import FieldpressError, FieldpressWarning
from publisher.model.clues import Count, Related, mentioned
from publisher.text.reading.advice import Adviser
from publisher.text.reading.readings import Reading, readings
from publisher.text.reading.vocabulary import Vocabulary

LONGEST_RULE = 600

Parts = tuple[Count | Related, ...]

_BULLET = r"[•*·▪]|-(?= )"
_LIST_NUMBER = r"\(?[0-9][.):]"


def read_rule(text: str, vocabulary: Vocabulary) -> Parts:
    """The parts of a rule, all of which must hold."""
    text, adviser = unmarked(text), Adviser(vocabulary, is_rule=True)
    try:
        found = readings(text, vocabulary, is_rule=True)
    except FieldpressError as error:
        raise FieldpressError(f"in the rule, {adviser.refusal(text, error)}") from error
    usual = [reading for reading in found if not reading.is_doubtful]
    if len(usual) != 1 or usual[0].unsayable:
        raise FieldpressError(f"in the rule, {adviser.two_readings(usual if usual[1:] else found)}")
    parts = parts_of(usual[0], vocabulary)
    if other := next((reading for reading in found if reading.is_doubtful), None):
        warnings.warn(
            f"The rule of {vocabulary.species_name or 'the species'} has two readings. It is read as "
            f"{adviser.shown(usual[0])}, not as {adviser.shown(other)}. Write the first to say so.",
            FieldpressWarning,
            stacklevel=2,
        )
    return parts


def unmarked(text: str) -> str:
    """Without the marks of a list."""
    if len(text) > LONGEST_RULE:
        raise FieldpressError(f"the rule has {len(text)} characters, and the limit is {LONGEST_RULE}.")
    # Unless the first line is numbered, a line that starts "2." is the end of a list of areas.
    marker = f"{_BULLET}|{_LIST_NUMBER}" if re.match(rf"\s*{_LIST_NUMBER}", text) else _BULLET
    text = "\n".join(re.sub(rf"^\s*(?:{marker})", "", line) for line in text.splitlines())
    if not any(map(str.isalnum, text)):
        raise FieldpressError('the rule is empty. Write one such as "adjacent to at least one lory".')
    return text


def parts_of(reading: Reading, vocabulary: Vocabulary) -> Parts:
    parts = []
    for part in (clue for event in reading.events for clue in clues_of(event)):
        if not isinstance(part, Count | Related):
            raise FieldpressError("a species' rule cannot compare, or say 'if' or 'either': every part must hold.")
        if vocabulary.world.hidden not in mentioned(part):
            raise FieldpressError(
                "a part about other things alone is unsupported: each part must speak of the Lost Species, "
                'as in "in the same terrain as the python".'
            )
        parts.append(part)
    return tuple(parts)
