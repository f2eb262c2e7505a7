"""From a code to a proved game record."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from string import ascii_uppercase
from weakref import WeakKeyDictionary

from publisher.dealing.dealer import Candidate, Dealer, Research
from publisher.dealing.setting import SEAT_SIDES, Setting
from publisher.errors import FieldpressError, ProofError
from publisher.model.chance import Chance
from publisher.model.codes import Code
from publisher.model.records import FORMAT, GameRecord, Seat, Survey, Topic
from publisher.model.world import Layout
from publisher.proof.prover import is_only_layout
from publisher.proof.table import Table


@dataclass(frozen=True)
class Dealing:
    """An edition's way of dealing a game."""

    stream: tuple[str, ...]
    """Labels its random numbers. Editions that share it deal the same layout from a seed."""
    research_pool: Callable[[Setting], Sequence[Candidate]]
    conference_pool: Callable[[Setting], Sequence[Candidate]]
    draw: Callable[[Sequence[Candidate], Table], Research]
    has_even_starts: bool
    _dealers: WeakKeyDictionary[Setting, Dealer] = field(default_factory=WeakKeyDictionary, init=False, compare=False)

    def dealer(self, setting: Setting) -> Dealer:
        if setting not in self._dealers:
            research = self.draw(self.research_pool(setting), setting.table)
            conferences = self.conference_pool(setting)
            self._dealers[setting] = Dealer(setting.table, research, conferences, setting.conference_count)
        return self._dealers[setting]

    def deal(self, setting: Setting, code: Code) -> GameRecord:
        chance = Chance("game", *self.stream, code.board, code.variant, code.seed)
        try:
            deal = self.dealer(setting).deal(chance)
        except FieldpressError as error:
            raise setting.blame(str(error)) from error
        is_even = self.has_even_starts and setting.has_start_cells
        starts = chance.shuffled(chance.pick(setting.even_starts) if is_even else setting.world.cells)
        record = GameRecord(
            format=FORMAT,
            game=setting.game,
            code=str(code),
            board=setting.board_record,
            species=setting.species_record,
            solution=deal.layout,
            research=_topics(ascii_uppercase, deal.research),
            conferences=_topics("12", deal.conferences),
            seats={
                side: Seat(start=start if setting.has_start_cells else None, facts=tuple(facts))
                for side, start, facts in zip(SEAT_SIDES, starts, deal.facts, strict=False)
            },
            surveys=answer_surveys(setting, deal.layout),
        )
        if not is_unique(setting, record):
            raise ProofError(f"Z3 refutes the deal of {code}, so nothing was written. Please report this code.")
        return record


def is_unique(setting: Setting, record: GameRecord) -> bool:
    conferences = [topic.clue for topic in record.conferences]
    return is_only_layout(setting.world, record.solution, [*setting.world.appearance(record.solution), *conferences])


def answer_surveys(setting: Setting, layout: Layout) -> tuple[Survey, ...]:
    seen = {cell: setting.appears(content) for cell, content in layout.items()}
    return tuple(
        Survey(route.by, route.cells, {ask: sum(seen[cell] == ask for cell in route.cells) for ask in route.asks})
        for route in setting.routes
    )


def _topics(labels: Iterable[str], chosen: Sequence[Candidate]) -> tuple[Topic, ...]:
    return tuple(Topic(label=label, clue=candidate.clue) for label, candidate in zip(labels, chosen, strict=False))
