"""`season --tables`: who sits where, and that the pages agree about it."""

import json
import re

import pytest

from publisher.dealing.tournament import Tournament
from reading import page_texts, page_words, rows_of


@pytest.mark.parametrize("seats", [1, 2, 3, 4])
@pytest.mark.parametrize("tables", [2, 3, 5, 12])
def test_everybody_plays_every_game_and_takes_every_seat_in_turn(tables, seats):
    games = [Tournament(tables, seats).seating(game) for game in range(3 * seats)]
    players = list(range(1, tables * seats + 1))
    assert all(sorted(player for table in game for player in table) == players for game in games)
    for player in players:
        taken = [table.index(player) for game in games for table in game if player in table]
        assert all(sorted(taken[first : first + seats]) == list(range(seats)) for first in (0, seats, 2 * seats))


def test_at_two_tables_a_player_is_compared_with_four_different_people():
    games = [Tournament(2, 4).seating(game) for game in range(4)]
    assert len({frozenset(seat) for game in games for seat in zip(*game, strict=True)}) == 16


def test_play_sheets_follow_the_seating_and_each_table_has_the_game(command, tmp_path):
    result = command("season", *["--seed", 1, "--count", 2, "--tables", 3, "--players", 3, "-o", tmp_path])
    assert result.exit_code == 0 and "hard to read" not in result.output
    records = [json.loads(line) for line in (tmp_path / "secret/games.jsonl").read_text().splitlines()]
    standings, _seating, *games = page_texts(tmp_path / "secret/games.pdf")
    assert "Name Game 1 Game 2 Total Place 1 2 3 4 5 6 7 8 9" in standings
    assert "same seat at the other tables" in standings and "Each table needs its own GM" in standings
    assert [[record["code"] in page for page in games] for record in records] == [
        [True] * 6 + [False] * 6,
        [False] * 6 + [True] * 6,
    ]
    words = page_words(tmp_path / "secret/games.pdf", 1)
    rows = rows_of([word for word in words if word.text.isdigit() and word.x > 27 and 45 < word.y < 260])
    planned = [int(word.text) for row in rows for word in row]
    sheets = iter(zip(page_texts(tmp_path / "secret/play-sheets.pdf"), planned, strict=True))
    for game, record in enumerate(records, 1):
        for table in (1, 2, 3):
            for side in ("north", "south", "west"):
                sheet, player = next(sheets)
                assert (
                    f"GAME {game} · " in sheet
                    and f"Table {table} · Player {player}" in sheet
                    and record["code"] in sheet
                )
                facts = [[int(cell), what] for cell, what in re.findall(r"Area (\d+) has no (\w+)", sheet)]
                assert facts == record["seats"][side]["facts"] and "Name" not in sheet
                assert re.search(r"North|South|West", sheet)[0] == side.title()
    assert next(sheets, None) is None and planned[:9] != planned[9:]
