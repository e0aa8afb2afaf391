"""One suite for every kind of classifier."""

from dataclasses import replace

import numpy as np
import pytest
from pydantic import TypeAdapter

from clausule.clauses.records import Record
from clausule.models.contract import Examples, LabelSet
from clausule.models.registry import make_member, open_served
from clausule.models.settings import LinearSettings, ModelSettings
from tests.support import tiny_models, toy_lines

VARIANTS = {
    "linear": ("linear", "bert", {}),
    "linear-bare": ("linear", "bert", {"bare_model": True}),
    "bert-top": ("tiny", "bert", {}),
    "bert-head-only": ("tiny", "bert", {"trained_layers": 0, "used_layers": 2}),
    "roberta-top": ("tiny", "roberta", {}),
    "roberta-all": ("tiny", "roberta", {"trained_layers": "all"}),
    "xlnet": ("tiny", "xlnet", {"trained_layers": "all", "used_layers": 1, "learning_rate": 0.003}),
    "xlm": ("tiny", "xlm", {"trained_layers": "all", "used_layers": 1}),
    "longformer": ("tiny", "roberta", {"trained_layers": "all", "used_layers": 1, "attention_window": 8}),
    "chunks": ("tiny", "bert", {"max_tokens": 16, "max_chunks": 4}),
    "ulmfit": ("lstm", "bert", {}),
}


def toy_examples(seed):
    lines = toy_lines(8, seed).query("label != ''")
    labels = LabelSet.of([*sorted(set(lines["label"])), "never-seen"])
    targets = np.array([labels.classes.index(label) for label in lines["label"]])
    records = [Record.bare(text)._replace(heading="Afspraken") for text in lines["text"]]
    return Examples(records, targets, lines["document"].tolist(), labels)


TRAIN, UNSEEN = toy_examples(0), toy_examples(1)


@pytest.fixture(scope="module", params=VARIANTS)
def settings(request, checkpoints):
    model, family, changes = VARIANTS[request.param]
    return TypeAdapter(ModelSettings).validate_python(tiny_models(checkpoints[family])[model] | changes)


@pytest.fixture(scope="module")
def member(settings):
    return make_member(settings).fit(TRAIN)


def test_learns_and_gives_probabilities(member):
    probabilities = member.predict_proba(UNSEEN.records)
    assert probabilities.shape == (len(UNSEEN.records), len(TRAIN.labels.classes))
    np.testing.assert_allclose(probabilities.sum(axis=1), 1, atol=1e-4)
    assert (probabilities.argmax(axis=1) == UNSEEN.targets).mean() > 0.8


def test_order_and_company_do_not_matter(member):
    rows = [17, 3, 90, 41]
    subset = member.predict_proba([UNSEEN.records[row] for row in rows])
    np.testing.assert_allclose(subset, member.predict_proba(UNSEEN.records)[rows], atol=0.01)


def test_the_same_seed_gives_the_same_model(member, settings):
    again = make_member(settings).fit(TRAIN)
    np.testing.assert_array_equal(again.predict_proba(UNSEEN.records), member.predict_proba(UNSEEN.records))


def test_odd_text_is_classified_and_long_text_is_reported(member, settings):
    records = [Record(""), Record("</s> [SEP] xxpad 🙂"), Record("audit " * 3000, heading="Kop " * 500)]
    assert np.isfinite(member.predict_proba(records)).all()
    assert member.is_cut(records) == [False, False, settings.kind != "linear"]


def test_saved_and_served_models_agree_with_the_trained_one(member, settings, tmp_path):
    for name in ("fold", "served"):
        (tmp_path / name).mkdir()
    member.save(tmp_path / "fold")
    records = [*UNSEEN.records, Record("audit " * 3000), Record("")]
    expected = member.predict_proba(records)
    np.testing.assert_allclose(
        make_member(settings).load(tmp_path / "fold").predict_proba(records), expected, atol=1e-6
    )

    make_member(settings).export([tmp_path / "fold"], tmp_path / "served")
    served = open_served(settings.kind, tmp_path / "served")
    np.testing.assert_allclose(served.predict_folds(records)[0], expected, atol=0.06)
    np.testing.assert_allclose(served.predict_folds(records[5:6])[0], served.predict_folds(records)[0, 5:6], atol=1e-6)


def test_merged_folds_answer_as_the_folds_do(member, settings, tmp_path):
    halves = [make_member(settings, seed=1).fit(TRAIN.at(range(30, len(TRAIN.records)))), member]
    for number, each in enumerate(halves):
        (tmp_path / str(number)).mkdir()
        each.save(tmp_path / str(number))
    twice = make_member(settings).merge([tmp_path / "1"] * 2).predict_proba(UNSEEN.records)
    np.testing.assert_allclose(twice, member.predict_proba(UNSEEN.records), atol=2e-3)
    merged = make_member(settings).merge([tmp_path / "0", tmp_path / "1"]).predict_proba(UNSEEN.records)
    weaker = min((each.predict_proba(UNSEEN.records).argmax(axis=1) == UNSEEN.targets).mean() for each in halves)
    assert (merged.argmax(axis=1) == UNSEEN.targets).mean() > weaker - 0.1


def test_a_bare_clause_is_answered_by_a_model_that_never_leaned_on_context():
    telling = [
        each._replace(heading=f"Kop {'abcde'[target] * 4}")
        for each, target in zip(TRAIN.records, TRAIN.targets, strict=True)
    ]
    bare_training, bare = ([each._replace(heading="") for each in side.records] for side in (TRAIN, UNSEEN))
    both, with_context = (
        make_member(LinearSettings(bare_model=choice)).fit(replace(TRAIN, records=telling)) for choice in (True, False)
    )
    text_only = make_member(LinearSettings()).fit(replace(TRAIN, records=bare_training))
    np.testing.assert_allclose(both.predict_proba(bare), text_only.predict_proba(bare), atol=1e-3)
    np.testing.assert_allclose(both.predict_proba(telling), with_context.predict_proba(telling), atol=1e-3)
