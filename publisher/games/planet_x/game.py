"""From options, codes and records to a sky."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from publisher.dealing.game import Choices, Game, Option
from publisher.dealing.setting import Setting
from publisher.errors import FieldpressError
from publisher.games.planet_x.setting import GAME, SECTORS, Sky
from publisher.model.codes import Code, unknown_code
from publisher.model.puzzle_record import JUNIOR

_SIZES = {4: "standard", 5: "expert"}
_OPTIONS = {"sky": Option("Planet X: 12 or 18 sectors.  [default: standard]", tuple(SECTORS))}
_sky = cache(Sky)


class PlanetX(Game):
    id = GAME
    title = "The Search for Planet X"
    options = _OPTIONS
    boards = range(4, 6)

    def choose(self, choices: Choices, seed: int) -> tuple[Code, Setting]:
        size = choices.get("sky", "standard")
        [board] = (board for board, name in _SIZES.items() if name == size)
        return Code(board, 0, seed), _sky(size)

    def recall(self, code: Code, files: Choices) -> Setting:
        if files:
            raise FieldpressError(f"--{next(iter(files))} cannot be used with a code: the code already decides it.")
        if code.variant or code.fingerprints or code.level == JUNIOR:
            raise unknown_code(code)
        return _sky(_SIZES[code.board])

    def restore(
        self, board: Mapping[str, Any], species: Mapping[str, Any] | None, totals: Mapping[str, int] | None = None
    ) -> Setting:
        if species is not None:
            raise FieldpressError("A sky has no species.")
        if totals is not None:
            raise FieldpressError("A sky has no totals of its own.")
        for size, sectors in SECTORS.items():
            if board.get("sectors") == sectors:
                return _sky(size)
        raise FieldpressError('The board of a sky is {"sectors": 12} or {"sectors": 18}.')

    def is_named_by(self, setting: Setting, code: Code) -> bool:
        return code.board in self.boards and setting is self.recall(code, {})
