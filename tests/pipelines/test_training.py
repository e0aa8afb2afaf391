"""The pipelines, run as a user runs them."""

import json
import shutil
import subprocess
import sys
import time
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from filelock import FileLock

import clausule
from clausule.clauses.records import Record
from clausule.models.combiner import Shortcut
from tests.support import REPOSITORY, make_project, run_kedro, start_kedro, toy_lines

LINES = "data/01_raw/clauses/lines.csv"
TRAINING = "--pipelines=train_level1,train_level2,evaluate"


def fold_times(project):
    stamps = (project / "data/06_models/folds").glob("*/fold_*/fingerprint.txt")
    return {f"{stamp.parent.parent.name}/{stamp.parent.name}": stamp.stat().st_mtime_ns for stamp in stamps}


def scores_of(project):
    return pd.read_csv(project / "data/08_reporting/scores.csv", index_col="model")


def linear_project(folder, lines=None, **parameters):
    return make_project(folder, lines=lines, **{"members": ["linear"]} | parameters)


def test_every_model_is_scored(trained_project):
    scores = scores_of(trained_project)
    level1 = ["linear", "tiny", "lstm", "lstm_forward", "lstm_backward"]
    stacks = ["stack_product", "stack_average", "stack_logistic", "stack_lda", "ensemble"]
    stacks += ["served", "served_shortcut"]
    assert set(scores.index) == {*level1, *(f"{name}_single" for name in level1), *stacks}
    assert scores.loc[["ensemble", "served"], "weighted_f1"].min() > 0.95
    assert (scores["weighted_f1_low"] <= scores["weighted_f1_high"]).all()


def test_report_and_classifier_hold_no_contract_text(trained_project):
    page = (trained_project / "data/08_reporting/report.html").read_text(encoding="utf-8")
    assert page.count("data:image/png") == 2
    assert "audit-derde" in page
    stored = page.encode() + b"".join(
        path.read_bytes() for path in (trained_project / "data/06_models/classifier").rglob("*") if path.is_file()
    )
    assert not [text for text in toy_lines().query("label != ''")["text"] if text[4:].encode() in stored]


def test_a_copied_classifier_reads_deadlines_without_the_training_libraries(trained_project, tmp_path):
    shutil.copytree(trained_project / "data/06_models/classifier", tmp_path / "copy")
    program = """
import json, sys, clausule
labels = clausule.load("copy").predict(["Datalek inbreuk melden binnen twee dagen.", "Personeel zal geheim zwijgen."])
heavy = {"torch", "fastai", "kedro", "sklearn", "pandas", "transformers"} & set(sys.modules)
print(json.dumps([labels, sorted(heavy)]))
"""
    output = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True, check=True).stdout
    assert json.loads(output) == [["datalek-48uur", "geheimhouding-present"], []]


def test_load_takes_one_clause_or_none_and_refuses_what_it_cannot_open(trained_project, tmp_path):
    classifier = clausule.load(trained_project / "data/06_models/classifier")
    assert classifier.predict("Audit door een onafhankelijke deskundige met rapport.") == ["audit-derde"]
    assert classifier.predict_proba([]).shape == (0, len(classifier.classes))
    with pytest.raises(clausule.ClausuleError, match="make run"):
        clausule.load(tmp_path)
    (tmp_path / "classifier.json").write_text('{"format_version": 99}')
    with pytest.raises(clausule.ClausuleError, match="Upgrade"):
        clausule.load(tmp_path)


def test_a_killed_run_resumes_to_the_same_result(trained_project, checkpoints, tmp_path):
    project = make_project(tmp_path, checkpoints["bert"])
    run = start_kedro(project)
    while len(fold_times(project)) < 4 and run.is_alive():
        time.sleep(0.02)
    run.kill()
    run.join()
    finished = fold_times(project)
    assert 4 <= len(finished) < 9
    assert run_kedro(project).returncode == 0
    assert finished.items() <= fold_times(project).items()
    predictions = "data/07_model_output/test_predictions.parquet"
    pd.testing.assert_frame_equal(
        pd.read_parquet(project / predictions), pd.read_parquet(trained_project / predictions)
    )


def test_a_changed_label_retrains_only_the_folds_that_learned_it(tmp_path):
    project = linear_project(tmp_path)
    assert run_kedro(project, "--pipeline=train_level1").returncode == 0
    before, placed = fold_times(project), pd.read_parquet(project / "data/05_model_input/partitioned_clauses.parquet")
    lines = toy_lines()
    lines.loc[[placed.loc[placed["fold"] == fold, "row"].iloc[0] for fold in (-1, 0)], "label"] = "audit-zelf"
    lines.to_csv(project / LINES, index=False)

    refused = run_kedro(project, "--pipelines=train_level2")
    assert refused.returncode == 1
    assert "other data, settings or code" in refused.stdout

    assert run_kedro(project, TRAINING, "--only-missing-outputs").returncode == 0
    retrained = {name for name, stamp in fold_times(project).items() if stamp != before[name]}
    assert retrained == {"linear/fold_1", "linear/fold_2"}
    assert (
        "other data, settings or code"
        in run_kedro(project, "--pipelines=evaluate", "--params=models.linear.c=2").stdout
    )


def test_shuffled_labels_score_at_chance_with_any_label_set(tmp_path):
    lines = toy_lines(30).query("label != ''")
    lines["label"] = np.random.default_rng(0).choice(["NA", "1", "row", "=Wet <b>$"], len(lines))
    lines.loc[lines.index[:3], "label"] = ["once", "twice", "twice"]
    assert run_kedro(linear_project(tmp_path, lines), TRAINING).returncode == 0
    assert scores_of(tmp_path)["accuracy"].max() < 0.42
    assert "'=Wet" in (tmp_path / "data/08_reporting/scores_by_class.csv").read_text()
    assert "<b>" not in (tmp_path / "data/08_reporting/report.html").read_text(encoding="utf-8")


BAD_INPUT = {
    "column": ({"lines": toy_lines().drop(columns="label")}, [], "has no column 'label'"),
    "empty": ({"lines": toy_lines(0)}, [], "is empty"),
    "one class": ({"lines": toy_lines().assign(label="a")}, [], "at least two classes"),
    "few contracts": ({"lines": toy_lines(3)}, [], "3 folds and a test set need 4, and there are 3"),
    "setting": ({}, ["--params=clauses.pth=x"], "no setting 'clauses.pth'. Did you mean 'path'?"),
    "path": ({}, ["--params=clauses.path=absent.csv"], "absent.csv does not exist"),
    "graph": ({}, ["--params=partition.folds=4"], "--params cannot change 'partition.folds'"),
    "checkpoint": ({"members": ["linear", "tiny"]}, ["--params=models.tiny.checkpoint=no/such"], "'no/such' is not a"),
}


@pytest.mark.parametrize("case", BAD_INPUT)
def test_bad_input_stops_before_training_with_one_message(tmp_path, case):
    project, arguments, message = BAD_INPUT[case]
    result = run_kedro(linear_project(tmp_path, **project), *arguments)
    assert result.returncode == 1
    assert result.stdout.count(message) == 1
    assert "Traceback" not in result.stdout
    assert not (tmp_path / "data/06_models").exists()


def test_a_second_run_in_one_folder_is_refused(tmp_path):
    project = linear_project(tmp_path)
    with FileLock(project / "data/.run.lock"):
        assert "Another run is using" in run_kedro(project).stdout


def test_viz_sees_the_graph_of_each_environment():
    program = """
import json, pathlib
from kedro_viz.integrations.kedro.data_loader import load_data
graphs = {}
for env in ("base", "quick", "gpu", "thesis"):
    catalog, pipelines, _ = load_data(pathlib.Path.cwd(), env=env)
    graphs[env] = sorted(node.name for node in pipelines["train_level1"].nodes if "train_fold" in node.name)
    shown = {name for each in pipelines.values() for name in each.datasets() if hasattr(catalog.get(name), "preview")}
    assert shown == {"confusion_chart", "calibration_chart", "loss_chart", "learning_curve_chart"}
print(json.dumps(graphs))
"""
    output = subprocess.run([sys.executable, "-c", program], cwd=REPOSITORY, capture_output=True, check=True).stdout
    graphs = json.loads(output.splitlines()[-1])
    assert {env: len(nodes) for env, nodes in graphs.items()} == {"base": 15, "quick": 9, "gpu": 20, "thesis": 15}
    assert "robbert.train_fold_4" in graphs["gpu"]


def test_only_doubtful_clauses_pass_the_shortcut_and_a_review_takes_none(trained_project):
    ensemble = clausule.load(trained_project / "data/06_models/classifier").ensemble
    records = [Record.bare(text) for text in toy_lines(2, seed=5)["text"]]
    first = replace(ensemble.combiner, method="average", members=["linear"], deadline_classes=None)
    first = replace(first, parameters={"weights": np.ones(1), "powers": np.ones(1)}, sharpness=1.0)
    alone = first.combine_folds({"linear": ensemble.members["linear"].predict_folds(records)}, [])
    ensemble.shortcut = Shortcut(first, float(np.median(alone.max(axis=1))))
    taken, whole = alone.max(axis=1) >= ensemble.shortcut.from_confidence, ensemble.predict_proba(records)
    assert not np.allclose(whole[taken], alone[taken])
    expected = np.where(taken[:, None], alone, whole)
    np.testing.assert_allclose(ensemble.predict_proba(records, shortcut=True), expected, atol=1e-6)
