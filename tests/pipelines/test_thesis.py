"""The thesis environment's own settings, on small models and with few epochs."""

import json
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
import torch
import yaml

import clausule
from clausule.clauses.records import Record
from clausule.models.contract import LabelSet
from clausule.models.registry import make_member
from clausule.models.settings import LinearSettings, TransformerSettings, UlmfitSettings
from clausule.models.ulmfit.network import LanguageModel, TextClassifier, new_encoder
from tests.models.test_contract import TRAIN
from tests.support import REPOSITORY, make_project, run_kedro

THESIS = yaml.safe_load((REPOSITORY / "conf/thesis/parameters.yml").read_text())
SMALL = {"embedding_size": 8, "hidden_size": 8, "head_size": 8, "sequence_length": 8}


def short_ulmfit(**changes):
    """One stage of each kind, enough to see whether a setting matters."""
    settings = THESIS["models"]["thesis_ulmfit"]
    stage = {"epochs": 1, "find_rate": False} | changes.pop("stage", {})
    stages = {name: [settings[name][-1] | stage] for name in ("language_model", "classifier")}
    return UlmfitSettings(**settings | SMALL | stages | changes)


def test_the_environment_runs_with_both_stacks_over_its_three_members(checkpoints, tmp_path):
    project, parameters = make_project(tmp_path), json.loads(json.dumps(THESIS))
    models = parameters["models"]
    models["bertje"] |= {"checkpoint": str(checkpoints["bert"]), "epochs": 2}
    models["robbert"] |= {"checkpoint": str(checkpoints["roberta"]), "epochs": 2}
    for stage in models["thesis_ulmfit"]["language_model"] + models["thesis_ulmfit"]["classifier"]:
        stage |= {"epochs": 1, "find_rate": False}
    models["thesis_ulmfit"] |= SMALL
    parameters["partition"]["folds"] = 2
    (project / "conf/thesis/parameters.yml").write_text(yaml.safe_dump(parameters))
    result = run_kedro(project, "--env=thesis", "--pipelines=train_level1,train_level2,evaluate")
    assert result.returncode == 0, result.stdout

    comparison = pd.read_parquet(project / "data/07_model_output/stack_comparison.parquet")
    assert comparison[["method", "members"]].values.tolist() == [
        [method, "bertje, robbert, thesis_ulmfit"] for method in ("logistic", "lda")
    ]
    ensemble = clausule.load(project / "data/06_models/classifier").ensemble
    assert (ensemble.combiner.deadline_classes, ensemble.combiner.sharpness) == (None, 1)
    assert not ensemble.preparation.context
    clauses = pd.read_parquet(project / "data/05_model_input/partitioned_clauses.parquet")
    assert (clauses.groupby("document")["fold"].nunique() > 1).all()
    history = json.loads((project / "data/06_models/folds/thesis_ulmfit/fold_0/ulmfit.json").read_text())["history"]
    assert [stage["rates"][-1] for stage in history["forward_language_model"]] == [0.01, 0.005, 0.005, 0.0001]
    assert len(history["backward_classifier"]) == 12


def test_the_encoders_follow_the_plateau_rules(checkpoints):
    settings = TransformerSettings(**THESIS["models"]["bertje"] | {"checkpoint": str(checkpoints["bert"])})
    noise = replace(TRAIN, targets=np.random.default_rng(0).permutation(TRAIN.targets))
    member = make_member(settings.model_copy(update={"epochs": 200})).fit(noise)
    assert len(member.top.layers.layers) == 3
    assert member.top.layers.embeddings is not None
    assert {each.p for each in member.top.modules() if isinstance(each, torch.nn.Dropout)} == {0.5}

    history = pd.DataFrame(member.history)
    assert history["validation_loss"].idxmin() == len(history) - 3 < 190
    no_better = history[["training_loss", "validation_loss"]].cummin().diff() == 0
    raises = no_better["validation_loss"].cumsum().shift(fill_value=0)
    cuts = no_better.all(axis=1).cumsum().shift(fill_value=0)
    assert history["weight_decay"].tolist() == np.minimum(1, 0.25 * raises).tolist()
    linear = 1e-4 * (1 - (history.index + 1) / 200)
    assert history["learning_rate"].tolist() == pytest.approx((linear * 0.1**cuts).tolist(), rel=0.01)


def test_the_lstm_has_the_size_and_dropout_of_the_paper():
    settings = UlmfitSettings(**THESIS["models"]["thesis_ulmfit"])
    language_model = LanguageModel(new_encoder(11_008, settings))
    assert sum(each.numel() for each in language_model.parameters()) == pytest.approx(24_625_808, rel=0.001)
    for network, rates in [
        (language_model, [0.1, 0.15, 0.25, 0.02, 0.2]),
        (TextClassifier(language_model.encoder, 68, settings), [0.4, 0.3, 0.4, 0.05, 0.5]),
    ]:
        network.set_dropout(0.5)
        encoder = network.encoder
        found = [network.output_dropout.p, encoder.hidden_dps[0].p, encoder.input_dp.p, encoder.encoder_dp.embed_p]
        assert [*found, encoder.rnns[2].weight_p] == [rate / 2 for rate in rates]


@pytest.mark.parametrize(
    "change",
    [
        {"activation_penalty": 100},
        {"temporal_penalty": 100},
        {"batch_size": 16},
        {"rate_ratio": 1},
        {"stage": {"weight_decay": 0}},
        {"stage": {"dropout": 0.5}},
    ],
    ids=str,
)
def test_each_ulmfit_setting_changes_the_model(change):
    usual, changed = (make_member(each).fit(TRAIN) for each in (short_ulmfit(), short_ulmfit(**change)))
    assert not np.array_equal(usual.predict_proba(TRAIN.records), changed.predict_proba(TRAIN.records))


@pytest.mark.parametrize("kind", ["linear", "transformer", "ulmfit"])
def test_a_class_with_less_weight_in_the_loss_is_predicted_less(kind, checkpoints):
    settings = {
        "linear": LinearSettings(),
        "transformer": TransformerSettings(checkpoint=str(checkpoints["bert"]), trained_layers=1, min_steps=0),
        "ulmfit": short_ulmfit(batch_size=8, stage={"learning_rate": 0.02, "epochs": 2}),
    }[kind]
    # The SVM separates these classes whatever their weights, so it gets a text that could be any of them.
    records = [Record("de klant zal steeds tijdig")] if kind == "linear" else TRAIN.records
    usual, lighter = (
        make_member(settings)
        .fit(replace(TRAIN, labels=LabelSet.of(TRAIN.labels.classes, "-", weights)))
        .predict_proba(records)[:, 0]
        .mean()
        for weights in ({}, {TRAIN.labels.classes[0]: 0.001})
    )
    assert lighter < 0.8 * usual
