"""Each record here breaks one guarantee, and that check must be the one to fail.

No altered record is what its code deals, so "Genuine" fails too; it must never be the only one to notice.
"""

import json
from dataclasses import replace as replace_field
from functools import cache
from itertools import combinations

import pytest
import z3
from msgspec.structs import replace

from publisher.dealing import dealer
from publisher.dealing.deal import is_unique
from publisher.editions.catalogue import deal_game, with_rival
from publisher.errors import ProofError
from publisher.games.catalogue import GAMES
from publisher.model.clues import Count
from publisher.model.subjects import subject_of
from publisher.proof import guarantees
from publisher.verification.games import check_game
from reading import page_texts


@cache
def sound():
    code, setting = GAMES["lost-species"].choose({"species": "zugs-monitor"}, 3)
    return setting, deal_game(setting, replace_field(code, edition="b"))


def failing(setting, record):
    return {check.name for check in check_game(setting, record) if not check.holds}


def with_clues(record, field, clues):
    return replace(
        record, **{field: tuple(map(lambda topic, clue: replace(topic, clue=clue), getattr(record, field), clues))}
    )


def with_seat(record, **fields):
    return replace(record, seats={**record.seats, "east": replace(record.seats["east"], **fields)})


def clues_of(topics):
    return [topic.clue for topic in topics]


def true_clues(setting, record, pool):
    only = setting.table.where_all(Count((what,), (cell,), 1, 1) for cell, what in record.solution.items())
    return [each.clue for each in pool if setting.table.where(each.clue) & only]


def false_clue(setting, record):
    clue = Count((record.solution[1],), (1,), 0, 0)
    return with_clues(record, "research", [clue, *clues_of(record.research[1:])])


def wrong_count(setting, record):
    first, *rest = record.surveys
    return replace(record, surveys=(replace(first, counts={**first.counts, "toad": first.counts["toad"] + 1}), *rest))


def weak_conferences(setting, record):
    pairs = combinations(true_clues(setting, record, setting.conference_pool), 2)
    fair = (
        pair
        for pair in pairs
        if guarantees.none_follows_from_the_rest(setting.table, [*map(setting.table.where, pair)])
    )
    return next(each for pair in fair if not is_unique(setting, each := with_clues(record, "conferences", pair)))


def away_from_empty_areas(record):
    """Settles the hiding place, and still leaves it many."""
    return Count(("lost",), tuple(cell for cell, what in record.solution.items() if what == "empty"), 0, 0)


def telltale_conference(setting, record):
    others = [cell for cell, what in record.solution.items() if what in setting.world.visible]
    home = setting.hiding_place(record.solution)
    near = Count(("lost",), (home, *others[:2]), 1, 1)
    return with_clues(record, "conferences", [near, Count((record.solution[others[5]],), (others[5],), 1, 1)])


def repeated_conference(setting, record):
    return with_clues(record, "conferences", [away_from_empty_areas(record)] * 2)


def one_conference(setting, record):
    return with_clues(record, "conferences", [away_from_empty_areas(record)])


def research_with(setting, record, *, new_subject, fair, independent):
    """Swaps the first research clue for one that has just these qualities."""
    table, rest = setting.table, clues_of(record.research[1:])
    subjects = {subject_of(clue, setting.world) for clue in rest}
    for clue in true_clues(setting, record, setting.research_pool):
        if (
            (subject_of(clue, setting.world) not in subjects) == new_subject
            and guarantees.keeps_a_fair_share(table, table.where(clue)) == fair
            and guarantees.none_follows_from_the_rest(table, [*map(table.where, [clue, *rest])]) == independent
        ):
            return with_clues(record, "research", [clue, *rest])
    raise AssertionError("this deal has no such clue")


def implied_research(setting, record):
    """Two clues with different subjects that keep the same layouts."""
    clue = next(
        clue
        for clue in true_clues(setting, record, setting.research_pool)
        if isinstance(clue, Count)
        and guarantees.keeps_a_fair_share(setting.table, setting.table.where(clue))
        and subject_of(clue, setting.world) not in [subject_of(each.clue, setting.world) for each in record.research]
    )
    twin = replace(clue, where=setting.world.regions[clue.where])
    rest = [each for each in clues_of(record.research) if subject_of(each, setting.world) != clue.what]
    return with_clues(record, "research", [clue, twin, *rest[:4]])


def false_fact(setting, record):
    """Every seat gets the same facts, so that they stay level."""
    facts = record.seats["east"].facts
    lie = next(fact for fact in record.solution.items() if fact[1] == "python")
    return with_all_seats(record, (*facts[:-1], lie))


def with_all_seats(record, facts):
    return replace(record, seats={side: replace(seat, facts=facts) for side, seat in record.seats.items()})


def uneven_seat(setting, record):
    return with_seat(record, facts=tuple(sorted(record.seats["east"].facts, key=lambda fact: fact[1] != "lory")))


def start_beside_another(setting, record):
    beside = setting.neighbours(record.seats["north"].start)
    return with_seat(record, start=next(cell for cell in beside if cell in setting.world.regions["coast"]))


def inland_start(setting, record):
    others = [seat.start for side, seat in record.seats.items() if side != "east"]
    inland = setting.world.regions["inland"]
    return with_seat(record, start=min(inland, key=lambda cell: len(set(setting.neighbours(cell)) & set(others))))


BREAKS = {
    "a false clue": ("Legal", false_clue),
    "a cell too few": ("Legal", lambda _, record: replace(record, solution=dict(list(record.solution.items())[1:]))),
    "a wrong count": ("Surveys", wrong_count),
    "a survey left out": ("Surveys", lambda _, record: replace(record, surveys=record.surveys[1:])),
    "weak conferences": ("Unique", weak_conferences),
    "a telltale conference": ("Not given away", telltale_conference),
    "a repeated conference": ("Not given away", repeated_conference),
    "one conference": ("Not given away", one_conference),
    "five topics": ("No dud research", lambda _, record: replace(record, research=record.research[1:])),
    "a subject twice": (
        "No dud research",
        lambda *game: research_with(*game, new_subject=False, fair=True, independent=True),
    ),
    "a dull clue": (
        "No dud research",
        lambda *game: research_with(*game, new_subject=True, fair=False, independent=True),
    ),
    "an implied clue": ("No dud research", implied_research),
    "a false fact": ("Fair seats", false_fact),
    "a fact twice": ("Fair seats", lambda _, record: with_all_seats(record, record.seats["east"].facts[:6] * 2)),
    "eight facts": ("Fair seats", lambda _, record: with_all_seats(record, record.seats["east"].facts[:8])),
    "three seats": ("Fair seats", lambda _, record: replace(record, seats=dict(list(record.seats.items())[1:]))),
    "an uneven seat": ("Fair seats", uneven_seat),
    "adjacent starts": ("Even starts", start_beside_another),
    "an inland start": ("Even starts", inland_start),
}


ALSO = {"three seats": ["Even starts"]}


def test_a_sound_game_passes_every_check():
    setting, record = sound()
    assert failing(setting, with_rival(setting, record, "student", setting.track)) == set()


@pytest.mark.parametrize("fault", BREAKS)
def test_each_fault_fails_its_own_check(fault):
    check, alter = BREAKS[fault]
    setting, record = sound()
    assert failing(setting, alter(setting, record)) - {"Genuine"} == {check, *ALSO.get(fault, ())}


def test_a_sound_game_under_another_code_is_only_not_genuine():
    setting, record = sound()
    other = replace_field(GAMES["lost-species"].choose({"species": "zugs-monitor"}, 4)[0], edition="b")
    assert failing(setting, replace(record, code=str(other))) == {"Genuine"}


def test_a_rival_that_skips_a_turn_is_only_not_honest():
    setting, record = sound()
    rival = with_rival(setting, record, "student", setting.track).rival
    assert failing(setting, replace(record, rival=replace(rival, turns=rival.turns[1:]))) == {"Honest rival"}


def test_a_solo_game_that_lacks_a_conference_fails_cleanly():
    setting, record = sound()
    solo = with_rival(setting, record, "student", setting.track)
    assert failing(setting, one_conference(setting, solo)) == {"Not given away", "Honest rival", "Genuine"}


@pytest.mark.parametrize("edition", "abc")
def test_a_faulty_dealer_is_stopped_by_z3(monkeypatch, edition):
    def say_nothing(self, layout, chance):
        return [dealer.Candidate(("lost",), "", Count(("lost",), "coast", 0, 1))] * 2

    monkeypatch.setattr(dealer.Dealer, "_choose_conferences", say_nothing)
    code, setting = GAMES["lost-species"].choose({"species": "zugs-monitor"}, 3)
    with pytest.raises(ProofError, match="Z3 refutes"):
        deal_game(setting, replace_field(code, edition=edition))


def test_unknown_is_an_error_and_never_a_verdict(command, tmp_path, monkeypatch):
    assert command("export", "--seed", 3, "-o", tmp_path / "game.json").exit_code == 0
    monkeypatch.setattr(z3.Solver, "check", lambda self: z3.unknown)
    result = command("verify", tmp_path / "game.json")
    assert result.exit_code == 1 and "could not decide" in result.stderr and result.stdout == ""


def test_other_wording_passes_and_is_never_printed(command, tmp_path):
    record = json.loads(command("export", "--seed", 3, "--species", "monkey-grasshopper").stdout)
    reworded = json.loads(json.dumps(record))
    reworded["board"]["name"] = reworded["species"]["name"] = "Forged"
    for topic in reworded["research"] + reworded["conferences"]:
        topic["topic"] = topic["clue"]["text"] = "Forged"
    reworded["species"]["rules"][0]["text"] = "Forged"
    (tmp_path / "game.json").write_text(json.dumps(reworded))
    assert command("verify", tmp_path / "game.json").exit_code == 0
    assert command("kit", tmp_path / "game.json", "-o", tmp_path / "kit").exit_code == 0
    assert json.loads((tmp_path / "kit/secret/game.json").read_text()) == record
    printed = " ".join(page_texts(tmp_path / "kit/secret/whole-kit.pdf"))
    assert "Forged" not in printed and "Monkey Grasshopper" in printed
