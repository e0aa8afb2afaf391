"""Render offline HTML pages."""

from base64 import b64encode
from functools import cache
from typing import Any

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined


@cache
def _environment(package: str) -> Environment:
    loader = ChoiceLoader([PackageLoader(package), PackageLoader("clausule.reports")])
    environment = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters["png"] = lambda image: "data:image/png;base64," + b64encode(image).decode()
    return environment


def render(template: str, package: str = "clausule.reports", **values: Any) -> str:
    """Fill a template of `package`, which can extend `base.html`. Every value is escaped."""
    return _environment(package).get_template(template).render(**values)
