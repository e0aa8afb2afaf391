from itertools import pairwise

import numpy as np
import pandas as pd
import pytest

from clausule.learning.curves import rotation_gain, subset
from clausule.learning.partitions import TEST
from tests.support import make_project, run_kedro


def test_shares_are_nested_and_stratified_and_keep_the_test_set():
    random = np.random.default_rng(0)
    labels = random.choice(["a", "b", "c"], 2000, p=[0.85, 0.1, 0.05])
    clauses = pd.DataFrame({"row": range(2000), "document": "d", "line": map(str, range(2000)), "label": labels})
    clauses["fold"] = random.integers(-1, 5, 2000)
    shares = {percent: subset(clauses, percent, seed=0) for percent in (20, 40, 60, 80, 100)}
    assert all(set(small["row"]) < set(large["row"]) for small, large in pairwise(shares.values()))
    pd.testing.assert_frame_equal(shares[100], clauses)
    for column in ("label", "fold"):
        kept = shares[40].query("fold != @TEST")[column].value_counts()
        assert (kept / clauses.query("fold != @TEST")[column].value_counts()).between(0.38, 0.43).all()
    assert (shares[20]["fold"] == TEST).sum() == (clauses["fold"] == TEST).sum()


def test_rotation_gain_is_100_ln_of_the_ratio():
    curve = pd.DataFrame({"level": 20, "model": ["m_single", "m", "ensemble"], "weighted_f1": [0.5, 0.6, 0.7]})
    assert rotation_gain(curve).to_dict() == {"m": {20: pytest.approx(18.23)}}


def test_levels_and_ablations_share_the_main_run(checkpoints, tmp_path):
    curve = {"levels": [40, 100], "ablation_members": ["linear"]}
    project = make_project(tmp_path, checkpoints["bert"], members=["linear", "tiny"], learning_curve=curve)
    result = run_kedro(project, "--pipelines=train_level1,train_level2,evaluate,learning_curve")
    assert result.returncode == 0, result.stdout
    assert [path.parent.name for path in project.glob("data/04_feature/*/states.npy")] == ["tiny"]
    assert result.stdout.count("Trained tiny") + result.stdout.count(".tiny fold") == 6

    reporting = project / "data/08_reporting"
    table, scores = pd.read_csv(reporting / "learning_curve.csv"), pd.read_csv(reporting / "scores.csv")
    full = table[table["level"] == 100].set_index("model")
    assert (
        full["accuracy"].to_dict()
        == scores.set_index("model")["accuracy"].drop(["served", "served_shortcut"]).to_dict()
    )
    assert table["training_clauses"].min() == pytest.approx(0.4 * table["training_clauses"].max(), abs=3)
    assert len(set(pd.read_csv(reporting / "ablations.csv")["variant"])) == 5

    def variant(name):
        return pd.read_parquet(project / f"data/05_model_input/variants/{name}.parquet")

    assert set(variant("no_heading")["heading"]) == {""}
    assert variant("no_markers")["text"].str.match(r"\d\.\d ").all()
    assert variant("no_noise_filter")["following"].str.contains("Handtekening").any()
    assert (variant("split_by_line").groupby("document")["fold"].nunique() > 1).all()
