"""The words for one game's contents, places and relations."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from publisher.model.world import EMPTY
from publisher.text.english import ISLAND, NUMBER_WORDS, SKY, Phrasebook
from publisher.text.reading.scanner import plain

Contents = tuple[str, ...]

ARTICLE = "(?:an? |the |any )?"
BESIDE = "(?:adjacent to|next to|beside)"
OR = "(?:, )?or"
IN_LINE = "(?:in a (?:straight )?line |directly |due )?(?:to the )?"
MOUNTAINS = rf"(?:{ARTICLE}|at least (?:1|one) |(?:1|one) or more )mountains?"

TERRAINS = {
    rf"{ARTICLE}{word}(?: areas?| terrain)?": terrain
    for word, terrain in (("rain ?forests?", "rainforest"), ("swamps?", "swamp"), ("hills?", "hills"))
}
_REGIONS = {
    rf"(?:on|at|along) the (?:coast|coastline|shore)|(?:in {ARTICLE})?coastal(?: areas?)?": "coast",
    rf"(?:in {ARTICLE})?inland(?: areas?)?": "inland",
    rf"{BESIDE} {MOUNTAINS}": "by-mountain",
}
COMPASS = {"north": "n", "north-east": "ne", "south-east": "se", "south": "s", "south-west": "sw", "north-west": "nw"}
_ONE_OR_TWO = "(?:1|one) (?:or |to |- )?(?:2|two)"
_STEPS = "(?:areas?|steps?|spaces?)"
_ISLAND_RELATIONS = {
    rf"{BESIDE}|within (?:1|one) {_STEPS} of|(?:1|one) {_STEPS} (?:away )?from": "adjacent",
    rf"within (?:{_ONE_OR_TWO}|2|two) (?:{_STEPS} )?(?:of|from)|{_ONE_OR_TWO} {_STEPS} (?:away )?from": "within-2",
    rf"across {ARTICLE}mountains? from": "across-mountain",
    r"(?:(?:in|on) )?(?:the )?same terrain(?: type)? as": "same-terrain",
    **{rf"{IN_LINE}(?:{way.replace('-', ' ?')}|{short}) of": way for way, short in COMPASS.items()},
}
_SKY_RELATIONS = {
    BESIDE: "adjacent",
    "(?:directly )?opposite(?: to| of| from)?": "opposite",
    **{
        rf"within (?:(?:1|one) (?:{'or |' * (far == 2)}to |- ))?(?:{far}|{word}) (?:sectors? )?of": f"within-{far}"
        for far, word in enumerate(NUMBER_WORDS)
        if far
    },
}
_OTHER_SPELLINGS = {"lory": "|lorys", "planet-x": "|x"}


@dataclass(frozen=True)
class Vocabulary:
    """It needs no map, because a species' rule is read before its island is known."""

    totals: Mapping[str, int]
    hidden: str
    ring: bool = False
    species_name: str = ""

    @property
    def phrasebook(self) -> Phrasebook:
        return SKY if self.ring else ISLAND

    @property
    def size(self) -> int:
        return sum(self.totals.values())

    @property
    def cell(self) -> str:
        return f"{self.phrasebook.cell.one}s?"

    @property
    def regions(self) -> Mapping[str, str]:
        return {} if self.ring else _REGIONS

    @property
    def relations(self) -> Mapping[str, str]:
        return _SKY_RELATIONS if self.ring else _ISLAND_RELATIONS

    @property
    def appears_empty(self) -> Contents:
        return EMPTY, self.hidden

    @property
    def example(self) -> str:
        """A content to use in advice."""
        return self.phrasebook.nouns[next(iter(self.totals))].one

    @cached_property
    def nouns(self) -> Mapping[str, Contents]:
        nouns: dict[str, Contents] = {
            rf"{self.cell} that appears? empty": self.appears_empty,
            rf"(?:truly )?empty {self.cell}": (EMPTY,),
        }
        for content in self.totals:
            if content != EMPTY:
                noun = self.phrasebook.nouns[content]
                nouns[f"{noun.many}|{noun.one}{_OTHER_SPELLINGS.get(content, '')}".lower()] = (content,)
        for group, noun in self.phrasebook.groups.items():
            nouns[f"{noun.one}s?"] = self.ordered(group)
        if self.own_name:
            nouns[self.own_name] = (self.hidden,)
        return nouns

    @cached_property
    def noun(self) -> str:
        return f"(?:{'|'.join(self.nouns)})"

    @cached_property
    def own_name(self) -> str:
        return re.escape(plain(self.species_name).strip().removeprefix("the "))

    def ordered(self, contents: Iterable[str]) -> Contents:
        chosen = set(contents)
        if chosen == set(self.appears_empty):
            return self.appears_empty
        return tuple(content for content in self.totals if content in chosen)

    def total(self, contents: Iterable[str]) -> int:
        return sum(self.totals[content] for content in contents)
