"""The test set and the folds: stratified, by whole contracts, and remembered between runs."""

import logging
from collections.abc import Sequence

import numpy as np
import pandas as pd

from clausule.errors import ClausuleError
from clausule.learning.families import group_contracts
from clausule.learning.settings import PartitionSettings
from clausule.models.contract import Integers
from clausule.storage import fingerprint

TEST = -1  # in the column `fold`
UNPLACED = -2
LEDGER_COLUMNS = ["scheme", "key", "fold"]

logger = logging.getLogger(__name__)


def partition(
    clauses: pd.DataFrame, ledger: pd.DataFrame | None, settings: PartitionSettings
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The clauses with a `fold` column, and the ledger of every placement so far.

    A contract in the ledger stays where it is. New ones go where the class shares need them most.
    """
    ledger = pd.DataFrame(columns=LEDGER_COLUMNS) if ledger is None else ledger
    split_is_given = bool((clauses["given_split"] == "test").any())
    scheme = fingerprint(settings.by, settings.test_share, settings.folds, settings.seed, split_is_given)
    table = _units(clauses, settings)
    table["earlier"] = table["key"].map(ledger[ledger["scheme"] == scheme].set_index("key")["fold"])
    _check_size(table, settings, split_is_given)

    fold = _place(table, settings, split_is_given)
    if fold.nunique() <= settings.folds:
        logger.warning("The remembered split leaves a fold or the test set empty, so a new one is drawn.")
        fold = _place(table.assign(earlier=np.nan), settings, split_is_given)
    _check_placement(table, fold)

    placed = pd.DataFrame({"scheme": scheme, "key": table["key"], "fold": fold})
    ledger = pd.concat([ledger, placed]).drop_duplicates(["scheme", "key"], keep="last", ignore_index=True)
    return clauses.assign(fold=fold), ledger.astype({"fold": int})


def _units(clauses: pd.DataFrame, settings: PartitionSettings) -> pd.DataFrame:
    """`unit` is what is placed as a whole, and `key` what it is remembered by."""
    table = clauses[["label", "given_split"]].copy()
    if settings.by == "contract":
        return table.assign(key=clauses["document"], unit=group_contracts(clauses, settings.near_copy_overlap))
    repeats = clauses.groupby(["document", "line"]).cumcount().tolist()
    keys = [fingerprint(*each) for each in zip(clauses["document"], clauses["line"], repeats, strict=True)]
    return table.assign(key=keys, unit=pd.factorize(np.array(keys), sort=True)[0])


def _check_size(table: pd.DataFrame, settings: PartitionSettings, split_is_given: bool) -> None:
    units = table.loc[table["given_split"] != "test", "unit"].nunique()
    if units < (needed := settings.folds + (not split_is_given)):
        kind = "lines" if settings.by == "line" else "contracts (a family or a set of near-copies counts once)"
        purpose = f"{settings.folds} folds" + ("" if split_is_given else " and a test set")
        raise ClausuleError(
            f"Too few {kind}: {purpose} need {needed}, and there are {units}. "
            "Add contracts, or change partition.folds or partition.by in conf/."
        )


def _check_placement(table: pd.DataFrame, fold: pd.Series) -> None:
    if table.loc[fold != TEST, "label"].nunique() < 2:
        raise ClausuleError("The lines outside the test set have one class only. Add contracts with other classes.")
    if divided := int(((fold == TEST).groupby(table["unit"]).nunique() > 1).sum()):
        logger.warning(
            "The 'split' column puts %d contracts or families on both sides, which flatters scores.", divided
        )


def _place(table: pd.DataFrame, settings: PartitionSettings, split_is_given: bool) -> pd.Series:
    random = np.random.default_rng(settings.seed)
    if split_is_given:
        is_test = (table["given_split"] == "test").to_numpy()
    else:
        sides = (table["earlier"] == TEST).astype(float).where(table["earlier"].notna())
        sides = sides.mask(table["given_split"] == "train", 0)
        is_test = _spread(table, sides, [1 - settings.test_share, settings.test_share], random) == 1
    training = table[~is_test]
    fold = pd.Series(TEST, index=table.index)
    earlier = training["earlier"].where(training["earlier"] != TEST)
    fold[~is_test] = _spread(training, earlier, [1 / settings.folds] * settings.folds, random)
    return fold


def spread_lines(clauses: pd.DataFrame, shares: Sequence[float], seed: int) -> Integers:
    """A stratified part for each line, with no regard for contracts or earlier runs."""
    if len(clauses) < len(shares):
        raise ClausuleError(f"{len(clauses)} labelled lines are too few for {len(shares)} folds. Add lines.")
    table = _units(clauses, PartitionSettings(by="line"))
    return _spread(table, pd.Series(np.nan, index=table.index), shares, np.random.default_rng(seed))


def _spread(table: pd.DataFrame, earlier: pd.Series, shares: Sequence[float], random: np.random.Generator) -> Integers:
    """Give each row a part, so that each part gets about its share of every class."""
    units, classes = (pd.factorize(table[name], sort=True)[0] for name in ("unit", "label"))
    counts = np.zeros((units.max() + 1, classes.max() + 1), dtype=np.float32)
    np.add.at(counts, (units, classes), 1)
    known = earlier.notna().to_numpy()
    votes = np.zeros((len(counts), len(shares)))
    np.add.at(votes, (units[known], earlier[known].to_numpy(dtype=int)), 1)
    parts = np.where(votes.any(axis=1), votes.argmax(axis=1), UNPLACED)

    held = np.stack([counts[parts == part].sum(axis=0) for part in range(len(shares))])
    totals = counts.sum(axis=0)
    quota = np.outer(shares, totals)
    largest_first = np.argsort(-counts.sum(axis=1) * random.uniform(0.7, 1.3, len(counts)))
    waiting = largest_first[parts[largest_first] == UNPLACED]
    for left, unit in zip(range(len(waiting), 0, -1), waiting, strict=True):
        halfway, rarity = held + counts[unit] / 2, counts[unit] / totals
        fullness = (halfway / quota) @ (rarity / rarity.sum()) + halfway.sum(axis=1) / quota.sum(axis=1)
        empty = held.sum(axis=1) == 0
        parts[unit] = np.where(empty, fullness, np.inf).argmin() if left <= empty.sum() else fullness.argmin()
        held[parts[unit]] += counts[unit]
    return parts[units]
