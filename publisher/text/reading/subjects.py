"""How many things a sentence is about, which takes its subject and its verb together: "the lories are not all"."""

from dataclasses import dataclass

from publisher.model.world import Cells
from publisher.text.reading.parser import Node
from publisher.text.reading.phrases import NO_LIMIT, Amount, MisfitError, Phrases, Things, number
from publisher.text.reading.vocabulary import Contents

_DENIALS = ("not", "never", "neither", "non")
_RULE_WORDS = ("must", "will", "should", "can", "may", "to", "never", "always", "only")
"""After these, "a toad" is any toad."""


@dataclass(frozen=True)
class Verb:
    denied: bool = False
    floating: str = ""
    """The "all", "both" or "each" that stands by the verb."""
    not_all: bool = False
    """Whether that word follows the denial."""
    is_rule: bool = False
    only: bool = False
    may_mean_one: bool = False
    """Whether "a toad" may be some toad all the same, as in "a toad must be in the hills"."""


def verb_of(node: Node | None) -> Verb:
    words = [word.text for word in node.words] if node else []
    denials = [place for place, word in enumerate(words) if word in _DENIALS]
    floating = [place for place, word in enumerate(words) if word in ("all", "both", "each")]
    if len(denials) > 1:
        raise MisfitError("it denies twice. Say it with one denial, or none.")
    if len(floating) > 1:
        raise MisfitError(f"it says both {words[floating[0]]!r} and {words[floating[1]]!r}.")
    if denials and ("only" in words or "to" in words[: denials[0]] or "always" in words[denials[0] :]):
        raise MisfitError("it is unclear what is denied.")
    if {"can", "may"}.intersection(words) and not denials and "only" not in words:
        raise MisfitError("it says what might be so, and a clue says what is.")
    return Verb(
        denied=bool(denials),
        floating=words[floating[0]] if floating else "",
        not_all=bool(denials and floating and denials[0] < floating[0]),
        is_rule=any(word in _RULE_WORDS for word in words),
        only="only" in words,
    )


@dataclass(frozen=True)
class Share:
    """Between `least` and `most` of the `total` cells that hold one of `what`."""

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


class Subjects(Phrases):
    def whole(self, what: Contents) -> Share:
        total = self.world.total(what)
        return Share(what, total, total, total)

    def share(self, subject: Node, verb: Verb, cells: Cells = (), there: bool = False) -> Share:
        """For a subject that names things. `cells` are those that the sentence puts it in, if it numbers them."""
        if subject.form == "counted":
            amount = self.amount(subject.get("amount"))
            things = self.nouns(subject["nouns"], amount)
            total = self.world.total(things.contents)
            if amount.form == "article":
                least, most = self._by_article(amount, things, verb, len(cells), there)
            else:
                least, most = self._by_count(amount, total, verb, len(cells) if not verb.denied else 0)
            return Share(things.contents, least, most, total)
        share = self.whole(self.vocabulary.ordered(each for name in subject.all("name") for each in self.name(name)))
        if subject.form == "no_two" and number(subject["number"]) != 2:
            raise MisfitError(f"{subject.text!r} is unclear. Give a count, with 'at most'.")
        if subject.form == "pair":
            if there or not all(self._is_definite(name) for name in subject.all("name")):
                raise MisfitError(f"{subject.text!r} does not say how many of each. Give each its own sentence.")
            if subject.has("both") and verb.denied and not self.first_sense():
                return Share(share.what, 1, share.total, share.total)
            return share
        return Share(share.what, 0, 0, share.total)

    def _is_definite(self, name: Node) -> bool:
        before, is_one = self.before(name), self.world.total(self.name(name)) == 1
        return is_one or (bool(before and before.text == "the") and name.words[-1].plural)

    def _by_count(self, amount: Amount, total: int, verb: Verb, room: int) -> tuple[int, int]:
        least, most = self.bounds(amount, total, room or NO_LIMIT)
        # "All lories are not inland": none is, or not all are.
        is_unclear = amount.form == "every" and amount.word != "each" and verb.denied and not verb.floating
        return (1, total) if is_unclear and total > 1 and not self.first_sense() else (least, most)

    def _by_article(self, amount: Amount, things: Things, verb: Verb, room: int, there: bool) -> tuple[int, int]:
        total, word = self.world.total(things.contents), amount.word
        every, some = (total, total), (1, total)
        if total == 1:
            return every
        if there:
            return every if verb.denied or (word == "the" and things.plural) else some
        if word == "any" and self.is_supposing:
            return some
        if things.listed and word == "the" and things.plural:
            raise MisfitError("it is unsupported: 'or' may join two sentences, but not two whole kinds.")
        if things.listed and word != "any" and not things.plural:
            # "The python or the Lost Species is inland."
            is_generic = verb.denied or (verb.is_rule and word != "the")
            return every if is_generic and self.first_sense() else some
        if word == "any" or (things.plural and (word == "the" or verb.floating)) or (verb.denied and not word):
            return every
        if verb.denied and room == 1:
            return every
        if not verb.denied and 0 < room < total:
            return some
        if word in ("a", "an") and verb.may_mean_one and not room:
            return some if self.usual_sense() else every
        if word != "the" and verb.is_rule and (verb.denied or not room):
            return every
        if word in ("a", "an") and not (verb.denied or verb.is_rule):
            return some
        return every if self.first_sense() else some
