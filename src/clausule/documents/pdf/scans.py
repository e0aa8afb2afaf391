"""The words and rules of a scanned page, read by Tesseract."""

import os
import re
import shutil
import subprocess
from itertools import accumulate, pairwise
from pathlib import Path
from statistics import median
from xml.etree import ElementTree

import pypdfium2 as pdfium

from clausule.documents.pdf.page import DIVISION, Box, Page, Spot, Word
from clausule.errors import ClausuleError

_DPI = 300
_MAX_SIDE_PIXELS = 5_000
_SECONDS_PER_PAGE = 300
_MISREAD_NUMBER = re.compile(r"\d{1,2}[;:,]")
_LINES = ("ocr_line", "ocr_header", "ocr_caption", "ocr_textfloat")


def find_languages(path: Path) -> str:
    """The languages to ask Tesseract for."""
    if shutil.which("tesseract") is None:
        raise ClausuleError(
            f"{path} has scanned pages, and Tesseract is not installed. Install it with its Dutch data "
            "(Debian and Ubuntu: apt install tesseract-ocr tesseract-ocr-nld; macOS: brew install tesseract-lang)."
        )
    installed = subprocess.run(["tesseract", "--list-langs"], capture_output=True, check=False).stdout.split()
    if b"nld" not in installed:
        raise ClausuleError(
            f"{path} has scanned pages, and Tesseract lacks its Dutch data. Install nld.traineddata "
            "(Debian and Ubuntu: apt install tesseract-ocr-nld; macOS: brew install tesseract-lang)."
        )
    return "nld+eng" if b"eng" in installed else "nld"


def read_scan(source: pdfium.PdfPage, number: int, languages: str) -> Page | None:
    """The page whichever way up it reads best; without words if it is illegible; None if it is blank."""
    scale = min(_DPI / 72, _MAX_SIDE_PIXELS / max(*source.get_size(), 1))
    best, most = Page(number, Box(*source.get_bbox()).upright(0), []), 0
    for rotation in (0, 90, 270, 180):
        bitmap = source.render(scale=scale, rotation=rotation, grayscale=True, draw_annots=False)
        pixels = bitmap.to_numpy()
        if (pixels < 200).mean() < 1e-4:
            return None
        tree = _recognise(b"P5 %d %d 255\n" % (bitmap.width, bitmap.height) + pixels.tobytes(), scale, languages)
        if tree is None:
            break
        words = [word for word in _find(tree, "ocrx_word") if len(_text(word)) > 3]
        legible = sum(_is_legible(word) for word in words)
        if legible > most:
            turn = (source.get_rotation() + rotation) // 90 % 4
            best, most = _page(tree, number, turn, bitmap.get_posconv(source), source), legible
        if legible >= 0.5 * len(words):
            break
    return best


def _recognise(image: bytes, scale: float, languages: str) -> ElementTree.Element | None:
    options = ["-l", languages, "--dpi", str(round(72 * scale)), "-c", "tessedit_create_hocr=1"]
    try:
        result = subprocess.run(
            ["tesseract", "stdin", "stdout", *options],
            input=image,
            capture_output=True,
            check=True,
            timeout=_SECONDS_PER_PAGE,
            env={"OMP_THREAD_LIMIT": "1", **os.environ},  # its threads stall on a busy machine
        )
        return ElementTree.fromstring(result.stdout)
    except (subprocess.SubprocessError, ElementTree.ParseError):
        return None


def _find(tree: ElementTree.Element, *classes: str) -> list[ElementTree.Element]:
    return [element for element in tree.iter() if element.get("class") in classes]


def _text(element: ElementTree.Element) -> str:
    return "".join("".join(element.itertext()).split())


def _mended(words: list[str]) -> list[str]:
    """The words of a line without Tesseract's usual slips: bars for rules and tabs, and "3;" for "3."."""
    mended = []
    for before, word in pairwise(["", *words]):
        if word == "|":
            mended.append("I" if DIVISION.fullmatch(before) else "")
        else:
            mended.append(word.removesuffix("_") if word.count("_") == 1 else word)
    following = next(filter(None, mended[1:]), "")
    if following[:1].isupper() and _MISREAD_NUMBER.fullmatch(mended[0]):
        mended[0] = mended[0][:-1] + "."
    return mended


def _numbers(element: ElementTree.Element, name: str) -> list[float]:
    for entry in element.get("title", "").split(";"):
        key, _, values = entry.strip().partition(" ")
        if key == name:
            return [float(value) for value in values.split()]
    return []


def _is_legible(word: ElementTree.Element) -> bool:
    x0, y0, x1, y1 = _numbers(word, "bbox")
    return _numbers(word, "x_wconf")[0] > 70 and x1 - x0 > y1 - y0


def _letter_edges(text: str, x0: float, x1: float) -> list[tuple[float, float]]:
    """An estimate, so that a mark on a word without its full stop still covers the last letter."""
    edges = [0.0, *accumulate(0.45 if letter in ".,;:()[]'’“”" else 1.0 for letter in text)]
    return list(pairwise(x0 + (x1 - x0) * edge / edges[-1] for edge in edges))


def _page(
    tree: ElementTree.Element, number: int, turn: int, positions: pdfium.PdfPosConv, source: pdfium.PdfPage
) -> Page:
    page = Page(number, Box(*source.get_bbox()).upright(turn), [])
    unit = (page.box.x1 - page.box.x0) / _numbers(_find(tree, "ocr_page")[0], "bbox")[2]
    lines = [line for line in _find(tree, *_LINES) if _text(line)]
    weighted = [line for line in lines for _ in line]
    skew = median((_numbers(line, "baseline") or [0])[0] for line in weighted)
    usual = median(_numbers(line, "x_size")[0] for line in weighted)

    def straight(x: float, y: float) -> tuple[float, float]:
        return page.box.x0 + (x + skew * y) * unit, page.box.y0 + (y - skew * x) * unit

    def spot(x0: float, y0: float, x1: float, y1: float) -> Spot:
        corners = positions.to_page(round(x0), round(y0)), positions.to_page(round(x1), round(y1))
        return Spot(number, turn, Box.around(Box(*corner * 2) for corner in corners))

    for line in lines:
        left, _, right, bottom = _numbers(line, "bbox")
        slope, offset = _numbers(line, "baseline") or (0, 0)
        size = _numbers(line, "x_size")[0]
        size = usual if 0.7 < size / usual < 1.35 else max(size, 1)  # the estimate varies from line to line
        baseline = straight((left + right) / 2, bottom + offset + slope * (right - left) / 2)[1]
        words = _find(line, "ocrx_word")
        for word, text in zip(words, _mended([_text(word) for word in words]), strict=True):
            if not text:
                continue
            x0, _, x1, _ = _numbers(word, "bbox")
            y = bottom + offset + slope * (x0 - left)
            spots = [spot(start, y - 0.9 * size, end, y + size / 4) for start, end in _letter_edges(text, x0, x1)]
            page.words.append(Word(text, spots, straight(x0, y)[0], straight(x1, y)[0], baseline, size * unit))
    for rule in _find(tree, "ocr_separator"):
        x0, y0, x1, y1 = _numbers(rule, "bbox")
        x, y = straight((x0 + x1) / 2, (y0 + y1) / 2)
        across, down = (x1 - x0) * unit / 2, (y1 - y0) * unit / 2
        page.rules.append(Box(x - across, y, x + across, y) if across > down else Box(x, y - down, x, y + down))
    return page
