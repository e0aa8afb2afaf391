"""What a built package holds, and what `clausule init` makes of it."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import distribution
from zipfile import ZipFile

import pytest
from click.testing import CliRunner
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from clausule.cli import main
from clausule.project import starter_files
from tests.support import REPOSITORY

PROJECT = tomllib.loads((REPOSITORY / "pyproject.toml").read_text())["project"]


@pytest.mark.skipif(not (REPOSITORY / ".git").exists(), reason="this is no git checkout")
def test_the_starter_files_are_the_tracked_ones():
    tracked = subprocess.check_output(["git", "ls-files", "conf", "data", "notebooks", ":!conf/local"], cwd=REPOSITORY)
    assert starter_files() == tracked.decode().splitlines()


def test_a_wheel_makes_a_project_and_holds_nothing_that_a_user_added(tmp_path):
    checkout = tmp_path / "checkout"
    shutil.copytree(REPOSITORY / "src", checkout / "src", ignore=shutil.ignore_patterns("__pycache__"))
    for name in [*starter_files(), "pyproject.toml", "README.md", "hatch_build.py", ".gitignore"]:
        (checkout / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(REPOSITORY / name, checkout / name)
    (checkout / "data/01_raw/clauses/klant.csv").write_text("vertrouwelijk")
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel"], cwd=checkout, check=True)
    with ZipFile(next(checkout.glob("dist/*.whl"))) as wheel:
        assert not [name for name in wheel.namelist() if "klant.csv" in name]
        wheel.extractall(tmp_path / "site")
    shutil.rmtree(checkout)

    def clausule(*arguments, folder=tmp_path):
        environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
        subprocess.run([sys.executable, "-m", "clausule", *arguments], cwd=folder, env=environment, check=True)

    clausule("init", "mijn cliënt")
    clausule("run", "--env", "quick", "--pipelines=prepare", folder=tmp_path / "mijn cliënt")
    assert (tmp_path / "mijn cliënt/data/05_model_input/partitioned_clauses.parquet").exists()


def test_init_overwrites_nothing(tmp_path):
    own = [tmp_path / "conf/base/parameters.yml", tmp_path / "pyproject.toml"]
    for path in own:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("mine")
    assert "kept 2" in CliRunner().invoke(main, ["init", str(tmp_path)]).output
    assert [path.read_text() for path in own] == ["mine", "mine"]
    assert "Wrote 0 files" in CliRunner().invoke(main, ["init", str(tmp_path)]).output


def test_run_outside_a_project_says_how_to_make_one(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = CliRunner().invoke(main, ["run"])
    assert (result.exit_code, "clausule init" in result.output) == (1, True)


def test_help_imports_no_library_but_click():
    imports = subprocess.run([sys.executable, "-X", "importtime", "-m", "clausule", "--help"], capture_output=True)
    assert b"highlight" in imports.stdout
    assert not re.search(rb"numpy|kedro|pydantic|jinja2", imports.stderr)


def installed_with(requirements):
    """Every distribution that these requirements bring in."""
    found, pending = {}, [(Requirement(each), "") for each in requirements]
    while pending:
        wanted, extra = pending.pop()
        key = canonicalize_name(wanted.name), frozenset(wanted.extras)
        if key not in found and (not wanted.marker or wanted.marker.evaluate({"extra": extra})):
            found[key] = distribution(wanted.name)
            pending += [(Requirement(each), extra) for each in found[key].requires or [] for extra in {"", *key[1]}]
    return {name: each for (name, _), each in found.items()}


def test_the_plain_install_is_light_and_nothing_is_agpl():
    assert not {"torch", "kedro", "pandas", "scikit-learn"} & set(installed_with(PROJECT["dependencies"]))
    everything = installed_with(PROJECT["dependencies"] + PROJECT["optional-dependencies"]["train"])
    assert "torch" in everything
    for name, each in everything.items():
        stated = [each.metadata.get(field, "")[:100] for field in ("License", "License-Expression")]
        assert not re.search("AGPL|Affero", " ".join(stated + each.metadata.get_all("Classifier", []))), name
