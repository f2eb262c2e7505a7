"""An output folder's list of what Fieldpress wrote there, which decides what a later run may replace unasked."""

from collections.abc import Mapping, Sequence
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import msgspec

from publisher.cli.unlisted_files import is_stamped, is_untouched
from publisher.errors import FieldpressError

LEDGER = ".fieldpress.json"


class _Entry(msgspec.Struct):
    name: str
    """What it was written for: a game, a season or a book."""
    sha256: str


class Changes(NamedTuple):
    ledger: bytes
    leftovers: list[str]
    """Files of an earlier run, to be removed."""


def plan_changes(folder: Path, files: Mapping[str, bytes], name: str, family: Sequence[str], force: bool) -> Changes:
    """Refuses, unless forced, to replace a file that we did not write for `name`, or that has changed since."""
    try:
        entries = _read(folder / LEDGER)
        related = [path.relative_to(folder).as_posix() for each in family for path in sorted(folder.glob(each))]
        own = [path for path, entry in entries.items() if entry.name == name]
        found = {path: (folder / path).read_bytes() for path in (*files, *related, *own) if (folder / path).exists()}
    except OSError as error:
        raise FieldpressError(f"Cannot write to {error.filename}: {error.strerror}. Nothing was changed.") from error
    leftovers = []
    for path, data in found.items():
        if entry := entries.get(path):
            is_ours, is_unchanged = entry.name == name, entry.sha256 == sha256(data).hexdigest()
        else:
            is_ours = is_unchanged = is_untouched(path, data, files.get(path), name)
        if path in files:
            is_in_the_way = not (is_ours and is_unchanged) and data != files[path]
        else:  # Two games must not share a folder, but what the user made or changed may stay.
            is_in_the_way = not is_ours and (is_unchanged or (not entry and is_stamped(data)))
            leftovers += [path] * (is_in_the_way or is_unchanged)
        if is_in_the_way and not force:
            cause = "has changed since Fieldpress wrote it" if is_ours else "belongs to another game, or to you"
            raise FieldpressError(
                f"{folder / path} {cause}. Choose another folder with -o, or add --force to replace it."
            )
    kept = {path: entry for path, entry in entries.items() if path not in leftovers and (folder / path).exists()}
    kept |= {path: _Entry(name, sha256(data).hexdigest()) for path, data in files.items()}
    return Changes(msgspec.json.format(msgspec.json.encode(kept, order="sorted")) + b"\n", leftovers)


def written_for(folder: Path, path: str) -> str:
    """The name that we wrote this file for, if it has not changed since; otherwise nothing."""
    try:
        entry = _read(folder / LEDGER).get(path)
        return entry.name if entry and entry.sha256 == sha256((folder / path).read_bytes()).hexdigest() else ""
    except OSError:
        return ""


def _read(path: Path) -> dict[str, _Entry]:
    """A list that is missing or damaged vouches for nothing, and none may name a file outside its folder."""
    try:
        entries = msgspec.json.decode(path.read_bytes(), type=dict[str, _Entry])
    except (FileNotFoundError, NotADirectoryError, msgspec.DecodeError):
        return {}
    return {name: entry for name, entry in entries.items() if not Path(name).anchor and ".." not in Path(name).parts}
