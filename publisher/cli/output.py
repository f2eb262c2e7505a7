"""Writes a set of files into a folder: all of them or none, and never over someone else's work unasked."""

import signal
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

import click

from publisher.cli.options import PrintRequest
from publisher.errors import FieldpressError
from publisher.paper.pdf import Document, render


def publish(
    documents: Sequence[Document],
    output: PrintRequest,
    name: str,
    extras: Mapping[str, bytes] | None = None,
    family: Sequence[str] = (),
) -> Path:
    """Writes the documents and `extras`, lists them on the terminal, and returns the folder.

    `name` is the default folder's name, and is stamped into each file: a file that carries it may be replaced.
    `family` has patterns for the other files that this command can write, so that two games never share a folder.
    """
    files = {document.path: render(document, output.printing, name) for document in documents}
    if output.preview:
        files |= dict(_previews(files, name))
    files |= extras or {}
    folder = output.folder or Path("output") / name
    write_files(folder, files, name, output.force, family)
    click.echo(f"Wrote {click.format_filename(folder)}:")
    for document in documents:
        count = len(document.pages)
        click.echo(f"  {document.path:<34}{count:>4} page{'s' * (count > 1)}")
    for path in extras or {}:
        click.echo(f"  {path}")
    for previews in dict.fromkeys(PurePosixPath(path).parent for path in files if path.endswith(".png")):
        click.echo(f"  {previews}/")
    return folder


def write_files(folder: Path, files: Mapping[str, bytes], stamp: str, force: bool, family: Sequence[str] = ()) -> None:
    try:
        foreign = _foreign_files(folder, files, stamp, family)
        if foreign and not force:
            raise FieldpressError(
                f"{foreign[0]} belongs to another game, or to you. Choose another folder with -o, "
                "or add --force to replace it."
            )
        home = next(path for path in (folder, *folder.absolute().parents) if path.exists())
        with TemporaryDirectory(prefix=".fieldpress-", dir=home) as scratch:
            staged = Path(scratch) / "files"
            for path, data in files.items():
                (staged / path).parent.mkdir(parents=True, exist_ok=True)
                (staged / path).write_bytes(data)
            with _uninterrupted():
                _move_in(staged, folder, list(files), foreign)
    except OSError as error:
        raise FieldpressError(f"Cannot write to {folder}: {error.strerror}.") from error


def _foreign_files(folder: Path, files: Mapping[str, bytes], stamp: str, family: Sequence[str]) -> list[Path]:
    ours = {folder / path: data for path, data in files.items()}
    foreign = []
    for path in dict.fromkeys([*ours, *(path for pattern in family for path in sorted(folder.glob(pattern)))]):
        if path.exists() and (data := path.read_bytes()) != ours.get(path) and stamp.encode() not in data:
            foreign.append(path)
    return foreign


def _move_in(staged: Path, folder: Path, paths: Sequence[str], stale: Sequence[Path]) -> None:
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        staged.rename(folder)
        return
    for path in paths:
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
    for old in stale:
        old.unlink()
    for path in paths:
        (staged / path).replace(folder / path)


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """The last renames take a moment, and stopping among them would mix two runs."""
    handlers = {number: signal.signal(number, signal.SIG_IGN) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)


def _previews(pdfs: Mapping[str, bytes], stamp: str) -> Iterator[tuple[str, bytes]]:
    from publisher.paper.previews import page_pngs  # pdfium is slow to load, and most runs do without it

    for name, pdf in pdfs.items():
        path = PurePosixPath(name)
        for number, png in enumerate(page_pngs(pdf, stamp), 1):
            yield str(path.parent / "preview" / f"{path.stem}-{number:02}.png"), png
