"""Reads `game.json`, `puzzles.jsonl` and the output of `export`, one record at a time, in flat memory."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec

from publisher.errors import FieldpressError
from publisher.files import MEGABYTE, open_text
from publisher.model.puzzle_record import PuzzleRecord
from publisher.model.records import FORMAT, NEWEST_FORMAT, GameRecord

LARGEST_RECORD_MB = 256
_CHUNK = 1 << 18
_LONGEST_TOKEN = 16
_BETWEEN_RECORDS = re.compile(r"[\s,\[\]]*")
"""Records may follow each other a line each, indented, or as one JSON array."""
_NEXT_RECORD = re.compile(r'(?<=\n)\{|\{\s*"kind":\s*"(?:game|puzzle)"')


class _Versioned(msgspec.Struct):
    format: int


class RecordText(NamedTuple):
    """One record's JSON, which is cheap to send to another process."""

    json: str
    source: str

    def decode(self) -> GameRecord | PuzzleRecord:
        try:
            version = msgspec.json.decode(self.json, type=_Versioned).format
            if not FORMAT <= version <= NEWEST_FORMAT:
                advice = " Update Fieldpress to open it." if version > NEWEST_FORMAT else ""
                raise FieldpressError(
                    f"{self.source} has format {version}, and this Fieldpress reads up to {NEWEST_FORMAT}.{advice}"
                )
            record: GameRecord | PuzzleRecord = msgspec.json.decode(self.json, type=GameRecord | PuzzleRecord)
        except (msgspec.DecodeError, RecursionError) as error:
            raise FieldpressError(f"{self.source} is damaged: {error}.") from error
        return record


def looks_like_records(path: Path) -> bool:
    """Whatever its name. A pipe can be read only once, so it is assumed to hold records."""
    if not path.is_file():
        return True
    with open_text(path) as file:
        return file.read(_CHUNK).lstrip().startswith(("{", "["))


def read_records(path: Path, most: int | None = None) -> list[GameRecord | PuzzleRecord]:
    records: list[GameRecord | PuzzleRecord] = []
    for text in record_texts(path):
        if len(records) == most:
            raise FieldpressError(f"{path} holds too many records: this command takes at most {most}.")
        records.append(text.decode())
    return records


def record_texts(path: Path) -> Iterator[RecordText]:
    """A torn record is yielded like any other, so that those after it can still be read."""
    decoder, text, start, count, open_arrays = json.JSONDecoder(), "", 0, 0, 0
    with open_text(path) as file:
        while True:
            gap = _BETWEEN_RECORDS.match(text, start)
            assert gap, "the pattern matches nothing at all, too"
            start, open_arrays = gap.end(), open_arrays + gap[0].count("[") - gap[0].count("]")
            source = f"{path}, record {count + 1},"
            try:
                end = decoder.raw_decode(text, start)[1] if text[start : start + 1] == "{" else 0
                may_go_on = start == len(text)
            except (ValueError, RecursionError) as error:
                end, may_go_on = 0, _may_be_cut_short(error)
            if not end:
                # What is damaged runs up to the next record. Decoding it will say what is wrong.
                following = None if may_go_on else _NEXT_RECORD.search(text, start + 1)
                if not count and not following and text[start : start + 1] not in ("", "{"):
                    raise FieldpressError(
                        f"{path} is damaged, or is not a file of Fieldpress records such as game.json or puzzles.jsonl."
                    )
                if not following and len(text) - start > LARGEST_RECORD_MB * MEGABYTE:
                    raise FieldpressError(f"{source} is over the limit of {LARGEST_RECORD_MB} MB.")
                if not following and (more := file.read(max(_CHUNK, len(text) - start))):
                    text, start = text[start:] + more, 0
                    continue
                if start == len(text) and not open_arrays:
                    break
                following = following or _NEXT_RECORD.search(text, start + 1)
                end, open_arrays = (following.start(), open_arrays) if following else (len(text), 0)
            yield RecordText(text[start:end], source)
            start, count = end, count + 1
    if not count:
        raise FieldpressError(f"{path} is empty.")


def _may_be_cut_short(error: Exception) -> bool:
    """Whether the JSON may be sound, and merely go on in the part of the file not yet read."""
    return isinstance(error, json.JSONDecodeError) and (
        error.msg.startswith("Unterminated string") or error.pos >= len(error.doc) - _LONGEST_TOKEN
    )
