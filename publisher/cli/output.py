"""Proofreads a command's documents, writes them to its folder, and says what it wrote."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path, PurePosixPath
from warnings import warn

import click

from publisher.cli.folders import write_file, write_files
from publisher.cli.ledger import LEDGER, plan_changes
from publisher.cli.options import PrintRequest
from publisher.cli.unlisted_files import REUSABLE
from publisher.errors import FieldpressWarning
from publisher.paper.painter import Painter
from publisher.paper.pdf import Document, Printing, render
from publisher.paper.proofreader import Proofreader

_WARNINGS_A_FILE = 3
_PAGES_REMEMBERED = 100
"""A proofreader keeps all that it has read, which for a thick book is too much."""


def publish(
    documents: Sequence[Document],
    output: PrintRequest,
    name: str,
    extras: Mapping[str, bytes] | None = None,
    family: Sequence[str] = (),
) -> Path:
    """Writes the documents and `extras`, lists them on the terminal, and returns the folder.

    `name` is the default folder's name. An unchanged file that was written for the same name may be replaced.
    `family` has patterns for the other files that this command can write, so that two games never share a folder.
    """
    stamps = {each.path: f"{REUSABLE} ({each.stamp})" if each.stamp else name for each in documents}
    files = _rendered(documents, output.printing, stamps)
    if output.preview:
        files |= dict(_previews(files, name))
    files |= extras or {}
    folder = output.folder or Path("output") / name
    _warn_of_faults(documents)
    ledger, leftovers = plan_changes(folder, files, name, family, output.force)
    write_files(folder, {**files, LEDGER: ledger}, [folder / path for path in leftovers])

    click.echo(f"Wrote {click.format_filename(folder)}:")
    for document in documents:
        count = len(document.pages)
        click.echo(f"  {document.path:<34}{count:>4} page{'s' * (count > 1)}")
    for path in _in_brief(path for path in files if path not in stamps):
        click.echo(f"  {path}")
    if leftovers:
        click.echo(f"Removed what an earlier run left in: {', '.join(_in_brief(leftovers))}")
    return folder


def emit(chunks: Iterable[bytes], file: Path | None, force: bool) -> None:
    """Writes UTF-8 to the file, or else to standard output."""
    if file:
        write_file(file, chunks, force)
        click.echo(f"Wrote {click.format_filename(file)}")
    else:
        for chunk in chunks:
            click.echo(chunk, nl=False)


def _rendered(documents: Sequence[Document], printing: Printing, stamps: Mapping[str, str]) -> dict[str, bytes]:
    painter = Painter()
    return {each.path: render(each, printing, stamps[each.path], painter) for each in documents}


def _in_brief(paths: Iterable[str]) -> list[str]:
    """Names a folder of pictures in place of each picture."""
    names = (f"{PurePosixPath(path).parent}/" if path.endswith((".png", ".svg")) else path for path in paths)
    return list(dict.fromkeys(names))


def _warn_of_faults(documents: Sequence[Document]) -> None:
    """Tells each fault once, though several files may hold its page."""
    proofreader, read = Proofreader(), set()
    told: set[str] = set()
    for document in documents:
        faults = []
        for number, page in enumerate(document.pages, 1):
            if number % _PAGES_REMEMBERED == 0:
                proofreader = Proofreader()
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
