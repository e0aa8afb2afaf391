"""Read Markdown, by way of the HTML that it stands for."""

import re
from collections import Counter
from itertools import pairwise
from pathlib import Path

from lxml.html.defs import tags as html_tags
from markdown_it import MarkdownIt
from markdown_it.token import Token

from clausule.documents.blocks import Block, Document
from clausule.documents.html import LABEL_ATTRIBUTE, LINE_ATTRIBUTE, html_blocks
from clausule.documents.joining import refuse_too_many, tidy
from clausule.documents.text import join_wrapped, opens_paragraph, read_source, vocabulary
from clausule.errors import ClausuleError

_MAX_NESTING = 60
_FRONT_MATTER = re.compile(r"(---|\+\+\+) *\n(?=[a-z][\w-]* ?[:=])((?:.*\n){1,100}?)(?:\1|\.\.\.) *(?:\n|$)")
_TAG_START = re.compile(r"<(?=/?([A-Za-z][A-Za-z0-9-]{0,40})[\s/>])")
_TAGS = html_tags | {"main", "template", "svg"}
_LITERAL_ANGLE = "\ue03c"  # stands in for "<" while the source is parsed
_CELL_BORDER = re.compile(r"(?<!\\)\|")
_DESTINATION = re.compile(r"[a-z]{2,10}:|[./#]|[^@]*(?:/|\.(?:md|html?|pdf|docx|png|jpe?g|svg)\b)")
_SHORT_LINE = 45


def read_markdown(path: Path) -> Document:
    source = read_source(path).replace("\r\n", "\n").replace("\r", "\n")
    refuse_too_many(path, source.count("\n"))
    front_matter, source = _split_front_matter(source)
    # "<naam klant>" is a blank to fill in, which would vanish as an unknown tag.
    source = _TAG_START.sub(lambda match: "<" if match[1].lower() in _TAGS else _LITERAL_ANGLE, source)
    parser = _Parser("commonmark", {"maxNesting": _MAX_NESTING}).enable(["table", "strikethrough"])
    parser.disable("code")  # in a contract, an indented line is a sub-clause
    tokens = parser.parse(source)
    if any(token.level >= _MAX_NESTING - 1 for token in tokens):
        raise ClausuleError(f"{path} nests lists or quotes too deeply to be read. Indent them less.")
    _annotate(tokens, source, parser)
    markup = parser.renderer.render(tokens, parser.options, {}).replace(_LITERAL_ANGLE, "&lt;")
    return Document(path, "markdown", front_matter + html_blocks(markup, path))


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        """A field such as `[Plaats]: Utrecht` must not vanish as the definition of a link."""
        return _DESTINATION.match(url) is not None


def _split_front_matter(source: str) -> tuple[list[Block], str]:
    if not (match := _FRONT_MATTER.match(source)):
        return [], source
    lines = enumerate((tidy(line).text for line in match[2].split("\n")), start=2)
    blocks = [Block(text, line=number, noise="front matter") for number, text in lines if text]
    return blocks, "\n" * match[0].count("\n") + source[match.end() :]


def _annotate(tokens: list[Token], source: str, parser: MarkdownIt) -> None:
    """Carry line numbers, written numbers, meant line breaks and surplus cells over into the HTML."""
    lines, words = source.split("\n"), vocabulary(source)
    row: list[Token] = []
    for token in tokens:
        if token.type == "inline" and token.map:
            _settle_breaks(token.children or [], token.map[0] + 1, words)
        elif token.type == "html_block" and token.map:
            token.content = f'<hr {LINE_ATTRIBUTE}="{token.map[0] + 1}">{token.content}'
        elif token.map:
            token.attrSet(LINE_ATTRIBUTE, token.map[0] + 1)
        if token.type == "list_item_open" and token.info:
            token.attrSet(LABEL_ATTRIBUTE, token.info + token.markup)
        if token.type in ("tr_open", "td_open"):
            row = [token] if token.type == "tr_open" else [*row, token]
        elif token.type == "tr_close" and len(row) > 1 and row[0].map:
            # The parser leaves out the cells that have no column in the header.
            cells = _CELL_BORDER.split(lines[row[0].map[0]].lstrip("> \t").removeprefix("|"))[len(row) - 1 :]
            token.type = "html_block"
            token.content = "".join(f"<td>{parser.renderInline(cell)}</td>" for cell in cells) + "</tr>"


def _settle_breaks(children: list[Token], first_line: int, words: Counter[str]) -> None:
    lines: list[list[Token]] = [[]]
    breaks = []
    for child in children:
        if child.type in ("softbreak", "hardbreak"):
            breaks.append(child)
            lines.append([])
        elif child.type != "text" or child.content:
            lines[-1].append(child)
    for number, (token, (before, after)) in enumerate(zip(breaks, pairwise(lines), strict=True), first_line + 1):
        is_meant = token.type == "hardbreak" or _is_meant(before, after)
        token.type, token.content = "html_inline", f'<br {LINE_ATTRIBUTE}="{number}">' if is_meant else " "
        if not is_meant and before and before[-1].type == "text" and (text := _plain(after)):
            before[-1].content = join_wrapped([before[-1].content, text], words).removesuffix(text)
            token.content = ""


def _is_meant(before: list[Token], after: list[Token]) -> bool:
    """Whether a single line end parts two lines, where Markdown itself would run them together."""
    first, second = _plain(before), _plain(after)
    if not first or not second:
        return False
    label = _bold_start(after)
    if label and ":" in second[len(label) - 1 : len(label) + 1]:
        return True
    if opens_paragraph(first, second):
        return True
    is_title = _bold_start(before) == first or (len(first) < _SHORT_LINE and first.rpartition(" ")[2][:1].isupper())
    is_finished = first.endswith((".", ";")) and (len(first) < _SHORT_LINE or len(first) > 120 or bool(label))
    return not second[0].islower() and not first.endswith((":", ",")) and (is_title or is_finished)


def _plain(line: list[Token]) -> str:
    return "".join(token.content for token in line if token.type in ("text", "code_inline")).strip()


def _bold_start(line: list[Token]) -> str:
    if not line or line[0].type != "strong_open":
        return ""
    return _plain(line[: next((at for at, token in enumerate(line) if token.type == "strong_close"), 0)])
