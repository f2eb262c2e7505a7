"""Reading a species from TOML, and the checks that records share with files."""

import re
import warnings
from pathlib import Path

from msgspec import Struct

from publisher.errors import FieldpressError, FieldpressWarning
from publisher.files import naming, read_toml
from publisher.games.lost_species.contents import LOST
from publisher.games.lost_species.fingerprints import species_fingerprint
from publisher.games.lost_species.species.shipped_rules import SHIPPED_RULES
from publisher.games.lost_species.species.species import Species
from publisher.games.lost_species.typed_names import printable
from publisher.model.clues import Count, Related, mentioned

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

    @property
    def text(self) -> str:
        return self.rule if isinstance(self.rule, str) else ".\n".join(self.rule)

    def species(self, rules: tuple[Count | Related, ...]) -> Species:
        return checked_species(Species(self.id, self.name, rules, self.scientific_name, str(self.last_seen), self.icon))


def load_species(path: Path) -> Species:
    typed = read_toml(path, _SpeciesFile)
    with naming(path):
        name = printable(typed.name, "the name", LONGEST_NAME)
        if typed.text in SHIPPED_RULES:
            return typed.species(SHIPPED_RULES[typed.text])
        from publisher.games.lost_species.species.typed_rules import typed_rule  # The parser is slow to load.

        return typed.species(typed_rule(typed.text, name))


def species_as_played(path: Path, fingerprint: str) -> Species | None:
    """The species of a code that was made from this file, even if the rule was misread then. None if it was not."""
    from publisher.games.lost_species.species.typed_rules import rules_equal_to, rules_once_read, say_rule

    def is_played(rules: tuple[Count | Related, ...]) -> bool:
        return species_fingerprint(Species("", "", rules)) == fingerprint

    typed, refusal = read_toml(path, _SpeciesFile), None
    try:
        for rules in filter(is_played, rules_equal_to(load_species(path).rules)):
            return typed.species(rules)
    except FieldpressError as error:
        refusal = error
    with naming(path):
        for rules in rules_once_read(typed.text, typed.name):
            if is_played(rules):
                warnings.warn(
                    f"This code does not play the rule as {path} words it: an earlier Fieldpress misread it, or the "
                    f'file has changed. The game is as it was dealt, with the rule "{say_rule(rules)}"',
                    FieldpressWarning,
                    stacklevel=2,
                )
                return typed.species(rules)
    if refusal:
        raise refusal
    return None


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
