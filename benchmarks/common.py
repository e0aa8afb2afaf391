"""What the benchmarks share."""

import os
import platform
from pathlib import Path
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
    return extract_clauses(tidy_lines(read_labelled_lines(path), config.labels))[0]


def record(**figures: Any) -> None:
    """Add figures to results.json, keeping those of the other benchmarks."""
    results = read_json(RESULTS) if RESULTS.exists() else {}
    machine = {"platform": platform.platform(), "cores": os.cpu_count()}
    with atomic_file(RESULTS) as scratch:
        write_json(scratch, results | figures | {"machine": machine}, indent=2)
