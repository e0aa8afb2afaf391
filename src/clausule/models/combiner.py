"""Level 2 in use: from the members' probabilities to one calibrated answer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

import numpy as np
from scipy.special import softmax

from clausule.clauses.deadlines import Deadline
from clausule.models.contract import Floats

Method = Literal["product", "average", "logistic", "lda"]
FLOOR = 1e-6


def floored_log(probabilities: Floats) -> Floats:
    return np.log(probabilities + FLOOR)


def sharpen(probabilities: Floats, power: float) -> Floats:
    return softmax(power * floored_log(probabilities), axis=-1)


@dataclass(frozen=True)
class DeadlineClasses:
    """Classes that differ only in a number of hours. Models find the kind of clause; the number is read."""

    limits: list[tuple[float, int]]  # hours and class, ascending
    unstated: int | None  # the class for notice without a number
    siblings: list[int]  # the topic's classes that state no number
    boost: float = 1.0  # how much a stated deadline raises the odds of a deadline class

    def apply(self, probabilities: Floats, deadlines: Sequence[Deadline | None]) -> Floats:
        result = probabilities.copy()
        timed = [position for _, position in self.limits]
        for row, deadline in zip(result, deadlines, strict=True):
            if deadline is not None:
                takes_unstated = self.unstated is not None and not deadline.for_other_duty
                sources = [*timed, self.unstated] if takes_unstated else timed
                target = next((position for hours, position in self.limits if deadline.hours <= hours), timed[-1])
                mass, row[sources] = row[sources].sum(), 0
                row[target] = mass if deadline.for_other_duty else mass * self.boost
                row /= row.sum()
            elif self.siblings:
                shares = row[self.siblings] + FLOOR
                row[self.siblings] += row[timed].sum() * shares / shares.sum()
                row[timed] = 0
        return result


@dataclass(frozen=True)
class Combiner:
    method: Method
    members: list[str]
    parameters: dict[str, Floats] = field(repr=False)
    deadline_classes: DeadlineClasses | None = None
    sharpness: float = 1.0  # one over the calibration temperature

    def combine(self, by_member: Mapping[str, Floats], deadlines: Sequence[Deadline | None]) -> Floats:
        """Takes each member's probabilities by record and class."""
        pooled = pool(self.method, self.parameters, [by_member[name] for name in self.members])
        if self.deadline_classes is not None:
            pooled = self.deadline_classes.apply(pooled, deadlines)
        return sharpen(pooled, self.sharpness)

    def combine_folds(self, by_member: Mapping[str, Floats], deadlines: Sequence[Deadline | None]) -> Floats:
        """Level 2 learned from single folds' outputs, so it is applied to each fold before they are averaged."""
        folds = range(len(by_member[self.members[0]]))
        each = [self.combine({name: by_member[name][fold] for name in self.members}, deadlines) for fold in folds]
        return np.mean(each, axis=0)


@dataclass(frozen=True)
class Shortcut:
    """A fast first answer, which stands where it is confident enough."""

    combiner: Combiner
    from_confidence: float


def pool(method: Method, parameters: Mapping[str, Floats], members: Sequence[Floats]) -> Floats:
    if method == "product":
        scores = np.tensordot(parameters["weights"], floored_log(np.stack(members)), axes=1)
        return softmax(scores + parameters["intercepts"], axis=1)
    if method == "average":
        sharpened = [sharpen(each, power) for each, power in zip(members, parameters["powers"], strict=True)]
        return np.tensordot(parameters["weights"], np.stack(sharpened), axes=1)
    return softmax(np.hstack(members) @ parameters["weights"] + parameters["intercepts"], axis=1)
