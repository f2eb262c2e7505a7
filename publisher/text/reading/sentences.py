"""Whole statements: sentences, the conditions that they join, and what "it" stands for."""

from collections.abc import Sequence
from dataclasses import replace

from publisher.model.clues import Count, PuzzleClue, mentioned
from publisher.text.reading.conditions import Conditions
from publisher.text.reading.holders import Holders
from publisher.text.reading.parser import Node, Word
from publisher.text.reading.phrases import MisfitError
from publisher.text.reading.subjects import Share, Verb, verb_of
from publisher.text.reading.twists import Twists, is_terse
from publisher.text.reading.vocabulary import Contents, Vocabulary

Antecedents = tuple[Contents, ...]
"""What "it" or "they" may stand for, the likeliest first."""

_CONDITIONS = ("place", "bare_place", "related", "band")


class Sentences(Conditions, Holders, Twists):
    def __init__(
        self,
        vocabulary: Vocabulary,
        words: Sequence[Word],
        senses: Sequence[bool],
        antecedents: Antecedents,
        is_rule: bool,
    ) -> None:
        """With `is_rule`, the subject may be left out, and is then the hidden content."""
        super().__init__(vocabulary, words, senses)
        self.antecedents, self._is_rule = antecedents, is_rule
        self._hidden = self.whole((self.world.hidden,))
        self._share = self._hidden if is_rule else None
        self._last: Node | None = None

    def statement(self, node: Node) -> tuple[PuzzleClue, ...]:
        """All of these must hold."""
        clues: list[PuzzleClue] = []
        joint = None
        for child in (each for top in node.all() for each in (top.all() if top.rule == "parts" else [top])):
            if child.rule in ("joint", "stop"):
                joint = child
            else:
                clues += self._part(child, joint)
                self._last = child
        return tuple(dict.fromkeys(clues))

    def inner(self, node: Node) -> PuzzleClue:
        clues = self._part(node, None)
        if len(clues) > 1:
            raise MisfitError("it is unsupported: each side of an 'if', an 'or' or a witness is one condition.")
        return clues[0]

    def _part(self, node: Node, joint: Node | None) -> Sequence[PuzzleClue]:
        nor = bool(joint and joint.has("nor"))
        if nor and not (self.denied and node.rule in ("predicate", "about")):
            raise MisfitError("its 'nor' needs a denial before it.")
        if node.rule == "predicate":
            return self._predicate(node, joint)
        self._check_start(node, joint)
        if node.rule in ("about", "there"):
            return self._about(node, nor)
        clue = {"holds": self.holds, "tally": self.tally}.get(node.rule, self.twist)(node)
        self._share, self.denied = self._hidden if self._is_rule else None, False
        self.antecedents = (self._hidden.what,) if self._is_rule else ()
        return [clue]

    def _check_start(self, node: Node, joint: Node | None) -> None:
        """A clause must not begin with what could be the end of the one before."""
        start = node.words[0]
        earlier = [word for word in self.words[: start.place] if word.text not in (",", "and", "or")]
        is_tight = bool(earlier) and earlier[-1].place < start.place - 1
        is_tight = is_tight and not (joint and joint.text == ", and" and self._ends_on_one_cell())
        if is_tight and node.rule in ("holds", "alike", "compare") and start.kind == earlier[-1].kind == "NUMERAL":
            raise MisfitError("it is unclear where one list of numbers ends. Start a new sentence.")
        last = self._last
        if last and joint and joint.rule == "joint" and is_terse(node):
            # In "adjacent to a lory and a toad on the coast", the toad is no new subject.
            is_list = node.rule == "about" and node["subject"].says("or")
            if not is_terse(last) or (last.get("related") and (joint.has("and", "but") or is_list)):
                raise MisfitError("it is unsupported: a neighbour cannot have a condition. Start a new sentence.")

    def _ends_on_one_cell(self) -> bool:
        """A list of two has no comma before its "and", so "in area 3, and 4 has a toad" is clear."""
        return bool(self._last and [word.kind for word in self._last.words[-2:]] == ["CELL", "NUMERAL"])

    def _verb(self, node: Node, nor: bool) -> Verb:
        verb = verb_of(node.get("verb", "bare_denial"))
        # "Nor is not inland" may deny twice, or say one denial twice.
        return replace(verb, denied=not verb.denied or self.usual_sense()) if nor else verb

    def _about(self, node: Node, nor: bool) -> Sequence[PuzzleClue]:
        subject, verb, condition = node["subject"], self._verb(node, nor), node.all(*_CONDITIONS)[0]
        cells = self.cells(condition["cells"]) if condition.get("cells") else ()
        there = node.rule == "there"
        if subject.form in ("species", "pronoun"):
            share = self._referred_to(subject)
        else:
            share = self.share(subject, replace(verb, may_mean_one=self._may_mean_one(node, verb)), cells, there)
        if nor and share.total > 1:
            raise MisfitError("it is unclear what its 'nor' denies. Start a new sentence.")
        if there and verb.denied and not (subject.says("a", "an", "any") or not subject.get("amount")):
            raise MisfitError("it denies an amount. Give the amount that there is instead.")
        is_mutual = condition.rule == "related" and (condition.text == "adjacent" or condition.says("other", "another"))
        if subject.form == "no_two" and not is_mutual:
            raise MisfitError("'no two' needs a relation to each other.")
        # "There is a toad in areas 3 and 4": one between them, or one in each.
        is_open = (
            share.least == 1 and share.most > 1 and not (verb.denied or subject.says("least", "some", "+", "more"))
        )
        is_and = condition.says("and") and not condition.says("or", "of")
        if is_open and 1 < len(cells) <= share.total and is_and and not self.first_sense():
            return [Count(share.what, cells, len(cells), len(cells))]
        clues = self._said(node, share, verb)
        hidden = self._hidden.what
        rival = (hidden,) if share.what != hidden and any(hidden[0] in mentioned(clue) for clue in clues) else ()
        self.antecedents = (share.what, *rival) if self._share and self._share.is_all else ()
        return clues

    def _may_mean_one(self, node: Node, verb: Verb) -> bool:
        """A "must" may be a deduction. And "a toad is always next to the python" may tell where the python lives."""
        if verb.denied or verb.only or not verb.is_rule:
            return False
        condition = node.all(*_CONDITIONS)[0]
        if any(word.kind == "NOUN" and self.world.total(word.meaning) == 1 for word in condition.words):
            return True
        return not (node["verb"].has("always") or (condition.form == "terrains" and condition.has("or")))

    def _referred_to(self, subject: Node) -> Share:
        if subject.form == "species":
            if any(word.meaning not in (None, self._hidden.what) for word in subject.words) or (
                subject.has("species") and "species" not in self.vocabulary.lexicon.nouns[self.world.hidden].one.lower()
            ):
                raise MisfitError(f"it is unclear what {subject.text!r} stands for.")
            return self._hidden
        shares = [self.whole(what) for what in self.antecedents]
        if subject.has("they"):
            shares = [share for share in shares if share.total > 1]
        else:
            is_same_sentence = bool((before := self.before(subject)) and before.text in (",", "and", "but", "then"))
            shares = [share for share in shares if share.total == 1 or is_same_sentence]
            if self._is_rule:
                others = [share for share in shares if share != self._hidden]
                return others[0] if others and not self.usual_sense() else self._hidden
        if not shares:
            raise MisfitError(f"it is unclear what {subject.text!r} stands for. Name it.")
        return shares[0] if len(shares) == 1 or self.first_sense() else shares[1]

    def _predicate(self, node: Node, joint: Node | None) -> Sequence[PuzzleClue]:
        share, verb = self._share, self._verb(node, bool(joint and joint.has("nor")))
        if share is None:
            raise MisfitError("it does not say what it is about.")
        self.check_second_condition(share)
        # In "adjacent to 2 lories, not 3", the 3 is no area.
        if node.get("bare_place") and not (self._last and self._last.get("place", "bare_place")):
            raise MisfitError(f"it is unclear what {node.text!r} denies.")
        if (
            joint
            and joint.text == "and"
            and self.denied
            and not node.get("verb", "bare_denial")
            and not self.first_sense()
        ):
            # "Not inland and adjacent to a toad": the "not" may reach the second part, or stop short of it.
            verb = Verb(denied=True)
        return self._said(node, share, verb)

    def _said(self, node: Node, share: Share, verb: Verb) -> Sequence[PuzzleClue]:
        condition = node.all(*_CONDITIONS)[0]
        after = self.words[node.words[-1].place + 1 :]
        # "Both" may count the subject, or pair two conditions: "both inland and adjacent to a toad".
        is_paired = verb.floating == "both" and not verb.denied and bool(after) and after[0].text == "and"
        if verb.floating and not is_paired:
            if (
                share.total == 1
                or (verb.floating != "each" and not share.is_all)
                or (verb.not_all and not share.is_all)
            ):
                raise MisfitError(f"it is unclear what {verb.floating!r} counts.")
            if verb.floating == "both" and share.total != 2:
                raise MisfitError(f"it says 'both', but there are {share.total}.")
        if verb.not_all:
            share = Share(share.what, 1, share.total, share.total)
        self._share = share
        return self.condition(condition, share, verb.denied, verb.only)
