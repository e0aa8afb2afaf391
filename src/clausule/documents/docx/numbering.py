"""The numbers and bullets that Word puts in front of paragraphs, which are not in their text."""

import re
from collections import defaultdict
from collections.abc import Callable

from clausule.documents.docx.package import Element, Package, find, is_on, value
from clausule.documents.docx.styles import Styles, inherited
from clausule.documents.joining import BULLET, in_letters, in_roman

_LEVELS = 9
_PLACEHOLDER = re.compile(r"%([1-9])")
_MAX_PATTERN = 200
_FORMATS: dict[str | None, Callable[[int], str]] = {
    "lowerLetter": in_letters,
    "upperLetter": lambda number: in_letters(number).upper(),
    "lowerRoman": in_roman,
    "upperRoman": lambda number: in_roman(number).upper(),
    "decimalZero": lambda number: f"{number:02}",
    "none": lambda _: "",
    "bullet": lambda _: "",
}


class Numbering:
    """Counts paragraphs as they are shown to it, in the document's order."""

    def __init__(self, package: Package, styles: Styles) -> None:
        self._styles = styles
        parts = package.related("numbering")
        self._lists = {value(each, attribute="numId"): each for part in parts for each in part.iterchildren("{*}num")}
        self._definitions = {
            value(each, attribute="abstractNumId"): each
            for part in parts
            for each in part.iterchildren("{*}abstractNum")
        }
        # Lists with one definition count on from each other, unless one of them overrides its start.
        self._counts: dict[Element | None, dict[int, int]] = defaultdict(dict)
        self._started: set[tuple[str, int]] = set()
        self._levels: dict[str, dict[int, Element]] = {}

    def label(self, paragraph: Element) -> str:
        styles = self._styles.of_paragraph(paragraph)
        list_id = value(inherited([paragraph, *styles], "pPr", "numPr", "numId"))
        if list_id is None or list_id not in self._lists:
            return ""
        levels = self._levels_of(list_id)
        depth = _depth(paragraph, styles, levels)
        if depth not in levels:
            return ""
        counts = self._count(list_id, depth, levels)
        level = levels[depth]
        pattern = (value(level, "lvlText") or "")[:_MAX_PATTERN]
        if _format(level) == "bullet":
            return BULLET if pattern.strip() else ""

        def number(placeholder: re.Match[str]) -> str:
            shown = int(placeholder[1]) - 1
            form = _format(levels.get(shown))
            is_plain = is_on(find(level, "isLgl")) and form != "decimalZero"
            return (str if is_plain else _FORMATS.get(form, str))(counts[shown]) if shown in counts else ""

        return _PLACEHOLDER.sub(number, pattern)

    def _count(self, list_id: str, depth: int, levels: dict[int, Element]) -> dict[int, int]:
        counts = self._counts[self._definition(list_id)]
        for outer in range(depth + 1):
            restart = value(self._overrides(list_id).get(outer), "startOverride")
            start = _integer(restart or value(levels.get(outer), "start"), 0)
            if outer not in counts or (restart is not None and (list_id, outer) not in self._started):
                counts[outer] = start
            elif outer == depth:
                counts[outer] += 1
            self._started.add((list_id, outer))
        for inner in range(depth + 1, _LEVELS):
            if depth < _integer(value(levels.get(inner), "lvlRestart"), inner):
                counts.pop(inner, None)
        return counts

    def _definition(self, list_id: str | None) -> Element | None:
        own = self._definitions.get(value(self._lists.get(list_id), "abstractNumId"))
        linked = value(inherited(self._styles.chain(value(own, "numStyleLink")), "pPr", "numPr", "numId"))
        return self._definitions.get(value(self._lists.get(linked), "abstractNumId"), own)

    def _overrides(self, list_id: str) -> dict[int, Element]:
        return _by_depth(self._lists[list_id], "lvlOverride")

    def _levels_of(self, list_id: str) -> dict[int, Element]:
        if list_id not in self._levels:
            replaced = {depth: find(override, "lvl") for depth, override in self._overrides(list_id).items()}
            levels = _by_depth(self._definition(list_id), "lvl")
            self._levels[list_id] = levels | {depth: level for depth, level in replaced.items() if level is not None}
        return self._levels[list_id]


def _depth(paragraph: Element, styles: list[Element], levels: dict[int, Element]) -> int:
    if (own := value(paragraph, "pPr", "numPr", "ilvl")) is not None:
        return _integer(own, 0)
    by_style = {value(level, "pStyle"): depth for depth, level in levels.items()}
    for style in styles:
        if (style_id := value(style, attribute="styleId")) in by_style:
            return by_style[style_id]
        if (depth := value(style, "pPr", "numPr", "ilvl")) is not None:
            return _integer(depth, 0)
    return 0


def _by_depth(parent: Element | None, tag: str) -> dict[int, Element]:
    children = [] if parent is None else parent.iterchildren(f"{{*}}{tag}")
    return {depth: child for child in children if (depth := _integer(value(child, attribute="ilvl"), 0)) < _LEVELS}


def _format(level: Element | None) -> str | None:
    return value(level, "numFmt") or value(level, "AlternateContent", "Fallback", "numFmt")


def _integer(text: str | None, default: int) -> int:
    return int(text) if text and text.isdecimal() and len(text) < 10 else default
