"""Score the highlighter, and time it.

python -m benchmarks.highlighting DATA [files substances bc5cdr acts speed]

DATA holds files/, regulated_substances.csv, bc5cdr_chemicals.jsonl and eu_acts.parquet.
"""

import argparse
import csv
import hashlib
import json
import re
import time
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd
import pypdfium2 as pdfium

from benchmarks.common import record
from clausule.regulations.chemicals import find_chemicals
from clausule.regulations.highlighting import Highlight, highlight
from clausule.regulations.highlighting.context import Context
from clausule.regulations.highlighting.dates import find_effective_dates
from clausule.regulations.spans import merged

LABELS = Path(__file__).parent / "labels"


def rows_of(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def files(data: Path) -> dict[str, float]:
    return score_files((path.name, highlight(path).highlights) for path in sorted((data / "files").iterdir()))


def score_files(results: Iterable[tuple[str, list[Highlight]]]) -> dict[str, float]:
    """A highlight is right if it holds a listed value of its kind and page. Each row is used once."""
    missed = rows_of(LABELS / "dates_and_penalties.csv")
    chemicals = {row["name"] for row in rows_of(LABELS / "chemicals.csv")}
    listed, found, right = Counter(row["kind"] for row in missed), Counter[str](), Counter[str]()
    for name, highlights in results:
        for each in (each for each in highlights if each.kind != "keyword"):
            rows = [
                row
                for row in missed
                if (row["file"], row["kind"]) == (name, each.kind)
                and row["page"] in ("", str(each.page))
                and row["value"].casefold() in each.text.casefold()
            ]
            if rows:
                missed.remove(rows[0])
            is_right = each.text.casefold() in chemicals if each.kind == "chemical" else bool(rows)
            found[each.kind] += 1
            right[each.kind] += is_right
            if not is_right:
                print("wrong:", name, each.page, each.kind, each.text)
    for row in missed:
        print("missed:", *row.values())
    figures = {f"{kind}_recall": right[kind] / count for kind, count in listed.items()}
    figures |= {f"{kind}_precision": right[kind] / count for kind, count in found.items()}
    return figures | {f"{kind}_found": count for kind, count in found.items()}


def substances(data: Path) -> dict[str, float]:
    """How much of each name, remarks and all, is highlighted in a sentence. Only the develop half was looked at."""
    opening = "Products that contain "
    shares: dict[str, list[float]] = {"develop": [], "check": []}
    for name in dict.fromkeys(row["name"] for row in rows_of(data / "regulated_substances.csv")):
        spans = find_chemicals(f"{opening}{name} shall be labelled.")
        letters = [at for at, letter in enumerate(name, len(opening)) if letter.isalnum()]
        covered = sum(any(start <= at < end for start, end in spans) for at in letters)
        half = "check" if hashlib.sha256(name.casefold().encode()).digest()[0] % 2 else "develop"
        shares[half].append(covered / len(letters))
    return {
        f"{half}_{measure}": sum(share >= least for share in each) / len(each)
        for half, each in shares.items()
        for measure, least in (("any", 1e-9), ("half", 0.5), ("whole", 1))
    }


def bc5cdr(data: Path) -> dict[str, float]:
    """By overlap, because the corpus puts spaces around hyphens and brackets."""
    hits, totals = Counter[str](), Counter[str]()
    for line in (data / "bc5cdr_chemicals.jsonl").read_text(encoding="utf-8").splitlines():
        row = json.loads(line)
        found = find_chemicals(row["text"])
        for measure, spans, others in (("recall", row["spans"], found), ("precision", found, row["spans"])):
            hits[measure] += sum(any(start < high and low < end for low, high in others) for start, end in spans)
            totals[measure] += len(spans)
    return {measure: hits[measure] / total for measure, total in totals.items()}


def acts(data: Path) -> dict[str, float]:
    """Against the one date in each act's metadata, which can be compared only if the text spells it out."""
    counts = Counter[str]()
    for act in pd.read_parquet(data / "eu_acts.parquet").itertuples():
        found = [act.text[start:end] for start, end in merged(find_effective_dates(Context(act.text)))]
        counts["acts"] += 1
        counts["with_a_highlight"] += bool(found)
        counts["highlights"] += len(found)
        wanted = pd.to_datetime(act.effective_date, errors="coerce")
        if wanted in dates_in(act.text):
            counts["spelt_out"] += 1
            counts["spelt_out_and_highlighted"] += wanted in dates_in("\n".join(found))
    return dict(counts)


def dates_in(text: str) -> set[datetime]:
    dates = set()
    for parts in re.findall(r"\b(\d\d?)\s([A-Za-z]+)\s(\d{4})", text):
        with suppress(ValueError):
            dates.add(datetime.strptime(" ".join(parts), "%d %B %Y"))
    return dates


def speed(data: Path) -> dict[str, float]:
    """Processor seconds to read, highlight and write the same 20 pages, once and five times over."""
    source, seconds = pdfium.PdfDocument(data / "files" / "eu_gdpr_2016_679.pdf"), {}
    with TemporaryDirectory() as scratch:
        for pages in (20, 100):
            pdf, path = pdfium.PdfDocument.new(), Path(scratch) / f"{pages}.pdf"
            pdf.import_pages(source, list(range(68, 88)) * (pages // 20))
            pdf.save(path)
            start = time.process_time()
            highlight(path, out=Path(scratch) / "out")
            seconds[pages] = time.process_time() - start
    seconds[500] = seconds[100] + 5 * (seconds[100] - seconds[20])
    return {f"seconds_{pages}_pages": each for pages, each in seconds.items()}


def main() -> None:
    parts = {part.__name__: part for part in (files, substances, bc5cdr, acts, speed)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("parts", nargs="*", help="by default, all")
    arguments = parser.parse_args()
    for name in arguments.parts or parts:
        figures = {key: round(value, 3) for key, value in parts[name](arguments.data).items()}
        print(name, json.dumps(figures, indent=1))
        record(**{f"highlighting_{name}": figures})


if __name__ == "__main__":
    main()
