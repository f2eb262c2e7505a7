"""Every reading of some words: each tree that the grammar finds, in each sense that its words can have."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from publisher.analysis.log import Event, Stated
from publisher.errors import FieldpressError
from publisher.text.reading.parser import Node, NoParseError, Word, keywords, parse
from publisher.text.reading.phrases import MisfitError, UnsayableError
from publisher.text.reading.sentences import Antecedents
from publisher.text.reading.shorthand import Shorthand
from publisher.text.reading.vocabulary import LINE_END, Vocabulary

_PAUSES = (".", ";", ",", LINE_END)
_MOST_IDLE_PAUSES = 6
_MOST_SENSES = 64


@dataclass(frozen=True)
class Reading:
    events: tuple[Event, ...] = ()
    antecedents: Antecedents = ()
    """What the next line's "it" would stand for."""
    unsayable: str = ""
    """In place of events, a description of what no clue can say."""
    is_doubtful: bool = False
    """Whether it takes a sense that species files have never had."""


def readings(text: str, vocabulary: Vocabulary, antecedents: Antecedents = (), is_rule: bool = False) -> list[Reading]:
    """At least one, and no two alike."""
    found: dict[object, Reading] = {}
    misfits: list[MisfitError] = []
    for tree in trees(text, vocabulary, is_rule):
        for reading in _senses(tree, vocabulary, antecedents, is_rule):
            if isinstance(reading, MisfitError):
                misfits.append(reading)
            elif (key := (reading.events, reading.unsayable)) not in found or found[key].is_doubtful:
                found[key] = reading
    if sayable := [reading for reading in found.values() if not reading.unsayable]:
        return [*sayable, *(reading for reading in found.values() if reading.unsayable)]
    raise (
        misfits[0]
        if misfits
        else MisfitError(f"it is unsupported: no clue can say {next(iter(found.values())).unsayable}.")
    )


@lru_cache(16)
def trees(text: str, vocabulary: Vocabulary, is_rule: bool) -> list[Node]:
    """A comma or a line end that the grammar has no use for makes no difference."""
    words = _tidied(vocabulary.words(text, is_rule))
    for _ in range(_MOST_IDLE_PAUSES):
        try:
            return parse(words, "statement" if is_rule else "line")
        except NoParseError as error:
            idle = [word for word in words[: error.place + 1] if _may_be_idle(word, words, error.place)]
            if not idle:
                raise
            words = _numbered([word for word in words if word is not idle[-1]])
    return parse(words, "statement" if is_rule else "line")


def _may_be_idle(word: Word, words: Sequence[Word], fault: int) -> bool:
    # "No, toads are inland" is not "no toads are inland".
    is_comma = word.text == "," and word.place >= fault - 1 and words[word.place - 1].text not in ("no", "not")
    return is_comma or word.meaning == LINE_END


def _tidied(words: Sequence[Word]) -> list[Word]:
    """With one pause for each run of them, and none at either end. A line end alone may be a full stop."""
    tidy: list[Word] = []
    pauses: list[str] = []
    for word in words:
        if word.text in _PAUSES:
            pauses.append(word.text)
            continue
        pause = min(pauses, key=_PAUSES.index) if pauses and tidy else ""
        if pause == LINE_END and word.text not in ("and", "or", "but", "nor"):
            tidy.append(Word(".", keywords()["."], meaning=LINE_END))
        elif pause.strip():
            tidy.append(Word(pause, keywords()[pause]))
        tidy.append(word)
        pauses = []
    return _numbered(tidy)


def _numbered(words: Sequence[Word]) -> list[Word]:
    return [word._replace(place=place) for place, word in enumerate(words)]


def _senses(
    tree: Node, vocabulary: Vocabulary, antecedents: Antecedents, is_rule: bool
) -> Iterator[Reading | MisfitError]:
    words, waiting, sure = tree.words, deque[tuple[bool, ...]]([()]), 0
    for _ in range(_MOST_SENSES):
        senses = waiting.popleft()
        reader = Shorthand(vocabulary, words, senses, antecedents, is_rule)
        try:
            events = (Stated(reader.statement(tree)),) if is_rule else reader.events(tree)
            sure += not reader.is_doubtful
            yield Reading(events, reader.antecedents, is_doubtful=reader.is_doubtful)
        except UnsayableError as error:
            yield Reading(unsayable=str(error), is_doubtful=reader.is_doubtful)
        except MisfitError as error:
            yield error
        if not reader.is_doubtful:
            waiting += [(*senses, *[True] * more, False) for more in range(reader.forks - len(senses))]
        if not waiting:
            return
    if sure < 2:
        raise FieldpressError("too many of its words have two senses. Split it into shorter sentences.")
