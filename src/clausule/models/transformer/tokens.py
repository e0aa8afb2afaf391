"""Records to token ids, the same way in training and in use."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from tokenizers import Tokenizer

from clausule.clauses.records import Record
from clausule.models.contract import Integers


class Tokens(NamedTuple):
    ids: Integers
    text_start: int  # where the context ends and the clause's own text begins
    is_cut: bool


class SequenceEncoder:
    def __init__(self, tokenizer: Tokenizer, max_tokens: int) -> None:
        tokenizer.no_padding()
        tokenizer.no_truncation()
        tokenizer.encode_special_tokens = True  # "</s>" in a contract is text
        self.tokenizer = tokenizer
        self.max_tokens = max_tokens
        self.first, self.last = tokenizer.encode("").ids

    def encode(self, records: Sequence[Record]) -> list[Tokens]:
        contexts = self._ids([record.context for record in records])
        # The space gives the first word the token that it has in running text.
        texts = self._ids([f" {record.text}" if record.context else record.text for record in records])
        return [self._join(context, text) for context, text in zip(contexts, texts, strict=True)]

    def _ids(self, texts: list[str]) -> list[list[int]]:
        return [each.ids for each in self.tokenizer.encode_batch_fast(texts, add_special_tokens=False)]

    def _join(self, context: list[int], text: list[int]) -> Tokens:
        context = context[: self.max_tokens // 4]
        room = self.max_tokens - 2 - len(context)
        ids = np.array([self.first, *context, *text[:room], self.last], dtype=np.int64)
        return Tokens(ids, 1 + len(context), len(text) > room)
