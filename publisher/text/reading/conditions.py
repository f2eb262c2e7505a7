"""What a sentence says of its subject: a place, a relation to other things, or a band."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from publisher.errors import FieldpressError
from publisher.model.clues import Band, Clue, Count, PuzzleClue, Related, Shape, Some
from publisher.model.world import EMPTY
from publisher.text.reading.parser import Node
from publisher.text.reading.phrases import NO_LIMIT, Amount, MisfitError, Things, UnsayableError, number
from publisher.text.reading.subjects import Share, Subjects
from publisher.text.reading.vocabulary import Contents

_COMPASS = {"n": "north", "ne": "north-east", "se": "south-east", "s": "south", "sw": "south-west", "nw": "north-west"}
_ONE_CONDITION = "it is unsupported: only 'each' or 'the' can take a second condition. Give each its own sentence."


@dataclass(frozen=True)
class _Target:
    node: Node
    amount: Amount
    things: Things
    denied: bool


class Conditions(Subjects):
    denied = False
    """Whether the latest condition was denied, so that "nor" may follow."""

    _is_rule: bool
    _neighbours: tuple[tuple[Contents, str, set[str]], ...] = ()
    """Each subject so far, with a relation that it must have, if any, and the contents that were named with it."""

    def condition(self, node: Node, share: Share, denied: bool, only: bool = False) -> Sequence[PuzzleClue]:
        self.denied = denied
        if only and (denied or not share.is_all):
            raise MisfitError("it is unclear what 'only' rules out.")
        if node.rule == "related":
            return self._related(node, share, only)
        if node.rule == "band":
            return [self._band(node, share)]
        where, inside = self.place(node)
        return [Count(share.what, where, *share.bounds(inside != denied))]

    def check_second_condition(self, share: Share) -> None:
        if not share.is_all:
            raise MisfitError(_ONE_CONDITION)

    def _related(self, node: Node, share: Share, only: bool) -> Sequence[PuzzleClue]:
        if not node.get("relation"):
            return [self._each_other(share, "adjacent")]
        relation = self._relation(node["relation"])
        if node["target"].form == "each_other" and len(node.children) == 2 and not only:
            return [self._each_other(share, relation)]
        if node.has("neither"):
            if self.denied:
                raise MisfitError("it denies twice. Say it with one denial, or none.")
            self.denied = True
        onward = node.all("onward")
        is_pair = len(onward) == 1 and onward[0]["link"].text == "and" and not onward[0].get("item")
        if self.denied and is_pair and not node.says("neither", "only") and (node.has("both") or self.first_sense()):
            return [self._not_both(share, relation, node["target"], onward[0]["target"])]
        targets = self._targets(node, share)
        if len(targets) > 1:
            self.check_second_condition(share)
        for target in targets:
            self._check_other(share, relation, target)
        clues = [self._relate(share, relation, target) for target in targets]
        if node.has("only") or node["relation"].has("only") or (only and self._excludes(node, relation, targets)):
            clues.append(self._nothing_else(share, relation, targets))
        return clues

    def _check_other(self, share: Share, relation: str, target: _Target) -> None:
        """In "next to a lory and no other animal", "other" sets aside the lory, and not just the subject."""
        node, contents = target.node, set(target.things.contents)
        earlier = [named for what, _, named in self._neighbours if what == share.what]
        if node.says("other", "others", "another") and any(
            node.form == "others" or each < contents for each in earlier
        ):
            is_denial = target.denied or not target.amount.most
            # A rule keeps the sense that its codes have, unless that sense denies what the rule has just said.
            if not self._is_rule or (is_denial and any(each == relation for _, each, _ in self._neighbours)):
                raise MisfitError(f"{node.text!r} may or may not count what was named before it. Name the kinds.")
            if not self.usual_sense():
                raise UnsayableError("with 'other' setting aside what was named before it")
        if contents and target.amount.most > 0 and not target.denied:
            self._neighbours += ((share.what, relation if target.amount.least else "", contents),)

    def _excludes(self, node: Node, relation: str, targets: list[_Target]) -> bool:
        """Whether the verb's "only" rules out other things. In "lives only north of a toad", it rules out places."""
        if any(each.denied for each in targets):
            return True
        if all(each.things.contents == self.world.visible and each.amount.most < NO_LIMIT for each in targets):
            return False  # "Is only adjacent to 1 or 2 animals."
        verb = [word.text for word in self.words[: node.words[0].place][-2:]]
        is_plain = all(each.amount.form == "article" and each.things.contents for each in targets)
        if is_plain and relation == "adjacent" and not {"live", "lives", "found"}.intersection(verb):
            return True
        if (is_place := self.usual_sense()) or is_plain:
            return not is_place
        raise UnsayableError("that, and to nothing else")

    def _not_both(self, share: Share, relation: str, *pair: Node) -> Some:
        if share.total > 1:
            raise UnsayableError("that none stands so to both")
        return Some(tuple(self._relate(share, relation, self._target(each, share)) for each in pair), 1, 2)

    def _relation(self, node: Node) -> str:
        match node.form:
            case "within" | "away":
                *nearest, far = (number(each) for each in node["reach"].all("number"))
                name = f"within-{far}" if far != 1 or "within-1" in self.world.relations else "adjacent"
                is_whole = nearest == [1] or (not nearest and (node.form == "within" or far == 1))
                if not is_whole or (far > 2 and node["reach"].has("or")) or name not in self.world.relations:
                    phrases = [phrase for key, phrase in self.vocabulary.lexicon.relations.items() if "within" in key]
                    most = f", and the farthest is {phrases[-1]!r}" if phrases else ""
                    raise MisfitError(f"{node.text!r} is unsupported: a distance starts at 1{most}.")
            case "direction":
                name = _COMPASS.get(node["compass"].text, node["compass"].text.replace(" ", "-"))
            case "named":
                name = node.words[0].meaning
            case _:
                name = node.form.replace("_", "-")
        if name not in self.world.relations:
            raise MisfitError(f"this board has no relation such as {node.text!r}.")
        if node.form == "direction" and node.has("directly") and not self.usual_sense():
            raise UnsayableError(f"in the very next {self.vocabulary.lexicon.cell.one} to the {name}")
        return name

    def _each_other(self, share: Share, relation: str) -> Clue:
        what, total = share.what, share.total
        if total < 2 or relation in _COMPASS.values():
            raise MisfitError("they cannot stand so to each other.")
        if len(what) > 1 and total > 2 and what != self.world.visible:
            raise MisfitError("it is unclear which kinds are paired. Name both sides.")
        if share.is_all and not self.denied and total == 2 and relation == "adjacent" and self.world.ring:
            return Band(what, 2)
        to_another = Related(what, relation, what, (1, total), *share.bounds(not self.denied))
        if total == 2 or (share.most == 0 and not self.denied) or (share.least == 2 and not self.denied):
            return to_another
        if not share.is_all:
            raise MisfitError("it is unclear which of them are paired. Say how many are so to another.")
        if (self.denied or relation == "adjacent") and self.first_sense():
            return to_another
        least, most = (0, total - 1) if self.denied else (total, total)
        return Related(what, relation, what, (total - 1, total - 1), least, most)

    def _targets(self, node: Node, share: Share) -> list[_Target]:
        """One relation may serve several: "adjacent to a lory and a toad, but not the python"."""
        onward, first = node.all("onward"), self._target(node["target"], share)
        if node.has("both") and not (onward and onward[0]["link"].has("and")):
            raise MisfitError("its 'both' needs an 'and'.")
        nouns = node["target"]["things"]["nouns"] if node["target"].get("things") else None
        is_two = bool(nouns and self.world.total(self.name(nouns["noun"]["name"])) == 2)
        if node.has("both") and first.amount.is_absent and is_two and first.things.plural:
            raise MisfitError("its 'both' counts the two.")
        if node.has("both") and self.denied:
            raise FieldpressError("it is unsupported: only two conditions can be denied as a pair.")
        targets = [first]
        for each in onward:
            link = each["link"]
            if each.get("item") and link.has("not") and not link.has("and", "but"):
                raise MisfitError("its list needs an 'and'.")
            for item in each.all("item"):
                if self.denied and not link.has("nor"):
                    raise FieldpressError("it is unclear how far the denial reaches. Join the list with 'or'.")
                targets.append(self._target(item, share))
            last, was_denied = targets[-1], self.denied
            if link.has("nor") and (link.has("not") or not was_denied):
                raise MisfitError("its 'nor' needs one denial, before it.")
            self.denied = link.has("not", "nor") or (was_denied and not link.has("but") and not self.first_sense())
            target = self._target(each["target"], share)
            is_among = bool(target.things.contents) and set(target.things.contents) < set(last.things.contents)
            if link.has("but") and not link.has("not", "also") and is_among and not self.usual_sense():
                raise UnsayableError("with 'but' for 'except'")
            if link.has("and") and not (self.denied or was_denied):
                targets[-1:] = self._joined(last, target, link)
            else:
                targets.append(target)
        return targets

    def _joined(self, last: _Target, target: _Target, link: Node) -> list[_Target]:
        """Two targets with a plain "and" between them."""
        if target.amount.is_absent and not last.amount.is_any and target.things.contents:
            # "Exactly 2 lories and toads": two in all, or two of each.
            if self.first_sense():
                together = self.vocabulary.ordered(last.things.contents + target.things.contents)
                return [replace(last, things=Things(together, summed=True))]
            return [last, replace(target, amount=last.amount)]
        if target.amount.form == "article" and target.things.contents:
            if last.amount.most == 0 and not self.usual_sense():
                return [last, replace(target, denied=True)]
            is_mixed = (last.things.listed or target.things.listed) and last.amount.is_any and not link.has(",", ";")
            if is_mixed and not self.usual_sense():
                raise UnsayableError("with the 'and' inside one side of the 'or'")
        return [last, target]

    def _target(self, node: Node, share: Share) -> _Target:
        amount = self.amount(node.get("amount"))
        if amount.form == "not_every" and (before := self.before(node)) and before.text in ("and", "but", ","):
            raise MisfitError("its 'not' denies the relation.")
        match node.form:
            case "mountains":
                things = Things(())
            case "others" if share.total > 1 and amount.word != "each":
                things = Things(share.what, plural=node.has("others"))
            case "item":
                things = Things(self.name(node["name"]))
            case "target":
                things = self.things(node["things"], amount, share.what)
                things = replace(things, summed=things.summed or node.has("total"))
            case _:
                raise MisfitError(f"it is unclear what {node.text!r} stands for.")
        if node.says("another") and not set(things.contents) & set(share.what) and len(things.contents) < 2:
            raise MisfitError(f"{node.text!r} does not say other than which. Give a count instead.")
        return _Target(node, amount, things, self.denied)

    def _relate(self, share: Share, relation: str, target: _Target) -> Clue:
        amount, things, denied, to = target.amount, target.things, target.denied, target.things.contents
        if not to:
            if relation != "adjacent" or not (amount.is_any or amount.most == 0):
                raise MisfitError("it is unsupported: a thing is adjacent to the mountains, or it is not.")
            return Count(share.what, self.region(target.node), *share.bounds(denied == (amount.most == 0)))
        total = len(to) if things.types else self.world.total(to)
        # Nothing stands in a relation to itself, so "every other lory" is one fewer than there are.
        others = total - (not things.types and set(share.what) <= set(to))
        if amount.word == "the" and amount.form == "article" and not things.listed:
            several = self.world.total(to) - (to == share.what) > 1
            amount = Amount(0, form="every") if several and not self.first_sense() else amount
        elif amount.form == "every" and denied and others > 1 and not self.usual_sense():
            amount = Amount(1)
        elif denied and others > 1 and target.node.says("some") and not self.usual_sense():
            amount = Amount(0, form="every")  # "Not next to some lories" may be next to the rest.
        is_some = share.least == 1 < share.most and not (denied or things.types)
        if is_some and amount.word in ("each", "every") and others > 1 and not self.usual_sense():
            # "A lory is next to every toad": perhaps not the same lory.
            ways = list(_COMPASS.values())
            converse = ways[ways.index(relation) - len(ways) // 2] if relation in ways else relation
            return Related(to, converse, share.what, (1, share.total), total, total)
        if amount.form == "bare" and amount.least == others:
            amount = replace(amount, form="range")
        least, most = self.bounds(amount, others if "every" in amount.form else total)
        is_plain_sum = things.summed or things.types or amount.is_any or amount.form == "every"
        if things.listed and most > 1 and not is_plain_sum and not self.usual_sense():
            raise UnsayableError("that many of one kind")
        if most == 0:
            # One form for each meaning, so that rewording a rule keeps its codes.
            least, most, denied = 1, total, not denied
        return Related(share.what, relation, to, (least, most), *share.bounds(not denied), things.types and len(to) > 1)

    def _nothing_else(self, share: Share, relation: str, targets: list[_Target]) -> Clue:
        """What "only adjacent to lories" rules out: other animals, and perhaps empty areas too."""
        is_plain = all(each.amount.form == "article" and each.things.contents and not each.denied for each in targets)
        named = {content for each in targets for content in each.things.contents}
        if not (is_plain and share.is_all):
            raise MisfitError("it is unclear what 'only' rules out.")
        spared = named if EMPTY in named or self.first_sense() else {*named, EMPTY}
        rest = self.vocabulary.ordered(
            set(self.world.contents) - spared - (set(share.what) if share.total == 1 else set())
        )
        if not rest:
            raise MisfitError("it is unclear what 'only' rules out.")
        return Related(share.what, relation, rest, (1, self.world.total(rest)), 0, 0)

    def _band(self, node: Node, share: Share) -> Clue:
        if not self.world.ring:
            raise MisfitError("it is unsupported: only a ring has bands and consecutive places.")
        if node.form == "consecutive" and share.least == 3 < share.total and not self.denied:
            return self._three_in_a_row(share)
        if self.denied or not share.is_all:
            raise MisfitError("it is unsupported: a band holds all of one kind, and cannot be denied.")
        if node.form != "band":
            size = number(node["number"]) if node.form == "window" else share.total
        else:
            amount = self.quantity(node["quantity"])
            is_bare, size = amount.form == "bare", amount.most
            if not (is_bare or (amount.form == "range" and amount.least == 0 and not node.has("or"))):
                raise MisfitError("it is unsupported: a band has only a greatest size.")
            if is_bare and not node.has("within", "or") and not self.first_sense():
                raise UnsayableError(f"a band of exactly {size}")
        if not 1 <= size <= len(self.world.cells):
            raise MisfitError(f"a band's size runs from 1 to {len(self.world.cells)}.")
        return Band(share.what, size)

    def _three_in_a_row(self, share: Share) -> Related:
        """Three are consecutive just when one is adjacent to two others."""
        what = share.what
        # The dwarf planets span six sectors, so they are never four in a row. The asteroids can be.
        if share.most == 3 and not any(isinstance(part, Shape) for part in self.world.rules.get(what[0], ())):
            raise UnsayableError("exactly three in a row")
        return Related(what, "adjacent", what, (2, 2), 1, share.total)
