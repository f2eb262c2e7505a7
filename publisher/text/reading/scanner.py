"""Walks along typed words, and words the refusals. Patterns match the text as `plain` leaves it."""

import re
import unicodedata
from bisect import bisect
from collections.abc import Mapping
from itertools import accumulate, pairwise
from typing import TypeVar

from publisher.errors import FieldpressError
from publisher.text.english import NUMBER_WORDS

Meaning = TypeVar("Meaning")

_DASHES = r"\-\u2010-\u2015\u2212"
_NUMBERS = {**{word: number for number, word in enumerate(NUMBER_WORDS) if number}, "zero": 0, "ten": 10}
NUMBER = rf"([0-9]{{1,2}}|{'|'.join(_NUMBERS)})"


class UnknownWordsError(FieldpressError):
    """The grammar has no place for the words from `at` on. `example` would have fitted there."""

    def __init__(self, message: str, at: int, example: str) -> None:
        super().__init__(message)
        self.at, self.example = at, example


def plain(text: str) -> str:
    """Lower case, with one space after every word or mark. A dash is kept only between two figures."""
    text = unicodedata.normalize("NFC", text).lower().replace("’", "'").replace("!", ".")
    text = re.sub(r"\b(?:cannot|can't|can not|may not)", "must not", text)
    text = re.sub(r"n't\b", " not", text).replace("it's", "it is").replace("&", " and ")
    text = re.sub(rf'[{_DASHES}"“”„\u00ad\u200b\ufeff]', " ", re.sub(rf"(?<=\d)\s*[{_DASHES}]+\s*(?=\d)", "~", text))
    return "".join(f"{word} " for word in re.findall(r"\d+|(?:[^\W\d]|')+|\S", text)).replace("~", "-")


def value(number: str) -> int:
    return _NUMBERS[number] if number in _NUMBERS else int(number)


def tidy(words: str) -> str:
    """Scanned words, spaced as a person would write them."""
    words = re.sub(r" ([.,;:)+])|(\() ", r"\1\2", " ".join(words.split())).replace(" - ", "-")
    words = re.sub(r"\b(north|south) (east|west)\b", r"\1-\2", words)
    return words.replace("planet x", "Planet X").replace("lost species", "Lost Species")


class Scanner:
    def __init__(self, text: str, lenient: bool = False) -> None:
        lines = [plain(line) for line in text.splitlines()]
        self.words = "".join(lines)
        self._line_ends = list(accumulate(map(len, lines)))
        self.line_count = sum(map(bool, lines))
        self.at = 0
        self.start = 0
        """Where the part being read begins."""
        self._lenient = lenient
        self.warnings: list[str] = []

    @property
    def done(self) -> bool:
        return self.at == len(self.words)

    @property
    def at_line_end(self) -> bool:
        return self.at in self._line_ends

    def line_at(self, at: int) -> int:
        return bisect(self._line_ends, min(at, len(self.words) - 1)) + 1

    def without_comma(self, at: int) -> str:
        """The text again, line for line, less the comma at this place."""
        words = f"{self.words[:at]} {self.words[at + 1 :]}"
        return "\n".join(words[start:end] for start, end in pairwise([0, *self._line_ends]))

    def peek(self, pattern: str) -> re.Match[str] | None:
        return re.compile(f"(?:{pattern}) ").match(self.words, self.at)

    def take(self, pattern: str) -> re.Match[str] | None:
        if found := self.peek(pattern):
            self.at = found.end()
        return found

    def choose(self, meanings: Mapping[str, Meaning]) -> Meaning | None:
        return next((meaning for pattern, meaning in meanings.items() if self.take(pattern)), None)

    def since(self, start: int) -> str:
        return self.words[start : self.at]

    def rest(self) -> str:
        """The words from here to the end of the sentence, or of the line."""
        end = next((end for end in self._line_ends if end >= self.at and end > self.start), None)
        return re.split(r"[.;] ", self.words[self.at : end])[0]

    def reworded(self, start: int, end: int, words: str) -> str:
        """The present part, to the end of its sentence, with other words in one place."""
        part = self.since(self.start) + self.rest()
        return f"{part[: start - self.start]}{words} {part[end - self.start :]}"

    def unknown(self, expected: str, example: str) -> UnknownWordsError:
        before = tidy(self.since(self.start))
        rest = tidy(self.rest() or self.words[self.at :])
        fault = "it stops short" if self.done else f"cannot understand {rest!r}"
        message = f"{fault}. {f'After {before!r}, expected' if before else 'Expected'} {expected}."
        return UnknownWordsError(message, self.at, example)

    def refusal(self, fault: str) -> FieldpressError:
        return FieldpressError(f"{tidy(self.since(self.start) + self.rest())!r} {fault}.")

    def two_readings(self, one: str, other: str) -> FieldpressError:
        return self.refusal(f'has two readings: "{tidy(one)}" or "{tidy(other)}". Write the one that you mean')

    def doubt(self, kept: str, other: str) -> None:
        """Two readings, of which species files have always taken the first. Only there does it still pass."""
        if not self._lenient:
            raise self.two_readings(kept, other)
        self.warnings.append(
            f"{tidy(self.since(self.start) + self.rest())!r} has two readings. "
            f'It is read as "{tidy(kept)}", not as "{tidy(other)}". Write the first to say so.'
        )
