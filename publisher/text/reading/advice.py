"""What to say about words that are refused. Whatever stands in "double quotes" here has been read, with one reading."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from publisher.analysis.log import Event, Researched, Stated, Surveyed
from publisher.errors import FieldpressError
from publisher.model.world import EMPTY
from publisher.text.reading.parser import NoParseError, Word
from publisher.text.reading.readings import Reading, readings
from publisher.text.reading.vocabulary import UNKNOWN, Vocabulary, split
from publisher.text.sentences import capital, listed, words_for
from publisher.translation import ENGLISH

_NUMBER = r"(?:\d+|one|two|three|four)"
_UNSUPPORTED = {
    r"^(?:the )?(?:rival|bot)\b": "of the rival's moves, only its reports tell you anything",
    r". (?:towns?|villages?)\b": "no clue can speak of towns",
    r"(?<!north )(?<!south )\b(?:east|west) of\b": "no line of hexes runs east or west",
    rf"\b(?:immediately|just|{_NUMBER} areas?) (?:to the )?(?:north|south)": "a direction has no distance",
    r"\b(?:adjacent to|next to|beside|of|from) (?:\w+ ){0,5}(?:rain ?forest|swamp|hills?|coast|coastal|inland)\b": (
        "no clue can speak of a neighbour's terrain or place"
    ),
    r"\b(?:that|which|whose) (?:is|are|has|have)\b": "a neighbour cannot have a condition of its own",
    r"\bor (?:is |not )?(?:in|on|inland|adjacent|next|within)\b": "an 'or' joins contents, places or whole sentences",
    r"\b(?:except|unless|apart from|other than)\b": "a clue has no exceptions",
    r"\bbetween (?:an?|the|two \S+s) ": "no clue can say 'between'",
    r"clockwise\b": "no clue tells one way round from the other",
    r"\b(?:same|different) (?:row|column|line)\b": "a line needs its direction",
    r"\b(?:diamond|dead end)\b": "the game's own rules always hold, and need no line",
}
_CONDITIONS = (
    "{place}",
    "not {place}",
    "in {cell} 3, 4 or 5",
    "adjacent to at least one {one}",
    "adjacent to exactly two {many}",
    "not adjacent to any {one}",
    "{relation} {a}",
)
_LINES = (
    "No {one} is {place}",
    "At least one {one} is {place}",
    "Exactly two {many} are {place}",
    "Not all {many} are {place}",
    "Each {other} is {relation} {a}",
    "All the {many} lie in a band of at most 5 {cell}s",
    "{cell} 7 has no {one}",
    "{cell}s 1, 2 and 3 together hold exactly one {one}",
    "If {hidden} is in {cell} 3, then {cell} 7 has no {one}",
    "Either {hidden} is in {cell} 3, or {cell} 7 has no {one}, but not both",
    "More {many} than {others} are {place}",
    "2 3 {one} = 1",
    "cam 7 = {one}",
    "target 7 = {one}",
    "town B",
    "research B",
    "conference 1",
    "facts north 8",
    "sighting 7 {one} = right",
    "theory 7 {one} = right",
    "rival 4, 5",
    "locate 7 = right",
)
_MOST_READINGS, _EXAMPLES, _SHORTEST_SLIP = 3, 2, 4


@dataclass(frozen=True)
class Adviser:
    vocabulary: Vocabulary
    is_rule: bool = False

    def two_readings(self, found: Sequence[Reading]) -> FieldpressError:
        shown = listed(dict.fromkeys(map(self.shown, found[:_MOST_READINGS])), "or")
        count = "two" if len(found) == 2 else "several"
        return FieldpressError(f"it has {count} readings: {shown}. Write the one that you mean.")

    def shown(self, reading: Reading) -> str:
        if reading.unsayable:
            return f"{reading.unsayable} (which no clue can say)"
        text = " ".join(map(self._said, reading.events)).removesuffix(".")
        return f'"{text}"' if self._reads(text) else "one that is hard to put in words"

    def refusal(self, text: str, error: FieldpressError) -> FieldpressError:
        """The error, with the word that did not fit, and with forms that do."""
        message = str(error)
        if isinstance(error, NoParseError):
            message = _misfit(error.words, error.place)
            if mended := self._respelt(text, error.words):
                return FieldpressError(f'{message} If that is a slip of the finger, write "{mended}".')
            plain = " ".join(word.text for word in error.words)
            reasons = (reason for pattern, reason in _UNSUPPORTED.items() if re.search(pattern, plain))
            message += next((f" It may be unsupported: {reason}." for reason in reasons), "")
        examples = listed((f'"{example}"' for example in self._nearest(text)), "and")
        return FieldpressError(f"{message} Examples of forms that work, not of what you meant: {examples}.")

    def _said(self, event: Event) -> str:
        words = words_for(self.vocabulary.world, code=ENGLISH)
        match event:
            case Stated(clues) | Researched(answer=tuple(clues)):
                return " ".join(map(words.say_clue, clues))
            case Surveyed(cells, what, answer):
                ask = EMPTY if len(what) > 1 else words.name(what[0])
                return f"{' '.join(map(str, cells))} {ask}{'' if answer is None else f' = {answer}'}"
        return ""

    def _reads(self, text: str) -> bool:
        try:
            return len(readings(text, self.vocabulary, is_rule=self.is_rule)) == 1
        except FieldpressError:
            return False

    def _respelt(self, text: str, words: Sequence[Word]) -> str:
        """With each unknown word mended, if it is one keystroke from just one that we know."""
        mended = " ".join(text.split())
        for typed in {word.text for word in words if word.kind == UNKNOWN}:
            meant = [known for known in self.vocabulary.known_words if _is_slip(typed, known)]
            if len({known.removesuffix("s") for known in meant}) != 1:
                return ""
            mended = re.sub(rf"(?i)\b{re.escape(typed)}\b", min(meant, key=len), mended)
        return mended if '"' not in mended and self._reads(mended) else ""

    def _nearest(self, text: str) -> list[str]:
        typed = " ".join(split(text))[:200]
        ranked = sorted(self._examples(), key=lambda each: -SequenceMatcher(None, typed, each.lower()).ratio())
        nearest = []
        for example in ranked:
            nearest += [example] if self._reads(example) else []
            if len(nearest) == _EXAMPLES:
                break
        return nearest

    def _examples(self) -> Iterator[str]:
        world, lexicon = self.vocabulary.world, self.vocabulary.lexicon
        first, other = (lexicon.nouns[world.visible[:2][place]] for place in (0, -1))
        words = words_for(world, code=ENGLISH)
        names = {
            "one": first.one,
            "many": first.many,
            "a": words.a(world.visible[0]),
            "other": other.one,
            "others": other.many,
            "hidden": words.the(world.hidden),
            "cell": lexicon.cell.one,
        }
        forms = _CONDITIONS if self.is_rule else (*_LINES, *(f"{{hidden}} is {form}" for form in _CONDITIONS))
        finished = str if self.is_rule else capital
        places = [*lexicon.regions.values()] or [f"in {lexicon.cell.one} 3, 4 or 5"]
        return (
            finished(form.format(place=place, relation=relation, **names))
            for form in forms
            for place in (places if "{place}" in form else [""])
            for relation in (lexicon.relations.values() if "{relation}" in form else [""])
        )


def _misfit(words: Sequence[Word], place: int) -> str:
    before = " ".join(word.text for word in words[max(0, place - 6) : place]).replace(" ,", ",")
    if place >= len(words):
        return f"it stops short, after {before!r}." if before else "it has no words."
    fault = "is not a word of this game's clues" if words[place].kind == UNKNOWN else "does not fit"
    return f"{words[place].text!r} {fault}{f', after {before!r}' if before else ''}."


def _is_slip(typed: str, known: str) -> bool:
    """One letter added, lost, changed or swapped with the next. Never the first, where "un" and "non" stand."""
    if min(len(typed), len(known)) < _SHORTEST_SLIP or typed[0] != known[0]:
        return False
    same = next((place for place, pair in enumerate(zip(typed, known, strict=False)) if pair[0] != pair[1]), None)
    if same is None:
        return abs(len(typed) - len(known)) == 1
    one, other = typed[same:], known[same:]
    return one[1:] in (other, other[1:]) or one == other[1:] or one == other[1::-1] + other[2:]
