"""Keyword matching beside FlashText: 10,000 words and phrases drawn from the texts themselves."""

import argparse
import json
import random
import re
import time
from collections.abc import Callable
from itertools import islice
from pathlib import Path

from flashtext import KeywordProcessor

from benchmarks.common import record
from clausule.documents.collections import texts_in
from clausule.keywords.matcher import Matcher

KEYWORDS = 10_000
REPEATS = 3


def draw_keywords(texts: list[str]) -> list[str]:
    """As many of one, two and three words as the texts offer. Each distinct one is as likely as any other."""
    words = re.findall(r"\w+", " ".join(texts).lower())
    keywords: list[str] = []
    for size in (1, 2, 3):
        runs = {" ".join(words[start : start + size]) for start in range(len(words))}
        terms = sorted(run for run in runs if re.fullmatch(r"[a-z]{4,}(?: [a-z]+)*", run))
        keywords += random.Random(0).sample(terms, min(len(terms), (KEYWORDS - len(keywords)) // (4 - size)))
    return keywords


def flashtext_finder(keywords: list[str]) -> Callable[[str], list]:
    processor = KeywordProcessor()
    processor.add_keywords_from_list(keywords)
    return lambda text: processor.extract_keywords(text, span_info=True)


def measure(texts: list[str]) -> dict:
    keywords, figures = draw_keywords(texts), {}
    for name, build in {"ours": lambda each: Matcher(each).spans, "flashtext": flashtext_finder}.items():
        runs = []
        for _ in range(REPEATS):  # built anew, so that no run gains from what an earlier one remembers
            started = time.process_time()
            find = build(keywords)
            built = time.process_time()
            matches = sum(len(find(text)) for text in texts)
            runs.append((time.process_time() - built, built - started))
        seconds, building = min(runs)
        figures[name] = {"seconds": round(seconds, 3), "building_seconds": round(building, 3), "matches": matches}
    return {
        "keyword_speedup": round(figures["flashtext"]["seconds"] / figures["ours"]["seconds"], 2),
        "keywords": {"keywords": len(keywords), "texts": len(texts), "characters": sum(map(len, texts)), **figures},
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a table with the column 'text', or a folder of documents")
    parser.add_argument("--texts", type=int, default=500)
    arguments = parser.parse_args()
    figures = measure(list(islice(texts_in(arguments.data), arguments.texts)))
    print(json.dumps(figures, indent=2))
    record(**figures)


if __name__ == "__main__":
    main()
