"""A copy of a PDF with highlights and notes."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from ctypes import c_char_p, cast
from io import BytesIO
from pathlib import Path

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from clausule.documents.blocks import Document, Mark
from clausule.documents.pdf.opening import open_pdf
from clausule.documents.pdf.page import Box, Spot
from clausule.errors import ClausuleError

AUTHOR = "clausule"
_COLOURS = {
    "red": (255, 160, 160),
    "orange": (255, 200, 120),
    "yellow": (255, 240, 120),
    "green": (170, 230, 170),
    "blue": (165, 205, 255),
    None: (225, 225, 225),  # a note needs something to click on
}


def mark_pdf(document: Document, marks: Sequence[Mark], target: Path) -> None:
    """A mark that runs over a page break gives a highlight on each page, and the first has the note."""
    if target.exists() and target.samefile(document.path):
        raise ClausuleError(f"The marked copy would replace {document.path}. Choose another folder for the output.")
    by_page: dict[int, list[tuple[Mark, str, list[Spot]]]] = defaultdict(list)
    for mark in marks:
        strips = _strips(filter(None, document.blocks[mark.block].source[mark.start : mark.end]))
        for order, number in enumerate(sorted({strip.page for strip in strips})):
            by_page[number].append((mark, "" if order else mark.note, [s for s in strips if s.page == number]))
    with open_pdf(document.path) as pdf:
        for number, highlights in by_page.items():
            page = pdf[number - 1]
            for mark, note, strips in highlights:
                _highlight(page, strips, _COLOURS[mark.colour], note)
            page.render(scale=0.01)  # makes PDFium store how they look, which some viewers do not work out
            page.close()
        # Appending leaves the original bytes as they are. It needs a sound index, and one that is a plain table:
        # the index stream that PDFium appends lacks its type, which other readers refuse.
        appended = _saved(pdf, raw.FPDF_INCREMENTAL) if raw.FPDF_DocumentHasValidCrossReferenceTable(pdf) else b""
        target.write_bytes(appended if _ends_in_table(appended) else _saved(pdf, raw.FPDF_NO_INCREMENTAL))


def _ends_in_table(data: bytes) -> bool:
    offset = data.rpartition(b"startxref")[2].split()[:1]
    return bool(offset) and data.startswith(b"xref", int(offset[0]))


def _saved(pdf: pdfium.PdfDocument, flags: int) -> bytes:
    # Through memory, because an error such as a full disk does not get out of PDFium's callback.
    buffer = BytesIO()
    pdf.save(buffer, flags=flags)
    return buffer.getvalue()


def _strips(spots: Iterable[Spot]) -> list[Spot]:
    """The characters joined into one box for each stretch of a line."""
    strips: list[Spot] = []
    for spot in spots:
        if strips and _adjoins(strips[-1], spot):
            strips[-1] = spot._replace(box=Box.around([strips[-1].box, spot.box]))
        else:
            strips.append(spot)
    return strips


def _adjoins(strip: Spot, spot: Spot) -> bool:
    if (strip.page, strip.turn) != (spot.page, spot.turn):
        return False
    first, second = strip.box.upright(spot.turn), spot.box.upright(spot.turn)
    height = second.y1 - second.y0
    return abs(first.y1 - second.y1) < 0.4 * height and first.x0 <= second.x0 < first.x1 + 1.5 * height


def _highlight(page: pdfium.PdfPage, strips: list[Spot], colour: tuple[int, int, int], note: str) -> None:
    annotation = raw.FPDFPage_CreateAnnot(page, raw.FPDF_ANNOT_HIGHLIGHT)
    for strip in strips:
        x0, y0, x1, y1 = strip.box
        anticlockwise = [(x0, y1), (x0, y0), (x1, y0), (x1, y1)]
        top_left, bottom_left, bottom_right, top_right = anticlockwise[strip.turn :] + anticlockwise[: strip.turn]
        quad = raw.FS_QUADPOINTSF(*top_left, *top_right, *bottom_left, *bottom_right)
        raw.FPDFAnnot_AppendAttachmentPoints(annotation, quad)
    x0, y0, x1, y1 = Box.around(strip.box for strip in strips)
    raw.FPDFAnnot_SetRect(annotation, raw.FS_RECTF(x0, y1, x1, y0))
    raw.FPDFAnnot_SetColor(annotation, raw.FPDFANNOT_COLORTYPE_Color, *colour, 255)
    raw.FPDFAnnot_SetFlags(annotation, raw.FPDF_ANNOT_FLAG_PRINT)
    for key, value in ((b"T", AUTHOR), (b"Contents", note)):
        encoded = c_char_p(f"{value}\0".encode("utf-16-le", "replace"))
        raw.FPDFAnnot_SetStringValue(annotation, key, cast(encoded, raw.FPDF_WIDESTRING))
    raw.FPDFPage_CloseAnnot(annotation)
