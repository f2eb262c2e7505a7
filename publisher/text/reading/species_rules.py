"""A species' rule, as an owner copies it from the card. docs/islands-and-species.md shows every form."""

import re
import warnings

from publisher.errors import FieldpressError, FieldpressWarning
from publisher.model.clues import Count, Related, mentioned
from publisher.text.reading.advice import read_or_advise
from publisher.text.reading.grammar import Grammar
from publisher.text.reading.scanner import Scanner, plain
from publisher.text.reading.vocabulary import Vocabulary

LONGEST_RULE = 600

_BULLET = r"[•*·▪]"
_LIST_NUMBER = r"\(?[0-9][.):]"


def read_rule(text: str, words: Vocabulary) -> tuple[Count | Related, ...]:
    """The parts of a rule, all of which must hold."""
    if len(text) > LONGEST_RULE:
        raise FieldpressError(f"the rule has {len(text)} characters, and the limit is {LONGEST_RULE}.")
    # Unless the first line is numbered, a line that starts "2." is the end of a list of areas.
    marker = f"{_BULLET}|{_LIST_NUMBER}" if re.match(rf"\s*{_LIST_NUMBER}", text) else _BULLET
    text = re.sub(rf"(?m)^[ \t]*(?:{marker})", "", text)
    if not plain(text).strip(" ."):
        raise FieldpressError('the rule is empty. Write one such as "adjacent to at least one lory".')
    try:
        parts, doubts = read_or_advise(text, words, lambda scanner: _parts(scanner, words), lenient=True)
    except FieldpressError as error:
        raise FieldpressError(f"in the rule, {error}") from error
    for doubt in doubts:
        warnings.warn(f"In the rule of {words.species_name or 'the species'}, {doubt}", FieldpressWarning, stacklevel=2)
    return parts


def _parts(scanner: Scanner, words: Vocabulary) -> tuple[Count | Related, ...]:
    parts = Grammar(scanner, words, about_hidden=True).clues()
    for part in parts:
        if words.hidden not in mentioned(part):
            noun = words.phrasebook.noun(part.what).the
            raise FieldpressError(
                f"a part about {noun} alone is unsupported: each part must speak of the Lost Species, "
                'as in "in the same terrain as the python".'
            )
    return tuple(part for part in parts if isinstance(part, Count | Related))
