"""Game codes: an edition, the set-up and the seed, a fingerprint of each custom file, and a check character."""

import hashlib
import re
from dataclasses import dataclass

from publisher.errors import FieldpressError

# 23 is prime, so a weighted sum catches every wrong character and every swap of two.
ALPHABET = "23456789ACDEFHKMNPRTWXY"
LARGEST_SEED = 9_999_999_999

EDITIONS = ("a", "b")
NEWEST = EDITIONS[-1]

_KINDS = (None, "beginner", "experienced", "genius", "starter")
_KIND_COUNTS = {"a": 4, "b": 5}
_BOARD_SLOTS = {"a": 32, "b": 16}
_VARIANT_SLOTS = 32
_LOOKALIKES = str.maketrans("SZBG", "5286")
_GROUP = 4
_BODY = 10
_BODIES: int = len(ALPHABET) ** _BODY
# Multiplying makes the codes of neighbouring seeds look unrelated.
_SCRAMBLE = 25_602_991_973_641


@dataclass(frozen=True)
class Code:
    board: int
    """Each game owns some of the board numbers."""
    variant: int
    seed: int
    level: str | None = None
    """A puzzle's level; None for a game."""
    fingerprints: tuple[str, ...] = ()
    edition: str = EDITIONS[0]

    def __str__(self) -> str:
        set_up = (_KINDS.index(self.level) * _BOARD_SLOTS[self.edition] + self.board) * _VARIANT_SLOTS + self.variant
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
        edition = next((each for each in EDITIONS if each.upper().translate(_LOOKALIKES) == text[0]), None)
        if edition is None:
            raise unknown_code(typed)
        number, variant = divmod(number, _VARIANT_SLOTS)
        kind, board = divmod(number, _BOARD_SLOTS[edition])
        if kind >= _KIND_COUNTS[edition]:
            raise unknown_code(typed)
        fingerprints = tuple(text[start : start + _GROUP] for start in range(1 + _BODY, len(text) - 1, _GROUP))
        return cls(board, variant, seed, _KINDS[kind], fingerprints, edition)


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
