"""The `clausule` command. Heavy imports wait until a command needs them."""

import io
import json
import logging
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from clausule import DEFAULT_CLASSIFIER, load
from clausule.errors import ClausuleError, as_message
from clausule.reports.terminal import printable

if TYPE_CHECKING:
    from clausule.review.results import Language, Review

_NEED_NO_CONF = ("-h", "--help", "--conf-source")


@contextmanager
def one_message() -> Iterator[None]:
    """Show a user's mistake as one message, also where Kedro has wrapped it in errors of its own."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # on Windows a pipe takes Windows-1252 only
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        yield
    except Exception as error:
        if message := as_message(error):
            raise click.ClickException(str(message)) from None
        raise


class KedroCommands(click.Group):
    """Kedro's own `run`, with plain errors."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return ["run"]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _kedro_run() if cmd_name == "run" else None


def _kedro_run() -> click.Command:
    from kedro.framework.cli.project import run

    from clausule.pipelines.options import run_options, run_pipelines

    def callback(**options: Any) -> Any:
        logging.raiseExceptions = False  # or after `| head`, each line of the log would print a traceback
        with one_message():
            return run_pipelines(options)

    return click.Command("run", params=run_options(), help=run.help, callback=callback)


# Kedro looks for this name, and lets its commands replace the built-in ones.
cli = KedroCommands(name="clausule")


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="clausule")
def main() -> None:
    """Classify and review legal text on your own machine."""


@main.command()
@click.argument("directory", type=click.Path(file_okay=False, path_type=Path), metavar="DIR")
def init(directory: Path) -> None:
    """Write the settings and the starter data to DIR. Nothing is overwritten."""
    from clausule.project import write_project

    with one_message():
        written, kept = write_project(directory)
    click.echo(f"Wrote {written} files to {directory}" + (f", and kept {kept} that were there." if kept else "."))
    click.echo("Go there and run `clausule run`, or `clausule run --env quick` for a first look.")


@main.command(context_settings={"ignore_unknown_options": True}, add_help_option=False)
@click.argument("options", nargs=-1, type=click.UNPROCESSED)
def run(options: tuple[str, ...]) -> None:
    """Run pipelines in this folder, with the options of `kedro run`."""
    with one_message():
        if find_spec("kedro") is None:
            raise ClausuleError('Pipelines need the training libraries. Install clausule with its "train" extra.')
        if not Path("conf/base").is_dir() and not any(each.startswith(_NEED_NO_CONF) for each in options):
            raise ClausuleError("This folder has no conf/base. Go to your project, or make one: `clausule init DIR`.")
        from kedro.framework.project import configure_project

        configure_project("clausule")
        command = _kedro_run()
        with command.make_context("run", list(options), click.get_current_context().parent) as context:
            command.invoke(context)


@main.command()
@click.argument("paths", nargs=-1, required=True, type=click.Path(path_type=Path), metavar="PATH...")
@click.option("--playbook", default="controller", show_default=True, help="controller, processor, or a playbook file.")
@click.option("--model", default=DEFAULT_CLASSIFIER, show_default=True, metavar="DIR", help="The trained classifier.")
@click.option("--out", default="reviews", show_default=True, type=click.Path(file_okay=False, path_type=Path))
@click.option("--language", default="nl", show_default=True, type=click.Choice(["nl", "en"]), help="Of the review.")
@click.option("--internal-notes", is_flag=True, help="Put reasons and fallbacks in the copy. Not for the other party.")
def review(
    paths: tuple[Path, ...], playbook: str, model: str, out: Path, language: "Language", internal_notes: bool
) -> None:
    """Review contracts: DOCX, PDF, HTML, Markdown or text files, or folders of them."""
    from clausule.review.batch import finish, review_paths
    from clausule.review.output.terminal import summary

    def announce(result: "Review", written: dict[str, Path]) -> None:
        click.echo("\n  ".join([summary(result), *(printable(f"> {path}") for path in written.values())]))

    with one_message():
        outcome = review_paths(
            paths,
            load(model).reviewer(playbook, language),
            out,
            internal_notes=internal_notes,
            announce=announce,
            complain=lambda message: click.echo(f"Error: {message}", err=True),
        )
        if overview := finish([outcome], out, language):
            click.echo(printable(f"> {overview}"))
    if outcome.failures:
        raise SystemExit(1)


@main.command()
@click.argument("paths", nargs=-1, required=True, type=click.Path(path_type=Path), metavar="PATH...")
@click.option("--keywords", type=click.Path(path_type=Path), help="A text file or spreadsheet. Default: electronics.")
@click.option("--out", default="highlights", show_default=True, type=click.Path(file_okay=False, path_type=Path))
def highlight(paths: tuple[Path, ...], keywords: Path | None, out: Path) -> None:
    """Highlight keywords, effective dates, penalties and chemicals in regulations, or in folders of them."""
    from clausule.regulations.highlighting import highlight_paths
    from clausule.regulations.highlighting.writing import TITLES

    failed = False
    with one_message():
        for result in highlight_paths(paths, out, keywords=keywords):
            if result.error:
                failed = True
                click.echo(f"Error: {printable(result.error)}", err=True)
                continue
            counts = Counter(each.kind for each in result.highlights)
            found = ", ".join(f"{title.lower()} {counts[kind]}" for kind, title in TITLES.items())
            lines = [
                f"{result.path.name}: {found}",
                *result.notices,
                *(f"> {path}" for path in result.written.values()),
            ]
            click.echo("\n  ".join(map(printable, lines)))
    if failed:
        raise SystemExit(1)


@main.command()
@click.argument("path", type=click.Path(path_type=Path))
@click.option("--model", default="data/06_models/case_law_classifier", show_default=True, metavar="DIR")
def label(path: Path, model: str) -> None:
    """Print the tax area of each ruling in a table, an XML file, a document or a folder, as a line of JSON."""
    from clausule.case_law.classifier import RulingClassifier
    from clausule.case_law.sources import Skipped, rulings_in

    labelled = 0
    with one_message():
        classifier = RulingClassifier(model)
        for ruling in rulings_in(path):
            if isinstance(ruling, Skipped):
                click.echo(printable(f"Skipped {ruling.source}: {ruling.reason}"), err=True)
            else:
                click.echo(json.dumps({"id": ruling.id, **asdict(classifier.predict([ruling.text])[0])}))
                labelled += 1
        if not labelled:
            raise ClausuleError(f"There is no ruling with text in {path}.")
