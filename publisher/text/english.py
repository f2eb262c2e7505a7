"""Turns a clue into one English sentence with one reading."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from string import capwords

from msgspec.structs import replace

from publisher.model.clues import AnyClue, Band, Clue, Count, Related, Shape
from publisher.model.subjects import Subject
from publisher.model.world import EMPTY, Cells, Fact, World

NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_SHORTEST_RANGE = 4


@dataclass(frozen=True)
class Noun:
    one: str
    many: str
    proper: bool = False
    """A name such as Planet X, which takes no article."""

    @property
    def a(self) -> str:
        return self.one if self.proper else f"{'an' if self.one[0] in 'aeiou' else 'a'} {self.one}"

    @property
    def the(self) -> str:
        return self.one if self.proper else f"the {self.one}"

    def counted(self, count: int) -> str:
        return f"{number_word(count)} {self.one if count == 1 else self.many}"


@dataclass(frozen=True)
class Phrasebook:
    cell: Noun
    nouns: Mapping[str, Noun]
    relations: Mapping[str, str]
    regions: Mapping[str, str] = field(default_factory=dict)
    groups: Mapping[frozenset[str], Noun] = field(default_factory=dict)
    shapes: Mapping[str, Noun] = field(default_factory=dict)
    """What a content's placement is called, where its rule gives it a shape."""

    def noun(self, contents: Sequence[str]) -> Noun:
        if len(contents) == 1:
            return self.nouns[contents[0]]
        nouns = [self.nouns[content] for content in contents]
        either = Noun(listed((noun.one for noun in nouns), "or"), listed((noun.many for noun in nouns), "or"))
        return self.groups.get(frozenset(contents), either)

    def worded(self, clue: AnyClue, world: World) -> AnyClue:
        return replace(clue, text=self.say(clue, world))

    def say(self, clue: Clue, world: World) -> str:
        match clue:
            case Count():
                sentence = self._count(clue, world)
            case Related() if is_three_in_a_row(clue, world):
                # A content with a shape, such as the dwarf planets' band, can never make a longer row.
                amount = "three" if has_shape(clue.what[0], world) else "at least three"
                sentence = f"{amount} of the {self.noun(clue.what).many} are in consecutive {self.cell.many}"
            case Related():
                sentence = self._related(clue, world)
            case Band():
                sentence = self._band(clue, world)
        return f"{capital(sentence)}."

    def _subject(self, clue: Count | Related, world: World) -> str:
        noun, total = self.noun(clue.what), world.total(clue.what)
        if total == 1 and clue.max == 0:
            return f"{noun.the} is not"
        if total == 1 == clue.min:
            return f"{noun.the} is"
        if clue.max == 0:
            return f"no {noun.one} is"
        if clue.min == total:
            if isinstance(clue, Related):
                return f"each {noun.one} is"
            return f"{_all(noun, total)} are"
        amount = _amount(noun, clue.min, clue.max, total)
        if amount.endswith(f"one {noun.one}"):
            return f"{amount} is"
        return f"{amount} are each" if isinstance(clue, Related) else f"{amount} are"

    def _count(self, clue: Count, world: World) -> str:
        if isinstance(clue.where, str):
            return f"{self._subject(clue, world)} {self.regions[clue.where]}"
        if not clue.where:
            return f"{self._subject(clue, world)} in no {self.cell.one}"
        if set(clue.what) in ({EMPTY}, {EMPTY, world.hidden}):
            return self._emptiness(clue, clue.where, world)
        noun, total = self.noun(clue.what), world.total(clue.what)
        if clue.max == 0 and len(clue.where) == 1 and world.hidden not in clue.what:
            return f"{self.cells(clue.where)} has no {noun.one}"
        if clue.max == 0 or total == 1 == clue.min:
            if _is_range(clue.where):
                place = f"{'one' if clue.max else 'any'} of {self.cells(clue.where)}"
            else:
                place = f"{self.cell.one} {listed(map(str, clue.where), 'or')}"
            return f"{self._subject(clue, world)} in {place}"
        # The cells come first, because "two lories are in area 1, 2 or 3" would seem to put both in one area.
        if len(clue.where) == 1:
            amount = noun.a if clue.min == 1 else _amount(noun, clue.min, clue.max, total)
            return f"{self.cells(clue.where)} has {amount}"
        if clue.min == total:
            return f"{self.cells(clue.where)} hold {_all(noun, total)}"
        return f"{self.cells(clue.where)} together hold {_amount(noun, clue.min, clue.max, total)}"

    def _emptiness(self, clue: Count, cells: Cells, world: World) -> str:
        truly = clue.what == (EMPTY,)
        one, many = ("is truly empty", "are truly empty") if truly else ("appears empty", "appear empty")
        if len(cells) == 1 and clue.min == 1:
            return f"{self.cells(cells)} {one}"
        if len(cells) == 1 and clue.max == 0:
            return f"{self.cells(cells)} {'is not truly' if truly else 'does not appear'} empty"
        amount = _amount(Noun("of", "of"), clue.min, clue.max, world.total(clue.what)) if clue.max else "none of"
        amount = amount.replace("of of", "of")
        return f"{amount} {self.cells(cells)} {one if amount.endswith('one of') else many}"

    def cells(self, cells: Cells) -> str:
        """As in: area 3; areas 1, 2 and 5; sectors 5 to 9."""
        if _is_range(cells):
            return f"{self.cell.many} {cells[0]} to {cells[-1]}"
        return f"{self.cell.one if len(cells) == 1 else self.cell.many} {listed(map(str, cells))}"

    def _related(self, clue: Related, world: World) -> str:
        total = world.total(clue.what)
        if clue.need == (0, 0) and clue.min == total:
            clue = replace(clue, need=(1, len(world.cells)), min=0, max=0)
        noun, others = self.noun(clue.to), world.total(clue.to)
        if clue.types:
            noun, others = Noun(f"{noun.one} type", f"different {noun.one} types"), len(clue.to)
        elif clue.to == clue.what:
            noun, others = Noun(f"other {noun.one}", f"other {noun.many}"), others - 1
        reach = max(map(len, world.relations[clue.relation].values()))
        least, most = clue.need
        if least != 1 or most < min(others, reach):
            target = _amount(noun, least, most, others)
            if not clue.types and len(clue.to) > 1 and most > 1:
                target += " in total"
        elif others == 1:
            target = noun.the
        elif total == 1 and clue.max == 0:
            target = f"any {noun.one}"
        elif reach == 1 or clue.max == 0 or (total > 1 and clue.min == 1):
            target = noun.a.replace("an other", "another")
        else:
            target = f"at least one {noun.one}"
        return f"{self._subject(clue, world)} {self.relations[clue.relation]} {target}"

    def _band(self, clue: Band, world: World) -> str:
        noun, total = self.noun(clue.what), world.total(clue.what)
        subject = f"both {noun.many}" if total == 2 else f"all the {noun.many}"
        if clue.size == total:
            return f"{subject} are in consecutive {self.cell.many}"
        return f"{subject} lie in one band of at most {clue.size} {self.cell.many}"


_DIRECTIONS = ("north", "north-east", "south-east", "south", "south-west", "north-west")
ISLAND = Phrasebook(
    cell=Noun("area", "areas"),
    nouns={
        "lory": Noun("lory", "lories"),
        "cuscus": Noun("cuscus", "cuscuses"),
        "toad": Noun("toad", "toads"),
        "python": Noun("python", "pythons"),
        "lost": Noun("Lost Species", "Lost Species"),
        EMPTY: Noun("truly empty area", "truly empty areas"),
    },
    relations={
        "adjacent": "adjacent to",
        "within-2": "within 1 or 2 areas of",
        "across-mountain": "across a mountain from",
        "same-terrain": "in the same terrain as",
        **{direction: f"in a straight line {direction} of" for direction in _DIRECTIONS},
    },
    regions={
        "rainforest": "in the rainforest",
        "swamp": "in the swamp",
        "hills": "in the hills",
        "coast": "on the coast",
        "inland": "inland",
        "by-mountain": "adjacent to the mountains",
    },
    groups={frozenset(("lory", "cuscus", "toad", "python")): Noun("animal", "animals")},
    shapes={"lory": Noun("diamond", "diamonds")},
)
SKY = Phrasebook(
    cell=Noun("sector", "sectors"),
    nouns={
        "comet": Noun("comet", "comets"),
        "asteroid": Noun("asteroid", "asteroids"),
        "gas-cloud": Noun("gas cloud", "gas clouds"),
        "dwarf-planet": Noun("dwarf planet", "dwarf planets"),
        "planet-x": Noun("Planet X", "Planet X", proper=True),
        EMPTY: Noun("truly empty sector", "truly empty sectors"),
    },
    relations={
        "adjacent": "adjacent to",
        "opposite": "directly opposite",
        "within-1": "within 1 sector of",
        **{f"within-{distance}": f"within {distance} sectors of" for distance in range(2, 10)},
    },
)


def words_for(world: World) -> Phrasebook:
    return SKY if world.ring else ISLAND


def say_clue(clue: Clue, world: World) -> str:
    return words_for(world).say(clue, world)


def say_fact(fact: Fact, world: World) -> str:
    cell, content = fact
    return f"{capital(words_for(world).cell.one)} {cell} has no {name(content, world)}."


def say_species_rule(parts: Sequence[Clue], dead_ends: Cells, world: World) -> str:
    sentences = [say_clue(part, world) for part in parts]
    if dead_ends:
        sentences.append(f"The Lost Species is not in a dead end (area {listed(map(str, dead_ends), 'or')}).")
    subject = capital(ISLAND.nouns[world.hidden].the)
    return " ".join(sentences[:1] + [sentence.replace(f"{subject} is", "It is") for sentence in sentences[1:]])


def say_subject(subject: Subject, world: World) -> str:
    def heading(part: str) -> str:
        if part == EMPTY:
            return f"empty {words_for(world).cell.many}"
        return name(part, world, world.totals[part] > 1) if part in world.totals else part

    return " & ".join(capwords(heading(part)) for part in subject)


def name(content: str, world: World, plural: bool = False) -> str:
    noun = words_for(world).nouns[content]
    return noun.many if plural else noun.one


def is_three_in_a_row(clue: Related, world: World) -> bool:
    """Round a ring, three are consecutive just when one of them is adjacent to two others."""
    total = world.total(clue.what)
    row = Related(clue.what, "adjacent", clue.what, (2, 2), 1, total, text=clue.text)
    return world.ring and total > 3 and clue == row


def has_shape(content: str, world: World) -> bool:
    return any(isinstance(part, Shape) for part in world.rules.get(content, ()))


def _is_range(cells: Cells) -> bool:
    """A run that wraps round the ring is spelt out, as "11 to 2" could go either way."""
    return len(cells) >= _SHORTEST_RANGE and cells == tuple(range(cells[0], cells[-1] + 1))


def _all(noun: Noun, total: int) -> str:
    return f"both {noun.many}" if total == 2 else f"all {noun.counted(total)}"


def _amount(noun: Noun, least: int, most: int, total: int) -> str:
    if most == 0:
        return f"no {noun.one}"
    if least == most:
        return f"exactly {noun.counted(least)}"
    if most >= total:
        return f"at least {noun.counted(least)}" if least else f"any number of {noun.many}"
    if least == 0:
        return f"at most {noun.counted(most)}"
    return f"{number_word(least)} to {noun.counted(most)}"


def number_word(number: int) -> str:
    return NUMBER_WORDS[number] if number < len(NUMBER_WORDS) else str(number)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *most, last = items
    return f"{', '.join(most)} {joiner} {last}" if most else last
