"""Keeps a folder of XML files in step with a list of rulings."""

import json
import logging
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from clausule.case_law.fetch_settings import FetchSettings
from clausule.case_law.fetching_client import Client, StatusError
from clausule.case_law.fetching_search import Entry
from clausule.case_law.open_data import parse_document, replaced_by, ruling_text
from clausule.errors import ClausuleError
from clausule.storage import atomic_file, fingerprint

logger = logging.getLogger(__name__)

JOURNAL = ".journal.jsonl"  # hidden, so that it is not read as a ruling
SAVED, NO_TEXT, WITHDRAWN, REPLACED = "saved", "without text", "withdrawn", "replaced"
NOT_FOUND, NO_ECLI, FAILED = "not found", "not an ECLI", "failed"

_ECLI = re.compile(r"ECLI(?::[A-Z0-9][A-Z0-9.]{0,39}){4}", re.IGNORECASE | re.ASCII)
_MAX_FAILURES_IN_A_ROW = 5
_PROGRESS_EVERY = 200


class Outcome(NamedTuple):
    ecli: str
    updated: str
    search: str
    status: str
    detail: str = ""


def fetch(entries: Sequence[Entry], settings: FetchSettings, folder: Path) -> Counter[str]:
    """Download what is new or changed, and remove what was withdrawn. Returns how many rulings have each status."""
    search = fingerprint(settings.model_dump(mode="json", include={"start", "end", "subjects", "courts", "type"}))[:8]
    folder.mkdir(parents=True, exist_ok=True)
    known = {outcome.ecli: outcome for outcome in _read_journal(folder / JOURNAL)}
    listed = {entry.ecli for entry in entries}
    # A ruling whose text is withdrawn may simply drop off the list, so those that did are asked for again.
    gone = [
        Entry(each.ecli, "", "")
        for each in known.values()
        if each.search == search and each.ecli not in listed and _file(folder, each.ecli).exists()
    ]
    failed_before = {each.ecli for each in known.values() if each.status == FAILED}
    outcomes: list[Outcome] = []
    failures_in_a_row = 0
    with Client(settings) as client:
        # Earlier failures go last: a few rulings that always fail must not bar the way to the others.
        for entry in sorted([*entries, *gone], key=lambda each: each.ecli in failed_before):
            outcome = known.get(entry.ecli)
            if outcome is None or not _is_current(outcome, entry, folder):
                outcome = Outcome(entry.ecli, entry.updated, search, *_update(entry, client, folder))
                with (folder / JOURNAL).open("a", encoding="utf-8") as journal:
                    journal.write("\n" + json.dumps(outcome._asdict()))  # a line that a kill tore ends here
                failures_in_a_row = failures_in_a_row + 1 if outcome.status == FAILED else 0
            outcomes.append(outcome)
            if failures_in_a_row == _MAX_FAILURES_IN_A_ROW:
                break
            if len(outcomes) % _PROGRESS_EVERY == 0:
                logger.info("Fetched %d of %d rulings.", len(outcomes), len(entries) + len(gone))
    return _summarise(outcomes, len(entries) + len(gone), folder)


def _update(entry: Entry, client: Client, folder: Path) -> tuple[str, str]:
    if not _ECLI.fullmatch(entry.ecli):
        return NO_ECLI, ""
    file, detail = _file(folder, entry.ecli), ""
    if entry.deleted:
        status = REPLACED if entry.deleted == "ecli" else WITHDRAWN
    else:
        try:
            content = client.get("content", [("id", entry.ecli)])
            document = parse_document(content, f"The answer for {entry.ecli}")
        except ClausuleError as error:
            is_absent = isinstance(error, StatusError) and error.status in (404, 410)
            return (NOT_FOUND, "") if is_absent else (FAILED, str(error))
        detail = replaced_by(document)
        status = REPLACED if detail else SAVED if ruling_text(document) else NO_TEXT
    if status == SAVED:
        with atomic_file(file) as scratch:
            scratch.write_bytes(content)
    else:
        file.unlink(missing_ok=True)
    return status, detail


def _is_current(outcome: Outcome, entry: Entry, folder: Path) -> bool:
    if outcome.updated != entry.updated or outcome.status in (FAILED, NOT_FOUND):
        return False
    return outcome.status != SAVED or (not entry.deleted and _file(folder, entry.ecli).exists())


def _file(folder: Path, ecli: str) -> Path:
    return folder / f"{re.sub(r'[^A-Z0-9.]', '_', ecli.upper())[:200]}.xml"


def _read_journal(path: Path) -> Iterator[Outcome]:
    for line in path.read_bytes().splitlines() if path.exists() else ():
        with suppress(ValueError, TypeError):  # a torn line costs one request
            yield Outcome(**json.loads(line))


def _summarise(outcomes: list[Outcome], wanted: int, folder: Path) -> Counter[str]:
    counts = Counter(outcome.status for outcome in outcomes)
    summary = ", ".join(f"{count} {status}" for status, count in counts.most_common())
    logger.info("Rulings in %s: %s.", folder, summary or "the search found none")
    if failed := [outcome for outcome in outcomes if outcome.status == FAILED]:
        raise ClausuleError(
            f"{len(failed) + wanted - len(outcomes)} of {wanted} rulings were not fetched, such as {failed[-1].ecli}: "
            f"{failed[-1].detail} The others are kept, and a rerun asks only for these."
        )
    return counts
