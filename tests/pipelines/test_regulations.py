"""Train on the shipped sample, then rank from the saved model and without one."""

import shutil

import openpyxl
import pandas as pd
import pytest
from kedro.io import DataCatalog
from kedro.runner import SequentialRunner

from clausule.errors import ClausuleError
from clausule.pipelines.loader import ProjectConfigLoader
from clausule.pipelines.regulations.pipeline import create_regulations
from clausule.regulations.saved import SavedModel
from clausule.settings import CONFIG_LOADER_ARGS
from tests.support import REPOSITORY, make_project, run_kedro

MODEL, OUTPUT, REPORTS = "data/06_models/regulations", "data/07_model_output", "data/08_reporting"
DUTCH = "Deze verordening geldt voor alle batterijen die een producent op de markt brengt of laat brengen."


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    project = make_project(tmp_path_factory.mktemp("regulations"))
    raw = shutil.copytree(REPOSITORY / "data/01_raw/regulations", project / "data/01_raw/regulations")
    (raw / "irrelevant/broken.pdf").write_text("no pdf")
    (raw / "new/dutch.txt").write_text(DUTCH)
    (raw / "new/markup.txt").write_text("Act on the <script>alert(1)</script> of a battery, and of all that is in it.")
    result = run_kedro(project, "--pipelines=regulations", "--env=quick")
    assert result.returncode == 0, result.stdout
    assert "swallow" not in result.stdout
    return project


@pytest.fixture
def rerun(trained, tmp_path, monkeypatch):
    """In this process, which saves starting Python and Kedro again."""
    monkeypatch.chdir(shutil.copytree(trained, tmp_path / "copy"))
    monkeypatch.setattr(ProjectConfigLoader, "active", None)

    def run(**settings):
        loader = ProjectConfigLoader(
            "conf", env="quick", runtime_params={"regulations": settings}, **CONFIG_LOADER_ARGS
        )
        catalog, regulations = DataCatalog.from_config(loader["catalog"]), loader.config.regulations
        for name, value in {"regulations": regulations, "seed": 0, "evaluation.resamples": 10}.items():
            catalog[f"params:{name}"] = value
        SequentialRunner().run(create_regulations(regulations), catalog)
        return tmp_path / "copy"

    return run


def ranking(project):
    return pd.read_parquet(project / OUTPUT / "regulations_ranking.parquet").set_index("id")


def test_new_documents_are_ranked_below_the_unread(trained):
    ranked = ranking(trained)
    assert ranked["status"].head(2).to_dict() == {"irrelevant/broken.pdf": "unread", "new/dutch.txt": "unread"}
    assert ranked["probability"][2:].is_monotonic_decreasing
    assert ranked.loc[["new/button-cells.txt", "new/hedgerows.txt"], "status"].tolist() == ["relevant", "irrelevant"]
    assert ranked.loc["new/router-amendment.txt", "amends"] == "Regulation (EU) 2091/4"
    assert any("applies to button cells" in each for each in ranked.loc["new/button-cells.txt", "passages"])

    page = (trained / REPORTS / "regulations.html").read_text()
    assert "<mark>button cells</mark>" in page and "<script>" not in page
    assert "92% at most" in page and "learned from the invented sample" in page
    sheet = pd.read_excel(trained / REPORTS / "regulations.xlsx", header=1, engine="openpyxl")
    assert sheet["id"].tolist() == ranked.index.tolist()


def test_every_labelled_document_is_decided_out_of_fold(trained):
    decided = pd.read_parquet(trained / OUTPUT / "regulations_out_of_fold.parquet").set_index("id")
    assert len(decided) == 25 and decided["fold"].nunique() == 8
    assert decided.loc["irrelevant/broken.pdf", ["unread", "relevant", "probability"]].tolist() == [True, True, 1]
    rated = decided[~decided["unread"]]
    scores = pd.read_csv(trained / REPORTS / "regulations_scores.csv").set_index("model")
    accuracy = (rated["relevant"] == (rated["label"] == "relevant")).mean()
    assert scores.loc["triage", "accuracy"] == pytest.approx(accuracy) and accuracy > 0.85


def test_a_saved_model_ranks_alone_and_spares_an_edited_sheet(trained, rerun):
    shutil.move(MODEL, "elsewhere")
    shutil.rmtree("data/06_models")
    book = openpyxl.load_workbook(f"{REPORTS}/regulations.xlsx")
    book.active["J3"] = "relevant"
    book.save(f"{REPORTS}/regulations.xlsx")

    project = rerun(path="data/01_raw/regulations/new", saved_model="elsewhere")
    expected = ranking(trained).loc["new/button-cells.txt", "probability"]
    assert ranking(project).loc["button-cells.txt", "probability"] == pytest.approx(expected)
    assert not (project / "data/06_models").exists()
    assert openpyxl.load_workbook(project / REPORTS / "regulations.xlsx").active["J3"].value == "relevant"
    assert (project / REPORTS / "regulations (2).xlsx").exists()


def test_without_labels_keywords_rank_and_the_model_survives(trained, rerun):
    project = rerun(path="data/01_raw/regulations/new")
    assert set(ranking(project)["status"]) == {"not rated"}
    assert "ranked by keywords alone" in (project / REPORTS / "regulations.html").read_text()
    assert SavedModel(project / MODEL).triage == SavedModel(trained / MODEL).triage


def test_a_missing_or_damaged_model_is_explained(trained, tmp_path):
    with pytest.raises(ClausuleError, match="no saved triage model"):
        SavedModel(tmp_path)
    shutil.copy(trained / MODEL / "triage.json", tmp_path)
    with pytest.raises(ClausuleError, match="incomplete or damaged"):
        SavedModel(tmp_path)


def test_the_thesis_environment_has_the_papers_table(monkeypatch):
    monkeypatch.setattr(ProjectConfigLoader, "active", None)
    readers = ProjectConfigLoader(REPOSITORY / "conf", env="thesis", **CONFIG_LOADER_ARGS).config.regulations.readers
    assert len(readers) == 12 and {reader.model for reader in readers} == {"bert", "roberta", "xlnet", "xlm"}
