"""Level 2: choose, prune and calibrate a stack, on out-of-fold probabilities alone."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from scipy.optimize import minimize_scalar

from clausule.clauses.deadlines import notice_deadline
from clausule.learning.folds import FoldData
from clausule.learning.metrics import Scorer
from clausule.learning.pooling import POWER_BOUNDS, fit_pool
from clausule.learning.settings import StackSettings
from clausule.models.combiner import Combiner, DeadlineClasses, Method, Shortcut, floored_log, sharpen
from clausule.models.contract import Floats

# Differences smaller than these are noise: the earlier method, or the smaller ensemble, then wins.
F1_MARGIN = 0.005
LOSS_MARGIN = 0.01
NEVER_SURE = 1.01
CLEAR_LOSS = 3  # clauses
BOOSTS = (1.0, 2.0, 4.0, 8.0, 16.0)


@dataclass(frozen=True)
class Candidate:
    method: Method
    members: list[str]
    probabilities: Floats  # cross-validated
    score: float  # weighted F1, or the F-beta that the user set
    loss: float


@dataclass(frozen=True)
class Stack:
    chosen: Combiner
    unsure_below: float
    by_method: dict[str, Combiner]  # each over all members
    candidates: list[Candidate]
    validated: Floats  # the chosen stack's calibrated, cross-validated probabilities
    shortcut: Shortcut | None = None

    def comparison(self) -> pd.DataFrame:
        return pd.DataFrame(
            {
                "method": each.method,
                "members": ", ".join(each.members),
                "score": each.score,
                "log_loss": each.loss,
                "chosen": (each.method, each.members) == (self.chosen.method, self.chosen.members),
            }
            for each in self.candidates
        )


class Stacker:
    def __init__(self, data: FoldData, out_of_fold: Mapping[str, Floats], settings: StackSettings) -> None:
        self.out_of_fold, self.settings = out_of_fold, settings
        examples = data.examples(data.training)
        self.targets, self.folds = examples.targets, data.fold[data.training]
        self.classes = np.array(data.labels.classes, dtype=object)
        self.scorer = Scorer(data.clauses.iloc[data.training], data.settings)
        self.deadlines = [notice_deadline(record.text) for record in examples.records]
        self.deadline_classes = _deadline_classes(data) if settings.read_deadlines else None
        self.tried: list[Candidate] = []

    def fit(self) -> Stack:
        members = list(self.out_of_fold)
        best = self._validate(self.settings.methods[0], members)
        for method in self.settings.methods[1:]:
            if (other := self._validate(method, members)).score > best.score + F1_MARGIN:
                best = other
        if self.settings.drop_members:
            best = self._pruned(best)

        right = self._is_right(best.probabilities)
        sharpness = _calibrated_sharpness(best.probabilities, right) if self.settings.calibrate else 1.0
        validated = sharpen(best.probabilities, sharpness)
        everything = np.arange(len(self.targets))
        return Stack(
            chosen=replace(self._fit(best.method, best.members, everything), sharpness=sharpness),
            unsure_below=sure_threshold(validated.max(axis=1), right, self.settings.sure_accuracy),
            by_method={method: self._fit(method, members, everything) for method in self.settings.methods},
            candidates=self.tried,
            validated=validated,
        )

    def _is_right(self, probabilities: Floats) -> np.ndarray:
        return self.scorer.accepted(self.classes[probabilities.argmax(axis=1)]) == self.scorer.labels

    def _pruned(self, full: Candidate) -> Candidate:
        """Drop members, weakest first, while the stack stays as good as it was with all of them."""
        current = full
        while len(current.members) > 1:
            smaller = [
                self._validate(full.method, [name for name in current.members if name != left_out])
                for left_out in current.members
            ]
            as_good = [
                each
                for each in smaller
                if each.score > full.score + F1_MARGIN
                or (each.score >= full.score - F1_MARGIN / 2 and each.loss <= full.loss + LOSS_MARGIN)
            ]
            if not as_good:
                break
            current = max(as_good, key=lambda each: each.score)
        return current

    def _fit(self, method: Method, members: list[str], rows: np.ndarray) -> Combiner:
        parameters = fit_pool(method, [self.out_of_fold[name][rows] for name in members], self.targets[rows])
        plain = Combiner(method, members, parameters)
        if self.deadline_classes is None:
            return plain
        timed = [position for _, position in self.deadline_classes.limits]
        concerned = [row for row in rows if self.deadlines[row] is not None or self.targets[row] in timed]
        by_member, targets = {name: self.out_of_fold[name][concerned] for name in members}, self.targets[concerned]

        def combine(combiner: Combiner) -> Floats:
            return combiner.combine(by_member, [self.deadlines[row] for row in concerned])

        def errors(combiner: Combiner) -> int:
            return int((combine(combiner).argmax(axis=1) != targets).sum())

        options = [replace(plain, deadline_classes=replace(self.deadline_classes, boost=each)) for each in BOOSTS]
        reading = max(options, key=lambda each: floored_log(combine(each)[np.arange(len(targets)), targets]).sum())
        # Reading also gets deadlines right that training never showed, so it yields only to a clear loss.
        return plain if errors(plain) + CLEAR_LOSS < errors(reading) else reading

    def _validate(self, method: Method, members: list[str]) -> Candidate:
        probabilities = np.empty((len(self.targets), len(self.classes)))
        for fold in np.unique(self.folds):
            rows = np.flatnonzero(self.folds == fold)
            probabilities[rows] = self._fit(method, members, np.flatnonzero(self.folds != fold)).combine(
                {name: self.out_of_fold[name][rows] for name in members}, [self.deadlines[row] for row in rows]
            )
        f1 = self.scorer.scores(self.classes[probabilities.argmax(axis=1)])["weighted_fbeta"]
        loss = -floored_log(probabilities[np.arange(len(self.targets)), self.targets]).mean()
        self.tried.append(Candidate(method, members, probabilities, f1, float(loss)))
        return self.tried[-1]


def _deadline_classes(data: FoldData) -> DeadlineClasses | None:
    position = {name: index for index, name in enumerate(data.labels.classes)}
    limits = sorted((hours, position[name]) for name, hours in data.settings.deadlines.items() if name in position)
    if not limits:
        return None
    timed, topics = {index for _, index in limits}, data.labels.topics
    siblings = [index for index, topic in enumerate(topics) if topic == topics[limits[0][1]] and index not in timed]
    return DeadlineClasses(limits, position.get(data.settings.no_deadline or ""), siblings)


def _calibrated_sharpness(probabilities: Floats, right: np.ndarray) -> float:
    """The temperature at which the top probability best predicts whether the top class is right."""

    def loss(power: float) -> float:
        confidence = sharpen(probabilities, power).max(axis=1)
        return -floored_log(np.where(right, confidence, 1 - confidence)).mean()

    return float(minimize_scalar(loss, bounds=POWER_BOUNDS).x)


def sure_threshold(confidence: Floats, right: np.ndarray, accuracy: float) -> float:
    """The lowest confidence above which predictions were right at least this often."""
    order = np.argsort(-confidence, kind="stable")
    # One imagined error, so that a handful of lucky rows cannot set the threshold.
    reached = np.cumsum(right[order]) / np.arange(2, len(order) + 2) >= accuracy
    return max(0.5, float(confidence[order][reached].min())) if reached.any() else NEVER_SURE
