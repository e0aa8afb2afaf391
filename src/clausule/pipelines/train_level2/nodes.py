import logging
from typing import Any

import pandas as pd

from clausule.clauses.deadlines import notice_deadline
from clausule.learning.evaluation import ENSEMBLE, STACK_PREFIX, answers
from clausule.learning.folds import FoldData, Plan, Predictions
from clausule.learning.packaging import classifier_recipe, level1_fingerprint
from clausule.learning.settings import LabelSettings, StackSettings
from clausule.learning.stacking import Stacker
from clausule.storage import Artifact, Recipe

logger = logging.getLogger(__name__)


def stack_members(
    clauses: pd.DataFrame, labels: LabelSettings, planned: dict[str, Any], settings: StackSettings, *inputs: Any
) -> tuple[Recipe, pd.DataFrame, pd.DataFrame, pd.DataFrame]:
    """`inputs` are the members' probabilities, and then their folds."""
    data, plans = FoldData(clauses, labels), {name: Plan(**plan) for name, plan in planned.items()}
    members = {
        name: Predictions.read(table, data, plans[name])[name] for name, table in zip(plans, inputs, strict=False)
    }
    artifacts = iter(inputs[len(plans) :])
    folds: dict[str, list[Artifact]] = {name: [next(artifacts) for _ in range(data.folds)] for name in plans}

    stack = Stacker(data, {name: each.out_of_fold for name, each in members.items()}, settings).fit()
    logger.info("Chose the %s stack over %s.", stack.chosen.method, ", ".join(stack.chosen.members))

    on_test = {name: each.test for name, each in members.items()}
    deadlines = [notice_deadline(data.records[row].text) for row in data.test]
    combiners = {STACK_PREFIX + name: each for name, each in stack.by_method.items()} | {ENSEMBLE: stack.chosen}
    test_answers = pd.concat(
        answers(name, combiner.combine_folds(on_test, deadlines), data.labels.classes, clauses["row"].iloc[data.test])
        for name, combiner in combiners.items()
    )
    return (
        classifier_recipe(stack, data, plans, folds, settings),
        test_answers.assign(fingerprint=level1_fingerprint(data, plans)),
        answers(ENSEMBLE, stack.validated, data.labels.classes, clauses["row"].iloc[data.training]),
        stack.comparison(),
    )
