"""What `verify` says of a puzzle: each guarantee has a record that breaks it and no other."""

import msgspec
import pytest
from msgspec.structs import replace

from made_puzzles import A_CASES, ISLAND_CASES, SKY_CASES, cited, made
from publisher.errors import ProofError
from publisher.model.clues import Count
from publisher.model.puzzle_record import PuzzleRecord, Step
from publisher.puzzles.make import own_puzzle
from publisher.verification import puzzles
from publisher.verification.puzzles import check_puzzle

STARTER, BEGINNER, EXPERIENCED = ISLAND_CASES[:3]


def failures(setting, record):
    return [check.name for check in check_puzzle(setting, record) if not check.holds]


def with_step(record, place, **changes):
    steps = list(record.steps)
    steps[place] = replace(steps[place], **changes)
    return replace(record, steps=tuple(steps))


def swapped(record):
    other = next(cell for cell, content in record.solution.items() if content != record.solution[1])
    return replace(record, solution={**record.solution, 1: record.solution[other], other: record.solution[1]})


def uncoded(record, **changes):
    """Any change of meaning to a record with a code fails Genuine too."""
    return replace(record, code="", **changes)


def padded(record):
    place = next(place for place, step in enumerate(record.steps) if cited(step) == 1 and not step.rules)
    return with_step(record, place, rules=("python",))


@pytest.mark.parametrize("case", [*ISLAND_CASES[:4], *SKY_CASES[:4:2], A_CASES[0]], ids=str)
def test_a_record_read_back_passes_every_check(case):
    setting, record = made(*case)
    assert not failures(setting, msgspec.json.decode(record.line(), type=PuzzleRecord))


BREAKS = [
    ("Legal", BEGINNER, swapped),
    ("Legal", BEGINNER, lambda record: replace(record, solution={})),
    ("Legal", BEGINNER, lambda record: replace(record, clues=(Count(("yeti",), "swamp", 0, 0), *record.clues))),
    ("True map", BEGINNER, lambda record: replace(record, crossed=((1, record.solution[1]),))),
    ("True map", BEGINNER, lambda record: replace(record, crossed=((99, "yeti"),))),
    ("Unique", BEGINNER, lambda record: uncoded(record, clues=record.clues[:1], level=None, steps=())),
    ("Worked", BEGINNER, lambda record: uncoded(record, steps=record.steps[:-1])),
    ("Worked", BEGINNER, lambda record: uncoded(record, steps=())),
    ("Worked", BEGINNER, lambda record: replace(record, steps=record.steps[:1] + record.steps)),
    ("Worked", BEGINNER, lambda record: with_step(record, 0, clues=(0, *record.steps[0].clues))),
    ("Worked", BEGINNER, lambda record: with_step(record, 0, rules=("empty",))),
    ("Worked", BEGINNER, lambda record: with_step(record, 0, cross=((99, "toad"),))),
    ("No guessing", BEGINNER, lambda record: with_step(uncoded(record), 0, clues=(), rules=())),
    ("No padding", BEGINNER, padded),
    ("Graded", BEGINNER, lambda record: uncoded(record, level="genius")),
    ("Graded", BEGINNER, lambda record: uncoded(record, level=None)),
    ("Graded", EXPERIENCED, lambda record: uncoded(record, level="beginner")),
    ("Starter", STARTER, lambda record: uncoded(record, clues=record.clues * 3)),
    ("Genuine", BEGINNER, lambda record: replace(record, code=made(*BEGINNER[:3], 99, "b")[1].code)),
]


@pytest.mark.parametrize(("name", "case", "alter"), BREAKS)
def test_a_record_that_breaks_one_guarantee_fails_just_that_check(name, case, alter):
    setting, record = made(*case)
    assert failures(setting, alter(record)) == [name]


def failures_if_generated(monkeypatch, setting, record):
    """As if a faulty generator had made the record from its code."""
    monkeypatch.setattr(puzzles, "generate", lambda *_: (record, None))
    return failures(setting, record)


def test_a_starter_must_give_some_cells():
    setting, record = made(*BEGINNER)
    named = own_puzzle(
        setting, [Count((each,), cells, len(cells), len(cells)) for each, cells in places(record)], record.solution
    )
    assert failures(setting, replace(named, level="starter")) == ["Starter"]


def places(record):
    contents = sorted(set(record.solution.values()))
    return [(each, tuple(cell for cell, held in record.solution.items() if held == each)) for each in contents]


def test_a_clue_that_no_step_cites_fails(monkeypatch):
    setting, record = made(*BEGINNER)
    spare = replace(record, clues=(*record.clues, record.clues[0]))
    assert failures_if_generated(monkeypatch, setting, spare) == ["Every clue used"]
    assert not failures(setting, uncoded(spare))


def test_only_edition_b_promises_a_beginner_no_what_ifs(monkeypatch):
    setting, record = made(*A_CASES[4])
    assert not failures(setting, record)
    assert failures_if_generated(monkeypatch, setting, replace(record, code=made(*SKY_CASES[10])[1].code)) == [
        "No what-ifs"
    ]


def test_a_map_that_gives_more_than_its_code_does_is_not_genuine():
    setting, record = made(*BEGINNER)
    first = record.steps[0]
    eased = with_step(replace(record, crossed=first.cross[:1]), 0, cross=first.cross[1:])
    assert failures(setting, eased) == ["Genuine"]


def test_other_wording_and_another_sound_solution_pass():
    setting, record = made(*BEGINNER)
    first = record.steps[0]
    halves = (Step(first.clues, first.rules, part, "Guess.") for part in (first.cross[:1], first.cross[1:]))
    clues = tuple(replace(clue, text="Next to nothing.") for clue in record.clues)
    assert not failures(setting, replace(record, clues=clues, steps=(*halves, *record.steps[1:]), hints=(), effort=0))


def test_an_ungraded_puzzle_of_ones_own_is_proved_unique():
    setting, record = made(*BEGINNER)
    checks = list(check_puzzle(setting, uncoded(record, level=None, steps=())))
    assert [(check.name, check.holds) for check in checks] == [("Legal", True), ("True map", True), ("Unique", True)]


@pytest.mark.parametrize("asker", ["generate", "is_unique"])
def test_no_answer_from_z3_is_never_a_verdict(monkeypatch, asker):
    def undecided(*_):
        raise ProofError("Z3 could not decide a proof.")

    monkeypatch.setattr(puzzles, asker, undecided)
    with pytest.raises(ProofError):
        failures(*made(*BEGINNER))
