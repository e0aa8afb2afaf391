"""Write all files of one review."""

from dataclasses import replace
from pathlib import Path

from clausule.documents.blocks import Document
from clausule.documents.marking import can_mark, write_marked_copy
from clausule.errors import ClausuleError
from clausule.reports.keeping import write_data, write_keeping_edits, write_page, write_whole
from clausule.review.output.data import review_data
from clausule.review.output.marks import internal_marks, neutral_marks
from clausule.review.output.page import review_page
from clausule.review.output.sheets import review_workbook
from clausule.review.results import Review


def write_review(
    review: Review, document: Document, directory: Path, stem: str, *, internal_notes: bool = False
) -> dict[str, Path]:
    """The files written, as `json`, `html`, `xlsx` and, for a DOCX or PDF, `marked`.

    A spreadsheet or copy that someone has saved since it was written is kept, and the new one gets a numbered name.
    """
    review = replace(review, name=review.name.encode(errors="replace").decode())  # a file's name may be no Unicode
    page, data = directory / f"{stem}.html", directory / f"{stem}.json"
    if document.path.resolve() == page.resolve():
        raise ClausuleError(f"The review of {document.path} would overwrite it. Choose another folder with --out.")
    written = {"json": write_data(data, review_data(review), "clauses"), "html": write_page(page, review_page(review))}
    workbook = review_workbook(review)
    written["xlsx"] = write_keeping_edits(directory / f"{stem}.xlsx", lambda path: write_whole(path, workbook))
    if can_mark(document):
        marks = (internal_marks if internal_notes else neutral_marks)(review, document)
        copy = directory / f"{stem}.{'internal' if internal_notes else 'marked'}.{document.format}"
        written["marked"] = write_keeping_edits(copy, lambda path: write_marked_copy(document, marks, path))
    return written
