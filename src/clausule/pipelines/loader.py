"""Let `conf/` shape the graph.

Kedro builds its config loader before it asks for pipelines, in `kedro run`, `kedro viz` and notebooks alike. Hooks
would not do: `kedro viz` runs none.
"""

from functools import cached_property, reduce
from pathlib import Path
from typing import Any, ClassVar

from kedro.config import OmegaConfigLoader
from kedro.framework.project import pipelines, settings
from omegaconf import OmegaConf
from omegaconf.errors import OmegaConfBaseException
from yaml import YAMLError

from clausule.config import Config
from clausule.errors import ClausuleError, did_you_mean
from clausule.pipelines.settings_files import SettingsFiles, check_names


class ProjectConfigLoader(OmegaConfigLoader):
    active: ClassVar["ProjectConfigLoader | None"] = None

    def __init__(self, conf_source: str | Path, *args: Any, **kwargs: Any) -> None:
        _check_environment(Path(conf_source), kwargs.get("env"))
        super().__init__(conf_source, *args, custom_resolvers={"setting": _setting}, **kwargs)
        for environment in (self.base_env, self.env or self.default_run_env):
            check_names(Path(conf_source, environment))
        ProjectConfigLoader.active = self
        pipelines.configure("clausule.pipeline_registry")  # forget the graph of an earlier session

    @staticmethod
    def _initialise_filesystem_and_protocol(conf_source: str) -> tuple[Any, str]:
        files, protocol = OmegaConfigLoader._initialise_filesystem_and_protocol(conf_source)
        return SettingsFiles() if protocol == "file" else files, protocol

    def __getitem__(self, key: str) -> Any:
        return self.config.model_dump() if key == "parameters" else super().__getitem__(key)

    @cached_property
    def config(self) -> Config:
        overrides = self.runtime_params
        self.runtime_params = {}
        try:
            from_files = super().__getitem__("parameters")
        except (YAMLError, ValueError, TypeError, OmegaConfBaseException) as error:
            raise ClausuleError(f"The settings in {self.conf_source} cannot be read: {error}") from error
        finally:
            self.runtime_params = overrides
        shape = Config.parse(from_files).graph_shape
        try:
            merged: Any = OmegaConf.to_container(OmegaConf.merge(from_files, overrides))
        except (TypeError, OmegaConfBaseException) as error:
            raise ClausuleError("--params mixes up a list and a group of settings. Write a list as [a,b].") from error
        config = Config.parse(merged)
        if changed := [name for name, value in config.graph_shape.items() if value != shape[name]]:
            raise ClausuleError(
                f"--params cannot change '{changed[0]}', because it decides which nodes there are. "
                "Set it in conf/local/parameters.yml, or in the environment that you run."
            )
        return config


def _setting(name: str) -> Any:
    """`${setting:clauses.path}` in the catalog: the value after conf/ and --params."""
    return reduce(getattr, name.split("."), active_config())


def _check_environment(conf: Path, name: str | None) -> None:
    if name and conf.is_dir() and not (conf / name).is_dir():
        known = sorted(path.name for path in conf.iterdir() if path.is_dir())
        raise ClausuleError(f"There is no environment '{name}'.{did_you_mean(name, known)} Use {', '.join(known)}.")


def active_config() -> Config:
    """The current session's settings, or those of the current folder for commands that open no session."""
    loader = ProjectConfigLoader.active
    if loader is None:
        loader = ProjectConfigLoader(settings.CONF_SOURCE, **settings.CONFIG_LOADER_ARGS)
    return loader.config
