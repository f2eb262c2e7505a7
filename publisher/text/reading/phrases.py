"""What the small phrases mean: an amount, the things counted, a list of cells and a place."""

from collections.abc import Sequence
from dataclasses import dataclass

from publisher.errors import FieldpressError
from publisher.model.clues import Place
from publisher.model.world import EMPTY, Cells
from publisher.text.reading.parser import Node, Word
from publisher.text.reading.vocabulary import Contents, Vocabulary

NO_LIMIT = 99


class MisfitError(FieldpressError):
    """The words cannot be meant this way. They are refused only if they fit no other."""


class UnsayableError(FieldpressError):
    """The words may well be meant this way, but no clue can say it. The message describes the reading."""


@dataclass(frozen=True)
class Amount:
    least: int
    most: int = NO_LIMIT
    form: str = "range"
    """Or "bare" for a number with no "exactly" or "at least", "every", "not_every", or "article"."""
    word: str = ""
    """The article, which may be none, or the first word of "every"."""

    @property
    def is_any(self) -> bool:
        return (self.least, self.most) == (1, NO_LIMIT)

    @property
    def is_absent(self) -> bool:
        return self.form == "article" and not self.word


@dataclass(frozen=True)
class Things:
    contents: Contents
    plural: bool = False
    listed: bool = False
    """Whether several nouns were joined by "or"."""
    types: bool = False
    """Whether different contents are counted, and not cells."""
    summed: bool = False
    """Whether "in total" was said."""


class Phrases:
    """Works out one reading of one tree. Where words have two senses, `senses` says which to take, in turn."""

    def __init__(self, vocabulary: Vocabulary, words: Sequence[Word], senses: Sequence[bool]) -> None:
        self.vocabulary, self.world, self.words = vocabulary, vocabulary.world, words
        self._senses = senses
        self.is_supposing = False
        """Whether it is reading what follows "if", where "any toad" is some toad."""
        self.forks = 0
        """How many words with two senses it has met."""
        self.is_doubtful = False
        """Whether it took a sense that species files have never had."""

    def first_sense(self) -> bool:
        """Forks the reading: the tree is read again with the other answer."""
        self.forks += 1
        return self.forks > len(self._senses) or self._senses[self.forks - 1]

    def usual_sense(self) -> bool:
        """As `first_sense`, but a species file takes this one, with a warning, because its codes depend on it."""
        usual = self.first_sense()
        self.is_doubtful |= not usual
        return usual

    def before(self, node: Node) -> Word | None:
        place = node.words[0].place
        return self.words[place - 1] if place else None

    def amount(self, node: Node | None) -> Amount:
        if node and (quantity := node.get("quantity")):
            return self.quantity(quantity)
        return Amount(1, form="article", word=node.words[0].text.replace("another", "a") if node else "")

    def quantity(self, node: Node) -> Amount:
        numbers = [number(each) for each in node.all("number")]
        first = numbers[0] if numbers else 1
        match node.form:
            case "bare":
                return Amount(first, first, "bare")
            case "exactly":
                return Amount(first, first)
            case "at_least" | "some":
                return Amount(first)
            case "at_most":
                return Amount(0, first)
            case "more_than":
                return Amount(first + 1)
            case "fewer_than":
                return Amount(0, first - 1)
            case "between":
                return Amount(first, numbers[1])
            case "one_or_other":
                if max(numbers) - min(numbers) > 1:
                    raise MisfitError(f"{node.text!r} skips a number, which is unsupported. Give one range.")
                return Amount(min(numbers), max(numbers))
            case "any_number":
                return Amount(0)
            case "none":
                return Amount(0, 0)
        # The least of "every" is the total that the words claim, if they claim one.
        return Amount(2 if node.has("both") else first if numbers else 0, form=node.form, word=node.words[0].text)

    def bounds(self, amount: Amount, total: int, room: int = NO_LIMIT) -> tuple[int, int]:
        """The amount as two numbers, out of `total`. No more than `room` can fit where they are counted."""
        if amount.form in ("every", "not_every"):
            if amount.least not in (0, total):
                raise MisfitError(f"it speaks of {amount.least}, but there are {total}.")
            return (total, total) if amount.form == "every" else (0, total - 1)
        if amount.least > amount.most:
            raise MisfitError("it gives a range with no number in it. The lower number comes first.")
        if amount.least > total:
            raise MisfitError(f"it asks for more than the {total} that there can be.")
        if amount.form == "bare" and 0 < amount.least < min(total, room) and not self.first_sense():
            return amount.least, total
        return amount.least, min(amount.most, total)

    def things(self, node: Node, amount: Amount, owner: Contents = ()) -> Things:
        """`owner` is the sentence's subject, which "other" leaves out."""
        found = self.nouns(node["nouns"], amount, owner)
        types = node.has("type", "types", "kind", "kinds")
        if node.has("different") and not types:
            if amount.form == "article":
                raise MisfitError(f"{node.text!r} does not say different from which. Give a count instead.")
            types = len(found.contents) > 1 and not self.first_sense()
        summed = node.has("total", "different") or bool(node.get("sum"))
        return Things(found.contents, found.plural, found.listed, types, summed)

    def nouns(self, node: Node, amount: Amount, owner: Contents = ()) -> Things:
        later = node.all("next_noun")
        if not amount.is_any and any(each.has("a", "an", "the", "any") for each in later):
            raise MisfitError('after a count, an "or" with an article starts a second condition, which is unsupported.')
        nouns = [node["noun"], *(each["noun"] for each in later)]
        names = [self.name(noun["name"]) for noun in nouns]
        for noun, name in zip(nouns, names, strict=True):
            if noun.has("other") and not (owner and (set(name) & set(owner) or len(name) > 1)):
                raise MisfitError(f"{noun.text!r} does not say other than which. Give a count instead.")
        contents = self.vocabulary.ordered(content for name in names for content in name)
        return Things(contents, any(is_plural(noun["name"]) for noun in nouns), len(set(names)) > 1)

    def name(self, node: Node) -> Contents:
        if node.form != "content":
            return (EMPTY,) if node.form == "empty" else self.vocabulary.appears_empty
        [word] = node.words
        if word.meaning:
            return tuple(word.meaning)
        if self.vocabulary.lexicon.nouns[self.world.hidden].one.lower().split()[-1] != word.text:
            raise MisfitError(f"this game has nothing called {word.text!r}.")
        return (self.world.hidden,)

    def cell(self, node: Node) -> int:
        cell, noun = number(node["number"]), self.vocabulary.lexicon.cell
        if cell not in self.world.cells:
            raise MisfitError(f"it names {noun.one} {cell}, but {noun.many} run from 1 to {len(self.world.cells)}.")
        return cell

    def cells(self, node: Node) -> Cells:
        cells = [cell for run in node.all("run") for cell in self._run(run)]
        return tuple(dict.fromkeys(cells) if self.world.ring else sorted(set(cells)))

    def _run(self, node: Node) -> Sequence[int]:
        cells = [self.cell(each) for each in node.all("cell")]
        if len(cells) != 2:  # Three numbers with dashes are a path, not a range.
            return cells
        first, last = cells
        if last < first and not self.world.ring:
            raise MisfitError(f"the range {first} to {last} runs backwards. The lower number comes first.")
        return self.world.run(first, (last - first) % len(self.world.cells) + 1)

    def place(self, node: Node) -> tuple[Place, bool]:
        """Where, and whether the subject is inside it."""
        match node.form:
            case "numbered" | "bare_place" if node.get("cells"):
                return self.cells(node["cells"]), True
            case "parity":
                return tuple(self.world.cells[node.has("even") :: 2]), True
            case "terrains":
                return self._terrains({self.region(each) for each in node.all("terrain")})
        return self.region(node), True

    def region(self, node: Node) -> str:
        named = (word.meaning for word in node.words if word.kind in ("TERRAIN_NAME", "REGION"))
        otherwise = (
            "by-mountain" if node.says("mountain", "mountains") else "inland" if node.says("inland") else "coast"
        )
        if (region := next(named, otherwise)) not in self.world.regions:
            raise MisfitError(f"this board has no place such as {node.text!r}.")
        return str(region)

    def _terrains(self, named: set[str]) -> tuple[Place, bool]:
        if len(named) == 1:
            return named.pop(), True
        # Being in one of two terrains is being outside the third.
        if len(others := set(self.vocabulary.terrains) - named) != 1:
            raise MisfitError("it names too many terrains. Name one, or all but one.")
        return others.pop(), False


def number(node: Node) -> int:
    return int(node.words[0].meaning)


def is_plural(name: Node) -> bool:
    return any(
        word.plural or word.text == "empties" or (word.kind == "CELL" and word.text[-1] == "s") for word in name.words
    )
