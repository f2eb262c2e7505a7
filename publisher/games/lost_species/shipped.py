"""The islands and species that ship with Fieldpress, each with the fingerprint that its codes rely on."""

from pathlib import Path

from publisher.errors import FieldpressError
from publisher.files import shipped
from publisher.games.lost_species.board.island import Island
from publisher.games.lost_species.board.island_file import load_island
from publisher.games.lost_species.fingerprints import island_fingerprint, species_fingerprint
from publisher.games.lost_species.species.species import Species
from publisher.games.lost_species.species.species_file import load_species

# Codes hold positions in these two tables.
ISLANDS = {"narrow": "33KD", "round": "XP3H"}
SPECIES = {
    "aru-flying-fox": "T7M5",
    "wondiwoi-tree-kangaroo": "F8KT",
    "zugs-monitor": "EXY6",
    "attenboroughs-echidna": "46XF",
    "monkey-grasshopper": "HRMH",
    "siau-scops-owl": "HCAM",
}


def island_path(name: str) -> Path:
    return shipped("layouts") / "islands" / f"{name}.toml"


def species_path(name: str) -> Path:
    return shipped("layouts") / "species" / f"{name}.toml"


def shipped_island(name: str) -> Island:
    island = load_island(island_path(name))
    if island_fingerprint(island) != ISLANDS[name]:
        raise _edited(island_path(name), "island")
    return island


def shipped_species(name: str) -> Species:
    species = load_species(species_path(name))
    if species_fingerprint(species) != SPECIES[name]:
        raise _edited(species_path(name), "species")
    return species


def _edited(path: Path, option: str) -> FieldpressError:
    return FieldpressError(
        f"{path} has been edited, so its codes would print other games. Copy your version to a file of your own, "
        f"pass that with --{option} FILE, and put the original back (reinstalling Fieldpress does so)."
    )
