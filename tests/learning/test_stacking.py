from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from scipy.special import softmax
from sklearn.metrics import accuracy_score, f1_score, fbeta_score

from clausule.clauses.deadlines import notice_deadline
from clausule.clauses.records import Record
from clausule.learning.folds import FoldData
from clausule.learning.metrics import Scorer
from clausule.learning.pooling import fit_pool
from clausule.learning.settings import LabelSettings, StackSettings
from clausule.learning.shortcut import with_shortcut
from clausule.learning.stacking import NEVER_SURE, Stacker, sure_threshold
from clausule.models.combiner import DeadlineClasses, pool

CLASSES = np.array([f"class{number:02}" for number in range(12)], dtype=object)


def member(targets, skill, seed, sharpness=1.0, classes=12):
    noise = np.random.default_rng(seed).normal(size=(len(targets), classes))
    return softmax(sharpness * (skill * np.eye(classes)[targets] + noise), axis=1)


def fold_data(targets):
    rows = np.arange(len(targets))
    table = pd.DataFrame([Record("tekst")] * len(rows))
    return FoldData(
        table.assign(label=CLASSES[targets], also="", document=rows // 20, fold=rows // 20 % 5), LabelSettings()
    )


def test_scores_equal_scikit_learn():
    random = np.random.default_rng(0)
    labels = CLASSES[random.integers(0, 10, 300)]
    predicted = np.where(random.random(300) < 0.6, labels, CLASSES[random.integers(0, 12, 300)])
    truth = pd.DataFrame({"label": labels, "also": "", "document": np.arange(300) // 10})
    scored = list(CLASSES[2:10])
    assert Scorer(truth, LabelSettings(leftover=list(CLASSES[:2]), beta=2)).scores(predicted) == pytest.approx(
        {
            "weighted_f1": f1_score(labels, predicted, labels=scored, average="weighted"),
            "macro_f1": f1_score(labels, predicted, labels=scored, average="macro"),
            "weighted_fbeta": fbeta_score(labels, predicted, beta=2, labels=scored, average="weighted"),
            "accuracy": accuracy_score(labels, predicted),
        }
    )


def test_a_second_label_is_accepted_and_whole_contracts_are_resampled():
    truth = pd.DataFrame({"label": "a", "also": ["b"] * 50 + [""] * 50, "document": [0] * 50 + [1] * 50})
    scorer = Scorer(truth, LabelSettings())
    assert scorer.scores(["b"] * 100)["accuracy"] == 0.5
    assert set(scorer.resampled(["b"] * 100, 200)["accuracy"]) == {0, 0.5, 1}


def test_the_stack_beats_its_members_drops_a_useless_one_and_is_calibrated():
    seen, unseen = (np.random.default_rng(seed).integers(0, 12, size) for seed, size in [(0, 600), (1, 4000)])

    def members(targets, seed):
        return {
            "timid": member(targets, 2, seed, 0.3),
            "brash": member(targets, 1.5, seed + 1, 3),
            "noise": member(targets, 0, seed + 2),
        }

    stack = Stacker(fold_data(seen), members(seen, 10), StackSettings()).fit()
    assert stack.chosen.members == ["timid", "brash"]
    probabilities = stack.chosen.combine(members(unseen, 20), [None] * len(unseen))
    right = probabilities.argmax(axis=1) == unseen
    assert right.mean() > max((each.argmax(axis=1) == unseen).mean() for each in members(unseen, 20).values()) + 0.05
    assert probabilities.max(axis=1).mean() == pytest.approx(right.mean(), abs=0.04)
    assert right[probabilities.max(axis=1) >= stack.unsure_below].mean() > 0.95


@pytest.mark.parametrize("method", ["product", "average", "logistic", "lda"])
@pytest.mark.parametrize("targets", [[0] * 20 + [1] * 20, [0] * 20 + [1] * 18 + [2, 3]], ids=["two", "tiny"])
def test_every_method_takes_tiny_and_absent_classes_and_identical_members(method, targets):
    targets = np.array(targets)
    members = [member(targets, 5, 0, classes=5)] * 2
    probabilities = pool(method, fit_pool(method, members, targets), members)
    assert (probabilities.argmax(axis=1) == targets)[:38].all()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("binnen twee dagen", "48"),
        ("binnen 30 uur", "48"),
        ("binnen een week", "72"),
        ("onverwijld", "zsm"),
    ],
)
def test_the_stated_deadline_decides_the_class(text, expected):
    classes = ["24", "48", "72", "zsm", "present", "other"]
    reader = DeadlineClasses([(24, 0), (48, 1), (72, 2)], unstated=3, siblings=[3, 4])
    (result,) = reader.apply(np.array([[0.5, 0, 0, 0.15, 0.05, 0.3]]), [notice_deadline(text)])
    assert classes[result.argmax()] == expected
    assert result.sum() == pytest.approx(1)


def test_a_deadline_in_a_clause_on_another_topic_changes_nothing():
    reader = DeadlineClasses([(24, 0)], unstated=None, siblings=[], boost=4)
    assert reader.apply(np.array([[0.01, 0.99]]), [notice_deadline("audit binnen 24 uur")]).argmax() == 1


def test_a_few_lucky_rows_set_no_threshold():
    assert sure_threshold(np.array([0.9, 0.8, 0.7]), np.array([True, True, True]), 0.95) == NEVER_SURE


def test_the_shortcut_takes_only_what_the_stack_would_answer_alike():
    seen, new = (np.random.default_rng(seed).integers(0, 12, 3000) for seed in (0, 1))
    data, settings = fold_data(seen), StackSettings(methods=["product"])
    out_of_fold = {"fast": member(seen, 3, 2), "slow": member(seen, 2.5, 3)}
    stack = with_shortcut(Stacker(data, out_of_fold, settings).fit(), data, "fast", out_of_fold["fast"], settings)
    fresh, deadlines = {"fast": member(new, 3, 4), "slow": member(new, 2.5, 5)}, [None] * len(new)
    quick, full = stack.shortcut.combiner.combine(fresh, deadlines), stack.chosen.combine(fresh, deadlines)
    taken = quick.max(axis=1) >= stack.shortcut.from_confidence
    assert 0.3 < taken.mean() < 0.95
    assert (quick.argmax(axis=1) == full.argmax(axis=1))[taken].mean() > 0.98
    never = settings.model_copy(update={"shortcut_agreement": 1})
    assert with_shortcut(replace(stack, shortcut=None), data, "fast", out_of_fold["fast"], never).shortcut is None
