import logging

import pandas as pd

from clausule.documents.tables import Row
from clausule.learning.corrections import apply_decisions
from clausule.learning.labelled import extract_clauses, tidy_lines
from clausule.learning.partitions import TEST, partition
from clausule.learning.settings import ClauseSettings, LabelSettings, PartitionSettings

logger = logging.getLogger(__name__)


def build_clauses(
    rows: list[Row], decisions: list[Row], source: ClauseSettings, labels: LabelSettings
) -> tuple[pd.DataFrame, pd.DataFrame, pd.DataFrame]:
    clauses, unused = extract_clauses(tidy_lines(rows, labels, source.max_contracts), source.preparation)
    clauses, log = apply_decisions(clauses, decisions, labels)
    if decisions:
        outcomes = "; ".join(f"{count} {outcome}" for outcome, count in log["outcome"].value_counts().items())
        logger.info("Decisions on labels: %s. See corrections.csv.", outcomes)
    logger.info(
        "Read %d clauses of %d classes from %d contracts; %d other lines are not trained on.",
        len(clauses),
        clauses["label"].nunique(),
        clauses["document"].nunique(),
        len(unused),
    )
    return clauses, unused, log


def split_clauses(
    clauses: pd.DataFrame, ledger: pd.DataFrame | None, settings: PartitionSettings
) -> tuple[pd.DataFrame, pd.DataFrame]:
    placed, ledger = partition(clauses, ledger, settings)
    logger.info("Held out %d clauses for testing; the rest form %d folds.", sum(placed["fold"] == TEST), settings.folds)
    return placed, ledger
