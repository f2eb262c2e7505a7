"""components.pdf: what it holds, that the pieces suit each other, and that the board's sheets join up."""

import math
import re
from collections import Counter
from dataclasses import replace
from functools import cache

import numpy as np
import pypdfium2
import pytest

from pseudo_language import english_left, names_of, pseudo_language
from publisher.editions.catalogue import deal_game
from publisher.games.catalogue import GAMES, art_for, components_for
from publisher.games.lost_species.board.generator import make_island
from publisher.games.lost_species.board.island import Area, Island
from publisher.games.lost_species.board.validation import checked_island
from publisher.games.lost_species.pages.components import board as island_board
from publisher.games.lost_species.setting import Expedition
from publisher.games.planet_x.pages.components import board as sky_board
from publisher.games.planet_x.pages.components.earth import earth_disc
from publisher.model.track import Track
from publisher.pages.components import pieces
from publisher.pages.components.players import every_seat
from publisher.pages.dealt_game import Kit
from publisher.pages.mode import MODES, mode_named
from publisher.pages.note_sheets import note_sheets
from publisher.paper.drawing import CAP_HEIGHT, Path, Placed, Text
from publisher.paper.icons import ICONS
from publisher.paper.pdf import Document, Printing, render
from publisher.paper.previews import page_images
from publisher.paper.proofreader import faults
from publisher.paper.sizes import PAPERS
from publisher.paper.theme import CUT, FOLD
from publisher.paper.tiling import OVERLAP, WINDOW
from publisher.paper.tokens import PAWN_BASE, TOKEN

BOARDS = ("narrow", "round", "standard", "expert")
SEATS = ("North", "East", "South", "West")
SEASON_MARKS = [ICONS[name] for name in ("tulip", "sun", "leaf", "snowflake")]


@cache
def kit_on(board, seed=1):
    game, option = ("planet-x", "sky") if board in ("standard", "expert") else ("lost-species", "island")
    code, setting = GAMES[game].choose(
        {option: board, **({"species": "zugs-monitor"} if option == "island" else {})}, seed
    )
    return Kit(deal_game(setting, code), art_for(setting), setting.track, mode_named("gm"))


def kit_with(island):
    """The components read nothing from the deal but its code, so any record serves."""
    kit = kit_on("narrow")
    return replace(kit, art=art_for(Expedition(island, kit.setting.species)))


def strip_island(places):
    areas = tuple(Area(number, *place, "rainforest") for number, place in enumerate(places, 1))
    return checked_island(
        Island("W" * 40, areas, (), ((13, 14), (15, 16)) if places == STRIPS["needle"] else ((1, 2), (15, 16)))
    )


STRIPS = {
    "tall": [(0, row) for row in range(16)],
    "wide": [(column, 0) for column in range(16)],
    "slanting": [(column, column // 2) for column in range(16)],
    "needle": [(0, 0), (1, 0), (0, 1), (1, 1), (0, 2), (1, 2), *((0, row) for row in range(3, 13))],
    "square": [(column, row) for column in range(4) for row in range(4)],
}


def document_of(kit):
    [part] = components_for(kit)
    return part.document


def assert_sound(kit):
    assert [
        (number, fault) for number, page in enumerate(document_of(kit).pages, 1) for fault in faults(page.drawing)
    ] == []


def pages_of(kit, bookmark):
    """From the page with this bookmark up to the next bookmark."""
    found, current = [], ""
    for page in document_of(kit).pages:
        current = page.bookmark or current
        found += [page] * (current == bookmark)
    return found


def printed(kit, bookmark):
    """Their text, read back from the PDF."""
    with pypdfium2.PdfDocument(render(Document("", "", pages_of(kit, bookmark)), Printing(), "")) as pdf:
        return " ".join(word for page in pdf for word in page.get_textpage().get_text_range().split())


def pieces_of(kit):
    return [mark.drawing for page in pages_of(kit, "Pieces") for mark in page.drawing.marks if isinstance(mark, Placed)]


def placed_in(drawing):
    placed = [mark for mark in drawing.marks if isinstance(mark, Placed)]
    return [*placed, *(inner for mark in placed for inner in placed_in(mark.drawing))]


def words(drawing):
    return [mark.text for mark in drawing.marks if isinstance(mark, Text)]


def tokens_of(kit):
    """Each face, with the back that is drawn directly below it and upside down."""
    tokens = []
    for piece in pieces_of(kit):
        squares = [mark for mark in piece.marks if isinstance(mark, Placed) and mark.drawing.height == TOKEN]
        backs = {(round(mark.x), round(mark.y - TOKEN)): mark.drawing for mark in squares if mark.turn == 180}
        tokens += [(mark.drawing, backs[round(mark.x), round(mark.y)]) for mark in squares if not mark.turn]
    return tokens


def owner_and_caption(face):
    return words(face)[0], " ".join(words(face)[2:])


def diamonds_of(kit):
    outlines = (mark for piece in pieces_of(kit) for mark in piece.marks if isinstance(mark, Path) and mark.pen == CUT)
    return [outline.points for outline in outlines if outline.commands == "M" + "L" * 13 + "Z"]


def whole_board(kit):
    players = every_seat(kit)
    if isinstance(kit.setting, Expedition):
        return island_board.draw_board(kit, kit.setting.island, players)
    return sky_board.draw_board(kit, kit.setting, players), sky_board.TILING


def assert_no_label_is_cut(kit):
    whole, tiling = whole_board(kit)
    for mark in whole.marks:
        # A town is a picture, and lies where the island puts it.
        if isinstance(mark, Text) and not (mark.text == ICONS["hut"] and mark.style.size > 20):
            right, top = mark.x + mark.style.width(mark.text), mark.baseline - mark.style.em * CAP_HEIGHT
            assert not any(mark.x < seam < right for seam in tiling.seams[0]), mark
            assert not any(top < seam < mark.baseline for seam in tiling.seams[1]), mark


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("board", BOARDS)
def test_every_page_is_free_of_faults(board, mode):
    assert_sound(replace(kit_on(board), mode=mode_named(mode)))


@pytest.mark.parametrize("board", BOARDS)
def test_no_seam_runs_through_a_label(board):
    assert_no_label_is_cut(kit_on(board))


@pytest.mark.parametrize("shape", [*range(6), *STRIPS])
def test_any_island_gets_a_sound_board_with_room_for_tokens(shape):
    island = strip_island(STRIPS[shape]) if shape in STRIPS else make_island(shape)
    kit = kit_with(island)
    assert_sound(kit)
    assert_no_label_is_cut(kit)
    tiling, chart = island_board.fit(island)
    assert shape in STRIPS or (tiling.columns, tiling.rows) == (2, 2)
    # A row of three tokens across the middle, and a row of two below it.
    for across, down in ((1.5 * TOKEN, 0.5 * TOKEN), (TOKEN, 1.5 * TOKEN)):
        assert across + down / math.sqrt(3) <= chart.radius
        assert down <= chart.radius * math.sqrt(3) / 2


@pytest.mark.parametrize(
    "track",
    [
        Track(6, (6,), (1, 2)),
        Track(30, (5, 10, 15, 20, 25, 30), (12, 24), (5, 15), (7, 30)),
        Track(30, tuple(range(1, 31)), (29, 30), tuple(range(1, 31)), tuple(range(1, 31))),
    ],
)
def test_a_users_track_is_drawn_in_order(track):
    kit = replace(kit_on("round"), track=track)
    assert_sound(kit)
    assert_no_label_is_cut(kit)
    expected = []
    for space in range(1, track.lap + 1):
        phases = {
            "Town": track.towns,
            "Camera": track.cameras,
            "Conference": track.conferences,
            "Sighting": track.reports,
        }
        expected += [str(space), *(name for name, spaces in phases.items() if space in spaces)]
    whole, _ = whole_board(kit)
    on_track = [
        mark._replace(text=mark.reads or mark.text)
        for mark in whole.marks
        if isinstance(mark, Text)
        and (mark.reads or mark.text).split()[0] in expected
        # A crowded space numbers its phases in small type.
        and not (mark.text.isdigit() and mark.style.size < 20)
        and min(mark.x, mark.baseline, whole.width - mark.x, whole.height - mark.baseline) < 32
    ]
    assert [mark.text.split()[0] for mark in on_track] == expected
    bearings = [
        (math.atan2(mark.baseline - whole.height / 2, mark.x - whole.width / 2))
        for mark in on_track
        if mark.text.isdigit()
    ]
    clockwise = [(bearing - bearings[0]) % math.tau for bearing in bearings]
    assert clockwise == sorted(clockwise)


def test_phases_that_share_a_sector_both_show():
    kit = replace(kit_on("expert"), track=Track(18, tuple(range(1, 19)), (2, 5)))
    assert_sound(kit)
    assert_no_label_is_cut(kit)
    shown = Counter(words(whole_board(kit)[0]))
    assert (shown["theory"], shown["conf. 1"], shown["conf. 2"]) == (18, 1, 1)


@pytest.mark.parametrize("board", ["narrow", "expert"])
def test_the_sheets_join_into_the_whole_board(board):
    kit = kit_on(board)
    first = next(index for index, page in enumerate(document_of(kit).pages) if page.bookmark == "The board")
    sheets = Document("", "", document_of(kit).pages[first : first + 4])
    dots = 6  # a millimetre
    images = [np.asarray(image.convert("L"), int) for image in page_images(render(sheets, Printing(), ""), 25.4 * dots)]
    left, top, lap = round(dots * (7 + WINDOW.x)), round(dots * (24 + WINDOW.y)), round(dots * OVERLAP)
    windows = [image[top:, left:][: int(dots * WINDOW.height), : int(dots * WINDOW.width)] for image in images]
    joins = [(windows[a].T, windows[a + 1].T) for a in (0, 2)] + [(windows[a], windows[a + 2]) for a in (0, 1)]
    for under, over in joins:
        # The overlap of the lower sheet matches the upper one best where the marks say, and not 1 mm to either side.
        misfits = [
            np.abs(under[2 * dots - lap + slip :][: 6 * dots] - over[2 * dots :][: 6 * dots]).mean()
            for slip in (-dots, 0, dots)
        ]
        assert misfits[1] < 0.7 * min(misfits[0], misfits[2])
    for image in images:
        assert image[:, : left - dots].min() == image[:, dots - left :].min() == 255


@pytest.mark.parametrize(("players", "seats", "piles"), [(4, "NESW", 10), (3, "NSW", 8), (2, "NS", 6), (1, "S", 4)])
def test_the_island_has_every_token_of_the_seats_that_play(players, seats, piles):
    found = Counter(
        (words(face)[0], words(back)[0], words(face)[-1]) if words(face)[0].isdigit() else owner_and_caption(face)
        for face, back in tokens_of(replace(kit_on("narrow"), players=players))
    )
    each = {"lory": 4, "cuscus": 3, "toad": 2, "python": 1, "camera": 1, "town": 1}
    # Two piles a player, and two from the Messengers.
    timings = {(str(phase), str(phase + 3), f"check at {phase + 2}"): piles for phase in (1, 2, 3)}
    assert found == {(seat, name): count for seat in seats for name, count in each.items()} | timings


@pytest.mark.parametrize(("sky", "dwarfs"), [("standard", 1), ("expert", 4)])
def test_the_sky_has_every_token(sky, dwarfs):
    found = Counter(owner_and_caption(face) for face, _ in tokens_of(kit_on(sky)))
    each = {"comet": 2, "asteroid": 4, "gas cloud": 2, "dwarf planet": dwarfs, "target": 2}
    assert found == {(season, name): count for season in SEASON_MARKS for name, count in each.items()}


@pytest.mark.parametrize("board", ["narrow", "expert"])
def test_a_hidden_tokens_back_tells_only_its_owner(board):
    backs = {}
    for face, back in tokens_of(kit_on(board)):
        if not words(face)[0].isdigit() and "spent" not in words(back):
            backs.setdefault(words(face)[0], set()).add(back)
    assert {owner: [words(back) for back in own] for owner, own in backs.items()} == {
        owner: [[owner]] for owner in ("NESW" if board == "narrow" else SEASON_MARKS)
    }


@pytest.mark.parametrize(("board", "pages"), [("narrow", [7, 8, 10, 11]), ("expert", [6, 7, 9, 10])])
def test_a_small_table_prints_fewer_sheets(board, pages):
    for players, count in enumerate(pages, 1):
        kit = replace(kit_on(board), players=players)
        assert len(document_of(kit).pages) - len(pages_of(kit, "How to play")) == count
        assert_sound(kit)
        for bookmark in ("Pieces", "Screens"):
            text = printed(kit, bookmark)
            assert tuple(side for side, name in kit.art.seat_names.items() if name in text) == tuple(
                side for side in kit.art.seat_names if side in kit.sides
            )


@pytest.mark.parametrize("board", ["narrow", "expert"])
def test_solo_has_pawns_but_no_tokens_cards_or_screens(board):
    kit = replace(kit_on(board), mode=mode_named("solo"))
    assert [page.bookmark for page in document_of(kit).pages if page.bookmark] == ["How to play", "The board", "Pieces"]
    assert tokens_of(kit) == []
    assert "Rival" in printed(kit, "Pieces")


@pytest.mark.parametrize("board", ["narrow", "expert"])
def test_every_sheet_that_is_cut_has_a_ruler(board):
    pages = document_of(kit_on(board)).pages
    for page in pages[len(pages_of(kit_on(board), "How to play")) :]:
        assert "50 mm at 100%" in words(page.drawing)


def test_the_components_serve_every_species():
    kit = kit_on("narrow")
    other = replace(kit, art=art_for(GAMES["lost-species"].choose({"species": "siau-scops-owl"}, 1)[1]))
    assert other.setting.island == kit.setting.island and other.art.quarry != kit.art.quarry
    assert render(document_of(other), Printing(), "") == render(document_of(kit), Printing(), "")


@pytest.mark.parametrize("board", ["narrow", "standard"])
def test_a_screen_hides_a_note_sheet_from_across_the_table(board):
    eye_height, eye_distance, (sheet_width, sheet_length) = 450, 700, PAPERS["a4"]
    for page in pages_of(kit_on(board), "Screens"):
        [outline] = [mark.points for mark in page.drawing.marks if isinstance(mark, Path) and mark.pen == CUT]
        width, height = (max(side) - min(side) for side in zip(*outline, strict=True))
        assert eye_distance * height / (eye_height - height) > sheet_length
        reference = next(mark.drawing for mark in page.drawing.marks if isinstance(mark, Placed))
        wing = next(mark.points[0][0] for mark in reference.marks if isinstance(mark, Path) and mark.pen == FOLD)
        assert width - 2 * wing * (1 - math.cos(math.radians(45))) > sheet_width


@pytest.mark.parametrize(("board", "row"), [("standard", "surveys and targets. 10 "), ("narrow", "camera traps. 12 ")])
def test_the_table_of_contents_gives_the_finders_points(board, row):
    assert row in printed(kit_on(board), "How to play")


RULES = {
    "narrow": [
        "mountains are printed on this board",
        "not counting the expedition leader’s spaces",
        "replace it from the deck",
        "finder keeps the place secret",
        "The most points win",
    ],
    "expert": ["two theories at the same time", "the same theory twice in one sector", "keeps the sector secret"],
}


@pytest.mark.parametrize("board", RULES)
def test_the_rules_are_whole_and_claim_none_of_the_rulebooks(board):
    text = printed(kit_on(board), "How to play")
    assert [rule for rule in RULES[board] if rule not in text] == []
    assert "mountain token" not in text
    ours = text[text.index(kit_on(board).art.guide.ours) :]
    assert not re.search("shar(e|ing) an area|back to front", ours)


@pytest.mark.parametrize("board", ["narrow", "standard"])
def test_the_rules_name_only_what_the_mode_has(board):
    for mode in MODES:
        text = printed(replace(kit_on(board), mode=mode_named(mode)), "How to play")
        assert bool(re.search("GM|booklet|envelope|flap", text)) == (mode == "gm")
        assert ("pack and the answer sheet" in text) == (mode != "gm")
        assert ("a screen" in text) == ("solo rules" not in text) == (mode != "solo")


@pytest.mark.parametrize(("mode", "players"), [("gm", 4), ("no-gm", 2), ("solo", 1)])
@pytest.mark.parametrize("board", ["narrow", "standard", "expert"])
def test_every_word_can_be_translated_into_a_longer_language(board, mode, players):
    kit = replace(kit_on(board), mode=mode_named(mode), players=players)
    with pseudo_language():
        pages = document_of(kit).pages
    assert [fault for page in pages for fault in faults(page.drawing)] == []
    assert [text for page in pages for text in english_left(page.drawing, names_of(kit.setting))] == []


def test_the_town_cards_are_the_eighteen():
    text = printed(kit_on("narrow"), "Town cards")
    twice = ["Town Elder", "Messenger", "Pathfinder", "Trailblazer"]
    once = [
        *("Rainforest Expert", "Swamp Expert", "Hills Expert", "Rainforest Protectors", "Swamp Stewards"),
        *("Hill Guardians", "Birders", "Marsupial Conservationists", "Invasive Toad Fighters"),
        "Predator Preservation Group",
    ]
    assert [text.count(name) for name in twice + once] == [2] * 4 + [1] * 10


def test_each_player_has_two_pawns_and_the_leader_one():
    text = printed(kit_on("narrow"), "Pieces")
    assert [text.count(name) for name in (*SEATS, "Leader glue")] == [4, 4, 4, 4, 1]


def test_an_island_too_thin_for_marks_gets_no_diamonds():
    assert diamonds_of(kit_with(strip_island(STRIPS["needle"]))) == []


@pytest.mark.parametrize("board", ["narrow", "round"])
def test_a_lory_diamond_has_the_scale_of_its_owners_note_sheet(board):
    kit = kit_on(board)
    outlines = diamonds_of(kit)
    for outline, sheet in zip(outlines, note_sheets(kit).pages, strict=True):
        hexes = [mark.drawing.width / 2 for mark in placed_in(sheet.drawing) if mark.scale == 1]
        [(radius, _)] = Counter(hexes).most_common(1)
        sides = [math.dist(corner, outline[place - 1]) for place, corner in enumerate(outline)]
        assert sides == pytest.approx([radius] * 14, abs=0.01)


@pytest.mark.parametrize(("sky", "comets"), [("standard", [2, 3, 5, 7, 11]), ("expert", [2, 3, 5, 7, 11, 13, 17])])
def test_the_sky_board_marks_comets_theories_and_phases(sky, comets):
    kit = kit_on(sky)
    whole, _ = whole_board(kit)
    centre, span = 7 + sky_board.RIM, 360 / kit.setting.sectors

    def turned(x, y):
        """In sectors from the top."""
        return math.degrees(math.atan2(x - centre, centre - y)) % 360 / span

    def places(text):
        return [
            turned(mark.x + mark.style.width(text) / 2, mark.baseline)
            for mark in whole.marks
            if isinstance(mark, Text) and mark.text.startswith(text) and mark.baseline < 2 * centre
        ]

    assert [math.ceil(place) for place in places(ICONS["comet"])] == comets
    assert [round(place) or kit.setting.sectors for place in places("theory")] == list(
        range(3, kit.setting.sectors + 1, 3)
    )
    assert [round(place) for place in places("conf.")] == ([7, 16] if sky == "expert" else [10])
    spaces = [mark for mark in whole.marks if isinstance(mark, Placed) and TOKEN < mark.drawing.height < 20]
    assert Counter(math.ceil(turned(mark.x, mark.y)) for mark in spaces) == dict.fromkeys(kit.setting.world.cells, 4)
    assert sky_board.LANE_OUTSIDE - sky_board.LANE_INSIDE > TOKEN
    assert math.radians(span) * sky_board.LANE_INSIDE > 4 * PAWN_BASE


def test_the_earth_disc_covers_half_of_the_small_numbers():
    [outline] = [mark.points for mark in earth_disc(12).marks if isinstance(mark, Path) and mark.pen == CUT]
    pin = (sky_board.SHADE, sky_board.HUB)
    reaches = {(y < pin[1], round(math.dist((x, y), pin))) for x, y in outline if abs(y - pin[1]) > 0.01}
    assert reaches == {(True, sky_board.HUB), (False, sky_board.SHADE)}


@pytest.mark.parametrize("board", ["narrow", "expert"])
def test_screens_and_rules_carry_every_action(board):
    kit = kit_on(board)
    screens, rules = printed(kit, "Screens"), printed(kit, "How to play")
    for action in kit.art.guide.actions:
        assert screens.count(f"{action.rule} {action.time}") == 4
        assert action.rule in rules
    assert "unofficial" in rules


@pytest.mark.parametrize("board", ["narrow", "standard"])
def test_nothing_depends_on_the_deal(board):
    kit, other = kit_on(board), kit_on(board, 2).record
    assert other.solution != kit.record.solution
    assert render(document_of(replace(kit, record=other)), Printing(), "") == render(document_of(kit), Printing(), "")


@pytest.mark.parametrize(("ink", "limit"), [("colour", 0.12), ("saver", 0.06)])
@pytest.mark.parametrize("board", ["round", "expert"])
def test_mean_ink_is_within_the_limit(board, ink, limit, monkeypatch):
    if ink == "saver":
        # Security patterns are exempt.
        monkeypatch.setattr(pieces, "security_pattern", lambda page, box: None)
    pdf = render(document_of(kit_on(board)), Printing("letter", ink), "")
    assert max(1 - np.asarray(image.convert("L")).mean() / 255 for image in page_images(pdf, 200)) <= limit
