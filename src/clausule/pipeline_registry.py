"""The pipelines that `kedro run` and `kedro viz` offer."""

from kedro.pipeline import Pipeline

from clausule.pipelines.case_law.pipeline import create_case_law
from clausule.pipelines.evaluate.pipeline import create_evaluate
from clausule.pipelines.fetch_rulings.pipeline import create_fetch_rulings
from clausule.pipelines.label_errors.pipeline import create_label_errors
from clausule.pipelines.learning_curve.pipeline import create_ablations, create_curve
from clausule.pipelines.loader import active_config
from clausule.pipelines.prepare.pipeline import create_prepare
from clausule.pipelines.pretrain_ulmfit.pipeline import create_pretrain_ulmfit
from clausule.pipelines.regulations.pipeline import create_regulations
from clausule.pipelines.review.pipeline import create_review
from clausule.pipelines.train_level1.pipeline import create_plan, create_train_level1
from clausule.pipelines.train_level2.pipeline import create_train_level2


def register_pipelines() -> dict[str, Pipeline]:
    config = active_config()
    members, folds = config.members, config.partition.folds
    # Each later stage reads the data and plans the models again, so that it notices what changed since training.
    plan, prepare = create_plan(), create_prepare()
    pipelines = {
        "prepare": prepare,
        "train_level1": prepare + plan + create_train_level1(members, folds),
        "train_level2": prepare + plan + create_train_level2(members, folds),
        "evaluate": prepare + plan + create_evaluate(members),
    }
    training = sum(pipelines.values(), Pipeline([]))
    checkers = config.or_strong_members(config.label_errors.members)
    curve = config.learning_curve
    ablated = config.or_strong_members(curve.ablation_members)
    return {
        "__default__": training + create_review(config.review.batches, after="report"),
        **pipelines,
        "review": create_review(config.review.batches),
        "label_errors": prepare.only_nodes("build_clauses")
        + plan
        + create_label_errors(checkers, config.label_errors.folds),
        "learning_curve": prepare
        + plan
        + create_curve(curve.levels, members, folds)
        + create_ablations(curve.ablations, ablated, folds),
        "pretrain_ulmfit": create_pretrain_ulmfit(),
        "case_law": create_case_law(config.case_law),
        "fetch_rulings": create_fetch_rulings(),
        "regulations": create_regulations(config.regulations),
    }
