"""The project's own tax settings and invented rulings, for tests."""

import yaml

from clausule.case_law.settings import CaseLawSettings
from tests.support import REPOSITORY

RULINGS = REPOSITORY / "data/01_raw/rulings"
GOLD = REPOSITORY / "data/01_raw/rulings_gold.csv"
BASE = yaml.safe_load((REPOSITORY / "conf/base/parameters_case_law.yml").read_text())["case_law"]


def tax_settings(**changes):
    return CaseLawSettings(**BASE | changes)


def padded(text, words):
    return text + " woord" * (words - len(text.split()))
