from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from clausule.case_law.fetching import fetch
from clausule.case_law.fetching_search import Entry, search
from clausule.config import Config


def list_rulings(parameters: dict[str, Any]) -> list[dict[str, str]]:
    return [entry._asdict() for entry in search(Config.parse(parameters).fetch_rulings)]


def download_rulings(listing: list[dict[str, str]], parameters: dict[str, Any]) -> Callable[[Path], object]:
    return partial(fetch, [Entry(**entry) for entry in listing], Config.parse(parameters).fetch_rulings)
