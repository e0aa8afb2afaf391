"""Records to token ids, the same way in training and in use."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from tokenizers import Tokenizer

from clausule.clauses.records import Record
from clausule.models.contract import Floats, Integers


class Tokens(NamedTuple):
    """What the network reads at once: a record, or one chunk of a long one."""

    ids: Integers
    text_start: int  # where the context ends and the record's own text begins
    record: int
    is_cut: bool


class SequenceEncoder:
    def __init__(self, tokenizer: Tokenizer, max_tokens: int, max_chunks: int = 1) -> None:
        tokenizer.no_padding()
        tokenizer.no_truncation()
        tokenizer.encode_special_tokens = True  # "</s>" in a contract is text
        self.tokenizer, self.max_tokens, self.max_chunks = tokenizer, max_tokens, max_chunks
        special, example = tokenizer.encode("").ids, tokenizer.encode("a")
        before = example.special_tokens_mask.index(0)  # XLNet has both its special tokens at the end
        self.opening, self.closing = special[:before], special[before:]

    def encode(self, records: Sequence[Record]) -> list[Tokens]:
        contexts = self._ids([record.context for record in records])
        # The space gives the first word the token that it has in running text.
        texts = self._ids([f" {record.text}" if record.context else record.text for record in records])
        return [
            chunk
            for record, (context, text) in enumerate(zip(contexts, texts, strict=True))
            for chunk in self._chunks(record, context, text)
        ]

    def is_cut(self, records: Sequence[Record]) -> list[bool]:
        return list({chunk.record: chunk.is_cut for chunk in self.encode(records)}.values())

    def _ids(self, texts: list[str]) -> list[list[int]]:
        return [each.ids for each in self.tokenizer.encode_batch_fast(texts, add_special_tokens=False)]

    def _chunks(self, record: int, context: list[int], text: list[int]) -> list[Tokens]:
        """Full chunks, evenly spread from the start of the text to its end. A single one is the start."""
        front = [*self.opening, *context[: self.max_tokens // 4]]
        room = self.max_tokens - len(front) - len(self.closing)
        count = min(self.max_chunks, max(1, -(-len(text) // room)))
        starts = [chunk * (len(text) - room) // max(1, count - 1) for chunk in range(count)]
        sequences = (np.array([*front, *text[start : start + room], *self.closing], np.int64) for start in starts)
        return [Tokens(ids, len(front), record, len(text) > count * room) for ids in sequences]


def mean_by_record(logits: Floats, chunks: Sequence[Tokens]) -> Floats:
    """Pool axis 0 from chunks to records."""
    _, starts, counts = np.unique([chunk.record for chunk in chunks], return_index=True, return_counts=True)
    return (np.add.reduceat(logits, starts).T / counts.astype(logits.dtype)).T
