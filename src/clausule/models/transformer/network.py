"""A pretrained encoder, cut into the frozen trunk that all folds share and the top that each fold trains."""

from typing import Any

import torch
from torch import Tensor, nn

from clausule.models.contract import LabelSet
from clausule.models.settings import TransformerSettings
from clausule.models.transformer.checkpoint import family_of

MASKED = -1e4  # as good as minus infinity, and within half precision


def frozen_layers(encoder: Any, settings: TransformerSettings) -> int:
    return 0 if settings.trained_layers == "all" else len(encoder.encoder.layer) - settings.trained_layers


class Layers(nn.Module):
    """A run of the encoder's layers. With `embeddings` it starts from word vectors."""

    def __init__(self, layers: nn.ModuleList, embeddings: Any = None) -> None:
        super().__init__()
        if embeddings is not None:
            embeddings.word_embeddings = None  # most of the weights, and looked up outside the network
        self.embeddings = embeddings
        self.layers = layers

    def forward(self, states: Tensor, mask: Tensor | None = None) -> Tensor:
        if self.embeddings is not None:
            states = self.embeddings(inputs_embeds=states)
        attention_mask = None if mask is None else (~mask[:, None, None, :]) * MASKED
        for layer in self.layers:
            states = layer(states, attention_mask)
        return states


class WholeEncoder(nn.Module):
    """An encoder whose layers cannot be run apart. It starts from word vectors."""

    def __init__(self, encoder: Any) -> None:
        super().__init__()
        encoder.set_input_embeddings(None)
        self.encoder = encoder

    def forward(self, states: Tensor, mask: Tensor | None = None) -> Tensor:
        present = torch.ones_like(states[..., 0]) if mask is None else mask.float()
        return self.encoder(inputs_embeds=states, attention_mask=present).last_hidden_state


def cut(encoder: Any, settings: TransformerSettings) -> tuple[Tensor, Layers, nn.Module]:
    """The table of word vectors, the frozen layers and the trained layers."""
    table = encoder.get_input_embeddings().weight.detach()
    if not family_of(settings).has_bert_layers:
        return table, Layers(nn.ModuleList()), WholeEncoder(encoder)
    layers, frozen = encoder.encoder.layer, frozen_layers(encoder, settings)
    if settings.trained_layers == "all":
        return table, Layers(layers[:0]), Layers(layers, encoder.embeddings)
    return table, Layers(layers[:frozen], encoder.embeddings).eval(), Layers(layers[frozen:])


class Top(nn.Module):
    """The trained layers and the classification head."""

    slots: Tensor
    topics: Tensor

    def __init__(
        self, layers: nn.Module, table: Tensor, trained_tokens: Tensor, labels: LabelSet, settings: TransformerSettings
    ) -> None:
        super().__init__()
        vocabulary, width = table.shape
        self.layers = layers
        self.pooling, self.ends_with_summary = settings.pooling, family_of(settings).ends_with_summary
        self.dropout = nn.Dropout(settings.dropout)
        self.topic_weight = settings.topic_weight if labels.has_siblings else 0.0
        self.register_buffer("topics", torch.tensor(labels.topics) + len(labels.classes), persistent=False)
        pooled = width if settings.pooling == "first" else 3 * width
        self.head = nn.Linear(pooled, len(labels.classes) + max(labels.topics) + 1)
        # From the same head the folds stay so alike that their weights can be averaged. From different ones they don't.
        start = torch.Generator().manual_seed(0)
        for parameter in self.head.parameters():
            nn.init.uniform_(parameter, -(pooled**-0.5), pooled**-0.5, start)
        # Stands in for training the word vectors, for the tokens that occur only. Slot 0 stays zero.
        self.offsets = nn.Embedding(len(trained_tokens) + 1, width, padding_idx=0) if len(trained_tokens) else None
        slots = torch.zeros(vocabulary, dtype=torch.int64)
        slots[trained_tokens] = torch.arange(1, len(trained_tokens) + 1)
        self.register_buffer("slots", slots, persistent=False)
        if self.offsets is not None:
            nn.init.zeros_(self.offsets.weight)

    def forward(self, states: Tensor, ids: Tensor, is_text: Tensor, mask: Tensor | None = None) -> Tensor:
        """Logits. `is_text` is true from the start of the clause's own text, `mask` wherever there is a token."""
        if self.offsets is not None:
            states = states + self.offsets(self.slots[ids])
        states = self.layers(states, mask)
        with torch.autocast(states.device.type, enabled=False):
            scores = self.head(self.dropout(self._pool(states.float(), is_text, mask)))
        logits = scores[:, : len(self.topics)]
        return logits + self.topic_weight * scores[:, self.topics] if self.topic_weight else logits

    def _pool(self, states: Tensor, is_text: Tensor, mask: Tensor | None) -> Tensor:
        if self.pooling == "first":
            if self.ends_with_summary and mask is not None:
                return states[torch.arange(len(states)), mask.sum(dim=1) - 1]
            return states[:, -1 if self.ends_with_summary else 0]
        # Text and context are pooled apart, or a long lead-in would drown a two-word item.
        text, context = (is_text, ~is_text) if mask is None else (is_text & mask, ~is_text & mask)
        weights = torch.stack([text, context], dim=1).float()
        means = (weights / weights.sum(dim=2, keepdim=True).clamp(min=1)) @ states
        peaks = states.masked_fill(~text[..., None], MASKED).max(dim=1).values
        return torch.cat([means.flatten(1), peaks], dim=1)
