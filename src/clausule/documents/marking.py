"""Write a copy of a document with highlights and comments."""

from collections.abc import Iterable
from pathlib import Path

from clausule.documents.blocks import Document, Mark
from clausule.errors import ClausuleError
from clausule.storage import atomic_file


def can_mark(document: Document) -> bool:
    return document.format in ("docx", "pdf")


def write_marked_copy(document: Document, marks: Iterable[Mark], target: Path) -> None:
    """Write the copy whole or not at all, and never onto the original."""
    if document.format == "docx":
        from clausule.documents.docx.marker import mark_docx as mark
    elif document.format == "pdf":
        from clausule.documents.pdf.marker import mark_pdf as mark
    else:
        raise ClausuleError(f"{document.path} cannot be marked. Save it as DOCX or PDF to get a marked copy.")
    try:
        if target.exists() and target.samefile(document.path):
            raise ClausuleError(f"The marked copy would replace the original, {document.path}. Choose another folder.")
        with atomic_file(target) as scratch:
            mark(document, list(marks), scratch)
    except OSError as error:
        raise ClausuleError(
            f"The marked copy of {document.path} cannot be written to {target}: {error.strerror or error}. "
            "Close both in other programs, or choose another folder."
        ) from error
