"""components.pdf: what it holds, that the pieces suit each other, and that the board's sheets join up."""

import math
from collections import Counter
from dataclasses import replace
from functools import cache

import msgspec
import numpy as np
import pypdfium2
import pytest

from publisher.dealing.deal import deal_game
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
from publisher.pages.components.players import players_of
from publisher.pages.dealt_game import MODES, Kit
from publisher.pages.note_sheets import note_sheets
from publisher.paper.drawing import CAP_HEIGHT, Path, Placed, Text
from publisher.paper.icons import ICONS
from publisher.paper.pdf import Document, Printing, render
from publisher.paper.previews import page_images
from publisher.paper.proofing import faults
from publisher.paper.theme import CUT
from publisher.paper.tiling import OVERLAP, WINDOW
from publisher.paper.tokens import PAWN_BASE, TOKEN

BOARDS = ("narrow", "round", "standard", "expert")
SEATS = ("North", "East", "South", "West")
SEASONS = ("Spring", "Summer", "Autumn", "Winter")


@cache
def kit_on(board, seed=1):
    game, option = ("planet-x", "sky") if board in ("standard", "expert") else ("lost-species", "island")
    code, setting = GAMES[game].choose(
        {option: board, **({"species": "zugs-monitor"} if option == "island" else {})}, seed
    )
    return Kit(deal_game(setting, code), art_for(setting), setting.track)


def kit_with(island):
    """The components read nothing from the deal but its code, so any record serves."""
    kit = kit_on("narrow")
    return replace(kit, art=art_for(Expedition(island, kit.setting.species)))


def strip_island(places):
    areas = tuple(Area(number, *place, "rainforest") for number, place in enumerate(places, 1))
    return checked_island(Island("W" * 40, areas, (), ((1, 2), (15, 16))))


STRIPS = {
    "tall": [(0, row) for row in range(16)],
    "wide": [(column, 0) for column in range(16)],
    "slanting": [(column, column // 2) for column in range(16)],
    "square": [(column, row) for column in range(4) for row in range(4)],
}


def document_of(kit):
    [part] = components_for(kit)
    return part.document


def assert_sound(kit):
    assert [
        (number, fault) for number, page in enumerate(document_of(kit).pages, 1) for fault in faults(page.drawing)
    ] == []


def printed(kit, bookmark):
    """The text of the page with this bookmark, read back from the PDF."""
    with pypdfium2.PdfDocument(render(document_of(kit), Printing(), "")) as pdf:
        [index] = [mark.get_dest().get_index() for mark in pdf.get_toc() if mark.get_title().startswith(bookmark)]
        return " ".join(pdf[index].get_textpage().get_text_range().split())


def page_of(kit, bookmark):
    return next(page.drawing for page in document_of(kit).pages if page.bookmark.startswith(bookmark))


def words(drawing):
    return [mark.text for mark in drawing.marks if isinstance(mark, Text)]


def tokens_on(page):
    """Each face, with the back that is drawn directly below it and upside down."""
    squares = [
        mark for mark in page.marks if isinstance(mark, Placed) and mark.drawing.height == TOKEN == mark.drawing.width
    ]
    backs = {(round(mark.x), round(mark.y - TOKEN)): mark.drawing for mark in squares if mark.turn == 180}
    return [(mark.drawing, backs[round(mark.x), round(mark.y)]) for mark in squares if not mark.turn]


def whole_board(kit):
    players = players_of(kit.art)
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
    assert_sound(replace(kit_on(board), mode=mode))


@pytest.mark.parametrize("board", BOARDS)
def test_no_seam_runs_through_a_label(board):
    assert_no_label_is_cut(kit_on(board))


@pytest.mark.parametrize("shape", [*range(12), *STRIPS])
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


def test_the_longest_species_fits(tmp_path):
    parts = (
        "not in a straight line north-west of any cuscus",
        "within 1 or 2 areas of at least two different animal types",
        "not across a mountain from any truly empty area",
        "in the same terrain as at least two truly empty areas",
    )
    path = tmp_path / "species.toml"
    name = "Wollaston's Mammoth Woolly Mountain Marsupial Mo"
    path.write_text(
        f'name = "{name}"\nscientific_name = "{name}"\nlast_seen = "{name}{name[:16]}"\nrule = {list(parts)}'
    )
    species = GAMES["lost-species"].choose({"species": str(path)}, 1)[1].species
    for shape in ("tall", "square"):
        kit = replace(kit_on("narrow"), art=art_for(Expedition(strip_island(STRIPS[shape]), species)))
        assert_sound(kit)
        assert kit.art.rule_texts["lost"].replace(" ", "") in printed(kit, "Pawns").replace(" ", "")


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
        mark
        for mark in whole.marks
        if isinstance(mark, Text)
        and mark.text.split()[0] in expected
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


def test_the_island_has_every_token():
    found = Counter((*words(face)[:1], words(face)[-1]) for face, _ in tokens_on(page_of(kit_on("narrow"), "Tokens")))
    each = {"lory": 4, "cuscus": 3, "toad": 2, "python": 1}
    assert {key: count for key, count in found.items() if key[1] in each} == {
        (seat, animal): count for seat in SEATS for animal, count in each.items()
    }
    text = printed(kit_on("narrow"), "Tokens")
    assert (text.count("camera"), text.count("town"), text.count("spent")) == (8, 8, 8)
    assert [text.count(f"check at {phase}") for phase in range(1, 7)] == [10] * 6
    assert found.total() == 4 * 12 + 30


@pytest.mark.parametrize(("sky", "dwarfs"), [("standard", 1), ("expert", 4)])
def test_the_sky_has_every_token(sky, dwarfs):
    found = Counter(
        (next(word for word in words(face) if word in SEASONS), next(word for word in words(face) if word.islower()))
        for face, _ in tokens_on(page_of(kit_on(sky), "Tokens"))
    )
    each = {"comet": 2, "asteroid": 4, "gas cloud": 2, "dwarf": dwarfs, "target": 2}
    assert found == {(season, name): count for season in SEASONS for name, count in each.items()}


@pytest.mark.parametrize("board", ["narrow", "expert"])
def test_a_hidden_tokens_back_tells_only_its_owner(board):
    backs = {}
    for face, back in tokens_on(page_of(kit_on(board), "Tokens")):
        if words(face)[0] in SEATS + SEASONS and "spent" not in words(back):
            backs.setdefault(words(face)[0], set()).add(back)
    assert [len(own) for own in backs.values()] == [1] * 4
    assert len({tuple(words(back)) for [back] in backs.values()}) == 4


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
    text = printed(kit_on("narrow"), "Pawns")
    assert [text.count(name) for name in SEATS] == [4] * 4
    assert text.count(ICONS["flag"]) == 2


@pytest.mark.parametrize("board", ["narrow", "round"])
def test_a_lory_diamond_has_the_scale_of_its_owners_note_sheet(board):
    kit = kit_on(board)
    outlines = [
        mark.points
        for mark in page_of(kit, "Pawns").marks
        if isinstance(mark, Path) and mark.pen == CUT and len(mark.points) == 14
    ]
    for outline, sheet in zip(outlines, note_sheets(kit).pages, strict=True):
        placed = [inner for mark in sheet.drawing.marks if isinstance(mark, Placed) for inner in mark.drawing.marks]
        hexes = [mark.drawing.width / 2 for mark in placed if isinstance(mark, Placed)]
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
    spaces = [mark for mark in whole.marks if isinstance(mark, Placed) and mark.drawing.height > TOKEN]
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
        assert screens.count(f"{action.rule} {action.time}") == 2
        assert action.rule in rules
    assert "unofficial" in rules


@pytest.mark.parametrize("board", ["narrow", "standard"])
def test_nothing_depends_on_the_deal_but_its_code(board):
    kit, other = kit_on(board), kit_on(board, 2).record
    assert other.solution != kit.record.solution
    disguised = replace(kit, record=msgspec.structs.replace(other, code=kit.record.code))
    assert render(document_of(disguised), Printing(), "") == render(document_of(kit), Printing(), "")


@pytest.mark.parametrize(("ink", "limit"), [("colour", 0.12), ("saver", 0.06)])
@pytest.mark.parametrize("board", ["round", "expert"])
def test_mean_ink_is_within_the_limit(board, ink, limit, monkeypatch):
    if ink == "saver":
        # Security patterns are exempt.
        monkeypatch.setattr(pieces, "security_pattern", lambda page, box: None)
    pdf = render(document_of(kit_on(board)), Printing("letter", ink), "")
    assert max(1 - np.asarray(image.convert("L")).mean() / 255 for image in page_images(pdf, 200)) <= limit
