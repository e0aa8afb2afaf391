"""The XML of Open Data Rechtspraak."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from lxml import etree

from clausule.documents.limits import MAX_FILE_BYTES
from clausule.errors import ClausuleError

_INLINE = {"emphasis", "footnote-ref", "link", "ulink", "superscript", "subscript", "inlinemediaobject"}
_BREAK = "\0"  # XML cannot hold it, whereas a newline in the source is only layout


class Ruling(NamedTuple):
    id: str
    text: str


def read_ruling_xml(path: Path) -> Ruling:
    """The ruling or conclusion in a file, one paragraph a line. The summary is left out."""
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise ClausuleError(f"{path} is larger than the limit of {MAX_FILE_BYTES:,} bytes. Leave it out.")
        content = path.read_bytes()
    except OSError as error:
        raise ClausuleError(f"{path} cannot be read ({error.strerror}). Check the path and its permissions.") from error
    root = parse_document(content, str(path))
    if text := ruling_text(root):
        return Ruling(ruling_id(root) or path.stem, text)
    if successor := replaced_by(root):
        raise ClausuleError(f"{path} has no text: it was replaced by {successor}. Use that ruling.")
    raise ClausuleError(f"{path} has no text of a ruling or conclusion, only its description. Leave it out.")


def parse_xml(content: bytes, source: str) -> etree._Element:
    if not content.strip():
        raise ClausuleError(f"{source} is empty. Fetch it again.")
    try:
        root = etree.fromstring(content.lstrip(), etree.XMLParser(resolve_entities=False, no_network=True))
    except etree.XMLSyntaxError as error:
        line, column = error.position  # the parser's own message can quote the text
        raise ClausuleError(
            f"{source} is not well-formed XML (line {line}, column {column}). It may be cut short; fetch it again."
        ) from error
    if root.getroottree().docinfo.doctype:
        raise ClausuleError(f"{source} declares a document type, which Open Data XML never does. Fetch it again.")
    return root


def parse_document(content: bytes, source: str) -> etree._Element:
    root = parse_xml(content, source)
    if _name(root) != "open-rechtspraak":
        raise ClausuleError(
            f"{source} is not a ruling of Open Data Rechtspraak: it opens with <{_name(root)}>, "
            "not <open-rechtspraak>. Leave it out."
        )
    return root


def ruling_id(root: etree._Element) -> str:
    return _described(root, "identifier")


def replaced_by(root: etree._Element) -> str:
    return _described(root, "isReplacedBy")


def ruling_text(root: etree._Element) -> str:
    bodies = root.iterchildren("{*}uitspraak", "{*}conclusie")
    text = "".join(piece for body in bodies for piece in _pieces(body))
    # A paragraph's number is an element of its own, and belongs on the line of the text after it.
    lines = (" ".join(line.split()) for line in re.sub("\1[\\s\0]*", " ", text).split(_BREAK))
    return unicodedata.normalize("NFC", "\n".join(filter(None, lines)))


def _pieces(body: etree._Element) -> Iterator[str]:
    for event, element in etree.iterwalk(body, events=("start", "end", "pi", "comment")):
        if event in ("pi", "comment"):
            yield _BREAK if event == "pi" and element.target == "linebreak" else ""
        elif (name := _name(element)) == "nr" and event == "end":
            yield "\1"
        elif name not in _INLINE:
            yield _BREAK
        if event == "start":
            yield element.text or ""
        elif element is not body:
            yield element.tail or ""


def _described(root: etree._Element, field: str) -> str:
    return (root.findtext(f"{{*}}RDF/{{*}}Description/{{*}}{field}") or "").strip()


def _name(element: etree._Element) -> str:
    return str(element.tag).rpartition("}")[2]
