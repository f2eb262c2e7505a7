"""Proofreads a command's documents, writes them to its folder, and says what it wrote."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path, PurePosixPath
from warnings import warn

import click

from publisher.cli.folders import write_file, write_files
from publisher.cli.options import PrintRequest
from publisher.errors import FieldpressError, FieldpressWarning
from publisher.paper.pdf import Document, render
from publisher.paper.proofreader import Proofreader

_REUSABLE = "Fieldpress reusable"
_WARNINGS_A_FILE = 3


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
    stamps = {each.path: f"{_REUSABLE} ({each.stamp})" if each.stamp else name for each in documents}
    files = {document.path: render(document, output.printing, stamps[document.path]) for document in documents}
    if output.preview:
        files |= dict(_previews(files, name))
    files |= extras or {}
    folder = output.folder or Path("output") / name
    ours, foreign = _files_in_the_way(folder, files, name, family)
    if foreign and not output.force:
        raise FieldpressError(
            f"{foreign[0]} belongs to another game, or to you. Choose another folder with -o, "
            "or add --force to replace it."
        )
    leftovers = [path for path in ours + foreign if path.relative_to(folder).as_posix() not in files]
    _warn_of_faults(documents)
    write_files(folder, files, leftovers)

    click.echo(f"Wrote {click.format_filename(folder)}:")
    for document in documents:
        count = len(document.pages)
        click.echo(f"  {document.path:<34}{count:>4} page{'s' * (count > 1)}")
    for path in _in_brief(path for path in files if path not in stamps):
        click.echo(f"  {path}")
    if leftovers:
        removed = _in_brief(path.relative_to(folder).as_posix() for path in leftovers)
        click.echo(f"Removed what an earlier run left in: {', '.join(removed)}")
    return folder


def emit(chunks: Iterable[bytes], file: Path | None, force: bool) -> None:
    """Writes UTF-8 to the file, or else to standard output."""
    if file:
        write_file(file, chunks, force)
        click.echo(f"Wrote {click.format_filename(file)}")
    else:
        for chunk in chunks:
            click.echo(chunk, nl=False)


def _in_brief(paths: Iterable[str]) -> list[str]:
    """Names a folder of pictures in place of each picture."""
    names = (f"{PurePosixPath(path).parent}/" if path.endswith((".png", ".svg")) else path for path in paths)
    return list(dict.fromkeys(names))


def _files_in_the_way(
    folder: Path, files: Mapping[str, bytes], name: str, family: Sequence[str]
) -> tuple[list[Path], list[Path]]:
    """Those that an earlier run wrote for the same games, and those that it did not."""
    try:
        paths = [*(folder / path for path in files), *(path for each in family for path in sorted(folder.glob(each)))]
        found = {path: path.read_bytes() for path in dict.fromkeys(paths) if path.exists()}
    except OSError as error:
        raise FieldpressError(f"Cannot write to {error.filename}: {error.strerror}. Nothing was changed.") from error
    is_our_folder = any(name.encode() in data for data in found.values())

    def is_ours(path: Path, data: bytes) -> bool:
        inner = path.relative_to(folder).as_posix()
        # A pack and a file of records cannot carry this run's name, so the files beside them speak for them.
        is_nameless = _REUSABLE.encode() in data or (inner in files and path.suffix == ".jsonl")
        return data == files.get(inner) or name.encode() in data or (is_nameless and is_our_folder)

    def is_unrelated(path: Path, data: bytes) -> bool:
        """A user's own cover.pdf, say, beside a book that has no cover."""
        return path.suffix == ".pdf" and b"Fieldpress" not in data and path.relative_to(folder).as_posix() not in files

    ours = [path for path, data in found.items() if is_ours(path, data)]
    return ours, [path for path, data in found.items() if path not in ours and not is_unrelated(path, data)]


def _warn_of_faults(documents: Sequence[Document]) -> None:
    """Tells each fault once, though several files may hold its page."""
    proofreader, read = Proofreader(), set()
    told: set[str] = set()
    for document in documents:
        faults = []
        for number, page in enumerate(document.pages, 1):
            if page.drawing not in read:
                read.add(page.drawing)
                faults += [(number, fault) for fault in proofreader.faults(page.drawing, document.size)]
        fresh = {fault: number for number, fault in reversed(faults) if fault not in told}
        told.update(fresh)
        for fault, number in list(reversed(fresh.items()))[:_WARNINGS_A_FILE]:
            cause = fault.partition(": ")[0] if document.path.startswith("secret/") else fault[:160]
            warn(f"{document.path}, page {number} may be hard to read: {cause}.", FieldpressWarning, stacklevel=1)
        if (more := len(fresh) - _WARNINGS_A_FILE) > 0:
            warn(f"{document.path} has {more} more such faults. Look at it first.", FieldpressWarning, stacklevel=1)


def _previews(pdfs: Mapping[str, bytes], stamp: str) -> Iterator[tuple[str, bytes]]:
    from publisher.paper.previews import page_pngs  # pdfium is slow to load, and most runs do without it

    for name, pdf in pdfs.items():
        path = PurePosixPath(name)
        for number, png in enumerate(page_pngs(pdf, stamp), 1):
            yield str(path.parent / "preview" / f"{path.stem}-{number:02}.png"), png
