"""The one exception that users are meant to read."""

import errno
import re
from collections.abc import Iterable
from difflib import get_close_matches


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
        if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
            return ClausuleError("The disk is full. Free some space and run again.")
        error = error.__cause__ or error.__context__
    return None


def did_you_mean(name: str, choices: Iterable[str], cutoff: float = 0.5) -> str:
    """A sentence that offers the nearest choice, or nothing if none is near."""
    by_folded = {choice.casefold(): choice for choice in choices}
    nearest = get_close_matches(name.casefold(), by_folded, n=1, cutoff=cutoff)
    return f" Did you mean '{by_folded[nearest[0]]}'?" if nearest else ""
