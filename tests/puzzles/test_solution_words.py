"""What a solution says is true, gives its reasons, and can be said in every language."""

import re
from collections import Counter
from functools import cache

import pytest

from positions import position, solved_positions, stalls
from publisher.editions.puzzles import make_worked_puzzle
from publisher.games.catalogue import game_of
from publisher.model.clues import Count, Some, parts_of
from publisher.model.codes import Code
from publisher.proof.bitsets import is_true
from publisher.puzzles.reasoned_solution import reason
from publisher.puzzles.solver.arguments import Idea
from publisher.puzzles.solver.elimination import Premise, rules_of
from publisher.puzzles.solver.ideas import ideas_at
from publisher.puzzles.solver.marks import cells_of
from publisher.puzzles.solver.outline import outcome
from publisher.puzzles.solver.techniques import Deduction
from publisher.puzzles.worked_solution import WorkedSolution
from publisher.text.sentences import words_for
from publisher.text.solutions.brief import brief, who_is_mistaken
from publisher.text.solutions.explanation import explain_code
from publisher.text.solutions.hints import hints, key_step
from publisher.text.solutions.lessons import TAUGHT, example_of, lesson
from publisher.translation import LANGUAGES, printing_in
from solution_reading import CELLS, cells_in, holdings, terms_for, told

WITNESSES = ("guide", "cook", "pilot")


@cache
def explained(code):
    code = Code.parse(code)
    return explain_code(game_of(code).recall(code, {}), code)


def as_generated(code):
    """Edition B's own steps, which are printed when a retelling is no better."""
    code = Code.parse(code)
    return make_worked_puzzle(game_of(code).recall(code, {}), code)[1]


@cache
def single_ideas():
    """Each idea that the random stalls hold, as a solution of one step."""
    return [
        WorkedSolution(at.sheet, clues, [Deduction(cited, [move])])
        for at, clues, marks in stalls()
        for cited, move in ideas_at(at.sheet, [*clues, *rules_of(at.sheet)], marks)
    ]


def test_each_plain_step_says_only_what_is_so_and_crosses_out_only_what_it_does():
    checked = 0
    for worked in solved_positions():
        sheet, words = worked.sheet, words_for(worked.sheet.world, puzzle=True)
        layout = dict(sheet.facts(worked.solution))
        for step, wording in zip(worked.steps, told(worked), strict=True):
            text = wording.conclusion if wording.chain else wording.lead
            if wording.idea not in (Idea.CLASH, Idea.EITHER_WAY):
                said = set(holdings(text, sheet.world))
                assert said <= set(layout.items()), text
                checked += len(said)
            gone = set(sheet.facts(step.before ^ step.after))
            for content in sheet.world.contents:
                for cells in re.findall(rf"ross out “?{words.label(content)}”? in ({CELLS})", text):
                    assert {(cell, content) for cell in cells_in(cells)} <= gone, text
                for cells in re.findall(rf"ross out “?{words.label(content)}”? everywhere but ({CELLS})", text):
                    assert cells_in(cells) >= {cell for cell, held in layout.items() if held == content}, text
    assert checked > 200


def test_a_step_names_every_clue_that_it_cites_and_every_cell_that_it_settles():
    for worked in [*solved_positions(), *single_ideas()]:
        for step, wording in zip(worked.step_records(), told(worked), strict=True):
            assert set(step.clues) <= cells_in(" ".join(re.findall(rf"[Cc]lues? ({CELLS})", wording.text))), wording
            assert {cell for cell, _ in step.circle} <= cells_in(wording.text), wording
            assert "truly" not in wording.text


def test_a_chain_stops_at_its_first_contradiction():
    stopped = 0
    for worked in [*solved_positions(), as_generated("B25X-PK4A-WTE7")]:
        sheet = worked.sheet
        for step, wording in zip(worked.steps, told(worked), strict=True):
            if wording.idea is Idea.WHAT_IF:
                known = sheet.facts(step.before & sheet.known(step.before) * sheet.column)
                forced = " ".join(line for line in wording.chain[:-1] if "can only be" in line or ", so " in line)
                held = [content for _, content in {*known, *holdings(forced, sheet.world)}]
                assert all(held.count(each) <= total for each, total in sheet.world.totals.items()), wording.text
                stopped += bool(re.search("would make|would each", wording.chain[-1]))
    assert stopped
    assert "are the Lost Species" not in " ".join(step.text for step in explained("B25X-PK4A-WTE7").steps)


def test_a_contradiction_that_is_a_sum_shows_the_sum():
    [step] = [step for step in explained("BWM3-D43R-8PE7").steps if step.chain]
    assert "The last toad is in 1 or 4 (clue 8)" in step.text
    assert step.chain[-1].endswith("with 5, 6, 14 and 15 that makes six, not five.")


def test_a_list_by_several_statements_shows_what_the_first_leaves():
    text = told(as_generated("BKDR-W4NC-7586"))[1].text
    assert "1+13+15, 4+6+13, 4+13+15, 6+11+13, 6+11+16 or 9+11+16. Of these, only 6+11+13 suits clue 4" in text
    lists = [told(worked)[0] for worked in single_ideas() if worked.idea(worked.steps[0]) in (Idea.LIST, Idea.COVERS)]
    assert len(lists) > 10 and all(re.search("Of these|allows that only with", step.text) for step in lists)


def test_the_last_hint_gives_away_no_step_as_hard_as_the_one_it_hints_at():
    told_of = 0
    for worked in solved_positions():
        done, sheet = worked.steps.index(worked.first_result) + 1, worked.sheet
        later = [step for step in worked.steps[done:] if step.premises]
        given = set(holdings(hints(terms_for(worked), worked)[2].split(", take")[0], sheet.world))
        for step in later:
            if given & set(sheet.facts(sheet.newly_known(step.before, step.after))):
                key, told_of = key_step(worked, later), told_of + 1
                assert later.index(step) < later.index(key)
                assert worked.weight(step) <= worked.weight(key) == max(map(worked.weight, later))
    assert told_of > 5
    assert explained("BFEX-4XRM-448Y").hints[2].endswith("take the toad rule. What room is left for the toads?")


def test_a_named_idea_is_named_in_its_step_and_in_the_hint_for_it():
    for worked in single_ideas():
        [step] = told(worked)
        assert step.lead.startswith(f"{lesson(step.idea).name}.") == step.idea.is_named == bool(step.title)
    explanation = explained("BYDC-K95C-4FNR")
    assert explanation.steps[1].idea is Idea.DOUBLE_DUTY and "“Double duty”" in explanation.hints[0]


def test_a_solution_says_which_witness_is_mistaken_and_shows_each_verdict_once():
    at = position("junior", 0, 10)
    cell, other = (next(cell for cell, held in at.layout.items() if held == each) for each in ("lost", "toad"))
    lories = tuple(cell for cell, held in at.layout.items() if held == "lory")
    toads = tuple(cell for cell, held in at.layout.items() if held == "toad")
    said = (Count(("lory",), lories, 2, 2), Count(("lost",), (other,), 1, 1), Count(("toad",), toads, 2, 2))
    clues = [Premise(at.sheet, [each]) for each in (Count(("lost",), (cell,), 1, 1), Some(said, 2, 2))]
    worked = reason(at.sheet, clues, at.marks, at.solution)
    steps = [step.text for step in told(worked)]
    assert who_is_mistaken(terms_for(worked), worked) == "It was the cook who was mistaken."
    assert steps[1].startswith(f"{cell} is the Lost Species, so in clue 2 the cook is mistaken. So the guide is right.")
    assert steps[2].startswith("In clue 2 the cook is mistaken. So the pilot is right.")


def test_every_verdict_on_a_witness_is_right():
    verdicts = 0
    for worked in solved_positions():
        layout = dict(worked.sheet.facts(worked.solution))
        for step, wording in zip(worked.steps, told(worked), strict=True):
            if wording.idea is Idea.GLANCE and isinstance(clue := step.premises[0].statements[0], Some):
                for who, verdict in re.findall(r"the (guide|cook|pilot) is (right|mistaken)", wording.text):
                    assert is_true(clue.of[WITNESSES.index(who)], worked.sheet.world, layout) == (verdict == "right")
                    verdicts += 1
    assert verdicts > 5


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_kind_of_step_can_be_said_in_each_language(language):
    with printing_in(language):
        texts = [step.text for worked in [*solved_positions(), *single_ideas()] for step in told(worked)]
        for worked in solved_positions():
            texts += [*hints(terms_for(worked), worked), *brief(terms_for(worked), worked)]
    for text in texts:
        assert re.fullmatch(r"[^a-z\s].*[.?]", text) and not re.search(r"[{}|]|  | [,.]|[,.]{2}|\. [a-z]", text), text


def test_a_record_stays_english_whatever_the_page_says():
    code = Code.parse("BFEX-4XRM-448Y")
    with printing_in("de"):
        german = explain_code(game_of(code).recall(code, {}), code)
    assert german.record == explained(str(code)).record
    assert "Lori" in german.steps[0].text and "Lori" in german.hints[0]


def test_a_brief_solution_tells_the_hardest_step_in_full_and_is_much_shorter():
    explanation = explained("B25X-PK4A-WTE7")
    hardest = max(explanation.steps, key=lambda step: step.weight)
    assert explanation.steps[explanation.climax] == hardest and explanation.climax in explanation.key_steps
    assert hardest.text in explanation.brief and "Lost Species" in hardest.text
    assert 3 * len(" ".join(explanation.brief)) < len(" ".join(step.text for step in explanation.steps))


def test_each_idea_has_a_lesson_of_two_sentences_and_its_example_is_the_shortest():
    assert len({lesson(idea).name for idea in Idea}) == len(Idea)
    assert all(lesson(idea).teaching.count(". ") == 1 for idea in TAUGHT)
    book = [explained("BWM3-D43R-8PE7"), explained("B25X-PK4A-WTE7")]
    example, place = example_of(Idea.WHAT_IF, book)
    what_ifs = [step.text for each in book for step in each.steps if step.chain]
    assert example.steps[place].text == min(what_ifs, key=len)
    assert example_of(Idea.CLASH, book) is None


def test_every_verdict_on_half_of_a_clue_is_right():
    verdicts = Counter()
    for worked in solved_positions():
        layout = dict(worked.sheet.facts(worked.solution))
        for step, wording in zip(worked.steps, told(worked), strict=True):
            if wording.idea is Idea.GLANCE:
                clue = step.premises[0].statements[0]
                for half, verdict in re.findall(r"the (first|second) half is (true|false)", wording.text):
                    assert is_true(parts_of(clue)[half == "second"], worked.sheet.world, layout) == (verdict == "true")
                    verdicts[type(clue), half] += 1
    assert len(verdicts) == 4


def test_there_and_everywhere_else_mean_the_place_that_was_just_named():
    meant = Counter()
    for worked in [*solved_positions(), *single_ideas()]:
        sheet, world = worked.sheet, worked.sheet.world
        words = words_for(world, puzzle=True)
        for step, wording in zip(worked.steps, told(worked), strict=True):
            for content in world.contents if wording.idea not in (Idea.USED_UP, Idea.TERRAINS) else ():
                order = rf"([^.]*): cross out “?{words.label(content)}”? (there|everywhere else)\."
                for reason_given, where in re.findall(order, wording.text):
                    places = {words.place(name): set(cells) for name, cells in world.regions.items()}
                    said = re.sub(r"[Cc]lue \d+|within \d+( or \d+)?", "", reason_given)
                    last = re.findall("|".join([CELLS, *places]), said)[-1]
                    named = places.get(last) or cells_in(last)
                    left = set(cells_of(sheet.zone(step.after, content)))
                    found = set(cells_of(sheet.span(step.before, (content,))[1]))
                    assert not left & named if where == "there" else left - found <= named, wording.text
                    if where == "there":
                        assert set(cells_of(sheet.zone(outcome(sheet, step.moves[0]).crossed, content))) <= named
                    meant[where] += 1
    assert meant["there"] > 30 and meant["everywhere else"] > 5
