"""The five guarantees of a game, over many seeds."""

import gc
import json
from collections import Counter

from publisher.editions.catalogue import NEWEST, deal_game
from publisher.games.catalogue import GAMES
from publisher.model.chance import Chance
from publisher.model.subjects import subject_of
from reference import HIDDEN, Board, appearance, layout_of


def test_exported_games_are_true_and_unique_to_an_outside_reader(command, deal_options):
    lines = command("export", *deal_options.split(), "--seed", 100, "--count", 25).stdout.splitlines()
    assert len(set(lines)) == 25
    for record in map(json.loads, lines):
        board, layout = Board(record["board"]), layout_of(record)
        rules = record.get("species", {}).get("rules", [])
        assert board.is_legal(layout, rules)
        assert all(board.is_true(topic["clue"], layout) for topic in record["research"] + record["conferences"])
        [home] = [cell for cell in layout if layout[cell] in HIDDEN]
        for cell in (cell for cell in layout if layout[cell] == "empty"):
            twin = {**layout, home: "empty", cell: layout[home]}
            assert not (
                board.is_legal(twin, rules) and all(board.is_true(each["clue"], twin) for each in record["conferences"])
            )
        for survey in record["surveys"]:
            seen = Counter(appearance(layout[cell]) for cell in survey["cells"])
            assert survey["counts"] == {ask: seen[ask] for ask in survey["counts"]}
        starts = [seat.get("start") for seat in record["seats"].values()]
        assert len(set(starts)) == (1 if board.sectors else 4)


def test_clues_and_seats_are_fair(deal_options):
    words = deal_options.replace("--", "").split()
    choices = dict(zip(words[::2], words[1::2], strict=True))
    game = GAMES[choices.pop("game", "lost-species")]
    for seed in range(25):
        code, setting = game.choose(choices, seed)
        record, table = deal_game(setting, code), setting.table
        conferences = [topic.clue for topic in record.conferences]
        assert len(table.cells_for(setting.world.hidden, table.where_all(conferences))) >= 4
        research = [topic.clue for topic in record.research]
        assert len({subject_of(topic.clue, setting.world) for topic in record.research}) == 6
        assert all(0.25 <= table.where(clue).bit_count() / table.size <= 0.75 for clue in research)
        for group in (research, conferences):
            for clue in group:
                others = [other for other in group if other is not clue]
                assert setting.prover.allows([*setting.world.all_rules, *others], false=[clue])
        left = []
        for seat in record.seats.values():
            layouts, counts = table.everything, [table.size]
            for cell, content in seat.facts:
                assert content in setting.world.visible and record.solution[cell] != content
                layouts &= ~table.columns[content][cell]
                counts.append(layouts.bit_count())
            assert len(set(counts)) == 13
            left.append(counts[4::4])
        assert all(max(stage) <= 1.1 * min(stage) for stage in zip(*left, strict=True))


def test_layouts_are_drawn_evenly():
    setting = GAMES["lost-species"].choose({"species": "zugs-monitor"}, 0)[1]
    table, dealer, deals = setting.table, NEWEST.dealing.dealer(setting), 600
    layouts = [dealer.deal(Chance("even", seed)).layout for seed in range(deals)]
    assert len({tuple(layout.values()) for layout in layouts}) > 0.97 * deals
    for content in setting.world.contents:
        for cell in setting.world.cells:
            share = table.columns[content][cell].bit_count() / table.size
            dealt = sum(layout[cell] == content for layout in layouts)
            assert abs(dealt - share * deals) <= 4 * (deals * share * (1 - share)) ** 0.5


def test_island_clues_use_the_whole_vocabulary(command):
    records = map(json.loads, command("export", "--seed", 0, "--count", 100).stdout.splitlines())
    clues = [topic["clue"] for record in records for topic in record["research"] + record["conferences"]]
    world = GAMES["lost-species"].choose({}, 0)[1].world
    assert {clue.get("relation") or clue["in"] for clue in clues} == {*world.relations, *world.regions}


def test_the_random_stream_is_splitmix64():
    chance = Chance()
    chance._state = 1234567
    assert [chance.below(1 << 64) for _ in range(2)] == [6457827717110365317, 3203168211198807973]


def test_a_deal_leaves_none_of_its_search_to_the_cycle_collector():
    """The command collects seldom, so a cycle that holds a search's tables would pile up over a long file."""
    code, setting = GAMES["lost-species"].choose({"island": "narrow"}, 1)
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        deal_game(setting, code)
        gc.collect()
        assert [each for each in gc.garbage if str(getattr(each, "__module__", "")).startswith("publisher")] == []
    finally:
        gc.set_debug(0)
        gc.garbage.clear()
