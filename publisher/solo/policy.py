"""How an edition's rival behaves: where it starts, its pace, what it reports, and what its town cards are worth."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace

from publisher.dealing.setting import Setting
from publisher.model.chance import Chance
from publisher.model.records import GameRecord
from publisher.model.rival_script import LastChance
from publisher.solo.knowledge import Knowledge
from publisher.solo.questions import Questions
from publisher.solo.rival_choice import RivalChoice
from publisher.solo.rival_choice import Strength as Strength

STRENGTHS = ("student", "researcher", "professor")
DEFAULT_STRENGTH = "researcher"
PLAYER_SIDE, RIVAL_SIDE = "south", "north"


class RivalPolicy(ABC):
    scores_cards: bool
    """If so it takes the face-up town card with the lowest number; if not, the one that comes first in the deck."""

    @abstractmethod
    def start(self, setting: Setting, record: GameRecord, chance: Chance) -> int | None: ...

    @abstractmethod
    def choice(self, strength: str, questions: Questions, knowledge: Knowledge, chance: Chance) -> RivalChoice: ...

    def head_start(self, setting: Setting, strength: str) -> int:
        return 0

    def waiting_on_conference(self, last_chance: LastChance) -> LastChance:
        """What it does with a last chance in which it could locate only after a conference."""
        return last_chance


@dataclass(frozen=True)
class PacedPolicy(RivalPolicy):
    usual: tuple[Strength, Strength, Strength]
    """Weakest first. These were tuned on islands, and serve any board that has none of its own."""
    strengths: Mapping[str, tuple[Strength, Strength, Strength]]
    """By `RivalRules.board`."""
    scores_cards = True

    def start(self, setting: Setting, record: GameRecord, chance: Chance) -> int | None:
        return record.seats[RIVAL_SIDE].start

    def choice(self, strength: str, questions: Questions, knowledge: Knowledge, chance: Chance) -> RivalChoice:
        pace = self.strength(questions.setting, strength)
        if pace.spread:
            delay = chance.below(pace.spread + 1)
            pace = replace(pace, solves_by=pace.solves_by and pace.solves_by + delay)
            pace = replace(pace, locates_from=pace.locates_from + delay)
        return RivalChoice(questions, pace, knowledge, chance)

    def head_start(self, setting: Setting, strength: str) -> int:
        return self.strength(setting, strength).head_start

    def strength(self, setting: Setting, name: str) -> Strength:
        return self.strengths.get(setting.rival_rules.board, self.usual)[STRENGTHS.index(name)]
