"""The pages of a DOCX, from the breaks that Word recorded when it last laid the file out."""

from clausule.documents.docx.package import Element, name, value

_WITHOUT_FLOW = {"del", "moveFrom", "txbxContent", "Fallback"}


def pages_of_text(document: Element) -> dict[Element, int]:
    """The page of each text element of the body. Empty if another program wrote the file, and left no record."""
    if next(document.iter("{*}lastRenderedPageBreak"), None) is None:
        return {}
    counter = _Counter()
    counter.visit(document)
    return counter.pages


class _Counter:
    def __init__(self) -> None:
        self.pages: dict[Element, int] = {}
        self._page = 1
        self._at_top = True  # Word also records the break that the author typed, and both are one

    def visit(self, parent: Element) -> None:
        for element in parent:
            kind = name(element)
            if kind == "t":
                self.pages[element], self._at_top = self._page, False
            elif kind == "br" and value(element, attribute="type") == "page":
                self._page, self._at_top = self._page + 1, True
            elif kind == "lastRenderedPageBreak":
                self._page, self._at_top = self._page + (not self._at_top), False
            elif kind == "tr":
                self._visit_row(element)
            elif kind not in _WITHOUT_FLOW and not kind.endswith("Pr"):
                self.visit(element)

    def _visit_row(self, row: Element) -> None:
        """Cells stand side by side, and each records the same break."""
        if opens_page := _opens_page(row):
            self._page += not self._at_top
        first = last = self._page
        for cell in row:
            self._page, self._at_top = first, opens_page
            self.visit(cell)
            last = max(last, self._page)
        # After a row that runs onto a new page, Word records that break once more.
        self._page, self._at_top = last, last > first


def _opens_page(row: Element) -> bool:
    first = next(row.iter("{*}t", "{*}lastRenderedPageBreak"), None)
    return first is not None and name(first) != "t"
