"""A review as a spreadsheet whose first sheet is training input."""

from clausule.reports.spreadsheets import Column, Row, Sheet, Style, Value, workbook_bytes
from clausule.review.output.reading import fallback, gaps, place, quotation, reasons, severity
from clausule.review.output.wording import words_in
from clausule.review.results import Review, ReviewedLine

_RED, _ORANGE, _BLUE, _GREEN = ({"bg_color": colour} for colour in ("#F8D3D0", "#FDE3B8", "#DCE3FA", "#D7EEDB"))
_FILLS: dict[str, Style] = {
    "not_ok": _RED,
    "missing": _RED,
    "alert": _ORANGE,
    "partial": _ORANGE,
    "unsure": _BLUE,
    "possibly": _BLUE,
    "ok": _GREEN,
    "found": _GREEN,
}
_TEXT_STYLES: dict[str, Style] = {"heading": {"bold": True}, "noise": {"font_color": "#6B7482", "italic": True}}


def review_workbook(review: Review) -> bytes:
    words = words_in(review.language)
    return workbook_bytes([_lines(review, words), _checklist(review, words), _alerts(review, words)])


def _lines(review: Review, words: dict[str, str]) -> Sheet:
    # Training reads these names, so they are not translated.
    columns = [
        Column("document", 24),
        Column("number", 10),
        Column("text", 70),
        Column("suggested", 26),
        Column("confirmed", 12, [words["yes"], words["no"]]),
        Column("label", 26, review.classes),
        Column("verdict", 16),
        Column("reason", 50),
        Column("severity"),
        Column("fallback", 50),
        Column("confidence", number_format="0%"),
        Column("runners_up", 30),
        Column("kind"),
        Column("page", 8, number_format="0"),
        Column("order", 8, number_format="0"),  # to undo a sort
    ]
    state = f" {words['not_reviewed']}: {review.not_reviewed}" if review.not_reviewed else ""
    note = f"{words['internal']}.{state}\n{words['how_to_confirm']}"
    return Sheet(words["lines_sheet"], columns, [_line(review, line, words) for line in review.lines], note)


def _line(review: Review, line: ReviewedLine, words: dict[str, str]) -> Row:
    cells: dict[str, Value] = {
        "document": review.name,
        "number": line.number,
        "text": line.text,
        "reason": words.get(line.dropped_as, line.dropped_as),
        "kind": words[line.kind],
        "page": line.page,
        "order": line.block + 1,
    }
    if line.kind != "clause" or review.not_reviewed:
        return Row(cells, {"text": _TEXT_STYLES.get(line.kind, {})})
    level = severity(line)
    cells |= {
        "suggested": line.label,
        "verdict": words[line.verdict],
        "reason": reasons(line),
        "severity": words[level] if level else "",
        "fallback": fallback(line),
        "confidence": round(float(line.confidence), 4),
        "runners_up": "\n".join(f"{label} {share:.0%}" for label, share in line.runners_up if line.unsure),
    }
    return Row(cells, {"verdict": _FILLS.get(line.verdict, {})})


def _checklist(review: Review, words: dict[str, str]) -> Sheet:
    widths = {"status": 14, "subject": 40, "basis": 18, "explanation": 40, "place": 14, "quotation": 60, "fallback": 50}
    rows = []
    for item in [*gaps(review), *(item for item in review.checklist if item.status == "found")]:
        cells = {
            "status": words[item.status],
            "subject": item.title,
            "basis": item.basis and words["article"].format(item.basis),
            "explanation": item.note,
            "place": _places(review, item.lines),
            "quotation": quotation(review, item.lines[0]) if item.lines else "",
            "fallback": "" if item.status == "found" else item.fallback,
        }
        rows.append(Row({words[key]: cell for key, cell in cells.items()}, {words["status"]: _FILLS[item.status]}))
    return Sheet(words["checklist_sheet"], [Column(words[key], width) for key, width in widths.items()], rows)


def _alerts(review: Review, words: dict[str, str]) -> Sheet:
    widths = {words["subject"]: 20, words["explanation"]: 100, words["place"]: 20}
    entries = [(words[alert.kind], alert.message, _places(review, alert.lines)) for alert in review.alerts]
    entries += [(words["notice"], notice, "") for notice in review.notices]
    rows = [Row(dict(zip(widths, entry, strict=True))) for entry in entries]
    return Sheet(words["alerts_sheet"], [Column(name, width) for name, width in widths.items()], rows)


def _places(review: Review, positions: tuple[int, ...]) -> str:
    return ", ".join(dict.fromkeys(place(review, position) for position in positions))
