"""What edition B deals better: even starts and fresh clues."""

import json
from collections import Counter
from itertools import combinations

import pytest

from publisher.editions.catalogue import NEWEST
from publisher.games.catalogue import GAMES
from publisher.model.chance import Chance
from publisher.model.codes import Code
from reference import Board, layout_of


def exported(command, *options):
    return [json.loads(line) for line in command("export", "--edition", "b", *options).stdout.splitlines()]


@pytest.mark.parametrize("island", ["narrow", "round", "random"])
def test_seats_start_on_the_coast_and_apart(command, island):
    for record in exported(command, "--island", island, "--seed", 0, "--count", 12):
        board, starts = Board(record["board"]), [seat["start"] for seat in record["seats"].values()]
        assert len(set(starts)) == 4 and all(board.inside(start, "coast") for start in starts)
        assert not any(board.stands(one, "adjacent", other) for one, other in combinations(starts, 2))


@pytest.mark.parametrize(("island", "sets"), [("narrow", 206), ("round", 55)])
def test_the_known_number_of_even_starts(island, sets):
    assert len(GAMES["lost-species"].choose({"island": island}, 0)[1].even_starts) == sets


@pytest.mark.parametrize(
    ("game", "choices", "deals", "limit"),
    [
        ("lost-species", {"island": "narrow", "species": "siau-scops-owl"}, 400, 0.15),
        ("lost-species", {"island": "round", "species": "zugs-monitor"}, 400, 0.15),
        ("planet-x", {"sky": "standard"}, 600, 0.2),
        ("planet-x", {"sky": "expert"}, 150, 0.2),
    ],
)
def test_no_research_clue_is_stale(game, choices, deals, limit):
    setting = GAMES[game].choose(choices, 0)[1]
    dealer, table, games_with = NEWEST.dealing.dealer(setting), setting.table, Counter()
    for seed in range(deals):
        chance = Chance("fresh", seed)
        # Sentences that keep the same layouts count as one clue.
        games_with.update(table.where(each.clue) for each in dealer._choose_research(table.draw(chance), chance))
    assert max(games_with.values()) <= limit * deals


def test_the_expert_sky_deals_three_dwarf_planets_in_a_row(command):
    def has_clue(record):
        return any(topic["clue"].get("need") == [2, 2] for topic in record["research"])

    records = list(
        filter(has_clue, exported(command, "--game", "planet-x", "--sky", "expert", "--seed", 0, "--count", 30))
    )
    assert records
    for layout in map(layout_of, records):
        assert any(all(layout[(first + step) % 18 + 1] == "dwarf-planet" for step in range(3)) for first in range(18))


@pytest.mark.parametrize(
    ("options", "edition"), [("", "C"), ("--seed 12", "A"), ("--seed 12 --edition b", "B"), ("--edition A", "A")]
)
def test_which_edition_is_dealt(command, options, edition):
    result = command("export", *options.split())
    assert json.loads(result.stdout)["code"][0] == edition
    assert ("--edition c" in result.stderr) == (options == "--seed 12")


def test_a_code_decides_its_edition(command):
    code = Code(0, 2, 12, edition="b")
    assert Code.parse(str(code)) == Code.parse("8" + str(code)[1:].lower()) == code
    result = command("export", code, "--edition", "a")
    assert result.exit_code == 1 and "edition B" in result.stderr
    largest = Code(15, 31, 9_999_999_999, "starter", edition="b")
    assert Code.parse(str(largest)) == largest


@pytest.mark.parametrize(
    ("arguments", "file", "edition"),
    [
        ("season --game planet-x", "secret/games.jsonl", "B"),
        ("puzzles --level starter --layout sheets", "puzzles.jsonl", "B"),
        ("puzzles --layout sheets", "puzzles.jsonl", "A"),
    ],
)
def test_a_released_command_line_keeps_its_edition_and_names_the_newest(command, tmp_path, arguments, file, edition):
    result = command(*arguments.split(), "--seed", 1, "--count", 1, "-o", tmp_path)
    record = json.loads((tmp_path / file).read_text("utf-8"))
    assert (record["code"][0], record["format"], result.stderr.count("--edition c")) == (edition, 1, 1)
