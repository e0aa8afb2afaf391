"""Read a file of any supported format as blocks."""

from importlib import import_module
from pathlib import Path

from clausule.documents import limits
from clausule.documents.blocks import Document
from clausule.errors import ClausuleError

# Imported on use, so that nobody waits for the libraries of a format that they do not have.
_READERS = {
    ".docx": ("docx.reader", "read_docx"),
    ".pdf": ("pdf.reader", "read_pdf"),
    ".html": ("html", "read_html"),
    ".htm": ("html", "read_html"),
    ".md": ("markdown", "read_markdown"),
    ".markdown": ("markdown", "read_markdown"),
    ".txt": ("text", "read_plain_text"),
}
SUFFIXES = tuple(_READERS)
_WORD_PROCESSOR_SUFFIXES = {".doc", ".docm", ".dot", ".dotx", ".rtf", ".odt"}


def read_document(path: Path) -> Document:
    """The file's blocks in reading order. Raises `ClausuleError` if it has none, or cannot be read."""
    try:
        _check_file(path)
        module, function = _READERS[path.suffix.lower()]
        document: Document = getattr(import_module(f"clausule.documents.{module}"), function)(path)
    except OSError as error:
        raise ClausuleError(
            f"{path} cannot be read: {error.strerror or error}. Close it in other programs and check its permissions."
        ) from error
    _check_blocks(document)
    return document


def _check_file(path: Path) -> None:
    if not path.exists():
        raise ClausuleError(f"{path} does not exist. Check the path.")
    if not path.is_file():
        raise ClausuleError(f"{path} is not a file. Give the path of a document.")
    suffix = path.suffix.lower()
    if suffix in _WORD_PROCESSOR_SUFFIXES:
        raise ClausuleError(
            f"{path} is a {suffix} file, which is not supported. Save it as .docx in Word or LibreOffice, "
            f'or run: soffice --headless --convert-to docx "{path}"'
        )
    if suffix not in SUFFIXES:
        raise ClausuleError(f"{path} is of a type that is not supported. Save it as one of: {', '.join(SUFFIXES)}.")
    if path.stat().st_size == 0:
        raise ClausuleError(f"{path} is empty. Save or download it again.")
    limits.check_size(path, limits.MAX_FILE_BYTES)


def _check_blocks(document: Document) -> None:
    path, blocks = document.path, document.blocks
    if not any(character.isalnum() for block in blocks if not block.noise for character in block.text):
        raise ClausuleError(
            f"{path} holds no text. If it shows text in pictures or through scripts, save it as a PDF and use that."
        )
    if len(blocks) > limits.MAX_BLOCKS:
        raise ClausuleError(f"{path} has more paragraphs than the limit of {limits.MAX_BLOCKS:,}. Split it.")
    longest = max(len(block.text) for block in blocks)
    if longest > limits.MAX_BLOCK_CHARACTERS:
        raise ClausuleError(
            f"{path} has a paragraph of {longest:,} characters, and the limit is {limits.MAX_BLOCK_CHARACTERS:,}. "
            "Save it with a line break after each paragraph."
        )
