"""What a code remembers of an island or a species: all that affects play, and nothing else. Never to be changed."""

import msgspec

from publisher.games.lost_species.board.island import Island
from publisher.games.lost_species.species.species import Species
from publisher.model.clues import Count, Related
from publisher.model.codes import fingerprint


def island_fingerprint(island: Island) -> str:
    # Measured from area 1, so that spare sea round the map does not count.
    across, down = island.area(1).hex
    areas = [(area.hex[0] - across, area.hex[1] - down, area.terrain) for area in island.areas]
    return fingerprint(msgspec.json.encode([areas, island.mountains, island.towns]))


def species_fingerprint(species: Species) -> str:
    return fingerprint(b"\n".join(sorted({_meaning(rule) for rule in species.rules})))


def _meaning(rule: Count | Related) -> bytes:
    claim = [rule.where] if isinstance(rule, Count) else [rule.relation, sorted(rule.to), rule.need, rule.types]
    return msgspec.json.encode([sorted(rule.what), rule.min, rule.max, claim])
