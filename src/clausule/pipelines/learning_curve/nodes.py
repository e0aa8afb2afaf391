from typing import Any

import pandas as pd

from clausule.config import Config
from clausule.documents.tables import Row
from clausule.learning.curves import rotation_gain, score_variant, subset
from clausule.learning.folds import FoldData, read_members
from clausule.learning.labelled import extract_clauses, tidy_lines
from clausule.learning.partitions import partition
from clausule.learning.settings import Ablation, LabelSettings, PartitionSettings, StackSettings
from clausule.reports.charts import curve_chart
from clausule.reports.curves import render_curve


def take_share(clauses: pd.DataFrame, settings: PartitionSettings, *, percent: int) -> pd.DataFrame:
    return subset(clauses, percent, settings.seed)


def ablate(rows: list[Row], clauses: pd.DataFrame, parameters: dict[str, Any], *, ablation: Ablation) -> pd.DataFrame:
    config = Config.parse(parameters)
    if ablation == "split_by_line":
        return partition(clauses.assign(given_split=""), None, config.partition.model_copy(update={"by": "line"}))[0]
    preparation = config.clauses.preparation._replace(**{ablation.removeprefix("no_"): False})
    ablated, _ = extract_clauses(tidy_lines(rows, config.labels, config.clauses.max_contracts), preparation)
    return ablated.drop(columns="label").merge(clauses[["row", "label", "fold"]], on="row")


def score(
    clauses: pd.DataFrame, labels: LabelSettings, plans: dict[str, Any], stack: StackSettings, *tables: pd.DataFrame
) -> pd.DataFrame:
    data = FoldData(clauses, labels)
    return score_variant(data, read_members(data, plans, tables), stack)


def report_curve(**scores: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame, bytes, str]:
    levels = {int(name.removeprefix("level_")): table for name, table in scores.items()}
    curve = pd.concat(levels, names=["level"]).reset_index(level="level")
    gain, chart = rotation_gain(curve), curve_chart(curve)
    return curve, gain.reset_index(), chart, render_curve(curve, gain, chart)


def report_ablations(**scores: pd.DataFrame) -> pd.DataFrame:
    table = pd.concat(scores, names=["variant"]).reset_index(level="variant")
    default = table["model"].map(scores["default"].set_index("model")["weighted_f1"])
    return table.assign(weighted_f1_change=(table["weighted_f1"] - default).round(4))
