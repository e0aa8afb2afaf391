"""Processor time and peak memory of each command at two sizes, and a straight line to ten times the usual size.

The inputs are made from the starter data. Needs Linux or macOS, and the classifier of `make run`.
"""

import argparse
import os
import random
import subprocess
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count, islice
from pathlib import Path
from textwrap import wrap

import pandas as pd
from reportlab.pdfgen.canvas import Canvas

import clausule
from benchmarks.common import PROJECT, record, scratch_project
from clausule.documents.collections import texts_in

RAW = PROJECT / "data/01_raw"
LINEAR_ONLY = "members: [linear]\n"
PREDICT = (
    "import clausule, sys; clausule.load(sys.argv[1]).predict(open('input.txt', encoding='utf-8').read().split('\\n'))"
)


def contracts() -> Iterator[pd.DataFrame]:
    """The starter contracts over and over. Each round swaps other words, so that no cache sees a text twice."""
    starter = [pd.read_csv(path, keep_default_na=False) for path in sorted((RAW / "clauses").glob("*.csv"))]
    random.Random(0).shuffle(starter)
    for turn in count():
        for table in starter:
            text = table["text"].str.replace(r"\b(de|het|een)\b", rf"\1 x{turn}", n=1, regex=True)
            yield table.assign(document=table["document"] + str(turn), text=text if turn else table["text"])


def labelled_lines(size: int) -> pd.DataFrame:
    lines = pd.concat(islice(contracts(), size // 40), ignore_index=True)
    return lines[(lines["label"] != "").cumsum() <= size]


def write_lines(project: Path, size: int) -> None:
    labelled_lines(size).to_parquet(project / "input.parquet")


def write_clauses(project: Path, size: int) -> None:
    clauses = labelled_lines(size).query("label != ''")["text"].str.replace("\n", " ")
    (project / "input.txt").write_text("\n".join(clauses), encoding="utf-8")


def write_contracts(project: Path, size: int) -> None:
    (project / "input").mkdir()
    for number, table in enumerate(islice(contracts(), size)):
        (project / f"input/{number}.txt").write_text("\n".join(table["text"]), encoding="utf-8")


def write_pdf(project: Path, pages: int) -> None:
    lines = (line for table in contracts() for text in table["text"] for line in [*wrap(text, 95), ""])
    canvas = Canvas(str(project / "input.pdf"))
    for _ in range(pages):
        page = canvas.beginText(50, 790)
        page.setFont("Helvetica", 10)
        page.textLines(list(islice(lines, 60)))
        canvas.drawText(page)
        canvas.showPage()
    canvas.save()


def long_texts(texts: list[str], size: int, words: int) -> list[str]:
    """Each opens as one of the texts, and goes on with sentences drawn from all of them."""
    draw, sentences = random.Random(0), [each for text in texts for each in text.split(". ")]
    length = words * len(sentences) // sum(len(each.split()) for each in sentences)
    return [". ".join([draw.choice(texts), *draw.choices(sentences, k=length)]) for _ in range(size)]


def write_rulings(project: Path, size: int) -> None:
    texts = long_texts(list(texts_in(next((RAW / "rulings").glob("*.csv")))), size, 2200)
    pd.DataFrame({"id": range(size), "text": texts}).to_parquet(project / "input.parquet")


def write_regulations(project: Path, size: int) -> None:
    tables = [
        pd.DataFrame({"text": long_texts(list(texts_in(RAW / "regulations" / label)), size // 2, 5000), "label": label})
        for label in ("relevant", "irrelevant")
    ]
    table = pd.concat(tables, ignore_index=True)
    table.assign(id=table.index, family=table.index).to_parquet(project / "input.parquet")


@dataclass(frozen=True)
class Job:
    write: Callable[[Path, int], None]
    sizes: tuple[int, int]
    large: int
    arguments: list[str]
    settings: str = ""


def jobs(model: str) -> dict[str, Job]:
    def run(pipelines: str, setting: str = "clauses.path") -> list[str]:
        return ["-m", "clausule", "run", f"--pipelines={pipelines}", f"--params={setting}=input.parquet"]

    review, training = ["-m", "clausule", "review", "--model", model], run("train_level1,train_level2,evaluate")
    return {
        "prepare": Job(write_lines, (10_000, 50_000), 200_000, run("prepare")),
        "training_linear": Job(write_lines, (4_000, 12_000), 200_000, training, LINEAR_ONLY),
        "training": Job(write_lines, (4_000, 12_000), 200_000, training),
        "label_errors_linear": Job(write_lines, (2_000, 6_000), 200_000, run("label_errors"), LINEAR_ONLY),
        "predict": Job(write_clauses, (1_000, 5_000), 200_000, ["-c", PREDICT, model]),
        "review_contracts": Job(write_contracts, (10, 50), 1_000, [*review, "input"]),
        "review_pdf": Job(write_pdf, (20, 100), 500, [*review, "input.pdf"]),
        "highlight_pdf": Job(write_pdf, (20, 100), 500, ["-m", "clausule", "highlight", "input.pdf"]),
        "case_law": Job(write_rulings, (500, 1_500), 50_000, run("case_law", "case_law.path")),
        "regulations": Job(write_regulations, (40, 120), 3_000, run("regulations", "regulations.path")),
    }


def measure(job: Job, size: int) -> tuple[float, float]:
    """Processor seconds and peak megabytes."""
    with scratch_project() as project:
        (project / "conf/local/parameters.yml").write_text(job.settings)
        job.write(project, size)
        process = subprocess.Popen([sys.executable, *job.arguments], cwd=project, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{' '.join(job.arguments)} failed.")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("jobs", nargs="*", help=f"some of {', '.join(jobs(''))}")
    parser.add_argument("--model", default=clausule.DEFAULT_CLASSIFIER, type=Path)
    arguments = parser.parse_args()
    known = jobs(str(arguments.model.resolve()))
    for name in arguments.jobs or known:
        job = known[name]
        small, medium = (measure(job, size) for size in job.sizes)
        stretch = (job.large - job.sizes[0]) / (job.sizes[1] - job.sizes[0])
        large = tuple(first + (second - first) * stretch for first, second in zip(small, medium, strict=True))
        figures = {
            size: {"seconds": round(seconds, 1), "megabytes": round(megabytes)}
            for size, (seconds, megabytes) in zip((*job.sizes, job.large), (small, medium, large), strict=True)
        }
        print(name, figures, flush=True)
        record(**{f"width_{name}": figures})


if __name__ == "__main__":
    main()
