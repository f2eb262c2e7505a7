"""Judges a file that its folder's ledger does not list, as in the folders that earlier releases wrote."""

import re

from publisher.errors import FieldpressError
from publisher.model.record_files import RecordText

REUSABLE = "Fieldpress reusable"
"""The stamp of a pack, which serves many games."""


def is_stamped(data: bytes) -> bool:
    """Whether it is a PDF as we write them. A viewer that saves notes adds a second end, or signs it as its own."""
    return (
        data.count(b"%%EOF") == 1
        and data.endswith(b"%%EOF\n")
        and b"ReportLab" in data[:100]
        and re.search(rb"\(Fieldpress[ )]", data) is not None
    )


def is_untouched(path: str, data: bytes, replacement: bytes | None, name: str) -> bool:
    """Whether the file itself shows that we wrote it for `name`, and that it is still as we wrote it."""
    if path.endswith(".pdf"):
        return is_stamped(data) and (f"{name})".encode() in data or f"({REUSABLE}".encode() in data)
    if path.endswith((".png", ".svg")):
        return re.search(rb"(tEXtComment\0|<metadata>)" + re.escape(name.encode()), data) is not None
    return path.endswith((".json", ".jsonl")) and replacement is not None and _same_records(data, replacement)


def _same_records(data: bytes, replacement: bytes) -> bool:
    """The same codes, byte for byte as we would write those records. Their wording may differ."""
    try:
        old, new = (
            [RecordText(line.decode(), "").decode() for line in each.splitlines()] for each in (data, replacement)
        )
    except (FieldpressError, UnicodeDecodeError):
        return False
    is_as_written = b"".join(record.line() for record in old) == data
    return is_as_written and sorted(each.code for each in old) == sorted(each.code for each in new)
