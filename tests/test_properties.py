"""What must hold for any input, tried on seeded random input."""

import random
from pathlib import Path

import pytest

from clausule.clauses.outline import outline
from clausule.documents.tables import Row
from clausule.learning.labelled import extract_clauses, tidy_lines
from clausule.learning.partitions import partition
from clausule.learning.settings import LabelSettings, PartitionSettings

MARKERS = ["", "", "1.", "2.3", "a)", "(iv)", "•", "-", "Artikel 4", "Bijlage 2:", "§ 1", "1.10."]
WORDS = "verwerker meldt het één datalek binnen 24 uur Handtekening: ____ pagina 3 van AUDIT | [naam] € cliënt"


def random_line(draw):
    words = draw.choices(WORDS.split(), k=draw.choice([1, 2, 3, 8, 20]))
    return f"{draw.choice(MARKERS)} {' '.join(words)}{draw.choice(['', '.', ':', ';', ' .... 4'])}".strip()


def random_rows(draw):
    cells = []
    for contract in range(draw.randint(12, 25)):
        shared = {"document": f"c{contract}", "family": draw.choice(["", "", "", f"f{draw.randint(0, 3)}"])}
        for _ in range(draw.randint(3, 30)):
            cells.append(shared | {"text": random_line(draw), "label": draw.choice(["", "a", "a", "b", "c-d"])})
    return [Row(Path("lines.csv"), number, each) for number, each in enumerate(cells)]


@pytest.mark.parametrize("seed", range(20))
def test_every_line_is_a_clause_a_heading_or_noise_with_a_reason(seed):
    draw = random.Random(seed)
    texts = [random_line(draw) for _ in range(80)]
    lines = outline(texts)
    assert [line.text.split() for line in lines] == [text.split() for text in texts]
    assert all(line.kind in ("clause", "heading") or (line.kind == "noise" and line.reason) for line in lines)


@pytest.mark.parametrize("seed", range(8))
def test_no_row_is_lost_and_no_contract_is_on_two_sides_also_after_more_arrive(seed):
    rows, ledger = random_rows(random.Random(seed)), None
    for known in (rows[: 2 * len(rows) // 3], rows):
        clauses, unused = extract_clauses(tidy_lines(known, LabelSettings()))
        assert sorted([*clauses["row"], *unused["row"]]) == list(range(len(known)))
        placed, ledger = partition(clauses, ledger, PartitionSettings(folds=3, seed=seed))
        assert placed["fold"].nunique() == 4
        assert placed.groupby("document")["fold"].nunique().max() == 1
        assert (placed[placed["family"] != ""].groupby("family")["fold"].nunique() == 1).all()
