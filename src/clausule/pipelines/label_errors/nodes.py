import logging
from typing import Any

import pandas as pd

from clausule.learning.folds import FoldData, read_members
from clausule.learning.label_errors import conflicting_labels, folds_by_line, rank_rows
from clausule.learning.settings import LabelErrorSettings, LabelSettings, PartitionSettings, StackSettings
from clausule.reports.charts import loss_chart
from clausule.reports.label_errors import decision_sheet, render_label_errors

logger = logging.getLogger(__name__)


def draw_folds(clauses: pd.DataFrame, settings: LabelErrorSettings, partition: PartitionSettings) -> pd.DataFrame:
    return folds_by_line(clauses, settings.folds, partition.seed)


def rank_labels(
    clauses: pd.DataFrame,
    labels: LabelSettings,
    plans: dict[str, Any],
    settings: LabelErrorSettings,
    stack: StackSettings,
    *probabilities: pd.DataFrame,
) -> tuple[pd.DataFrame, pd.DataFrame]:
    data = FoldData(clauses, labels)
    members = read_members(data, plans, probabilities)
    ranked = rank_rows(data, {name: parts[name].out_of_fold for name, parts in members.items()}, settings, stack)
    logger.info("%d of %d labels are suspect.", ranked["is_suspect"].sum(), len(ranked))
    return ranked, conflicting_labels(clauses)


def report_labels(clauses: pd.DataFrame, ranked: pd.DataFrame, conflicts: pd.DataFrame) -> tuple[bytes, str, bytes]:
    chart = loss_chart(ranked["loss"].to_numpy(), int(ranked["is_suspect"].sum()))
    return decision_sheet(clauses, ranked, conflicts), render_label_errors(ranked, conflicts, chart), chart
