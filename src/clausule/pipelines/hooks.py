"""Keep runs, and the processes of one run, out of each other's way."""

import os
from pathlib import Path
from typing import Any

from filelock import BaseFileLock, FileLock, Timeout
from kedro.framework.hooks import hook_impl

from clausule.errors import ClausuleError


class RunLock:
    """The operating system releases the lock when a run is killed, so none is ever left behind."""

    lock: BaseFileLock | None = None

    @hook_impl
    def before_pipeline_run(self, run_params: dict[str, Any]) -> None:
        data = Path(run_params["project_path"]) / "data"
        data.mkdir(exist_ok=True)
        self.lock = FileLock(data / ".run.lock")
        try:
            self.lock.acquire(blocking=False)
        except Timeout:
            raise ClausuleError(f"Another run is using {data}. Wait for it to finish, or stop it.") from None

    @hook_impl
    def after_pipeline_run(self) -> None:
        if self.lock is not None:
            self.lock.release()

    @hook_impl
    def on_pipeline_error(self) -> None:
        self.after_pipeline_run()


class OneThreadEach:
    """ParallelRunner starts a process for each core. If each used all cores, they would mostly wait for each other."""

    @hook_impl
    def before_pipeline_run(self, run_params: dict[str, Any]) -> None:
        if "ParallelRunner" in run_params["runner"]:
            os.environ.setdefault("OMP_NUM_THREADS", "1")
