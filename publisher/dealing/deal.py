"""From a code to a proved game record."""

from collections.abc import Iterable, Sequence
from string import ascii_uppercase

from publisher.dealing.dealer import Candidate, Dealer
from publisher.dealing.setting import SEAT_SIDES, Setting
from publisher.errors import FieldpressError, ProofError
from publisher.model.chance import Chance
from publisher.model.codes import Code
from publisher.model.records import FORMAT, GameRecord, Seat, Survey, Topic
from publisher.model.world import Layout
from publisher.proof.prover import is_only_layout


def deal_game(setting: Setting, code: Code) -> GameRecord:
    chance = Chance("game" if code.edition == "a" else "game b", code.board, code.variant, code.seed)
    try:
        deal = dealer_for(setting).deal(chance)
    except FieldpressError as error:
        raise FieldpressError(f"{setting.description} allows no fair game: {error}.") from error
    starts = chance.shuffled(setting.world.cells)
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


def dealer_for(setting: Setting) -> Dealer:
    return Dealer(setting.table, setting.research_pool, setting.conference_pool, setting.conference_count)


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
