"""From a file's text to its statements, without comments and list marks."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from publisher.analysis.solve import MOST_CLUES
from publisher.errors import FieldpressError

LONGEST_LINE = 600

_MARK = re.compile(
    r"""(?: [-–—•*·▪>]+ (?!\d)                            # a bullet
          | (?:clue|turn|line) \s* \#? \d+ \s* [.):–—-]?  # Clue 3:
          | [(\[]? (?:\d+|[a-h]) [)\]] [.:]?              # 3) or (b)
          | (?:\d+|[a-h]) [.:] (?!\d)                     # 3. or B:
        ) \s*""",
    re.IGNORECASE | re.VERBOSE,
)
_BARE_NUMBER = re.compile(r"(\d{1,9})[\s,;]+(?:[-–—]\s+(?!\d))?")
_LIST_NUMBER = re.compile(r"\d+[.):](?!\d)")
_HASH_NUMBER = re.compile(r"\s*#(\d{1,9})\b[\s.,:;)–—-]*")
_MORE_CELLS = re.compile(r"#\d+(?:[\s,]|\bor\b|\band\b)+#?\d")
_TESTIMONY = re.compile(r"(?:the )?\w+ says\b", re.IGNORECASE)
_WITNESS_LEAD = re.compile(r"\bof (?:these|them)\b[^:]*[.:]?$", re.IGNORECASE)

Fits = Callable[[str], bool]
"""Whether the grammar has a place for every word."""


@dataclass(frozen=True)
class Statement:
    number: int
    """Of its line, from 1."""
    text: str


def printable(text: str) -> str:
    """With no control characters, which a terminal would obey."""
    return " ".join("".join(character if character.isprintable() else " " for character in text).split())


def statements(text: str, fits: Fits) -> list[Statement]:
    found: list[Statement] = []
    hashed: list[Statement] = []
    for number, line in enumerate(re.split(r"\r\n|[\r\n\u2028]", text), 1):
        if _HASH_NUMBER.match(line):
            hashed.append(Statement(number, printable(line[:LONGEST_LINE])))
        elif (length := len(re.split(r"#(?!\d)", line)[0].strip())) > LONGEST_LINE:
            raise FieldpressError(f"line {number} has {length} characters, and the limit is {LONGEST_LINE}.")
        elif any(map(str.isalnum, line.partition("#")[0])):
            found.append(Statement(number, printable(re.sub("[\u00ad\u200b\ufeff]", "", line))))
        if len(found) > MOST_CLUES or len(hashed) > MOST_CLUES:
            raise FieldpressError(f"it has more than {MOST_CLUES} statements, which is the limit.")
    unmarked = [replace(each, text=_unmarked(each.text, fits)) for each in found]
    unmarked = [each for each in unmarked if any(map(str.isalnum, each.text))]
    plain = _without_bare_numbers(unmarked, fits)
    # Where the other lines are numbered without a #, "#3." is an item that was made a comment.
    is_numbered = plain != unmarked or any(_LIST_NUMBER.match(each.text) for each in found)
    listed = [] if is_numbered else _hashed_list(hashed, fits)
    return _with_witnesses_joined(sorted([*plain, *listed], key=lambda each: each.number))


def _unmarked(line: str, fits: Fits) -> str:
    rest = line
    while mark := _MARK.match(rest):
        rest = rest[mark.end() :]
    rest = _without_comment(rest, fits)
    # In "7: no python", the mark is an area.
    is_cell = re.match(r"\d+:", line) and not fits(rest) and fits(_without_comment(line, fits))
    return _without_comment(line, fits) if is_cell else rest


def _without_comment(line: str, fits: Fits) -> str:
    """A # starts a comment, unless it numbers a cell, as in "area 3, #4 or #5"."""
    for sign in re.finditer(r"#( ?\d)?", line):
        before = line[: sign.start()].rstrip()
        # After a number, a lone "#4" starts a comment, unless the numbers go on.
        goes_on = "#" in before or bool(_MORE_CELLS.match(line, sign.start()))
        is_in_list = before.endswith(",") or (
            before[-1:].isdigit() and "=" not in before and goes_on and sign[0][1:2] != " "
        )
        if not sign[1] or not (is_in_list or (" " not in sign[0] and not fits(before))):
            return before
    return line


def _hashed_list(lines: Sequence[Statement], fits: Fits) -> list[Statement]:
    """Lines that start "#1", "#2" are a list. But "#3 4 15 toad = 1" is a survey that was made a comment."""
    marks = [mark for line in lines if (mark := _HASH_NUMBER.match(line.text))]
    rests = [_without_comment(mark.string[mark.end() :], fits) for mark in marks]
    is_sure = [fits(rest) and not fits(f"{mark[1]} {rest}") for mark, rest in zip(marks, rests, strict=True)]
    counts_up = all(int(mark[1]) + 1 == int(later[1]) for mark, later in pairwise(marks))
    if not (any(is_sure) or (counts_up and len(marks) > 1 and int(marks[0][1]) == 1 and any(map(fits, rests)))):
        return []
    for line, mark, rest in zip(lines, marks, rests, strict=True):
        if not counts_up and fits(f"{mark[1]} {rest}"):
            raise FieldpressError(
                f"line {line.number}: #{mark[1]} may number a list or start a comment. Write a list's number as "
                f"'{mark[1]}.', and put a space after a comment's #."
            )
    return [Statement(line.number, rest) for line, rest in zip(lines, rests, strict=True) if rest]


def _without_bare_numbers(found: Sequence[Statement], fits: Fits) -> list[Statement]:
    """A list's number with no full stop looks like a survey's first cell, unless the whole list counts up."""
    leads = [_BARE_NUMBER.match(each.text) for each in found]
    sure = [bool(lead and _is_label(lead, place, fits)) for place, lead in enumerate(leads, 1)]
    counts_up = any(sure) and all(lead and int(lead[1]) == place for place, lead in enumerate(leads, 1))
    return [
        replace(each, text=each.text[lead.end() :]) if lead and (counts_up or is_sure) else each
        for each, lead, is_sure in zip(found, leads, sure, strict=True)
    ]


def _is_label(lead: re.Match[str], place: int, fits: Fits) -> bool:
    rest, is_parted = lead.string[lead.end() :], bool(lead[0].strip(lead[1] + " "))
    # "2 the lories are inland" has more likely lost an "of".
    lacks_of = rest.startswith("the ") and (lead[1] == "1" or not re.match(r"the (?:\w+ ){1,2}is ", rest))
    if lacks_of and not (int(lead[1]) == place or is_parted):
        return False
    return fits(rest) and ((is_parted and rest[0].isalpha()) or not fits(lead.string))


def _with_witnesses_joined(found: Sequence[Statement]) -> list[Statement]:
    """Each witness may have a line, before or after the one that says how many are mistaken."""
    joined: list[Statement] = []
    is_open = has_lead = False
    for each in found:
        is_testimony = bool(_TESTIMONY.match(each.text))
        is_lead = not is_testimony and bool(_WITNESS_LEAD.search(each.text) and not re.search(r"\d", each.text))
        if is_open and (is_testimony or (is_lead and not has_lead)):
            joined[-1] = replace(joined[-1], text=f"{_with_stop(joined[-1].text)} {each.text}")
            is_open, has_lead = is_testimony, has_lead or is_lead
        else:
            joined.append(each)
            is_open, has_lead = is_testimony or is_lead, is_lead
    return joined


def _with_stop(text: str) -> str:
    return text if text.rstrip('”"').endswith((".", ":")) else f"{text}."
