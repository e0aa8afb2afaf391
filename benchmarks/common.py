"""What the benchmarks share."""

import os
import platform
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pandas as pd

from clausule.config import Config
from clausule.learning.labelled import extract_clauses, read_labelled_lines, tidy_lines
from clausule.pipelines.loader import ProjectConfigLoader
from clausule.settings import CONFIG_LOADER_ARGS
from clausule.storage import atomic_file, read_json, write_json

PROJECT = Path(__file__).parent.parent
RESULTS = PROJECT / "benchmarks" / "results.json"


def project_config(env: str = "base") -> Config:
    return ProjectConfigLoader(PROJECT / "conf", env=env, **CONFIG_LOADER_ARGS).config


def read_clauses(path: Path, config: Config) -> pd.DataFrame:
    return extract_clauses(tidy_lines(read_labelled_lines(path), config.labels), config.clauses.preparation)[0]


@contextmanager
def scratch_project() -> Iterator[Path]:
    """This project's configuration in a folder of its own, so that a benchmark replaces none of the user's results."""
    with TemporaryDirectory() as scratch:
        project = Path(scratch)
        shutil.copytree(PROJECT / "conf", project / "conf")
        shutil.copy(PROJECT / "pyproject.toml", project)
        (project / "src").mkdir()
        yield project


def run_kedro(project: Path, lines: pd.DataFrame, pipelines: str, env: str = "base") -> None:
    lines.rename(columns={"line": "text"}).to_parquet(project / "lines.parquet")
    shutil.rmtree(project / "data" / "05_model_input", ignore_errors=True)  # the layer cache stays
    command = ["run", "--env", env, "--pipelines", pipelines, "--params", "clauses.path=lines.parquet"]
    subprocess.run([sys.executable, "-m", "kedro", *command], cwd=project, check=True)


def record(**figures: Any) -> None:
    """Add figures to results.json, keeping those of the other benchmarks."""
    results = read_json(RESULTS) if RESULTS.exists() else {}
    machine = {"platform": platform.platform(), "cores": os.cpu_count()}
    with atomic_file(RESULTS) as scratch:
        write_json(scratch, results | figures | {"machine": machine}, indent=2)
