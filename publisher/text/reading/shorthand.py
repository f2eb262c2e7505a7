"""The note sheet's shorthand: "3 4 15 toad = 1", "cam 7", "town B". In shorthand, "empty" means appears empty."""

from collections.abc import Mapping
from functools import cached_property

from publisher.analysis.log import Checked, Event, Located, Researched, Revealed, StartingFacts, Stated, Surveyed
from publisher.model.world import EMPTY, Cells, World
from publisher.proof.guarantees import FACTS_PER_STAGE, STAGES
from publisher.text.english import listed
from publisher.text.reading.conditions import VERBS
from publisher.text.reading.grammar import Grammar
from publisher.text.reading.phrases import Phrases
from publisher.text.reading.scanner import NUMBER, Scanner, plain, value
from publisher.text.reading.vocabulary import Contents, Vocabulary

_IS = "(?:= >|[=:>→,])"
_END = r"(?=(?: [.,;])* $)"
_SHORT_NAMES = {
    "lory": "l",
    "cuscus": "c",
    "toad": "t",
    "python": "p",
    "comet": "c",
    "asteroid": "ast|a",
    "gas-cloud": "gas|clouds?|gc|g",
    "dwarf-planet": "dwarfs?|dwarves|dp|d",
}
_VERDICTS = {"right|correct|yes|true|y|✓|✔": True, "wrong|incorrect|no|false|n|x|✗|✘": False}
_LEVELS = {"genius": 0, "experienced": 1, "beginner": 2, "youth": 3}
_LONGEST_BOAT_TRIP = 6


class Shorthand(Phrases):
    def __init__(self, scanner: Scanner, words: Vocabulary, world: World, seat_names: Mapping[str, str]) -> None:
        super().__init__(scanner, words)
        self._world = world
        # A sky's seats are printed as seasons, and stored as sides.
        self._seats = {side: side for side in seat_names} | {
            plain(seat).strip(): side for side, seat in seat_names.items()
        }
        if "autumn" in self._seats:
            self._seats["fall"] = self._seats["autumn"]

    def event(self) -> Event:
        """A whole line, in shorthand or in sentences."""
        scanner = self.scanner
        event = self._action() or self._survey() or Stated(tuple(Grammar(scanner, self.words).clues()))
        scanner.take("[.,;](?: [.,;])*")
        if not scanner.done:
            raise scanner.unknown("the end of the line", "")
        return event

    def _action(self) -> Event | None:
        scanner, take = self.scanner, self.scanner.take
        if take(f"camera(?: trap)?|cam|trap|target{'|t(?= [0-9]+ )' if self.words.ring else ''}"):
            cell = self._one_cell()
            return Revealed(cell, self._seen() if self._has_answer() else None)
        if run_together := take("r([a-f])"):
            return self._topic(run_together[1].upper(), "", "")
        if take("town|research|topic|r(?= [a-z] )"):
            take("[:,]")
            return self._topic(label[0].strip().upper() if (label := take("[a-z]")) else "", "a topic's letter", "B")
        if take("(?:planet x )?conference|conf|x(?= [0-9] )"):
            take("[:,x]")
            label = take(NUMBER)
            return self._topic(str(value(label[1])) if label else "1" * self.words.ring, "1 or 2", "1")
        if take("(?:starting )?facts?"):
            return self._facts()
        if take("sighting|theory|check"):
            what = self._content() if not scanner.peek(f"[:,0-9]+|{self.words.cell}") else None
            cell = self._one_cell()
            take("[:,]")
            return Checked(cell, what or self._content(), self._verdict())
        if take("locate"):
            return self._locate()
        return None

    def _survey(self) -> Surveyed | None:
        scanner, take = self.scanner, self.scanner.take
        ask, cell = f"(?:{'|'.join(self._asks)})", self.words.cell
        numbers = "[0-9]+(?: (?:[0-9]+|[-,/+]|to|and))*"
        # Any one word will do after the numbers, so that a misspelt survey is refused as a survey.
        any_ask = f"(?:for |: )?(?:{ask}|(?!{VERBS}|not )[a-z]+)"
        cells_first = f"(?:{cell} )?{numbers}(?: {any_ask}(?: [=:>→]|(?: ,)?(?: {NUMBER})?{_END})|{_END})"
        ask_first = f"(?![a-z] )(?:for )?{ask} (?:[:,] |in )?(?:{cell} )?{numbers}(?: {_IS} {NUMBER})?{_END}"
        if scanner.peek(f"{cell} {numbers} appears? empty{_END}"):
            return None  # A sentence: "Area 7 appears empty."
        named = take("(?:(?:survey(?: by)? )?(?:foot|boat|walk)|survey|s(?= [0-9]+ ))(?: [:,])?")
        if scanner.peek(ask_first):
            take("for")
            what = self._ask()
            take(f"(?:[:,]|in)(?: {cell})?|{cell}")
            cells = self._surveyed_cells()
        elif named or scanner.peek(cells_first):
            take(cell)
            cells = self._surveyed_cells()
            take("for|[:,]")
            what = self._ask()
        else:
            return None
        if not self._has_answer():
            return Surveyed(cells, what)
        if not (count := take(f"{NUMBER}|none")):
            raise scanner.unknown("the number that the survey found", "1")
        return Surveyed(cells, what, value(count[1] or "0"))

    def _surveyed_cells(self) -> Cells:
        scanner = self.scanner
        pair = scanner.peek("([0-9]+) - ([0-9]+)(?! - )")
        if pair and not self.words.ring:
            # On an island, people join two steps of a walk with a dash too.
            first, last = int(pair[1]), int(pair[2])
            if last in self._world.relations["adjacent"].get(first, ()) and last != first + 1:
                if first < last < first + _LONGEST_BOAT_TRIP:
                    walk, run = (
                        scanner.reworded(scanner.at, pair.end(), f"{first}{joint}{last}") for joint in (" ", " to ")
                    )
                    raise scanner.two_readings(walk, run)
                scanner.at = pair.end()
                return tuple(sorted((first, last)))
        return self.cells()

    def _topic(self, label: str, expected: str, example: str) -> Researched:
        if not label:
            raise self.scanner.unknown(expected, example)
        if not self._has_answer():
            return Researched(label)
        return Researched(label, tuple(Grammar(self.scanner, self.words).clues()))

    def _facts(self) -> StartingFacts:
        scanner = self.scanner
        scanner.take("[:,]")
        if not (side := scanner.choose(self._seats)):
            raise scanner.unknown(f"a seat: {listed(self._seats, 'or')}", "north 8")
        scanner.take(_IS)
        most = STAGES * FACTS_PER_STAGE
        if (stages := scanner.choose(_LEVELS)) is not None:
            return StartingFacts(side, stages * FACTS_PER_STAGE)
        if not (count := scanner.take(NUMBER)):
            raise scanner.unknown(f"how many facts were read, or a level: {listed(_LEVELS, 'or')}", "8")
        if value(count[1]) > most:
            raise scanner.refusal(f"asks for more than a seat's {most} facts")
        return StartingFacts(side, value(count[1]))

    def _locate(self) -> Located:
        scanner = self.scanner
        claim = []
        if scanner.peek(f"(?:[:,] )?(?:[0-9]+|{self.words.cell})"):
            claim.append((self._one_cell(), self.words.hidden))
        while scanner.take(f"(?:[:,;]|and|with)(?= (?:[0-9]+|{self.words.cell}) )") or scanner.peek("[0-9]+"):
            cell = self._one_cell()
            scanner.take("[=:]")
            claim.append((cell, self._content()))
        if len(claim) > 1:
            beside = self._world.relations["adjacent"][claim[0][0]]
            if len(claim) != 3 or len({cell for cell, _ in claim[1:]}.intersection(beside)) != 2:
                raise scanner.refusal(
                    f"must name two neighbours of {claim[0][0]}: {listed(map(str, beside))} are its own"
                )
        return Located(tuple(claim) if len(claim) > 1 else (), self._verdict())

    def _one_cell(self) -> int:
        self.scanner.take("[:,]|in|on|at")
        self.scanner.take(self.words.cell)
        return self.cell()

    def _has_answer(self) -> bool:
        self.scanner.take(_IS)
        self.scanner.take(r"\?")
        return bool(self.scanner.words[self.scanner.at :].strip(" .,;"))

    def _verdict(self) -> bool | None:
        if not self._has_answer():
            return None
        if (right := self.scanner.choose(_VERDICTS)) is None:
            raise self.scanner.unknown('"right" or "wrong"', "right")
        return right

    def _seen(self) -> Contents:
        self.scanner.take("an?(?= [a-z]+ )|the")
        return self.words.appears_empty if self.scanner.take("nothing") else self._ask()

    def _ask(self) -> Contents:
        if what := self.scanner.choose(self._asks):
            return what
        names = [*(self.words.phrasebook.nouns[content].one for content in self._world.visible), "empty"]
        raise self.scanner.unknown(listed(names, "or"), self.words.example)

    def _content(self) -> str:
        """In a claim, "empty" is truly empty."""
        return self._ask()[0]

    @cached_property
    def _asks(self) -> Mapping[str, Contents]:
        cell = self.words.cell
        asks: dict[str, Contents] = {
            f"truly empty(?: {cell})?": (EMPTY,),
            f"(?:appears? )?empty(?: {cell})?|empties|ae|e": self.words.appears_empty,
        }
        for pattern, contents in self.words.nouns.items():
            if len(contents) == 1 and contents[0] in _SHORT_NAMES:
                asks[f"{pattern}|{_SHORT_NAMES[contents[0]]}"] = contents
        return asks
