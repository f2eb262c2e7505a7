"""What `fieldpress kit` writes for each table, and what it tells the person who prints it."""

import json
import re
import shlex

import pytest

from reading import page_texts

TRACK = "lap = 12\nreports = [4, 8, 12]\nconferences = [5, 10]\ntowns = [4, 12]\ncameras = [8]\n"
SPECIES = 'name = "Marsh Rail"\nrule = "on the coast"\n'
GM_FILES = {"start-here.pdf", "note-sheets.pdf", "secret/game.json"} | {
    f"secret/{name}.pdf"
    for name in (
        "clue-booklets",
        "clue-cards",
        "gm-booklet",
        "gm-booklet-folded",
        "envelopes",
        "play-sheets",
        "whole-kit",
    )
}
NO_GM_FILES = GM_FILES | {"question-index.pdf", "secret/answer-book.pdf"}
SOLO_FILES = NO_GM_FILES | {"solo-rules.pdf", "secret/rival.pdf"}


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("[!.]*") if path.is_file()}


@pytest.mark.parametrize(
    "options",
    [
        "--game planet-x --players 3 --facts 8,0,4 --sticker 20.5 --flip long --paper letter --ink saver",
        "--mode solo --rival student --track track.toml",
        "--mode no-gm --species species.toml --components --track track.toml",
    ],
)
def test_the_reprint_line_gives_that_very_kit(command, tmp_path, monkeypatch, options):
    (tmp_path / "track.toml").write_text(TRACK)
    (tmp_path / "species.toml").write_text(SPECIES)
    monkeypatch.chdir(tmp_path)
    said = command("kit", "--seed", 5, *options.split(), "-o", "first").output
    line = said.partition("To print it again, in its folder: fieldpress ")[2]
    monkeypatch.chdir("first")
    assert command(*shlex.split(line), "-o", "../again").exit_code == 0
    assert contents(tmp_path / "again") == contents(tmp_path / "first")


def test_a_game_for_two_needs_at_most_10_pages_even_with_a_map(made_kit):
    folder, _ = made_kit("--island random --players 2 --seed 7")
    assert int(re.search(r"pages 1–(\d+) of", page_texts(folder / "start-here.pdf")[0])[1]) <= 10
    assert len(page_texts(folder / "secret/clue-booklets.pdf")) == 2


def test_start_here_names_the_right_pages(made_kit):
    folder, _ = made_kit("--island random --players 2 --seed 7")
    start, *_ = whole = page_texts(folder / "secret/whole-kit.pdf")
    files = {
        "Play sheets": "secret/play-sheets.pdf",
        "Map": "island-map.pdf",
        "Research cards": "secret/clue-cards.pdf",
    }
    for title, name in files.items():
        first, last = re.search(rf"{title} (\d+)(?:–(\d+))? [\d–]", start).groups()
        assert whole[int(first) - 1 : int(last or first)] == page_texts(folder / name)
    shortest = int(re.search(r"pages 1–(\d+) of", start)[1])
    assert "Game Master’s Booklet" in whole[shortest] and "FOR THE GM ONLY" in " ".join(whole[:shortest])
    assert not re.search("fieldpress |othing to cut", " ".join(whole))


def test_a_solo_game_has_one_player(command, tmp_path):
    result = command("kit", "--mode", "solo", "--players", 2, "-o", tmp_path / "kit")
    assert result.exit_code and "one player" in result.output and not (tmp_path / "kit").exists()


@pytest.mark.parametrize(("mode", "names"), [("no-gm", NO_GM_FILES), ("solo", SOLO_FILES)])
def test_without_a_gm_every_file_is_there_but_no_secret_is_bound_in(made_kit, mode, names):
    folder, record = made_kit(f"--game planet-x --mode {mode} --seed 7")
    assert set(contents(folder)) == names
    whole = page_texts(folder / "secret/whole-kit.pdf")
    for name in GM_FILES - {
        "start-here.pdf",
        "note-sheets.pdf",
        "secret/game.json",
        "secret/play-sheets.pdf",
        "secret/whole-kit.pdf",
    }:
        assert not set(page_texts(folder / name)) & set(whole), name
    for name in names - GM_FILES - {"solo-rules.pdf"}:
        assert set(page_texts(folder / name)) <= set(whole), name
    # The pack lists every clue that there is, but no page that names this game may hold one of its clues.
    own_pages = " ".join(page for page in whole if record["code"] in page)
    assert not any(topic["clue"]["text"] in own_pages for topic in record["research"] + record["conferences"])
    assert len(page_texts(folder / "note-sheets.pdf")) == (1 if mode == "solo" else 4)


def test_the_species_card_is_a_set_up_step_and_a_line_on_the_terminal(command, tmp_path):
    said = command("kit", "--seed", 7, "-o", tmp_path).output
    assert "leave its card in the box" in said
    assert "Leave this species’ card in the box" in page_texts(tmp_path / "start-here.pdf")[0]
    advice = said.partition("\nGame ")[2]
    assert "whole-kit.pdf" in advice and "start-here" not in advice


def test_a_users_own_rule_is_never_called_ours(command, tmp_path):
    # A corrected copy of a shipped file keeps that file's id.
    (tmp_path / "species.toml").write_text(SPECIES + 'id = "zugs-monitor"\n')
    said = command("kit", "--seed", 7, "--species", tmp_path / "species.toml", "-o", tmp_path / "kit").output
    # The rules pages serve every species, so only this game's own pages count.
    printed = " ".join(
        page for name in ("start-here", "secret/play-sheets") for page in page_texts(tmp_path / f"kit/{name}.pdf")
    )
    assert "from your own file" in printed
    assert not re.search("is ours|species’ rules|card in the box", printed + said)


def test_a_kit_and_a_season_print_the_same_pack(command, made_kit, tmp_path):
    folder, record = made_kit("--game planet-x --mode solo --seed 7")
    assert command("season", record["code"], "--mode", "solo", "-o", tmp_path).exit_code == 0
    assert (folder / "question-index.pdf").read_bytes() == (tmp_path / "pack.pdf").read_bytes()


@pytest.mark.parametrize("deal", ["--island narrow", "--game planet-x", "--game planet-x --sky expert"])
def test_review_reads_the_note_sheets_shorthand(command, made_kit, tmp_path, deal):
    folder, record = made_kit(f"{deal} --seed 7")
    examples = re.findall("“(.*?)”", page_texts(folder / "note-sheets.pdf")[0])
    # The examples' answers are made up, and review would check them.
    (tmp_path / "log.txt").write_text("\n".join(example.partition("=")[0] for example in examples))
    result = command("review", record["code"], tmp_path / "log.txt", "--json")
    assert result.exit_code == 0, result.output
    assert len(json.loads(result.stdout)["turns"]) == len(examples) >= 3
