"""Convert a BERT- or RoBERTa-family encoder to a Longformer (Beltagy, Peters and Cohan, 2020)."""

from copy import deepcopy
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import pad, scaled_dot_product_attention


def convert_to_longformer(encoder: Any, *, tokens: int, window: int, reserved_positions: int) -> None:
    """Repeat the learned positions up to `tokens`, and give each layer windowed attention."""
    embeddings = encoder.embeddings
    learned = embeddings.position_embeddings.weight.detach()
    repeated = reserved_positions + torch.arange(tokens) % (len(learned) - reserved_positions)
    positions = torch.cat([learned[:reserved_positions], learned[repeated]])
    embeddings.position_embeddings = nn.Embedding.from_pretrained(positions, freeze=False)
    embeddings.position_ids = torch.arange(len(positions))[None]
    embeddings.token_type_ids = torch.zeros_like(embeddings.position_ids)
    for layer in encoder.encoder.layer:
        layer.attention.self = WindowedAttention(layer.attention.self, window)


class WindowedAttention(nn.Module):
    """Each token sees half a window to either side, and the first token. The first token sees all.

    It computes what transformers' `LongformerSelfAttention` does, which cannot be exported for texts of any length.
    """

    band: Tensor

    def __init__(self, source: Any, window: int) -> None:
        super().__init__()
        self.heads, self.reach, self.dropout = source.num_attention_heads, window // 2, source.dropout.p
        self.query, self.key, self.value = source.query, source.key, source.value
        self.query_global, self.key_global, self.value_global = deepcopy((self.query, self.key, self.value))
        distances = torch.arange(-self.reach, 2 * self.reach) - torch.arange(self.reach)[:, None]
        self.register_buffer("band", distances.abs() <= self.reach, persistent=False)

    def forward(self, hidden_states: Tensor, attention_mask: Tensor | None = None, **_: Any) -> tuple[Tensor, None]:
        states, present = hidden_states, torch.ones_like(hidden_states[..., 0])
        if attention_mask is not None:
            present = present * (attention_mask[:, 0, 0] == 0)
        first = self._attend(
            self.query_global(states[:, :1]), self.key_global(states), self.value_global(states), present[:, None] > 0
        )
        # The first token is put in front of every block's keys, so it must not count in the band too.
        near = self._neighbourhoods(pad(present[:, 1:], (1, 0))[..., None])[..., 0] > 0
        local = self._attend(
            self._blocks(self.query(states)).flatten(0, 1),
            self._with_first(self.key(states)),
            self._with_first(self.value(states)),
            pad(near.flatten(0, 1)[:, None] & self.band, (1, 0), value=True),
        )
        local = local.reshape(states.shape[0], -1, states.shape[2])
        return torch.cat([first, local[:, 1 : states.shape[1]]], dim=1), None

    def _blocks(self, states: Tensor) -> Tensor:
        """By text, block of `reach` tokens, token and feature."""
        filled = pad(states, (0, 0, 0, self.reach - 1 - (states.shape[1] - 1) % self.reach))
        return filled.reshape(states.shape[0], -1, self.reach, states.shape[2])

    def _neighbourhoods(self, states: Tensor) -> Tensor:
        blocks = pad(self._blocks(states), (0, 0, 0, 0, 1, 1))
        return torch.cat([blocks[:, :-2], blocks[:, 1:-1], blocks[:, 2:]], dim=2)

    def _with_first(self, states: Tensor) -> Tensor:
        near = self._neighbourhoods(states)
        return torch.cat([states[:, None, :1].expand_as(near[:, :, :1]), near], dim=2).flatten(0, 1)

    def _attend(self, queries: Tensor, keys: Tensor, values: Tensor, allowed: Tensor) -> Tensor:
        width = self.query.out_features // self.heads
        by_head = [
            each.reshape(each.shape[0], -1, self.heads, width).transpose(1, 2) for each in (queries, keys, values)
        ]
        dropout = self.dropout if self.training else 0.0
        mixed = scaled_dot_product_attention(by_head[0], by_head[1], by_head[2], allowed[:, None], dropout)
        return mixed.transpose(1, 2).flatten(2)
