"""From a code to a proved game record."""

from collections.abc import Iterable, Sequence
from functools import partial
from string import ascii_uppercase

from publisher.dealing import edition_a
from publisher.dealing.dealer import Candidate, Deal, Dealer
from publisher.dealing.fresh_clues import draw_research
from publisher.dealing.setting import SEAT_SIDES, Setting
from publisher.errors import FieldpressError, ProofError
from publisher.model.chance import Chance
from publisher.model.codes import Code
from publisher.model.records import FORMAT, GameRecord, Seat, Survey, Topic
from publisher.model.world import Layout
from publisher.proof.prover import is_only_layout


def deal_game(setting: Setting, code: Code) -> GameRecord:
    try:
        deal, starts = (edition_a.deal if code.edition == "a" else _deal)(setting, code)
    except FieldpressError as error:
        raise setting.blame(str(error)) from error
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
    research = partial(draw_research, setting.research_deck, setting.table)
    return Dealer(setting.table, research, setting.conference_pool, setting.conference_count)


def _deal(setting: Setting, code: Code) -> tuple[Deal, list[int]]:
    chance = Chance("game", code.edition, code.board, code.variant, code.seed)
    deal = dealer_for(setting).deal(chance)
    return deal, chance.shuffled(chance.pick(setting.even_starts) if setting.has_start_cells else setting.world.cells)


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
