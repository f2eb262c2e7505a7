"""Whole puzzles, held to Z3 step by step."""

import dataclasses
import hashlib
import re
from functools import cache
from itertools import combinations

import msgspec
import pytest
from msgspec.structs import replace

from publisher.errors import FieldpressError
from publisher.games.catalogue import GAMES
from publisher.games.lost_species.game import expedition
from publisher.games.lost_species.shipped import SPECIES, shipped_island
from publisher.games.lost_species.species.species import Species
from publisher.model.clues import Count, Related
from publisher.model.codes import LEVELS, Code
from publisher.model.puzzle_record import PuzzleRecord
from publisher.proof.prover import is_only_layout
from publisher.puzzles.make import make_puzzle
from publisher.text.english import words_for
from publisher.verification.puzzles import check_puzzle

BOARDS = ("narrow", "round", "random")
CASES = [
    *(
        (BOARDS[(place + shift) % 3], species, level, 10 * place + shift)
        for place, species in enumerate(SPECIES)
        for shift, level in enumerate(LEVELS)
        if level != "genius" or place % 2 == 0
    ),
    *((sky, None, level, 1) for sky in ("standard", "expert") for level in LEVELS),
]
PINS = {
    ("narrow", "aru-flying-fox", "beginner", 0): ("AFNW-73WH-AD5A", "748ee85c1ec8456b"),
    ("round", "aru-flying-fox", "experienced", 1): ("A284-923P-48A5", "c2b9df02bb413142"),
    ("random", "aru-flying-fox", "genius", 2): ("ADR9-AX7W-T4H2", "7489d4238e7f355e"),
    ("standard", None, "experienced", 1): ("ANM4-WEXE-6DKT", "7b5dc270f0baa258"),
    ("expert", None, "beginner", 1): ("AMXF-5F3D-W6XN", "656c22d0467253c2"),
    ("expert", None, "genius", 1): ("AFYC-A6AM-7EEE", "73142300e62b5f56"),
}


@cache
def made(board, species, level, seed):
    if species:
        code, setting = GAMES["lost-species"].choose({"island": board, "species": species}, seed)
    else:
        code, setting = GAMES["planet-x"].choose({"sky": board}, seed)
    return setting, make_puzzle(setting, dataclasses.replace(code, level=level))


def walk(setting, record):
    """Each step, with the statements that it cites and the marks crossed out before it."""
    crossed = []
    for step in record.steps:
        cited = [(record.clues[number - 1],) for number in step.clues]
        yield step, cited + [setting.world.rules[name] for name in step.rules], list(crossed)
        crossed += step.cross


def survives(setting, statements, crossed, mark):
    parts = [part for statement in statements for part in statement]
    return setting.prover.allows(parts, holding=[mark], crossed=crossed)


@pytest.mark.parametrize("case", CASES, ids=str)
def test_every_step_is_sound_and_needs_all_it_cites(case):
    setting, record = made(*case)
    for step, cited, crossed in walk(setting, record):
        assert not any(survives(setting, cited, crossed, mark) for mark in step.cross)
        for rest in combinations(cited, len(cited) - 1):
            assert any(survives(setting, rest, crossed, mark) for mark in step.cross)


@pytest.mark.parametrize("case", CASES, ids=str)
def test_the_steps_reach_the_only_solution_at_the_right_grade_with_every_clue(case):
    setting, record = made(*case)
    marks = {(cell, content) for cell in setting.world.cells for content in setting.world.totals}
    crossed = [mark for step in record.steps for mark in step.cross]
    assert sorted(crossed) == sorted(marks - set(record.solution.items()))
    assert sorted(mark for step in record.steps for mark in step.circle) == sorted(record.solution.items())
    assert the_table_leaves_only(setting, record.solution, record.clues)
    assert max(len(step.clues) + len(step.rules) for step in record.steps) == LEVELS.index(record.level) + 2
    assert {number for step in record.steps for number in step.clues} == set(range(1, len(record.clues) + 1))
    assert 4 <= len(record.clues) <= 14


def the_table_leaves_only(setting, layout, clues):
    possible = setting.table.possible(setting.table.where_all(clues))
    return possible == {cell: (content,) for cell, content in layout.items()}


def easier_steps(setting, record):
    """The steps at which some smaller set of statements, cited or not, would have crossed something out."""
    everything = [*((clue,) for clue in record.clues), *setting.world.rules.values()]
    wrong = [mark for step in record.steps for mark in step.cross]
    for step, cited, crossed in walk(setting, record):
        for mark in wrong[len(crossed) :]:
            if has_small_refutation(setting, everything, len(cited) - 1, crossed, mark):
                yield step
                break


def has_small_refutation(setting, statements, size, crossed, mark):
    """Whether `size` of the statements rule the mark out. They would all avoid one of `size + 1` blocks."""
    if not size:
        return not survives(setting, [], crossed, mark)
    if survives(setting, statements, crossed, mark):
        return False
    if len(statements) <= size:
        return True
    fewer = ([s for place, s in enumerate(statements) if place % (size + 1) != block] for block in range(size + 1))
    return any(has_small_refutation(setting, rest, size, crossed, mark) for rest in fewer)


@pytest.mark.parametrize("case", [CASES[0], CASES[1], CASES[2], ("standard", None, "experienced", 1)], ids=str)
def test_no_easier_step_exists_when_a_harder_one_is_taken(case):
    assert not list(easier_steps(*made(*case)))


def test_the_search_for_easier_steps_finds_one_that_was_passed_over():
    setting, record = made(*CASES[0])
    padded = replace(record.steps[0], rules=("toad", "python"))
    assert next(easier_steps(setting, replace(record, steps=(padded, *record.steps[1:])))) == padded


@pytest.mark.parametrize("case", CASES, ids=str)
def test_the_text_is_printable_and_names_what_the_step_cites_and_settles(case):
    setting, record = made(*case)
    assert len(set(record.hints)) == 3
    for text in [*record.hints, *(step.text for step in record.steps)]:
        re.sub("[“”–]", "", text).encode("latin-1")
        assert re.fullmatch(r"[A-Z].*[.?]", text)
        assert not re.search(r"  | [,.]|[,.]{2}|\. [a-z]", text)
    circled = set()
    for step in record.steps:
        circled |= {cell for cell, _ in step.circle}
        instructions = " ".join(re.findall(r"[Cc]ross out [^.]*", step.text))
        for content in {content for cell, content in step.cross if cell not in circled}:
            assert ("“empty”" if content == "empty" else words_for(setting.world).nouns[content].one) in instructions
        cited = " ".join(re.findall(r"[Cc]lues? \d+(?:(?:, | and )\d+)*", step.text))
        assert set(step.clues) <= numbers_in(cited)
        assert all(
            re.search(rf"{words_for(setting.world).nouns[name].one}[^.]* rule", step.text) for name in step.rules
        )
        assert {cell for cell, _ in step.circle} <= numbers_in(step.text)


def numbers_in(text):
    spans = re.findall(r"(\d+)(?:–(\d+))?", text)
    return {number for first, last in spans for number in range(int(first), int(last or first) + 1)}


def failures(setting, record):
    return {check.claim.split(":")[0] for check in check_puzzle(setting, record) if not check.holds}


@pytest.mark.parametrize("case", [CASES[0], CASES[1], ("standard", None, "beginner", 1)], ids=str)
def test_a_record_read_back_passes_every_check(case):
    setting, record = made(*case)
    assert not failures(setting, msgspec.json.decode(record.line(), type=PuzzleRecord))


def with_step(record, place, **changes):
    steps = list(record.steps)
    steps[place] = replace(steps[place], **changes)
    return replace(record, steps=tuple(steps))


def swapped(record):
    other = next(cell for cell, content in record.solution.items() if content != record.solution[1])
    return replace(record, solution={**record.solution, 1: record.solution[other], other: record.solution[1]})


@pytest.mark.parametrize("case", [CASES[0], ("expert", None, "beginner", 1)], ids=str)
def test_the_proof_of_uniqueness_agrees_with_the_table(case):
    setting, record = made(*case)
    questions = [(record.solution, record.clues[:count]) for count in range(len(record.clues) + 1)]
    questions.append((swapped(record).solution, record.clues))
    answers = [is_only_layout(setting.world, *question) for question in questions]
    assert answers == [the_table_leaves_only(setting, *question) for question in questions]
    assert (answers[0], *answers[-2:]) == (False, True, False)


def test_a_puzzle_does_not_depend_on_those_made_before():
    first = made(*CASES[2])[1]
    made.__wrapped__(*CASES[2][:3], 99)
    made.__wrapped__(*CASES[1])
    assert made.__wrapped__(*CASES[2])[1] == first


ALTERATIONS = [
    ("Legal", swapped),
    ("Legal", lambda record: replace(record, solution={})),
    ("Legal", lambda record: replace(record, clues=(Count(("yeti",), "swamp", 0, 0), *record.clues))),
    ("Unique", lambda record: replace(record, clues=record.clues[:1])),
    ("Unique", lambda record: replace(record, clues=record.clues * 4)),
    ("Worked", lambda record: replace(record, steps=record.steps[:-1])),
    ("Worked", lambda record: replace(record, steps=())),
    ("Worked", lambda record: replace(record, steps=record.steps[:1] + record.steps)),
    ("Worked", lambda record: with_step(record, 0, clues=(0,))),
    ("Worked", lambda record: with_step(record, 0, rules=("empty",))),
    ("Worked", lambda record: with_step(record, 0, cross=((99, "toad"),))),
    ("No guessing", lambda record: with_step(record, 0, clues=(), rules=())),
    ("No guessing", lambda record: replace(record, steps=record.steps[::-1])),
    ("No padding", lambda record: with_step(record, 0, clues=record.steps[0].clues * 2, rules=("toad",))),
    ("Graded", lambda record: replace(record, level="genius")),
    ("Nothing spare", lambda record: replace(record, clues=(*record.clues, record.clues[0]))),
    ("Genuine", lambda record: with_step(record, 0, text="Guess.")),
    ("Genuine", lambda record: replace(record, code="nonsense")),
    ("Genuine", lambda record: replace(record, code=str(Code(0, 0, 0)))),
]


@pytest.mark.parametrize(("claim", "alter"), ALTERATIONS)
def test_an_altered_record_fails_the_check_that_it_should(claim, alter):
    setting, record = made(*CASES[0])
    assert claim in failures(setting, alter(record))


def test_a_rule_that_no_layout_obeys_is_refused():
    lonely = Related(("lost",), "adjacent", ("empty",), (5, 5), 1, 1)
    social = Related(("lost",), "adjacent", ("lory",), (3, 4), 1, 1)
    setting = expedition(shipped_island("narrow"), Species("yeti", "Yeti", (lonely, social)))
    with pytest.raises(FieldpressError, match="Yeti allows no genius puzzle"):
        make_puzzle(setting, Code(0, 31, 1, "genius", ("2222",)))


def test_a_rule_that_leaves_two_layouts_is_refused():
    rules = tuple(Related(("lost",), "adjacent", (animal,), (2, 2), 1, 1) for animal in ("cuscus", "toad"))
    setting = expedition(shipped_island("narrow"), Species("yeti", "Yeti", rules))
    assert setting.table.size == 2
    with pytest.raises(FieldpressError, match="too few layouts"):
        make_puzzle(setting, Code(0, 31, 1, "experienced", ("2222",)))


@pytest.mark.parametrize(("case", "pin"), PINS.items(), ids=str)
def test_codes_keep_their_puzzles(case, pin):
    _, record = made(*case)
    logic = [record.solution, record.clues, [(step.clues, step.rules, step.cross) for step in record.steps]]
    assert (record.code, hashlib.sha256(msgspec.json.encode(logic)).hexdigest()[:16]) == pin
