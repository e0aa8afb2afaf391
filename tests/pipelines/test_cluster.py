"""Other runners give what the sequential one does."""

import subprocess
import sys
import time

import pandas as pd
import pytest
from distributed import Client, LocalCluster

from tests.pipelines.test_training import fold_times, linear_project
from tests.support import kedro_command, make_project, run_kedro, toy_lines

DASK = "--runner=clausule.pipelines.cluster.DaskRunner"


def assert_same_predictions(project, reference, *models):
    for name in [f"data/07_model_output/probabilities/{model}.parquet" for model in models]:
        pd.testing.assert_frame_equal(pd.read_parquet(project / name), pd.read_parquet(reference / name))


@pytest.fixture
def scheduler():
    with LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address="127.0.0.1:0", scheduler_port=0) as cluster:
        yield cluster.scheduler_address


def test_a_killed_worker_changes_nothing(scheduler, trained_project, checkpoints, tmp_path):
    project = make_project(tmp_path / "project", checkpoints["bert"], members=["linear", "tiny"])
    command = [sys.executable, "-m", "dask", "worker", scheduler, "--host=127.0.0.1", "--no-nanny", "--no-dashboard"]
    workers = [subprocess.Popen([*command, f"--name={name}", "--nthreads=1", "--resources=GPU=1"]) for name in "ab"]
    arguments = kedro_command(DASK, f"--runner-params=address={scheduler}", "--pipelines=train_level1")
    try:
        with Client(scheduler) as client:
            client.wait_for_workers(2, timeout=60)
            run = subprocess.Popen(arguments, cwd=project, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
            while run.poll() is None and not (busy := client.run_on_scheduler(training_on_a_gpu)):
                time.sleep(0.05)
            assert run.poll() is None, run.stdout.read()
            workers["ab".index(busy[0])].kill()
        assert len(fold_times(project)) < 6
        log = run.communicate(timeout=120)[0]
    finally:
        for worker in workers:
            worker.kill()
    assert run.returncode == 0, log
    assert "Trained tiny fold 3 of 3" in log
    assert_same_predictions(project, trained_project, "linear", "tiny")


def training_on_a_gpu(dask_scheduler):
    tasks = dask_scheduler.tasks.values()
    return [
        task.processing_on.name
        for task in tasks
        if "train_fold" in task.key and task.processing_on and task.resource_restrictions == {"GPU": 1}
    ]


@pytest.mark.parametrize("runner", [DASK, "--runner=ParallelRunner"])
def test_local_processes_give_the_sequential_result(trained_project, tmp_path, runner):
    result = run_kedro(linear_project(tmp_path), runner, "--pipelines=train_level1")
    assert result.returncode == 0, result.stdout
    assert_same_predictions(tmp_path, trained_project, "linear")


@pytest.mark.parametrize("runner", [DASK, "--runner=ParallelRunner"])
def test_an_error_in_a_worker_is_one_message(tmp_path, runner):
    result = run_kedro(linear_project(tmp_path, toy_lines().drop(columns="label")), runner, "--pipelines=prepare")
    assert result.returncode == 1
    assert result.stdout.count("has no column 'label'") == 1
    assert "Traceback" not in result.stdout
