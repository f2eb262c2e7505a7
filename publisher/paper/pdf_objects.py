"""The shell of a PDF file: numbered objects, and the table that says where each begins."""

import hashlib
import zlib
from itertools import accumulate

# `is_stamped` looks for the library's name here, in every release.
_HEADER = b"%PDF-1.7\n%\x93\x8c\x8b\x9e Fieldpress, with fonts cut by ReportLab\n"
_EFFORT = 4
"""zlib's own level of 6 takes twice as long, to save a twelfth."""


class PdfObjects:
    """Each object is known by its reference, such as `3 0 R`."""

    def __init__(self) -> None:
        self._bodies: dict[str, bytes] = {}

    def reserve(self) -> str:
        """For an object that others must refer to before it can be written."""
        return self.add("null")

    def add(self, body: str, reserved: str = "") -> str:
        return self._store(body.encode("ascii"), reserved)

    def add_stream(self, data: bytes, entries: str = "", coding: str = "FlateDecode") -> str:
        head = f"<< /Filter /{coding} /Length {len(data)} {entries} >>\nstream\n"
        return self._store(head.encode("ascii") + data + b"\nendstream")

    def _store(self, body: bytes, reserved: str = "") -> str:
        reference = reserved or f"{len(self._bodies) + 1} 0 R"
        self._bodies[reference] = body
        return reference

    def file(self, catalogue: str, info: str) -> bytes:
        parts = [_HEADER, *(b"%d 0 obj\n%b\nendobj\n" % each for each in enumerate(self._bodies.values(), 1))]
        *starts, end = accumulate(map(len, parts))
        digest = hashlib.sha256()
        for part in parts:
            digest.update(part)
        name, size = digest.hexdigest()[:32], len(parts)
        table = "".join([f"{start:010} 00000 n \n" for start in starts])
        trailer = f"<< /Size {size} /Root {catalogue} /Info {info} /ID [<{name}> <{name}>] >>"
        tail = f"xref\n0 {size}\n0000000000 65535 f \n{table}trailer\n{trailer}\nstartxref\n{end}\n%%EOF\n"
        return b"".join([*parts, tail.encode("ascii")])


def compressed(data: bytes) -> bytes:
    return zlib.compress(data, _EFFORT)


def string(text: str) -> str:
    if text.isascii() and text.isprintable():
        return "(" + text.replace("\\", r"\\").replace("(", r"\(").replace(")", r"\)") + ")"
    return f"<FEFF{text.encode('utf-16-be').hex()}>"
