"""Writes files into a folder: all of them or none, and never over someone else's work unasked."""

import os.path
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from secrets import token_hex
from shutil import copymode, rmtree

from publisher.errors import FieldpressError
from publisher.interrupts import interrupts_deferred


def write_files(folder: Path, files: Mapping[str, bytes], removing: Sequence[Path] = ()) -> None:
    with _staging(folder) as scratch:
        for path, data in files.items():
            with _writing(folder / path):
                (scratch / "new" / path).parent.mkdir(parents=True, exist_ok=True)
                (scratch / "new" / path).write_bytes(data)
        _swap(scratch, {_followed(folder / path): scratch / "new" / path for path in files}, removing)


def write_file(path: Path, chunks: Iterable[bytes], force: bool) -> None:
    """One file, of any length."""
    _check_replaceable(path, force)
    target = _followed(path)
    with _staging(target.parent) as scratch:
        with _writing(path), (scratch / "new").open("wb") as file:
            file.writelines(chunks)
        _check_replaceable(path, force)  # Again, as making the chunks can take minutes.
        _swap(scratch, {target: scratch / "new"}, ())


def _check_replaceable(path: Path, force: bool) -> None:
    with _writing(path):
        if path.exists() and not (force and path.is_file()):
            advice = "Choose another name, or add --force to replace it." if path.is_file() else "Name a plain file."
            raise FieldpressError(f"{path} exists already. {advice}")


def _followed(path: Path) -> Path:
    """A link stays a link, and the file that it points to is replaced."""
    with _writing(path):
        return Path(os.path.realpath(path)) if path.is_symlink() else path


@contextmanager
def _staging(folder: Path) -> Iterator[Path]:
    """A scratch folder on the same disk, so that a rename moves a file in."""
    with ExitStack() as clean_up:
        with _writing(folder), interrupts_deferred():
            home = next(path for path in (folder, *folder.absolute().parents) if path.exists())
            # Not mkdtemp, which on Windows may retry for hours in a folder that denies writing.
            scratch = home / f".fieldpress-{token_hex(8)}"
            scratch.mkdir()
            clean_up.callback(_discard, scratch)
        yield scratch


@interrupts_deferred()
def _discard(scratch: Path) -> None:
    # Old files are still here only if they could not be put back, and then they must not be lost.
    if not any(scratch.glob("old-*")):
        rmtree(scratch, ignore_errors=True)


@interrupts_deferred()
def _swap(scratch: Path, staged: Mapping[Path, Path], removing: Sequence[Path]) -> None:
    """Moves the old files aside and the new ones in. If any move fails, those before it are undone."""
    with ExitStack() as undo:
        for number, old in enumerate(dict.fromkeys([*removing, *staged])):
            with _writing(old):
                if old.is_file():
                    if old in staged:
                        copymode(old, staged[old])
                    undo.callback(_put_back, old.rename(scratch / f"old-{number}"), old)
        for path, new in staged.items():
            with _writing(path):
                for parent in reversed([parent for parent in path.parents if not parent.exists()]):
                    parent.mkdir(exist_ok=True)
                    undo.callback(_remove_if_empty, parent)
                undo.callback(new.rename(path).unlink)
        undo.pop_all()
    rmtree(scratch, ignore_errors=True)
    for parent in {old.parent for old in removing}:
        _remove_if_empty(parent)


def _put_back(kept: Path, path: Path) -> None:
    try:
        kept.rename(path)
    except OSError as error:
        raise FieldpressError(f"Cannot put {path} back: {error.strerror}. It is safe as {kept}.") from error


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        advice = " If another program has it open, close it." if isinstance(error, PermissionError) else ""
        raise FieldpressError(f"Cannot write to {path}: {error.strerror}. Nothing was changed.{advice}") from error
