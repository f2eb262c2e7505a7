import re
from functools import cache

import pytest

from boards import BOARDS, dealt
from publisher.analysis.log import (
    Checked,
    Located,
    Researched,
    Revealed,
    RivalReported,
    StartingFacts,
    Stated,
    Surveyed,
)
from publisher.errors import FieldpressError
from publisher.games.catalogue import GAMES, art_for
from publisher.model.clues import Band, Count, Related
from publisher.text.log_lines import shorthand
from publisher.text.reading.lines import read_lines
from publisher.text.reading.logs import read_log
from publisher.translation import LANGUAGES, _, printing_in


@cache
def setting_of(board):
    if board == "island":
        return GAMES["lost-species"].choose({"island": "round", "species": "zugs-monitor"}, 0)[1]
    return GAMES["planet-x"].choose({"sky": board}, 0)[1]


def events(text, board="island"):
    setting = setting_of(board)
    return [line.event for line in read_lines(text, setting, art_for(setting).seat_names)]


def count(what, where, least, most):
    return Count((what,), where, least, most)


TOAD_SURVEY = Surveyed((3, 4, 15), ("toad",), 1)


@pytest.mark.parametrize(
    ("board", "lines", "event"),
    [
        (
            "island",
            "3 4 15 toad = 1|3,4,15 TOADS: 1|15–4–3 T 1|toad 3 4 15 -> one|3, 4 and 15 toad=1.|3·4·15 Kröte 1",
            TOAD_SURVEY,
        ),
        ("island", "4—7 empty|4 to 7 appears empty = ?", Surveyed((4, 5, 6, 7), ("empty", "lost"))),
        ("island", "3-14 lory", Surveyed((3, 14), ("lory",))),
        ("island", "cam 7 = lory|Camera trap in area 7: a lory|cam7 L", Revealed(7, ("lory",))),
        ("island", "town B|research b|R B|Dorf B|investigación B", Researched("B")),
        ("island", "facts north 8|Facts: North, Beginner", StartingFacts("north", 8)),
        ("island", "sighting 9 lory = wrong|sighting lory in 9: no", Checked(9, "lory", False)),
        ("island", "locate 6, 5 lory, 7 empty", Located(((6, "lost"), (5, "lory"), (7, "empty")))),
        (
            "standard",
            "3–8 gas|3-8 nuage de gaz|3-8 Gaswolke|3 − 8 gas clouds",
            Surveyed((3, 4, 5, 6, 7, 8), ("gas-cloud",)),
        ),
        ("expert", "17-2 asteroid = 2", Surveyed((17, 18, 1, 2), ("asteroid",), 2)),
        ("expert", "T 7|target 7|t7|Zielsektor 7|Peilung 7", Revealed(7)),
        ("expert", "locate 7|Lokalisieren 7|orten 7", Located(((7, "planet-x"),))),
        ("expert", "Durchmustern 3-4 Zwerg|Erkundung 3-4 dp|s 3-4 dwarves", Surveyed((3, 4), ("dwarf-planet",))),
        ("expert", "rival 6|Bot theory 6|the rival's theory: sector 6", RivalReported(6)),
        ("expert", "conference 2|X2|conférence 2", Researched("2")),
        ("expert", "facts spring 4|facts south experienced", StartingFacts("south", 4)),
        ("expert", "theory 9 dwarf", Checked(9, "dwarf-planet")),
    ],
)
def test_shorthand(board, lines, event):
    for line in [*lines.split("|")]:
        assert events(line, board) == [event], line
    setting = setting_of(board)
    [again] = events(shorthand([event], setting.world, art_for(setting).log_words), board)
    assert vars(again) == vars(event) | {"answer": None}


@pytest.mark.parametrize("board", BOARDS)
def test_what_the_note_sheet_recommends_is_a_legal_log_and_the_same_in_every_language(board):
    art = art_for(dealt(board)[0])
    logs = set()
    for language in LANGUAGES:
        with printing_in(language):
            examples = re.findall("[“„«](.+?)[”“»]", art.guide.shorthand)
        logs.add(tuple(line.event for line in read_log("\n".join(examples), art.setting, art.log_words)))
    [log] = logs
    assert len(log) >= 3


@pytest.mark.parametrize(
    ("board", "lines", "clues"),
    [
        (
            "island",
            "No cuscuses is inland|none of the cuscuses are inland|Cuscuses aren't inland",
            [count("cuscus", "inland", 0, 0)],
        ),
        ("island", "Area 7, has no toad|7 is not a toad|There is no toad in area 7", [count("toad", (7,), 0, 0)]),
        ("island", "Exactly one of the lories is not inland", [count("lory", "inland", 3, 3)]),
        ("island", "The swamp has 2+ lories|There are at least 2 lories in the swamp", [count("lory", "swamp", 2, 4)]),
        ("island", "Areas 1 and 2 are lories|Areas 1 and 2 each have a lory", [count("lory", (1, 2), 2, 2)]),
        ("island", "Area 1 or 2 has a lory", [count("lory", (1, 2), 1, 4)]),
        ("island", "Area 7 is empty", [count("empty", (7,), 1, 1)]),
        ("island", "Area 7 appears empty", [Count(("empty", "lost"), (7,), 1, 1)]),
        ("island", "Zugs’ Monitor is inland|It is inland", [count("lost", "inland", 1, 1)]),
        (
            "island",
            "Each toad is inland but not in the hills",
            [count("toad", "inland", 2, 2), count("toad", "hills", 0, 0)],
        ),
        ("island", "Each toad is adjacent to no lory", [Related(("toad",), "adjacent", ("lory",), (1, 4), 0, 0)]),
        ("island", "Each cuscus is next to both others", [Related(("cuscus",), "adjacent", ("cuscus",), (2, 2), 3, 3)]),
        ("standard", "Sector 4 is not a gas cloud", [count("gas-cloud", (4,), 0, 0)]),
        ("standard", "All asteroids are in a band of 6 or less", [Band(("asteroid",), 6)]),
        ("standard", "The comets are consecutive|The comets are next to each other", [Band(("comet",), 2)]),
        ("standard", "Planet X is in sectors 11 to 1", [count("planet-x", (11, 12, 1), 1, 1)]),
    ],
)
def test_sentences(board, lines, clues):
    for line in lines.split("|"):
        assert events(line, board) == [Stated(tuple(clues))], line


@pytest.mark.parametrize(
    ("board", "line"),
    [
        ("island", "2 lories are in the swamp"),
        ("island", "Lories are in the swamp"),
        ("island", "The toad is inland"),
        ("island", "All lories are not in the swamp"),
        ("island", "Areas 1, 2 and 3 have a lory"),
        ("island", "The python is adjacent to the lories"),
        ("island", "The python is adjacent to no lory and a toad"),
        ("island", "The python is not inland and adjacent to a toad"),
        ("island", "12-15 lory"),
        ("island", "A toad is not in the hills"),
        ("island", "A toad must be in area 3 or 4"),
        ("island", "There is a toad in areas 3 and 4"),
        ("island", "The python is only adjacent to lories"),
        ("island", "The cuscuses are adjacent to each other"),
        ("island", "7 no empty"),
        ("island", "A toad must be in the hills"),
        ("island", "A toad is always next to the python"),
        ("island", "If the python is inland, a toad must be inland"),
        ("island", "The python is not next to some lories"),
        ("island", "The python lives only north of a toad"),
        ("island", "Either the python is inland or area 7 has a toad"),
    ],
)
def test_two_readings_are_named_and_each_can_be_typed(board, line):
    with pytest.raises(FieldpressError, match="two readings") as refusal:
        events(line, board)
    one, other = re.findall('"(.+?)"', str(refusal.value))
    assert events(one, board) != events(other, board)


@pytest.mark.parametrize(
    ("board", "line", "message"),
    [
        ("island", "The python is directly north of a lory", "two readings"),
        ("expert", "Three of the asteroids are in consecutive sectors", "two readings"),
        ("standard", "The asteroids are in a band of 6", "two readings"),
        ("standard", "The asteroids are in a band of exactly 6", "unsupported"),
        ("standard", "Planet X is clockwise of a comet", "unsupported"),
        ("island", "No toad is inland and adjacent to a lory", "unsupported"),
        ("island", "All three lories are inland", "there are 4"),
        ("island", "3 4 15 taod = 1", 'write "3 4 15 toad = 1"'),
        ("island", "The python touches a frog", "'touches' is not a word"),
        ("island", "The python is inland the hills", "'the' does not fit, after 'the python is inland'"),
        ("island", "The python is adjacent to no animal but a toad", "'but' for 'except'"),
        ("island", "The python is adjacent to a toad and another lory", "other than which"),
        ("island", "The python is adjacent to a lory and a toad on the coast", "a neighbour cannot have a condition"),
        ("island", "The python is not never inland", "does not fit"),
        ("island", "The python must not be not inland", "denies twice"),
        ("island", "The python can be inland", "might be so"),
        ("island", "No, toads are inland", "does not fit"),
        ("island", "No toad is inland (except in 7)", "no exceptions"),
        ("island", "Area 7 has no toad\nIt is inland", "unclear what 'it' stands for"),
        ("island", "cam 7 = lory\nIt is inland", "unclear what 'it' stands for"),
        ("island", "The python is next to the Lost Species\nIt is inland", "two readings"),
        ("island", "The python is next to exactly 2 lories, not 3", "unclear what 'not 3' denies"),
        ("island", "The python is not next to a lory and a toad", 'readings: "At least one of these statements'),
        ("island", "3 4 toad = -1", "'-' does not fit"),
        ("island", "3 4 toad != 1", "is not a word"),
        ("island", "rival 3 4 toad", "does not fit"),
        ("island", "2 the lories are inland\ncam 7", "does not fit"),
        ("island", "Notes from Friday\ncam 7", "start it with #"),
        ("island", "#1 No toad is inland\n#3 4 15 toad = 1", "may number a list or start a comment"),
        ("island", "If the python is inland, area 7 is a toad and area 8 is a toad", "does not fit"),
        ("island", "Exactly one of these three is false: 7 has a toad; 8 has a toad", "but 2 statements follow"),
    ],
)
def test_refusals(board, line, message):
    with pytest.raises(FieldpressError, match=re.escape(message)):
        events(line, board)


@pytest.mark.parametrize(
    "marker", ["", "{}. ", "{}) ", "({}) ", "{}\t", "{} ", "Clue {}: ", "- ", "• ", "#{} ", "{} - "]
)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\n\n", " # a note\n", ",\n"])
def test_list_marks_and_line_ends_make_no_difference(marker, end):
    lines = ["3 4 15 toad = 1", "No cuscus is inland.", "cam 7"]
    text = "".join(marker.format(number) + line + end for number, line in enumerate(lines, 1))
    assert events(text) == [TOAD_SURVEY, Stated((count("cuscus", "inland", 0, 0),)), Revealed(7)]


def test_surveys_that_happen_to_count_up_keep_their_first_cells():
    assert [each.cells for each in events("1 2 toad\n2 3 lory\n3 4 toad")] == [(1, 2), (2, 3), (3, 4)]


def test_every_bad_line_is_named_at_once_and_control_characters_are_not_echoed():
    with pytest.raises(FieldpressError, match=r"(?s)2 lines.*line 1: wombat.*line 4: cam") as refusal:
        events("wombat \x1b[2J\ncam 7\n\ncam 0")
    assert "\x1b" not in str(refusal.value)


@pytest.mark.parametrize(("text", "limit"), [("cam 7\n" * 201, "200"), ("1 " * 400, "600"), ("1," * 200, "250")])
def test_limits(text, limit):
    with pytest.raises(FieldpressError, match=f"{limit}.*limit|limit is {limit}"):
        events(text)


SOLO_LOG = {
    "town A = at least 1 cuscus in hills": [Researched("A", (count("cuscus", "hills", 1, 3),))],
    "boat 2-7 lory = 2": [Surveyed((2, 3, 4, 5, 6, 7), ("lory",), 2, by="boat")],
    "town D = 2 lories by mountains": [
        Researched("D", (count("lory", "by-mountain", 2, 2),), ((count("lory", "by-mountain", 2, 4),),))
    ],
    "rival sighting 4, 5": [RivalReported(4), RivalReported(5)],
    "rival 10 = toad, 11 lory": [RivalReported(10, "toad"), RivalReported(11, "lory")],
    "town E + B": [Researched("E"), Researched("B", is_extra=True)],
    "sighting 12 lory, 13 lory = wrong": [Checked(12, "lory"), Checked(13, "lory", False)],
    "conference\nconf": [Researched("1"), Researched("2")],
    "python in 6": [Surveyed((6,), ("python",))],
    "locate 5 = right": [Located(((5, "lost"),), True)],
}


@pytest.mark.parametrize("line", SOLO_LOG)
def test_a_solo_players_log(line):
    assert events(line) == SOLO_LOG[line]


@pytest.mark.parametrize(
    ("text", "cards", "note"),
    [
        ("town B (trailblazer)", ("Trailblazer",), ""),
        ("town B, took Swamp Expert", ("Swamp Expert",), ""),
        ("town B [Wegbereiter]", ("Trailblazer",), ""),
        ("town B (no Trailblazer)", (), "no Trailblazer"),
    ],
)
def test_town_cards_and_notes(text, cards, note):
    [line] = read_lines(text, setting_of("island"), {})
    assert (line.event, line.cards, line.note) == (Researched("B"), cards, note)


def test_only_a_log_may_have_notes_because_only_there_are_answers_checked():
    with pytest.raises(FieldpressError, match="does not fit"):
        read_lines("3 4 toad = 1 (or 2)", setting_of("island"), {}, is_log=False)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_words_that_our_pages_print_mean_the_same_in_a_log(language):
    setting = setting_of("expert")
    with printing_in(language):
        right, wrong, seats = _("right"), _("wrong"), art_for(setting).seat_names
        levels = [_(level) for level in ("Genius", "Experienced", "Beginner", "Youth")]
    assert [each.answer for each in events(f"theory 4 gas = {right}\ntheory 4 gas = {wrong}", "expert")] == [
        True,
        False,
    ]
    for (side, seat), (stage, level) in zip(seats.items(), enumerate(levels), strict=True):
        assert events(f"facts {seat} {level}", "expert") == [StartingFacts(side, 4 * stage)]


@pytest.mark.parametrize(
    ("words", "right"),
    [
        ("right correct yes true y ✓ ✔ richtig correcto acierto juste", True),
        ("wrong incorrect no false n x ✗ ✘ falsch incorrecto fallo faux", False),
    ],
)
def test_every_verdict(words, right):
    assert {event.answer for word in words.split() for event in events(f"sighting 9 lory = {word}")} == {right}


@pytest.mark.parametrize(
    "text",
    ["#3 4 15 toad = 1\nNo cuscus is inland", "No cuscus is inland #2 said so", "3, No cuscus is inland # 2, or so"],
)
def test_comments_that_start_with_a_number(text):
    assert events(text) == [Stated((count("cuscus", "inland", 0, 0),))]


def test_a_spreadsheets_number_is_not_one_more_area():
    assert events("3, Area 7 has no toad") == [Stated((count("toad", (7,), 0, 0),))]


@pytest.mark.parametrize("form", ["{} lory, ", "{} lory ", "{} lory = right, ", "lory in {}; ", "{}: lory x, "])
def test_a_line_may_hold_every_sighting_of_a_game(form):
    line = "sightings " + "".join(map(form.format, range(1, 17)))
    assert [each.cell for each in events(line)] == list(range(1, 17))
