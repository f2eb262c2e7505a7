"""All the numbering that one board's pack prints.

People keep a pack for years, so this is frozen: it depends on the board alone, and never on a species, a seed or any
wording. tests/lookup/ pins it.
"""

import json
from dataclasses import dataclass
from functools import cached_property

from publisher.dealing.dealer import Candidate
from publisher.dealing.setting import Setting
from publisher.lookup.clue_numbers import booklet_clues, number_clues, number_facts
from publisher.lookup.final_answer import AnswerLetters, choose_letters
from publisher.lookup.locate import LocateTable, number_claims
from publisher.lookup.questions import Index, number_questions
from publisher.model.chance import Chance
from publisher.model.clues import Clue
from publisher.model.world import Fact

_NUMBERING = 1
"""Part of every pack's name. Any change to a number needs a new one, so that no sheet is read with the wrong pack."""


@dataclass(frozen=True, eq=False)
class Pack:
    setting: Setting
    """With any species."""
    name: str
    """Five digits, which read the same in every language."""

    @cached_property
    def index(self) -> Index:
        return number_questions(self.setting, Chance("pack", self.name, "index"))

    @cached_property
    def locate(self) -> LocateTable:
        return number_claims(self.setting, Chance("pack", self.name, "locate"))

    @cached_property
    def clue_numbers(self) -> dict[Clue, int]:
        return number_clues(self.setting, Chance("pack", self.name, "clues"))

    @cached_property
    def fact_numbers(self) -> dict[Fact, int]:
        return number_facts(self.setting, Chance("pack", self.name, "facts"))

    @cached_property
    def answer_letters(self) -> AnswerLetters:
        return choose_letters(self.setting.world, Chance("pack", self.name, "answer"))

    @cached_property
    def booklet(self) -> list[Candidate]:
        return booklet_clues(self.setting)


_packs: dict[str, Pack] = {}


def pack_for(setting: Setting) -> Pack:
    """Made once for each board, since a season asks for it game after game."""
    board = {key: value for key, value in setting.board_record.items() if key != "name"}
    meaning = json.dumps([_NUMBERING, setting.game, board], sort_keys=True)
    if meaning not in _packs:
        _packs[meaning] = Pack(setting, str(10_000 + Chance(meaning).below(90_000)))
    return _packs[meaning]
