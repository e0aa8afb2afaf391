"""Read a PDF, with a text layer or scanned."""

from pathlib import Path

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from clausule.documents.blocks import Document
from clausule.documents.limits import MAX_BLOCK_CHARACTERS, MAX_BLOCKS, MAX_PAGES
from clausule.documents.pdf.layout import blocks_of
from clausule.documents.pdf.opening import open_pdf
from clausule.documents.pdf.page import Box, Page
from clausule.documents.pdf.scans import find_languages, read_scan
from clausule.documents.pdf.text_layer import UNREADABLE, drawn_boxes, read_text_layer
from clausule.errors import ClausuleError

_FEW_WORDS = 40  # what a stamp or a running header adds to a scan


def read_pdf(path: Path) -> Document:
    """The source of each block is a list with the `Spot` of each character, or None for an inserted one."""
    pages: dict[int, Page] = {}
    pictured, unread, scanned = [], [], []
    with open_pdf(path) as pdf:
        if len(pdf) > MAX_PAGES:
            raise ClausuleError(f"{path} has {len(pdf):,} pages, and the limit is {MAX_PAGES:,}. Split the file.")
        pdf.init_forms()
        for number in range(1, len(pdf) + 1):
            try:
                source = _with_filled_fields(pdf, number)
            except pdfium.PdfiumError:
                unread.append(number)
                continue
            if source.get_textpage().count_chars() > MAX_BLOCK_CHARACTERS:
                raise ClausuleError(
                    f"{path} has more than {MAX_BLOCK_CHARACTERS:,} characters on page {number}. Leave that page out."
                )
            page = pages[number] = read_text_layer(source, number)
            if _is_garbled(page):
                page.words = []
                pictured.append(number)
            elif _may_picture_text(source, page):
                pictured.append(number)
            source.close()
        try:
            languages = find_languages(path) if pictured else ""
        except ClausuleError:
            if len(pictured) > len(pdf) / 2 or not all(pages[number].words for number in pictured):
                raise
            unread, pictured = unread + pictured, []  # a cover with a photograph is no reason to refuse
        for number in pictured:
            source = pdf[number - 1]
            scan, known = read_scan(source, number, languages), len(pages[number].words)
            source.close()
            if scan and len(scan.words) > 1.1 * known + (5 if known else 0):
                pages[number] = scan
                scanned.append(number)
            elif scan and not (known and scan.words):
                unread.append(number)
    blocks = blocks_of(list(pages.values()))
    if len(blocks) > MAX_BLOCKS or any(len(block.text) > MAX_BLOCK_CHARACTERS for block in blocks):
        raise ClausuleError(
            f"{path} has more than {MAX_BLOCKS:,} paragraphs, or one of more than {MAX_BLOCK_CHARACTERS:,} characters. "
            "Split the file."
        )
    return Document(path, "pdf", blocks, unread_pages=sorted(unread), scanned_pages=scanned)


def _with_filled_fields(pdf: pdfium.PdfDocument, number: int) -> pdfium.PdfPage:
    """What is typed into a form becomes part of the page, in memory only."""
    source = pdf[number - 1]
    kinds = set()
    for index in range(raw.FPDFPage_GetAnnotCount(source)):
        annotation = raw.FPDFPage_GetAnnot(source, index)
        kinds.add(raw.FPDFAnnot_GetSubtype(annotation))
        raw.FPDFPage_CloseAnnot(annotation)
    if not kinds & {raw.FPDF_ANNOT_WIDGET, raw.FPDF_ANNOT_FREETEXT}:
        return source
    raw.FPDFPage_Flatten(source, raw.FLAT_NORMALDISPLAY)
    source.close()
    return pdf[number - 1]


def _is_garbled(page: Page) -> bool:
    """Fonts without a table of their characters give codes instead of letters."""
    return sum(UNREADABLE in word.text for word in page.words) > 0.3 * len(page.words)


def _may_picture_text(source: pdfium.PdfPage, page: Page) -> bool:
    images = list(drawn_boxes(source, raw.FPDF_PAGEOBJ_IMAGE))
    if len(page.words) < _FEW_WORDS:
        outlines = sum(raw.FPDFPath_CountSegments(path) for path in source.get_objects(filter=[raw.FPDF_PAGEOBJ_PATH]))
        if outlines > 2_000 or (images and not page.words):
            return True
    # An image under many words is a background, or a scan that has its text already.
    bare = [image for image in images if _area(image) > 0.01 * _area(page.box) and _words_on(image, page) < _FEW_WORDS]
    return sum(map(_area, bare)) > 0.25 * _area(page.box)


def _area(box: Box) -> float:
    return (box.x1 - box.x0) * (box.y1 - box.y0)


def _words_on(image: Box, page: Page) -> int:
    boxes = (word.spots[0].box for word in page.words)
    return sum(image.x0 <= box.x0 <= image.x1 and image.y0 <= box.y0 <= image.y1 for box in boxes)
