"""Edition B, with one more clue in its pool of research and in its pool for puzzles."""

from dataclasses import replace

from publisher.dealing.dealer import Candidate
from publisher.editions.b import EDITION as B
from publisher.model.clues import Count


def with_one_more(pool):
    def longer(setting):
        content = setting.world.visible[1]
        return [*pool(setting), Candidate((content, "corner"), "corner", Count((content,), (1, 2), 0, 0))]

    return longer


EDITION = replace(
    B,
    letter="d",
    dealing=replace(B.dealing, research_pool=with_one_more(B.dealing.research_pool)),
    puzzles=lambda: replace(B.puzzles(), edition="d", pool=with_one_more(B.puzzles().pool)),
)
