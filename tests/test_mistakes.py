"""Settings, options and files as people get them wrong, and as Windows saves them."""

import errno
import sys
from pathlib import Path

import pandas as pd
import pytest
from click.testing import CliRunner
from kedro.io import DatasetError

from clausule.cli import main
from clausule.datasets import CsvTable, Json, Table
from clausule.documents.decoding import read_text
from clausule.documents.folders import files_in, input_files
from clausule.errors import ClausuleError, as_message
from clausule.pipelines.loader import ProjectConfigLoader
from clausule.pipelines.options import parse_params
from clausule.review.playbook_file import read_playbook_file
from clausule.settings import CONFIG_LOADER_ARGS
from tests.support import make_project

WINDOWS_PATH = r"C:\Users\René\nieuwe map\tabel.xlsx"


@pytest.fixture
def settings(tmp_path, monkeypatch):
    monkeypatch.setattr(ProjectConfigLoader, "active", None)
    for name in ("base", "local"):
        (tmp_path / name).mkdir()
    (tmp_path / "base/parameters.yml").write_text("members: [a]\nmodels: {a: {kind: linear}}\n")

    def read(text, encoding="utf-8", name="parameters.yml"):
        (tmp_path / "local" / name).write_bytes(text.encode(encoding))
        return ProjectConfigLoader(tmp_path, **CONFIG_LOADER_ARGS).config

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_settings_as_windows_saves_them(settings, encoding):
    assert settings(f"clauses:\r\n\xa0\xa0path: {WINDOWS_PATH}\r\n", encoding).clauses.path == WINDOWS_PATH
    assert settings("", encoding).members == ["a"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("clauses:\n\tpath: a", "parameters.yml, line 2: .* not tabs"),
        (f'clauses:\n  path: "{WINDOWS_PATH}"', "line 2: .* single quotes"),
        ('clauses:\n  path: "C:\\temp\\new"', "line 2: .* single quotes"),
        ("seed: 1\nseed: 2", "line 2: .*duplicate key"),
        ("- seed: 1", "parameters.yml cannot be read as settings"),
        ("review:\n  # language: en", "'review' is empty"),
    ],
)
def test_bad_settings_name_the_cause(settings, text, message):
    with pytest.raises(ClausuleError, match=message):
        settings(text)


@pytest.mark.parametrize("name", ["parameters.yml.txt", "Parameters.yml", "parameters.YML"])
def test_settings_under_a_wrong_name_are_not_passed_over(settings, name):
    with pytest.raises(ClausuleError, match=f"{name} would not be read"):
        settings("seed: 1", name=name)


@pytest.mark.parametrize("path", [WINDOWS_PATH, "Jansen, Visser/a.csv", "ronde #2.csv", "[oud] a.csv", "007"])
def test_params_keep_a_path_whole(path):
    parsed = parse_params(f"seed=1, clauses.path={path},labels.leftover=[a,b],clauses.heading=false")
    assert parsed == {"seed": 1, "clauses": {"path": path, "heading": False}, "labels": {"leftover": ["a", "b"]}}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--pipelines=prepar"], "named 'prepar'. Did you mean one of these instead? prepare"),
        (["--nodes=absent"], "nodes named ['absent']"),
        (["--runner=Paralel"], "The runner 'Paralel' cannot be loaded"),
        (["--runner-params=adres=x"], "unexpected keyword argument 'adres'"),
        (["--params=members.a=1"], "Write a list as [a,b]"),
        (["--config=run.yml"], "named 'from_file'"),
    ],
)
def test_a_mistyped_option_is_one_message(tmp_path, monkeypatch, options, message):
    monkeypatch.setattr(ProjectConfigLoader, "active", None)
    monkeypatch.chdir(make_project(tmp_path, members=["linear"]))
    Path("run.yml").write_text("run: {pipelines: from_file}")
    result = CliRunner().invoke(main, ["run", *options], catch_exceptions=False)
    assert (result.exit_code, result.stderr.count(message)) == (1, 1)


def test_a_missing_library_names_the_extra(tmp_path, monkeypatch):
    monkeypatch.chdir(make_project(tmp_path))
    monkeypatch.delitem(sys.modules, "clausule.pipelines.options")
    monkeypatch.setitem(sys.modules, "omegaconf", None)
    result = CliRunner().invoke(main, ["run"], catch_exceptions=False)
    assert 'omegaconf is missing. Install clausule with its "train" extra' in result.stderr


def test_a_console_that_lacks_a_letter(tmp_path):
    (tmp_path / "Dvořák.txt").write_text("A battery.")
    arguments = ["highlight", str(tmp_path / "Dvořák.txt"), "--out", str(tmp_path / "out")]
    result = CliRunner(charset="cp1252").invoke(main, arguments, catch_exceptions=False)
    assert result.stdout.startswith("Dvo\\u0159ák.txt: ")


def refuse(path, *_):
    raise PermissionError(errno.EACCES, "Toegang geweigerd", str(path))


@pytest.mark.parametrize("dataset", [CsvTable, Table, Json])
def test_an_output_that_is_open_in_excel_is_named(tmp_path, monkeypatch, dataset):
    monkeypatch.setattr(Path, "replace", refuse)
    with pytest.raises(DatasetError) as caught:
        dataset(str(tmp_path / "scores")).save({} if dataset is Json else pd.DataFrame({"a": [1]}))
    assert str(as_message(caught.value)).startswith(f"{tmp_path / 'scores'} cannot be used (Permission denied). Close")


def test_a_folder_that_cannot_be_opened_is_not_passed_over(tmp_path, monkeypatch):
    (tmp_path / "shut").mkdir()
    iterdir = Path.iterdir
    monkeypatch.setattr(Path, "iterdir", lambda path: refuse(path) if path.name == "shut" else iterdir(path))
    with pytest.raises(ClausuleError, match="shut cannot be used"):
        files_in(tmp_path)


def test_a_pattern_may_give_a_lock_file():
    assert input_files([Path("a.docx"), Path("~$a.docx")], Path("out")) == [Path("a.docx")]


def test_an_edited_csv_is_kept(tmp_path):
    table = CsvTable(str(tmp_path / "words.csv"))
    for number in range(3):
        table.save(pd.DataFrame({"a": ["old"]}))
        table.save(pd.DataFrame({"a": ["new"]}))
        if number < 2:
            table.path.write_text(f"edit {number}")
    kept = {path.name: path.read_text() for path in files_in(tmp_path)}
    assert kept == {"words.csv": "a\nnew\n", "words (edited 1).csv": "edit 0", "words (edited 2).csv": "edit 1"}


def test_an_empty_file_logs_no_warning(tmp_path, caplog):
    (tmp_path / "a.txt").write_text("", encoding="utf-8-sig")
    assert (read_text(tmp_path / "a.txt"), caplog.text) == ("", "")


def test_a_playbook_has_its_accents_composed_like_the_labels(tmp_path):
    (tmp_path / "a.yml").write_text("rules: {a: {classes: bee\u0308indiging, verdict: ok, reason: b}}", "utf-8")
    assert read_playbook_file(tmp_path / "a.yml").rules["a"].classes == ("beëindiging",)
