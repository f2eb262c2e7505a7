"""Holds the scored game to small games worked out from the printed rules, and the model player to fair play."""

from collections import Counter
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from publisher.editions.catalogue import EDITIONS, edition_of
from publisher.model.clues import Count
from publisher.model.rival_script import LastChance, Report, Turn
from publisher.solo.scored_game import Score, ScoredGame, par
from publisher.solo.town_deck import town_deck
from solo.test_rival_scripts import Replay, dealt, planned

BOAT = Turn(action="survey", cells=(1, 2, 3, 4), what=("lory",), time=2)
FOOT = Turn(action="survey", cells=(1,), what=("lory",), time=3)
TOWN = Turn(action="research", label="A", time=1, town=(1, 2))
LOCATE = Turn(action="locate", time=5)
BIRDERS, TOWN_ELDER, PATHFINDER, TRAILBLAZER, MESSENGER, CAMERA_EXPERT = 1, 8, 10, 12, 14, 16


class ScriptedPlayer:
    """Takes these turns and then locates. In each phase it offers to report the next list of cells."""

    def __init__(self, solution, turns, reports=(), last_chance=(False, ())):
        self.solution, self.turns, self.reports, self.cards = solution, list(turns), list(reports), []
        self.knowledge = SimpleNamespace(claim=not turns, learn=lambda clue: None)
        self.last_chance = lambda *arguments: last_chance

    def take_turn(self):
        self.knowledge.claim = len(self.turns) == 1
        return self.turns.pop(0)

    def proved(self, closed):
        cells = self.reports.pop(0) if self.reports else []
        return [(cell, self.solution[cell]) for cell in cells if cell not in closed]


def cells_of(content, edition="b"):
    return [cell for cell, held in dealt("narrow", 0, edition)[1].solution.items() if held == content]


def scores(rival_turns, *player, reports=None, deck=(), strength="student", edition="b"):
    setting, record = planned("narrow", 0, strength, edition=edition)
    found = [Report(after, tuple((c, record.solution[c]) for c in cells), last) for after, cells, last in reports or ()]
    game = ScoredGame(
        edition_of(record.code).rival,
        setting,
        replace(record, rival=replace(record.rival, turns=rival_turns, reports=tuple(found))),
    )
    game.model, game.deck = ScriptedPlayer(record.solution, *player), list(deck)
    return game.play()


def test_on_a_shared_space_the_pawn_that_arrived_first_acts():
    assert scores((FOOT, LOCATE), [FOOT]) == (Score(12, 12, 0, 0), Score(0, 0, 0, 0))
    assert scores((FOOT, LOCATE), [BOAT, TOWN]) == (Score(0, 0, 0, 0), Score(12, 12, 0, 0))


@pytest.mark.parametrize(("turn", "points"), [(TOWN, 12), (BOAT, 10), (FOOT, 8)])
def test_a_later_locate_scores_by_the_spaces_behind(turn, points):
    sure = replace(turn, last_chance=LastChance(locates=True))
    assert scores((BOAT, sure, LOCATE), [TOWN, TOWN, TOWN])[1].total == points


def test_the_players_last_locate_scores_only_if_all_of_it_is_right():
    [home], [python] = cells_of("lost"), cells_of("python")
    for content, points in (("python", 6), ("toad", 0)):
        claim = (True, [(home, "lost"), (python, content)])
        assert scores((LOCATE,), [FOOT, FOOT], (), claim)[0].total == points


def test_a_second_last_report_needs_four_spaces():
    two = LastChance(cells=(*cells_of("python"), cells_of("toad")[0]))
    assert scores((replace(BOAT, last_chance=two), LOCATE), [TOWN])[1] == Score(5 + 4 + 2, 0, 2, 0)
    assert scores((replace(FOOT, last_chance=two), LOCATE), [TOWN])[1] == Score(5 + 1, 0, 1, 0)


def test_leader_bonuses_go_to_the_earliest_and_a_confirmed_area_is_skipped():
    shared, led, followed, confirmed = cells_of("lory")
    rival = [(3, [shared, followed], LastChance()), (9, [led], LastChance()), (12, [confirmed], LastChance())]
    player = [[shared, confirmed], [led, followed], [], []]
    result = scores((*[FOOT] * 5, LOCATE), [FOOT] * 4, player, reports=rival)
    assert result == (Score(8 + 3 + 12, 12, 3, 0), Score(6 + 2, 0, 2, 0))


@pytest.mark.parametrize(("edition", "points"), [("b", 2 + 1 + 1), ("a", 0)])
def test_only_edition_b_scores_the_rivals_town_cards(edition, points):
    reports = [(3, cells_of("lory", edition)[:2], LastChance())]
    deck = [PATHFINDER, 17, BIRDERS, 18, 16, 15]
    _, rival = scores((TOWN, TOWN, TOWN, LOCATE), [FOOT], reports=reports, deck=deck, edition=edition)
    assert rival.town_cards == points


def test_the_rival_cannot_take_a_card_that_is_not_face_up():
    reports = [(3, cells_of("lory")[:2], LastChance())]
    assert scores((TOWN, BOAT, LOCATE), [FOOT], reports=reports, deck=[15, 16, 17, 18, BIRDERS])[1].town_cards == 1


def test_a_messengers_sighting_beats_a_last_chance():
    [python] = cells_of("python")
    rival = (replace(BOAT, last_chance=LastChance(cells=(python,))), LOCATE)
    assert scores(rival, [TOWN], [[python]], deck=[MESSENGER]) == (Score(18, 12, 1, 0), Score(5, 0, 0, 0))


@pytest.mark.parametrize(("edition", "points"), [("b", 4), ("a", 0)])
def test_edition_bs_professor_starts_with_points(edition, points):
    assert scores((FOOT, LOCATE), [FOOT], strength="professor", edition=edition)[1].total == points


@pytest.mark.parametrize("board", ["narrow", "standard"])
@pytest.mark.parametrize("seed", range(4))
def test_the_model_player_moves_legally_and_reports_only_the_truth(board, seed):
    setting, record = planned(board, seed, "student")
    game = ScoredGame(edition_of(record.code).rival, setting, record)
    # Town cards would change the costs that the replay checks.
    game.deck = []
    game.play()
    turns = game.model.turns
    replay = Replay(setting, replace(record, rival=replace(record.rival, turns=tuple(turns))))
    replay.place, replay.promised = [record.seats["south"].start], None
    for turn in replay.rival["turns"]:
        (replay.look if replay.board.sectors else replay.travel)(turn)
        replay.actions.append(turn["action"])
        for _ in range(turn["time"]):
            replay.time += 1
            replay.pass_space(None)
    assert len(turns) > 3 and all(record.solution[cell] in held for cell, held in game.model.knowledge.possible.items())
    in_play = Counter(phase for phase in game.player.reports.values() if phase <= game.phase)
    assert max(in_play.values(), default=0) <= (1 if board == "standard" else 2)


@pytest.mark.parametrize(("number", "costs"), [(TRAILBLAZER, [1, 3]), (PATHFINDER, [2, 2])])
def test_the_model_player_pays_less_with_a_card(number, costs, monkeypatch):
    setting, record = planned("narrow", 0, "student")
    model, rules = ScoredGame(edition_of(record.code).rival, setting, record).model, setting.rival_rules
    moves = rules.moves
    monkeypatch.setattr(rules, "moves", lambda *arguments: [move for move in moves(*arguments) if move.by == "foot"])
    model.cards.append(rules.town_cards[number - 1])
    assert [model.take_turn().time for _ in costs] == costs


def test_a_codes_town_deck_never_changes():
    setting, record = dealt("narrow", 0)
    assert town_deck(setting, record.code) == [17, 15, 11, 4, 12, 5, 16, 18, 6, 2, 14, 3, 1, 8, 7, 9, 13, 10]


def test_par_differs_from_game_to_game():
    assert len({par(EDITIONS["b"].rival, *planned("standard", seed, "researcher")) for seed in range(8)}) > 3


def test_a_town_elder_gives_the_model_player_a_second_topic():
    setting, record = planned("narrow", 0, "student")
    left = []
    for number in (TOWN_ELDER, CAMERA_EXPERT):
        game = ScoredGame(edition_of(record.code).rival, setting, record)
        game.deck = [number]
        while not game.player.cards:
            game._player_turn()
        left.append(game.model.knowledge.count)
    assert left[0] < left[1]


def test_in_a_last_chance_the_model_player_locates_only_if_that_is_worth_more():
    setting, record = planned("standard", 0, "student")
    model = ScoredGame(edition_of(record.code).rival, setting, record).model
    locates, guesses = model.last_chance({1, 2}, 2, 8)
    assert not locates and len({cell for cell, _ in guesses} - {1, 2}) == 2
    for cell, content in record.solution.items():
        model.knowledge.learn(Count((content,), (cell,), 1, 1))
    locates, claim = model.last_chance((), 1, 6)
    assert locates and all(record.solution[cell] == content for cell, content in claim)
    assert not model.last_chance((), 1, 2)[0]
