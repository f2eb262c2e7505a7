import json
from itertools import combinations

import msgspec
import pytest
from click.testing import CliRunner

from publisher.analysis import solve as solving
from publisher.cli.main import fieldpress
from publisher.editions.puzzles import make_puzzle
from publisher.games.catalogue import GAMES
from publisher.model.chance import Chance
from publisher.proof.bitsets import is_true
from publisher.puzzles.book_plan import Order


def related(what, relation, to, least, most):
    return {
        "kind": "related",
        "what": [what],
        "relation": relation,
        "to": [to],
        "need": [1, 9],
        "min": least,
        "max": most,
    }


def band(what, size):
    return {"kind": "band", "what": [what], "size": size}


def count(what, where, least, most, **more):
    return {"kind": "count", "what": [what], "in": where, "min": least, "max": most, **more}


def sky(clues, sectors=12):
    return {"game": "planet-x", "board": {"sectors": sectors}, "clues": clues}


STANDARD = [
    related("gas-cloud", "opposite", "dwarf-planet", 0, 0),
    band("comet", 3),
    related("dwarf-planet", "adjacent", "comet", 0, 0),
    related("comet", "adjacent", "asteroid", 1, 2),
    related("asteroid", "opposite", "gas-cloud", 1, 4),
    band("asteroid", 5),
    related("planet-x", "within-2", "dwarf-planet", 0, 0),
]
EXPERT = [
    related("asteroid", "opposite", "dwarf-planet", 1, 4),
    related("gas-cloud", "within-3", "asteroid", 2, 2),
    band("asteroid", 7),
    related("dwarf-planet", "adjacent", "empty", 4, 4),
    related("gas-cloud", "within-2", "comet", 0, 0),
    related("dwarf-planet", "adjacent", "gas-cloud", 0, 0),
    related("planet-x", "within-4", "dwarf-planet", 1, 1),
    related("planet-x", "within-3", "asteroid", 1, 1),
]


@pytest.fixture
def solve(tmp_path):
    def run(question, *options):
        path = tmp_path / "clues.json"
        path.write_bytes(question if isinstance(question, bytes) else json.dumps(question, indent=2).encode())
        return CliRunner().invoke(fieldpress, ["solve", str(path), *options], catch_exceptions=False)

    return run


@pytest.mark.parametrize(("question", "layouts"), [(sky([]), 4446), (sky(STANDARD), 138), (sky(EXPERT, 18), 3264)])
def test_known_counts(solve, question, layouts):
    assert json.loads(solve(question, "--json").stdout)["layouts"] == layouts


def test_the_table_and_the_json_list_what_z3_allows(solve):
    _, setting = GAMES["planet-x"].choose({}, 0)
    known = [*setting.world.all_rules, *msgspec.convert(STANDARD, list[solving.PuzzleClue])]
    possible = json.loads(solve(sky(STANDARD), "--json").stdout)["possible"]
    table = solve(sky(STANDARD)).stdout
    assert "138 layouts" in table
    for cell, row in enumerate(table.splitlines()[-12:], 1):
        for content in setting.world.contents:
            allowed = setting.prover.allows(known, holding=[(cell, content)])
            assert (content in possible[str(cell)]) == allowed == (content.replace("-", " ") in row.lower())


def test_a_puzzle_record_leaves_its_solution_even_as_windows_saves_it(solve):
    puzzle = make_puzzle(*Order(GAMES["lost-species"], {"island": "random"}, 3, "beginner", "a").choose())
    found = json.loads(solve(b"\xef\xbb\xbf" + puzzle.line().replace(b"\n", b"\r\n"), "--json").stdout)
    assert (found["layouts"], found["possible"]) == (1, {str(cell): [held] for cell, held in puzzle.solution.items()})


def test_a_contradiction_is_named_by_number_and_sentence(solve):
    question = sky(
        [band("asteroid", 6), count("comet", [2], 1, 1, text="Ann saw it\x1b[2J"), count("comet", [2, 3], 0, 0)]
    )
    result = solve(question)
    assert result.exit_code == 0
    assert "clues 2 and 3 contradict" in result.stdout
    assert "Read as: Sector 2 has a comet." in result.stdout
    assert "\x1b" not in result.stdout
    found = json.loads(solve(question, "--json").stdout)
    assert (found["layouts"], found["smallest"], found["possible"]["1"]) == (0, True, [])
    assert found["conflict"][1] == {"clue": 3, "text": "No comet is in sector 2 or 3."}


def test_a_clue_can_contradict_the_rules_alone(solve):
    assert "Clue 2 contradicts the rules" in solve(sky([band("comet", 6), count("comet", [4], 1, 1)])).stdout


def test_rules_that_allow_nothing_are_blamed_and_no_clue(solve):
    _, setting = GAMES["lost-species"].choose({}, 0)
    species = {"rules": [count("lost", "swamp", 1, 1), count("lost", "hills", 1, 1)]}
    question = {"game": setting.game, "board": setting.board_record, "species": species}
    assert "whatever the clues" in solve({**question, "clues": [count("toad", [1], 0, 0)]}).stdout


def clashing(setting, seed):
    """Mostly true clues, so that conflicts take several of them."""
    chance = Chance("conflict", seed)
    layout = setting.table.draw(chance)
    pool = [clue for clue in chance.shuffled(each.clue for each in setting.research_pool) if setting.table.where(clue)]
    return [clue for clue in pool if is_true(clue, setting.world, layout)][:11] + pool[-2:]


def test_conflicts_are_the_smallest_of_all_subsets():
    _, setting = GAMES["planet-x"].choose({}, 0)
    sizes = set()
    for seed in range(20):
        clues = clashing(setting, seed)
        if conflict := solving.answer(setting, clues).conflict:
            assert conflict.smallest
            assert not setting.table.where_all(clues[number - 1] for number in conflict.numbers)
            assert all(map(setting.table.where_all, combinations(clues, len(conflict.numbers) - 1)))
            sizes.add(len(conflict.numbers))
    assert max(sizes) >= 4


def test_a_search_cut_short_says_so_and_still_names_nothing_spare(monkeypatch):
    monkeypatch.setattr(solving, "_MOST_SETS", 1)
    _, setting = GAMES["planet-x"].choose({}, 0)
    clues = msgspec.convert([count("planet-x", [cell], 0, 0) for cell in range(1, 13)], list[solving.PuzzleClue])
    assert solving.answer(setting, clues).conflict == solving.Conflict(tuple(range(1, 13)), smallest=False)


@pytest.mark.parametrize(
    ("question", "message"),
    [
        (b"", "is empty"),
        (b'{\n"game": "planet-x",\n"clues": [1 2]}', "line 3"),
        (b"[]", "one JSON object"),
        (b'{"clues": ' + b"[" * 100_000, "broken JSON"),
        ((json.dumps(sky([])) + "\n").encode() * 2, "one at a time"),
        ({"game": "planet-x", "board": {"sectors": 12}}, "`clues`"),
        ({**sky([]), "game": "cryptid"}, "Unknown game 'cryptid'"),
        ({**sky([]), "format": 3}, "format 3"),
        (sky([], 13), "sectors"),
        (sky([band("comet", 3), band("lory", 3)]), "clue 2: unknown content 'lory'"),
        (sky([count("comet", [13], 0, 0)]), "clue 1: unknown cell 13"),
        (sky([count("comet", [2], 2, 1)]), "above max"),
        (sky([{"kind": "shape", "what": ["comet"]}]), "clue 1: Invalid value 'shape'"),
        (sky([band("comet", 3)] * 201), "limit is 200"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_files_are_refused(solve, question, message):
    result = solve(question, "--json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr
