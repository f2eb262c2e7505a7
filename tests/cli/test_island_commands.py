import click
import pypdfium2
import pytest
from click.testing import CliRunner
from msgspec.structs import replace
from PIL import Image

from publisher.cli.island_sketch import sketch
from publisher.cli.main import fieldpress
from publisher.games.lost_species.board.island import Area, Island
from publisher.games.lost_species.board.island_file import island_toml, load_island
from publisher.games.lost_species.game import LostSpecies
from publisher.games.lost_species.shipped import SPECIES, shipped_island


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *words: CliRunner().invoke(fieldpress, ["island", *words], catch_exceptions=False)


def test_list_names_every_island_and_species(run):
    named = {line.split()[0] for line in run("list").stdout.splitlines() if line.startswith("  ")}
    assert named >= {"narrow", "round", "random", *SPECIES}


def test_show_counts_layouts_and_writes_nothing(run, tmp_path):
    result = run("show", "round")
    assert result.exit_code == 0
    assert "82,208 layouts before" in result.stdout and "24,314 with the Siau Scops-owl" in result.stdout
    assert "99 on foot, 33 by boat" in result.stdout
    assert not list(tmp_path.iterdir())


def test_the_sketch_puts_mountains_and_towns_on_their_borders():
    areas = (Area(1, 0, 0, "hills"), Area(2, 1, 0, "swamp"), Area(13, 0, 1, "rainforest"))
    assert click.unstyle(sketch(Island("", areas, ((1, 2),), ((1, 13),)))).splitlines() == [
        r"  _______",
        " /       \\",
        r"/    1    \_______",
        "\\  hills  #       \\",
        " \\TTTTTTT#    2    \\",
        r" /       \  swamp  /",
        r"/   13    \_______/",
        r"\ forest  /",
        r" \_______/",
    ]


def test_new_writes_the_island_that_a_kit_would_use(run, tmp_path):
    path = tmp_path / "new.toml"
    path.write_text(run("new", "--seed", "31").stdout, encoding="utf-8")
    assert load_island(path) == LostSpecies().choose({"island": "random"}, 31)[1].island


def test_new_without_a_seed_says_how_to_make_it_again(run):
    first = run("new").stdout
    assert run("new", "--seed", first.splitlines()[0].split()[-1]).stdout == first


def test_a_preview_prints_the_name_as_typed_and_follows_corrections(run, tmp_path):
    text = island_toml(shipped_island("round")).replace("Round Island", "<b>Moss & Fern</i>")
    pictures = []
    for version in (text, text.replace("11S", "11H")):
        (tmp_path / "mine.toml").write_text(version, encoding="utf-8")
        assert run("show", "mine.toml", "--species", "zugs-monitor", "--preview").exit_code == 0
        [picture] = tmp_path.glob("output/*/preview/*.png")
        with Image.open(picture) as image:
            pictures.append(image.tobytes())
    assert pictures[0] != pictures[1]
    with pypdfium2.PdfDocument(picture.parent.parent / "island-map.pdf") as document:
        assert "<b>Moss & Fern</i>" in document[0].get_textpage().get_text_range()


def test_an_island_with_no_fair_game_is_refused_and_nothing_is_written(run, tmp_path):
    strip = " ".join(f"{number}R" for number in range(1, 17))
    text = f'name = "Strip"\nmap = "{strip}"\nmountains = []\ntowns = [[1, 2], [15, 16]]'
    (tmp_path / "strip.toml").write_text(text, encoding="utf-8")
    result = run("show", "strip.toml", "--preview")
    assert result.exit_code == 1
    assert "Strip allows no fair game, whatever the species: no four of its areas form a diamond" in result.stderr
    assert not (tmp_path / "output").exists()


def test_one_unfair_species_does_not_condemn_an_island(run, tmp_path):
    text = island_toml(replace(shipped_island("round"), mountains=()))
    (tmp_path / "flat.toml").write_text(text, encoding="utf-8")
    result = run("show", "flat.toml")
    assert result.exit_code == 0
    assert [line.split(" (")[0].strip() for line in result.stdout.splitlines() if "no fair game" in line] == [
        "0 with the Wondiwoi Tree Kangaroo"
    ]


def test_a_seed_goes_only_with_a_random_island(run):
    assert "--seed generates an island" in run("show", "round", "--seed", "1").stderr
