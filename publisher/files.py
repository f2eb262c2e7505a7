"""Finding the files that ship with Fieldpress, and reading the ones that users bring."""

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from types import UnionType
from typing import Any, TextIO, TypeVar, get_args

import msgspec

from publisher.errors import FieldpressError

MEGABYTE = 1_000_000

_KINDS: dict[object, str] = {
    int: "a whole number",
    str: 'text in "quotation marks"',
    tuple[int, ...]: "a list of whole numbers, such as [3, 6]",
    tuple[str, ...]: 'a list of texts, such as ["one", "two"]',
    tuple[tuple[int, ...], ...]: "a list of pairs, such as [[1, 2], [10, 11]]",
}

Model = TypeVar("Model", bound=msgspec.Struct)


def shipped(folder: str) -> Path:
    """`fonts` or `layouts`: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parent
    return package / folder if (package / folder).is_dir() else package.parent / folder


@contextmanager
def open_text(path: Path) -> Iterator[TextIO]:
    try:
        with path.open(encoding="utf-8-sig", newline="") as file:
            yield file
    except OSError as error:
        raise FieldpressError(f"Cannot read {path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise FieldpressError(
            f"{path} is not UTF-8 text{_first_bad_line(path)}. If it is the right file, save it again as UTF-8; "
            "if it came from Fieldpress and >, write it with -o FILE instead."
        ) from error


def _first_bad_line(path: Path) -> str:
    if not path.is_file():  # A pipe cannot be read twice.
        return ""
    with path.open(encoding="utf-8", errors="replace") as file:
        return next(
            (f" (line {number})" for number, line in enumerate(file, 1) if "\N{REPLACEMENT CHARACTER}" in line), ""
        )


def read_text(path: Path, megabytes: int = 1) -> str:
    with open_text(path) as file:
        text = file.read(megabytes * MEGABYTE + 1)
    if len(text) > megabytes * MEGABYTE:
        raise FieldpressError(f"{path} is over the limit of {megabytes} MB.")
    if not text.strip():
        raise FieldpressError(f"{path} is empty.")
    return text


def parse_toml(path: Path) -> tuple[str, dict[str, Any]]:
    """The file's text, and what it holds."""
    # Text pasted from a web page or an email brings no-break spaces and odd line ends, which TOML forbids.
    text = "".join(f"{line}\n" for line in read_text(path).replace("\N{NO-BREAK SPACE}", " ").splitlines())
    with naming(path):
        try:
            return text, tomllib.loads(text)
        except (ValueError, RecursionError) as error:
            raise FieldpressError(
                f'broken TOML: {error}. Text goes in "straight quotation marks" and a list in [square, brackets]; '
                "check that each is closed."
            ) from error


def read_toml(path: Path, model: type[Model]) -> Model:
    """Keys may be typed in either letter case, and with hyphens for underscores."""
    typed = parse_toml(path)[1]
    with naming(path):
        keys = [key.lower().replace("-", "_") for key in typed]
        _check_keys(keys, model)
        values = dict(zip(keys, typed.values(), strict=True))
        _check_values(values, model)
        return convert(values, model)


def _check_keys(keys: Sequence[str], model: type[msgspec.Struct]) -> None:
    known = model.__struct_fields__
    for key in keys:
        if key not in known:
            raise FieldpressError(f"unknown key {key[:40]!r}. This file may have {', '.join(known)}.")
        if keys.count(key) > 1:
            raise FieldpressError(f"{key} is given twice.")
    for field in msgspec.structs.fields(model):
        if field.required and field.name not in keys:
            raise FieldpressError(f"{field.name} is missing. Add a line that starts `{field.name} = `.")


def _check_values(values: Mapping[str, object], model: type[msgspec.Struct]) -> None:
    for field in msgspec.structs.fields(model):
        try:
            msgspec.convert(values.get(field.name, field.default), field.type, strict=False)
        except msgspec.ValidationError as error:
            typed = str(values[field.name])[:40]
            raise FieldpressError(f"{field.name} must be {_in_words(field.type)}, not {typed}.") from error


def _in_words(kind: object) -> str:
    if isinstance(kind, UnionType):
        return ", or ".join(map(_in_words, get_args(kind)))
    return _KINDS[kind]


def convert(fields: Mapping[str, object], model: type[Model]) -> Model:
    try:
        return msgspec.convert(fields, model, strict=False)
    except msgspec.ValidationError as error:
        raise FieldpressError(f"{error}.") from error


@contextmanager
def naming(source: Path | str) -> Iterator[None]:
    """Says which file, or which part of one, a refusal is about."""
    try:
        yield
    except FieldpressError as error:
        raise type(error)(f"{source}: {error}") from error
