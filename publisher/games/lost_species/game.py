"""From options, codes and records to an island with its Lost Species."""

import os.path
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from types import MappingProxyType
from typing import Any

from msgspec.structs import replace

from publisher.dealing.game import Choices, Game, Option
from publisher.dealing.setting import Setting
from publisher.errors import FieldpressError
from publisher.files import convert, naming
from publisher.games.lost_species.board.generator import make_island
from publisher.games.lost_species.board.island import Island
from publisher.games.lost_species.board.island_file import load_island
from publisher.games.lost_species.board.islet import ISLET_AREAS
from publisher.games.lost_species.board.validation import checked_island, checked_islet
from publisher.games.lost_species.fingerprints import island_fingerprint, species_fingerprint
from publisher.games.lost_species.junior import Outing, outing
from publisher.games.lost_species.setting import GAME, Expedition
from publisher.games.lost_species.shipped import ISLANDS, SPECIES, shipped_island, shipped_species
from publisher.games.lost_species.species.species import Species
from publisher.games.lost_species.species.species_file import checked_species, load_species, species_as_played
from publisher.model.chance import Chance
from publisher.model.clues import meaning_of
from publisher.model.codes import Code, unknown_code
from publisher.model.puzzle_record import JUNIOR
from publisher.proof.guarantees import leaves_room_to_hide

RANDOM = "random"

# Codes hold positions in these two lists, and the two numbers that stand for a user's file.
_BOARDS = (*ISLANDS, RANDOM)
_VARIANTS = tuple(SPECIES)
_ISLAND_FILE = 3
_SPECIES_FILE = 31

_OPTIONS = {
    "island": Option(
        "narrow, round, random, or an island file.  [default: narrow; in a book, all]", _BOARDS, "NAME|FILE"
    ),
    "species": Option(
        "An id from `fieldpress island list`, random, or a species file. A deal picks one if you do not.",
        (*_VARIANTS, RANDOM),
        "ID|FILE",
    ),
}


class LostSpecies(Game):
    id = GAME
    title = "The Search for Lost Species"
    options = _OPTIONS
    boards = range(0, 4)
    fresh_boards = MappingProxyType({"island": RANDOM})

    def book_variety(self, choices: Choices) -> Mapping[str, Sequence[str]]:
        variety: dict[str, Sequence[str]] = {} if "island" in choices else {"island": _BOARDS}
        if choices.get("species", RANDOM).lower() == RANDOM:
            board, island = choose_island(choices.get("island", _BOARDS[0]), 0)
            variety["species"] = _suited_species(island) if board == _ISLAND_FILE else _VARIANTS
        return variety

    def choose(self, choices: Choices, seed: int) -> tuple[Code, Expedition]:
        board, island = choose_island(choices.get("island", _BOARDS[0]), seed)
        wanted = choices.get("species", RANDOM)
        if board == _ISLAND_FILE and wanted.lower() == RANDOM:
            wanted = Chance("species", seed).pick(_suited_species(island))
        variant, species = choose_species(wanted, seed)
        fingerprints = [island_fingerprint(island)] if board == _ISLAND_FILE else []
        fingerprints += [species_fingerprint(species)] if variant == _SPECIES_FILE else []
        return Code(board, variant, seed, fingerprints=tuple(fingerprints)), _kept(board, island, species)

    def choose_junior(self, choices: Choices, seed: int) -> tuple[Code, Expedition]:
        if choices.get("island", RANDOM).lower() != RANDOM:
            raise FieldpressError("A junior puzzle has a small island of its own, so --island cannot be used with it.")
        variant, species = choose_species(choices.get("species", RANDOM), seed)
        if variant == _SPECIES_FILE:
            raise FieldpressError("A junior puzzle has no rules, so takes no species file. Name one of our species.")
        return Code(_BOARDS.index(RANDOM), variant, seed), outing(species, seed)

    def recall(self, code: Code, files: Choices) -> Expedition:
        if stray := [option for option in files if option not in self.options]:
            raise FieldpressError(f"--{stray[0]} cannot be used with a code: the code already decides it.")
        if code.level == JUNIOR:
            if files:
                raise FieldpressError(f"--{next(iter(files))} cannot be used with a code: the code already decides it.")
            return _junior_setting(code)
        wanted, names = _fingerprints(code), _names(code)
        if missing := [option for option in self.options if option not in names and option not in files]:
            needs = " and ".join(f"--{option} FILE" for option in missing)
            raise FieldpressError(f"The code {code} was made from a custom {' and '.join(missing)}. Add {needs}.")
        played = None
        for option, choice in files.items():
            if option == "species" and option not in names and os.path.lexists(choice):
                if played := species_as_played(Path(choice), wanted[option]):
                    continue
            elif _fingerprint_of(option, choice, code.seed) == wanted[option]:
                continue
            if option in names:
                raise FieldpressError(
                    f"--{option} {choice} cannot be used with the code {code}, whose {option} is {names[option]}."
                )
            raise FieldpressError(
                f"{choice} is not the {option} file that the code {code} was made from, or it has changed since."
            )
        if played:
            return _kept(code.board, choose_island({**files, **names}["island"], code.seed)[1], played)
        return self.choose({**files, **names}, code.seed)[1]

    def restore(
        self, board: Mapping[str, Any], species: Mapping[str, Any] | None, totals: Mapping[str, int] | None = None
    ) -> Expedition:
        if species is None:
            raise FieldpressError('An island needs a species. For one with no rule, write "species": {"rules": []}.')
        with naming("The board"):
            draft = convert({"name": "Island", **board}, Island)
            island = checked_island(draft) if totals is None else checked_islet(draft, ISLET_AREAS)
        with naming("The species"):
            lost = checked_species(convert({"id": "", "name": "Lost Species", **species}, Species))
            if totals is None:
                return _reused(island, lost)
            if lost.rules:
                raise FieldpressError("in a junior puzzle it has no rule.")
        return Outing(island, lost, totals)

    def with_shipped_names(self, setting: Setting, code: Code) -> Expedition:
        assert isinstance(setting, Expedition)
        if code.level == JUNIOR:
            return _junior_setting(code)
        names = _names(code)
        island = choose_island(names["island"], code.seed)[1] if "island" in names else setting.island
        species = shipped_species(names["species"]) if "species" in names else setting.species
        return _kept(code.board, island, species)

    def is_named_by(self, setting: Setting, code: Code) -> bool:
        if code.level == JUNIOR:
            return isinstance(setting, Outing) and _essence(setting) == _essence(_junior_setting(code))
        return (
            code.board in self.boards
            and not isinstance(setting, Outing)
            and isinstance(setting, Expedition)
            and _fingerprints(code)
            == {"island": island_fingerprint(setting.island), "species": species_fingerprint(setting.species)}
        )


def choose_island(choice: str, seed: int) -> tuple[int, Island]:
    """The island that an option's value stands for, with its board number."""
    name = choice.lower()
    if name in _BOARDS:
        return _BOARDS.index(name), make_island(seed) if name == RANDOM else shipped_island(name)
    return _ISLAND_FILE, load_island(_file("island", choice, _BOARDS))


def choose_species(choice: str, seed: int) -> tuple[int, Species]:
    """The species that an option's value stands for, with its variant number."""
    name = Chance("species", seed).pick(_VARIANTS) if choice.lower() == RANDOM else _id_of(choice)
    if name in _VARIANTS:
        return _VARIANTS.index(name), shipped_species(name)
    return _SPECIES_FILE, load_species(_file("species", choice, (*_VARIANTS, RANDOM)))


def expedition(island: Island, species: Species) -> Expedition:
    world = Expedition(island, replace(species, rules=())).world
    for rule in species.rules:
        world.check(rule)
    return Expedition(island, replace(species, rules=tuple(map(meaning_of, species.rules))))


# An expedition keeps its table. A generated island serves one seed, so it must not push out those that recur.
_reused = lru_cache(len(ISLANDS) * len(SPECIES))(expedition)
_passing = lru_cache(1)(expedition)


def _kept(board: int, island: Island, species: Species) -> Expedition:
    return (_passing if board == _BOARDS.index(RANDOM) else _reused)(island, species)


def _junior_setting(code: Code) -> Outing:
    if code.board != _BOARDS.index(RANDOM) or code.variant >= len(_VARIANTS) or code.fingerprints:
        raise unknown_code(code)
    return outing(shipped_species(_VARIANTS[code.variant]), code.seed)


def _essence(setting: Outing) -> object:
    return island_fingerprint(setting.island), setting.species.id, setting.world.totals


def _suited_species(island: Island) -> Sequence[str]:
    """A user's island may not suit all six: one without mountains has no place for the tree kangaroo."""
    tables = ((name, _reused(island, shipped_species(name)).table) for name in _VARIANTS)
    # If none suits it, dealing will say why.
    return [name for name, table in tables if leaves_room_to_hide(table, table.everything)] or _VARIANTS


def _id_of(typed: str) -> str:
    """A shipped species may be called by the name on its card: "Siau Scops-owl"."""
    if typed.lower() in _VARIANTS:
        return typed.lower()
    if os.path.lexists(typed):
        return typed
    by_letters = {_letters(each): id_ for id_ in _VARIANTS for each in (id_, shipped_species(id_).name)}
    return by_letters.get(_letters(typed), typed)


def _letters(name: str) -> str:
    return "".join(filter(str.isalpha, name.lower()))


def _file(option: str, choice: str, names: tuple[str, ...]) -> Path:
    if not set(choice) & set("./\\") and not os.path.lexists(choice):
        raise FieldpressError(f"Unknown {option} {choice!r}. Choose {', '.join(names)}, or give the path of a file.")
    return Path(choice)


def _fingerprint_of(option: str, choice: str, seed: int) -> str:
    if option == "island":
        return island_fingerprint(choose_island(choice, seed)[1])
    return species_fingerprint(choose_species(choice, seed)[1])


def _names(code: Code) -> dict[str, str]:
    """The options that a code settles without a file."""
    names = {}
    if code.board < len(_BOARDS):
        names["island"] = _BOARDS[code.board]
    if code.variant < len(_VARIANTS):
        names["species"] = _VARIANTS[code.variant]
    return names


def _fingerprints(code: Code) -> dict[str, str]:
    """What a code's island and species must be, found without reading any file."""
    if (code.variant >= len(_VARIANTS) and code.variant != _SPECIES_FILE) or (
        len(code.fingerprints) != (code.board == _ISLAND_FILE) + (code.variant == _SPECIES_FILE)
    ):
        raise unknown_code(code)
    if code.board == _ISLAND_FILE:
        island = code.fingerprints[0]
    else:
        island = ISLANDS.get(_BOARDS[code.board]) or island_fingerprint(make_island(code.seed))
    species = code.fingerprints[-1] if code.variant == _SPECIES_FILE else SPECIES[_VARIANTS[code.variant]]
    return {"island": island, "species": species}
