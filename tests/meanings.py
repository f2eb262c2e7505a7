"""What a code promises, taken from a record's JSON with none of our code."""

import hashlib
import json

WORDING = ("text", "topic")
MEANING = {
    "game": ("code", "board", "species", "solution", "research", "conferences", "seats", "surveys", "rival"),
    "puzzle": ("code", "board", "species", "solution", "level", "clues"),
}


def without_wording(value):
    if isinstance(value, dict):
        return {key: without_wording(item) for key, item in value.items() if key not in WORDING}
    return [without_wording(item) for item in value] if isinstance(value, list) else value


def meaning(record):
    fields = {field: without_wording(record.get(field)) for field in MEANING[record["kind"]]}
    # Edition A's puzzles were released with no given marks; those that a map merely leaves off are not meaning.
    if record["kind"] == "puzzle" and record["level"] == "starter":
        fields["crossed"] = record["crossed"]
    # Only format 2 has these, so older digests stay as they were.
    fields |= {field: record[field] for field in ("twist", "totals") if field in record}
    return fields


def digest(record):
    return hashlib.sha256(json.dumps(meaning(record), sort_keys=True).encode()).hexdigest()[:12]
