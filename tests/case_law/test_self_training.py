import random

import pandas as pd
import pytest

from clausule.case_law import training
from clausule.case_law.archive import Archive, archive_recipe
from clausule.case_law.gold import choose_sample
from clausule.case_law.keyword_review import Judge, keyword_table, suggest_keywords
from clausule.case_law.settings import CaseLawSettings
from clausule.case_law.topics import model_topics, stem_splitter
from clausule.case_law.weak_labels import weak_labels
from clausule.learning.folds import Plan
from tests.case_law.tax_examples import tax_settings

# Another domain, by settings alone. One ruling in four lacks its keyword.
WORDS = {
    "huur": ("huurovereenkomst", "verhuurder woonruimte ontruiming servicekosten"),
    "arbeid": ("arbeidsovereenkomst", "ontslag salaris vakantiedagen opzegtermijn"),
    "familie": ("echtscheiding", "omgang gezag kinderen ouders"),
}
NO_GOLD = pd.DataFrame(columns=["id", "label", "also"])


def civil_settings(**options):
    return CaseLawSettings(
        areas=[{"name": area, "keywords": [keyword]} for area, (keyword, _) in WORDS.items()],
        cleaning={"short_words": 5},
        models={"linear": {"kind": "linear"}},
        methods=[{"name": "linear", "model": "linear", "labels": "keywords"}],
        training={"folds": 2, "mask_share": 1} | options,
    )


@pytest.fixture(scope="module")
def civil(tmp_path_factory):
    folder, draw = tmp_path_factory.mktemp("civil"), random.Random(0)
    rows = [
        (f"{area}-{number}", " ".join([keyword] * 4 * bool(number % 4) + draw.choices(words.split(), k=30)), area)
        for area, (keyword, words) in WORDS.items()
        for number in range(16)
    ]
    truth = pd.DataFrame(rows, columns=["id", "text", "label"])
    truth.to_csv(folder / "rulings.csv")
    archive = Archive(archive_recipe(folder / "rulings.csv", civil_settings()).make(folder / "archive").directory)
    return archive, weak_labels(archive.rulings(), civil_settings()), truth


def test_a_model_that_never_saw_the_keywords_labels_the_rest(civil, tmp_path):
    (archive, weak, truth), settings = civil, civil_settings()
    table = training.training_set(archive, weak, settings.methods[0], settings, 0)
    assert not table["text"].str.contains("overeenkomst|echtscheiding").any()
    assert (table["label"] == "").sum() == 12

    plan = Plan.of("linear", settings.models["linear"], 0)
    shared = training.sharing_recipe(table, plan, settings).make(tmp_path / "shared")
    folds = [training.training_recipe(table, plan, shared, n, settings).make(tmp_path / str(n)) for n in range(2)]
    grown = training.self_train(table, plan, folds, settings)
    assert dict(grown[["id", "label"]].values) == dict(truth[["id", "label"]].values)
    assert set(grown["fold"]) == {0, 1}


def test_training_sets_can_be_equal_in_size_and_balanced(civil):
    archive, weak, _ = civil
    skewed = weak.assign(references=weak["keywords"].where(weak.index < 20, ""))
    methods = [{"name": f"by_{name}", "model": "linear", "labels": name} for name in ("keywords", "references")]

    def chosen(source, **options):
        settings = CaseLawSettings(
            **civil_settings(self_training_rounds=0, **options).model_dump() | {"methods": methods}
        )
        return training.choose_rulings(skewed, source, settings, 0)["label"].value_counts()

    assert (chosen("keywords").sum(), chosen("keywords", equal_size=True).sum()) == (36, 15)
    assert chosen("references", max_per_area=5).to_dict() == {"huur": 5, "arbeid": 3}

    settings = civil_settings(min_per_area=9)
    data = training.RulingFolds(training.training_set(archive, weak, settings.methods[0], settings, 0), settings)
    assert data.clauses["label"].iloc[data.learned_by(0)].value_counts().tolist() == [9, 9, 9]
    assert not set(data.learned_by(0)) & set(data.unseen_by(0))


def test_keywords_are_judged_and_new_ones_suggested(civil):
    (archive, weak, truth), settings = civil, civil_settings()
    gold = pd.DataFrame({"id": ["huur-1", "huur-2"], "label": ["huur", "arbeid"], "also": ""})
    judged = keyword_table(archive, weak, Judge(truth, gold), settings).set_index("keyword")
    assert judged.loc["huurovereenkomst", ["rulings", "agreement", "precision"]].tolist() == [12, 1, 0.5]
    suggested = suggest_keywords(archive, weak, Judge(truth, NO_GOLD), settings, 0)
    assert suggested.groupby("area")["keyword"].agg(set).to_dict() == {
        area: set(words.split()) for area, (_, words) in WORDS.items()
    }


def test_topics_are_mapped_to_areas(civil):
    archive, weak, truth = civil
    topics, answers = model_topics(archive, weak, truth["id"], civil_settings(), 0)
    assert set(topics["area"]) == set(WORDS)
    assert topics["words"].str.count(",").tolist() == [9, 9, 9]
    assert answers["label"].tolist() == truth["label"].tolist()
    assert stem_splitter(tax_settings().lda)("De eiser heeft twee woningen, één privé.") == ["twee", "woning", "priv"]


def test_the_gold_sample_is_topped_up_for_rare_areas():
    labels = ["income"] * 300 + ["car"] * 8 + ["customs"] * 2 + ["general"] * 9
    predictions = pd.DataFrame({"id": map(str, range(319)), "label": labels}).assign(
        low_content=lambda t: t.index >= 310
    )
    sample = choose_sample(predictions, tax_settings(), 0)
    assert (sample["drawn"] == "random").sum() == 80
    assert sample["label"].value_counts().drop("income").to_dict() == {"car": 5, "customs": 2}
