"""Sentences that start with a place: "Area 7 has no toad", "Exactly one of sectors 1 to 4 is truly empty"."""

from publisher.model.clues import Count
from publisher.model.world import EMPTY, Cells
from publisher.text.reading.parser import Node
from publisher.text.reading.phrases import NO_LIMIT, Amount, MisfitError, Phrases, Things
from publisher.text.reading.subjects import Verb, verb_of

_UNCLEAR = "it is unclear what is counted. Say how many the places hold together."


class Holders(Phrases):
    def holds(self, node: Node) -> Count:
        holder, hold = node["holder"], node.get("hold")
        if lacking := node.get("lacking"):
            return self._lacks(holder, lacking)
        contents = node["contents" if hold else "tersely"]
        verb = verb_of(hold) if hold else Verb(denied=contents.has("not"))
        amount = self.amount(contents.get("amount"))
        things = self._held(node, amount)
        total = self.world.total(things.contents)
        if amount.word == "the" and amount.form == "article" and total > 1 and not things.listed:
            if things.plural or (holder.form == "region" and self.first_sense()):
                amount = Amount(0, form="every", word="the")
        elif things.listed and amount.word == "the" and things.plural:
            raise MisfitError("it is unsupported: 'or' may join two sentences, but not two whole kinds.")
        if holder.form == "region":
            if verb.floating or contents.has("each") or (hold and hold.has("is", "are", "be", "appears", "appear")):
                raise MisfitError(f"it is unclear how much of {holder.text!r} is meant. Say how many it has.")
            return Count(things.contents, self.region(holder), *self._together(amount, total, NO_LIMIT, verb.denied))
        cells = (
            self.cells(holder["cells"]) if holder.get("cells") else tuple(sorted({*map(self.cell, holder.all("cell"))}))
        )
        if holder.form == "listed":
            least, most = self._listed(node, cells, verb, amount, total)
        else:
            least, most = self._some_of(node, cells, verb, amount, total)
        # "At least one" has the same bounds here as in a sentence that starts with the contents.
        return Count(
            things.contents, cells, least, max(least, total if least < most == len(cells) else min(most, total))
        )

    def tally(self, node: Node) -> Count:
        amount = self.quantity(node["quantity"])
        if node["place"].form == "numbered" or node["place"].has("or"):
            raise MisfitError("a count needs one place. For a survey, give the numbers and then = and the answer.")
        is_signed = node.has("=", ":") or not isinstance(node["quantity"].words[0].meaning, int)
        if not is_signed or "every" in amount.form:
            raise MisfitError("its count is a number, with an = before it.")
        what = self._noted(node["nouns"], amount).contents
        exact = Amount(amount.least, amount.most)
        return Count(what, self.place(node["place"])[0], *self.bounds(exact, self.world.total(what)))

    def _noted(self, nouns: Node, amount: Amount) -> Things:
        """Sentences and shorthand differ over "empty", and a terse note is between the two."""
        things = self.nouns(nouns, amount)
        is_unclear = things.contents == (EMPTY,) and not nouns.says("truly")
        return Things(self.vocabulary.appears_empty) if is_unclear and not self.first_sense() else things

    def _lacks(self, holder: Node, lacking: Node) -> Count:
        if holder.form not in ("listed", "region") or holder.says("or", "either") or lacking.says("empty"):
            raise MisfitError("it is unclear what is denied. Give each thing its own sentence.")
        what = self.vocabulary.ordered(content for name in lacking.all("name") for content in self.name(name))
        return Count(what, self.cells(holder["cells"]) if holder.get("cells") else self.region(holder), 0, 0)

    def _held(self, node: Node, amount: Amount) -> Things:
        if tersely := node.get("tersely"):
            # "7 lory" is a survey that lacks its answer.
            if amount.form in ("article", "bare") and not (node.has("=", ":") or tersely.has("not")):
                raise MisfitError("it needs a verb, such as 'has'.")
            # Either way, what is "not empty" is not truly empty.
            return (self.nouns if tersely.has("not") else self._noted)(tersely["nouns"], amount)
        contents = node["contents"]
        things = self.things(contents["things"], amount)
        if things.types:
            raise MisfitError("it is unsupported: types are counted only round one thing, as with 'adjacent to'.")
        if not node["hold"].has("appears", "appear"):
            return things
        if contents.text != "empty":
            raise MisfitError("a place can only appear empty.")
        return Things(self.vocabulary.appears_empty)

    def _together(self, amount: Amount, total: int, room: int, denied: bool) -> tuple[int, int]:
        if not denied:
            return self.bounds(amount, total, room)
        least, most = self.bounds(amount, total, room)
        if least > 0 and most >= min(total, room) and amount.form != "every":
            return 0, least - 1
        if amount.form == "every":
            return (0, total - 1) if amount.word != "the" or self.first_sense() else (0, 0)
        raise MisfitError("it denies an amount. Give the amount that there is instead.")

    def _in_one(self, amount: Amount, denied: bool) -> bool:
        """Whether a single cell holds the thing."""
        if amount.form in ("every", "not_every") or amount.least > 1 or (amount.least == 0 != amount.most):
            raise MisfitError(f"each {self.vocabulary.lexicon.cell.one} holds just one thing.")
        if denied and amount.most == 0:
            raise MisfitError("it denies twice. Say it with one denial, or none.")
        return amount.least == 1 and not denied

    def _listed(self, node: Node, cells: Cells, verb: Verb, amount: Amount, total: int) -> tuple[int, int]:
        holder, hold, size = node["holder"], node.get("hold"), len(cells)
        is_or = holder["cells"].has("or") and size > 1
        each = bool(verb.floating) or holder.has("both") or (node.says("each") and node.words[-1].text == "each")
        together = node.says("together", "them", "total", "altogether")
        is_being = hold.has("is", "are", "be", "appears", "appear") if hold else node.has("=")
        if (
            (each and (together or is_or))
            or (holder.has("either") and not is_or)
            or (is_or and holder["cells"].has("and"))
        ):
            raise MisfitError(_UNCLEAR)
        if size != 2 and (verb.floating == "both" or holder.has("both")):
            raise MisfitError(f"it says 'both' of {size}.")
        if is_being and "every" in amount.form and not node["contents" if hold else "tersely"].says("the"):
            raise MisfitError("its 'all' or 'both' counts the places.")
        if is_or:
            if not self._in_one(amount, verb.denied):
                return (0, 0) if self.first_sense() else (0, size - 1)
            is_exclusive = (holder.has("either") or not amount.is_any) and total > 1 and self.first_sense()
            return (1, 1) if is_exclusive else (1, size)
        if each or (is_being and amount.form == "article" and total > 1 and not together):
            if self._in_one(amount, verb.denied):
                return size, size
            is_partial = verb.not_all or (holder.has("both") and verb.denied and not self.first_sense())
            return (0, size - 1) if is_partial else (0, 0)
        if size == 1 and amount.least == 1:
            return (0, 0) if verb.denied else (1, 1)
        is_unclear = amount.form == "article" and total > 1 and not (together or verb.denied) and size <= total
        if is_unclear and self.first_sense():
            return size, size
        if amount.form == "article" and size > total > 1 and not (together or verb.denied):
            raise MisfitError(f"there are only {total}, so they cannot each have one. Say how many they hold together.")
        return self._together(amount, total, size, verb.denied)

    def _some_of(self, node: Node, cells: Cells, verb: Verb, held: Amount, total: int) -> tuple[int, int]:
        holder, size = node["holder"], len(cells)
        amount = self.quantity(holder["quantity"]) if holder.form == "some_of" else Amount(0, 0)
        if verb.not_all or node.says("together", "them", "total", "altogether"):
            raise MisfitError(_UNCLEAR)
        has = self._in_one(held, verb.denied)
        least, most = self.bounds(amount, size, total if has else size)
        if verb.denied and amount.form == "every" and amount.word != "each" and not self.first_sense():
            least = 1
        return (least, most) if has else (size - most, size - least)
