"""The small phrases that every kind of sentence shares: an amount, the things counted, and a list of cells."""

from dataclasses import dataclass

from publisher.model.world import Cells
from publisher.text.reading.scanner import NUMBER, Scanner, value
from publisher.text.reading.vocabulary import ARTICLE, OR, Contents, Vocabulary

_NO_LIMIT = 99


@dataclass(frozen=True)
class Amount:
    least: int
    most: int = _NO_LIMIT
    form: str = "range"
    """Or "bare" for a number with no "exactly" or "at least", "every", or "article" for "a", "the" or no word."""
    start: int = 0
    end: int = 0
    """Where it stands among the scanner's words."""

    @property
    def is_any(self) -> bool:
        return (self.least, self.most) == (1, _NO_LIMIT)


@dataclass(frozen=True)
class Counted:
    contents: Contents
    types: bool
    """Whether different contents are counted, and not cells."""
    listed: bool
    """Whether several nouns were joined by "or"."""
    summed: bool
    """Whether "in total" was said."""


class Phrases:
    def __init__(self, scanner: Scanner, words: Vocabulary) -> None:
        self.scanner, self.words = scanner, words

    def amount(self) -> Amount:
        start = self.scanner.at
        least, most, form = self._amount()
        if form != "article":
            self.scanner.take(f"of(?: the)?(?= (?:other )?{self.words.noun} )")
        return Amount(least, most, form, start, self.scanner.at)

    def _amount(self) -> tuple[int, int, str]:
        take = self.scanner.take
        if found := take(f"(?:between|from) {NUMBER} (?:and|to|-) {NUMBER}|{NUMBER} (?:to |- )?{NUMBER}"):
            least, most = (value(number) for number in found.groups() if number)
            return least, most, "range"
        if found := take(f"(?:exactly )?{NUMBER} or {NUMBER}"):
            least, most = sorted(map(value, found.groups()))
            if most - least > 1:
                raise self.scanner.refusal(
                    f'skips a number, which is unsupported. Give one range, such as "{least} to {most}"'
                )
            return least, most, "range"
        if found := take(rf"(?:at least|no (?:fewer|less) than|> =|≥) {NUMBER}|{NUMBER} (?:or more|\+)"):
            return value(found[1] or found[2]), _NO_LIMIT, "range"
        if found := take(f"(?:at most|no more than|up to|< =|≤) {NUMBER}|{NUMBER} or (?:fewer|less)"):
            return 0, value(found[1] or found[2]), "range"
        if found := take(f"(more|fewer|less) than {NUMBER}"):
            number = value(found[2])
            return (number + 1, _NO_LIMIT, "range") if found[1] == "more" else (0, number - 1, "range")
        if found := take(f"(exactly |only |just |precisely )?{NUMBER}"):
            return value(found[2]), value(found[2]), "range" if found[1] else "bare"
        if take(f"any number(?= of {self.words.cell} )|any number of"):
            return 0, _NO_LIMIT, "range"
        if take("no|none|neither"):
            return 0, 0, "range"
        if take("some"):
            return 1, _NO_LIMIT, "range"
        # The least of "every" is the total that the words claim, if they claim one.
        if take("both(?= toads )|every|each"):
            return 0, _NO_LIMIT, "every"
        if take("both"):
            return 2, _NO_LIMIT, "every"
        if take(f"all(?: of)?(?: the)?|the(?= {NUMBER} )"):
            return value(found[1]) if (found := take(NUMBER)) else 0, _NO_LIMIT, "every"
        take("an?|any(?: of the)?|the")
        return 1, _NO_LIMIT, "article"

    def bounds(self, amount: Amount, total: int, room: int = _NO_LIMIT) -> tuple[int, int]:
        """The amount as two numbers, out of `total`. No more than `room` can fit where they are counted."""
        scanner = self.scanner
        if amount.form == "every":
            if amount.least not in (0, total):
                raise scanner.refusal(f'speaks of {amount.least}, but there are {total}. Write "all" or "exactly"')
            return total, total
        if amount.least > amount.most:
            raise scanner.refusal('gives a range with no number in it. Put the lower number first, as in "1 to 3"')
        if amount.least > total:
            raise scanner.refusal(f"asks for more than the {total} that there can be")
        if amount.form == "bare" and 0 < amount.least < min(total, room):
            exactly, at_least = (
                scanner.reworded(amount.start, amount.start, bound) for bound in ("exactly", "at least")
            )
            raise scanner.two_readings(exactly, at_least)
        return amount.least, min(amount.most, total)

    def counted(self, amount: Amount) -> Counted:
        scanner, take = self.scanner, self.scanner.take
        summed = bool(take("total")) or scanner.words.endswith("a total of ", 0, amount.start)
        start = scanner.at
        different = bool(take("different"))
        types = bool(take("(?:types?|kinds?) of"))
        first = scanner.at
        contents = [self.noun()]
        # After a count, "or a toad" might be a second condition, so an article may follow only "a" or "any".
        item = f"{ARTICLE if amount.is_any else ''}(?:other )?{self.words.noun}"
        while take(f"{OR}(?= {item} )|,(?=(?> {item} ,)* {item} {OR} )"):
            take("an?|any|the")
            contents.append(self.noun())
        nouns = scanner.since(first)
        types = bool(take(r"types?|kinds?|\( types? \)")) or types
        if different and not types:
            in_total, kinds = (
                scanner.reworded(start, scanner.at, words) for words in (f"{nouns} in total", f"types of {nouns}")
            )
            raise scanner.two_readings(in_total, kinds)
        if not types:
            summed = bool(take(r"(?:in )?total|in all|altogether|\( (?:in )?total \)|, (?:in )?total")) or summed
        together = self.words.ordered(content for noun in contents for content in noun)
        return Counted(together, types, len(set(contents)) > 1, summed)

    def noun(self) -> Contents:
        self.scanner.take("other")
        if contents := self.scanner.choose(self.words.nouns):
            return contents
        nouns = self.words.phrasebook.nouns
        choices = ", ".join(f'"{noun.one}"' for noun in (*nouns.values(), *self.words.phrasebook.groups.values()))
        raise self.scanner.unknown(f"one of {choices}", self.words.example)

    def cell(self) -> int:
        word = self.words.phrasebook.cell
        if not (found := self.scanner.take(f"{NUMBER}|[0-9]+")):
            raise self.scanner.unknown(f"the number of {word.a}", "7")
        if not found[1] or not 1 <= (cell := value(found[1])) <= self.words.size:
            raise self.scanner.refusal(
                f"names {word.one} {found[0].strip()}, but {word.many} run from 1 to {self.words.size}"
            )
        return cell

    def cells(self, unless: str = "$^") -> Cells:
        """As in "1, 2 or 3" and "5 to 9". A number that `unless` follows belongs to the next part."""
        scanner, word = self.scanner, self.words.cell
        distance = f"(?:(?:or|to|-) {NUMBER} )?{word} (?:of|from|away)"
        onward = f"(?= (?:{NUMBER}|[0-9]+) (?!(?:{distance}|{unless}) ))"
        cells = self._run()
        while scanner.take(f"(?:{OR}(?: in)?|(?:, )?and|[,/+])(?: {word})?{onward}") or (
            not scanner.at_line_end and scanner.peek(f"[0-9]+(?! (?:{distance}|{unless}) )")
        ):
            cells += self._run()
        return tuple(dict.fromkeys(cells) if self.words.ring else sorted(set(cells)))

    def _run(self) -> list[int]:
        scanner = self.scanner
        if scanner.peek("[0-9]+ - [0-9]+ -"):
            # Three numbers with dashes are a path, not a range.
            path = [self.cell()]
            while scanner.take("-"):
                path.append(self.cell())
            return path
        first = self.cell()
        if not scanner.take(f"(?:to|through|-)(?: {self.words.cell})?(?= (?:{NUMBER}|[0-9]+) )"):
            return [first]
        last, size = self.cell(), self.words.size
        if last < first and not self.words.ring:
            raise scanner.refusal(f'has a range that runs backwards. Write "{last} to {first}", or list the areas')
        return [(first - 1 + step) % size + 1 for step in range((last - first) % size + 1)]
