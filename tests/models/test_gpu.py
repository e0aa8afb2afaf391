import gc
from dataclasses import replace

import numpy as np
import pytest
import torch

from clausule.errors import ClausuleError
from clausule.models.transformer import training
from clausule.models.transformer.member import TransformerMember
from clausule.models.transformer.network import Top
from tests.models.test_contract import TRAIN, UNSEEN
from tests.models.test_transformer import settings_for

needs_gpu = pytest.mark.skipif(not torch.cuda.is_available(), reason="there is no CUDA device")


def limit_memory(monkeypatch, rows):
    forward, sizes = Top.forward, []

    def limited(self, states, *rest):
        if self.training:
            sizes.append(len(states))
            if len(states) > rows:
                raise torch.OutOfMemoryError
        return forward(self, states, *rest)

    monkeypatch.setattr(Top, "forward", limited)
    return sizes


def test_a_batch_that_does_not_fit_is_done_in_parts_with_the_same_result(checkpoints, monkeypatch):
    monkeypatch.setattr(training, "mixed_precision", lambda device: torch.autocast(device.type, enabled=False))
    weighted = replace(TRAIN, labels=replace(TRAIN.labels, loss_weights=[5.0, 1.0, 1.0, 0.5, 1.0, 1.0]))
    settings = settings_for(checkpoints["bert"], epochs=1)
    whole = TransformerMember(settings).fit(weighted)
    sizes = limit_memory(monkeypatch, 5)
    in_parts = TransformerMember(settings).fit(weighted)
    assert sizes[0] > 5 >= sizes[-1]
    assert in_parts.history[0]["training_loss"] == pytest.approx(whole.history[0]["training_loss"], abs=1e-4)
    np.testing.assert_allclose(in_parts.predict_proba(UNSEEN.records), whole.predict_proba(UNSEEN.records), atol=2e-3)


def test_a_text_that_never_fits_names_the_settings(checkpoints, monkeypatch):
    limit_memory(monkeypatch, 0)
    with pytest.raises(ClausuleError, match="max_tokens"):
        TransformerMember(settings_for(checkpoints["bert"])).fit(TRAIN)


def test_a_finished_fold_is_freed_without_waiting_for_the_collector(checkpoints):
    gc.collect()
    before = sum(type(each) is Top for each in gc.get_objects())
    gc.disable()
    try:
        TransformerMember(settings_for(checkpoints["bert"], epochs=1)).fit(TRAIN)
        assert sum(type(each) is Top for each in gc.get_objects()) == before
    finally:
        gc.enable()


@needs_gpu
def test_folds_learn_on_the_gpu_and_leave_its_memory_flat(checkpoints):
    used = []
    for seed in range(3):
        member = TransformerMember(settings_for(checkpoints["bert"], min_steps=60), seed=seed).fit(TRAIN)
        assert member.top.head.weight.is_cuda
        assert (member.predict_proba(UNSEEN.records).argmax(axis=1) == UNSEEN.targets).mean() > 0.8
        del member
        used.append(torch.cuda.memory_allocated())
    assert used[2] <= used[0]
