import pickle

import pandas as pd
import pytest
import torch
from fastai.text.models.awdlstm import AWD_LSTM, awd_lstm_lm_config
from fastai.text.models.core import get_language_model

from clausule.clauses.outline import outline
from clausule.clauses.records import build_records
from clausule.errors import ClausuleError
from clausule.models.settings import UlmfitSettings
from clausule.models.ulmfit.network import LanguageModel, new_encoder
from clausule.models.ulmfit.pretrained import load_pretrained, revision_of
from clausule.models.ulmfit.vocabulary import SPECIAL_WORDS, Vocabulary
from clausule.storage import read_json
from tests.support import make_project, run_kedro, tiny_models, toy_lines

WORDS = [*SPECIAL_WORDS, "de", "audit", "geheim"]
SIZES = {"embedding_size": 8, "hidden_size": 12, "layers": 2}


@pytest.fixture
def fastai_model(tmp_path):
    """A language model as fastai itself saves one."""
    model = get_language_model(AWD_LSTM, len(WORDS), awd_lstm_lm_config | {"emb_sz": 8, "n_hid": 12, "n_layers": 2})
    torch.save({"model": model.state_dict(), "opt": {}}, tmp_path / "model.pth")
    (tmp_path / "itos.pkl").write_bytes(pickle.dumps(WORDS))
    return model


def test_weights_are_matched_to_the_corpus_vocabulary(fastai_model, tmp_path):
    vocabulary = Vocabulary([*SPECIAL_WORDS, "geheim", "nieuw"])
    ours = LanguageModel(new_encoder(len(vocabulary.words), UlmfitSettings(**SIZES)))
    load_pretrained(ours, vocabulary, str(tmp_path), "forward")
    theirs = fastai_model[0].encoder.weight
    torch.testing.assert_close(ours.encoder.encoder.weight[3:], torch.stack([theirs[5], theirs.mean(dim=0)]))
    torch.testing.assert_close(ours.encoder.rnns[1].weight_hh_l0_raw, fastai_model[0].rnns[1].weight_hh_l0_raw)


def test_another_size_and_a_vocabulary_that_is_no_plain_data_are_refused(fastai_model, tmp_path):
    with pytest.raises(ClausuleError, match="embedding_size 8, hidden_size 12 and 2 layers"):
        revision_of(UlmfitSettings(pretrained=str(tmp_path)))
    (tmp_path / "itos.pkl").write_bytes(pickle.dumps(Vocabulary(WORDS)))
    with pytest.raises(ClausuleError, match="can be read safely"):
        revision_of(UlmfitSettings(pretrained=str(tmp_path), **SIZES))


def test_pretraining_gives_both_directions_a_head_start(tmp_path):
    lstm = tiny_models("")["lstm"] | {"language_model": [{"epochs": 1, "learning_rate": 1e-5}]}
    lstm["classifier"] = lstm["classifier"][:1]
    models = {"lstm": lstm, "warm": lstm | {"pretrained": "data/06_models/pretrained_ulmfit"}}
    pretraining = {"model": "lstm", "stages": [{"epochs": 5, "learning_rate": 0.03}]}
    project = make_project(tmp_path, members=list(models), models=models, pretrain_ulmfit=pretraining)
    (project / "data/01_raw/texts").mkdir()
    texts = [record.marked for record in build_records(outline(toy_lines(30, seed=1)["text"]))]
    pd.DataFrame({"text": texts}).to_parquet(project / "data/01_raw/texts/table.parquet")
    (project / "data/01_raw/texts/letter.txt").write_text("Een geheim woord: zeldzaamheid.")
    for pipeline in ("pretrain_ulmfit", "train_level1"):
        result = run_kedro(project, f"--pipeline={pipeline}")
        assert result.returncode == 0, result.stdout

    assert "zeldzaamheid" in read_json(project / "data/06_models/pretrained_ulmfit/backward/vocabulary.json")
    cold, warm = (read_json(project / f"data/06_models/folds/{name}/fold_0/ulmfit.json")["history"] for name in models)
    for stage in ("forward_language_model", "backward_language_model"):
        assert warm[stage][0]["validation_loss"] < cold[stage][0]["validation_loss"] - 0.3
