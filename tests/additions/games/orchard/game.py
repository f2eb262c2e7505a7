from functools import cached_property
from pathlib import Path

from publisher.dealing.clue_forms import candidate, none_some_all
from publisher.dealing.game import Game, Option
from publisher.dealing.setting import Route, Setting
from publisher.model.clues import Related
from publisher.model.codes import Code
from publisher.model.rival_rules import RivalRules
from publisher.model.rival_script import Turn
from publisher.model.track import Track
from publisher.model.world import World

PLACES = {plot: divmod(plot - 1, 4) for plot in range(1, 13)}
TREES = ("apple", "pear", "plum")


def relation(holds):
    return {
        plot: tuple(other for other, (y, x) in PLACES.items() if other != plot and holds(abs(row - y), abs(column - x)))
        for plot, (row, column) in PLACES.items()
    }


class Moves(RivalRules):
    board, reports_per_phase, locate_points = "orchard", 1, (10, 2, 4, 6, 8, 10)

    def track_fault(self, track):
        return ""

    def moves(self, track, start, turns):
        surveys = [Turn(action="survey", cells=route.cells, time=route.time, by=route.by) for route in PLOTS.routes]
        looks = [Turn(action="reveal", cell=plot, time=4) for plot in PLACES]
        return [*surveys, *looks, Turn(action="research", time=1)]


class Plots(Setting):
    game, name, conference_count, has_start_cells = "orchard", "Old Orchard", 2, False
    track, rival_rules = Track(lap=12, reports=(3, 6, 9, 12), conferences=(5, 10)), Moves()

    def __init__(self):
        self.board_record, self.points = {"plots": 12}, {"apple": 2, "pear": 2, "plum": 2, "hive": 4}
        self.world = World(
            totals={**dict.fromkeys(TREES, 2), "hive": 1, "mole": 1, "empty": 4},
            hidden="mole",
            relations={
                "adjacent": relation(lambda down, across: down + across == 1),
                "same-row": relation(lambda down, across: not down),
                "same-column": relation(lambda down, across: not across),
            },
            regions={},
            rules={tree: (Related((tree,), "adjacent", (tree,), (1, 2), 2, 2),) for tree in TREES},
            lexicon=Path(__file__).with_name("lexicon"),
        )

    @cached_property
    def routes(self):
        lines = (self.world.relations[name] for name in ("same-row", "same-column"))
        runs = dict.fromkeys(tuple(sorted((plot, *line[plot]))) for line in lines for plot in PLACES)
        return [Route("barrow", run, self.askable, 3) for run in runs]

    @cached_property
    def research_pool(self):
        return self._clues_about(self.world.visible)

    @cached_property
    def conference_pool(self):
        return self._clues_about(["mole"])

    def _clues_about(self, subjects):
        return [
            candidate(name, clue, self.world)
            for what in subjects
            for name in self.world.relations
            for to in (*self.world.visible, "empty")
            for clue in none_some_all(what, name, to, self.world)
        ]


PLOTS = Plots()
OPTIONS = {"orchard": Option("Which orchard.", ["old"])}


class Orchard(Game):
    id, title, options, boards = "orchard", "The Orchard", OPTIONS, range(6, 7)

    def choose(self, choices, seed):
        return Code(6, 0, seed), PLOTS

    def recall(self, code, files):
        return PLOTS

    def restore(self, board, species, totals=None):
        return PLOTS

    def is_named_by(self, setting, code):
        return code.board in self.boards
