"""Each game's palette and pictures, read back from its pages."""

import math
import re
from dataclasses import replace

import msgspec
import numpy as np
import pypdfium2
import pytest
from click.testing import CliRunner

from publisher.cli.main import fieldpress
from publisher.files import shipped
from publisher.games.catalogue import GAMES, art_for
from publisher.games.lost_species.setting import Expedition
from publisher.games.planet_x.pages.chart import STAR_CHART
from publisher.pages.pack_cover import pack_cover
from publisher.paper import theme
from publisher.paper.drawing import Drawing, Text
from publisher.paper.icons import ICONS
from publisher.paper.pdf import Document, Page, Printing, render
from publisher.paper.previews import page_images
from publisher.paper.proofreader import faults
from publisher.paper.svg import drawing_svg

PICTURES = {
    "aru-flying-fox": ("bat", "flying-fox"),
    "wondiwoi-tree-kangaroo": ("kangaroo", "tree-kangaroo"),
    "zugs-monitor": ("lizard", "monitor"),
    "attenboroughs-echidna": ("hedgehog", "echidna"),
    "monkey-grasshopper": ("cricket", "grasshopper"),
    "siau-scops-owl": ("owl", "scops-owl"),
}
ROLES = {ink.role: ink.rgb for ink in vars(theme).values() if isinstance(ink, theme.Ink) and ink.role}


def art_of(game, **choices):
    return art_for(GAMES[game].choose(choices, 1)[1])


def colours(pdf):
    """Every colour that fills ten pixels or more of a page."""
    found = set()
    for image in page_images(pdf, 60):
        values, counts = np.unique(np.asarray(image.convert("RGB"), int) @ (65536, 256, 1), return_counts=True)
        found |= set(values[counts >= 10].tolist())
    return found


@pytest.mark.parametrize("species", PICTURES)
def test_a_released_icon_name_gives_its_species_own_mark_and_portrait(species):
    art, (icon, picture) = art_of("lost-species", species=species), PICTURES[species]
    assert (art.species.icon, art.emblem, art.portrait_name) == (icon, picture, picture)
    assert picture in ICONS and (shipped("layouts") / "portraits" / f"{picture}.svg").is_file()


@pytest.mark.parametrize("icon", ["", "paw"])
def test_a_species_with_no_animal_gets_tracks(icon):
    setting = art_of("lost-species").setting
    art = art_for(Expedition(setting.island, msgspec.structs.replace(setting.species, icon=icon)))
    assert (art.emblem, art.portrait_name) == ("paw", "tracks")


def test_the_star_chart_colours_every_role():
    assert STAR_CHART.colours.keys() >= ROLES.keys()


def test_one_drawing_takes_the_palette_of_each_page_that_shows_it():
    shared = Drawing(20, 20, repeated=True)
    shared.rectangle(shared.box, fill=theme.PRIMARY)
    both, inner = Drawing(60, 20), Drawing(20, 20, palette=STAR_CHART)
    inner.place(shared, 0, 0)
    for x, part in ((0, shared), (20, inner), (40, shared)):
        both.place(part, x, 0)
    expected = [theme.PRIMARY.rgb, STAR_CHART.colours["primary"], theme.PRIMARY.rgb]
    [image] = page_images(render(Document("", "", [Page(both)], size=(60, 20)), Printing(), ""), 25.4)
    assert [int.from_bytes(bytes(image.getpixel((x, 10))[:3])) for x in (10, 30, 50)] == expected
    fills = re.findall(r'<path [^>]*fill="#(\w+)"', drawing_svg(both, "", "colour", "").decode())
    assert [int(fill, 16) for fill in fills] == expected


def test_an_ornament_shows_only_in_its_motif():
    page, ornament = Drawing(20, 20), Drawing(20, 20, motif="chart")
    ornament.rectangle(ornament.box, fill=theme.NAVY)
    page.place(ornament, 0, 0)
    plain = Document("", "", [Page(page)])
    assert theme.NAVY.rgb not in colours(render(plain, Printing(), ""))
    assert theme.NAVY.rgb in colours(render(replace(plain, palette=STAR_CHART), Printing(), ""))


@pytest.mark.parametrize(
    "command", ["kit --components", "season --count 1 --mode solo", "puzzles --count 1 --level beginner"]
)
def test_no_page_of_planet_x_wears_the_journals_colours(command, tmp_path):
    arguments = [*command.split(), "--game", "planet-x", "--seed", "1", "-o", str(tmp_path)]
    assert CliRunner().invoke(fieldpress, arguments).exit_code == 0
    for path in tmp_path.rglob("*.pdf"):
        found = colours(path.read_bytes())
        assert [role for role, rgb in ROLES.items() if rgb in found] == [], path.name
        assert found & set(STAR_CHART.colours.values()), path.name


@pytest.mark.parametrize("choices", [{"island": "narrow"}, {"island": "round"}, {"sky": "expert"}])
def test_a_packs_cover_lists_its_contents_within_the_ink_limits(choices):
    art = art_of("planet-x" if "sky" in choices else "lost-species", **choices)
    contents = [(f"Section {number}", f"{number}–{number + 1}", f"For seat {number}") for number in range(8)]
    cover = pack_cover(art, "With no GM", art.board_name, contents)
    assert faults(cover) == []
    for ink, limit in (("colour", 0.12), ("saver", 0.06)):
        pdf = render(Document("", "", [Page(cover)], palette=art.palette), Printing("letter", ink), "")
        [image] = page_images(pdf, 300)
        assert 1 - np.asarray(image.convert("L")).mean() / 255 <= limit
    text = pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range()
    assert all(f"{name} {takers} {pages}" in text for name, pages, takers in contents)


def test_each_content_has_the_mark_that_is_named_for_it():
    for game in ("lost-species", "planet-x"):
        art = art_of(game)
        for content in art.setting.world.visible:
            assert art.icons[content] == art.name_of(content).replace(" ", "-")


@pytest.mark.parametrize(("side", "top"), [("south", 0), ("east", 90), ("north", 180), ("west", 270)])
@pytest.mark.parametrize("sky", ["standard", "expert"])
def test_a_sectors_number_and_marks_lie_in_that_sector(sky, side, top):
    art = art_of("planet-x", sky=sky)
    board = art.board(110, 110, side, for_marks=True)
    numbers = {mark.text: mark for mark in board.drawing.marks if isinstance(mark, Text)}
    for sector, spots in board.spots.items():
        number = numbers[str(sector)]
        for x, y in [(number.x + number.style.width(number.text) / 2, number.baseline), *spots]:
            bearing = (math.degrees(math.atan2(x - 55, 55 - y)) - top) % 360
            assert math.ceil(bearing * len(board.spots) / 360) == sector
