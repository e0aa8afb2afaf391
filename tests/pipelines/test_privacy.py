"""No text leaves the machine, reaches a log, or shows up in git."""

import shutil
import subprocess
import sys
from functools import partial

import pandas as pd
import pytest

from tests.support import REPOSITORY, SAMPLE, make_project, start_kedro, toy_lines

SECRET = "zwaluwstaartfusie"
NETWORK_EVENTS = {"socket.connect", "socket.sendto", "socket.getaddrinfo", "socket.gethostbyname"}


def forbid_network(record):
    """Each attempt is noted, and stopped before anything is sent."""

    def watch(event, arguments):
        if event in NETWORK_EVENTS:
            with record.open("a") as file:
                file.write(f"{event} {arguments}\n")
            raise RuntimeError("no network")  # no library retries after this one

    sys.addaudithook(watch)


def cache_checkpoint(checkpoint, home, name):
    """As huggingface_hub leaves a download."""
    folder, commit = home / "hub" / f"models--{name.replace('/', '--')}", "1" * 40
    shutil.copytree(checkpoint, folder / "snapshots" / commit)
    (folder / "refs").mkdir()
    (folder / "refs/main").write_text(commit)


def add_other_jobs(project):
    for name in ("rulings", "regulations"):
        shutil.copytree(REPOSITORY / "data/01_raw" / name, project / "data/01_raw" / name)
        (project / "data/01_raw" / name / "own.txt").write_text(f"The {SECRET} of batteries. " * 40)
    shutil.copy(REPOSITORY / "conf/quick/parameters_regulations.yml", project / "conf/local")


def run_offline(project, monkeypatch, *arguments):
    for name in ("HF_HUB_OFFLINE", "HF_HUB_CACHE", "KEDRO_DISABLE_TELEMETRY", "DO_NOT_TRACK", "CI"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HF_HOME", str(project / "home"))
    record, log = project / "network.txt", project / "log.txt"
    log.touch()
    run = start_kedro(project, *arguments, log=log, before=partial(forbid_network, record), preload=False)
    run.join()
    return run.exitcode, log.read_text(), record.read_text() if record.exists() else ""


def test_no_pipeline_opens_a_connection_or_logs_text(checkpoints, tmp_path, monkeypatch):
    lines = toy_lines()
    lines["text"] = lines["text"].str.replace(r"\.$", f" {SECRET}.", regex=True)
    project = make_project(
        tmp_path,
        "firm/tiny",
        lines,
        learning_curve={"levels": [100], "ablations": []},
        pretrain_ulmfit={"path": "data/01_raw/clauses", "model": "lstm"},
        label_errors={"folds": 2, "members": ["linear"]},
        partition={"folds": 2},
    )
    cache_checkpoint(checkpoints["bert"], project / "home", "firm/tiny")
    shutil.copytree(SAMPLE.parent, project / "data/01_raw/contracts")
    add_other_jobs(project)
    pipelines = "--pipelines=__default__,label_errors,learning_curve,pretrain_ulmfit,case_law,regulations"
    code, log, attempts = run_offline(project, monkeypatch, pipelines)
    assert (code, attempts) == (0, ""), log
    assert SECRET in "".join(pd.read_parquet(project / "data/02_intermediate/clauses.parquet")["text"])
    assert SECRET not in log


def test_the_guard_notices_a_download(tmp_path, monkeypatch):
    project = make_project(tmp_path, "firm/absent", members=["tiny"])
    monkeypatch.setenv("HF_ENDPOINT", "http://127.0.0.1:9")
    code, log, attempts = run_offline(project, monkeypatch, "--pipelines=train_level1")
    assert code == 1
    assert "could not be downloaded" in log
    assert "socket." in attempts


@pytest.mark.skipif(not (REPOSITORY / ".git").exists(), reason="this is no git checkout")
def test_git_ignores_what_users_add():
    added = ["data/01_raw/clauses/klant.xlsx", "data/01_raw/contracts/a.docx", "reviews/a.html", "highlights/a.json"]
    ignored = subprocess.run(["git", "check-ignore", *added], cwd=REPOSITORY, capture_output=True, text=True)
    assert ignored.stdout.split() == added
