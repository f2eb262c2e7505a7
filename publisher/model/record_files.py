"""Reading `game.json`, `puzzles.jsonl` and the output of `export`."""

from pathlib import Path

import msgspec

from publisher.errors import FieldpressError
from publisher.files import read_text
from publisher.model.puzzle_record import PuzzleRecord
from publisher.model.records import FORMAT, GameRecord

_LIMIT_MB = 256


class _Versioned(msgspec.Struct):
    format: int


def read_records(path: Path) -> list[GameRecord | PuzzleRecord]:
    text = read_text(path, _LIMIT_MB)
    try:
        objects = msgspec.json.Decoder(msgspec.Raw).decode_lines(text)
    except (msgspec.DecodeError, RecursionError) as error:
        raise FieldpressError(f"{path} is damaged, or is not a Fieldpress record: {error}.") from error
    return [_decode(raw, f"{path}, record {place},") for place, raw in enumerate(objects, 1)]


def _decode(raw: msgspec.Raw, source: str) -> GameRecord | PuzzleRecord:
    try:
        version = msgspec.json.decode(raw, type=_Versioned).format
        if version != FORMAT:
            advice = " Update Fieldpress to open it." if version > FORMAT else ""
            raise FieldpressError(f"{source} has format {version}, and this Fieldpress reads format {FORMAT}.{advice}")
        record: GameRecord | PuzzleRecord = msgspec.json.decode(raw, type=GameRecord | PuzzleRecord)
    except msgspec.DecodeError as error:
        raise FieldpressError(f"{source} is damaged: {error}.") from error
    return record
