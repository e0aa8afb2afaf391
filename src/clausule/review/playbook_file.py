"""Read one playbook file, and say what is wrong with it in a lawyer's terms."""

import re
import unicodedata
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from clausule.documents.decoding import read_text
from clausule.errors import ClausuleError, did_you_mean
from clausule.review import playbook_schema as schema

MAX_PLAYBOOK_BYTES = 1_000_000
MAX_DEPTH = 20

_SECTIONS: dict[str, type[schema.Section]] = {
    "rules": schema.Rule,
    "checklist": schema.Requirement,
    "conflicts": schema.Conflict,
    "outside_documents": schema.OutsideDocument,
    "scope": schema.Scope,
    "parts": schema.Part,
    "found": schema.Condition,
    "possibly": schema.Condition,
    "between": schema.Condition,
    "title": schema.Wording,
    "reason": schema.Wording,
}
_SHAPES = {
    "string_type": "write plain text here, in quotes if it holds a colon",
    "list_type": "write a list here, each entry after a dash",
    "dict_type": "write 'key: value' lines here, indented",
    "model_type": "write 'key: value' lines here, indented",
}
_YAML_HELP = "Indent with spaces, not tabs, and put text in quotes if it holds a colon or starts with *."


class _Loader(yaml.BaseLoader):
    """Every value stays text, so that a class called `no` or `1` is itself."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self._keys: list[str] = []  # those above the value being read

    def compose_node(self, parent: Any, index: Any) -> Any:
        if self.check_event(yaml.AliasEvent):
            raise yaml.MarkedYAMLError(problem="a value starts with *", problem_mark=self.get_mark())
        self._keys.append(index.value if isinstance(index, yaml.ScalarNode) else "")
        if len(self._keys) > MAX_DEPTH:
            raise yaml.YAMLError
        node = super().compose_node(parent, index)
        if isinstance(node, yaml.MappingNode):
            self._refuse_repeated_keys(node)
        self._keys.pop()
        return node

    def _refuse_repeated_keys(self, node: yaml.MappingNode) -> None:
        first_lines: dict[str, int] = {}
        for key, _ in node.value:
            name, line = str(key.value), key.start_mark.line + 1
            if name in first_lines:
                place = " > ".join(filter(None, self._keys)) or "top level"
                raise ClausuleError(
                    f"{place}: '{name}' is there twice, on lines {first_lines[name]} and {line}. Remove one."
                )
            first_lines[name] = line


def read_playbook_file(path: Path) -> schema.PlaybookFile:
    try:
        if path.stat().st_size > MAX_PLAYBOOK_BYTES:
            raise ClausuleError(f"{path} is over {MAX_PLAYBOOK_BYTES:,} bytes. Choose a playbook's .yml file.")
        text = unicodedata.normalize("NFC", read_text(path))
    except OSError as error:
        raise ClausuleError(f"{path} cannot be read: {error.strerror}. Check its permissions.") from None
    try:
        # Text pasted from Word or a web page is indented with no-break spaces.
        return schema.PlaybookFile.model_validate(yaml.load(text.replace("\xa0", " "), _Loader) or {})
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise ClausuleError(f"{path}{line}: {error.problem}. {_YAML_HELP}") from None
    except yaml.YAMLError:
        raise ClausuleError(f"{path} is not a playbook. Save it as plain text in YAML.") from None
    except ValidationError as error:
        raise ClausuleError(f"{path}{_explain(error)}") from None
    except ClausuleError as error:
        raise ClausuleError(f"{path}, {error}") from None


def _explain(failure: ValidationError) -> str:
    # A misspelt key also makes the right one missing; the misspelling is the cause.
    error = min(failure.errors(), key=lambda each: each["type"] != "extra_forbidden")
    steps = [f"entry {step + 1}" if isinstance(step, int) else step for step in error["loc"]]
    if error["type"] == "extra_forbidden":
        key = steps.pop()
        section = next((_SECTIONS[step] for step in reversed(steps) if step in _SECTIONS), schema.PlaybookFile)
        problem = f"unknown key '{key}'.{_offer(key, list(section.model_fields))}"
    elif error["type"] == "missing":
        problem = f"'{steps.pop()}' is missing. Add it."
    elif error["type"] == "literal_error":
        value = str(error["input"])
        problem = (
            f"'{value}' is no {steps.pop()}.{_offer(value, re.findall(r'[a-z_]{3,}|ok', error['ctx']['expected']))}"
        )
    else:
        problem = _SHAPES.get(error["type"], error["msg"].removeprefix("Value error, ")) + "."
    return f", {' > '.join(steps)}: {problem}" if steps else f": {problem}"


def _offer(value: str, choices: list[str]) -> str:
    return f"{did_you_mean(value, choices)} Choose from: {', '.join(choices)}."
