"""What release 1.0 may have made of a species' rule. Its codes hold a fingerprint of that, and must go on printing.

Its reader passed over some words, and took one sense of others. Each slip below rewords a rule to say what it
understood. These are only candidates: the code's fingerprint says which, if any, was played.
"""

import re
from collections.abc import Iterator
from itertools import combinations, islice

from publisher.errors import FieldpressError
from publisher.text.reading.readings import readings
from publisher.text.reading.species_rules import Parts, parts_of, unmarked
from publisher.text.reading.vocabulary import Vocabulary, split

_DENIAL = "(?:not|never|neither)"
_NUMBER = r"\d+|zero|one|two|three|four|five|six|seven|eight|nine|ten"
_SLIPS = (
    (rf"\bonly (?!(?:{_NUMBER})\b)", ""),
    (r"\b(is|are|be|lives?|lies?|not|never|neither|always) (?:all|both|each)\b", r"\1"),
    (r"\b(?:all|both|each) (?=(?:is|are|must|lives?|lies?|do|does|has|have|holds?|contains?)\b)", ""),
    (rf"\b({_DENIAL}|nor)((?: (?:is|are|be|lives?|lies?|always|must|does|do))*) {_DENIAL}\b", r"\1\2"),
    (r"\b(?:an?|any) (?=(?:\w+ ){1,5}?(?:is|are|must|can|may|will|should|has to|never|always|does|lives?)\b)", "some "),
    (r"(?:^|(?<=[.;,\n] )|(?<=and )|(?<=but ))the (?=\w+ or )", "all the "),
    (r"\b(has|have|holds?|contains?) the\b", r"\1 some"),
    (r"\b(?:always|either|also|other(?= [a-z]))\b", ""),
    (r"\banother\b", "a"),
    (rf"\b({_NUMBER}) ({_NUMBER}) (?=[a-z])", r"\1 to \2 "),
    (r"\bboth (?=toads)", "all "),
    (r" -(?= )|(?<=not) ,|(?<=no) ,", ""),
    (r"\bit (?=is|must|lives|lies|can|does|has)", "the species "),
)
_MOST_REWORDINGS = 64
"""A wrong candidate has one chance in 279,841 of matching a fingerprint, so there must be few."""


def released_readings(text: str, vocabulary: Vocabulary) -> Iterator[Parts]:
    plain = " ".join(split(unmarked(text)))
    slips = [slip for slip in _SLIPS if re.search(slip[0], plain)]
    chosen = (some for count in range(len(slips) + 1) for some in combinations(slips, count))
    for some in islice(chosen, _MOST_REWORDINGS):
        reworded = plain
        for pattern, understood in some:
            reworded = re.sub(pattern, understood, reworded)
        try:
            found = readings(reworded, vocabulary, is_rule=True)
            yield from [parts_of(reading, vocabulary) for reading in found[:4] if not reading.unsayable]
        except FieldpressError:
            continue
