"""Gold labels, which only ever score, and a sample of rulings to give them to."""

import logging
from collections.abc import Collection, Sequence

import pandas as pd

from clausule.case_law.archive import Archive
from clausule.case_law.references.statutes import area_key
from clausule.case_law.settings import CaseLawSettings
from clausule.case_law.training import shuffled
from clausule.documents import tables
from clausule.errors import ClausuleError, did_you_mean, quoted
from clausule.reports.spreadsheets import Column, Row, Sheet, workbook_bytes

OPENING_WORDS = 200
NOTE = "Choose each area under 'label', and a second acceptable one under 'also'. Give this file as case_law.gold."

logger = logging.getLogger(__name__)


def tidy_gold(rows: Sequence[tables.Row], ids: Collection[str], areas: Sequence[str]) -> pd.DataFrame:
    """`id`, `label` and `also` of the labelled rows that name a ruling."""
    area_named, id_named = {area_key(name): name for name in areas}, {name.casefold(): name for name in ids}
    labelled = [row for row in rows if row["label"]]
    gold: dict[str, tuple[str, ...]] = {}
    absent, exact = 0, set(ids)
    for row in labelled:
        name = row["id"] if row["id"] in exact else id_named.get(row["id"].casefold())
        if name is None:
            absent += 1
            continue
        labels = tuple(area_named.get(area_key(row[column]), row[column]) for column in ("label", "also"))
        if gold.setdefault(name, labels) != labels:
            raise ClausuleError(f"{row.place} labels '{name}' again, and differently. Keep one of the rows.")
    if absent:
        logger.warning("%d of %d ids in %s name no ruling and are not scored.", absent, len(labelled), rows[0].path)
    for label in sorted({label for label, _ in gold.values()} - set(areas)):
        hint = did_you_mean(label, areas)
        logger.warning("The gold label %s is no area, so no answer matches it.%s", quoted(label), hint)
    return pd.DataFrame([(name, *labels) for name, labels in gold.items()], columns=["id", "label", "also"], dtype=str)


def choose_sample(predictions: pd.DataFrame, settings: CaseLawSettings, seed: int) -> pd.DataFrame:
    """Random rulings, then more until each area has its minimum (section 3.2.3), going by the predicted areas."""
    drawn = shuffled(predictions[~predictions["low_content"]], "gold", seed).reset_index(drop=True)
    is_random = drawn.index < settings.gold_sample.random
    is_needed = drawn.groupby("label").cumcount() < settings.gold_sample.per_area
    return drawn.assign(drawn=["random" if each else "top-up" for each in is_random])[is_random | is_needed]


def sample_sheet(archive: Archive, sample: pd.DataFrame, areas: Sequence[str]) -> bytes:
    """It shows no prediction, which would sway whoever fills it in."""
    openings = {each.id: " ".join(each.text.split()[:OPENING_WORDS]) for each in archive.rulings(sample["id"])}
    columns = [Column("id", 30), Column("label", 20, areas), Column("also", 20, areas), Column("opening", 120)]
    rows = [
        Row({"id": name, "opening": openings[name], "drawn": drawn})
        for name, drawn in zip(sample["id"], sample["drawn"], strict=True)
    ]
    return workbook_bytes([Sheet("gold", [*columns, Column("drawn", 10)], rows, NOTE)])
