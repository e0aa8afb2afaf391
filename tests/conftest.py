"""Tiny real models and small contracts, made on the spot."""

import os
import shutil
import warnings

# Two test processes on two cores: more threads only fight each other.
os.environ.setdefault("OMP_NUM_THREADS", "1")
os.environ["HF_HUB_OFFLINE"] = "1"
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or every process that a test starts compiles the source again

import pytest

from tests.support import SAMPLE, STARTER, make_checkpoint, make_project, run_kedro, toy_lines


def pytest_configure():
    warnings.filterwarnings("ignore", r"register_new_resolver\(\) is deprecated")


@pytest.fixture(scope="session")
def checkpoints(tmp_path_factory):
    folder = tmp_path_factory.mktemp("checkpoints")
    families = ("bert", "roberta", "xlnet", "xlm")
    return {family: make_checkpoint(folder / family, family, toy_lines()["text"]) for family in families}


@pytest.fixture(scope="session")
def trained_project(tmp_path_factory, checkpoints):
    """A project after one whole `kedro run`. Copy it before changing anything."""
    project = make_project(tmp_path_factory.mktemp("project"), checkpoints["bert"])
    result = run_kedro(project)
    assert result.returncode == 0, result.stdout
    return project


@pytest.fixture(scope="session")
def starter_project(tmp_path_factory):
    """A whole run of the linear model on the starter corpus, whose classes the shipped playbooks name."""
    folder = tmp_path_factory.mktemp("starter")
    make_project(folder, members=["linear"], clauses={"path": str(STARTER)}, stack={"methods": ["product"]})
    shutil.copytree(SAMPLE.parent, folder / "data/01_raw/contracts")
    result = run_kedro(folder)
    assert result.returncode == 0, result.stdout
    (folder / "log.txt").write_text(result.stdout)
    return folder
