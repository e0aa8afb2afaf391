"""How many official statute links the reference extractor finds, and a sample of its references to judge."""

import argparse
import hashlib
import json
import time
from pathlib import Path

import pandas as pd

from benchmarks.common import record
from clausule.case_law.references import Reference, Statutes, find_references

CONTEXT = 200


def half_of(group: object) -> str:
    return "check" if hashlib.sha256(str(group).encode()).digest()[0] % 2 else "develop"


def found_at(references: list[Reference], start: int, end: int) -> str:
    """The statute of the one reference that overlaps a link most."""
    overlap, bwb_id = max(
        ((min(each.end, end) - max(each.start, start), each.bwb_id) for each in references), default=(0, "")
    )
    return bwb_id if overlap > 0 else ""


def recall(data: Path, decrees: pd.DataFrame) -> dict[str, dict[str, float]]:
    links = pd.read_parquet(data / "decree_links.parquet").merge(decrees[["id", "half", "references"]])
    links = links[links.target_bwb_id.isin(pd.read_csv(data / "tax_statutes.csv").bwb_id)]
    right = links.target_bwb_id == list(map(found_at, links.references, links.start, links.end))
    parts = {**dict(list(right.groupby(links.half))), "all": right}
    return {str(name): {"links": len(part), "recall": round(part.mean(), 4)} for name, part in parts.items()}


def sample(documents: pd.DataFrame, size: int) -> pd.DataFrame:
    """References that have an area, drawn evenly from those in the check half."""
    rows = [
        {
            "id": document.id,
            **each._asdict(),
            "passage": f"{document.text[max(each.start - CONTEXT, 0) : each.start]}"
            f"«{document.text[each.start : each.end]}»{document.text[each.end : each.end + CONTEXT]}",
        }
        for document in documents[documents.half == "check"].itertuples()
        for each in document.references
        if each.area
    ]
    return pd.DataFrame(rows).sample(min(size, len(rows)), random_state=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    files = "decrees.parquet, decree_links.parquet, tax_rulings.parquet and tax_statutes.csv"
    parser.add_argument("data", type=Path, help=f"a folder with {files}")
    parser.add_argument("--sample", type=Path, help="write references to judge to this CSV file")
    parser.add_argument("--size", type=int, default=75, help="how many from the decrees, and as many from the rulings")
    arguments = parser.parse_args()

    statutes, figures = Statutes.load(), {}
    decrees, rulings = (pd.read_parquet(arguments.data / f"{name}.parquet") for name in ("decrees", "tax_rulings"))
    for name, documents, groups in (("decrees", decrees, decrees.family), ("rulings", rulings, rulings.id)):
        started = time.process_time()
        references = [find_references(text, statutes) for text in documents.text]
        seconds = time.process_time() - started
        documents["references"], documents["half"] = references, groups.map(half_of)
        figures[f"{name}_words_per_second"] = round(sum(len(text.split()) for text in documents.text) / seconds)
    result = {**recall(arguments.data, decrees), **figures}
    if arguments.sample:
        pd.concat([sample(each, arguments.size) for each in (decrees, rulings)]).to_csv(arguments.sample, index=False)
    record(references=result)
    print(json.dumps(result, indent=2))


if __name__ == "__main__":
    main()
