"""The files in `conf/`, as Windows saves them."""

import io
import re
from pathlib import Path
from typing import Any

import yaml
from fsspec.implementations.local import LocalFileSystem
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException

from clausule.documents.decoding import read_text
from clausule.errors import ClausuleError

_MEANT_AS_SETTINGS = re.compile(r"param.*\.(ya?ml|json|txt)", re.IGNORECASE)
_READ_BY_KEDRO = re.compile(r"parameters.*\.(ya?ml|json)")
_HELP = "Indent with spaces, not tabs, and put a path with backslashes in single quotes."


class SettingsFiles(LocalFileSystem):
    """Kedro reads UTF-8 only, and counts the line of a mistake from 0."""

    def open(self, path: str, *args: Any, **kwargs: Any) -> io.BytesIO:
        # Text pasted from Word or a web page is indented with no-break spaces.
        text = read_text(Path(path)).replace("\xa0", " ")
        _check_yaml(path, text)
        return io.BytesIO(text.encode())


def check_names(folder: Path) -> None:
    """Notepad adds .txt, which Explorer hides, and Kedro would pass the file over without a word."""
    for path in folder.glob("*"):
        if _MEANT_AS_SETTINGS.fullmatch(path.name) and not _READ_BY_KEDRO.fullmatch(path.name):
            raise ClausuleError(f"{path} would not be read under that name. Call it parameters.yml, or remove it.")


def _check_yaml(path: str, text: str) -> None:
    try:
        if not isinstance(OmegaConf.load(io.StringIO(text)), DictConfig):
            raise yaml.YAMLError
        tokens: Any = yaml.scan(text) if "\\" in text else ()
        for token in tokens:
            if getattr(token, "style", None) == '"' and not token.value.isprintable():
                place = f"{path}, line {token.start_mark.line + 1}"
                raise ClausuleError(f"{place}: double quotes give a backslash a special meaning. Use single quotes.")
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise ClausuleError(f"{path}{line}: {error.problem}. {_HELP}") from None
    except (yaml.YAMLError, OmegaConfBaseException, OSError) as error:
        raise ClausuleError(f"{path} cannot be read as settings. Write plain 'name: value' lines.") from error
