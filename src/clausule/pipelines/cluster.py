"""Run nodes on Dask workers that share the project's folder."""

import logging
import os
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, Future
from contextlib import ExitStack, chdir, contextmanager
from dataclasses import dataclass
from logging.handlers import BufferingHandler
from pathlib import Path
from typing import Any

from distributed import Client, KilledWorker, Nanny, Scheduler, SpecCluster
from kedro.io import AbstractDataset, DataCatalog
from kedro.pipeline import Node, Pipeline
from kedro.runner import AbstractRunner, SequentialRunner
from kedro.runner.task import Task

from clausule.errors import ClausuleError, as_message
from clausule.models.runtime import usable_cores
from clausule.pipelines.train_level1.pipeline import NEEDS_GPU

GPU = "GPU"
LOOPBACK = "127.0.0.1"
CONNECT_SECONDS = 15

logger = logging.getLogger(__name__)
_one_node_at_a_time = threading.Lock()  # a process has one working folder, and one random state in torch


class DaskRunner(AbstractRunner):
    """With no `address`, it starts a worker for each GPU of this machine, or else for each core."""

    def __init__(self, address: str | None = None, is_async: bool = False) -> None:
        super().__init__(is_async)
        self.address = address
        logging.getLogger("distributed").setLevel(logging.ERROR)

    @property
    def _logger(self) -> logging.Logger:
        return logging.getLogger("kedro.runner")

    def _run(self, pipeline: Pipeline, catalog: Any, hook_manager: Any = None, run_id: str | None = None) -> None:
        with self._connected() as self._client:
            try:
                super()._run(pipeline, catalog, hook_manager, run_id)
            except KilledWorker as error:
                raise ClausuleError(
                    f"Workers keep dying in the node {error.task}. Give them more memory, or start fewer."
                ) from error

    def _get_executor(self, max_workers: int) -> Executor:
        return _NodeExecutor(self._client)

    @contextmanager
    def _connected(self) -> Iterator[Client]:
        with ExitStack() as stack:
            cluster = self.address or stack.enter_context(_local_cluster())
            try:
                client = stack.enter_context(Client(cluster, timeout=CONNECT_SECONDS, set_as_default=False))
            except (OSError, ValueError) as error:
                raise ClausuleError(
                    f"No Dask scheduler answers at {self.address}. Start one with `dask scheduler`, or leave out the "
                    "address to run on this machine."
                ) from error
            if not client.nthreads():
                logger.warning("Waiting for a worker. Start one with `dask worker %s`.", self.address)
                client.wait_for_workers(1)
            yield client


class _NodeExecutor(Executor):
    """Kedro hands over a node once its inputs are on disk, so a lost worker costs only the node that it was running."""

    def __init__(self, client: Client) -> None:
        self.client = client

    def submit(self, task: Task, /) -> Future:  # type: ignore[override]
        node, workers = task.node, self.client.scheduler_info(n_workers=-1)["workers"].values()
        on_gpu = NEEDS_GPU in node.tags and any(GPU in worker["resources"] for worker in workers)
        datasets = {name: task.catalog[name] for name in (*node.inputs, *node.outputs)}
        executor = self.client.get_executor(pure=False, resources={GPU: 1} if on_gpu else None)
        outcome: Future = Future()

        def pass_on(remote: Future) -> None:
            try:
                remote.result().replay()
                outcome.set_result(node)
            except Exception as error:
                outcome.set_exception(error)

        executor.submit(_NodeRun(node, datasets, Path.cwd())).add_done_callback(pass_on)
        return outcome


@dataclass(frozen=True)
class _Report:
    """What a worker has to tell the user. Dask would log a raised mistake with its traceback."""

    log: list[tuple[int, str]]
    mistake: str

    def replay(self) -> None:
        for level, message in self.log:
            logger.log(level, "%s", message)
        if self.mistake:
            raise ClausuleError(self.mistake)


class _NodeRun:
    def __init__(self, node: Node, datasets: dict[str, AbstractDataset], project: Path) -> None:
        self.node, self.datasets, self.project = node, datasets, project
        self.__name__ = node.name  # Dask names the task after it

    def __call__(self) -> _Report:
        if not (self.project / "data").is_dir():
            return _Report([], f"A worker does not see {self.project}. Mount it under that path on every machine.")
        logging.getLogger("kedro").setLevel(logging.CRITICAL)
        ours, kept, mistake = logging.getLogger("clausule"), BufferingHandler(sys.maxsize), None
        with _one_node_at_a_time, chdir(self.project):
            ours.handlers, ours.propagate = [kept], False
            ours.setLevel(logging.INFO)
            try:
                SequentialRunner().run(Pipeline([self.node]), DataCatalog(self.datasets))
            except Exception as error:
                if (mistake := as_message(error)) is None:
                    raise
        return _Report([(each.levelno, each.getMessage()) for each in kept.buffer], str(mistake or ""))


def _local_cluster() -> SpecCluster:
    import torch

    # On loopback and without a dashboard: whoever reaches a scheduler can run code on it.
    quiet = {"host": LOOPBACK, "dashboard": False, "dashboard_address": f"{LOOPBACK}:0"}
    worker = quiet | {"nthreads": 1, "memory_limit": 0}
    os.environ.setdefault("DASK_LOGGING__DISTRIBUTED", "error")  # the workers read it as they start
    visible, count = os.environ.get("CUDA_VISIBLE_DEVICES"), torch.cuda.device_count()
    gpus = visible.split(",")[:count] if visible else map(str, range(count))
    workers = [worker | {"resources": {GPU: 1}, "env": {"CUDA_VISIBLE_DEVICES": gpu}} for gpu in gpus]
    return SpecCluster(
        {number: {"cls": Nanny, "options": each} for number, each in enumerate(workers or [worker] * usable_cores())},
        {"cls": Scheduler, "options": quiet},
    )
