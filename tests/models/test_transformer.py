from dataclasses import replace

import numpy as np
import pytest
import torch

from clausule.errors import ClausuleError
from clausule.models.settings import TransformerSettings
from clausule.models.transformer.cache import FrozenStates
from clausule.models.transformer.checkpoint import load_encoder, load_sequence_encoder, locate
from clausule.models.transformer.member import TransformerMember
from clausule.models.transformer.network import cut
from clausule.models.transformer.training import Plateau
from tests.models.test_contract import TRAIN


def settings_for(checkpoint, **changes):
    return TransformerSettings(checkpoint=str(checkpoint), **{"trained_layers": 1, "min_steps": 0} | changes)


@pytest.mark.parametrize("family", ["bert", "roberta"])
@pytest.mark.parametrize("trained_layers", [0, 2, "all"])
def test_trunk_and_top_together_are_the_pretrained_model(checkpoints, family, trained_layers):
    settings = settings_for(checkpoints[family], trained_layers=trained_layers)
    ids = torch.tensor(load_sequence_encoder(settings).encode(TRAIN.records[:1])[0].ids)[None]
    padded = torch.cat([ids, torch.zeros(1, 5, dtype=torch.int64)], dim=1)
    mask = torch.arange(padded.shape[1])[None] < ids.shape[1]
    table, trunk, top = cut(load_encoder(settings), settings)
    expected = load_encoder(settings)(ids).last_hidden_state
    torch.testing.assert_close(top(trunk(table[padded], mask), mask)[:, : ids.shape[1]], expected)


def test_folds_do_not_run_the_shared_layers_again(checkpoints, tmp_path, monkeypatch):
    settings = settings_for(checkpoints["bert"])
    TransformerMember(settings).share(TRAIN.records, tmp_path)
    computed, compute = [], FrozenStates._compute
    monkeypatch.setattr(FrozenStates, "_compute", lambda self, ids: computed.extend(ids) or compute(self, ids))
    cached = TransformerMember(settings, shared=tmp_path).fit(TRAIN).predict_proba(TRAIN.records)
    assert computed == []
    uncached = TransformerMember(settings).fit(TRAIN).predict_proba(TRAIN.records)
    assert computed
    np.testing.assert_allclose(cached, uncached, atol=0.03)


def test_only_tokens_that_occur_are_trained(checkpoints):
    member = TransformerMember(settings_for(checkpoints["roberta"], trained_layers="all", epochs=1)).fit(TRAIN)
    occurring = {token for each in member.encoder.encode(TRAIN.records) for token in each.ids}
    assert member.top.offsets.num_embeddings == len(occurring) + 1 < len(member.frozen.table)
    assert all(len(parameter) != len(member.frozen.table) for parameter in member.top.parameters())


def test_training_stops_when_it_only_memorises(checkpoints):
    shuffled = replace(TRAIN, targets=np.random.default_rng(0).permutation(TRAIN.targets))
    history = TransformerMember(settings_for(checkpoints["bert"], epochs=40, warmup_share=0)).fit(shuffled).history
    losses = [epoch["validation_loss"] for epoch in history]
    assert len(history) == np.argmin(losses) + 3 < 40


def test_a_plateau_raises_weight_decay_and_cuts_the_rate():
    settings = TransformerSettings(checkpoint="", weight_decay_step=0.25, max_weight_decay=0.4, plateau_factor=0.1)
    plateau, seen = Plateau(settings, weight_decay=0), []
    for training, validation in [(2, 2), (1, 3), (1.5, 3)]:
        plateau.update(training, validation)
        seen.append((plateau.weight_decay, plateau.rate_factor))
    assert seen == [(0, 1), (0.25, 1), (0.4, 0.1)]


def test_unusable_checkpoints_are_named(checkpoints, tmp_path):
    with pytest.raises(ClausuleError, match=r"lacks config\.json"):
        locate(settings_for(tmp_path))
    with pytest.raises(ClausuleError, match="has 3 layers"):
        locate(settings_for(checkpoints["bert"], trained_layers=4))
