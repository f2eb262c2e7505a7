"""Text as a PDF holds it. A character has the same code in every file, so a page is painted once for them all."""

import hashlib
from collections import defaultdict
from collections.abc import Collection
from functools import cache, lru_cache
from typing import NamedTuple

from publisher.paper.fonts import Face, load
from publisher.paper.pdf_objects import PdfObjects, compressed

_SYMBOLIC = 4
_MOST_IN_A_BLOCK = 100
_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


class _Alphabet(NamedTuple):
    characters: list[int]
    """By code. Code 0 is the box that stands for any character which the font lacks."""
    codes: dict[int, str]
    """By character, in hexadecimal."""


class _Subset(NamedTuple):
    tag: str
    widths: str
    length: int
    """Of the program, before it was compressed."""
    program: bytes
    glyph_numbers: bytes
    meanings: bytes


@cache
def _alphabet(face: Face) -> _Alphabet:
    characters = [0, *sorted(filter(None, load(face).charToGlyph))]
    codes = defaultdict(lambda: "0000", {character: f"{code:04x}" for code, character in enumerate(characters)})
    codes[ord("\N{NO-BREAK SPACE}")] = codes[ord(" ")]
    return _Alphabet(characters, codes)


def encoded(text: str, face: Face) -> str:
    """Four hexadecimal digits for each character."""
    return text.translate(_alphabet(face).codes)


def embed(objects: PdfObjects, face: Face, codes: Collection[int]) -> str:
    """Adds the font with these characters alone, and returns its reference."""
    font, subset = load(face), _subset(face, frozenset(codes))
    name = f"/{subset.tag}+{font.name.decode()}"
    descriptor = objects.add(
        f"<< /Type /FontDescriptor /FontName {name} /Flags {_SYMBOLIC} /ItalicAngle {font.italicAngle:g}"
        f" /FontBBox [{' '.join(f'{edge:g}' for edge in font.bbox)}] /StemV {font.stemV}"
        f" /Ascent {font.ascent:g} /Descent {font.descent:g} /CapHeight {font.capHeight:g}"
        f" /FontFile2 {objects.add_stream(subset.program, f'/Length1 {subset.length}')} >>"
    )
    glyphs = objects.add(
        f"<< /Type /Font /Subtype /CIDFontType2 /BaseFont {name} /FontDescriptor {descriptor} /W [{subset.widths}]"
        " /CIDSystemInfo << /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>"
        f" /CIDToGIDMap {objects.add_stream(subset.glyph_numbers)} >>"
    )
    return objects.add(
        f"<< /Type /Font /Subtype /Type0 /BaseFont {name} /Encoding /Identity-H /DescendantFonts [{glyphs}]"
        f" /ToUnicode {objects.add_stream(subset.meanings)} >>"
    )


@lru_cache(64)
def _subset(face: Face, codes: frozenset[int]) -> _Subset:
    """Remembered, because a booklet and its folded twin use much the same characters."""
    font, characters = load(face), _alphabet(face).characters
    used = {code: characters[code] for code in sorted(codes)}
    program = font.makeSubset(list(used.values()))
    return _Subset(
        "".join(chr(ord("A") + byte % 26) for byte in hashlib.sha256(program).digest()[:6]),
        " ".join([f"{code} [{font.charWidths.get(each, font.defaultWidth):g}]" for code, each in used.items()]),
        len(program),
        *map(compressed, (program, _glyph_numbers(face, used), _meanings(used))),
    )


def _glyph_numbers(face: Face, used: dict[int, int]) -> bytes:
    """Two bytes for each code. reportlab numbers a subset's glyphs as it meets them, after the box."""
    originals, renumbered = load(face).charToGlyph, {0: 0}
    table = bytearray(2 * max(used) + 2)
    for code, character in used.items():
        number = renumbered.setdefault(originals.get(character, 0), len(renumbered))
        table[2 * code : 2 * code + 2] = number.to_bytes(2, "big")
    return bytes(table)


def _meanings(used: dict[int, int]) -> bytes:
    """What lets the text be searched and copied."""
    pairs = [f"<{code:04x}> <{chr(character).encode('utf-16-be').hex()}>" for code, character in used.items()]
    blocks = [pairs[first : first + _MOST_IN_A_BLOCK] for first in range(0, len(pairs), _MOST_IN_A_BLOCK)]
    lines = [line for block in blocks for line in (f"{len(block)} beginbfchar", *block, "endbfchar")]
    return _TO_UNICODE.format("\n".join(lines)).encode()
