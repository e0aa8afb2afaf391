import pytest
import torch
from tqdm.auto import tqdm

from clausule.models.settings import Stage, UlmfitSettings
from clausule.models.ulmfit.loaders import LabelledLoader
from clausule.models.ulmfit.network import TextClassifier, new_encoder
from clausule.models.ulmfit.training import train_stages
from clausule.models.ulmfit.vocabulary import UNKNOWN, Vocabulary
from tests.models.test_contract import TRAIN

SETTINGS = UlmfitSettings(embedding_size=8, hidden_size=8, layers=2, head_size=8, rate_ratio=2, patience=1)


def train(stage):
    """What the stage did, and which layer groups it changed."""
    torch.manual_seed(0)
    vocabulary = Vocabulary.of(record.marked for record in TRAIN.records)
    texts = [vocabulary.encode(record.marked, "forward", 64) for record in TRAIN.records]
    loaders = tuple(LabelledLoader(texts, TRAIN.targets, rows, 16, 0) for rows in TRAIN.inner_split(0.2, 0))
    network = TextClassifier(new_encoder(len(vocabulary.words), SETTINGS), len(TRAIN.labels.classes), SETTINGS)
    before = [group[0].detach().clone() for group in network.layer_groups()]
    (history,) = train_stages(network, loaders, [stage], SETTINGS, tqdm(disable=True))
    after = [group[0].cpu() for group in network.layer_groups()]
    return history, [not torch.equal(old, new) for old, new in zip(before, after, strict=True)]


def test_a_word_that_occurs_once_is_kept_and_backward_reverses():
    vocabulary = Vocabulary.of(["zeldzaam woord", "woord"])
    forward, backward = (vocabulary.encode("Zeldzaam woord nieuw", way, 9).tolist() for way in ("forward", "backward"))
    assert [each == UNKNOWN for each in forward] == [False, False, False, True]
    assert backward[1:] == forward[:0:-1]


@pytest.mark.parametrize(("unfrozen", "changed"), [(1, 1), (2, 2), ("all", 4)])
def test_layers_unfreeze_from_the_top_at_falling_rates(unfrozen, changed):
    history, groups = train(Stage(epochs=1, learning_rate=0.08, unfrozen=unfrozen))
    assert groups == [False] * (4 - changed) + [True] * changed
    assert history["rates"] == [0.01, 0.02, 0.04, 0.08]


def test_the_rate_finder_has_a_floor():
    assert 1e-4 < train(Stage(epochs=1, learning_rate=1e-9, find_rate=True))[0]["rates"][-1] < 1
    assert train(Stage(epochs=1, learning_rate=2, find_rate=True))[0]["rates"][-1] == 2


def test_a_stage_that_does_not_improve_stops_early():
    assert train(Stage(epochs=30, learning_rate=2))[0]["epochs"] < 30
