"""The `clausule` command. Heavy imports wait until a command needs them."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import click

from clausule.errors import ClausuleError


@contextmanager
def one_message() -> Iterator[None]:
    """Show a user's mistake as one message, also where Kedro has wrapped it in errors of its own."""
    try:
        yield
    except Exception as error:
        cause: BaseException | None = error
        while cause is not None:
            if isinstance(cause, ClausuleError):
                raise click.ClickException(str(cause)) from None
            if isinstance(cause, OSError) and cause.errno == errno.ENOSPC:
                raise click.ClickException("The disk is full. Free some space and run again.") from None
            cause = cause.__cause__ or cause.__context__
        raise


class KedroCommands(click.Group):
    """Kedro's own `run`, with plain errors."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return ["run"]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name != "run":
            return None
        from kedro.framework.cli.project import run

        def callback(**options: Any) -> Any:
            with one_message():
                return click.get_current_context().invoke(run, **options)

        return click.Command("run", params=run.params, help=run.help, callback=callback)


# Kedro looks for this name, and lets its commands replace the built-in ones.
cli = KedroCommands(name="clausule")


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="clausule")
def main() -> None:
    """Classify and review legal text on your own machine."""
