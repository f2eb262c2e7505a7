"""Replays scripts from their JSON: movement against tests/reference.py, and knowledge against Z3."""

import dataclasses
import hashlib
import json
from functools import cache
from itertools import pairwise
from statistics import geometric_mean, median

import msgspec
import pytest
from msgspec.structs import replace

from publisher.dealing.deal import is_unique
from publisher.editions.catalogue import EDITIONS, deal_game, with_rival
from publisher.errors import FieldpressError
from publisher.games.catalogue import GAMES
from publisher.model.chance import Chance
from publisher.model.clues import Clue, Count
from publisher.model.rival_script import elapsed
from publisher.model.subjects import subject_of
from publisher.model.track import Track
from publisher.proof.bitsets import is_true
from publisher.solo.knowledge import Knowledge
from publisher.solo.planner import check_track
from publisher.solo.policy import STRENGTHS
from publisher.solo.questions import answer
from reference import HIDDEN, Board, layout_of

BOARDS = {
    "narrow": ("lost-species", {"island": "narrow"}),
    "round": ("lost-species", {"island": "round"}),
    "random": ("lost-species", {"island": "random"}),
    "standard": ("planet-x", {"sky": "standard"}),
    "expert": ("planet-x", {"sky": "expert"}),
}
ODD_TRACKS = {
    "narrow": Track(lap=30, reports=tuple(range(1, 31)), conferences=(29, 30), towns=(30,), cameras=(1,)),
    "round": Track(lap=6, reports=(6,), conferences=(1, 6), towns=(1, 2, 3, 4, 5, 6), cameras=(6,)),
    "standard": Track(lap=12, reports=(1, 2, 12), conferences=(12,)),
}


each_edition = pytest.mark.parametrize("edition", EDITIONS)


@cache
def dealt(board, seed, edition="b"):
    game, choices = BOARDS[board]
    code, setting = GAMES[game].choose(choices, seed)
    return setting, deal_game(setting, dataclasses.replace(code, edition=edition))


@cache
def planned(board, seed, strength, track=None, edition="b"):
    setting, record = dealt(board, seed, edition)
    return setting, with_rival(setting, record, strength, track or setting.track)


def reworked(setting, topic, record):
    """The topic with another true clue under the same title, if there is one."""
    world, subject = setting.world, subject_of(topic.clue, setting.world)
    clues = (each.clue for each in setting.research_pool if subject_of(each.clue, world) == subject)
    others = (clue for clue in clues if clue != topic.clue and is_true(clue, world, record.solution))
    return replace(topic, clue=next(others, topic.clue))


class Replay:
    def __init__(self, setting, record):
        self.setting, self.record = setting, json.loads(record.line())
        self.rival, self.board = self.record["rival"], Board(self.record["board"])
        self.track, self.layout = self.rival["track"], layout_of(self.record)
        self.place = [self.rival.get("start")]
        self.time, self.known, self.actions, self.spent, self.reported = 0, [], [], set(), []

    def run(self):
        assert not self.place[0] or self.place[0] != self.record["seats"]["south"]["start"]
        *turns, locate = self.rival["turns"]
        reports = {report["after"]: report for report in self.rival.get("reports", [])}
        for turn in turns:
            (self.look if self.board.sectors else self.travel)(turn)
            self.known.append(self.answer(turn))
            self.actions.append(turn["action"])
            self.check_last_chance(turn)
            for _ in range(turn["time"]):
                self.time += 1
                self.pass_space(reports.pop(self.time, None))
            assert not self.promised
        assert not reports
        assert (locate["action"], locate["time"]) == ("locate", 5)
        (home, hidden), *beside = locate["claim"]
        assert hidden in HIDDEN and len({cell for cell, _ in beside}) == 2
        assert all(self.board.stands(home, "adjacent", cell) for cell, _ in beside)
        assert all(self.proves(*finding) for finding in locate["claim"]), "an unproved Locate"

    def answer(self, turn):
        if turn["action"] == "research":
            [clue] = (topic["clue"] for topic in self.record["research"] if topic["label"] == turn["label"])
            return msgspec.convert(clue, Clue)
        if turn["action"] == "reveal":
            content = self.layout[turn["cell"]]
            empties = ("empty", self.setting.world.hidden)
            return Count(empties if content in empties else (content,), (turn["cell"],), 1, 1)
        [survey] = (each for each in self.record["surveys"] if each["cells"] == turn["cells"])
        assert survey["by"] == turn["by"]
        assert turn["what"] == ["empty", self.setting.world.hidden] or len(turn["what"]) == 1
        count = survey["counts"]["appears-empty" if len(turn["what"]) == 2 else turn["what"][0]]
        return Count(tuple(turn["what"]), tuple(turn["cells"]), count, count)

    def look(self, turn):
        size = self.board.sectors
        cells = turn.get("cells", [turn["cell"]] if "cell" in turn else [])
        assert all((cell - 1 - self.time) % size < size // 2 for cell in cells), "outside the visible sky"
        if turn["action"] == "research":
            assert turn["time"] == 1 and self.actions[-1:] != ["research"]
        else:
            assert turn["time"] == (4 if len(cells) <= 3 else 3 if len(cells) <= 6 else 2)
            assert turn["action"] == "survey" or self.actions.count("reveal") < 2

    def travel(self, turn):
        path, kind = turn.get("path", []), turn.get("by", turn["action"])
        in_town = len(self.place) == 2
        assert not in_town or path[0] in self.place
        walk = path if in_town else self.place + path
        assert all(self.board.stands(here, "adjacent", there) for here, there in pairwise(walk))
        cost, steps = {
            "foot": (3, (1, 2, 3)),
            "boat": (2, (4, 5, 6)),
            "reveal": (4, (1, 2, 3)),
            "research": (1, (0, 1, 2)),
        }[kind]
        assert turn["time"] == cost and len(path) in steps
        if turn["action"] == "survey":
            assert sorted(set(path)) == turn["cells"]
        else:
            assert kind not in self.spent, "a token spent twice"
            self.spent.add(kind)
            assert walk[-1] == turn["cell"] if kind == "reveal" else walk[-1] in turn["town"]
        if kind == "boat":
            shore = self.setting.island.shoreline()
            stops = {stop for stop, area in enumerate(shore) if area == walk[0]}
            for area in walk[1:]:
                stops = {(stop + way) % len(shore) for stop in stops for way in (1, -1)}
                stops = {stop for stop in stops if shore[stop] == area}
            assert stops, "a boat left the shore"
        assert "town" not in turn or turn["town"] in self.record["board"]["towns"]
        self.place = turn.get("town", path[-1:])

    def pass_space(self, report):
        space = (self.time - 1) % self.track["lap"] + 1
        self.spent -= {kind for kind, key in (("reveal", "cameras"), ("research", "towns")) if space in self.track[key]}
        if report:
            assert space in self.track["reports"] and len(report["findings"]) <= (1 if self.board.sectors == 12 else 2)
            for cell, content in report["findings"]:
                assert cell not in self.reported and content in self.setting.points and self.proves(cell, content)
                self.reported.append(cell)
            self.check_last_chance(report)
        for after, topic in zip(self.track["conferences"], self.record["conferences"], strict=True):
            if after == self.time:
                self.known.append(msgspec.convert(topic["clue"], Clue))
                if self.promised == int(topic["label"]):
                    self.promised = None
                    self.check_can_locate()

    def check_last_chance(self, step):
        chance = step.get("last_chance", {})
        for cell in chance.get("cells", []):
            assert cell not in self.reported and self.layout[cell] in self.setting.points
            assert self.proves(cell, self.layout[cell])
        self.promised = chance.get("conference")
        if chance.get("locates"):
            self.check_can_locate()

    def check_can_locate(self):
        [home] = (cell for cell, content in self.layout.items() if content in HIDDEN)
        beside = [cell for cell in self.board.cells if self.board.stands(home, "adjacent", cell)]
        assert self.proves(home, self.layout[home])
        assert sum(self.proves(cell, self.layout[cell]) for cell in beside) >= 2

    def proves(self, cell, content):
        denial = Count((content,), (cell,), 0, 0)
        return self.layout[cell] == content and not self.setting.prover.allows(
            [*self.setting.world.all_rules, *self.known, denial]
        )


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize(("strength", "edition"), [("student", "b"), ("researcher", "a"), ("professor", "b")])
def test_the_rival_obeys_the_rules_and_claims_only_what_it_has_proved(board, strength, edition):
    Replay(*planned(board, 0, strength, edition=edition)).run()


@pytest.mark.parametrize("board", ODD_TRACKS)
def test_the_rival_follows_a_users_track(board):
    setting, record = planned(board, 0, "professor", ODD_TRACKS[board])
    assert record.rival.track == ODD_TRACKS[board]
    Replay(setting, record).run()


def test_a_conference_that_settles_the_hunt_counts_towards_the_last_chance():
    setting, record = planned("narrow", 8123, "researcher", edition="a")
    rival = record.rival
    assert elapsed(rival.turns[:-2]) < 16 <= elapsed(rival.turns[:-1])
    assert [step.last_chance.conference for step in (*rival.turns, *rival.reports) if step.last_chance.conference] == [
        2
    ]
    Replay(setting, record).run()


def test_the_replay_catches_a_rival_that_locates_too_soon():
    setting, record = planned("standard", 2, "professor")
    hasty = replace(record.rival, turns=(*record.rival.turns[:2], record.rival.turns[-1]), reports=())
    with pytest.raises(AssertionError, match="unproved Locate"):
        Replay(setting, replace(record, rival=hasty)).run()


@pytest.mark.parametrize("board", ["narrow", "standard"])
@pytest.mark.parametrize(("strength", "edition"), [("student", "b"), ("researcher", "a"), ("professor", "b")])
def test_equal_answers_lead_to_the_same_next_question(board, strength, edition):
    setting, record = planned(board, 0, strength, edition=edition)
    table, replay, turns = setting.table, Replay(setting, record), record.rival.turns
    twins = table.where_all(topic.clue for topic in (*record.research, *record.conferences))
    compared = 0
    for done, turn in enumerate(replay.rival["turns"][:-1]):
        # The twin has another layout and other unread clues, but gives the same answers so far.
        read = {each.label for each in turns[:done]}
        layouts = (table.possible(1 << row) for row in range(table.size) if twins >> row & 1)
        deals = (replace(record, solution={cell: only for cell, [only] in each.items()}) for each in layouts)
        if twin := next((deal for deal in deals if deal != record and is_unique(setting, deal)), None):
            research = (topic if topic.label in read else reworked(setting, topic, twin) for topic in record.research)
            twin = replace(twin, research=tuple(research))
            others = with_rival(setting, twin, strength, setting.track).rival.turns
            asked = [[replace(each, last_chance=None) for each in script[: done + 1]] for script in (turns, others)]
            assert asked[0] == asked[1]
            compared += 1
        twins &= table.where(replay.answer(turn))
    assert compared >= 2


def test_the_sample_does_not_depend_on_the_order_of_the_tables_rows():
    setting, _ = dealt("standard", 0)
    table = setting.table
    backwards = {
        content: [int(f"{column:0{table.size}b}"[::-1], 2) for column in columns]
        for content, columns in table.columns.items()
    }
    one, other = (Knowledge(setting.world, each, table.everything).sample() for each in (table.columns, backwards))
    assert one.shape[2] >= 100
    assert (one == other[:, :, ::-1]).all()


@pytest.mark.parametrize("board", ["narrow", "standard"])
def test_each_strength_locates_within_its_own_few_spaces(board):
    medians = []
    for strength, aim in zip(
        STRENGTHS, [EDITIONS["b"].rival.strength(dealt(board, 0)[0], each) for each in STRENGTHS], strict=True
    ):
        times = sorted(elapsed(planned(board, seed, strength)[1].rival.turns[:-1]) for seed in range(8))
        assert aim.locates_from <= times[0] and times[5] <= aim.locates_from + 3
        medians.append(median(times))
    assert medians[0] > medians[1] > medians[2]


def test_a_rival_that_is_ahead_of_its_pace_asks_worse_questions():
    def layouts_left(strength, seed):
        setting, record = planned("narrow", seed, strength)
        turns = record.rival.turns
        early = [turn for done, turn in enumerate(turns, 1) if elapsed(turns[:done]) <= 9]
        return setting.table.where_all(answer(setting, record, turn) for turn in early).bit_count()

    student, professor = (geometric_mean(layouts_left(each, seed) for seed in range(8)) for each in STRENGTHS[::2])
    assert student > 1.5 * professor


@pytest.mark.parametrize(
    ("board", "digest"), [("narrow", "8638fa4a9f45"), ("standard", "878d8497f033"), ("expert", "b4971fdac37a")]
)
def test_edition_a_scripts_never_change(board, digest):
    scripts = [planned(board, seed, strength, edition="a")[1].rival for seed, strength in enumerate(STRENGTHS)]
    assert hashlib.sha256(msgspec.json.encode(scripts)).hexdigest()[:12] == digest


@each_edition
@pytest.mark.parametrize(
    ("field", "damage", "cause"),
    [
        ("conferences", lambda conferences: conferences[:1], "conferences must list 2, not 1"),
        ("seats", lambda seats: {"south": seats["south"]}, "seat"),
        ("seats", lambda seats: {side: replace(seat, start=None) for side, seat in seats.items()}, "start"),
    ],
)
def test_a_record_with_a_part_missing_is_refused(edition, field, damage, cause):
    setting, record = dealt("narrow", 0, edition)
    with pytest.raises(FieldpressError, match=f"damaged.*{cause}"):
        with_rival(setting, replace(record, **{field: damage(getattr(record, field))}), "researcher", setting.track)


@pytest.mark.parametrize(
    ("board", "change", "cause"),
    [
        ("narrow", {"conferences": (4,)}, "conferences must list 2, not 1"),
        ("narrow", {"towns": ()}, "town phase"),
        ("narrow", {"cameras": ()}, "camera phase"),
        ("standard", {"conferences": (4, 8)}, "conferences must list 1, not 2"),
        ("standard", {"lap": 18}, "lap is 18, and this sky has 12"),
        ("standard", {"towns": (3,)}, "a sky has neither"),
    ],
)
def test_a_track_that_does_not_suit_the_game_is_refused(board, change, cause):
    setting, record = dealt(board, 0)
    track = replace(setting.track, **change)
    with pytest.raises(FieldpressError, match=cause):
        check_track(setting, track)
    with pytest.raises(FieldpressError, match=cause):
        with_rival(setting, record, STRENGTHS[0], track)


def test_an_unknown_strength_is_refused():
    setting, record = dealt("standard", 0)
    with pytest.raises(FieldpressError, match="student, researcher, professor"):
        with_rival(setting, record, "wizard", setting.track)


def test_a_deal_with_no_one_answer_is_refused_and_does_not_hang():
    setting, record = dealt("standard", 0)
    useless = Count(("comet",), tuple(setting.world.cells), 2, 2)
    research, conferences = (
        tuple(replace(topic, clue=useless) for topic in topics) for topics in (record.research, record.conferences)
    )
    chance = Chance("ambiguous")
    damaged = replace(record, research=research, conferences=conferences)
    while is_unique(setting, damaged):
        damaged = replace(damaged, solution=setting.table.draw(chance))
    with pytest.raises(FieldpressError, match="damaged"):
        with_rival(setting, damaged, "professor", setting.track)


@pytest.mark.parametrize("board", ["narrow", "standard"])
def test_edition_cs_rival_surprises_and_its_weaker_strengths_report_less(board):
    for strength, most in (("student", 5), ("researcher", 6)):
        rivals = [planned(board, seed, strength, edition="c")[1].rival for seed in range(12)]
        times = sorted(elapsed(rival.turns[:-1]) for rival in rivals)
        assert times[-2] - times[1] >= 4
        assert 3 <= max(sum(len(report.findings) for report in rival.reports) for rival in rivals) <= most


@pytest.mark.parametrize("board", BOARDS)
def test_edition_c_deals_edition_bs_games(board):
    older, newer = (dealt(board, 1, edition)[1] for edition in "bc")
    assert newer.code[0] == "C" and replace(newer, code=older.code) == older
