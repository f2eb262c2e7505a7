"""What the rival may do in the sky: look only at the visible half, target twice, and rest between researches."""

from collections.abc import Sequence

from publisher.dealing.setting import Route
from publisher.model.rival_rules import RESEARCH_TIME, REVEAL_TIME, RivalRules
from publisher.model.rival_script import Turn, elapsed
from publisher.model.track import Track
from publisher.model.world import World

TARGETS = 2


class SkyRivalRules(RivalRules):
    locate_points = (10, 2, 4, 6, 8, 10)

    def __init__(self, world: World, routes: Sequence[Route], expert: bool) -> None:
        self.world = world
        self.board = "expert sky" if expert else "standard sky"
        self.reports_per_phase = 2 if expert else 1
        self._surveys = [Turn(action="survey", cells=route.cells, time=route.time, by=route.by) for route in routes]

    def track_fault(self, track: Track) -> str:
        if track.lap != len(self.world.cells):
            return f"its lap is {track.lap}, and this sky has {len(self.world.cells)} sectors"
        if track.towns or track.cameras:
            return "it has town or camera phases, and a sky has neither"
        return ""

    def moves(self, track: Track, start: int | None, turns: Sequence[Turn]) -> list[Turn]:
        visible = self.world.run(elapsed(turns) + 1, track.lap // 2)
        moves = [survey for survey in self._surveys if set(survey.cells).issubset(visible)]
        if sum(turn.action == "reveal" for turn in turns) < TARGETS:
            moves += [Turn(action="reveal", cell=sector, time=REVEAL_TIME) for sector in visible]
        if not turns or turns[-1].action != "research":
            moves.append(Turn(action="research", time=RESEARCH_TIME))
        return moves
