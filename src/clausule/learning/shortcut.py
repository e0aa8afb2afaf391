"""Decide which clauses the linear model may answer alone, on out-of-fold probabilities."""

from dataclasses import replace

import numpy as np

from clausule.learning.folds import FoldData
from clausule.learning.settings import StackSettings
from clausule.learning.stacking import Stack, Stacker, sure_threshold
from clausule.models.combiner import Shortcut
from clausule.models.contract import Floats

# Out of fold the other members are weaker than in use, so they overrule the first answer less often than they will.
MIN_CONFIDENCE = 0.9


def with_shortcut(stack: Stack, data: FoldData, member: str, out_of_fold: Floats, settings: StackSettings) -> Stack:
    """The stack behind `member`, with the threshold for unsure clauses fitted anew for the two together."""
    stacker = Stacker(data, {member: out_of_fold}, settings.model_copy(update={"methods": ["product"]}))
    alone = stacker.fit()
    confidence = alone.validated.max(axis=1)
    agrees = alone.validated.argmax(axis=1) == stack.validated.argmax(axis=1)
    from_confidence = max(MIN_CONFIDENCE, sure_threshold(confidence, agrees, settings.shortcut_agreement))
    if from_confidence > 1:
        return stack
    served = np.where(confidence[:, None] >= from_confidence, alone.validated, stack.validated)
    unsure_below = sure_threshold(served.max(axis=1), stacker.is_right(served), settings.sure_accuracy)
    return replace(stack, shortcut=Shortcut(alone.chosen, from_confidence), unsure_below=unsure_below)
