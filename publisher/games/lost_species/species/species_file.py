"""Reading a species from TOML, and the checks that records share with files."""

import re
from pathlib import Path

from msgspec import Struct

from publisher.errors import FieldpressError
from publisher.files import naming, read_toml
from publisher.games.lost_species.contents import LOST, TOTALS
from publisher.games.lost_species.species.species import Species
from publisher.games.lost_species.typed_names import printable
from publisher.model.clues import mentioned
from publisher.text.reading.species_rules import read_rule
from publisher.text.reading.vocabulary import Vocabulary

ICONS = ("bat", "kangaroo", "lizard", "hedgehog", "cricket", "owl", "paw")
LONGEST_NAME = 48
LONGEST_CAPTION = 64
MOST_PARTS = 4


class _SpeciesFile(Struct):
    name: str
    rule: str | tuple[str, ...]
    id: str = ""
    scientific_name: str = ""
    last_seen: str | int = ""
    icon: str = ""


def load_species(path: Path) -> Species:
    typed = read_toml(path, _SpeciesFile)
    with naming(path):
        name = printable(typed.name, "the name", LONGEST_NAME)
        text = typed.rule if isinstance(typed.rule, str) else ".\n".join(typed.rule)
        rules = read_rule(text, Vocabulary(TOTALS, LOST, species_name=name))
        return checked_species(Species(typed.id, name, rules, typed.scientific_name, str(typed.last_seen), typed.icon))


def checked_species(draft: Species) -> Species:
    """The same species with its text tidied and its gaps filled, or a refusal that names what is wrong."""
    name = printable(draft.name, "the name", LONGEST_NAME)
    icon = draft.icon.strip().lower() or ICONS[-1]
    if icon not in ICONS:
        raise FieldpressError(f"unknown icon {draft.icon[:40]!r}. Choose from {', '.join(ICONS)}.")
    if len(draft.rules) > MOST_PARTS:
        raise FieldpressError(f"the rule has {len(draft.rules)} parts, and the limit is {MOST_PARTS}.")
    for place, rule in enumerate(draft.rules, 1):
        if LOST not in mentioned(rule):
            raise FieldpressError(f"part {place} of the rule says nothing about the Lost Species ({LOST!r}).")
    return Species(
        id=printable(draft.id, "the id", LONGEST_CAPTION, required=False) or _id_from(name),
        name=name,
        rules=draft.rules,
        scientific_name=printable(draft.scientific_name, "scientific_name", LONGEST_NAME, required=False),
        last_seen=printable(draft.last_seen, "last_seen", LONGEST_CAPTION, required=False),
        icon=icon,
    )


def _id_from(name: str) -> str:
    return "-".join(re.findall(r"\w+", re.sub("['’]", "", name.lower()))) or "custom"
