"""Proves a game's guarantees from what its record stores, and then that its code deals it. Wording plays no part."""

from collections.abc import Iterator

from msgspec.structs import replace

from publisher.dealing.deal import answer_surveys, is_unique
from publisher.dealing.setting import SEAT_SIDES, Setting
from publisher.editions.catalogue import deal_game, edition_of, with_rival
from publisher.errors import FieldpressError, ProofError
from publisher.model.codes import Code
from publisher.model.records import GameRecord, Seat
from publisher.model.subjects import subject_of
from publisher.proof import guarantees
from publisher.verification.check import Check, check_legal


def check_game(setting: Setting, record: GameRecord) -> Iterator[Check]:
    record, code = record.meaning(), Code.parse(record.code)
    yield (legal := check_legal(setting, record, [topic.clue for topic in (*record.research, *record.conferences)]))
    if not legal.holds:
        return
    yield Check(
        "Surveys",
        "every legal survey is listed, with the right counts",
        record.surveys == answer_surveys(setting, record.solution),
    )
    yield Check(
        "Unique", "what the board shows, with the conferences, leaves one layout (Z3)", is_unique(setting, record)
    )
    yield Check(
        "Not given away",
        "the conferences leave four places or more, and neither follows from the other",
        _is_not_given_away(setting, record),
    )
    yield Check(
        "No dud research",
        "six subjects, each clue keeps 25-75% of layouts, and none follows from the rest",
        _has_no_dud_research(setting, record),
    )
    yield Check("Fair seats", "every fact is true and new, and seats stay within 10%", _seats_are_fair(setting, record))
    if setting.has_start_cells and edition_of(code).dealing.has_even_starts:
        yield Check(
            "Even starts",
            "seats start on the coast and apart, as far as the island allows",
            tuple(sorted(seat.start or 0 for seat in record.seats.values())) in setting.even_starts,
        )
    if record.rival:
        yield Check("Honest rival", "its script is the one that its own answers lead to", _is_honest(setting, record))
    yield Check("Genuine", "its code deals this layout, these clues and these seats", _is_dealt(setting, record, code))


def _is_not_given_away(setting: Setting, record: GameRecord) -> bool:
    table, clues = setting.table, [topic.clue for topic in record.conferences]
    return (
        len(clues) == setting.conference_count
        and guarantees.leaves_room_to_hide(table, table.where_all(clues))
        and guarantees.none_follows_from_the_rest(table, list(map(table.where, clues)))
    )


def _has_no_dud_research(setting: Setting, record: GameRecord) -> bool:
    table, clues = setting.table, [topic.clue for topic in record.research]
    return (
        len(clues) == len({subject_of(clue, setting.world) for clue in clues}) == guarantees.TOPICS
        and all(guarantees.keeps_a_fair_share(table, table.where(clue)) for clue in clues)
        and guarantees.none_follows_from_the_rest(table, list(map(table.where, clues)))
    )


def _seats_are_fair(setting: Setting, record: GameRecord) -> bool:
    left = [_layouts_left(setting, record, seat) for seat in record.seats.values()]
    return (
        sorted(record.seats) == sorted(SEAT_SIDES)
        and all(left)
        and all(guarantees.are_even(stage) for stage in zip(*left, strict=True))
    )


def _layouts_left(setting: Setting, record: GameRecord, seat: Seat) -> list[int]:
    """After each stage of a seat's facts. Empty if one is missing, false or no news."""
    table, world, step = setting.table, setting.world, guarantees.FACTS_PER_STAGE
    if len(seat.facts) != guarantees.STAGES * step:
        return []
    left = [table.everything]
    for cell, content in seat.facts:
        if cell not in world.cells or content not in world.visible or record.solution[cell] == content:
            return []
        left.append(table.without(left[-1], cell, content))
        if left[-1] == left[-2]:
            return []
    return [layouts.bit_count() for layouts in left[step::step]]


def _is_honest(setting: Setting, record: GameRecord) -> bool:
    # The planner needs a whole game: a record that lacks a conference or a seat has no honest script.
    if not record.rival or len(record.conferences) != setting.conference_count or set(record.seats) != {*SEAT_SIDES}:
        return False
    try:
        replanned = with_rival(setting, replace(record, rival=None), record.rival.strength, record.rival.track)
    except FieldpressError:
        return False
    return replanned.rival == record.rival


def _is_dealt(setting: Setting, record: GameRecord, code: Code) -> bool:
    try:
        dealt = deal_game(setting, code)
    except ProofError:
        raise
    except FieldpressError:
        return False
    # The caller has matched the board and species to the code, by their fingerprints.
    return (
        not code.level
        and replace(record, code=dealt.code, board=dealt.board, species=dealt.species, rival=None) == dealt
    )
