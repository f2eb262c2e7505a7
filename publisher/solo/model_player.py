"""A simulated player, who sets each game's par and against whom the strengths are tuned.

It has four starting facts and deduces perfectly, but like a person it weighs only a few questions a turn.
"""

from collections import Counter
from collections.abc import Collection, Sequence

from msgspec.structs import replace

from publisher.model.chance import Chance
from publisher.model.clues import Count
from publisher.model.records import Seat
from publisher.model.rival_rules import TownCard
from publisher.model.rival_script import Finding, Turn
from publisher.model.track import Track
from publisher.solo.knowledge import Knowledge
from publisher.solo.questions import Questions

FACTS = 4
ATTENTION = 4
"""How many useful surveys and reveals it weighs in a turn, besides research."""


class ModelPlayer:
    """Sees no more of the deal than a player does: what it is told goes into `knowledge`."""

    def __init__(self, questions: Questions, seat: Seat, track: Track, chance: Chance, attention: int | None) -> None:
        self._setting = setting = questions.setting
        self._questions, self._start, self._track = questions, seat.start, track
        self._chance, self._attention = chance, attention
        self.knowledge = Knowledge.of_rules(setting.table)
        for cell, content in seat.facts[:FACTS]:
            self.knowledge.learn(Count((content,), (cell,), 0, 0))
        self.turns: list[Turn] = []
        self.cards: list[TownCard] = []
        """Those that it has taken and not used up."""
        self._research: list[Turn] = []

    def take_turn(self) -> Turn:
        moves = self._setting.rival_rules.moves(self._track, self._start, self.turns)
        priced = [replace(move, time=card.time) if (card := self._card_for(move)) else move for move in moves]
        options = self._chance.shuffled(self._questions.open_to(priced, self._research))
        turn = self._questions.best(options, self.knowledge, self._attention)
        if (card := self._card_for(turn)) and not card.lasting:
            self.cards.remove(card)
        self.turns.append(turn)
        self._research += [turn] * bool(turn.label)
        return turn

    def second_topic(self) -> list[Turn]:
        """For a Town Elder: one more research, if a topic is left."""
        unread = self._chance.shuffled(self._questions.open_to([self.turns[-1]], self._research))[:1]
        self._research += unread
        return unread

    def proved(self, closed: Collection[int]) -> list[Finding]:
        """What it could report with no risk, most points first."""
        points = self._setting.points
        found = [each for each in self.knowledge.proved.items() if each[1] in points and each[0] not in closed]
        return sorted(found, key=lambda finding: -points[finding[1]])

    def last_chance(self, closed: Collection[int], reports: int, locate_points: int) -> tuple[bool, Sequence[Finding]]:
        """A wrong guess now costs nothing. Returns whether it locates, and its claim or its reports."""
        world, points = self._setting.world, self._setting.points
        claims: Counter[tuple[Finding, ...]] = Counter()
        expected: Counter[Finding] = Counter()
        for row in sorted(self.knowledge.sample().argmax(axis=0).T.tolist()):
            layout = {cell: world.contents[row[cell]] for cell in world.cells}
            home = self._setting.hiding_place(layout)
            claims[tuple((cell, layout[cell]) for cell in (home, *self._setting.neighbours(home)[:2]))] += 1
            expected.update({each: points[each[1]] for each in layout.items() if each[1] in points})
        guesses: dict[int, str] = {}
        for (cell, content), _ in expected.most_common():
            if cell not in closed and len(guesses) < reports:
                guesses.setdefault(cell, content)
        claim, times = (self.knowledge.claim, claims.total()) if self.knowledge.claim else claims.most_common(1)[0]
        locates = times * locate_points >= sum(expected[guess] for guess in guesses.items())
        return locates, claim if locates else list(guesses.items())

    def _card_for(self, move: Turn) -> TownCard | None:
        regions = self._setting.world.regions
        fitting = (
            card
            for card in self.cards
            if card.speeds == (move.by or move.action) and (not card.region or move.cell in regions[card.region])
        )
        return min(fitting, key=lambda card: card.time, default=None)
