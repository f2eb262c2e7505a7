"""What a puzzle book says of the sky."""

from functools import cache

from publisher.games.planet_x.pages.field_notes import FIELD_NOTES
from publisher.games.planet_x.pages.glossary import puzzle_glossary
from publisher.games.planet_x.setting import ASTEROID, GAS_CLOUD
from publisher.pages.puzzle_phrases import ExampleSeed, PuzzlePhrases
from publisher.paper.theme import Ink
from publisher.translation import _

_EXAMPLES = (
    ExampleSeed({"sky": "standard"}, 35, "beginner"),
    ExampleSeed({"sky": "standard"}, 0, "experienced"),
    ExampleSeed({"sky": "standard"}, 27, "beginner"),
)


@cache
def puzzle_phrases(sectors: int, language: str) -> PuzzlePhrases:
    """In the language being printed, which `language` names only to keep the cache apart."""
    return PuzzlePhrases(
        subtitle=_("Deduction puzzles of the night sky"),
        hook=_("Somewhere beyond Neptune may lie a world that nobody has seen."),
        introduction=_(
            "Astronomers have a search of their own, for a planet too dark and distant to have been seen. You can "
            "find it without a telescope: work out where everything else is, and see what is left."
        ),
        farewell=_(
            "You have found Planet X in every sky. The real one, if there is one, is still out there. Whoever finds "
            "it will work as you did: by ruling out, one after another, the places where it cannot be."
        ),
        arrival=_("Under the stars"),
        facts=_(
            "Some astronomers think that an unseen planet circles the Sun far beyond Neptune. Nobody has found it, "
            "and it may not be there at all. In these skies, it always is."
        ),
        field_notes=FIELD_NOTES,
        goal=_("Work out what each sector of the sky holds, and so find Planet X. A sector holds just one thing."),
        sheet_goal=_(
            "<b>Find Planet X.</b> Each sector holds just one of the things pictured. Cross out pictures until one is "
            "left in each. You never need to guess."
        ),
        brief_goal=_("<b>Find Planet X.</b> Each sector holds one thing: cross out the rest."),
        empty=_("An empty sector holds nothing at all, not even Planet X."),
        diagrams=_("The dot is the sector spoken of, and shaded sectors fit the word."),
        glossary=puzzle_glossary(sectors, language),
        notation=_("In a sky, a bare number is a sector."),
        answer=_("Planet X is in sector {number}."),
        answer_prompt=_("Planet X is in sector"),
        has_varying_rule=False,
        lesson_contents=(GAS_CLOUD, ASTEROID),
        examples=_EXAMPLES,
        cover_ink=Ink(0x16284A, 0.2),
    )
