"""Label new rulings with a saved classifier."""

import json
from dataclasses import asdict
from pathlib import Path

import click

from clausule.case_law.classifier import DEFAULT_DIRECTORY, RulingClassifier
from clausule.case_law.sources import Skipped, rulings_in
from clausule.errors import ClausuleError


@click.command(context_settings={"help_option_names": ["-h", "--help"]})
@click.argument("path", type=click.Path(path_type=Path))
@click.option("--model", default=DEFAULT_DIRECTORY, show_default=True, metavar="DIR", help="The trained classifier.")
def label(path: Path, model: str) -> None:
    """Print a line of JSON for each ruling in a table, an XML file, a document, or a folder of them."""
    labelled = 0
    try:
        classifier = RulingClassifier(model)
        for ruling in rulings_in(path):
            if isinstance(ruling, Skipped):
                click.echo(f"Skipped {ruling.source}: {ruling.reason}", err=True)
            else:
                click.echo(json.dumps({"id": ruling.id, **asdict(classifier.predict([ruling.text])[0])}))
                labelled += 1
    except ClausuleError as error:
        raise click.ClickException(str(error)) from None
    if not labelled:
        raise click.ClickException(f"There is no ruling with text in {path}.")


if __name__ == "__main__":
    label()
