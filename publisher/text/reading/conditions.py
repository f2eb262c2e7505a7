"""What a sentence says of its subject: a place, a relation to other things, or a band."""

from dataclasses import dataclass

from publisher.model.clues import Band, Clue, Count, Related
from publisher.model.world import Cells
from publisher.text.reading.phrases import Amount, Counted, Phrases
from publisher.text.reading.scanner import NUMBER, tidy, value
from publisher.text.reading.vocabulary import BESIDE, MOUNTAINS, OR, TERRAINS, Contents

VERBS = "is|are|has|have|holds?|contains?|appears?|does|do|lives?|lies?|must|will|should|always|never"
CONSECUTIVE = "(?:in )?consecutive(?: sectors)?"


@dataclass(frozen=True)
class Share:
    """A sentence's subject: between `least` and `most` of the `total` cells that hold one of `what`."""

    what: Contents
    least: int
    most: int
    total: int

    @property
    def is_all(self) -> bool:
        return self.least == self.total

    def bounds(self, true: bool) -> tuple[int, int]:
        """How many meet a condition, given that this share does (or does not) meet it."""
        return (self.least, self.most) if true else (self.total - self.most, self.total - self.least)


@dataclass(frozen=True)
class Link:
    """A relation as it was typed, kept so that "adjacent to a lory and a toad" can use it twice."""

    relation: str
    typed: str
    start: int
    opening: int
    """Where the part that has the relation begins, with its subject."""
    amount: Amount
    counted: Counted


class Conditions(Phrases):
    link: Link | None = None
    """Of the latest condition, if that was a relation."""

    def condition(self, share: Share, denied: bool) -> Clue | None:
        """A place or a relation, if the words name one."""
        scanner, start = self.scanner, self.scanner.at
        if (place := self._region()) is None and (relation := scanner.choose(self.words.relations)):
            return self.related(share, denied, relation, start, scanner.since(start))
        if (place := place or self._named_place()) is None:
            return None
        self.link = None
        where, inside = place
        return Count(share.what, where, *share.bounds(inside != denied))

    def related(self, share: Share, denied: bool, relation: str, start: int, typed: str) -> Clue:
        scanner = self.scanner
        if relation == "adjacent" and not self.words.ring and (found := scanner.take(f"(no )?{MOUNTAINS}")):
            return Count(share.what, "by-mountain", *share.bounds(denied == bool(found[1])))
        scanner.take("either|a total of|both(?= (?:an?|the python|at least|at most|exactly) )")
        scanner.take(f"both(?= (?:the )?{self.words.noun} and (?:an? |the )?{self.words.noun} )(?! toads )")
        amount, counted = self._targets(share)
        opening = self.link.opening if self.link and self.link.start == start else scanner.start
        self.link = Link(relation, typed, start, opening, amount, counted)
        to = counted.contents
        total = len(to) if counted.types else self.words.total(to)
        # Nothing stands in a relation to itself, so "every other lory" is one fewer than there are.
        others = total - (amount.form == "every" and not counted.types and set(share.what) <= set(to))
        least, most = self.bounds(amount, others)
        self._check_readings(self.link, denied, others, most)
        if most == 0:
            # One form for each meaning, so that rewording a rule keeps its codes.
            least, most, denied = 1, total, not denied
        low, high = share.bounds(not denied)
        return Related(share.what, relation, to, (least, most), low, high, counted.types and len(to) > 1)

    def _targets(self, share: Share) -> tuple[Amount, Counted]:
        scanner = self.scanner
        if scanner.take("another"):
            amount = Amount(1, form="article", start=scanner.at, end=scanner.at)
        else:
            amount = self.amount()
        if scanner.take("others") or (scanner.peek(f"other(?! {self.words.noun} )") and scanner.take("other")):
            return amount, Counted(share.what, types=False, listed=False, summed=False)
        counted = self.counted(amount)
        several = self.words.total(counted.contents) - (counted.contents == share.what) > 1
        if several and scanner.words[amount.start : amount.end] == "the " and not counted.listed:
            some, every = (scanner.reworded(amount.start, amount.end, word) for word in ("at least one", "all the"))
            raise scanner.two_readings(some, every)
        return amount, counted

    def _check_readings(self, link: Link, denied: bool, total: int, most: int) -> None:
        scanner, amount, counted = self.scanner, link.amount, link.counted
        if link.typed.startswith("directly") and not self.words.ring and link.start >= scanner.start:
            in_line = scanner.reworded(link.start, link.start + len("directly "), "in a straight line")
            scanner.doubt(in_line, scanner.reworded(link.start, link.start + len("directly "), "in the very next area"))
        if denied and amount.form == "every" and total > 1:
            not_all, none = (scanner.reworded(amount.start, amount.end, word) for word in (f"exactly {total}", "any"))
            scanner.doubt(not_all, none)
        plainly_added = counted.summed or counted.types or amount.is_any or amount.form == "every"
        if counted.listed and most > 1 and not plainly_added:
            in_total, of_one = (scanner.reworded(scanner.at, scanner.at, end) for end in ("in total", "of one kind"))
            scanner.doubt(in_total, of_one)

    def _region(self) -> tuple[str | Cells, bool] | None:
        """Where, and whether the subject is inside it."""
        if region := self.scanner.choose(self.words.regions):
            return region, True
        return None

    def _named_place(self) -> tuple[str | Cells, bool] | None:
        scanner, cell = self.scanner, self.words.cell
        next_part = f"{VERBS}|{self.words.noun}"
        if scanner.take(f"(?:in|among|within)(?: (?:one|any|either) of| either)?(?: the)? {cell}|in(?= [0-9]+ )"):
            return self.cells(next_part), True
        if found := scanner.take(f"in (?:an? )?(odd|even)(?: numbered)? {cell}"):
            return tuple(range(1 if found[1] == "odd" else 2, self.words.size + 1, 2)), True
        if scanner.take(rf"in a dead end \( {cell}"):
            cells = self.cells()
            scanner.take(r"\)")
            return cells, True
        if self.words.ring or not scanner.take(f"in(?: either)?|on(?= (?:{'|'.join(TERRAINS)}) )"):
            return None
        terrains = {self._terrain()}
        while scanner.take(f"(?:{OR}|,(?= \\S+ (?:\\S+ )?{OR} ))(?: in)?(?= (?:{'|'.join(TERRAINS)}) )"):
            terrains.add(self._terrain())
        if len(terrains) == len(TERRAINS):
            raise scanner.refusal("names every terrain, so it says nothing")
        # Being in one of two terrains is being outside the third.
        return (terrains.pop(), True) if len(terrains) == 1 else ((set(TERRAINS.values()) - terrains).pop(), False)

    def _terrain(self) -> str:
        if terrain := self.scanner.choose(TERRAINS):
            return terrain
        expected = '"the rainforest", "the swamp", "the hills", "the same terrain as" or "area 7"'
        raise self.scanner.unknown(expected, "the swamp")

    def band(self, share: Share, denied: bool) -> Band | None:
        scanner, start = self.scanner, self.scanner.at
        if not self.words.ring:
            return None
        pair = f"|{BESIDE} (?:each other|one another)" if share.total == 2 and not denied else ""
        if scanner.take(f"{CONSECUTIVE}{pair}"):
            size = share.total
        elif found := scanner.take(f"(?:in|within) {NUMBER} consecutive sectors"):
            size = value(found[1])
        elif scanner.take("(?:in|within) (?:an?|one|a single) band of"):
            size = self._band_size(scanner.since(start).startswith("within"))
        else:
            return None
        if denied or not share.is_all or size < 1:
            nearest = f"all the {self.words.phrasebook.noun(share.what).many} are {tidy(scanner.since(start))}"
            raise scanner.refusal(f'is unsupported: a band holds all of one kind. The nearest is "{nearest}"')
        self.link = None
        return Band(share.what, size)

    def _band_size(self, within: bool) -> int:
        scanner = self.scanner
        amount = self.amount()
        if amount.form in ("article", "every"):
            raise scanner.unknown('a size, such as "at most 5 sectors"', "at most 5 sectors")
        scanner.take("sectors?")
        if scanner.take("or (?:fewer|less)") or amount.least == 0 or (within and amount.form == "bare"):
            return amount.most
        at_most = scanner.reworded(amount.start, amount.end, f"at most {amount.least}")
        if amount.form == "bare":
            raise scanner.two_readings(at_most, scanner.reworded(amount.start, amount.start, "exactly"))
        raise scanner.refusal(f'is unsupported: a band has only a greatest size. The nearest is "{tidy(at_most)}"')
