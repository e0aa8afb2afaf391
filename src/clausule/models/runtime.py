"""Run exported networks in ONNX Runtime."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

import onnxruntime

Item = TypeVar("Item")
Result = TypeVar("Result")

onnxruntime.disable_telemetry_events()


def open_network(path: Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # `on_all_cores` gives each core clauses of its own
    return onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])


def on_all_cores(function: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
    """Clauses run one at a time: that needs no padding, and no clause's int8 scales depend on another's."""
    with ThreadPoolExecutor(usable_cores()) as pool:
        return list(pool.map(function, items))


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
