"""Whole runs on the invented rulings."""

import errno
import json
import shutil
import subprocess
import sys
from dataclasses import asdict

import pandas as pd
import pytest
import yaml
from click.testing import CliRunner

from clausule.case_law.archive import Archive, archive_recipe
from clausule.case_law.classifier import DEFAULT_DIRECTORY, RulingClassifier
from clausule.case_law.sources import rulings_in
from clausule.cli import label
from clausule.documents.tables import read_tables
from clausule.errors import ClausuleError, as_message
from clausule.learning.settings import EvaluationSettings
from clausule.pipelines.case_law import nodes
from clausule.pipelines.case_law.pipeline import create_case_law
from clausule.storage import Artifact
from tests.case_law.tax_examples import GOLD, RULINGS, tax_settings
from tests.support import make_project, start_kedro

PREDICTIONS = "data/07_model_output/case_law_predictions.parquet"


def figures(project, name):
    return pd.read_csv(project / f"data/08_reporting/case_law/{name}.csv")


def draw_one_confusion_chart():
    """Each takes a third of a second, and a run draws one for every method."""
    from clausule.case_law import report

    draw, drawn = report.confusion_chart, []

    def first_only(*labels):
        drawn[:] = drawn or [draw(*labels)]
        return drawn[0]

    report.confusion_chart = first_only


def run_case_law(project, *arguments):
    log = project / "log.txt"
    log.touch()
    run = start_kedro(project, "--pipelines=case_law", *arguments, log=log, before=draw_one_confusion_chart)
    run.join()
    assert run.exitcode == 0, log.read_text()


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = make_project(tmp_path_factory.mktemp("rulings"), case_law={"gold": str(GOLD), "training": {"folds": 2}})
    shutil.copytree(RULINGS, folder / "data/01_raw/rulings")
    (folder / "data/01_raw/rulings/broken.xml").write_text("<open-rechtspraak>")
    (folder / "data/01_raw/rulings/brief.txt").write_text("Betreft een aanslag in de hondenbelasting.")
    run_case_law(folder)
    return folder


def test_every_ruling_with_text_gets_an_answer(project):
    answers = pd.read_parquet(project / PREDICTIONS).set_index("id")
    assert set(answers.index) == {"brief", *(each.id for each in rulings_in(RULINGS))}
    assert answers.loc["brief", ["label", "low_content"]].tolist() == ["local", True]
    assert "“hondenbelasting” (1×)" in answers.loc["brief", "evidence"]
    assert set(figures(project, "dropped")["id"]) == set(answers.index[answers["low_content"]])
    assert figures(project, "skipped")["source"].str.endswith("broken.xml").tolist() == [True]


def test_the_scores_are_those_of_the_answers(project):
    both = pd.read_csv(GOLD).merge(pd.read_parquet(project / PREDICTIONS), on="id", suffixes=("", "_given"))
    accuracy = ((both["label_given"] == both["label"]) | (both["label_given"] == both["also"])).mean()
    scores = figures(project, "scores").set_index("model")["accuracy"]
    assert list(scores.index) == ["keywords", "references", "combined", "cues", "linear", "lda", "ensemble"]
    assert scores["ensemble"] == pytest.approx(accuracy, abs=1e-4)
    assert accuracy > 0.85
    assert set(figures(project, "confusions").groupby("model")["rulings"].sum()) == {len(both)}
    assert "Confusion matrix of lda" in (project / "data/08_reporting/case_law/report.html").read_text()
    sheet = read_tables(project / "data/08_reporting/case_law/gold_sample.xlsx", ["id", "label"])
    assert {row["label"] for row in sheet} == {""}


def test_a_copy_of_the_classifier_gives_the_same_answers(project, tmp_path):
    copy = shutil.copytree(project / DEFAULT_DIRECTORY, tmp_path / "copy")
    expected, rulings = pd.read_parquet(project / PREDICTIONS).set_index("id"), list(rulings_in(RULINGS))
    answers = pd.DataFrame(map(asdict, RulingClassifier(copy).predict(each.text for each in rulings)))
    assert answers.values.tolist() == expected.loc[[each.id for each in rulings]].values.tolist()

    printed = CliRunner().invoke(label, [str(RULINGS / "INVENTED-002.xml"), "--model", str(copy)]).output
    assert json.loads(printed)["label"] == expected.loc["INVENTED-002", "label"]
    program = f"import sys, clausule.case_law.classifier as c; c.RulingClassifier({str(copy)!r}).predict(['btw'])"
    check = "; assert not {'torch', 'kedro', 'pandas', 'sklearn'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", program + check], check=True)

    shutil.rmtree(copy / "methods")
    with pytest.raises(ClausuleError, match="incomplete or damaged"):
        RulingClassifier(copy)


def test_a_disk_that_fills_while_packaging_is_named(project, tmp_path, monkeypatch):
    def fail(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(shutil, "copyfile", fail)
    recipe = nodes.package(tax_settings(), Artifact(project / "data/06_models/case_law/linear/served"))
    with pytest.raises(OSError, match="No space") as raised:
        recipe.make(tmp_path / "classifier")
    assert "disk is full" in str(as_message(raised.value))


@pytest.mark.filterwarnings("ignore:One or more dataset names")
def test_gold_reaches_the_answers_only_as_ids_to_hold_out():
    pipeline = create_case_law(tax_settings()).to_outputs("case_law_predictions")
    assert [node.func for node in pipeline.nodes if "case_law_gold" in node.inputs] == [nodes.hold_out]
    weak, ids_only = pd.DataFrame({"id": ["a", "b"]}), pd.DataFrame({"id": ["a"]})
    assert len(nodes.hold_out(weak, ids_only, tax_settings())) == 2


def test_one_short_ruling_is_labelled_without_a_model_or_gold(tmp_path, caplog):
    (tmp_path / "one.txt").write_text("Naheffingsaanslag parkeerbelasting.")
    settings = tax_settings()
    plans, rulings = (
        nodes.plan_methods(settings, 0),
        archive_recipe(tmp_path / "one.txt", settings).make(tmp_path / "a"),
    )
    weak, gold = nodes.label_weakly(rulings, settings)[0], nodes.match_gold([], rulings, settings)
    data = (nodes.sample(rulings, weak, settings, 0, method="linear"), plans, settings)
    shared = nodes.share(*data, method="linear").make(tmp_path / "b")
    fold = nodes.train_fold(*data, shared, method="linear", fold=0).make(tmp_path / "c")
    served = nodes.export(*data, fold, method="linear").make(tmp_path / "d")
    predictions = nodes.predict(rulings, nodes.package(settings, served).make(tmp_path / "e"))
    assert predictions["label"].tolist() == ["local"]
    assert "'linear' is not trained" in caplog.text
    topics, by_topics = nodes.find_topics(rulings, weak, gold, settings, 0)
    assert topics.empty
    assert nodes.score(rulings, gold, predictions, by_topics, settings, EvaluationSettings(), served)[1].empty


def test_a_changed_ruling_is_read_again(tmp_path):
    for text in ("accijns", "leges"):
        (tmp_path / "one.txt").write_text(text)
        archive = Archive(archive_recipe(tmp_path / "one.txt", tax_settings()).make(tmp_path / "archive").directory)
        assert [each.text for each in archive.rulings()] == [text]


def test_the_thesis_environment_compares_four_methods_on_held_out_gold(checkpoints, tmp_path):
    project = make_project(tmp_path)
    file = project / "conf/thesis/parameters_case_law.yml"
    settings = yaml.safe_load(file.read_text())["case_law"]
    assert {(method["model"], method["labels"]) for method in settings["methods"]} == {
        (model, labels) for model in ("long_bertje", "long_robbert") for labels in ("keywords", "references")
    }
    small = {"checkpoint": str(checkpoints["roberta"]), "used_layers": 1, "max_tokens": 128, "attention_window": 16}
    settings["models"]["long_robbert"] |= small | {"epochs": 2}
    for method in settings["methods"][:-1]:  # each Longformer takes seconds to export
        method["model"] = "linear"
    gold = pd.read_csv(GOLD).head(6)
    gold.to_csv(project / "gold.csv")
    thresholds = {"keyword_threshold": 1, "reference_threshold": 1}
    file.write_text(yaml.safe_dump({"case_law": settings | {"path": str(RULINGS), "weak_labels": thresholds}}))
    run_case_law(project, "--env=thesis", "--params=case_law.gold=gold.csv")

    names = [method["name"] for method in settings["methods"]]
    sets = [pd.read_parquet(project / f"data/05_model_input/case_law/{name}/round_0.parquet") for name in names]
    assert len({len(each) for each in sets}) == 1
    assert not set(gold["id"]) & set(pd.concat(sets)["id"])
    curves = figures(project, "training_curves")
    assert curves.groupby("model")["validation_loss"].count().to_dict() == {"robbert_keywords": 2}
    answers = pd.read_parquet(project / "data/07_model_output/case_law_gold_answers.parquet")
    by_model = answers.pivot(index="id", columns="model", values="predicted")
    assert by_model["ensemble"].equals(by_model["robbert_keywords"])
    assert set(names) < set(by_model)
