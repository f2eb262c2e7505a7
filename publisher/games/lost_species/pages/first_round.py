"""The round that a newcomer is shown: East finds the python on the Narrow Island."""

from collections.abc import Callable

from publisher.dealing.setting import Route
from publisher.games.lost_species.contents import CUSCUS, LORY, LOST, PYTHON, TOAD
from publisher.games.lost_species.setting import Expedition
from publisher.games.lost_species.shipped import shipped_island
from publisher.games.lost_species.species.species import Species
from publisher.model.clues import Related
from publisher.model.world import EMPTY
from publisher.pages.art import Art
from publisher.pages.first_round import FirstRound, Story
from publisher.translation import _

_ANY_SPECIES = Species(id="", name="", rules=())
"""The page shows no species, and reading a real one's rule would slow every kit."""


def first_round(art_of: Callable[[Expedition], Art]) -> FirstRound:
    return FirstRound(
        art=art_of(Expedition(shipped_island("narrow"), _ANY_SPECIES)),
        code="BDR4-FD99-HA7W",
        side="east",
        facts=((10, PYTHON), (13, TOAD), (8, PYTHON), (6, LORY), (6, CUSCUS), (5, TOAD), (9, LORY), (16, PYTHON)),
        walk=(13, 12, 11),
        topic="B",
        clue=Related((PYTHON,), "adjacent", (LORY,), (1, 4), 0, 0),
        survey=Route("foot", (10, 11, 16), (PYTHON,), 3),
        found=(11, PYTHON),
        ruled_out=[(area, animal) for area in (6, 10, 12) for animal in (LORY, CUSCUS)],
        claim=((8, LOST), (7, TOAD), (9, EMPTY)),
        story=Story(
            aim=_(
                "Every area hides one animal, the Lost Species, or nothing. <b>Ask questions, cross off what cannot "
                "be, and score for what you find.</b> Questions cost time, and whoever has spent least goes next."
            ),
            research=_(
                "From area {start} you walk to the town beside area 11, for 1 time. You take a town card, and read "
                "topic {topic} in secret: <b>{clue}</b>"
            ),
            survey=_(
                "Your friend spends 3 time, so you are farthest back again. For 3 time you survey by foot: “Areas 11, "
                "10 and 16, for pythons.” Only you learn the answer: <b>1</b>."
            ),
            deductions=(
                _(
                    "Your starting facts say that 10 and 16 have no python. So <b>the python is in area {found}</b>, "
                    "and nowhere else."
                ),
                _(
                    "Areas 6, 10 and 12 are adjacent to it. By your clue they have no lory, and by the python’s own "
                    "rule, no cuscus."
                ),
            ),
            report=_(
                "You have both passed a <b>sighting phase</b>. You put your python token face down in area {found}. "
                "Your friend sees where, but not what."
            ),
            check=_(
                "Two sighting phases later it is checked. It is right: <b>{points} points</b>, and 1 for being first. "
                "A wrong one would have cost 1 time."
            ),
            locate=_(
                "Many turns on, you <b>locate</b> the Lost Species: you name its area, and what two adjacent areas "
                "hold. That is worth 12 points. The most points win."
            ),
        ),
    )
