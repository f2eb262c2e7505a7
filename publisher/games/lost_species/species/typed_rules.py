"""Reading the rule in a user's species file. Only this module of the game loads the parser."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from publisher.games.lost_species.contents import LOST, TOTALS
from publisher.model.world import World
from publisher.text.lexicon import read_lexicon
from publisher.text.reading.misread_rules import equal_forms, released_readings
from publisher.text.reading.species_rules import Parts, read_rule
from publisher.text.reading.vocabulary import vocabulary_of
from publisher.text.sentences import words_for
from publisher.translation import ENGLISH

_LEXICON = Path(__file__).parents[1] / "lexicon"


def typed_rule(text: str, name: str) -> Parts:
    return read_rule(text, vocabulary_of(_any_island(), name))


def rules_once_read(text: str, name: str) -> Iterator[Parts]:
    return released_readings(text, vocabulary_of(_any_island(), name))


def rules_equal_to(parts: Parts) -> Iterator[Parts]:
    return equal_forms(parts, _any_island())


def say_rule(parts: Parts) -> str:
    return words_for(_any_island(), code=ENGLISH).say_species_rule(parts, ())


@cache
def _any_island() -> World:
    """A rule is read before its island is known, so here an area may stand in any relation to all the others."""
    lexicon, others = read_lexicon(_LEXICON, ENGLISH), tuple(range(2, sum(TOTALS.values()) + 1))
    relations = {relation: {1: others} for relation in lexicon.relations}
    return World(TOTALS, LOST, relations, dict.fromkeys(lexicon.regions, ()), {}, _LEXICON)
