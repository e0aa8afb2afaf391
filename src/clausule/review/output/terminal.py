"""A review in a few plain lines."""

from clausule.reports.terminal import printable
from clausule.review.output.reading import gaps, place, to_discuss, verdict_counts
from clausule.review.output.wording import words_in
from clausule.review.results import Review

MAX_LISTED = 5
MAX_REASON_CHARACTERS = 160


def summary(review: Review) -> str:
    words = words_in(review.language)
    if review.not_reviewed:
        first, details = f"{review.name}: {words['not_reviewed'].lower()}", [review.not_reviewed]
    else:
        counts = ", ".join(f"{count} {words[verdict].lower()}" for verdict, count in verdict_counts(review).items())
        first, details = f"{review.name} ({review.playbook}): {counts}", _findings(review, words)
    details += [f"{words['notice']}: {notice}" for notice in review.notices]
    return "\n  ".join(printable(line) for line in [first, *details])


def _findings(review: Review, words: dict[str, str]) -> list[str]:
    titles: dict[str, list[str]] = {}
    for item in gaps(review):
        titles.setdefault(item.status, []).append(item.title)
    alerts = [f"{words[alert.kind]}: {_shortened(alert.message)}" for alert in review.alerts]
    places: dict[tuple[str, str], dict[str, None]] = {}
    for clause in to_discuss(review):
        places.setdefault((clause.verdict, clause.reason or clause.text), {})[place(review, clause.block)] = None
    clauses = [
        f"{words[verdict]} ({_shortened(', '.join(numbers))}): {_shortened(reason)}"
        for (verdict, reason), numbers in places.items()
    ]
    lacking = [f"{words[status]}: {'; '.join(each)}" for status, each in titles.items()]
    return [*lacking, *_first_few(alerts, words), *_first_few(clauses, words)]


def _shortened(text: str) -> str:
    return text if len(text) <= MAX_REASON_CHARACTERS else f"{text[:MAX_REASON_CHARACTERS]}..."


def _first_few(lines: list[str], words: dict[str, str]) -> list[str]:
    rest = len(lines) - MAX_LISTED
    return lines if rest <= 1 else [*lines[:MAX_LISTED], f"... {words['more'].format(rest)}"]
