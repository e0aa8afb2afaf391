import numpy as np
import pytest
import torch
from transformers import LongformerConfig
from transformers.models.longformer.modeling_longformer import LongformerSelfAttention

from clausule.clauses.records import Record
from clausule.errors import ClausuleError
from clausule.models.transformer.checkpoint import load_encoder, load_sequence_encoder, locate
from clausule.models.transformer.network import MASKED, cut
from tests.models.test_transformer import settings_for


@pytest.mark.parametrize("family", ["bert", "roberta"])
def test_a_longformer_matches_its_source_on_short_input_and_reads_long_input(checkpoints, family):
    settings = settings_for(checkpoints[family], attention_window=64, max_tokens=2048)
    short, long = (
        torch.tensor(each.ids)[None]
        for each in load_sequence_encoder(settings).encode([Record("de klant zal melden"), Record("audit " * 3000)])
    )
    table, trunk, top = cut(load_encoder(settings), settings)
    expected = load_encoder(settings_for(checkpoints[family]))(short).last_hidden_state
    torch.testing.assert_close(top(trunk(table[short])), expected)
    assert top(trunk(table[long])).shape == (1, 2048, 32)


def test_windowed_attention_is_longformer_attention(checkpoints):
    ours = load_encoder(settings_for(checkpoints["bert"], attention_window=8)).encoder.layer[0].attention.self
    assert ours.query_global.weight.data_ptr() != ours.query.weight.data_ptr()
    torch.manual_seed(0)
    config = LongformerConfig(hidden_size=32, num_attention_heads=2, attention_window=[8])
    reference = LongformerSelfAttention(config, 0).eval()
    ours.eval().load_state_dict(reference.state_dict())

    states, present = torch.randn(2, 32, 32), torch.arange(32) < torch.tensor([[29], [18]])
    kinds = torch.where(present, 0.0, -1.0)
    kinds[:, 0] = 1
    expected = reference(states, kinds, kinds < 0, kinds > 0, True)[0]
    actual = ours(states[:, :29], (~present[:, None, None, :29]) * MASKED)[0]
    torch.testing.assert_close(actual[present[:, :29]], expected[present])


@pytest.mark.parametrize(("words", "chunks", "is_cut"), [(14, 1, False), (15, 2, False), (42, 3, False), (90, 3, True)])
def test_chunks_span_the_text_from_start_to_end(checkpoints, words, chunks, is_cut):
    encoder = load_sequence_encoder(settings_for(checkpoints["bert"], max_tokens=16, max_chunks=3))
    records = [Record("klant " + "audit " * (words - 2) + "melden"), Record("wet")]
    read = [encoder.tokenizer.decode(each.ids.tolist()).split() for each in encoder.encode(records)]
    assert (read[0][0], read[-2][-1], read[-1]) == ("klant", "melden", ["wet"])
    assert [len(each) for each in read[:-1]] == [14] * chunks
    assert encoder.is_cut(records) == [is_cut, False]


@pytest.mark.parametrize(("family", "special"), [("xlnet", ["<sep>", "<cls>"]), ("xlm", ["<s>", "</s>"])])
def test_other_families_get_their_own_special_tokens_and_train_whole(checkpoints, family, special):
    encoder = load_sequence_encoder(settings_for(checkpoints[family], trained_layers="all"))
    tokens = np.array([encoder.tokenizer.id_to_token(each) for each in encoder.encode([Record("de audit")])[0].ids])
    assert tokens[[-2 if family == "xlnet" else 0, -1]].tolist() == special
    assert "<unk>" not in tokens
    with pytest.raises(ClausuleError, match="trained_layers to 'all'"):
        locate(settings_for(checkpoints[family]))
