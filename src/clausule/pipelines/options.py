"""The options of `kedro run`, read as people type them, and their mistakes as one message."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from inspect import signature
from typing import Any

import click
from kedro.config import MissingConfigException
from kedro.framework.cli.project import run
from kedro.framework.cli.utils import KedroCliError
from kedro.utils import load_obj
from omegaconf import OmegaConf
from omegaconf.errors import OmegaConfBaseException
from yaml import YAMLError

from clausule.errors import ClausuleError

_NEXT_SETTING = re.compile(r",(?=\s*[\w.-]+\s*=)")
# Kedro raises a plain ValueError for a pipeline, node, tag or dataset that is not there.
_UNKNOWN_NAME = ("Failed to find the pipeline", "Pipeline does not contain", "Pipeline contains no nodes")


def run_options() -> list[click.Parameter]:
    options = [copy(option) for option in run.params]
    next(option for option in options if option.name == "params").callback = lambda _, __, value: parse_params(value)
    return options


def run_pipelines(options: dict[str, Any]) -> Any:
    _check_runner(options["runner"] or "SequentialRunner", options["runner_params"])
    with _explaining_kedro():
        return click.get_current_context().invoke(run, **options)


def parse_params(typed: str | dict[str, Any]) -> Any:
    """Kedro's own parser cuts a path at a comma or a #, and fails on one that starts with a bracket."""
    if isinstance(typed, dict):  # from --config
        return typed
    settings = OmegaConf.create()
    for item in filter(str.strip, _NEXT_SETTING.split(typed.strip(", "))):
        name, equals, text = map(str.strip, item.partition("="))
        if not (name and equals):
            raise click.BadParameter(f"'{item}' sets nothing. Write name=value, with commas between settings.")
        try:
            OmegaConf.update(settings, name, _value(text))
        except (OmegaConfBaseException, ValueError, TypeError) as error:
            raise click.BadParameter(f"'{name}' cannot be set to '{text}'.") from error
    return OmegaConf.to_container(settings)


def _value(text: str) -> Any:
    try:
        parsed: Any = OmegaConf.to_container(OmegaConf.from_dotlist([f"value={text}"]))
    except YAMLError:
        return text
    is_cut = text.startswith(("#", "!", "&")) or (" #" in text and not text.startswith(("'", '"', "[", "{")))
    return text if is_cut or re.fullmatch(r"0\d+", text) else parsed["value"]


def _check_runner(name: str, parameters: dict[str, Any]) -> None:
    try:
        runner = load_obj(name, "kedro.runner")
    except (AttributeError, ImportError, ValueError) as error:
        raise ClausuleError(
            f"The runner '{name}' cannot be loaded ({error}). "
            "Use SequentialRunner, ParallelRunner or clausule.pipelines.cluster.DaskRunner."
        ) from None
    try:
        signature(runner).bind(**parameters)
    except TypeError as error:
        raise ClausuleError(f"--runner-params do not fit {name}: it {error}.") from None


@contextmanager
def _explaining_kedro() -> Iterator[None]:
    try:
        yield
    except (KedroCliError, MissingConfigException) as error:
        raise ClausuleError(str(error)) from error
    except ValueError as error:
        if not str(error).startswith(_UNKNOWN_NAME):
            raise
        message = re.sub(r"It needs to be .*? function\.", "", str(error))
        raise ClausuleError(" ".join(message.split())) from error
