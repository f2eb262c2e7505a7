"""The shipped species' rules, ready read, so that a plain kit need not wait for the parser. A test reads them again."""

from publisher.games.lost_species.contents import ANIMALS, LORY, LOST, PYTHON
from publisher.model.clues import Count, Related

_IT = (LOST,)

SHIPPED_RULES: dict[str, tuple[Count | Related, ...]] = {
    "on the coast, and adjacent to at least one lory": (
        Count(_IT, "coast", 1, 1),
        Related(_IT, "adjacent", (LORY,), (1, 4), 1, 1),
    ),
    "across a mountain from at least one animal": (Related(_IT, "across-mountain", ANIMALS, (1, 10), 1, 1),),
    "not within 1 or 2 areas of the python": (Related(_IT, "within-2", (PYTHON,), (1, 1), 0, 0),),
    "adjacent to exactly 2 animals total": (Related(_IT, "adjacent", ANIMALS, (2, 2), 1, 1),),
    "adjacent to exactly 2 animal types": (Related(_IT, "adjacent", ANIMALS, (2, 2), 1, 1, types=True),),
    "in the same terrain as the python": (Related(_IT, "same-terrain", (PYTHON,), (1, 1), 1, 1),),
}
