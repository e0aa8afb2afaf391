"""Fit each way of pooling the members' probabilities."""

import warnings
from collections.abc import Sequence

import numpy as np
from scipy.optimize import minimize, minimize_scalar
from scipy.special import log_softmax

from clausule.models.combiner import FLOOR, Method, floored_log, sharpen
from clausule.models.contract import Floats, Integers

POWER_BOUNDS = (0.05, 10.0)
NEVER = -30.0  # the intercept of a class that level 2 has no example of


def fit_pool(method: Method, members: Sequence[Floats], targets: Integers) -> dict[str, Floats]:
    """The parameters that `combiner.pool` takes."""
    if method == "product":
        return _fit_product(members, targets)
    if method == "average":
        return _fit_average(members, targets)
    return _fit_classifier(method, members, targets)


def _fit_product(members: Sequence[Floats], targets: Integers) -> dict[str, Floats]:
    """A weighted geometric mean, plus a multiple of the log class counts.

    With one weight for each member it needs no example of a class, which is why it holds up on small data.
    """
    log_counts = np.log1p(np.bincount(targets, minlength=members[0].shape[1]))
    features = np.stack([*map(floored_log, members), np.broadcast_to(log_counts, members[0].shape)])
    rows = np.arange(len(targets))

    def loss_and_gradient(weights: Floats) -> tuple[float, Floats]:
        log_probabilities = log_softmax(np.tensordot(weights, features, axes=1), axis=1)
        errors = np.exp(log_probabilities)
        errors[rows, targets] -= 1
        return -log_probabilities[rows, targets].mean(), np.tensordot(features, errors, axes=2) / len(rows)

    start = [1 / len(members)] * len(members) + [0]
    # Never positive: favouring common classes helps the loss but costs the rare positions that matter in law.
    bounds = [(FLOOR, POWER_BOUNDS[1])] * len(members) + [(-1, 0)]
    weights = minimize(loss_and_gradient, start, jac=True, bounds=bounds).x
    return {"weights": weights[:-1], "intercepts": weights[-1] * log_counts}


def _fit_average(members: Sequence[Floats], targets: Integers) -> dict[str, Floats]:
    """A weighted mean of the members, each at its own best temperature."""
    rows = np.arange(len(targets))

    def best_power(member: Floats) -> float:
        return minimize_scalar(
            lambda power: -floored_log(sharpen(member, power)[rows, targets]).mean(),
            bounds=POWER_BOUNDS,
            options={"xatol": 0.01},
        ).x

    powers = np.array([best_power(member) for member in members])
    likelihoods = np.stack([sharpen(each, power)[rows, targets] for each, power in zip(members, powers, strict=True)])
    weights = np.full(len(members), 1 / len(members))
    for _ in range(100):  # expectation maximisation
        shares = weights[:, None] * (likelihoods + FLOOR)
        weights = (shares / shares.sum(axis=0)).mean(axis=1)
    return {"weights": weights, "powers": powers}


def _fit_classifier(method: Method, members: Sequence[Floats], targets: Integers) -> dict[str, Floats]:
    from sklearn.covariance import ShrunkCovariance
    from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
    from sklearn.linear_model import LogisticRegression

    features, seen = np.hstack(members), np.unique(targets)
    weights, intercepts = np.zeros((features.shape[1], members[0].shape[1])), np.full(members[0].shape[1], NEVER)
    intercepts[seen] = 0
    if 1 < len(seen) < len(targets):
        # Each member's probabilities sum to one, so LDA's covariance is singular without shrinkage.
        model = (
            LinearDiscriminantAnalysis(solver="lsqr", covariance_estimator=ShrunkCovariance(store_precision=False))
            if method == "lda"
            else LogisticRegression(C=10, max_iter=300)
        )
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about classes with a single example
            model.fit(features, targets)
        scored = seen[1:] if len(seen) == 2 else seen
        weights[:, scored], intercepts[scored] = model.coef_.T, model.intercept_
    return {"weights": weights, "intercepts": intercepts}
