"""A document's live text as one string, and the way back to its blocks."""

from bisect import bisect_right
from collections.abc import Iterator

from clausule.documents.blocks import CELL_SEPARATOR, Block, Document, Mark
from clausule.documents.joining import OPENS_ITEM


class RunningText:
    """One paragraph on each line, without struck-out text, headers and contents."""

    def __init__(self, document: Document) -> None:
        self._blocks = document.blocks
        self._numbers = [number for number, block in enumerate(document.blocks) if not block.noise]
        self._starts: list[int] = []
        parts: list[str] = []
        length, previous = 0, None
        for number in self._numbers:
            block = document.blocks[number]
            separator = "" if previous is None else " " if _runs_on(previous, block) else "\n"
            self._starts.append(length + len(separator))
            parts.append(separator + block.text)
            length, previous = length + len(parts[-1]), block
        self.text = "".join(parts)

    def lines(self) -> Iterator[tuple[int, str]]:
        """Each paragraph with its offset."""
        offset = 0
        for line in self.text.split("\n"):
            yield offset, line
            offset += len(line) + 1

    def marks(self, start: int, end: int) -> tuple[Mark, ...]:
        """One for each block that the span touches."""
        marks = []
        for position in range(bisect_right(self._starts, start) - 1, bisect_right(self._starts, end - 1)):
            number, offset = self._numbers[position], self._starts[position]
            marks.append(Mark(number, max(start - offset, 0), min(end - offset, len(self._blocks[number].text))))
        return tuple(marks)


def _runs_on(previous: Block, block: Block) -> bool:
    """Whether the reader cut a sentence in two, as a PDF with an odd layout can make it do."""
    if OPENS_ITEM.match(block.text) or CELL_SEPARATOR in previous.text or CELL_SEPARATOR in block.text:
        return False
    return block.page is not None and previous.text[-1].isalnum() and block.text[0].islower()
