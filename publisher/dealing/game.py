"""How a game turns options, codes and records into a Setting."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

from publisher.dealing.setting import Setting
from publisher.errors import FieldpressError
from publisher.model.codes import Code

Choices = Mapping[str, str]
"""The deal options that the user gave, by name: `{"island": "round"}`."""


class Option(NamedTuple):
    """A command-line option that chooses one of a game's settings."""

    help: str
    names: Sequence[str]
    metavar: str = ""
    """Given if a file's path may stand in place of a name."""


class Game(ABC):
    id: str
    title: str
    options: Mapping[str, Option]
    boards: range
    """This game's board numbers in codes."""
    fresh_boards: Choices = MappingProxyType({})
    """The choices with which each seed has a board of its own."""

    def book_variety(self, choices: Choices) -> Mapping[str, Sequence[str]]:
        """The values that a puzzle book moves through, for each option that these choices leave open."""
        return {}

    @abstractmethod
    def choose(self, choices: Choices, seed: int) -> tuple[Code, Setting]:
        """A new deal's code (with no level) and setting."""

    def choose_junior(self, choices: Choices, seed: int) -> tuple[Code, Setting]:
        """The same for a junior puzzle, which has a small board and no rules."""
        raise FieldpressError(f"{self.title} has no junior puzzles. Choose another --game, or the level starter.")

    @abstractmethod
    def recall(self, code: Code, files: Choices) -> Setting:
        """The setting that a code names. `files` holds the custom files that it was made from, and nothing else."""

    @abstractmethod
    def restore(
        self, board: Mapping[str, Any], species: Mapping[str, Any] | None, totals: Mapping[str, int] | None = None
    ) -> Setting:
        """The setting that a record spells out. Only a junior puzzle has totals."""

    def with_shipped_names(self, setting: Setting, code: Code) -> Setting:
        """For a setting that the code names: whatever of it is ours, with our names and not a record's."""
        return setting

    @abstractmethod
    def is_named_by(self, setting: Setting, code: Code) -> bool: ...
