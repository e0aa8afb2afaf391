"""Open a PDF, or say why that cannot be done."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from clausule.errors import ClausuleError


@contextmanager
def open_pdf(path: Path) -> Iterator[pdfium.PdfDocument]:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise ClausuleError(f"{path} cannot be opened: {error.strerror}. Check the path and its permissions.") from None
    try:
        with pdfium.PdfDocument(data) as pdf:
            yield pdf
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise ClausuleError(f"{path} is encrypted. Open it with its password and save a copy without.") from None
        raise ClausuleError(f"{path} is damaged or is no PDF. Export it again, or ask for a new copy.") from None
