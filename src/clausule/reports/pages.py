"""Render offline HTML pages."""

from functools import cache
from typing import Any

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined


@cache
def _environment(package: str) -> Environment:
    loader = ChoiceLoader([PackageLoader(package), PackageLoader("clausule.reports")])
    return Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)


def render(template: str, package: str = "clausule.reports", **values: Any) -> str:
    """Fill a template of `package`, which can extend `base.html`. Every value is escaped."""
    return _environment(package).get_template(template).render(**values)
