"""From typed text to the grammar's words. A game's own words come from its lexicon."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache

from publisher.errors import FieldpressError
from publisher.model.world import EMPTY, World
from publisher.text.lexicon import Lexicon, Noun, read_lexicon
from publisher.text.reading.parser import Word, keywords
from publisher.text.reading.translated_shorthand import IN_ENGLISH
from publisher.translation import ENGLISH

Contents = tuple[str, ...]
Phrase = tuple[str, ...]

MOST_WORDS = 250
UNKNOWN = "UNKNOWN"
LINE_END = "\n"

_NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_NUMBERS = {word: number for number, word in enumerate(_NUMBER_WORDS.split())}
_NUMBER = rf"\d|\b(?:{'|'.join(_NUMBERS)})\b"
_SPELLINGS = (
    (r"[\u00ad\u200b\ufeff]", ""),
    (r"[\u2010-\u2015\u2212]", "-"),
    (r"[’‘`]", "'"),
    (r"\b(?:cannot|can't)", "can not"),
    (r"\bwon't", "will not"),
    (r"n't\b", " not"),
    (r"\b(it|there)'s\b", r"\1 is"),
    (r"\bthey're\b", "they are"),
    (r"\b(north|south)(east|west)\b", r"\1 \2"),
    (r"^r([a-f])\b", r"r \1"),
    ("&", " and "),
    ("[-=]+>", "→"),
    ("> ?=", "≥"),
    ("< ?=", "≤"),
    ("! ?=", "≠"),
    (r"!(?!\w)", "."),
    ("[•∙⋅]", "·"),
    # A dash matters between numbers, and as a minus sign, which nothing accepts. Any other only parts words.
    (rf"({_NUMBER})[ \t]*-+[ \t]*(?={_NUMBER}|#)", "\\1\0"),
    (r"(?<!\w)-(?=\d)", "\0"),
    (r"""[-"“”„«»]|(?<!\w)'|'(?!\w)""", " "),
    ("\0", "-"),
)
_SHORTEST_ABBREVIATION = 3
_VERBS = frozenset(("is", "lives", "lies", "must", "can", "may", "will", "should", "has", "does", "always", "never"))


def split(text: str) -> list[str]:
    """Words and marks, in lower case and without accents."""
    letters = unicodedata.normalize(
        "NFKD", text.replace("≠", "!=").replace("\N{ACUTE ACCENT}", "'").replace("\0", " ").lower()
    )
    text = "".join(letter for letter in letters if not unicodedata.combining(letter))
    for pattern, spelling in _SPELLINGS:
        text = re.sub(pattern, spelling, text)
    return re.findall(r"\d+|(?:[^\W\d]|')+|\n|\S", text)


@dataclass(frozen=True, eq=False)
class Vocabulary:
    world: World
    species_name: str = ""
    seat_names: tuple[tuple[str, str], ...] = ()
    """Each side with its name. A sky's seats are printed as seasons."""

    @property
    def lexicon(self) -> Lexicon:
        return read_lexicon(self.world.lexicon, ENGLISH)

    @property
    def appears_empty(self) -> Contents:
        return EMPTY, self.world.hidden

    @cached_property
    def terrains(self) -> Mapping[str, str]:
        """The regions that the lexicon calls "in the" something, each with that word."""
        phrases = self.lexicon.regions.items()
        return {region: phrase.removeprefix("in the ") for region, phrase in phrases if phrase.startswith("in the ")}

    def ordered(self, contents: Iterable[str]) -> Contents:
        chosen = set(contents)
        if chosen == set(self.appears_empty):
            return self.appears_empty
        return tuple(content for content in self.world.totals if content in chosen)

    def words(self, text: str, is_rule: bool = False) -> list[Word]:
        texts = split(text)
        if len(texts) > MOST_WORDS:
            raise FieldpressError(f"it has {len(texts)} words and marks, and the limit is {MOST_WORDS}.")
        words: list[Word] = []
        while texts:
            word, length = self._own_name(texts, is_rule) or self._first(texts)
            words.append(word)
            texts = texts[length:]
        return words

    def _own_name(self, texts: list[str], is_rule: bool) -> tuple[Word, int] | None:
        """A species may be called "Toad" or "Inland". Such a name counts only as the subject of its own rule."""
        name = self._name
        if not name or texts[: len(name)] != name:
            return None
        is_subject = is_rule and bool(_VERBS.intersection(texts[len(name) : len(name) + 1]))
        first, length = self._first(texts)
        if is_subject or first.kind == UNKNOWN or length < len(name):
            return Word(" ".join(name), "NOUN", meaning=(self.world.hidden,)), len(name)
        return None

    def _first(self, texts: list[str]) -> tuple[Word, int]:
        text = texts[0]
        if texts[1:2] == ["says"] and text.isalpha():
            return Word(text, "SPEAKER"), 1
        for length in range(min(len(texts), self._longest), 0, -1):
            if word := self._phrases.get(tuple(texts[:length])):
                return word, length
        if text.isdecimal():
            return Word(text, "NUMERAL", meaning=int(text)), 1
        return Word(text, "LETTER" if len(text) == 1 and text.isascii() and text.isalpha() else UNKNOWN), 1

    @cached_property
    def _name(self) -> list[str]:
        name = split(self.species_name)
        return name[1:] if name[:1] == ["the"] else name

    @cached_property
    def _longest(self) -> int:
        return max(map(len, self._phrases))

    @cached_property
    def known_words(self) -> list[str]:
        """Those that a slip of the finger may have been meant for."""
        return [key[0] for key, word in self._phrases.items() if key == (word.text,) and word.kind != "SHORT_NAME"]

    @cached_property
    def _phrases(self) -> Mapping[Phrase, Word]:
        """Of two words that are spelt alike, the later one here counts."""
        lexicon, hidden = self.lexicon, (self.world.hidden,)
        words = [
            *(Word(name, "SHORT_NAME", meaning=(content,)) for name, content in self.short_names.items() if name[1:]),
            *(Word(word, "NOUN", meaning=hidden) for word in self._nicknames()),
            *(Word(name, "SEAT", meaning=side) for side, seat in self.seat_names for name in split(seat)),
            *(Word(word, "NUMERAL", meaning=number) for word, number in _NUMBERS.items()),
            *(Word(word, kind, meaning=_NUMBERS.get(word)) for word, kind in keywords().items()),
            *self._nouns(),
            *(Word(form, "CELL") for form in (lexicon.cell.one, lexicon.cell.many)),
        ]
        for region, word in self.terrains.items():
            stems = {word.removesuffix("s"), word.replace("forest", " forest").strip().removesuffix("s")}
            words += [Word(stem + ending, "TERRAIN_NAME", meaning=region) for stem in stems for ending in ("", "s")]
        phrases = {tuple(split(word.text)) or (word.text,): word for word in words}
        # A game may bring places and relations that the grammar has no words for.
        for kind, named in (("REGION", lexicon.regions), ("RELATION", lexicon.relations)):
            for name, phrase in named.items():
                if any((word,) not in phrases and not word.isdecimal() for word in split(phrase)):
                    phrases[tuple(split(phrase))] = Word(phrase, kind, meaning=name)
        translated = {
            tuple(split(foreign)): phrases[(english,)]
            for english, spellings in IN_ENGLISH.items()
            if (english,) in phrases
            for foreign in spellings.split(", ")
        }
        return translated | phrases

    def _nicknames(self) -> set[str]:
        """For the hidden content: its initials, a word that no other has, or the last word of a species' name."""
        own = split(self.lexicon.nouns[self.world.hidden].one)
        others = {word for content in self.world.visible for word in split(self.lexicon.nouns[content].one)}
        names = {*own, *self._name[-1:], "".join(word[0] for word in own)}
        return {name for name in names - others if name[1:] and name.isalpha()}

    def _nouns(self) -> Iterator[Word]:
        named = self.lexicon.nouns.items()
        nouns: dict[Contents, Noun] = {(content,): noun for content, noun in named if content in self.world.totals}
        if self.lexicon.group:
            nouns[self.world.visible] = self.lexicon.group
        for contents, noun in nouns.items():
            one, many = noun.one.lower(), noun.many.lower()
            forms = {f"{one}s": True, many: True, one: False}
            # Notes cut "gas cloud" to "gas" or "cloud".
            for word in one.split() if " " in one else ():
                if self.short_names.get(word) == contents[0]:
                    forms |= {word: False, f"{word}s": True}
                    forms |= {f"{word[:-1]}ves": True} if word.endswith("f") else {}
            yield from (Word(form, "NOUN", meaning=contents, plural=plural) for form, plural in forms.items())

    @cached_property
    def short_names(self) -> Mapping[str, str]:
        """What shorthand may call a visible content: its name in any language, a word or start of that, or initials."""
        named: set[tuple[str, str]] = set()
        for path in self.world.lexicon.glob("*.toml"):
            for content, noun in read_lexicon(self.world.lexicon, path.stem).nouns.items():
                for name in (noun.one, noun.many, noun.one.replace("ö", "oe"), noun.many.replace("ö", "oe")):
                    words = split(name)
                    starts = [word[:end] for word in words for end in range(_SHORTEST_ABBREVIATION, len(word) + 1)]
                    named |= {(form, content) for form in (" ".join(words), *starts)}
        for content in self.world.visible:
            initials = "".join(word[0] for word in split(self.lexicon.nouns[content].one))
            named |= {(initials, content), (initials[0], content)}
        uses = Counter(form for form, _ in named)
        return {form: content for form, content in named if uses[form] == 1 and content in self.world.visible}


vocabulary_of = lru_cache(8)(Vocabulary)
