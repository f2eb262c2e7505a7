"""What a puzzle book says of islands, and of the six real animals."""

from functools import lru_cache

from publisher.games.lost_species.contents import LORY, TOAD
from publisher.games.lost_species.pages.field_notes import FIELD_NOTES
from publisher.games.lost_species.pages.glossary import puzzle_glossary
from publisher.pages.puzzle_phrases import ExampleSeed, PuzzlePhrases
from publisher.paper.theme import Ink
from publisher.translation import N_, _

_FACTS = {
    "Aru Flying Fox": N_(
        "This large, colourful bat is known only from the Aru Islands. Searchers went looking in the 1990s and came "
        "back without it, though a jawbone from 1992 may belong to one. Hunting and sugar cane plantations threaten "
        "any that remain."
    ),
    "Wondiwoi Tree Kangaroo": N_(
        "Science has just one specimen of this kangaroo: an adult male, collected by Ernst Mayr in mossy mountain "
        "forest, 1,600 metres up. Ninety years went by. A photograph taken in 2018 may show another."
    ),
    "Zugs' Monitor": N_(
        "This lizard comes from the rainforest of Halmahera, and that is nearly all that anyone can tell you. It is "
        "known from only one or two animals, which turned up in the pet trade. How it lives in the wild is unknown."
    ),
    "Attenborough's Long-beaked Echidna": N_(
        "Only five living mammals lay eggs, and this is one: the smallest of the three long-beaked echidnas. For "
        "decades there was just a single specimen, collected by a Dutch botanist. Then, in 2023, it was filmed alive."
    ),
    "East Sepik Monkey Grasshopper": N_(
        "It has wings and it is fast, which does not help those who look for it. Its relatives are brightly coloured, "
        "but the last specimen is mostly brown. The felling of forests threatens any that are left."
    ),
    "Siau Scops-owl": N_(
        "This very small owl has tufts like ears, and yellow eyes. No other owl is known from its island, where "
        "logging threatens the forest. A film made in 2017 may show one, but nobody is sure."
    ),
}
"""By the name in the species file. The facts are the rulebook's, in our words."""
_EXAMPLES = (
    ExampleSeed({"island": "round"}, 26, "beginner"),
    ExampleSeed({"island": "round"}, 2, "experienced"),
    ExampleSeed({"island": "round"}, 16, "beginner"),
)


@lru_cache(64)
def puzzle_phrases(species: str, has_rules: bool, language: str) -> PuzzlePhrases:
    """In the language being printed, which `language` names only to keep the cache apart."""
    return PuzzlePhrases(
        subtitle=_("Deduction puzzles in search of lost animals"),
        hook=_("Somewhere on each island lives an animal that nobody has seen for years."),
        introduction=_(
            "Some animals have not been seen for so long that nobody knows whether they still live. They are called "
            "lost species, and people go a long way to look for them. Now it is your turn, with a pencil."
        )
        + (" " + _("The lost animals in this book are real, and so are the facts about them.")) * (species in _FACTS),
        farewell=_(
            "You have found what was hidden on every map. In the real world the search is slower, but lost does not "
            "always mean gone: Attenborough’s long-beaked echidna was missing from 1961 until 2023. Others may be "
            "waiting for somebody who looks carefully, and does not give up."
        ),
        arrival=_("To the islands"),
        facts=_(_FACTS[species]) if species in _FACTS else "",
        field_notes=FIELD_NOTES,
        goal=_(
            "Work out what each area of the island holds, and so find the Lost Species. An area holds just one thing."
        ),
        sheet_goal=_(
            "<b>Find the Lost Species.</b> Each area holds just one of the things pictured. Cross out pictures until "
            "one is left in each. You never need to guess."
        ),
        brief_goal=_("<b>Find the Lost Species.</b> Each area holds one thing: cross out the rest."),
        empty=_("An empty area holds nothing at all, not even the Lost Species."),
        diagrams=_("The dot is the area spoken of, and shaded areas fit the word."),
        glossary=puzzle_glossary(language, has_rules),
        notation=_("On an island, a bare number is an area."),
        answer=_("The Lost Species is in area {number}."),
        answer_prompt=_("The Lost Species is in area"),
        has_varying_rule=True,
        lesson_contents=(TOAD, LORY),
        examples=_EXAMPLES,
        cover_ink=Ink(0x173F35, 0.2),
    )
