"""What differs between the families of checkpoints."""

from dataclasses import dataclass
from pathlib import Path

from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors

from clausule.storage import read_json


@dataclass(frozen=True, kw_only=True)
class Family:
    reserved_positions: int = 0
    has_bert_layers: bool = True  # only then can layers be frozen, or given windowed attention
    layer_count: str = "num_hidden_layers"  # the names in config.json
    dropouts: tuple[str, ...] = ("hidden_dropout_prob", "attention_probs_dropout_prob")
    ends_with_summary: bool = False  # the token that stands for the whole text comes last


_ROBERTA = Family(reserved_positions=2)
FAMILIES = {
    "bert": Family(),
    "roberta": _ROBERTA,
    "xlm-roberta": _ROBERTA,
    "camembert": _ROBERTA,
    "xlnet": Family(has_bert_layers=False, layer_count="n_layer", dropouts=("dropout",), ends_with_summary=True),
    "xlm": Family(has_bert_layers=False, layer_count="n_layers", dropouts=("dropout", "attention_dropout")),
}


def xlm_tokenizer(folder: Path) -> Tokenizer:
    """XLM's own word pieces, over words split at punctuation. transformers has no form of it that can be saved."""
    vocabulary = read_json(folder / "vocab.json")
    lines = (line.split() for line in (folder / "merges.txt").read_text(encoding="utf-8").splitlines())
    merges = [(each[0], each[1]) for each in lines if len(each) > 1]
    known = [pair for pair in merges if all(piece in vocabulary for piece in (*pair, "".join(pair)))]
    tokenizer = Tokenizer(models.BPE(vocabulary, known, unk_token="<unk>", end_of_word_suffix="</w>"))
    options = read_json(path) if (path := folder / "tokenizer_config.json").exists() else {}
    tokenizer.normalizer = normalizers.BertNormalizer(lowercase=options.get("do_lowercase_and_remove_accent", True))
    tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    tokenizer.post_processor = processors.BertProcessing(("</s>", vocabulary["</s>"]), ("<s>", vocabulary["<s>"]))
    return tokenizer
