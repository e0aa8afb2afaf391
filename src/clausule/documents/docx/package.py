"""A DOCX as a zip of XML parts. Parts that nobody changes are copied byte for byte."""

import posixpath
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeAlias
from urllib.parse import unquote
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from lxml import etree

from clausule.documents import limits
from clausule.errors import ClausuleError

Element: TypeAlias = etree._Element

_RELATIONSHIPS = "http://schemas.openxmlformats.org/package/2006/relationships"
_WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
_STRICT_WORD = "http://purl.oclc.org/ooxml/wordprocessingml/main"
_CONTENT_TYPES = "[Content_Types].xml"
_OLE_SIGNATURE = b"\xd0\xcf\x11\xe0"
_MAX_TAGS = 10_000_000  # a parsed tag takes far more memory than its bytes


def name(element: Element) -> str:
    """The tag without its namespace, which differs between ordinary and strict files."""
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def qualified(like: Element, local: str) -> str:
    return f"{like.tag.rpartition('}')[0]}}}{local}"


def find(element: Element | None, *path: str) -> Element | None:
    for step in path:
        element = None if element is None else next(element.iterchildren(f"{{*}}{step}"), None)
    return element


def value(element: Element | None, *path: str, attribute: str = "val") -> str | None:
    found = find(element, *path)
    return None if found is None else found.get(qualified(found, attribute))


def is_on(switch: Element | None) -> bool:
    return switch is not None and value(switch) not in ("0", "false", "off")


@contextmanager
def open_package(path: Path) -> Iterator["Package"]:
    with path.open("rb") as file:
        if file.read(len(_OLE_SIGNATURE)) == _OLE_SIGNATURE:
            raise ClausuleError(
                f"{path} is password-protected, or an old .doc file under another name. "
                "Open it in Word and save it as .docx without a password."
            )
        try:
            with ZipFile(file) as archive:
                yield Package(path, archive)
        except (BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeError, etree.XMLSyntaxError) as error:
            raise _corrupt(path, str(error)) from error


def _corrupt(path: Path, cause: str) -> ClausuleError:
    return ClausuleError(f"{path} is corrupt or no Word document ({cause}). Open it in Word and save it as .docx.")


class Package:
    def __init__(self, path: Path, archive: ZipFile) -> None:
        self.path, self._archive = path, archive
        self._entries = {entry.filename.replace("\\", "/").lower(): entry for entry in archive.infolist()}
        self._parsed: dict[str, Element] = {}
        self._changed: dict[str, Element] = {}
        limits.check_unpacked_size(path, archive, limits.MAX_UNPACKED_BYTES)
        if any(entry.flag_bits & 1 for entry in archive.infolist()):
            raise ClausuleError(f"{path} is password-protected. Save it without a password.")
        self.main = next(iter(self._related("", "officeDocument")), "word/document.xml")
        self.document = self.part(self.main)
        if self.document.tag not in (f"{{{_WORD}}}document", f"{{{_STRICT_WORD}}}document"):
            raise _corrupt(path, f"it holds a {name(self.document)}")

    def part(self, part: str) -> Element:
        key = part.lower()
        if key not in self._parsed:
            if key not in self._entries:
                raise _corrupt(self.path, f"{part} is missing")
            content = self._read(key)
            if content.count(b"<") > _MAX_TAGS:
                raise ClausuleError(f"{self.path} has more XML than the limit of {_MAX_TAGS:,} tags. Split it.")
            root = etree.fromstring(content, etree.XMLParser(resolve_entities=False, no_network=True))
            if root.getroottree().docinfo.doctype:
                raise _corrupt(self.path, "it declares XML entities, which Word never does")
            self._parsed[key] = root
        return self._parsed[key]

    def related(self, kind: str) -> list[Element]:
        """The document's styles, numbering, footnotes, headers and so on."""
        return [self.part(part) for part in self._related(self.main, kind)]

    def comments(self) -> Element:
        """The root of the comments, added to the package if it has none."""
        if existing := self._related(self.main, "comments"):
            return self.part(existing[0])
        folder, namespace = posixpath.dirname(self.main), etree.QName(self.document).namespace
        part = posixpath.join(folder, "comments.xml")
        if part.lower() not in self._entries:
            self._parsed[part.lower()] = etree.Element(f"{{{namespace}}}comments", nsmap={"w": namespace})
        types = self.part(_CONTENT_TYPES)
        if not any(each.get("PartName") == f"/{part}" for each in types):
            content_type = "application/vnd.openxmlformats-officedocument.wordprocessingml.comments+xml"
            etree.SubElement(types, qualified(types, "Override"), PartName=f"/{part}", ContentType=content_type)
        listing = _listing(self.main)
        if listing.lower() not in self._entries:
            self._parsed[listing.lower()] = etree.Element(
                f"{{{_RELATIONSHIPS}}}Relationships", nsmap={None: _RELATIONSHIPS}
            )
        is_strict = namespace == _STRICT_WORD
        base = "purl.oclc.org/ooxml/officeDocument" if is_strict else "schemas.openxmlformats.org/officeDocument/2006"
        link = {"Id": "rIdClausuleComments", "Type": f"http://{base}/relationships/comments", "Target": "comments.xml"}
        etree.SubElement(self.part(listing), f"{{{_RELATIONSHIPS}}}Relationship", link)
        self.touch(types)
        self.touch(self.part(listing))
        return self.part(part)

    def touch(self, element: Element) -> None:
        """Have the part that holds this element written anew."""
        root = element.getroottree().getroot()
        self._changed.update({key: root for key, parsed in self._parsed.items() if parsed is root})

    def save(self, target: Path) -> None:
        with ZipFile(target, "w", ZIP_DEFLATED) as copy:
            for key in self._entries | self._changed:
                if key in self._changed:
                    tree = self._changed[key].getroottree()
                    content = etree.tostring(tree, encoding="UTF-8", xml_declaration=True, standalone=True)
                else:
                    content = self._read(key)
                copy.writestr(self._entries[key].filename if key in self._entries else key, content)

    def _read(self, key: str) -> bytes:
        with self._archive.open(self._entries[key]) as file:
            return file.read(self._entries[key].file_size)  # no more than it declares is unpacked

    def _related(self, part: str, kind: str) -> list[str]:
        listing = _listing(part)
        if listing.lower() not in self._entries.keys() | self._parsed.keys():
            return []
        return [
            posixpath.normpath(posixpath.join("/", posixpath.dirname(part), unquote(link.get("Target", ""))))[1:]
            for link in self.part(listing).iterchildren("{*}Relationship")
            if link.get("Type", "").endswith(f"/{kind}") and link.get("TargetMode") != "External"
        ]


def _listing(part: str) -> str:
    return posixpath.join(posixpath.dirname(part), "_rels", f"{posixpath.basename(part)}.rels")
