"""From a file of clues, in JSON or in plain words, to a board and the clues on it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

import msgspec

from publisher.analysis.solve import Conflict, Question, checked_clues, decode_question, given_marks
from publisher.cli.options import DealRequest
from publisher.cli.sources import refuse_deal_options
from publisher.dealing.setting import Setting
from publisher.errors import FieldpressError
from publisher.files import naming, read_text
from publisher.games.catalogue import GAMES, game_named
from publisher.games.lost_species.game import RANDOM, LostSpecies, choose_island
from publisher.games.lost_species.shipped import ISLANDS, SPECIES, shipped_island, shipped_species
from publisher.games.planet_x.setting import SECTORS
from publisher.model.clues import PuzzleClue
from publisher.text.reading.statements import printable
from publisher.text.sentences import listed, name, say_clue

_LIMIT_MB = 8
_NO_SPECIES = {"name": "Lost Species", "rules": []}


@dataclass(frozen=True)
class TypedClue:
    line: int
    text: str
    clue: PuzzleClue


@dataclass(frozen=True)
class ClueFile:
    setting: Setting
    typed: Sequence[TypedClue]
    unit: str
    """What the numbers count: "line" in a text file, "clue" in JSON."""
    given: Sequence[PuzzleClue] = ()
    """The marks that a puzzle's map has already crossed out."""

    @property
    def clues(self) -> list[PuzzleClue]:
        return [each.clue for each in self.typed]

    def statements(self, chosen: Sequence[TypedClue]) -> Iterator[tuple[int, str, list[PuzzleClue]]]:
        """Each line's number and text, with the clues that it was read as."""
        for (number, typed), group in groupby(chosen, lambda each: (each.line, each.text)):
            yield number, typed, [each.clue for each in group]

    def reading(self, clues: Iterable[PuzzleClue]) -> str:
        return " ".join(say_clue(clue, self.setting.world) for clue in clues)

    def quoted(self, chosen: Sequence[TypedClue]) -> Iterator[str]:
        """Each statement as typed, with our reading of it wherever that differs."""
        for number, typed, clues in self.statements(chosen):
            reading = self.reading(clues)
            yield (
                f"{number:>4}. {reading}"
                if typed in ("", reading, reading.removesuffix("."))
                else f"{number:>4}. {typed}\n      Read as: {reading}"
            )

    def contradiction(self, conflict: Conflict) -> Iterator[str]:
        chosen = [self.typed[number - 1] for number in conflict.numbers]
        numbers = list(dict.fromkeys(str(each.line) for each in chosen))
        if not numbers:
            yield f"0 layouts fit. The rules of {self.setting.description} allow none, whatever the clues."
        elif len(numbers) == 1:
            yield f"0 layouts fit. {self.unit.capitalize()} {numbers[0]} contradicts the rules:"
        else:
            yield f"0 layouts fit. Under the rules, {self.unit}s {listed(numbers)} contradict each other:"
        yield from self.quoted(chosen)
        if len(numbers) > 1:
            yield (
                "No smaller set does." if conflict.smallest else "None of these is spare, but a smaller set may exist."
            )


def read_clue_file(path: Path, deal: DealRequest) -> ClueFile:
    text = read_text(path, _LIMIT_MB)
    if path.suffix.lower() in (".json", ".jsonl") or text.lstrip().startswith("{"):
        refuse_deal_options(deal)
        with naming(path):
            return _from_json(decode_question(text))
    from publisher.text.reading.clue_lists import read_clues  # The parser is slow to load.

    setting = _chosen_setting(deal)
    with naming(path):
        try:
            typed = [TypedClue(line.number, line.text, clue) for line, clue in read_clues(text, setting)]
        except FieldpressError as error:
            raise FieldpressError(f"{error}{other_game(text, setting)}") from error
    return ClueFile(setting, typed, "line")


def other_game(text: str, setting: Setting) -> str:
    """A forgotten --game makes every line look wrong."""
    for game in GAMES.values():
        world = game.choose({}, 0)[1].world
        names = (name(content, world) for content in world.visible if content not in setting.world.totals)
        if found := next((each for each in names if each in text.lower()), ""):
            return f"\n{found!r} belongs to the other game (--game {game.id})."
    return ""


def _chosen_setting(deal: DealRequest) -> Setting:
    """Clues are about one board, so nothing is left to chance: with no species named, it has no rule."""
    game = deal.game()
    if deal.seed is None:
        for option, choice in deal.choices.items():
            if choice.lower() == RANDOM:
                raise FieldpressError(f"--{option} {RANDOM} needs the --seed of the one that the clues are about.")
    if isinstance(game, LostSpecies) and "species" not in deal.choices and deal.seed is None:
        _, island = choose_island(deal.choices.get("island", next(iter(ISLANDS))), 0)
        return game.restore(msgspec.to_builtins(island), _NO_SPECIES)
    return game.choose(deal.choices, deal.seed or 0)[1]


def _from_json(question: Question) -> ClueFile:
    game, board, species = game_named(question.game), question.board, question.species
    if isinstance(board, str):
        if isinstance(game, LostSpecies):
            board = msgspec.to_builtins(shipped_island(_shipped("board", board, ISLANDS)))
        else:
            board = {"sectors": SECTORS[_shipped("board", board, SECTORS)]}
    if isinstance(species, str):
        species = msgspec.to_builtins(shipped_species(_shipped("species", species, SPECIES)))
    setting = game.restore(board, species, question.totals)
    typed = [
        TypedClue(number, printable(clue.text), clue) for number, clue in enumerate(checked_clues(question, setting), 1)
    ]
    return ClueFile(setting, typed, "clue", given_marks(question, setting))


def _shipped(kind: str, typed: str, names: Iterable[str]) -> str:
    if typed.lower() not in names:
        raise FieldpressError(
            f"unknown {kind} {typed[:40]!r}. Name {listed(names, 'or')}, or spell it out as a record does."
        )
    return typed.lower()
