"""Kedro's project settings."""

import os
import warnings

from clausule.pipelines.hooks import RunLock
from clausule.pipelines.loader import ProjectConfigLoader

# Contracts are confidential. These hold wherever the project runs, with or without a .telemetry file.
os.environ["KEDRO_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"

# Kedro's own call into OmegaConf, which a user can do nothing about.
warnings.filterwarnings("ignore", r"register_new_resolver\(\) is deprecated")

HOOKS = (RunLock(),)
DISABLE_HOOKS_FOR_PLUGINS = ("kedro-telemetry",)
CONFIG_LOADER_CLASS = ProjectConfigLoader
CONFIG_LOADER_ARGS = {"base_env": "base", "default_run_env": "local", "merge_strategy": {"parameters": "soft"}}
