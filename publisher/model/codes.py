"""Game codes: an edition, the set-up and the seed, a fingerprint of each custom file, and a check character."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from publisher.errors import FieldpressError
from publisher.model.puzzle_record import Level, Twist

# 23 is prime, so a weighted sum catches every wrong character and every swap of two.
ALPHABET = "23456789ACDEFHKMNPRTWXY"
LARGEST_SEED = 9_999_999_999

_LOOKALIKES = str.maketrans("SZBG", "5286")
_GROUP = 4
_BODY = 10
_BODIES: int = len(ALPHABET) ** _BODY
# Multiplying makes the codes of neighbouring seeds look unrelated.
_SCRAMBLE = 25_602_991_973_641


class _Numbering(NamedTuple):
    """What a code can hold besides its seed. The three lengths may multiply to 4,142 at most."""

    kinds: Sequence[tuple[Level | None, Twist | None]]
    boards: int
    variants: Sequence[int]


_LEVELS: tuple[Level, ...] = ("beginner", "experienced", "genius", "starter", "junior")
_TWISTS: tuple[Twist | None, ...] = (None, "comparisons", "conditions", "witnesses")
_KINDS: list[tuple[Level | None, Twist | None]] = [
    (None, None),
    *((level, each) for each in _TWISTS for level in _LEVELS),
]
_NUMBERING = _Numbering(_KINDS, 16, (*range(11), 31))
_OLDER_NUMBERINGS = {"a": _Numbering(_KINDS[:4], 32, range(32)), "b": _Numbering(_KINDS[:5], 16, range(32))}


@dataclass(frozen=True)
class Code:
    board: int
    """Each game owns some of the board numbers."""
    variant: int
    seed: int
    level: Level | None = None
    """A puzzle's level; None for a game."""
    fingerprints: tuple[str, ...] = ()
    edition: str = "a"
    """Its letter. `editions` knows which letters exist."""
    twist: Twist | None = None

    def __str__(self) -> str:
        kinds, boards, variants = _OLDER_NUMBERINGS.get(self.edition, _NUMBERING)
        set_up = (kinds.index((self.level, self.twist)) * boards + self.board) * len(variants)
        set_up += variants.index(self.variant)
        number = set_up * (LARGEST_SEED + 1) + self.seed
        text = self.edition.upper() + _spell((number + 1) * _SCRAMBLE % _BODIES, _BODY) + "".join(self.fingerprints)
        text += _check_character(text.translate(_LOOKALIKES))
        return "-".join(text[start : start + _GROUP] for start in range(0, len(text), _GROUP))

    @classmethod
    def parse(cls, typed: str) -> "Code":
        text = re.sub(r"[\s\-\u2010-\u2015]", "", typed).upper().translate(_LOOKALIKES)
        refusal = f"{typed[:40]!r} is not a game code"
        if stray := [character for character in text if character not in ALPHABET]:
            raise FieldpressError(f"{refusal}: codes never contain {stray[0]!r}.")
        if len(text) not in (12, 16, 20):
            raise FieldpressError(f"{refusal}: it has {len(text)} characters, not 12 (16 or 20 with custom files).")
        if text[-1] != _check_character(text[:-1]):
            raise FieldpressError(f"{refusal}: its check character does not match, so something is mistyped.")
        scrambled = sum(ALPHABET.index(digit) * len(ALPHABET) ** place for place, digit in enumerate(text[_BODY:0:-1]))
        number, seed = divmod((scrambled * pow(_SCRAMBLE, -1, _BODIES) - 1) % _BODIES, LARGEST_SEED + 1)
        # B is not in the alphabet, because it looks like 8. As a first character, either means edition B.
        edition = "b" if text[0] == "8" else text[0].lower()
        kinds, boards, variants = _OLDER_NUMBERINGS.get(edition, _NUMBERING)
        number, variant = divmod(number, len(variants))
        kind, board = divmod(number, boards)
        if kind >= len(kinds):
            raise unknown_code(typed)
        level, twist = kinds[kind]
        fingerprints = tuple(text[start : start + _GROUP] for start in range(1 + _BODY, len(text) - 1, _GROUP))
        return cls(board, variants[variant], seed, level, fingerprints, edition, twist)


def unknown_code(code: Code | str) -> FieldpressError:
    return FieldpressError(f"The code {code} is mistyped, or comes from a newer Fieldpress than this one.")


def fingerprint(content: bytes) -> str:
    return _spell(int.from_bytes(hashlib.sha256(content).digest(), "big"), _GROUP)


def _spell(number: int, length: int) -> str:
    return "".join(ALPHABET[number // len(ALPHABET) ** place % len(ALPHABET)] for place in reversed(range(length)))


def _check_character(text: str) -> str:
    """Brings the sum of all characters, each times its position, to a multiple of 23."""
    total = sum(position * ALPHABET.index(character) for position, character in enumerate(text, 1))
    return ALPHABET[-total * pow(len(text) + 1, -1, len(ALPHABET)) % len(ALPHABET)]
