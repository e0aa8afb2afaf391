"""Decide which clauses the linear model may answer alone, on out-of-fold probabilities."""

from dataclasses import replace

from clausule.learning.folds import FoldData
from clausule.learning.settings import StackSettings
from clausule.learning.stacking import Stack, Stacker, sure_threshold
from clausule.models.combiner import Shortcut
from clausule.models.contract import Floats

# Out of fold the other members are weaker than in use, so they overrule the first answer less often than they will.
MIN_CONFIDENCE = 0.9


def with_shortcut(stack: Stack, data: FoldData, member: str, out_of_fold: Floats, settings: StackSettings) -> Stack:
    """The stack, behind `member` if that agrees with it often enough."""
    alone = Stacker(data, {member: out_of_fold}, settings.model_copy(update={"methods": ["product"]})).fit()
    agrees = alone.validated.argmax(axis=1) == stack.validated.argmax(axis=1)
    gate = max(MIN_CONFIDENCE, sure_threshold(alone.validated.max(axis=1), agrees, settings.shortcut_agreement))
    return stack if gate > 1 else replace(stack, shortcut=Shortcut(alone.chosen, gate))
