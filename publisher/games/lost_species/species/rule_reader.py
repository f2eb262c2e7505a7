"""Reads a species' rule, written in the game's own words. docs/islands-and-species.md shows every form."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeVar

from publisher.errors import FieldpressError
from publisher.games.lost_species.board.island import AREAS, STEPS, TERRAINS
from publisher.games.lost_species.contents import ANIMALS, CUSCUS, LORY, LOST, PYTHON, TOAD, TOTALS
from publisher.model.clues import Count, Related
from publisher.model.world import EMPTY, Cells
from publisher.text.english import NUMBER_WORDS

LONGEST_RULE = 600

Meaning = TypeVar("Meaning")

# Patterns match the rule as `_plain` leaves it: lower case, no hyphens, and one space after every word or mark.
_NUMBERS = {**{word: number for number, word in enumerate(NUMBER_WORDS) if number}, "zero": 0}
_NUMBER = rf"([0-9]{{1,2}}|{'|'.join(_NUMBERS)})"
_ARTICLE = "(?:an? |the |any )?"
_MODALS = "must|will|should|has to|does|always"
_BESIDE = "(?:adjacent to|next to|beside)"
_OR = "(?:, )?or"
_IN_LINE = "(?:in a straight line |directly |due )?(?:to the )?"

_TERRAINS = {
    rf"{_ARTICLE}{word}(?: areas?| terrain)?": terrain
    for word, terrain in zip(("rain ?forests?", "swamps?", "hills?"), TERRAINS, strict=True)
}
_REGIONS = {
    rf"(?:on|at|along) the (?:coast|coastline|shore)|(?:in {_ARTICLE})?coastal(?: areas?)?": "coast",
    rf"(?:in {_ARTICLE})?inland(?: areas?)?": "inland",
    rf"{_BESIDE} (?:{_ARTICLE}|at least (?:1|one) )mountains?": "by-mountain",
}
_RELATIONS = {
    rf"{_BESIDE}|within (?:1|one) areas? of": "adjacent",
    r"within (?:(?:1|one) (?:or |to )?)?(?:2|two) (?:areas? )?of": "within-2",
    rf"across {_ARTICLE}mountains? from": "across-mountain",
    r"(?:(?:in|on) )?(?:the )?same terrain(?: type)? as": "same-terrain",
    **{rf"{_IN_LINE}{way.replace('-', ' ?')} of": way for way in STEPS},
}
_NOUNS = {
    "lory|lories|lorys": (LORY,),
    "cuscus|cuscuses": (CUSCUS,),
    "toads?": (TOAD,),
    "pythons?": (PYTHON,),
    "(?:truly )?empty areas?": (EMPTY,),
    "(?:other )?animals?": ANIMALS,
}
_NOUN = f"(?:{'|'.join(_NOUNS)})"
_REGION = "|".join(_REGIONS)
_PLACE = f"{_REGION}|in|{_IN_LINE}(?:east|west)"


@dataclass(frozen=True)
class _Amount:
    least: int
    most: int = AREAS
    bare: bool = False
    """A number with no "exactly" or "at least"."""
    every: bool = False


def read_rule(text: str, species_name: str = "") -> tuple[Count | Related, ...]:
    """The parts of a rule, all of which must hold. They have no `text` yet."""
    if len(text) > LONGEST_RULE:
        raise FieldpressError(f"the rule has {len(text)} characters, and the limit is {LONGEST_RULE}.")
    if not _plain(text).strip(" ."):
        raise FieldpressError('the rule is empty. Write one such as "adjacent to at least one lory".')
    return tuple(dict.fromkeys(_Reader(text, species_name).parts()))


def _plain(text: str) -> str:
    text = unicodedata.normalize("NFC", text).lower().replace("’", "'")
    text = re.sub(r"\b(?:cannot|can't)", "must not", text)
    text = re.sub(r"n't\b", " not", text).replace("it's", "it is").replace("&", " and ")
    return "".join(f"{word} " for word in re.findall(r"[\w']+|[^\s\-\u2010-\u2015]", text))


class _Reader:
    def __init__(self, text: str, species_name: str) -> None:
        self.words = _plain(text)
        self.at = 0
        self.start = 0
        """Where the part being read begins."""
        self.denied = False
        """Whether the latest part has a "not"."""
        name = re.escape(_plain(species_name).strip().removeprefix("the ")) or "it"
        self.subject = f"(?:(?:the |this )?(?:{name}|lost species|species)|it)(?= (?:is|{_MODALS}|lives|never) )"

    def parts(self) -> list[Count | Related]:
        parts = [self._part(None, ".")]
        while self.at < len(self.words):
            joint = self._joint()
            if self.at < len(self.words) or joint[-1].isalpha():
                self.start = self.at
                parts.append(self._part(parts[-1], joint))
        return parts

    def _joint(self) -> str:
        if found := self._take(f"(?:[.;,] )*(?:and|but{'|nor' if self.denied else ''})|[.;,](?: [.;,])*"):
            return found[0].strip()
        if self._peek("or"):
            raise self._refusal(
                'has an "or" between two conditions, but every part of a rule must hold. '
                '"Or" may join only animals, terrains or area numbers',
                whole=True,
            )
        raise self._unknown('"and" or the end of the rule')

    def _part(self, last: Count | Related | None, joint: str) -> Count | Related:
        self._take(self.subject)
        self._take(f"(?:{_MODALS})(?: always)?")
        denied = bool(self._take("not|never"))
        self._take("(?:is|be|lives?)(?: always)?")
        denied = denied or bool(self._take("not|never|neither")) or joint.endswith("nor")
        self._take("found|located")
        bare = self.at == self.start
        if self.denied and bare and joint == "and":
            raise self._refusal(
                'could be read with or without the "not" before it. Start it with "it is" or "it is not"', whole=True
            )
        # "Adjacent to a lory and a toad" uses its relation twice. "Exactly two lories and toads" is something else.
        carries = bare and joint.endswith("nor" if self.denied else "and") and not self._peek(_NOUN)
        self.denied = denied
        if not self._peek(_REGION) and (relation := self._choose(_RELATIONS)):
            return self._related(relation)
        if isinstance(last, Related) and carries and not self._peek(_PLACE):
            return self._related(last.relation)
        where, inside = self._place()
        return Count((LOST,), where, int(inside != denied), int(inside != denied))

    def _place(self) -> tuple[str | Cells, bool]:
        """Where, and whether the Lost Species is inside it."""
        if region := self._choose(_REGIONS):
            return region, True
        if self._take("in areas?"):
            cells = [self._cell()]
            while self._take(f"(?:{_OR}|,)(?: area)?(?= {_NUMBER} )"):
                cells.append(self._cell())
            return tuple(sorted(set(cells))), True
        if self._take("in(?: either)?"):
            terrains = {self._terrain()}
            while self._take(f"{_OR}(?: in)?(?= (?:{'|'.join(_TERRAINS)}) )"):
                terrains.add(self._terrain())
            if len(terrains) == len(TERRAINS):
                raise self._refusal("names every terrain, so it says nothing")
            # Being in one of two terrains is being outside the third.
            return (terrains.pop(), True) if len(terrains) == 1 else ((set(TERRAINS) - terrains).pop(), False)
        if self._peek(f"{_IN_LINE}(?:east|west)"):
            raise self._refusal(f"names no line of hexes. The directions are {', '.join(STEPS)}", whole=True)
        raise self._unknown('a place or a relation, such as "on the coast" or "adjacent to"')

    def _terrain(self) -> str:
        if terrain := self._choose(_TERRAINS):
            return terrain
        raise self._unknown('"the rainforest", "the swamp", "the hills", "the same terrain as" or "area 7"')

    def _cell(self) -> int:
        if not (found := self._take(_NUMBER)):
            raise self._unknown("an area's number")
        if not 1 <= (cell := _value(found[1])) <= AREAS:
            raise self._refusal(f"names area {cell}, but areas run from 1 to {AREAS}")
        return cell

    def _related(self, relation: str) -> Related:
        self.denied = self.denied or bool(self._take("neither"))
        true = int(not self.denied)
        self._take("either|a total of")
        amount = self._amount()
        to, types = self._targets(amount)
        total = len(to) if types else sum(TOTALS[content] for content in to)
        least, most = (total, total) if amount.every else (amount.least, min(amount.most, total))
        if least > amount.most:
            raise self._refusal("gives a range with no number in it")
        if least > total:
            raise self._refusal(f"asks for more than the {total} that the island holds")
        if amount.bare and 0 < least < total:
            raise self._refusal(f'could mean "exactly {least}" or "at least {least}". Say which')
        if most == 0:
            # One form for each meaning, so that rewording a rule keeps its codes.
            least, most, true = 1, total, 1 - true
        return Related((LOST,), relation, to, (least, most), true, true, types and len(to) > 1)

    def _amount(self) -> _Amount:
        if found := self._take(f"(?:between|from) {_NUMBER} (?:and|to) {_NUMBER}|{_NUMBER} (?:to )?{_NUMBER}"):
            least, most = (_value(number) for number in found.groups() if number)
            return _Amount(least, most)
        if found := self._take(f"(?:exactly )?{_NUMBER} or {_NUMBER}"):
            least, most = sorted(map(_value, found.groups()))
            if most - least > 1:
                raise self._refusal('skips a number. Give one range, such as "1 to 3"')
            return _Amount(least, most)
        if found := self._take(f"(?:at least|no fewer than|no less than) {_NUMBER}|{_NUMBER} or more"):
            return _Amount(_value(found[1] or found[2]))
        if found := self._take(f"(?:at most|no more than|up to) {_NUMBER}|{_NUMBER} or (?:fewer|less)"):
            return _Amount(0, _value(found[1] or found[2]))
        if found := self._take(f"more than {_NUMBER}"):
            return _Amount(_value(found[1]) + 1)
        if found := self._take(f"(?:fewer|less) than {_NUMBER}"):
            return _Amount(0, _value(found[1]) - 1)
        if found := self._take(f"(?:exactly|only|just) {_NUMBER}"):
            return _Amount(_value(found[1]), _value(found[1]))
        if found := self._take(_NUMBER):
            return _Amount(_value(found[1]), _value(found[1]), bare=True)
        if self._take("any number of"):
            return _Amount(0)
        if self._take("no"):
            return _Amount(0, 0)
        if self._take("all(?: of)?(?: the)?|every|each|both(?= toads )"):
            return _Amount(0, every=True)
        self._take("an?|any|the(?= python )")
        return _Amount(1)

    def _targets(self, amount: _Amount) -> tuple[tuple[str, ...], bool]:
        """The contents to count, and whether to count their types."""
        self._take("total")
        different = bool(self._take("different"))
        types = bool(self._take("(?:types?|kinds?) of"))
        contents = {*self._noun()}
        # After a count, "or a toad" might be a second condition, so an article may follow only "a" or "any".
        item = f"{_ARTICLE if amount == _Amount(1) else ''}{_NOUN}"
        while self._take(f"{_OR}(?= {item} )|,(?=(?: {item} ,)* {item} {_OR} )"):
            self._take("an?|any|the")
            contents.update(self._noun())
        types = bool(self._take("types?|kinds?")) or types
        if different and not types:
            raise self._refusal('could count animals or their types. Write "animals total" or "animal types"')
        if not types:
            self._take("(?:in )?total|in all")
        return tuple(content for content in TOTALS if content in contents), types

    def _noun(self) -> tuple[str, ...]:
        if contents := self._choose(_NOUNS):
            return contents
        raise self._unknown(
            '"a lory", "a cuscus", "a toad", "the python", "an animal", "a truly empty area" or a count'
        )

    def _peek(self, pattern: str) -> re.Match[str] | None:
        return re.compile(f"(?:{pattern}) ").match(self.words, self.at)

    def _take(self, pattern: str) -> re.Match[str] | None:
        if found := self._peek(pattern):
            self.at = found.end()
        return found

    def _choose(self, meanings: Mapping[str, Meaning]) -> Meaning | None:
        return next((meaning for pattern, meaning in meanings.items() if self._take(pattern)), None)

    def _unknown(self, expected: str) -> FieldpressError:
        rest, before = _quoted(self.words[self.at :]), self.words[self.start : self.at]
        fault = f"cannot understand {rest} in the rule" if self.at < len(self.words) else "the rule stops short"
        return FieldpressError(f"{fault}. {f'After {_quoted(before)}, expected' if before else 'Expected'} {expected}.")

    def _refusal(self, fault: str, *, whole: bool = False) -> FieldpressError:
        return FieldpressError(f"in the rule, {_quoted(self.words[self.start : None if whole else self.at])} {fault}.")


def _value(number: str) -> int:
    return _NUMBERS[number] if number in _NUMBERS else int(number)


def _quoted(words: str) -> str:
    return repr(re.sub(r" ([.,;])", r"\1", words).strip())
