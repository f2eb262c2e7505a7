"""Builds a meaning, says it many ways and reads it back. Then changes one word, which must never be passed over."""

import random
import re
from functools import cache
from itertools import product
from pathlib import Path

import pytest

from publisher.errors import FieldpressError
from publisher.games.catalogue import GAMES
from publisher.model.clues import Count, Related
from publisher.text.reading import parser
from publisher.text.reading.readings import readings
from publisher.text.reading.vocabulary import Vocabulary

SETTING = GAMES["lost-species"].choose({"island": "round", "species": "zugs-monitor"}, 0)[1]
VOCABULARY = Vocabulary(SETTING.world)
NOUNS = {"lory": ("lory", "lories", 4), "cuscus": ("cuscus", "cuscuses", 3), "toad": ("toad", "toads", 2)}

# How many of `n` meet the condition, and the ways to say so. {s} is the singular and {p} the plural.
SHARES = {
    (0, 0): "no {s} is|no {p} are|none of the {p} are|the {p} are not|a {s} cannot be|{p} are never|each {s} is not"
    "|there is no {s}|there are not any {p}|no {s}",
    ("n", "n"): "each {s} is|every {s} is|all the {p} are|the {p} are all|a {s} is always|any {s} is|no {s} is not",
    (1, "n"): "at least one {s} is|some {s} is|one or more {p} are|more than 0 {p} are|1+ {p}",
    (0, "n-1"): "not all {p} are|the {p} are not all|not every {s} is|at least one {s} is not|some {p} are not",
    (1, 1): "exactly one {s} is|only one {s} is|just 1 of the {p} is|there is exactly one {s}",
    (0, 1): "at most one {s} is|no more than one {s} is|fewer than two {p} are|0 or 1 {p} are",
    (2, "n"): "at least two {p} are|more than one {s} is|2 or more {p} are",
}
CONDITIONS = {
    "swamp": "in the swamp|in a swamp area|in swamp",
    "coast": "on the coast|coastal",
    "inland": "inland|in an inland area",
    "by-mountain": "adjacent to the mountains|next to a mountain|by mountains",
    (2, 5, 13, 14, 15): "in area 2, 5, 13, 14 or 15|in one of areas 2, 5 and 13-15",
    ("adjacent", "python", 1, 1): "adjacent to the python|next to the python|beside a python",
    ("within-2", "python", 1, 1): "within 2 areas of the python|1 or 2 areas from the python",
    ("south-east", "python", 1, 1): "to the SE of the python|in a straight line south-east of the python",
    ("adjacent", "empty", 1, 5): "adjacent to an empty area|next to at least one truly empty area",
    ("adjacent", "empty", 1, 1): "adjacent to exactly one empty area|next to only 1 empty area",
    (
        "same-terrain",
        "empty",
        2,
        5,
    ): "in the same terrain as at least two empty areas|same terrain as 2+ empty areas",
}
HOLDINGS = {
    ((7,), 0, 0): "area 7 has no {s}|area 7 is not a {s}|area 7 does not have a {s}|7 no {s}|7 not {s}",
    ((7,), 1, 1): "area 7 has a {s}|area 7 is a {s}|7 = {s}",
    ((4, 5), 0, 0): "areas 4 and 5 have no {p}|areas 4 and 5 do not have a {s}|neither area 4 nor area 5 has a {s}"
    "|none of areas 4 and 5 has a {s}|each of areas 4 and 5 has no {s}",
    ((4, 5), 2, 2): "areas 4 and 5 each have a {s}|areas 4 and 5 are both {p}|each of areas 4 and 5 is a {s}",
    ((4, 5), 0, 1): "areas 4 and 5 are not both {p}|at least one of areas 4 and 5 is not a {s}",
    ((4, 5), 1, 2): "area 4 or 5 has a {s}|areas 4 and 5 together hold at least one {s}",
    ((3, 4, 5), 1, 1): "exactly one of areas 3 to 5 has a {s}|exactly two of areas 3 to 5 do not have a {s}",
    ("hills", 0, 0): "the hills have no {p}|the hills do not have a {s}",
    ("hills", 0, 1): "the hills have at most one {s}|the hills do not have more than one {s}",
}
NEVER_IDLE = ("not", "never", "no", "except", "unless", "or", "and", "if", "but", "nor", "more", "exactly 2")
"""Wherever one of these is put in or left out, the meaning changes or is lost."""
IDLE_AFTER_A_WHOLE = ("only", "all", "both")
"""These add nothing to a sentence that is about all of a kind, but may not be passed over in any other."""
MAY_SWAP = {"is", "are", "not", "never", "always", "all", "both"}


def meaning(clues):
    return hex(SETTING.table.where_all(clues))


@cache
def sayings():
    said = {}
    for what, (s, p, n) in NOUNS.items():
        for (bounds, subjects), (condition, phrases) in product(SHARES.items(), CONDITIONS.items()):
            least, most = ({"n": n, "n-1": n - 1}.get(bound, bound) for bound in bounds)
            if isinstance(condition, tuple) and isinstance(condition[0], str):
                clue = Related((what,), condition[0], condition[1:2], condition[2:], least, most)
            else:
                clue = Count((what,), condition, least, most)
            for subject, phrase in product(subjects.split("|"), phrases.split("|")):
                # "A toad is always in area 2 or 5" has two readings.
                if not (subject == "a {s} is always" and "2, 5" in phrase):
                    said[f"{subject} {phrase}".format(s=s, p=p)] = clue
        for place, sentences in HOLDINGS.items():
            said |= {sentence.format(s=s, p=p): Count((what,), *place) for sentence in sentences.split("|")}
    return said


def read(sentence):
    """The layouts that it leaves, or None if it is refused."""
    try:
        found = readings(sentence, VOCABULARY)
    except FieldpressError:
        return None
    stated = [reading.events[0].clues for reading in found if reading.events and hasattr(reading.events[0], "clues")]
    return meaning(stated[0]) if len(stated) == len(found) == 1 else None


@cache
def sample():
    """Only those that some layouts fit and others do not, as any other may mean the same by chance."""
    chosen = random.Random(1).sample(sorted(sayings()), 260)
    chosen += [sentence for sentence in sayings() if "toad" in sentence and sentence.startswith(("area", "the hills"))]
    return [each for each in chosen if meaning([sayings()[each]]) not in (hex(0), meaning([]))]


def test_each_way_to_say_a_meaning_reads_as_that_meaning():
    holdings = [form.format(s="lory", p="lories") for forms in HOLDINGS.values() for form in forms.split("|")]
    for sentence in {*sample(), *holdings}:
        assert read(sentence) == meaning([sayings()[sentence]]), sentence
    assert len(sample()) > 200


def assert_not_passed_over(words, sentence):
    changed = " ".join(words)
    if changed in sayings():
        assert read(changed) == meaning([sayings()[changed]]), changed
    else:
        assert read(changed) != read(sentence), f"{sentence} -> {changed}"


def test_a_word_put_in_is_never_passed_over():
    chance = random.Random(2)
    for sentence in sample():
        words, clue = sentence.split(), sayings()[sentence]
        is_whole = clue.max == 0 or clue.min >= 2 or "each" in words or words[0] in ("area", "areas", "7")
        loaded = NEVER_IDLE if is_whole or isinstance(clue, Related) else NEVER_IDLE + IDLE_AFTER_A_WHOLE
        for word in ("not", *chance.sample(loaded, 2)):
            place = chance.randint(0, len(words))
            # After "in", a list of numbers means the same with "or" or "and", and a denial may be repeated.
            is_list_word = word in ("and", "or") or (word == "not" and "not" in words)
            if not is_list_word or not words[min(place, len(words) - 1)][0].isdigit():
                assert_not_passed_over([*words[:place], word, *words[place:]], sentence)


@pytest.mark.parametrize("word", ["not", "no", "never", "none", "neither", "least", "most", "exactly", "only"])
def test_a_word_left_out_is_missed(word):
    found = [sentence for sentence in sayings() if word in sentence.split()]
    telling = [each for each in found if meaning([sayings()[each]]) not in (hex(0), meaning([]))]
    for sentence in random.Random(3).sample(telling, min(12, len(telling))):
        words = sentence.split()
        words.remove(word)
        assert_not_passed_over(words, sentence)


def test_words_that_change_places_mean_what_they_now_say():
    chance = random.Random(4)
    for sentence in sample():
        words = sentence.split()
        place = chance.randrange(1, len(words))
        words[place - 1 : place + 1] = words[place], words[place - 1]
        pair = set(words[place - 1 : place + 1])
        # A list's numbers may stand in any order, and so may a verb and its adverb, or "each".
        if not (any(map(str.isdigit, "".join(pair))) or pair <= MAY_SWAP or "each" in pair):
            assert_not_passed_over(words, sentence)


def test_no_word_of_the_grammar_passes_for_one_of_the_games():
    grammar = Path(parser.__file__).with_name("grammar.lark").read_text("utf-8")
    assert not set(re.search("%declare (.*)", grammar)[1].split()) & set(parser.keywords().values())
