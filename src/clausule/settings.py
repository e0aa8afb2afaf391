"""Kedro's project settings."""

import os
import warnings

from clausule.pipelines.hooks import OneThreadEach, RunLock
from clausule.pipelines.loader import ProjectConfigLoader

# Contracts are confidential. These hold wherever the project runs, with or without a .telemetry file.
os.environ["KEDRO_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"

# ParallelRunner would fork, which can deadlock torch.
os.environ.setdefault("KEDRO_MP_CONTEXT", "spawn")

# Kedro's own call into OmegaConf, which a user can do nothing about.
warnings.filterwarnings("ignore", r"register_new_resolver\(\) is deprecated")
# Level 2 reads the datasets of each model's namespace from outside it, as intended.
warnings.filterwarnings("ignore", "One or more dataset names contain '.' characters")

HOOKS = (RunLock(), OneThreadEach())
# kedro-viz would keep the errors of each run in .viz/, which `kedro viz build` publishes.
DISABLE_HOOKS_FOR_PLUGINS = ("kedro-telemetry", "kedro-viz")
CONFIG_LOADER_CLASS = ProjectConfigLoader
CONFIG_LOADER_ARGS = {"base_env": "base", "default_run_env": "local", "merge_strategy": {"parameters": "soft"}}
