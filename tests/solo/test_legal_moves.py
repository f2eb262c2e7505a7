"""Every move that the rules offer is legal, whether or not a rival happens to choose it."""

from itertools import pairwise

import pytest

from publisher.games.catalogue import GAMES
from publisher.model.rival_script import Turn
from reference import Board

TARGET, RESEARCH = Turn(action="reveal", cell=1, time=4), Turn(action="research", time=1)


@pytest.mark.parametrize("sky", ["standard", "expert"])
def test_the_sky_allows_two_targets_no_research_twice_and_only_its_visible_half(sky):
    setting = GAMES["planet-x"].choose({"sky": sky}, 0)[1]
    size = setting.board_record["sectors"]
    for turns, barred in [([], ""), ([TARGET], ""), ([TARGET, RESEARCH], "research"), ([TARGET] * 2, "reveal")]:
        moves, time = setting.rival_rules.moves(setting.track, None, turns), sum(turn.time for turn in turns)
        assert {move.action for move in moves} == {"survey", "reveal", "research"} - {barred}
        seen = {cell for move in moves for cell in (*move.cells, move.cell) if cell}
        assert seen == {(time + step) % size + 1 for step in range(size // 2)}


@pytest.mark.parametrize(("island", "seed"), [("narrow", 0), ("round", 0), *(("random", seed) for seed in range(4))])
def test_no_walk_or_voyage_crosses_a_mountain_or_goes_too_far(island, seed):
    setting = GAMES["lost-species"].choose({"island": island}, seed)[1]
    board, kinds = Board(setting.board_record), set()
    steps = {"foot": (1, 2, 3), "boat": (4, 5, 6), "reveal": (1, 2, 3), "research": (0, 1, 2)}
    for start in board.cells:
        for move in setting.rival_rules.moves(setting.track, start, []):
            kinds.add(kind := move.by or move.action)
            assert len(move.path) in steps[kind]
            assert all(board.stands(here, "adjacent", there) for here, there in pairwise((start, *move.path))), move
            assert kind != "boat" or all(board.inside(area, "coast") for area in (start, *move.path))
    assert kinds == set(steps)


@pytest.mark.parametrize("action", ["reveal", "research"])
def test_an_islands_token_comes_back_only_at_its_phase(action):
    setting = GAMES["lost-species"].choose({}, 0)[1]
    track, town = setting.track, setting.island.towns[0]
    phase = (track.cameras if action == "reveal" else track.towns)[0]
    for time, is_back in ((phase - 1, False), (phase, True)):
        moves = setting.rival_rules.moves(track, 1, [Turn(action=action, time=time, path=town[:1])])
        assert any(move.action == action for move in moves) == is_back
