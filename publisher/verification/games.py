"""Proves a game's guarantees again from its record. No message gives away any part of the solution."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from msgspec.structs import replace

from publisher.dealing.deal import answer_surveys, deal_game, is_unique
from publisher.dealing.setting import SEAT_SIDES, Setting
from publisher.errors import FieldpressError
from publisher.model.clues import Clue, meaning_of
from publisher.model.codes import Code
from publisher.model.records import GameRecord, Record, Topic
from publisher.model.subjects import subject_of
from publisher.proof import guarantees
from publisher.solo.planner import with_rival


@dataclass(frozen=True)
class Check:
    claim: str
    holds: bool


def check_game(setting: Setting, record: GameRecord) -> Iterator[Check]:
    topics = [*record.research, *record.conferences]
    clues = [topic.clue for topic in topics]
    yield (legal := check_legal(setting, record, clues))
    if not legal.holds:
        return
    table = setting.table
    yield Check("Surveys: every legal survey is listed, with the right counts", _surveys_match(setting, record))
    yield Check(
        "Unique: what the board shows, with the conferences, leaves one layout (Z3)", is_unique(setting, record)
    )
    conferences = [topic.clue for topic in record.conferences]
    yield Check(
        "Not given away: the conferences leave four places or more, and neither follows from the other",
        len(conferences) == setting.conference_count
        and guarantees.leaves_room_to_hide(table, table.where_all(conferences))
        and guarantees.none_follows_from_the_rest(table, [table.where(clue) for clue in conferences]),
    )
    research = [table.where(topic.clue) for topic in record.research]
    yield Check(
        "No dud research: six titles, each clue keeps 25-75% of layouts, and none follows from the rest",
        len({subject_of(topic.clue, setting.world) for topic in record.research}) == len(research) == guarantees.TOPICS
        and all(guarantees.keeps_a_fair_share(table, layouts) for layouts in research)
        and guarantees.none_follows_from_the_rest(table, research),
    )
    yield Check("Fair seats: every fact is true and new, and seats stay within 10%", _seats_are_fair(setting, record))
    yield Check(
        "Unbiased: the layout, clues and wording are exactly those that the code deals",
        replace(
            record,
            rival=None,
            board=setting.board_record,
            species=setting.species_record,
            research=tuple(Topic(label=t.label, clue=meaning_of(t.clue)) for t in record.research),
            conferences=tuple(Topic(label=t.label, clue=meaning_of(t.clue)) for t in record.conferences),
        )
        == deal_game(setting, Code.parse(record.code)),
    )
    if rival := record.rival:
        replanned = with_rival(setting, replace(record, rival=None), rival.strength, rival.track)
        yield Check("Honest rival: its script is the one that its own answers lead to", replanned.rival == rival)


def check_legal(setting: Setting, record: Record, clues: Iterable[Clue]) -> Check:
    """The other checks mean nothing unless this one holds."""
    claim = "Legal: the solution obeys the rules and makes every clue true (Z3)"
    world, statements = setting.world, list(clues)
    try:
        for clue in statements:
            world.check(clue)
    except FieldpressError as error:
        return Check(f"{claim}; {error}", False)
    return Check(
        claim,
        sorted(record.solution) == list(world.cells)
        and Counter(record.solution.values()) == Counter(world.totals)
        and setting.prover.allows([*world.all_rules, *statements], holding=record.solution.items()),
    )


def _surveys_match(setting: Setting, record: GameRecord) -> bool:
    return record.surveys == answer_surveys(setting, record.solution)


def _seats_are_fair(setting: Setting, record: GameRecord) -> bool:
    table, world = setting.table, setting.world
    if sorted(record.seats) != sorted(SEAT_SIDES):
        return False
    left = []
    for seat in record.seats.values():
        if len(seat.facts) != guarantees.STAGES * guarantees.FACTS_PER_STAGE:
            return False
        layouts, counts = table.everything, []
        for cell, content in seat.facts:
            if cell not in world.cells or content not in world.visible or record.solution[cell] == content:
                return False
            before, layouts = layouts, table.without(layouts, cell, content)
            if layouts == before:
                return False
            counts.append(layouts)
        step = guarantees.FACTS_PER_STAGE
        left.append([layouts.bit_count() for layouts in counts[step - 1 :: step]])
    return all(guarantees.are_even(stage) for stage in zip(*left, strict=True))
