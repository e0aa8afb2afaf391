"""Lists the rulings of a subject and a period."""

import logging
import re
from datetime import date
from typing import NamedTuple

from clausule.case_law.fetch_settings import FetchSettings
from clausule.case_law.fetching_client import Client, Query
from clausule.case_law.open_data import parse_xml
from clausule.errors import ClausuleError

logger = logging.getLogger(__name__)

_SUBJECTS = "http://psi.rechtspraak.nl/rechtsgebied#"
_COURTS = "http://standaarden.overheid.nl/owms/terms/"
_ATOM = "{http://www.w3.org/2005/Atom}"
_MAX_STEPS_BACK = 50


class Entry(NamedTuple):
    ecli: str
    updated: str
    deleted: str  # "doc" if the text was withdrawn, "ecli" if the ECLI was replaced


def search(settings: FetchSettings) -> list[Entry]:
    """All entries, each once, also if the list changes meanwhile.

    The service sorts by last change, so a ruling that changes moves to the end and pulls the others forward, past a
    page boundary. Pages therefore overlap, and one that does not open with an entry already seen has left a gap.
    """
    query, size = _query(settings), settings.page_size
    overlap = max(size // 20, 1)
    entries: dict[str, Entry] = {}
    offset = steps_back = 0
    with Client(settings) as client:
        while True:
            total, page = _page(client.get("zoeken", [*query, ("max", str(size)), ("from", str(offset))]), settings.url)
            if offset and not (page and entries.get(page[0].ecli) == page[0]):
                if (steps_back := steps_back + 1) > _MAX_STEPS_BACK:
                    raise ClausuleError("The list of rulings keeps changing. Try later, or ask for a shorter period.")
                offset = max(offset - (size - overlap), 0)
                continue
            entries.update((entry.ecli, entry) for entry in page)
            logger.info("Listed %d of %d rulings.", len(entries), total)
            if offset + len(page) >= total or len(page) <= 1:
                break
            offset += len(page) - min(overlap, len(page) - 1)
    if len(entries) < total:
        logger.warning("The service counts %d rulings but listed %d. Run again for the rest.", total, len(entries))
    return list(entries.values())


def _query(settings: FetchSettings) -> Query:
    if settings.start is None:
        raise ClausuleError(
            "Say which period to fetch: --params fetch_rulings.start=2020-01-01,fetch_rulings.end=2020-12-31"
        )
    return [
        *(("subject", _uri(_SUBJECTS, each)) for each in settings.subjects),
        *(("creator", _uri(_COURTS, each)) for each in settings.courts),
        ("date", str(settings.start)),
        ("date", str(settings.end or max(date.today(), settings.start))),
        *([("type", settings.type)] if settings.type else []),
        *([("return", "DOC")] if settings.only_with_text else []),
        ("sort", "ASC"),
    ]


def _uri(base: str, name: str) -> str:
    return name if "://" in name else base + "_".join(name.split())


def _page(content: bytes, url: str) -> tuple[int, list[Entry]]:
    feed = parse_xml(content, f"The answer of {url}")
    page = [
        Entry(each.findtext(f"{_ATOM}id", "").strip(), each.findtext(f"{_ATOM}updated", ""), each.get("deleted", ""))
        for each in feed.iterfind(f"{_ATOM}entry")
    ]
    total = re.search(r":\s*(\d+)\s*$", feed.findtext(f"{_ATOM}subtitle", ""))
    if feed.tag != f"{_ATOM}feed" or (page and not total):
        raise ClausuleError(f"The answer of {url} is not a list of rulings with their number. Check fetch_rulings.url.")
    return int(total[1]) if total else 0, page
