"""Kills and full disks at seeded points: nothing good is lost, and the rerun ends as an undisturbed run does."""

import errno
import os
import random
import shutil
import signal
import sys
from functools import partial
from pathlib import Path

import pandas as pd
import pytest

import clausule
from tests.pipelines.test_training import LINES, TRAINING, linear_project
from tests.support import REPOSITORY, make_project, run_kedro, start_kedro, toy_lines

CLAUSE = "Audit door een onafhankelijke deskundige met rapport."


def fail_at_write(number, fault, counter):
    """Make the given write, rename or removal under data/ the last one that works. `counter` gets the total."""
    data, seen = str(Path("data").resolve()), 0

    def watch(event, arguments):
        nonlocal seen
        writes = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
        if not (writes or event in ("os.rename", "shutil.rmtree")) or isinstance(arguments[0], int):
            return
        if os.path.abspath(os.fsdecode(arguments[0])).startswith(data):  # noqa: PTH100
            seen += 1
            counter.write_text(str(seen))
            if seen == number and fault == "kill":
                os.kill(os.getpid(), signal.SIGKILL)
            if seen >= number and fault == "full" and writes:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    sys.addaudithook(watch)


def disturbed_run(project, arguments, number, fault):
    log, counter = project / "log.txt", project / "writes.txt"
    log.write_text("")
    run = start_kedro(project, *arguments, log=log, before=partial(fail_at_write, number, fault, counter))
    run.join()
    return run.exitcode, log.read_text(), int(counter.read_text())


def results(project):
    tables = (project / "data/07_model_output").rglob("*.parquet")
    return {str(path.relative_to(project)): pd.read_parquet(path) for path in tables}


def assert_survives_faults(project, arguments, faults, check=lambda project: None):
    """Each faulty run takes over from the one before it."""
    undisturbed = shutil.copytree(project, project.with_name("undisturbed"))
    code, log, writes = disturbed_run(undisturbed, arguments, sys.maxsize, "none")
    assert code == 0, log
    draw = random.Random(writes)
    for fault in faults:
        code, log, _ = disturbed_run(project, arguments, draw.randint(2, max(2, writes // len(faults))), fault)
        assert code == (-signal.SIGKILL if fault == "kill" else 1), log
        assert "Traceback" not in log
        assert fault == "kill" or "space" in log
        check(project)
    assert run_kedro(project, *arguments).returncode == 0
    expected, actual = results(undisturbed), results(project)
    assert expected
    assert actual.keys() == expected.keys()
    for name, table in expected.items():
        pd.testing.assert_frame_equal(actual[name], table)


@pytest.fixture(scope="module")
def changed_project(tmp_path_factory):
    """Trained once, and since given more contracts."""
    project = linear_project(tmp_path_factory.mktemp("changed"), stack={"methods": ["product"]})
    assert run_kedro(project, TRAINING).returncode == 0
    toy_lines(14).to_csv(project / LINES, index=False)
    return project


def assert_classifies(project):
    assert clausule.load(project / "data/06_models/classifier").predict(CLAUSE) == ["audit-derde"]


@pytest.mark.parametrize("pipelines", [TRAINING, "--pipelines=label_errors"])
def test_a_rerun_after_faults_ends_as_an_undisturbed_run(changed_project, tmp_path, pipelines):
    project = shutil.copytree(changed_project, tmp_path / "project")
    assert_survives_faults(project, [pipelines], ["kill", "full", "kill"], assert_classifies)


@pytest.mark.parametrize(
    ("pipeline", "sample", "settings", "last"),
    [
        ("case_law", "rulings", {"training": {"folds": 2}}, "case_law_predictions"),  # its charts take seconds
        ("regulations", "regulations", {"folds": 3, "triage": [{"model": "words"}], "compare": []}, "regulations_page"),
    ],
    ids=["case_law", "regulations"],
)
def test_the_other_jobs_end_as_an_undisturbed_run(tmp_path, pipeline, sample, settings, last):
    project = make_project(tmp_path / "project", evaluation={"resamples": 10}, **{pipeline: settings})
    shutil.copytree(REPOSITORY / "data/01_raw" / sample, project / "data/01_raw" / sample)
    assert_survives_faults(project, [f"--pipelines={pipeline}", f"--to-outputs={last}"], ["kill", "full"])


def kill_at_rename(target):
    def watch(event, arguments):
        if event == "os.rename" and Path(arguments[1]).name == target:
            os.kill(os.getpid(), signal.SIGKILL)

    sys.addaudithook(watch)


def test_the_old_classifier_survives_a_kill_in_the_middle_of_the_swap(changed_project, tmp_path):
    project = shutil.copytree(changed_project, tmp_path / "project")
    run = start_kedro(project, TRAINING, before=partial(kill_at_rename, "classifier"))
    run.join()
    assert run.exitcode == -signal.SIGKILL
    assert_classifies(project)
