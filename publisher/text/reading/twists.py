"""The clues of a puzzle's twist: comparisons, likenesses, conditions and witnesses."""

from abc import ABC, abstractmethod

from publisher.model.clues import Alike, Compare, If, Place, PuzzleClue, Side, Some, TwistClue
from publisher.text.reading.parser import Node
from publisher.text.reading.phrases import MisfitError, Phrases, number
from publisher.text.reading.subjects import verb_of
from publisher.text.reading.vocabulary import Contents

_INNER = ("about", "there", "tally", "holds", "compare", "alike", "conditional", "either", "some", "witnesses")


class Twists(Phrases, ABC):
    @abstractmethod
    def inner(self, node: Node) -> PuzzleClue:
        """A sentence inside another."""

    def twist(self, node: Node) -> TwistClue:
        match node.rule:
            case "compare":
                return self._compare(node)
            case "alike":
                return self._alike(node)
            case "conditional":
                return self._conditional(node)
            case "either":
                return self._either(node)
        return self._some(node)

    def _conditional(self, node: Node) -> If:
        place, sides = int(node.words[0].text != "if"), list[PuzzleClue]()
        for side in node.all(*_INNER):
            self.is_supposing = len(sides) == place
            sides.append(self.inner(side))
        self.is_supposing = False
        return If(sides[place], sides[1 - place])

    def _compare(self, node: Node) -> Compare:
        degree = node["degree"]
        is_equal = degree.has("many", "same")
        if is_equal != node.has("as"):
            raise MisfitError("'more' and 'fewer' go with 'than', and 'as many' with 'as'.")
        if node.all()[-1].rule == "holder" and node.all()[-1].words[0].kind in ("NUMERAL", "ONE"):
            raise MisfitError("it is unclear whether its last number is a count or a place.")
        kinds = [self._side(side) for side in node.all("side")]
        places = [self._where(place) for place in node.all("place", "by_mountain", "holder")]
        left, right = Side(kinds[0], places[0]), Side(kinds[-1], places[-1])
        if left == right:
            raise MisfitError("it compares a count with itself.")
        if is_equal:
            return Compare(left, right, "equal")
        return Compare(left, right, "more") if degree.has("more") else Compare(right, left, "more")

    def _side(self, node: Node) -> Contents:
        if len(node.all("name")) > 1 and not node.has("together"):
            raise MisfitError(f"it is unclear whether {node.text!r} are added up. If so, put 'together' after them.")
        return self.vocabulary.ordered(content for name in node.all("name") for content in self.name(name))

    def _where(self, node: Node) -> Place:
        if node.says("or", "either", "both", "neither", "of"):
            raise MisfitError("it is unsupported: each side of a comparison counts in one place, or one list.")
        if node.rule == "place":
            return self.place(node)[0]
        return self.cells(node["cells"]) if node.get("cells") else self.region(node)

    def _alike(self, node: Node) -> Alike:
        first, second = map(self.cell, node.all("cell"))
        if first == second or node["hold"].has("appears", "appear", "together", "them"):
            raise MisfitError("it is unclear what is compared.")
        return Alike((first, second), node.has("same") != verb_of(node["hold"]).denied)

    def _either(self, node: Node) -> Some:
        first, second = node.all(*_INNER)
        between = self.words[first.words[-1].place + 1 : second.words[0].place]
        if is_terse(second) and not node.has("either"):
            raise MisfitError("it is unsupported: a neighbour cannot have a condition. Start a new sentence.")
        if len(between) == 1 and any(", or " in side.text for side in (first, second)):
            raise MisfitError("the 'or' with a comma parts the two sides.")
        is_exclusive = node.has("not") or (not node.has("both") and self.first_sense())
        return Some((self.inner(first), self.inner(second)), 1, 1 if is_exclusive else 2)

    def _some(self, node: Node) -> Some:
        said = [each.all(*_INNER)[0] for each in node.all("testimony")] or node.all(*_INNER)
        clues, lead = tuple(map(self.inner, said)), node["how_many"]
        if lead.get("number") and number(lead["number"]) != len(clues):
            raise MisfitError(f"it speaks of {number(lead['number'])}, but {len(clues)} statements follow.")
        least, most = self.bounds(self.quantity(lead["quantity"]), len(clues))
        if lead["truth"].form == "wrong":
            least, most = len(clues) - most, len(clues) - least
        return Some(clues, least, most)


def is_terse(clause: Node) -> bool:
    """Whether it has a subject but no verb."""
    verb = clause.get("verb")
    has_verb = verb and not all(word.text in ("not", "all", "both", "each", "never") for word in verb.words)
    return bool(clause.get("tersely")) or clause.rule == "tally" or (clause.rule == "about" and not has_verb)
