"""Names and captions that users type, made fit to print."""

import unicodedata

from publisher.errors import FieldpressError
from publisher.paper.fonts import check_printable


def printable(text: str, what: str, limit: int, *, required: bool = True) -> str:
    tidy = unicodedata.normalize("NFC", " ".join(text.split()))
    if required and not tidy:
        raise FieldpressError(f"{what} is empty.")
    if len(tidy) > limit:
        raise FieldpressError(f"{what} has {len(tidy)} characters, and the limit is {limit}.")
    check_printable(tidy, what)
    return tidy
