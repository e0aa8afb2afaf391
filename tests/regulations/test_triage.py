"""Nested cross-validation, the threshold and the scores."""

import numpy as np
import pandas as pd
import pytest

from clausule.errors import ClausuleError
from clausule.learning.folds import FoldData, shared_recipe
from clausule.learning.settings import LabelSettings
from clausule.models.registry import open_served
from clausule.regulations import validation
from clausule.regulations.corpus import describe, read_regulations
from clausule.regulations.dictionary import load_dictionary
from clausule.regulations.scores import measure, score_table
from clausule.regulations.settings import Reader, RegulationSettings
from clausule.regulations.triage import Triage, out_of_fold
from tests.support import REPOSITORY

FOLDS = 4


@pytest.fixture(scope="module")
def documents():
    return describe(read_regulations(REPOSITORY / "data/01_raw/regulations"), load_dictionary(None), False)


def prepare(documents, model, selection="ranked"):
    reader = Reader(model="m", selection=selection)
    settings = RegulationSettings(models={"m": model}, triage=[reader], folds=FOLDS, whole_text_chunks=2)
    training = validation.draw_folds(documents, settings, 0)
    plan = validation.ReaderPlan.for_reader(reader, settings, 0)
    return training, plan, validation.select_passages(documents, training, reader, plan, settings.text)


def train(folder, passages, plan, nested=True):
    shared = shared_recipe(passages, plan).make(folder / "shared")
    return [
        validation.fold_recipe(passages, plan, shared, fold, nested).make(folder / str(fold)) for fold in range(FOLDS)
    ]


def test_a_folds_labels_play_no_part_in_its_probabilities_or_threshold(documents, tmp_path):
    training, plan, passages = prepare(documents, {"kind": "linear"})
    own = training["fold"] == 0
    flipped = training["label"].mask(own, training["label"].map({"relevant": "irrelevant", "irrelevant": "relevant"}))
    results = []
    for labels in (training["label"], flipped):
        table, texts = training.assign(label=labels), passages.assign(label=labels)
        scores = validation.gather_scores(texts, plan, train(tmp_path, texts, plan))
        decided = out_of_fold(table, [*validation.score_matrices(table, [scores]).values()], 0.9)
        results.append(decided[["probability", "threshold"]].to_numpy())
    np.testing.assert_array_equal(results[0][own], results[1][own])
    assert not np.allclose(results[0][~own], results[1][~own])
    with pytest.raises(ClausuleError, match="other data"):
        validation.score_matrices(training, [scores])


@pytest.mark.parametrize("recall", [0.7, 0.95])
def test_the_threshold_gives_new_documents_the_recall_asked_for(recall):
    random, truth = np.random.default_rng(0), np.arange(300) < 40

    def once():
        triage = Triage.fit(random.normal(1.5 * truth[:, None], size=(300, 2)), truth)
        return np.mean(triage.probability(random.normal(1.5, size=(1, 500, 2))) >= triage.threshold(recall))

    assert recall - 0.01 < np.mean([once() for _ in range(100)]) < recall + 0.04


def test_scores_without_signal_stay_at_chance_and_a_constant_answer_is_flagged():
    random, rows = np.random.default_rng(0), np.arange(800)
    labels = np.where(rows < 200, "relevant", "irrelevant")
    training = pd.DataFrame({"id": rows, "label": labels, "family": rows, "fold": rows % 8, "keyword_score": 0.0})
    noise = random.normal(size=(800, 8))
    readers = {Reader(model="noise"): noise, Reader(model="eager"): noise + 10}
    scores = score_table(training, out_of_fold(training, [noise], 0.9), readers, 50).set_index("model")
    assert scores.loc["triage", "average_precision_low"] < 0.25 < scores.loc["triage", "average_precision_high"]
    assert scores.loc["eager", ["recall", "accuracy", "always_answers"]].tolist() == [1, 0.25, "relevant"]
    assert scores.loc[["noise", "keywords"], "always_answers"].tolist() == ["", "irrelevant"]


def test_repeats_do_not_narrow_an_interval():
    rows = np.arange(40)
    labels = np.where(rows < 10, "relevant", "irrelevant")
    decided = pd.DataFrame({"label": labels, "family": rows, "probability": -rows, "relevant": rows < 8})
    once = measure([decided], 30)
    assert once["recall_low"] < once["recall"] == 0.8 < once["recall_high"]
    assert measure([decided] * 3, 30) == pytest.approx(once)


@pytest.mark.parametrize(
    ("family", "selection"), [("bert", "whole"), ("roberta", "first"), ("xlnet", "keywords"), ("xlm", "keywords")]
)
def test_each_of_the_papers_families_scores_every_document(documents, checkpoints, tmp_path, family, selection):
    model = {"kind": "transformer", "checkpoint": str(checkpoints[family]), "trained_layers": "all", "pooling": "first"}
    _, plan, passages = prepare(documents, model | {"epochs": 1, "min_steps": 0}, selection)
    scores = validation.gather_scores(passages, plan, train(tmp_path, passages, plan, nested=False))
    assert sorted(scores["id"]) == sorted(passages["id"])
    assert np.isfinite(scores["score"]).all() and scores["score"].nunique() > FOLDS


def test_a_frozen_encoder_learns_and_is_served_as_it_was_fitted(documents, checkpoints, tmp_path):
    model = {"kind": "transformer", "checkpoint": str(checkpoints["bert"]), "trained_layers": 0}
    _, plan, passages = prepare(documents, model)
    examples = FoldData(passages, LabelSettings()).examples(np.arange(len(passages)))
    member = plan.member().fit(examples)
    member.save(tmp_path)
    plan.member().export([tmp_path], tmp_path)
    fitted = member.predict_proba(examples.records)
    assert fitted[examples.targets == 1, 1].mean() > fitted[examples.targets == 0, 1].mean()
    np.testing.assert_allclose(
        open_served("transformer", tmp_path).predict_folds(examples.records)[0], fitted, atol=0.02
    )
