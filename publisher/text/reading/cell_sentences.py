"""Sentences that start with a place: "Area 7 has no toad", "Exactly one of sectors 1 to 4 is truly empty"."""

from publisher.model.clues import Count
from publisher.model.world import EMPTY, Cells
from publisher.text.reading.phrases import Amount, Phrases
from publisher.text.reading.scanner import tidy
from publisher.text.reading.vocabulary import TERRAINS, Contents

_HOLDS = "has|have|holds?|contains?"


class CellSentences(Phrases):
    def sentence(self) -> Count | None:
        scanner, cell, start = self.scanner, self.words.cell, self.scanner.at
        if scanner.take(f"{cell}(?! that )|(?:{cell} )?(?=[0-9]+ (?:is|{_HOLDS}|appears|does|not) )[0-9]+"):
            scanner.at = start
            scanner.take(cell)
            return self._about_cells()
        if not self.words.ring and scanner.peek(f"(?:{'|'.join(TERRAINS)}|the coast) (?:{_HOLDS})"):
            region = scanner.choose({**TERRAINS, "the coast": "coast"})
            assert region and scanner.take(_HOLDS)
            amount = self.amount()
            what = self._contents(amount)
            return Count(what, region, *self.bounds(amount, self.words.total(what)))
        amount = self.amount()
        if amount.form != "article" and scanner.take(f"of(?: the)? {cell}"):
            return self._some_of_the_cells(amount)
        scanner.at = start
        return None

    def _some_of_the_cells(self, amount: Amount) -> Count:
        cells = self.cells()
        _, denied = self._verb()
        self.scanner.take("an?|the")
        what = self._contents(amount)
        total, size = self.words.total(what), len(cells)
        least, most = self.bounds(amount, size, size if denied else total)
        if denied:
            least, most = size - most, size - least
        # "At least one" has the same bounds here as in a sentence that starts with the contents.
        return Count(what, cells, least, max(least, total if least < most == size else min(most, total)))

    def _about_cells(self) -> Count:
        scanner, start = self.scanner, self.scanner.at
        cells = self.cells()
        typed = tidy(scanner.since(start))
        either = " or " in typed
        together, each = bool(scanner.take("together|between them")), bool(scanner.take("each|all|both"))
        holds, denied = self._verb()
        each = bool(scanner.take("each|all(?! (?:the|of|two|three|four|five|[0-9]) )" if not holds else "$^")) or each
        amount = self.amount()
        what = self._contents(amount)
        together = bool(scanner.take("together|between them")) or together
        total, size, noun = self.words.total(what), len(cells), self.words.phrasebook.noun(what)
        if denied or amount.most == 0:
            if (denied and not amount.is_any) or (either and size > 1):
                raise scanner.refusal(
                    f'is unclear. Write "none of {self._named(cells)} has {noun.a}", or give an amount'
                )
            return Count(what, cells, 0, 0)
        if either and not amount.is_any:
            raise scanner.refusal(f'joins the numbers with "or". Start it with "{self._named(cells)} together hold"')
        if size == 1 and amount.least == 1:
            return Count(what, cells, 1, 1)
        if amount.form == "article" and not (either or together or (total == 1 and not each)):
            if holds and not each:
                named = self._named(cells)
                raise scanner.two_readings(
                    f"{named} each have {noun.a}", f"{named} together hold at least one {noun.one}"
                )
            return Count(what, cells, size, size)
        return Count(what, cells, *self.bounds(amount, total, size))

    def _verb(self) -> tuple[bool, bool]:
        """Whether it is a verb of holding, and whether it is denied. "Appears" is left to go with "empty"."""
        take = self.scanner.take
        denied = bool(take("(?:does |do |must )?not"))
        take("must")
        verb = take(f"({_HOLDS})|is|are|be")
        if not (verb or denied or self.scanner.peek("appears?")):
            raise self.scanner.unknown('"has" or "is"', f"has no {self.words.example}")
        return bool(verb and verb[1]), denied or bool(take("not"))

    def _contents(self, amount: Amount) -> Contents:
        if self.scanner.take("appears? (?:to be )?empty"):
            return self.words.appears_empty
        if self.scanner.take(f"(?:truly )?empty(?! {self.words.cell} )"):
            return (EMPTY,)
        counted = self.counted(amount)
        if counted.types:
            raise self.scanner.refusal('is unsupported: types are counted only round one thing, as in "adjacent to"')
        return counted.contents

    def _named(self, cells: Cells) -> str:
        return self.words.phrasebook.cells(cells)
