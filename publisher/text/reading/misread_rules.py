"""What release 1.0 may have made of a species' rule. Its codes hold a fingerprint of that, and must go on printing.

Its reader passed over some words, and took one sense of others. Each slip below rewords a rule to say what it
understood. These are only candidates: the code's fingerprint says which, if any, was played.
"""

import re
from collections.abc import Iterator
from itertools import combinations, islice, product

from msgspec.structs import replace

from publisher.errors import FieldpressError
from publisher.model.clues import Count, Related
from publisher.model.world import World
from publisher.text.reading.readings import readings
from publisher.text.reading.species_rules import Parts, parts_of, unmarked
from publisher.text.reading.vocabulary import Vocabulary, split

_DENIAL = "(?:not|never|neither)"
_NUMBER = r"\d+|zero|one|two|three|four|five|six|seven|eight|nine|ten"
_VERB = "is|are|must|can|may|will|should|has|never|always|does|do|lives?|lies?"
_SLIPS = (
    (rf"\bonly (?!(?:{_NUMBER})\b)", ""),
    (r"\b(is|are|be|lives?|lies?|not|never|neither|always) (?:all|both|each)\b", r"\1"),
    (rf"\b(?:all|both|each) (?=(?:{_VERB}|have|holds?|contains?)\b)", ""),
    (r"\b(?:all|both) (?!the \w+s\b)", ""),
    (rf"\b({_DENIAL}|nor)((?: (?:is|are|be|lives?|lies?|always|must|does|do))*) {_DENIAL}\b", r"\1\2"),
    (rf"\b(?:an?|any) (?=(?:\w+ ){{1,5}}?(?:{_VERB})\b)", "some "),
    (rf"\bthe ((?:\w+ ){{1,3}})or (?:the |an? )?(?=(?:\w+ ){{1,3}}(?:{_VERB})\b)", r"all the \1or "),
    (r"\b(has|have|holds?|contains?) the\b", r"\1 some"),
    (r"\b(?:always|either|also|other(?= [a-z]))\b", ""),
    (r"\banother\b", "a"),
    (rf"\b({_NUMBER}) ({_NUMBER}) (?=[a-z])", r"\1 to \2 "),
    (r"\bboth (?=toads)", "all "),
    (r"\band total\b", "and some"),
    (r" -(?= )|(?<=not) ,|(?<=no) ,", ""),
    (rf"\bit (?={_VERB})", "the species "),
    (r", (?=(?:an?|the|no|only|exactly|at) )", ", and "),
)
_MOST_REWORDINGS = 64
"""A wrong candidate has one chance in 279,841 of matching a fingerprint, so there must be few."""


def equal_forms(parts: Parts, world: World) -> Iterator[Parts]:
    """The same rule with other fingerprints: "adjacent to at most one toad" is "not adjacent to at least two"."""

    def forms(part: Count | Related) -> list[Count | Related]:
        if isinstance(part, Count):
            return [part]
        (least, most), whole = part.need, world.total(part.what)
        total = len(part.to) if part.types else world.total(part.to)
        if (least == 0) == (most == total):
            return [part]
        need = (most + 1, total) if least == 0 else (0, least - 1)
        return [part, replace(part, need=need, min=whole - part.max, max=whole - part.min)]

    return product(*map(forms, parts))


def released_readings(text: str, vocabulary: Vocabulary) -> Iterator[Parts]:
    plain = " ".join(split(unmarked(text)))
    slips = [slip for slip in _SLIPS if re.search(slip[0], plain)]
    chosen = (some for count in range(len(slips) + 1) for some in combinations(slips, count))
    for some in islice(chosen, _MOST_REWORDINGS):
        reworded = plain
        for pattern, understood in some:
            reworded = re.sub(pattern, understood, reworded)
        try:
            found = [each for each in readings(reworded, vocabulary, is_rule=True) if not each.is_doubtful]
            yield from [parts_of(reading, vocabulary) for reading in found[:4] if not reading.unsayable]
        except FieldpressError:
            continue
