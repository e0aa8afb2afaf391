"""The one exception that users are meant to read."""

from collections.abc import Iterable
from difflib import get_close_matches


class ClausuleError(Exception):
    """A problem that the user can mend. The message names the cause and the remedy."""


def did_you_mean(name: str, choices: Iterable[str], cutoff: float = 0.5) -> str:
    """A sentence that offers the nearest choice, or nothing if none is near."""
    by_folded = {choice.casefold(): choice for choice in choices}
    nearest = get_close_matches(name.casefold(), by_folded, n=1, cutoff=cutoff)
    return f" Did you mean '{by_folded[nearest[0]]}'?" if nearest else ""
