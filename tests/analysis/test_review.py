"""A review is held to the independent reference, over every standard sky and over an island's layouts."""

import json
from functools import cache
from itertools import combinations

import pytest

from publisher.analysis import review as reviewing
from publisher.analysis.finishing import spread
from publisher.cli.sources import stored_games
from publisher.games.catalogue import art_for
from publisher.pages.review import review_document
from publisher.paper.proofreader import faults
from publisher.text.reading.logs import read_log
from publisher.text.review import ReviewText
from reading import page_texts
from reference import Board, layout_of

STANDARD = "--game planet-x --seed 5"
ISLAND = "--island round --species siau-scops-owl --seed 5"


@pytest.fixture(scope="module")
def game(command, tmp_path_factory):
    @cache
    def deal(options):
        path = tmp_path_factory.mktemp("game") / "game.json"
        path.write_text(command("export", *options.split()).stdout)
        return path, json.loads(path.read_text())

    return deal


@pytest.fixture
def review(command, tmp_path):
    def run(source, lines, *options):
        (tmp_path / "log.txt").write_text("\n".join(lines), "utf-8")
        return command("review", source, tmp_path / "log.txt", *options)

    return run


@cache
def every_standard_sky():
    """By brute force, with none of the product's code."""
    board, skies = Board({"sectors": 12}), [{}]
    for content, total in (("comet", 2), ("asteroid", 4), ("gas-cloud", 2), ("dwarf-planet", 1), ("planet-x", 1)):
        places = (2, 3, 5, 7, 11) if content == "comet" else board.cells
        skies = [
            sky | dict.fromkeys(cells, content)
            for sky in skies
            for cells in combinations([cell for cell in places if cell not in sky], total)
            if content != "asteroid" or all({cell % 12 + 1, (cell - 2) % 12 + 1} & {*cells} for cell in cells)
        ]
    whole = ({cell: sky.get(cell, "empty") for cell in board.cells} for sky in skies)
    board.stands = cache(board.stands)
    return [sky for sky in whole if board.is_legal(sky)]


def flat(result):
    return " ".join(result.stdout.split())


def looks(content):
    return "empty" if content in ("lost", "planet-x") else content


def whole_log(record):
    """Lines of every kind, each with a function that gives what a layout would answer to it."""
    board, solution = Board(record["board"]), layout_of(record)
    seat, facts = record["seats"]["north"], "facts north 8"
    log = [(facts, lambda layout: [layout[cell] == what for cell, what in seat["facts"][:8]])]
    for topic in (*record["research"][:3], *record["conferences"]):
        kind = "conference" if topic["label"].isdigit() else "research"
        log.append((f"{kind} {topic['label']}", lambda layout, clue=topic["clue"]: board.is_true(clue, layout)))
    for place, survey in enumerate(record["surveys"][2::17]):
        what = list(survey["counts"])[-1 - place % 4].removeprefix("appears-")
        cells = survey["cells"]
        line = f"{' '.join(map(str, cells))} {what}"
        log.append((line, lambda layout, cells=cells, what=what: sum(looks(layout[each]) == what for each in cells)))
    what = next(iter(record["surveys"][0]["counts"])).removeprefix("appears-")
    log += [(f"sighting {cell} {what}", lambda layout, cell=cell: layout[cell] == what) for cell in (4, 9)]
    return log + [(f"cam {cell}", lambda layout, cell=cell: looks(layout[cell])) for cell in solution]


def check_against(layouts, record, log, found):
    board, solution, known, safe = Board(record["board"]), layout_of(record), {}, []
    for number, ((line, answer), turn) in enumerate(zip(log, found["turns"], strict=True), 1):
        told = answer(solution)
        layouts = [layout for layout in layouts if answer(layout) == told]
        known |= {int(cell): content for cell, content in turn["certain"].items()}
        places = {cell for layout in layouts for cell in layout if layout[cell] in ("lost", "planet-x")}
        assert turn["layouts"] == len(layouts), line
        assert known == {cell: held for cell, held in solution.items() if all(each[cell] == held for each in layouts)}
        assert turn["hiding_places"] == sorted(places)
        if len(places) == 1 and sum(board.stands(min(places), "adjacent", cell) for cell in known) >= 2:
            safe.append(number)
    assert found["could_locate_after"] == safe[0]


def test_a_skys_review_agrees_with_brute_force(game, review):
    _, record = game(STANDARD)
    log = whole_log(record)
    found = json.loads(review(record["code"], [line for line, _ in log], "--json").stdout)
    assert len(every_standard_sky()) == 4446
    check_against(every_standard_sky(), record, log, found)


def test_an_islands_review_agrees_with_the_reference(game, review):
    """The table's own layouts are held to the reference elsewhere; here, every answer is."""
    path, record = game(ISLAND)
    [(setting, _)] = stored_games(path)
    log = whole_log(record)
    log = [log[0], *log[6:10], *log[1:6], *log[10:]]
    found = json.loads(review(path, [line for line, _ in log], "--json").stdout)
    check_against(spread(setting.table, setting.table.everything, setting.table.size), record, log, found)


def test_a_locate_is_safe_only_once_two_neighbours_are_certain_too(game, review):
    _, record = game(STANDARD)
    [place] = (cell for cell, content in layout_of(record).items() if content == "planet-x")
    lines = [f"Planet X is in sector {place}", f"target {place % 12 + 1}", f"target {(place - 2) % 12 + 1}"]
    assert json.loads(review(record["code"], lines, "--json").stdout)["could_locate_after"] == 3


def test_a_wrong_locate_rules_out_its_claim_alone(game, review):
    _, record = game(STANDARD)
    claim = next(sky for sky in every_standard_sky() if sky[4] == "planet-x" != record["solution"]["4"])
    line = f"locate 4, 3 {claim[3]}, 5 {claim[5]} = right"
    [turn] = json.loads(review(record["code"], [line], "--json").stdout)["turns"]
    left = sum(any(sky[cell] != claim[cell] for cell in (3, 4, 5)) for sky in every_standard_sky())
    assert (turn["layouts"], turn["answer"], turn["miscopied"]) == (left, False, True)


def test_answers_are_checked_and_the_true_ones_are_counted(game, review):
    _, record = game(STANDARD)
    count = sum(record["solution"][str(cell)] == "asteroid" for cell in range(1, 7))
    seen, [a, b, *_] = looks(record["solution"]["4"]), (topic["clue"]["text"] for topic in record["research"])
    asked = ["1-6 asteroid", "target 4", "research A"]
    right = json.loads(
        review(record["code"], map(" = ".join, zip(asked, (str(count), seen, a), strict=True)), "--json").stdout
    )
    slips = [*map(" = ".join, zip(asked, (str(count + 1), "comet", b), strict=True)), "Sector 4 has a comet."]
    wrong = json.loads(review(record["code"], slips, "--json").stdout)
    assert [turn["miscopied"] for turn in right["turns"] + wrong["turns"]] == [False] * 3 + [True] * 4
    assert [turn["layouts"] for turn in wrong["turns"]] == [right["turns"][place]["layouts"] for place in (0, 1, 2, 2)]
    assert right["could_locate_after"] is None
    assert f"1-6 asteroid = {count} Written down wrongly, as: {count + 1}" in flat(review(record["code"], slips))
    assert review(record["code"], slips, "--hint").stdout.startswith("Line 1 is written down wrongly")


def test_hints_follow_from_the_lines_that_they_cite_until_none_is_left(game, review):
    _, record = game(STANDARD)
    board, solution, log = Board(record["board"]), layout_of(record), whole_log(record)[:8]
    for _ in range(60):
        hint = json.loads(review(record["code"], [line for line, _ in log], "--hint", "--json").stdout)
        if not (clue := hint.get("clue")):
            break
        cited = [log[number - 1][1] for number in hint["lines"]]
        breaking = [sky for sky in every_standard_sky() if not board.is_true(clue, sky)]
        answers = [answer(solution) for answer in cited]
        assert breaking
        assert not any(all(ask(sky) == told for ask, told in zip(cited, answers, strict=True)) for sky in breaking)
        assert clue["text"] not in [line for line, _ in log]
        log.append((clue["text"], lambda layout, clue=clue: board.is_true(clue, layout)))
    assert hint["hint"].startswith("Nothing more")
    assert len(log) > 10


def test_a_hint_is_the_same_in_any_game_that_gave_the_same_answers(game, review):
    def asteroids(record, cells):
        return sum(record["solution"][str(cell)] == "asteroid" for cell in cells)

    games = [game(f"--game planet-x --seed {seed}")[1] for seed in range(12)]
    alike = [each for each in games if asteroids(each, range(1, 7)) == 2]
    assert len({str(each["solution"]) for each in alike}) >= 2
    # A sentence is taken on trust. If it were judged, a player could try guesses for nothing.
    for cell in (1, 5, 9, 12):
        lines = ["1-6 asteroid", f"Planet X is in sector {cell}."]
        [hint] = {review(each["code"], lines, "--hint").stdout for each in alike}
        assert "That follows" in hint


def test_a_hint_names_sentences_that_contradict_each_other(game, review):
    lines = ["research A", "Sector 2 has a comet", "No comet is in sectors 1-3"]
    assert "lines 2 and 3 cannot" in review(game(STANDARD)[0], lines, "--hint").stdout


@pytest.mark.parametrize("options", [STANDARD, ISLAND, "--game planet-x --sky expert --seed 5"])
def test_the_page_has_every_turn_and_no_fault(game, review, tmp_path, options):
    path, record = game(options)
    lines = [line for line, _ in whole_log(record)]
    [(setting, stored)] = stored_games(path)
    art = art_for(setting)
    found = reviewing.review(setting, stored, read_log("\n".join(lines), setting, art.log_words))
    document = review_document(art, stored, ReviewText(found, setting.world, art.log_words))
    assert [faults(page.drawing) for page in document.pages] in ([[]], [[], []])
    assert document.palette is art.palette
    assert review(path, lines, "-o", tmp_path / "out").exit_code == 0
    text = " ".join([*page_texts(tmp_path / "out/review.pdf"), ""])
    for heading in ("A Locate was safe after", "The deduction", "Your weakest question", "Still possible before"):
        text = text[text.index(heading) :]
    assert any(len(contents) > 1 for contents in found.breakthroughs[0].possible.values())
    text = text[text.index("Now certain") :]
    for turn in json.loads(review(path, lines, "--json").stdout)["turns"]:
        text = text[text.index(f"{turn['statement']} =") :]
        text = text[text.index(f" {turn['layouts']:,} ") :]


@pytest.mark.parametrize(
    ("options", "line", "message"),
    [
        (ISLAND, "1 7 toad", "not a legal survey"),
        (ISLAND, "1 truly empty", "no survey can tell"),
        (ISLAND, "town G", "no topic G"),
        (ISLAND, "sighting 9 empty", "no token says empty"),
        (ISLAND, "cam 17", "areas run from 1 to 16"),
        (ISLAND, "facts north 13", "more than a seat's 12"),
        (ISLAND, "locate 6, 5 lory, 16 empty", "5 and 7 are its own"),
        (STANDARD, "conference 2", "no conference 2"),
        (STANDARD, "1-3 comet", 'ends on comet sectors. The nearest that is legal is "2-3 comet"'),
        (STANDARD, "3 8 gas", 'The nearest that is legal is "3-8 gas cloud"'),
        (STANDARD, "1-7 gas", "half the sky"),
        (STANDARD, "1 2 toad", "the other game"),
        (STANDARD, "research B + C", "only one topic"),
    ],
)
def test_what_nobody_could_have_asked_is_refused_with_its_line(game, review, options, line, message):
    result = review(game(options)[1]["code"], ["# mine", "research A", line], "--hint")
    assert (result.exit_code, result.stdout) == (1, "")
    assert f"line 3: {line}" in result.stderr
    assert message in result.stderr


def test_other_mistakes_are_refused(game, review, tmp_path):
    path, _ = game(STANDARD)
    assert "no statement" in review(path, ["# nothing yet"]).stderr
    assert "writes no page" in review(path, ["research A"], "--hint", "-o", tmp_path / "out").stderr
    assert not (tmp_path / "out").exists()
