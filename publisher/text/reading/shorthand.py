"""A line's entries: the note sheet's shorthand, such as "3 4 15 toad = 1", "cam 7" and "town B", or a statement."""

from publisher.analysis.log import (
    Checked,
    Event,
    Located,
    Researched,
    Revealed,
    RivalReported,
    StartingFacts,
    Stated,
    Surveyed,
)
from publisher.model.clues import Count
from publisher.model.world import EMPTY, Cells
from publisher.proof.guarantees import FACTS_PER_STAGE, STAGES
from publisher.text.reading.parser import Node
from publisher.text.reading.phrases import MisfitError, number
from publisher.text.reading.sentences import Sentences
from publisher.text.reading.vocabulary import Contents
from publisher.text.sentences import listed

_LEVELS = ("genius", "experienced", "beginner", "youth")
_LONGEST_BOAT_TRIP = 6


class Shorthand(Sentences):
    def events(self, line: Node) -> tuple[Event, ...]:
        node = line.all()[-1]
        if node.rule not in ("statement", "research", "conference") or any(each.get("title") for each in line.all()):
            self.antecedents = ()
        match node.rule:
            case "statement":
                return (Stated(self.statement(node)),)
            case "survey":
                return (self._survey(node),)
            case "reveal":
                return (self._reveal(node),)
            case "research" | "conference":
                return self._topics(node)
            case "facts":
                return (self._facts(node),)
            case "checks":
                return tuple(event for check in node.all("check") for event in self._checks(check))
            case "rival":
                return self._rival(node)
        return (self._locate(node),)

    def _survey(self, node: Node) -> Event:
        found, means, ask = node.get("found"), node.get("means"), node["ask"]
        is_ask_first = ask.words[0].place < node["cells"].words[0].place
        if node.words[0].kind == "CELL" and ask.has("appears", "appear") and not found:
            raise MisfitError("it is a sentence.")
        if is_ask_first and len(ask.text) == 1 and not means:
            raise MisfitError(f"it is unclear what {ask.text!r} stands for. Put the numbers first.")
        cells, what = self._surveyed(node["cells"]), self._ask(ask)
        by = "" if not means else "boat" if means.has("boat") else "foot" if means.has("foot", "walk") else ""
        if not (found and (quantity := found.get("quantity"))):
            return Surveyed(cells, what, by=by)
        is_signed = any(word.text != "," for word in found.words[: -len(quantity.words)])
        if is_ask_first and not is_signed and isinstance(quantity.words[0].meaning, int):
            raise MisfitError("its answer needs an = before it.")
        amount = self.quantity(quantity)
        if amount.least == amount.most:
            return Surveyed(cells, what, amount.least, by)
        if "every" in amount.form:
            raise MisfitError("a survey's answer is a number.")
        return Stated((Count(what, cells, *self.bounds(amount, self.world.total(what))),))

    def _surveyed(self, node: Node) -> Cells:
        if node.has("or"):
            raise MisfitError("a survey's numbers cannot be joined by 'or'.")
        run = node["run"]
        if len(node.children) == 1 and run.has("-") and len(run.all("cell")) == 2 and not self.world.ring:
            # On an island, people join two steps of a walk with a dash too.
            first, last = map(self.cell, run.all("cell"))
            is_step = last in self.world.relations["adjacent"][first] and last != first + 1
            if is_step and (not first < last < first + _LONGEST_BOAT_TRIP or self.first_sense()):
                return min(first, last), max(first, last)
        return self.cells(node)

    def _reveal(self, node: Node) -> Event:
        if node.has("t") and "t" in self.vocabulary.short_names:
            raise MisfitError("it is unclear what 't' stands for.")
        cell, seen = self.cell(node["cell"]), node.get("seen")
        if not seen:
            return Revealed(cell)
        what = self._ask(seen["ask"]) if seen.get("ask") else self.vocabulary.appears_empty
        return Stated((Count(what, (cell,), 0, 0),)) if seen.has("not", "no") else Revealed(cell, what)

    def _topics(self, node: Node) -> tuple[Event, ...]:
        """A conference with no number gets an empty label, which its place in the file settles."""
        labels = [letter.text.upper() for letter in node.all("letter")] or [
            str(number(node["number"])) if node.get("number") else ""
        ]
        if any(word.kind == "NOUN" and word.meaning != (self.world.hidden,) for word in node.words[:1]):
            raise MisfitError("a conference is about what is hidden.")
        if not (statement := node.get("statement")):
            self.antecedents = ()
            return tuple(Researched(label, is_extra=place > 0) for place, label in enumerate(labels))
        before = self.before(statement)
        has_sign = bool(before and before.text in ("=", ":", "→", ",", ")", "result", "answer", "found"))
        if not has_sign and (node.has(":", ",") or node.get("title")):
            raise MisfitError("its clue needs an = before it.")
        if node.rule == "conference":
            self.antecedents = ((self.world.hidden,),)
        return (Researched(labels[0], self.statement(statement)),)

    def _facts(self, node: Node) -> StartingFacts:
        [seat], most = node["seat"].words, STAGES * FACTS_PER_STAGE
        count = _LEVELS.index(node["level"].text) * FACTS_PER_STAGE if node.get("level") else number(node["number"])
        if count > most:
            raise MisfitError(f"it asks for more than a seat's {most} facts.")
        return StartingFacts(seat.meaning or seat.text, count)

    def _checks(self, node: Node) -> list[Checked]:
        cells = self._each(node["cells"]) if node.get("cells") else [self.cell(node["cell"])]
        return [Checked(cell, self._content(node["ask"]), _verdict(node)) for cell in cells]

    def _rival(self, node: Node) -> tuple[Event, ...]:
        if cells := node.get("cells"):
            return tuple(RivalReported(cell) for cell in self._each(cells))
        claims = [self._claim(claim) for claim in node.all("claim")]
        if any(content not in self.world.visible for _, content in claims):
            raise MisfitError("the rival never reports what appears empty.")
        return tuple(RivalReported(cell, content) for cell, content in claims)

    def _locate(self, node: Node) -> Located:
        if not node.get("cell"):
            return Located((), _verdict(node))
        cell, claims = self.cell(node["cell"]), [self._claim(claim) for claim in node.all("claim")]
        beside = self.world.relations["adjacent"][cell]
        if claims and (len(claims) != 2 or len({other for other, _ in claims}.intersection(beside)) != 2):
            raise MisfitError(f"it must name two neighbours of {cell}: {listed(map(str, beside))} are its own.")
        return Located(((cell, self.world.hidden), *claims), _verdict(node))

    def _each(self, node: Node) -> list[int]:
        if node.has("or") or any(len(run.children) > 1 for run in node.all("run")):
            raise MisfitError("a report names its places one by one, with commas.")
        return [self.cell(run["cell"]) for run in node.all("run")]

    def _claim(self, node: Node) -> tuple[int, str]:
        return self.cell(node["cell"]), self._content(node["ask"])

    def _content(self, ask: Node) -> str:
        """In a claim, "empty" is truly empty."""
        if ask.has("appears", "appear", "ae"):
            raise MisfitError("a claim names what is truly there, and not how it appears.")
        return self._ask(ask)[0]

    def _ask(self, node: Node) -> Contents:
        if node.says("empty", "empties", "ae", "e"):
            return (EMPTY,) if node.has("truly") else self.vocabulary.appears_empty
        [word] = node.words
        what = word.meaning or (self.vocabulary.short_names.get(word.text, ""),)
        if len(what) > 1 or what[0] not in self.world.visible:
            names = [*(self.vocabulary.lexicon.nouns[content].one for content in self.world.visible), "empty"]
            raise MisfitError(f"{word.text!r} cannot be asked about. Name {listed(names, 'or')}.")
        return tuple(what)


def _verdict(node: Node) -> bool | None:
    verdict = node.get("verdict")
    return None if not verdict or verdict.form == "unknown" else verdict.form == "right"
