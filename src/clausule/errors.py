"""The one exception that users are meant to read."""

import errno
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import Path

MAX_QUOTED_WORDS, MAX_QUOTED_CHARACTERS = 4, 60

_REMEDIES = {
    **dict.fromkeys(
        [errno.EACCES, errno.EPERM, errno.EROFS, errno.EBUSY], "Close it if it is open, and check its permissions."
    ),
    **dict.fromkeys([errno.EEXIST, errno.ENOTDIR, errno.EISDIR], "Move the file or folder that is in the way."),
    **dict.fromkeys([errno.ENAMETOOLONG, errno.ELOOP], "Check the path."),
}


class ClausuleError(Exception):
    """A problem that the user can mend. The message names the cause and the remedy."""


def as_message(error: BaseException | None) -> ClausuleError | None:
    """The problem that a user can mend, from among the errors that libraries have wrapped around it."""
    while error is not None:
        if isinstance(error, ClausuleError):
            return error
        # From another process, a cause arrives as the text of its traceback.
        if remote := re.search(r"^clausule\.[\w.]+Error: (.+)", getattr(error, "tb", ""), re.MULTILINE):
            return ClausuleError(remote[1])
        if isinstance(error, OSError) and (message := _file_problem(error, error.filename2 or error.filename)):
            return message
        if isinstance(error, ModuleNotFoundError) and error.name and not error.name.startswith("clausule"):
            return ClausuleError(f'The library {error.name} is missing. Install clausule with its "train" extra.')
        error = error.__cause__ or error.__context__
    return None


@contextmanager
def naming_file(path: Path) -> Iterator[None]:
    """Explain a failure to read or write `path`, or something in it."""
    try:
        yield
    except OSError as error:
        # A scratch file's name would mean nothing to the user.
        is_named = error.filename and ".partial" not in str(error.filename)
        if message := _file_problem(error, error.filename if is_named else path):
            raise message from error
        raise


def _file_problem(error: OSError, path: object) -> ClausuleError | None:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return ClausuleError("The disk is full. Free some space and run again.")
    if path and error.errno is not None and error.errno in _REMEDIES:
        return ClausuleError(f"{path} cannot be used ({os.strerror(error.errno)}). {_REMEDIES[error.errno]}")
    return None


def quoted(cell: str) -> str:
    """A cell for a message. Messages end up in logs, and a clause can have slipped into any column."""
    is_short = len(cell) <= MAX_QUOTED_CHARACTERS and len(cell.split()) <= MAX_QUOTED_WORDS
    return f"'{cell}'" if is_short else f"a text of {len(cell)} characters"


def did_you_mean(name: str, choices: Iterable[str], cutoff: float = 0.5) -> str:
    """A sentence that offers the nearest choice, or nothing if none is near."""
    by_folded = {choice.casefold(): choice for choice in choices}
    nearest = get_close_matches(name.casefold(), by_folded, n=1, cutoff=cutoff)
    return f" Did you mean '{by_folded[nearest[0]]}'?" if nearest else ""
