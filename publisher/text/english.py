"""Earlier names for English words. Use `sentences.words_for`, and delete this module with its last importer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from publisher.model.clues import PuzzleClue
from publisher.model.world import EMPTY, Cells, World
from publisher.text.languages.english import NUMBER_WORDS, English
from publisher.text.lexicon import read_lexicon
from publisher.text.sentences import capital, name, say_clue, say_fact, say_species_rule

__all__ = ["NUMBER_WORDS", "capital", "name", "say_clue", "say_fact", "say_species_rule"]
listed, number_word = English.listed, English.number


@dataclass(frozen=True)
class Noun:
    one: str
    many: str
    proper: bool = False

    @property
    def a(self) -> str:
        return self.one if self.proper else f"{'an' if self.one[0] in 'aeiou' else 'a'} {self.one}"

    @property
    def the(self) -> str:
        return self.one if self.proper else f"the {self.one}"

    def counted(self, count: int) -> str:
        return f"{number_word(count)} {self.one if count == 1 else self.many}"


class Phrasebook:
    def __init__(self, folder: Path) -> None:
        words = read_lexicon(folder, "en")
        self.cell, self.regions, self.relations = Noun(words.cell.one, words.cell.many), words.regions, words.relations
        self.nouns = {content: Noun(noun.one, noun.many, noun.proper) for content, noun in words.nouns.items()}
        self.nouns[EMPTY] = Noun(f"truly empty {self.cell.one}", f"truly empty {self.cell.many}")
        self.shapes = {"lory": Noun("diamond", "diamonds")}
        animals = frozenset(words.nouns) - {"lost"}
        self.groups: Mapping[frozenset[str], Noun] = {animals: Noun("animal", "animals")} if words.group else {}

    def noun(self, contents: Sequence[str]) -> Noun:
        if len(contents) == 1:
            return self.nouns[contents[0]]
        nouns = [self.nouns[content] for content in contents]
        either = Noun(listed((noun.one for noun in nouns), "or"), listed((noun.many for noun in nouns), "or"))
        return self.groups.get(frozenset(contents), either)

    def say(self, clue: PuzzleClue, world: World) -> str:
        return say_clue(clue, world)

    def cells(self, cells: Cells) -> str:
        return f"{self.cell.one if len(cells) == 1 else self.cell.many} {listed(map(str, cells))}"


def words_for(world: World) -> Phrasebook:
    return Phrasebook(world.lexicon)


ISLAND, SKY = (Phrasebook(Path(__file__).parents[1] / f"games/{game}/lexicon") for game in ("lost_species", "planet_x"))
