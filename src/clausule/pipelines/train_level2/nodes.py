import logging
from pathlib import Path
from typing import Any

import pandas as pd

from clausule.learning.evaluation import ENSEMBLE, answers, answers_of_stacks
from clausule.learning.folds import FoldData, Plan, read_members
from clausule.learning.packaging import classifier_recipe, first_linear, level1_fingerprint
from clausule.learning.settings import LabelSettings, StackSettings
from clausule.learning.shortcut import with_shortcut
from clausule.learning.stacking import Stacker
from clausule.reports.model_card import write_model_card
from clausule.storage import Artifact, Recipe, fingerprint

logger = logging.getLogger(__name__)


def stack_members(
    clauses: pd.DataFrame, labels: LabelSettings, planned: dict[str, Any], settings: StackSettings, *inputs: Any
) -> tuple[Recipe, pd.DataFrame, pd.DataFrame, pd.DataFrame]:
    """`inputs` are the members' probabilities, and then their folds."""
    data, plans = FoldData(clauses, labels), {name: Plan(**plan) for name, plan in planned.items()}
    members = {name: parts[name] for name, parts in read_members(data, planned, inputs[: len(plans)]).items()}
    artifacts = iter(inputs[len(plans) :])
    folds: dict[str, list[Artifact]] = {name: [next(artifacts) for _ in range(data.folds)] for name in plans}

    stack = Stacker(data, {name: each.out_of_fold for name, each in members.items()}, settings).fit()
    logger.info("Chose the %s stack over %s.", stack.chosen.method, ", ".join(stack.chosen.members))
    if (linear := first_linear(plans)) and stack.chosen.members != [linear]:
        stack = with_shortcut(stack, data, linear, members[linear].out_of_fold, settings)

    return (
        _with_model_card(classifier_recipe(stack, data, plans, folds, settings), data),
        answers_of_stacks(data, stack, members).assign(fingerprint=level1_fingerprint(data, plans)),
        answers(ENSEMBLE, stack.validated, data, data.training),
        stack.comparison(),
    )


def _with_model_card(classifier: Recipe, data: FoldData) -> Recipe:
    def build(directory: Path) -> None:
        classifier.build(directory)
        write_model_card(directory, data)

    test_labels = data.clauses.iloc[data.test][["document", "label", "also"]].to_numpy().tolist()
    return Recipe(fingerprint(classifier.fingerprint, test_labels), build)
