"""What to say about words that the grammar cannot read: why not, and the nearest wording that it can."""

import re
from collections.abc import Callable, Iterator
from difflib import get_close_matches
from functools import partial
from typing import TypeVar

from publisher.errors import FieldpressError
from publisher.text.english import ISLAND, SKY
from publisher.text.reading.scanner import NUMBER, Scanner, UnknownWordsError, tidy
from publisher.text.reading.vocabulary import BESIDE, IN_LINE, Vocabulary

Reading = TypeVar("Reading")

_TERRAIN = "(?:rain ?forests?|swamps?|hills?|coast|coastal|inland)"
_NEIGHBOUR = rf"(?:{BESIDE}|of|from) (?:(?!and|nor|but|or )\w+ ){{0,8}}?"
_ANY_BOUND = "(?:within |exactly |at least )?"
_UNSUPPORTED = {
    r"\b(?:towns?|villages?)\b": "no clue can speak of towns",
    rf"\b(?:{NUMBER}|both|all) (?:\S+ ){{0,2}}mountains?": "mountains cannot be counted",
    rf"\b(?:{_NEIGHBOUR}|and (?:the|an?) ){_TERRAIN}\b|terrains\b|terrain types": (
        "no clue can speak of a neighbour's terrain or place"
    ),
    rf"\b(?<!north )(?<!south ){IN_LINE}(?:east|west|e|w) of\b": "no line of hexes runs east or west",
    rf"\b(?:immediately|just|next area|{NUMBER} areas?) (?:to the )?(?:north|south)": "a direction has no distance",
    rf"\b{NUMBER} (?:\+ |or more )?(?:areas?|steps?|spaces?) (?:away|from|of|apart)\b": (
        'the only distances are "adjacent to" and "within 1 or 2 areas of"'
    ),
    rf"\b{NUMBER} (?:\+ |or more )?sectors? (?:away|from|of|apart)\b": 'a distance is "within" 1 to 9 sectors',
    r"\bof (?:one|the same) (?:kind|type)\b": 'contents joined by "or" are always added together',
    r"\b(?:if|unless|when|whenever|otherwise)\b": "no clue can depend on another",
    r"\b(?:more|fewer|less|closer|nearer|farther|further) (?!than )(?:\S+ )+than\b|\bas many\b|\bsame number\b": (
        "no clue can compare two amounts"
    ),
    r"\b(?:that|which|whose) (?:is|are|has|have)\b": "a neighbour cannot have a condition of its own",
    r"\bbetween (?:an?|the|two \S+s) ": 'no clue can say "between"',
    r"clockwise\b": "no clue tells one way round from the other",
    r"\b(?:same|different) (?:row|column|line)\b": "a line needs its direction",
    r"\b(?:diamond|dead end)\b": "the game's own rules always hold, and need no line",
}
_SYNONYMS = {
    f"(?:{BESIDE}|by|on|near) the (?:sea|ocean|water|coast|shore|beach|edge)": "on the coast",
    "(?:does|do) not (?:touch|border|neighbou?r|adjoin)": "is not adjacent to",
    "touch(?:es)?|borders?|neighbou?rs?|adjoins?": "is adjacent to",
    "touching|bordering|neighbou?ring|near(?: to)?|close to|by|adjoining|adjacent(?! to)": "adjacent to",
    "^t": "cam",
    "in (?:a )?different terrain (?:from|than|to)": "not in the same terrain as",
    rf"{_ANY_BOUND}{NUMBER} (?:areas?|steps?|spaces?) (?:away )?(?:from|of)": "within 1 or 2 areas of",
    rf"{_ANY_BOUND}{NUMBER} sectors? (?:away )?from": r"within \1 sectors of",
    rf"(?:immediately|just|{NUMBER} areas?)(?= (?:to the )?(?:north|south))": "in a straight line",
    rf"(?:exactly |at least )?{NUMBER} (?:\+ |or more )?mountains?": "the mountains",
    f"{BESIDE} (?:an? |the )?(rain ?forest|swamp|hills?)(?: areas?)?": r"in the \1",
    "(?<!th )east": "north-east",
    "(?<!th )west": "north-west",
    "across from": "directly opposite",
    "jungle|forest|woods": "rainforest",
    "marsh|bog|wetlands?": "swamp",
    "parrots?|birds?": "lory",
    "frogs?": "toad",
    "snakes?": "python",
    "gas(?! cloud)|(?<!gas )clouds?": "gas cloud",
    "dwarfs?(?! planet)|dwarves": "dwarf planet",
    "(?:truly )?(?:empty|empties)(?! area| sector)": "truly empty {cell}",
    "hex(?:es)?|spaces?|cells?": "{cell}",
}
_GRAMMAR_WORDS = """
adjacent within across mountain mountains same terrain straight line north south east west rainforest
swamp hills coast inland opposite directly exactly least most each every both total types truly empty appears area
areas sector sectors consecutive band together hold has not the are is to of animal animals conference research town
camera target sighting theory facts locate"""
_MOST_SLIPS = 3
_NEARBY = 24
"""How many characters after the first unknown word something unsupported may begin, and still be the cause."""


def read_or_advise(
    text: str, words: Vocabulary, read: Callable[[Scanner], Reading], lenient: bool = False
) -> tuple[Reading, list[str]]:
    """What `read` makes of the text, and any warnings. A refusal gains the nearest wording that `read` accepts."""
    scanner = Scanner(text, lenient)
    try:
        return read(scanner), scanner.warnings
    except UnknownWordsError as error:
        if scanner.words.startswith(",", error.at):
            # A comma that the grammar has no use for makes no difference.
            return read_or_advise(scanner.without_comma(error.at), words, read, lenient)
        message = _other_game(scanner, words) or _unsupported(scanner) or str(error)
        nearest = next((each for each in _repairs(scanner, error, words) if _reads(each, read)), "")
        if nearest and not _other_game(scanner, words):
            message += f' The nearest wording that works is "{tidy(nearest)}".'
        raise FieldpressError(_line_of(scanner, error.at) + message) from error
    except FieldpressError as error:
        raise FieldpressError(_line_of(scanner, scanner.at - 1) + str(error)) from error


def _line_of(scanner: Scanner, at: int) -> str:
    return f"line {scanner.line_at(at)}: " if scanner.line_count > 1 else ""


def _other_game(scanner: Scanner, words: Vocabulary) -> str:
    other, option = (ISLAND, "lost-species") if words.ring else (SKY, "planet-x")
    nouns = [form.lower() for noun in other.nouns.values() for form in (noun.one, noun.many)]
    if found := re.search(rf"\b(?:{'|'.join(nouns)})\b", scanner.words):
        return f"{tidy(found[0])!r} belongs to the other game (--game {option})."
    return ""


def _unsupported(scanner: Scanner) -> str:
    part = scanner.since(scanner.start) + scanner.rest()
    # "The swamp" in "adjacent to a lory and the swamp" takes its relation from the part before.
    wider = scanner.words[: scanner.start].rpartition(". ")[2] + part
    for text in (part, wider):
        fault = len(text) - len(scanner.rest())
        for pattern, reason in _UNSUPPORTED.items():
            if any(found.start() - _NEARBY <= fault < found.end() for found in re.finditer(pattern, text)):
                return f"{tidy(part)!r} is unsupported: {reason}."
    return ""


def _repairs(scanner: Scanner, error: UnknownWordsError, words: Vocabulary) -> Iterator[str]:
    """Wordings that might work, the least changed first."""
    read, rest = scanner.words[: error.at], scanner.rest()
    whole = read + rest
    nouns = (form for noun in words.phrasebook.nouns.values() for form in (noun.one, noun.many))
    known = sorted({*_GRAMMAR_WORDS.split(), *" ".join(nouns).lower().split()})
    respelt = read + "".join(f"{_respelt(word, known)} " for word in rest.split()[:20])
    for typed in (whole, respelt):
        yield typed
        all_swapped = typed
        for pattern, synonym in _SYNONYMS.items():
            swap = partial(re.sub, rf"\b(?:{pattern})(?= )", synonym.format(cell=words.phrasebook.cell.one))
            if swap(all_swapped) != all_swapped:
                yield swap(typed)
                yield (all_swapped := swap(all_swapped))
    left = rest.split()
    for dropped in range(1, min(len(left), _MOST_SLIPS + 1)):
        yield read + " ".join(left[dropped:])
        yield f"{read}{error.example} {' '.join(left[dropped:])}"
    for article in ("a ", "", "the "):
        yield f"{read}{article}{error.example}"
    yield scanner.words[: scanner.start].removesuffix("and ").removesuffix("but ").removesuffix(", ")


def _respelt(word: str, known: list[str]) -> str:
    return next(iter(get_close_matches(word, known, 1, 0.7)), word) if word.isalpha() and len(word) > 2 else word


def _reads(text: str, read: Callable[[Scanner], object]) -> bool:
    try:
        read(Scanner(text))
    except FieldpressError:
        return False
    return True
