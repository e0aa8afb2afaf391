"""Plain text from any mix of documents and tables."""

import logging
from collections.abc import Iterator
from pathlib import Path

from clausule.documents import tables
from clausule.documents.folders import files_in
from clausule.documents.reading import read_document
from clausule.errors import ClausuleError

logger = logging.getLogger(__name__)


def texts_in(path: Path) -> Iterator[str]:
    """Each document, and each table row's `text`. A file that cannot be read is named and skipped."""
    for file in files_in(path):
        try:
            if file.suffix.lower() in tables.SUFFIXES:
                yield from (row["text"] for row in tables.stream_table(file, ["text"]))
            else:
                yield "\n".join(block.text for block in read_document(file).blocks if not block.noise)
        except ClausuleError as error:
            logger.warning("Skipped: %s", error)
